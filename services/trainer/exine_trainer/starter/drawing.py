"""Draw many random things on all cores. One core cannot keep a GPU busy."""

from collections.abc import Callable, Iterable
from typing import TypeVar

import cv2
import numpy as np
from numpy.random import Generator
from torch.utils.data import DataLoader

from exine.cores import usable_cores

Thing = TypeVar("Thing")


def drawn(rng: Generator, count: int, draw: Callable[[Generator], Thing]) -> Iterable[Thing]:
    """Each has a seed of its own, so the number of cores changes nothing."""
    cv2.setNumThreads(0)  # OpenCV's threads do not survive a fork.
    return DataLoader(
        rng.integers(2**63, size=count),  # type: ignore[arg-type]
        batch_size=None,
        collate_fn=lambda seed: draw(np.random.default_rng(seed)),
        num_workers=max(usable_cores() - 1, 1),
        multiprocessing_context="fork",
    )
