"""Save model-labelled slides as a YOLO data set, in tiles that any tool can open."""

import itertools
import json
import re
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import cv2
import numpy as np
import pyvips
import yaml

from exine.arrays import Floats, Pixels
from exine.boxes import centres, sides, visible_mask
from exine.datasets.dataset import ABOUT_FILE, FORMAT_VERSION
from exine.errors import UsageError
from exine.modality import Modality
from exine.slides import Slide
from exine.tiling import spans

_TILE_PX = 4096
_FOLDERS = {None: "train", "train": "train", "validation": "val", "test": "test"}

Window = tuple[int, int, int, int]
"""Left, top, width and height."""


def yolo_lines(boxes: Floats, numbers: Sequence[int], width: int, height: int) -> str:
    shares = np.hstack([centres(boxes), sides(boxes)]) / ([width, height] * 2)
    return "".join(
        f"{number} {x:.6f} {y:.6f} {w:.6f} {h:.6f}\n"
        for number, (x, y, w, h) in zip(numbers, shares, strict=True)
    )


@contextmanager
def new_dataset(folder: Path, modality: Modality = "optical") -> Iterator["YoloWriter"]:
    """The data set appears at `folder` when the block ends, whole or not at all."""
    if folder.exists() and any(folder.iterdir()):
        raise UsageError(f"{folder} is not empty, and may hold corrected labels; change --out")
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".", dir=folder.parent) as scratch:
        writer = YoloWriter(Path(scratch, "dataset"), modality)
        yield writer
        writer.finish()
        writer.folder.replace(folder)


class YoloWriter:
    def __init__(self, folder: Path, modality: Modality) -> None:
        self.folder, self._modality = folder, modality
        self.classes: dict[str, int] = {}
        self.boxes = self._slides = 0
        self._splits: set[str] = set()
        folder.mkdir()

    def add(
        self,
        title: str,
        slide: Slide,
        boxes: Floats,
        names: Sequence[str],
        hidden: Floats | None = None,
        windows: Sequence[Window] | None = None,
        split: str | None = None,
    ) -> None:
        """`hidden` boxes are painted over, to be learned neither as grain nor as glass."""
        stem = f"{self._slides:04}-" + re.sub(r"\W+", "-", title)[:80]
        self._slides += 1
        self._splits.add(place := _FOLDERS[split])
        images, labels = (self.folder / part / place for part in ("images", "labels"))
        for folder in (images, labels):
            folder.mkdir(parents=True, exist_ok=True)
        numbers = np.array([self.classes.setdefault(name, len(self.classes)) for name in names])
        per_mm = 1000 / slide.mpp if slide.mpp else 1.0
        for left, top, width, height in _large_tiles(slide) if windows is None else windows:
            name, pixels = f"{stem}__{left}_{top}", slide.read_region(left, top, width, height)
            if hidden is not None:
                pixels = _painted_over(pixels, hidden - [left, top] * 2)
            tile = pyvips.Image.new_from_array(pixels).copy(xres=per_mm, yres=per_mm)
            (images / f"{name}.png").write_bytes(tile.pngsave_buffer(compression=1))
            moved = boxes - [left, top] * 2
            shows = visible_mask(moved, width, height)
            clipped = moved[shows].clip(0, [width, height] * 2)
            lines = yolo_lines(clipped, numbers[shows].tolist(), width, height)
            (labels / f"{name}.txt").write_text(lines)
            self.boxes += len(clipped)

    def finish(self) -> None:
        # ultralytics insists on a validation folder. Where it is the training one, exine chooses.
        paths = {"train": "images/train", "val": "images/train"}
        paths |= {place: f"images/{place}" for place in sorted(self._splits)}
        config = {**paths, "names": dict(enumerate(self.classes))}
        text = yaml.safe_dump(config, allow_unicode=True, sort_keys=False)
        (self.folder / "data.yaml").write_text(f"# Model-labelled by exine.\n{text}", "utf-8")
        about = {"format_version": FORMAT_VERSION, "modality": self._modality}
        (self.folder / ABOUT_FILE).write_text(json.dumps(about))


def _large_tiles(slide: Slide) -> list[Window]:
    rows, columns = spans(0, slide.height, _TILE_PX), spans(0, slide.width, _TILE_PX)
    return [
        (left, top, right - left, bottom - top)
        for (top, bottom), (left, right) in itertools.product(rows, columns)
    ]


def _painted_over(pixels: Pixels, holes: Floats) -> Pixels:
    painted, glass = pixels.copy(), np.median(pixels[::16, ::16], (0, 1)).tolist()
    for middle, extent in zip(centres(holes).tolist(), sides(holes).tolist(), strict=True):
        cv2.ellipse(painted, (middle, extent, 0), glass, -1)
    return painted
