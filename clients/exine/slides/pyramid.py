"""Read a scanner's file (SVS, NDPI, MRXS, DICOM and the rest) region by region, with OpenSlide."""

from pathlib import Path

import cv2
import numpy as np
import openslide

from exine.arrays import Pixels
from exine.slides.base import damaged
from exine.slides.levels import LevelledSlide


class PyramidSlide(LevelledSlide):
    def __init__(self, path: Path) -> None:
        try:
            self._file = openslide.OpenSlide(path)
        except openslide.OpenSlideError as error:
            raise damaged(error) from error
        properties = self._file.properties
        mpp = float(properties.get(openslide.PROPERTY_NAME_MPP_X, 0))
        super().__init__(*self._file.dimensions, mpp, self._file.level_downsamples)
        left, top, width, height = (
            int(properties.get(f"openslide.bounds-{name}", default))
            for name, default in zip(("x", "y", "width", "height"), self.scanned, strict=True)
        )
        self.scanned = left, top, left + width, top + height

    def _read_level(self, origin: tuple[int, int], level: int, size: tuple[int, int]) -> Pixels:
        try:
            rgba = np.asarray(self._file.read_region(origin, level, size))
        except openslide.OpenSlideError as error:
            raise damaged(error) from error
        rgb = cv2.cvtColor(rgba, cv2.COLOR_RGBA2RGB)
        if not (opacity := rgba[..., 3]).all():
            rgb[opacity == 0] = 255  # What was not scanned is empty glass, not black.
        return rgb

    def close(self) -> None:
        # After an error, reads may still be running. OpenSlide closes when the last lets go.
        del self._file
