"""Read a whole-slide file (SVS, tiled TIFF and the rest) region by region, with OpenSlide."""

import itertools
import math
from pathlib import Path

import cv2
import numpy as np
import openslide

from exine.arrays import Pixels
from exine.errors import InputError, LimitError
from exine.slides.base import Slide

MAX_PIXELS = 200_000_000_000
_BLOCK_PX = 2048


class PyramidSlide(Slide):
    def __init__(self, path: Path) -> None:
        try:
            self._file = openslide.OpenSlide(path)
        except openslide.OpenSlideError as error:
            raise _damaged(error) from error
        width, height = self._file.dimensions
        if width * height > MAX_PIXELS:
            limit = f"{MAX_PIXELS // 10**9} gigapixels"
            raise LimitError(f"{width} x {height} is over the limit of {limit}")
        mpp = self._file.properties.get(openslide.PROPERTY_NAME_MPP_X)
        super().__init__(width, height, float(mpp) if mpp else None)
        left, top = (int(self._file.properties.get(f"openslide.bounds-{axis}", 0)) for axis in "xy")
        self.scanned_origin = (left, top)

    def _read(self, x: int, y: int, width: int, height: int, downsample: int) -> Pixels:
        # Scanners round their level sizes, so a level meant as 4 can be 4.0003.
        level = self._file.get_best_level_for_downsample(downsample * 1.02)
        shrink = downsample / self._file.level_downsamples[level]
        # In blocks, so that memory stays bounded when the file has no level near this scale.
        block = max(int(_BLOCK_PX / shrink), 1)
        region = np.empty((height, width, 3), np.uint8)
        for top, left in itertools.product(range(0, height, block), range(0, width, block)):
            target = region[top : top + block, left : left + block]
            origin = (x + left) * downsample, (y + top) * downsample
            size = [math.floor(side * shrink + 0.5) for side in target.shape[1::-1]]
            pixels = self._read_level(origin, level, (size[0], size[1]))
            target[:] = cv2.resize(pixels, target.shape[1::-1], interpolation=cv2.INTER_AREA)
        return region

    def _read_level(self, origin: tuple[int, int], level: int, size: tuple[int, int]) -> Pixels:
        try:
            rgba = np.asarray(self._file.read_region(origin, level, size))
        except openslide.OpenSlideError as error:
            raise _damaged(error) from error
        rgb = cv2.cvtColor(rgba, cv2.COLOR_RGBA2RGB)
        rgb[rgba[..., 3] == 0] = 255  # What was not scanned is empty glass, not black.
        return rgb

    def close(self) -> None:
        # After an error, reads may still be running. OpenSlide closes when the last lets go.
        del self._file


def _damaged(error: openslide.OpenSlideError) -> InputError:
    return InputError(f"the slide is truncated or damaged ({error})")
