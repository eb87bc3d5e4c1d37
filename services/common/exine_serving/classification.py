"""From framed grains to species. The classifier and the trainer both use this."""

import numpy as np

from exine.arrays import Floats, Pixels
from exine.result import UNKNOWN
from exine_serving.manifest import ClassifierManifest
from exine_serving.runtime import Network

_CHUNK = 16
"""Grains in one pass of the network. One shape compiles once, and fits the CPU's cache."""


def name_grains(
    network: Network, manifest: ClassifierManifest, squares: Pixels, sizes: Floats
) -> tuple[list[str], Floats]:
    """The species and its score for (n, side, side, 3) squares, with sizes in the model's unit."""
    count = len(squares)
    chunks = np.minimum(np.arange(count + -count % _CHUNK), count - 1).reshape(-1, _CHUNK)
    outputs = [network(squares[chunk], sizes[chunk].astype(np.float32)) for chunk in chunks]
    chances = np.vstack(outputs)[:count]
    # Outside the sizes that it was trained on, a network's answer is a guess.
    smallest, largest = manifest.grain_size
    chances[(sizes < smallest) | (sizes > largest)] = np.eye(chances.shape[1])[-1]
    names = (*manifest.classes, UNKNOWN)
    return [names[index] for index in chances.argmax(1)], chances.max(1)
