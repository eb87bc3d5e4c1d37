"""Scored boxes, and the geometry of pairs of them."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from exine.arrays import Floats, Indices

_LEAST_VISIBLE = 0.3


@dataclass(frozen=True)
class Detections:
    """`boxes` is (n, 4) as x0, y0, x1, y1, and `scores` is (n,)."""

    boxes: Floats = field(default_factory=lambda: np.zeros((0, 4)))
    scores: Floats = field(default_factory=lambda: np.zeros(0))

    def __len__(self) -> int:
        return len(self.scores)

    def __getitem__(self, which: Indices) -> "Detections":
        return Detections(self.boxes[which], self.scores[which])

    def at_least(self, min_score: float) -> "Detections":
        return self[self.scores >= min_score]

    @classmethod
    def joined(cls, parts: Sequence["Detections"]) -> "Detections":
        parts = [cls(), *parts]
        return cls(np.vstack([p.boxes for p in parts]), np.concatenate([p.scores for p in parts]))


def centres(boxes: Floats) -> Floats:
    return (boxes[:, :2] + boxes[:, 2:]) / 2


def sides(boxes: Floats) -> Floats:
    """Width and height, (n, 2)."""
    return boxes[:, 2:] - boxes[:, :2]


def diameters(boxes: Floats) -> Floats:
    """The longer side of each box. Every grain size in exine is measured this way."""
    return sides(boxes).max(1)


def visible_mask(boxes: Floats, width: int, height: int, least: float = _LEAST_VISIBLE) -> Indices:
    """Which boxes show in a frame by at least that share of their area."""
    clipped = boxes.clip(0, [width, height] * 2)
    return sides(clipped).prod(1) >= least * sides(boxes).prod(1)


def visible_boxes(boxes: Floats, width: int, height: int) -> Floats:
    return boxes[visible_mask(boxes, width, height)].clip(0, [width, height] * 2)


def moved_boxes(boxes: Floats, matrix: Floats) -> Floats:
    """Under a 2 x 3 affine map. Grains are round, so a box follows its inscribed ellipse.

    Its corners would make it grow with every turn.
    """
    middles = centres(boxes) @ matrix[:, :2].T + matrix[:, 2]
    halves = np.sqrt(sides(boxes) ** 2 @ matrix[:, :2].T ** 2) / 2
    return np.hstack([middles - halves, middles + halves])


def paired_iou(first: Floats, second: Floats) -> Floats:
    """Intersection over union of each box in `first` with the box at the same place in `second`."""
    overlap = np.minimum(first[:, 2:], second[:, 2:]) - np.maximum(first[:, :2], second[:, :2])
    shared = overlap.clip(min=0).prod(1)
    return shared / (sides(first).prod(1) + sides(second).prod(1) - shared).clip(min=1e-9)


def overlapping_pairs(boxes: Floats) -> tuple[Indices, Indices]:
    """Each pair of boxes that overlap, once, in near-linear time through a grid index."""
    if len(boxes) < 2:
        return np.zeros(0, int), np.zeros(0, int)
    cell_px = 2 * max(float(np.median(diameters(boxes))), float(diameters(boxes).max()) / 32)
    cells = ((boxes - boxes.min()) // cell_px).astype(np.int64)
    spans = cells[:, 2:] - cells[:, :2] + 1
    covered = spans.prod(1)
    owners = np.repeat(np.arange(len(boxes)), covered)
    nth = np.arange(len(owners)) - np.repeat(covered.cumsum() - covered, covered)
    rows, columns = np.divmod(nth, spans[owners, 0])
    keys = (cells[owners, 1] + rows) * (cells.max() + 1) + cells[owners, 0] + columns
    order = np.argsort(keys, kind="stable")
    keys, owners = keys[order], owners[order]

    codes = [np.zeros(0, np.int64)]
    for apart in itertools.count(1):
        same_cell = np.flatnonzero(keys[apart:] == keys[:-apart])
        if not len(same_cell):
            break
        codes.append(owners[same_cell] * len(boxes) + owners[same_cell + apart])
    first, second = np.divmod(np.unique(np.concatenate(codes)), len(boxes))
    overlap = paired_iou(boxes[first], boxes[second]) > 0
    return first[overlap], second[overlap]
