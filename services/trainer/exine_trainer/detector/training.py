"""Train the detector on a stream of labelled squares."""

from collections.abc import Iterable, Sequence
from types import SimpleNamespace

import numpy as np
import torch
from torch import Tensor
from ultralytics.utils.loss import v8DetectionLoss

from exine_trainer.detector.network import GrainDetector
from exine_trainer.fitting import Batch, Schedule, Supervision, fit, training_device
from exine_trainer.labelled import LabelledImage


def train_detector(
    detector: GrainDetector,
    schedule: Schedule,
    batches: Iterable[Batch],
    supervision: Supervision,
) -> int:
    """Train in place, with YOLOv8's own loss."""
    detector.to(training_device())
    detector.yolo.args = SimpleNamespace(box=5.0, cls=1.0, dfl=1.5)
    criterion = v8DetectionLoss(detector.yolo)

    def loss_of(raw: dict[str, Tensor], targets: dict[str, Tensor]) -> Tensor:
        total: Tensor = criterion(raw, targets)[0].sum()
        return total / schedule.batch_size

    return fit(detector, schedule, batches, loss_of, supervision, mixed_precision=True)


def batch_of(squares: Sequence[LabelledImage]) -> Batch:
    """The squares are of one size."""
    corners = np.concatenate([square.boxes for square in squares]) / len(squares[0].pixels)
    boxes = np.hstack([(corners[:, :2] + corners[:, 2:]) / 2, corners[:, 2:] - corners[:, :2]])
    owners = np.repeat(np.arange(len(squares)), [len(square.boxes) for square in squares])
    targets = {
        "batch_idx": torch.from_numpy(owners).float(),
        "cls": torch.zeros(len(boxes)),
        "bboxes": torch.from_numpy(boxes).float(),
    }
    return (torch.from_numpy(np.stack([square.pixels for square in squares])),), targets
