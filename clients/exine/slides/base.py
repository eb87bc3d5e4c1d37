"""What every slide reader offers."""

from abc import ABC, abstractmethod
from typing import Self

import cv2

from exine.arrays import Floats, Pixels
from exine.errors import InputError
from exine.modality import Modality

PLAUSIBLE_MPP = (0.02, 8.0)
"""A file's scale outside this range is a printer's dpi, not a microscope's µm per pixel."""


def plausible(mpp: float | None) -> float | None:
    return mpp if mpp and PLAUSIBLE_MPP[0] <= mpp <= PLAUSIBLE_MPP[1] else None


def damaged(cause: object = None) -> InputError:
    return InputError("the image is truncated or damaged" + (f" ({cause})" if cause else ""))


class Slide(ABC):
    """An upright 8-bit RGB image of any size. `mpp` is its µm per pixel, where the file tells."""

    def __init__(self, width: int, height: int, mpp: float | None) -> None:
        self.width = width
        self.height = height
        self.modality: Modality = "optical"
        self.mpp = plausible(mpp)
        self.scanned = (0, 0, width, height)
        """The box around the scanned area. QuPath measures from its corner."""
        self.plane = -1
        """Its place in a focus stack, from 0, if it is in one."""

    def in_focus(self, box: Floats) -> "Slide":
        """The plane in which the grain in `box` is sharpest."""
        return self

    def size_at(self, downsample: int) -> tuple[int, int]:
        """The width and height of the slide when it is reduced `downsample` times."""
        return -(-self.width // downsample), -(-self.height // downsample)

    def read_region(self, x: int, y: int, width: int, height: int, downsample: int = 1) -> Pixels:
        """A rectangle of the slide reduced `downsample` times, given in those reduced pixels.

        Where the rectangle leaves the slide, the slide's edge is repeated.
        """
        right, bottom = self.size_at(downsample)
        if x >= 0 and y >= 0 and x + width <= right and y + height <= bottom:
            return self._read(x, y, width, height, downsample)
        left, top = min(max(x, 0), right - 1), min(max(y, 0), bottom - 1)
        right, bottom = min(x + width, right), min(y + height, bottom)
        inside = self._read(left, top, right - left, bottom - top, downsample)
        below, beside = y + height - top - inside.shape[0], x + width - left - inside.shape[1]
        return cv2.copyMakeBorder(inside, top - y, below, left - x, beside, cv2.BORDER_REPLICATE)

    @abstractmethod
    def _read(self, x: int, y: int, width: int, height: int, downsample: int) -> Pixels:
        """A rectangle that lies within `size_at(downsample)`."""

    @abstractmethod
    def close(self) -> None:
        """Free the file or the memory."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
