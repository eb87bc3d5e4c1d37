"""The detector of arXiv 2512.08589: YOLOv8s from COCO, on 640 px tiles at full resolution."""

import shutil
import tempfile
from pathlib import Path

import cv2
import numpy as np
from torch import nn
from ultralytics.nn.tasks import load_checkpoint

from exine.arrays import Floats, Pixels
from exine.boxes import diameters
from exine.datasets.samples import PAPER_TILE_PX
from exine.files import write_atomically
from exine_serving.manifest import DetectorManifest
from exine_trainer.detector.network import GrainDetector
from exine_trainer.detector.packaging import detect_all, package_detector, seconds_a_pixel
from exine_trainer.detector.stock import StockTrainer, write_stock_data
from exine_trainer.export import load_weights
from exine_trainer.jobs.run import Run
from exine_trainer.labelled import LabelledImage
from exine_trainer.paper_split import paper_split
from exine_trainer.scoring import score_detections
from exine_trainer.start_weights import COCO_FILE, coco_checkpoint

SETTINGS = {
    "imgsz": PAPER_TILE_PX,
    "epochs": 200,
    "patience": 25,
    "cos_lr": False,
    "degrees": 45.0,
    "flipud": 0.5,
    "mixup": 0.1,
}
"""All others are ultralytics' defaults, as in the paper."""

_MIN_SCORE = 0.25
_LARGEST_GRAIN_PX = 512


def train_paper_detector(run: Run, folder: Path) -> DetectorManifest:
    data = run.dataset
    tiles = [_whole_tile(data.pixels(i), sample.boxes) for i, sample in enumerate(data.samples)]
    training, validation, test = ([tiles[index] for index in part] for part in paper_split(run))
    detector = GrainDetector()
    start, start_name = _start(run)
    # Validation and export each search the held-back tiles once or twice after the last step.
    reserve = 20 + (4 * len(validation) + len(test)) * PAPER_TILE_PX**2 * seconds_a_pixel(detector)

    run.report(stage="training")
    config = write_stock_data({"train": training, "val": validation}, run.folder / "stock")
    epochs, finished = _train(run, start, config, reserve)
    best, _ = load_checkpoint(run.folder / "best.pt")
    detector.yolo.load_state_dict(best.state_dict())

    run.report(stage="exporting", epoch=epochs)
    if not finished:
        run.note(f"the time ran out after {epochs:.1f} of the paper's {SETTINGS['epochs']} epochs")
    sizes = diameters(np.vstack([tile.boxes for tile in training]))
    scales = [sample.mpp for sample in data.samples if sample.mpp]
    scores = {}
    if test:
        found = detect_all(detector, test, 0.01)
        scores["test_map50"] = score_detections(found, [t.boxes for t in test]).average_precision
    progress = {"start": start_name, "epochs_done": round(epochs, 2), "finished": finished}
    manifest = DetectorManifest(
        classes=("grain",),
        modalities=(data.modality,),
        grain_size=(np.percentile(sizes, 1), min(1.25 * sizes.max(), _LARGEST_GRAIN_PX)),
        min_score=_MIN_SCORE,
        fixed_scale=True,
        mpp=np.median(scales) if len(scales) == len(tiles) else None,
        data_digest=data.id,
        recipe={"name": "paper", **SETTINGS, **progress, **run.provenance},
        seed=run.seed,
        scores=scores,
    )
    return package_detector(detector, manifest, training[:1], validation, folder, try_int8=False)


def _whole_tile(pixels: Pixels, boxes: Floats) -> LabelledImage:
    """ultralytics would enlarge a smaller image, and serving would not."""
    below, beside = (max(PAPER_TILE_PX - side, 0) for side in pixels.shape[:2])
    grey = (114, 114, 114)
    return LabelledImage(cv2.copyMakeBorder(pixels, 0, below, 0, beside, 0, value=grey), boxes)


def _start(run: Run) -> tuple[nn.Module, str]:
    if not run.start:
        with tempfile.TemporaryDirectory() as scratch:
            if checkpoint := coco_checkpoint(Path(scratch)):
                return load_checkpoint(checkpoint)[0], "COCO"
        run.note(
            f"cannot get the COCO weights, so this starts from starter; put {COCO_FILE} in the "
            "folder that EXINE_WEIGHTS names to follow the paper"
        )
    detector = GrainDetector()
    load_weights(detector, run.start or run.store.locate("starter")[1])
    return detector.yolo, "starter"


def _train(run: Run, start: nn.Module, config: Path, reserve: float) -> tuple[float, bool]:
    """Leaves `best.pt` in the job's folder. Gives the epochs done, and whether that is all."""
    last, outcome = run.folder / "last.pt", run.folder / "outcome"
    if outcome.exists():
        epochs, finished = map(float, outcome.read_text().split())
        return epochs, bool(finished)
    resume = {"resume": str(last)} if last.exists() else {}
    trainer = StockTrainer(start, config, **SETTINGS, seed=run.seed, **resume)
    steps, cut_short = 0, False

    def epochs_done() -> float:
        return trainer.start_epoch + steps / len(trainer.train_loader)

    def after_step(_: object) -> None:
        nonlocal steps, cut_short
        steps += 1
        run.report("training", epochs_done(), {"loss": trainer.loss.item() / trainer.batch_size})
        trainer.stop = cut_short = run.seconds_left() < reserve

    def after_epoch(_: object) -> None:
        run.report("training", epochs_done(), {"map50": trainer.metrics["metrics/mAP50(B)"]})
        # ultralytics writes its checkpoints in place, so a kill can leave half of one.
        write_atomically(run.folder / "best.pt", trainer.best.read_bytes())
        if trainer.stop:
            write_atomically(outcome, f"{epochs_done()} {int(not cut_short)}".encode())
        write_atomically(last, trainer.last.read_bytes())

    trainer.add_callback("on_train_batch_end", after_step)
    trainer.add_callback("on_model_save", after_epoch)
    if resume:
        shutil.copy(run.folder / "best.pt", trainer.best)
    trainer.train()
    return epochs_done(), not cut_short
