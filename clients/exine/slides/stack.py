"""A focus stack, seen as one slide that is sharp everywhere."""

import itertools
from collections.abc import Sequence

import cv2
import numpy as np

from exine.arrays import Floats, Pixels
from exine.errors import InputError
from exine.slides.base import Slide

_NEIGHBOURHOOD_PX = 15
_MARGIN_PX = 12
_LIKENESS_PX = 160
_LEAST_LIKENESS = 0.3


class FocusStack(Slide):
    """Each pixel of a region comes from the plane that is sharpest around it."""

    def __init__(self, planes: Sequence[Slide]) -> None:
        super().__init__(planes[0].width, planes[0].height, planes[0].mpp)
        self._planes = planes
        for number, plane in enumerate(planes):
            plane.plane = number
        _require_one_field(planes)

    def in_focus(self, box: Floats) -> Slide:
        x0, y0, x1, y1 = box.round().astype(int).tolist()
        size = max(x1 - x0, 1), max(y1 - y0, 1)
        # The corners of the box may hold a neighbour, which is sharp in another plane.
        grain = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, size)
        return max(
            self._planes, key=lambda p: cv2.mean(_detail(p.read_region(x0, y0, *size)), grain)[0]
        )

    def _read(self, x: int, y: int, width: int, height: int, downsample: int) -> Pixels:
        size = width + 2 * _MARGIN_PX, height + 2 * _MARGIN_PX
        fused, best = np.empty((*size[::-1], 3), np.uint8), np.full(size[::-1], -1, np.float32)
        for plane in self._planes:
            pixels = plane.read_region(x - _MARGIN_PX, y - _MARGIN_PX, *size, downsample)
            sharpness = cv2.blur(_detail(pixels), (_NEIGHBOURHOOD_PX,) * 2)
            cv2.copyTo(pixels, cv2.compare(sharpness, best, cv2.CMP_GT), fused)
            cv2.max(sharpness, best, best)
        return fused[_MARGIN_PX:-_MARGIN_PX, _MARGIN_PX:-_MARGIN_PX]

    def close(self) -> None:
        for plane in self._planes:
            plane.close()


def _detail(pixels: Pixels) -> Floats:
    """The energy of fine structure. The 5 x 5 Laplacian smooths away most sensor noise."""
    edges = cv2.Laplacian(cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY), cv2.CV_32F, ksize=5)
    return cv2.multiply(edges, edges)


def _require_one_field(planes: Sequence[Slide]) -> None:
    """Pages of different fields, laid over each other, would pass for one slide."""
    downsample = (
        2 ** (max(planes[0].width, planes[0].height) // _LIKENESS_PX).bit_length() // 2 or 1
    )

    def pattern(plane: Slide) -> Floats:
        small = plane.read_region(0, 0, *plane.size_at(downsample), downsample)
        grey = cv2.cvtColor(small, cv2.COLOR_RGB2GRAY).astype(np.float32)
        # Less the lighting, which all fields of one microscope share.
        return (grey - cv2.blur(grey, (15, 15))).ravel()

    for number, (first, second) in enumerate(itertools.pairwise(map(pattern, planes)), 1):
        is_blank = min(np.ptp(first), np.ptp(second)) < 10
        if not is_blank and np.corrcoef(first, second)[0, 1] < _LEAST_LIKENESS:
            raise InputError(
                f"pages {number} and {number + 1} show different fields, so this is no focus "
                "stack; save each field to a file of its own"
            )
