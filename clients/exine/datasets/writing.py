"""Save model-labelled slides as a YOLO data set, in tiles that any tool can open."""

import itertools
import re
from pathlib import Path

import cv2
import numpy as np
import pyvips
import yaml

from exine.boxes import centres, sides, visible_boxes
from exine.datasets.dataset import Annotated, Dataset
from exine.datasets.labelling import SetAside
from exine.datasets.samples import spans
from exine.slides import open_slide

_TILE_PX = 4096


def write_yolo(dataset: Dataset, aside: list[SetAside], folder: Path, mpp: float | None) -> None:
    """What was set aside is painted over, so that it is learned neither as grain nor as glass."""
    for part in ("images", "labels"):
        (folder / part).mkdir(parents=True)
    classes = dataset.classes
    for number, image in enumerate(dataset.images):
        stem = f"{number:04}-" + re.sub(r"\W+", "-", image.path.stem)[:80]
        hidden = [grain.label.box for grain in aside if grain.image is image]
        _write_tiles(image, hidden, classes, folder, stem, mpp)
    config = {"train": "images", "val": "images", "names": dict(enumerate(classes))}
    text = yaml.safe_dump(config, allow_unicode=True, sort_keys=False)
    (folder / "data.yaml").write_text(f"# Model-labelled by exine.\n{text}", "utf-8")


def _write_tiles(
    image: Annotated,
    hidden: list[tuple[float, ...]],
    classes: list[str],
    folder: Path,
    stem: str,
    mpp: float | None,
) -> None:
    with open_slide(image.path) as slide:
        per_mm = 1000 / scale if (scale := mpp or slide.mpp) else 1.0
        rows, columns = spans(0, slide.height, _TILE_PX), spans(0, slide.width, _TILE_PX)
        for (top, bottom), (left, right) in itertools.product(rows, columns):
            size, name = (right - left, bottom - top), f"{stem}__{left}_{top}"
            pixels = slide.read_region(left, top, *size).copy()
            glass = np.median(pixels[::16, ::16], (0, 1)).tolist()
            holes = np.reshape(hidden, (-1, 4)) - [left, top] * 2
            for middle, extent in zip(centres(holes).tolist(), sides(holes).tolist(), strict=True):
                cv2.ellipse(pixels, (middle, extent, 0), glass, -1)
            tile = pyvips.Image.new_from_array(pixels).copy(xres=per_mm, yres=per_mm)
            (folder / "images" / f"{name}.png").write_bytes(tile.pngsave_buffer(compression=1))

            boxes = visible_boxes(image.boxes - [left, top] * 2, *size)
            # All the grains of one slide have one class: its species, or none.
            number = classes.index(image.names[0]) if image.labels else 0
            shares = np.hstack([centres(boxes), sides(boxes)]) / (size * 2)
            lines = [f"{number} {x:.6f} {y:.6f} {w:.6f} {h:.6f}\n" for x, y, w, h in shares]
            (folder / "labels" / f"{name}.txt").write_text("".join(lines))
