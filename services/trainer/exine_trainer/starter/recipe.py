"""How the shipped `starter` detector is made."""

import hashlib
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path

import numpy as np
import torch
from numpy.random import Generator

from exine.errors import InputError
from exine_serving.manifest import DetectorManifest, file_digest
from exine_trainer.detector.network import GrainDetector
from exine_trainer.detector.packaging import package_detector
from exine_trainer.detector.training import batch_of, train_detector
from exine_trainer.fitting import Batch, Schedule, Supervision
from exine_trainer.starter.drawing import drawn
from exine_trainer.starter.sources import StarterSquares, training_files

STAGES = {
    256: Schedule(steps=7800, batch_size=16, learning_rate=0.002, weight_decay=0.1),
    192: Schedule(steps=2800, batch_size=24, learning_rate=0.0006, weight_decay=0.1),
}
"""By the side of their squares."""
SEED = 0
_HOLOGRAMS = 480
_SQUARE_PX = 256
_INVENTED_TAXA = 4000
_GRAIN_PX = (10, 96)
_MIN_SCORE = 0.45


def build_starter(data: Path, folder: Path, supervision: Supervision) -> None:
    """Train from scratch on the public sets in `data`."""
    for needed in ("atlas-grains", "cedar-fields", "maize/train", "maize/valid"):
        if not (data / needed).is_dir():
            raise InputError(f"{data / needed} is missing; docs/models.md lists the data sets")
    torch.manual_seed(SEED)
    rng = np.random.default_rng(SEED)
    squares = StarterSquares(rng, data, _INVENTED_TAXA, _HOLOGRAMS)

    def batch(side: int, rng: Generator) -> Batch:
        return batch_of([squares(rng, side) for _ in range(STAGES[side].batch_size)])

    detector, stages = GrainDetector(), []
    for side, schedule in STAGES.items():
        batches = drawn(rng, schedule.steps, partial(batch, side))
        steps = train_detector(detector, schedule, batches, supervision)
        stages.append({"square_px": side, **asdict(replace(schedule, steps=steps))})
    package_starter(detector, stages, squares, data, folder)


def package_starter(
    detector: GrainDetector,
    stages: list[dict[str, float]],
    squares: StarterSquares,
    data: Path,
    folder: Path,
) -> None:
    rng = np.random.default_rng(SEED + 1)
    digests = "".join(file_digest(path) for path in training_files(data))
    manifest = DetectorManifest(
        classes=("grain",),
        modalities=("optical", "hologram"),
        grain_size=_GRAIN_PX,
        min_score=_MIN_SCORE,
        discount_cut=True,
        data_digest=hashlib.sha256(digests.encode()).hexdigest(),
        recipe={"name": "starter", "stages": stages},
        seed=SEED,
    )
    calibration = [squares(rng, _SQUARE_PX) for _ in range(200)]
    validation = squares.held_back + [squares.scenes(rng, _SQUARE_PX) for _ in range(500)]
    package_detector(detector, manifest, calibration, validation, folder, try_int8=True)
