"""How the shipped `starter` detector is made."""

import hashlib
from dataclasses import asdict, replace
from pathlib import Path

import numpy as np
import torch

from exine.errors import InputError
from exine_serving.manifest import DetectorManifest, file_digest
from exine_trainer.detector.network import GrainDetector
from exine_trainer.detector.packaging import package_detector
from exine_trainer.detector.training import train_detector
from exine_trainer.fitting import Schedule, Supervision
from exine_trainer.starter.sources import StarterSquares, training_files

OPTICAL = Schedule(steps=6800, batch_size=16, learning_rate=0.002, weight_decay=0.1)
WITH_HOLOGRAMS = Schedule(steps=1000, batch_size=16, learning_rate=0.0004, weight_decay=0.1)
SEED = 0
_HOLOGRAMS = 480
_SQUARE_PX = 256
_INVENTED_TAXA = 4000
_GRAIN_PX = (10, 96)
_MIN_SCORE = 0.45


def build_starter(data: Path, folder: Path, effort: float = 1.0) -> None:
    """Train from scratch on the public sets in `data`. `effort` scales the length of training."""
    for needed in ("atlas-grains", "cedar-fields", "maize/train", "maize/valid"):
        if not (data / needed).is_dir():
            raise InputError(f"{data / needed} is missing; docs/models.md lists the data sets")
    torch.manual_seed(SEED)
    rng = np.random.default_rng(SEED)
    squares = StarterSquares(rng, data, _INVENTED_TAXA)
    detector = GrainDetector()
    train_detector(
        detector, _scaled(OPTICAL, effort), lambda: squares(rng, _SQUARE_PX), Supervision()
    )
    finish_starter(detector, squares, data, folder, effort)


def finish_starter(
    detector: GrainDetector, squares: StarterSquares, data: Path, folder: Path, effort: float = 1.0
) -> None:
    """The second stage, which adds holograms to the mix, and the export."""
    rng = np.random.default_rng(SEED + 1)
    squares.add_holograms(rng, max(round(_HOLOGRAMS * effort), 12))
    stages = [_scaled(schedule, effort) for schedule in (OPTICAL, WITH_HOLOGRAMS)]
    train_detector(detector, stages[1], lambda: squares(rng, _SQUARE_PX), Supervision())
    digests = "".join(file_digest(path) for path in training_files(data))
    manifest = DetectorManifest(
        classes=("grain",),
        modalities=("optical", "hologram"),
        grain_size=_GRAIN_PX,
        min_score=_MIN_SCORE,
        discount_cut=True,
        data_digest=hashlib.sha256(digests.encode()).hexdigest(),
        recipe={"name": "starter", "square_px": _SQUARE_PX, "stages": list(map(asdict, stages))},
        seed=SEED,
    )
    calibration = [squares(rng, _SQUARE_PX) for _ in range(200)]
    validation = squares.held_back + [squares.scenes(rng, _SQUARE_PX) for _ in range(500)]
    package_detector(detector, manifest, calibration, validation, folder, try_int8=True)


def _scaled(schedule: Schedule, effort: float) -> Schedule:
    return replace(schedule, steps=max(round(schedule.steps * effort), 1))
