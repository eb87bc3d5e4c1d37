"""A slide whose pixels are all in one array."""

import threading

import cv2
import numpy as np

from exine.arrays import Pixels
from exine.slides.base import Slide
from exine.slides.depth import as_pixels


class InMemorySlide(Slide):
    """Wraps an array of grey, RGB or RGBA, of any depth. One of uint8 grey or RGB is not copied."""

    def __init__(self, pixels: Pixels, mpp: float | None = None) -> None:
        pixels = as_pixels(pixels)
        super().__init__(pixels.shape[1], pixels.shape[0], mpp)
        self._levels = {1: np.ascontiguousarray(pixels)}
        self._reducing = threading.Lock()

    def _read(self, x: int, y: int, width: int, height: int, downsample: int) -> Pixels:
        with self._reducing:
            level = self._level(downsample)
        region = level[y : y + height, x : x + width]
        return region if region.ndim == 3 else cv2.cvtColor(region, cv2.COLOR_GRAY2RGB)

    def _level(self, downsample: int) -> Pixels:
        if downsample not in self._levels:
            # OpenCV's halving is vectorised, and several times faster than any other factor.
            step = (
                2
                if downsample & (downsample - 1) == 0
                else downsample // (downsample & -downsample)
            )
            self._levels[downsample] = _reduce(self._level(downsample // step), step)
        return self._levels[downsample]

    def close(self) -> None:
        with self._reducing:
            del self._levels


def _reduce(pixels: Pixels, step: int) -> Pixels:
    """The mean of each `step` x `step` block. The last whole block stands in for a partial one."""
    height, width = pixels.shape[:2]
    rows, columns = max(height // step, 1), max(width // step, 1)
    blocks = pixels[: rows * step, : columns * step]
    reduced = np.empty((-(-height // step), -(-width // step), *pixels.shape[2:]), np.uint8)
    cv2.resize(blocks, (columns, rows), reduced[:rows, :columns], interpolation=cv2.INTER_AREA)
    reduced[:rows, columns:] = reduced[:rows, columns - 1 : columns]
    reduced[rows:] = reduced[rows - 1]
    return reduced
