"""A slide that is stored at several sizes, and read from the one that suits."""

import itertools
import math
from abc import abstractmethod
from collections.abc import Sequence

import cv2
import numpy as np

from exine.arrays import Pixels
from exine.errors import LimitError
from exine.slides.base import Slide

MAX_PIXELS = 200_000_000_000
_BLOCK_PX = 2048


class LevelledSlide(Slide):
    """`downsamples` has one entry for each stored level, from the finest."""

    def __init__(
        self, width: int, height: int, mpp: float | None, downsamples: Sequence[float]
    ) -> None:
        if width * height > MAX_PIXELS:
            limit = f"{MAX_PIXELS // 10**9} gigapixels"
            raise LimitError(f"{width} x {height} is over the limit of {limit}")
        super().__init__(width, height, mpp)
        self._downsamples = downsamples

    def _read(self, x: int, y: int, width: int, height: int, downsample: int) -> Pixels:
        # Scanners round their level sizes, so a level meant as 4 can be 4.0003.
        level = sum(stored <= downsample * 1.02 for stored in self._downsamples[1:])
        shrink = downsample / self._downsamples[level]
        # In blocks, so that memory stays bounded when the file has no level near this scale.
        block = max(int(_BLOCK_PX / shrink), 1)
        region = np.empty((height, width, 3), np.uint8)
        for top, left in itertools.product(range(0, height, block), range(0, width, block)):
            target = region[top : top + block, left : left + block]
            origin = (x + left) * downsample, (y + top) * downsample
            size = [math.floor(side * shrink + 0.5) for side in target.shape[1::-1]]
            pixels = self._read_level(origin, level, (size[0], size[1]))
            cv2.resize(pixels, target.shape[1::-1], target, interpolation=cv2.INTER_AREA)
        return region

    @abstractmethod
    def _read_level(self, origin: tuple[int, int], level: int, size: tuple[int, int]) -> Pixels:
        """`origin` is in full-resolution pixels, and `size` in the level's. Beyond it is glass."""


def cells_under(low: int, high: int, cell: int) -> list[tuple[int, slice, slice]]:
    """Each cell of a grid that a range touches, with the common part as cell and range index it."""
    edges = range(low // cell * cell, high, cell) if high > low else ()
    parts = [(edge, max(low, edge), min(high, edge + cell)) for edge in edges]
    return [(e // cell, slice(a - e, b - e), slice(a - low, b - low)) for e, a, b in parts]
