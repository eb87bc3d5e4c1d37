"""The pictures of an evaluation."""

from collections.abc import Sequence
from pathlib import Path

import matplotlib
import numpy as np
from matplotlib.figure import Figure

from exine_trainer.evaluation.figures import Outcome
from exine_trainer.scoring import score_detections


@matplotlib.rc_context({"text.parse_math": False})
def plot_confusion(confusion: dict[str, dict[str, int]], path: Path) -> None:
    counts = np.array([list(row.values()) for row in confusion.values()])
    shares = counts / counts.sum(1, keepdims=True)
    figure = Figure((4 + 0.4 * counts.shape[1], 3 + 0.4 * len(counts)), layout="constrained")
    axes = figure.add_subplot(xlabel="Answer", ylabel="Truth", title="Grains by species")
    axes.imshow(shares, cmap="Blues", vmin=0, vmax=1)
    axes.set_yticks(range(len(counts)), confusion)
    axes.set_xticks(range(counts.shape[1]), next(iter(confusion.values())), rotation=45, ha="right")
    for row, column in np.argwhere(counts).tolist():
        colour = "white" if shares[row, column] > 0.5 else "black"
        axes.text(column, row, counts[row, column], ha="center", va="center", color=colour)
    figure.savefig(path, dpi=120, bbox_inches="tight")


def plot_thresholds(outcomes: Sequence[Outcome], min_score: float, path: Path) -> None:
    found = [o.result.detections for o in outcomes]
    truths, thresholds = [o.boxes for o in outcomes], np.arange(0.05, 0.9, 0.05)
    scores = [score_detections([f.at_least(t) for f in found], truths) for t in thresholds]
    figure = Figure((6, 4), layout="constrained")
    axes = figure.add_subplot(xlabel="Lowest score that counts", ylim=(0, 1.02), title="Detection")
    for name in ("precision", "recall", "f1"):
        axes.plot(thresholds, [getattr(score, name) for score in scores], label=name)
    axes.axvline(min_score, color="grey", linestyle=":", label="the model's threshold")
    axes.legend()
    figure.savefig(path, dpi=120, bbox_inches="tight")
