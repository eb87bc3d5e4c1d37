"""Merge what overlapping tiles and levels report, so that each grain is counted once."""

import numpy as np

from exine.arrays import Indices
from exine.boxes import Detections, centres, overlapping_pairs, paired_iou, sides

TWIN_IOU = 0.5
_NESTED = 1.15


def survivors(found: Detections) -> Indices:
    """A mask of the boxes that have no better rival.

    Two boxes are rivals if they are twins, or if one lies within the other's inscribed ellipse: a
    part of a grain and the grain, or a grain and its clump. A small grain that touches a large
    one lies outside that ellipse. Each box is judged by its neighbours alone, and ties go by
    position, so the order of the boxes does not matter.
    """
    boxes = found.boxes
    first, second = overlapping_pairs(boxes)
    size, middle = sides(boxes), centres(boxes)
    area = size.prod(1)
    outer, inner = np.where(area[first] >= area[second], [first, second], [second, first])
    offset = np.hypot(*(2 * (middle[inner] - middle[outer]) / size[outer]).T)
    nested = offset + np.sqrt(area[inner] / area[outer]) < _NESTED
    rivals = nested | (paired_iou(boxes[first], boxes[second]) > TWIN_IOU)

    rank = np.lexsort((*boxes.T, found.scores)).argsort()
    alive = np.ones(len(boxes), bool)
    alive[np.where(rank[first] < rank[second], first, second)[rivals]] = False
    return alive
