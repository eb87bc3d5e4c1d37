"""Pair found boxes with given ones."""

import numpy as np

from exine.arrays import Floats, Indices
from exine.boxes import Detections, overlapping_pairs, paired_iou


def match(found: Detections, truth: Floats, min_iou: float = 0.5) -> Indices:
    """For each found box, the true box that it takes, or -1. Better scores choose first."""
    boxes = np.vstack([found.boxes, truth])
    first, second = overlapping_pairs(boxes)
    iou = paired_iou(boxes[first], boxes[second])
    fits = (first < len(found)) & (second >= len(found)) & (iou >= min_iou)
    first, second, iou = first[fits], second[fits] - len(found), iou[fits]
    matched, taken = np.full(len(found), -1), set()
    for pair in np.lexsort((-iou, first, -found.scores[first])):
        if matched[first[pair]] < 0 and second[pair] not in taken:
            matched[first[pair]] = second[pair]
            taken.add(second[pair])
    return matched
