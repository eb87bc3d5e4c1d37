"""ultralytics' own trainer, kept off the network and away from the user's files."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import cv2
import torch
import yaml
from ultralytics.models.yolo.detect import DetectionTrainer
from ultralytics.utils import USER_CONFIG_DIR, callbacks

from exine.cores import usable_cores
from exine.datasets.writing import yolo_lines
from exine_trainer.labelled import LabelledImage


def write_stock_data(splits: dict[str, Sequence[LabelledImage]], folder: Path) -> Path:
    """A private copy, since ultralytics writes beside the data. `splits` has `train` and `val`."""
    for split, images in splits.items():
        for part in ("images", "labels"):
            (folder / part / split).mkdir(parents=True, exist_ok=True)
        for number, image in enumerate(images):
            png = cv2.imencode(".png", cv2.cvtColor(image.pixels, cv2.COLOR_RGB2BGR))[1]
            (folder / f"images/{split}/{number}.png").write_bytes(png.tobytes())
            lines = yolo_lines(image.boxes, [0] * len(image.boxes), *image.pixels.shape[1::-1])
            (folder / f"labels/{split}/{number}.txt").write_text(lines)
    config = {split: f"images/{split}" for split in splits} | {"names": ["grain"]}
    (folder / "data.yaml").write_text(yaml.safe_dump(config))
    return folder / "data.yaml"


class StockTrainer(DetectionTrainer):  # type: ignore[misc]
    """Trains a YOLOv8s from the weights of `start`, with `settings` over the defaults."""

    def __init__(self, start: torch.nn.Module, data: Path, **settings: Any) -> None:
        # It downloads a font that is not in place, whatever the offline flag says. None is drawn.
        (USER_CONFIG_DIR / "Arial.ttf").touch()
        self._start = start
        folder = str(data.absolute().with_name("run"))
        # Its check of mixed precision downloads a model. bfloat16 is not checked.
        amp = "bf16" if torch.cuda.is_available() and torch.cuda.is_bf16_supported() else False
        fixed = {"model": "yolov8s.yaml", "data": str(data.absolute()), "plots": False, "amp": amp}
        super().__init__(overrides=fixed | {"save_dir": folder} | settings)
        self.callbacks = callbacks.get_default_callbacks()  # Without those that report elsewhere.
        torch.set_num_threads(usable_cores())  # It leaves one of two cores idle.

    def get_model(self, cfg: Any = None, weights: Any = None, verbose: bool = False) -> Any:
        return super().get_model(cfg, weights or self._start, verbose)

    def final_eval(self) -> None:
        """The export scores the model as it is served."""
