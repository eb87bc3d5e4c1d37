"""Carry the labels of an optical image over to its hologram."""

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from exine.arrays import Floats, Pixels
from exine.boxes import centres, moved_boxes, sides
from exine.datasets.dataset import ANY_GRAIN
from exine.datasets.samples import PAPER_TILE_PX, tile_starts
from exine.datasets.writing import Window
from exine.errors import InputError
from exine.holography.remote import Alignment
from exine.matching import match
from exine.result import UNCLASSIFIED, UNKNOWN, Result
from exine.slides import InMemorySlide, Slide

_MOST_BLACK = 0.2
_PARTIAL_SHARE = 0.1
_ONE_SPECIES_LABELS = 10


@dataclass(frozen=True)
class Labelled:
    """`windows` are the parts of `slide` to keep, or None for all of it."""

    slide: Slide
    boxes: Floats
    names: Sequence[str]
    windows: Sequence[Window] | None = None


def completed_labels(
    found: Result, boxes: Floats, names: Sequence[str]
) -> tuple[Floats, list[str]]:
    """The drawn labels and, unless they are complete, the model's for every other grain."""
    extra = match(found.detections, boxes, 0.2) < 0
    if extra.sum() <= _PARTIAL_SHARE * len(boxes):
        return boxes, list(names)
    is_pure = len(names) >= _ONE_SPECIES_LABELS and len(set(names)) == 1
    unnamed = {UNKNOWN: ANY_GRAIN, UNCLASSIFIED: names[0] if is_pure else ANY_GRAIN}
    answers = [unnamed.get(name, name) for name in found.species[extra].tolist()]
    return np.vstack([boxes, found.boxes[extra]]), [*names, *answers]


def carried_down(
    hologram: Slide,
    alignment: Alignment,
    optical_size: tuple[int, int],
    boxes: Floats,
    names: Sequence[str],
) -> Labelled:
    """The part of a reconstruction that the scan covers. The rest of its rectangle is blanked."""
    to_hologram = alignment.optical_to_hologram_edges
    corners = np.array([(0, 0), (1, 0), (1, 1), (0, 1)]) * optical_size
    outline = corners @ to_hologram[:, :2].T + to_hologram[:, 2] - 0.5
    covered = np.zeros((hologram.height, hologram.width), np.uint8)
    cv2.fillConvexPoly(covered, outline.round().astype(np.int32), (1,))
    left, top, width, height = cv2.boundingRect(covered)
    if min(width, height) < 32:
        raise InputError("the optical image and the hologram do not overlap")
    pixels = hologram.read_region(left, top, width, height).copy()
    pixels[covered[top : top + height, left : left + width] == 0] = np.median(
        pixels[::8, ::8], (0, 1)
    )
    slide = InMemorySlide(pixels)
    slide.mpp = hologram.mpp
    return Labelled(slide, moved_boxes(boxes, to_hologram) - [left, top] * 2, names)


def warped_up(
    raw: Slide,
    alignment: Alignment,
    optical_size: tuple[int, int],
    boxes: Floats,
    names: Sequence[str],
    box_area: float,
) -> Labelled:
    """The paper's way: the raw hologram in the optical frame, with each box's area multiplied."""
    warped = _Warped(raw, alignment, *optical_size)
    size = min(warped.width, PAPER_TILE_PX), min(warped.height, PAPER_TILE_PX)
    windows = [
        (left, top, *size)
        for top, left in itertools.product(tile_starts(warped.height), tile_starts(warped.width))
        if (warped.read_region(left, top, *size)[..., 0] == 0).mean() < _MOST_BLACK
    ]
    return Labelled(warped, grown_boxes(boxes, box_area), names, windows)


def grown_boxes(boxes: Floats, area: float) -> Floats:
    halves = sides(boxes) * math.sqrt(area) / 2
    return np.hstack([centres(boxes) - halves, centres(boxes) + halves])


class _Warped(Slide):
    def __init__(self, raw: Slide, alignment: Alignment, width: int, height: int) -> None:
        super().__init__(width, height, raw.mpp and raw.mpp / alignment.scale)
        self._grey = raw.read_region(0, 0, raw.width, raw.height)[..., 0].copy()
        self._matrix = alignment.hologram_to_optical

    def _read(self, x: int, y: int, width: int, height: int, downsample: int) -> Pixels:
        matrix = self._matrix / downsample - [[0, 0, x], [0, 0, y]]
        return cv2.cvtColor(cv2.warpAffine(self._grey, matrix, (width, height)), cv2.COLOR_GRAY2RGB)

    def close(self) -> None:
        del self._grey
