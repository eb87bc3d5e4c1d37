"""From framed grains to species. The classifier and the trainer both use this."""

from dataclasses import dataclass

import numpy as np

from exine.arrays import Floats, Indices, Pixels
from exine_serving.manifest import ClassifierManifest
from exine_serving.runtime import CHUNK, Network


@dataclass(frozen=True)
class Verdicts:
    """Positions in the model's classes. In `answers`, one past the last is `unknown`."""

    answers: Indices
    scores: Floats
    nearest: Indices
    chances: Floats
    """(grains, species)"""


def network_inputs(squares: Pixels, sizes: Floats) -> tuple[Pixels, Floats, Floats]:
    """The squares, the colour of the glass around each, and the sizes.

    The network divides by the glass, so that a slide's tint cannot tell it the species.
    """
    rim = np.concatenate([squares[:, [0, -1], ::4], squares[:, ::4, [0, -1]].swapaxes(1, 2)], 1)
    glass = np.median(rim, (1, 2)).clip(min=16)
    return squares, glass.astype(np.float32), sizes.astype(np.float32)


def run_in_chunks(network: Network, squares: Pixels, sizes: Floats) -> Floats:
    """The network's output for (n, side, side, 3) squares, with sizes in the model's unit."""
    count = len(squares)
    chunks = np.minimum(np.arange(count + -count % CHUNK), count - 1).reshape(-1, CHUNK)
    return np.vstack([network(*network_inputs(squares[i], sizes[i])) for i in chunks])[:count]


def name_grains(
    network: Network, manifest: ClassifierManifest, squares: Pixels, sizes: Floats
) -> Verdicts:
    log_chances = run_in_chunks(network, squares, sizes)
    # Outside the sizes that it was trained on, a network's answer is a guess.
    smallest, largest = manifest.grain_size
    untaught = (sizes < smallest) | (sizes > largest)
    return Verdicts(
        answers=np.where(untaught, len(manifest.classes), log_chances.argmax(1)),
        scores=np.where(untaught, 1, np.exp(log_chances.max(1))),
        nearest=log_chances[:, :-1].argmax(1),
        chances=np.exp(log_chances[:, :-1]) * ~untaught[:, None],
    )
