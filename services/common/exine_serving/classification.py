"""From framed grains to species. The classifier and the trainer both use this."""

from dataclasses import dataclass

import cv2
import numpy as np

from exine.arrays import Floats, Indices, Pixels
from exine_serving.manifest import ClassifierManifest
from exine_serving.runtime import Network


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
    count, chunk, inputs = len(squares), network.chunk, network_inputs(squares, sizes)
    whole = [slice(start, start + chunk) for start in range(0, count - chunk + 1, chunk)]
    padded = np.arange(len(whole) * chunk, count + -count % chunk).clip(max=count - 1)
    parts = [*whole, *padded.reshape(-1, chunk)]
    return np.vstack([network(*(each[part] for each in inputs)) for part in parts])[:count]


def halved(squares: Pixels) -> Pixels:
    """What a glance sees. The squares lie end to end, so one call reduces all."""
    side = squares.shape[1] // 2
    strip = cv2.resize(squares.reshape(-1, 2 * side, 3), None, None, 0.5, 0.5, cv2.INTER_AREA)
    return strip.reshape(-1, side, side, 3)


def is_sure(log_chances: Floats, least_score: float) -> Indices:
    """Of a taught species. A glance never has the last word on `unknown`."""
    return log_chances[:, :-1].max(1) >= np.log(least_score)


def name_grains(
    network: Network,
    manifest: ClassifierManifest,
    squares: Pixels,
    sizes: Floats,
    glance: Network | None = None,
) -> Verdicts:
    log_chances = run_in_chunks(glance or network, halved(squares) if glance else squares, sizes)
    if glance and (doubt := ~is_sure(log_chances, manifest.glance_score or 1)).any():
        log_chances[doubt] = run_in_chunks(network, squares[doubt], sizes[doubt])
    # Outside the sizes that it was trained on, a network's answer is a guess.
    smallest, largest = manifest.grain_size
    untaught = (sizes < smallest) | (sizes > largest)
    return Verdicts(
        answers=np.where(untaught, len(manifest.classes), log_chances.argmax(1)),
        scores=np.where(untaught, 1, np.exp(log_chances.max(1))),
        nearest=log_chances[:, :-1].argmax(1),
        chances=np.exp(log_chances[:, :-1]) * ~untaught[:, None],
    )
