"""Score boxes against the truth."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from exine.arrays import Floats
from exine.boxes import Detections
from exine.matching import match


@dataclass(frozen=True)
class DetectionScores:
    """`count_error` is the found grains over the true ones, less one."""

    average_precision: float
    precision: float
    recall: float
    f1: float
    count_error: float


def score_detections(
    found: Sequence[Detections], truths: Sequence[Floats], min_iou: float = 0.5
) -> DetectionScores:
    """Over a set of images. Average precision is COCO's, with no cap on boxes."""
    right = np.concatenate([match(*pair, min_iou) >= 0 for pair in zip(found, truths, strict=True)])
    right = right[np.argsort(-Detections.joined(found).scores, kind="stable")]
    true_count, hits = max(sum(map(len, truths)), 1), right.cumsum()
    precisions = np.append(hits / np.arange(1, len(right) + 1), 0)
    envelope = np.maximum.accumulate(precisions[::-1])[::-1]
    return DetectionScores(
        average_precision=float(
            envelope[np.searchsorted(hits / true_count, np.linspace(0, 1, 101))].mean()
        ),
        precision=float(right.sum() / max(len(right), 1)),
        recall=float(right.sum() / true_count),
        f1=float(2 * right.sum() / (len(right) + true_count)),
        count_error=len(right) / true_count - 1,
    )
