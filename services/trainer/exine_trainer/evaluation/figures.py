"""From what was found on labelled images to the figures of an evaluation."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from exine.arrays import Floats
from exine.boxes import Detections
from exine.matching import match
from exine.result import UNKNOWN, Result
from exine_trainer.scoring import score_detections

_IOUS = np.linspace(0.5, 0.95, 10)


@dataclass(frozen=True)
class Outcome:
    """One image: its truth, and a result that also holds boxes below the detector's threshold."""

    boxes: Floats
    names: NDArray[Any]
    result: Result


def detection_figures(outcomes: Sequence[Outcome], min_score: float) -> dict[str, float]:
    """With all classes as one. The mAPs use every box, and the rest those that a user gets."""
    found = [o.result.detections for o in outcomes]
    truths = [outcome.boxes for outcome in outcomes]
    served = score_detections([f.at_least(min_score) for f in found], truths)
    by_iou = [score_detections(found, truths, iou).average_precision for iou in _IOUS]
    return {
        "map50": by_iou[0],
        "map50_95": float(np.mean(by_iou)),
        "map50_counted": served.average_precision,
        "precision": served.precision,
        "recall": served.recall,
        "f1": served.f1,
        "count_error": served.count_error,
    }


def figures_by_class(outcomes: Sequence[Outcome]) -> dict[str, Any]:
    """AP50 for detector and classifier together. A box scores the product of both scores.

    As in YOLO's own validation, each box stands for every class. In `_named`, only for its answer.
    """
    taught = outcomes[0].result.possible_species[:-1]
    every, named = {}, {}
    for name in sorted({name for outcome in outcomes for name in outcome.names.tolist()}):
        every[name] = named[name] = 0.0
        if name in taught:
            results = [outcome.result for outcome in outcomes]
            truths = [outcome.boxes[outcome.names == name] for outcome in outcomes]
            chances = [np.nan_to_num(r.chances[:, taught.index(name)]) for r in results]
            found = [
                Detections(r.boxes, r.scores * c) for r, c in zip(results, chances, strict=True)
            ]
            every[name] = score_detections(found, truths).average_precision
            found = [f[r.species == name] for f, r in zip(found, results, strict=True)]
            named[name] = score_detections(found, truths).average_precision
    return {
        "ap50_by_class": every,
        "map50_by_class": float(np.mean(list(every.values()))),
        "map50_by_class_named": float(np.mean(list(named.values()))),
    }


def named_grains(outcome: Outcome, min_score: float) -> list[tuple[str, str, str]]:
    """The true name, the answer and the nearest species of each counted box that is a grain."""
    result = outcome.result
    matched = match(result.detections, outcome.boxes)
    counted = (matched >= 0) & (result.scores >= min_score)
    columns = (
        outcome.names[matched[counted]],
        result.species[counted],
        result.nearest_species[counted],
    )
    return list(zip(*(column.tolist() for column in columns), strict=True))


def species_figures(grains: Sequence[tuple[str, str, str]]) -> dict[str, Any]:
    """`unknown` counts as wrong, except in the figures that are named `_nearest`."""
    answers = Counter((true, answer) for true, answer, _ in grains)
    nearest = Counter((true, near) for true, _, near in grains)
    total, classes = max(len(grains), 1), _by_class(answers)

    def confusion(pairs: Counter[tuple[str, str]]) -> dict[str, dict[str, int]]:
        columns = [*sorted({*classes, *(answer for _, answer in pairs)} - {UNKNOWN}), UNKNOWN]
        return {true: {answer: pairs[true, answer] for answer in columns} for true in classes}

    def accuracy(pairs: Counter[tuple[str, str]]) -> float:
        return sum(pairs[name, name] for name in classes) / total

    def weighted_f1(pairs: Counter[tuple[str, str]]) -> float:
        return sum(row["f1"] * row["grains"] for row in _by_class(pairs).values()) / total

    return {
        "accuracy": accuracy(answers),
        "weighted_f1": weighted_f1(answers),
        "unknown_share": sum(answers[name, UNKNOWN] for name in classes) / total,
        "accuracy_nearest": accuracy(nearest),
        "weighted_f1_nearest": weighted_f1(nearest),
        "classes": classes,
        "confusion": confusion(answers),
        "confusion_nearest": confusion(nearest),
    }


def _by_class(pairs: Counter[tuple[str, str]]) -> dict[str, dict[str, float]]:
    rows = {}
    for name in sorted({true for true, _ in pairs}):
        grains, answered = (
            sum(n for pair, n in pairs.items() if pair[side] == name) for side in (0, 1)
        )
        right = pairs[name, name]
        rows[name] = {
            "grains": grains,
            "precision": right / max(answered, 1),
            "recall": right / grains,
            "f1": 2 * right / (grains + answered),
        }
    return rows
