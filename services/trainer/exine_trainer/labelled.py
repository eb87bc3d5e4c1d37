"""Images with boxes, and the random windows of them that a detector trains on."""

from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator

from exine.arrays import Floats, Pixels
from exine.boxes import centres, moved_boxes, visible_boxes
from exine.datasets.reading import read_dataset
from exine.slides import open_slide
from exine.tiling import STRIDE_PX
from exine_serving.detection import padded


@dataclass(frozen=True)
class LabelledImage:
    """`boxes` is (n, 4): x0, y0, x1, y1 of every grain in `pixels`."""

    pixels: Pixels
    boxes: Floats


def read_photo(path: Path) -> Pixels:
    with open_slide(path) as slide:
        return slide.read_region(0, 0, slide.width, slide.height)


def read_splits(data: Path, *splits: str) -> list[list[LabelledImage]]:
    """The images of each of these splits of a data set, with all classes as one."""
    images = read_dataset(data).images
    return [
        [LabelledImage(read_photo(i.path), i.boxes) for i in images if i.split == split]
        for split in splits
    ]


def with_padded_edge(rng: Generator, square: LabelledImage) -> LabelledImage:
    """The square as the detector gets it when a slide ends short of a multiple of its stride."""
    width, height = (len(square.pixels) - rng.integers(0, STRIDE_PX, 2)).tolist()
    boxes = visible_boxes(square.boxes, width, height)
    return LabelledImage(padded(square.pixels[:height, :width]), boxes)


def random_window(
    rng: Generator, source: LabelledImage, size: int, zoom: float, near: int | None = None
) -> LabelledImage:
    """A square of `size`, mostly near a box, turned, mirrored, stretched and lit by chance."""
    extent = np.array(source.pixels.shape[1::-1])
    reach = np.minimum(size / zoom, extent) / 2
    middle = rng.uniform(0, extent)
    if near is None and len(source.boxes) and rng.random() < 0.85:
        near = int(rng.integers(len(source.boxes)))
    if near is not None:
        middle = centres(source.boxes)[near] + rng.uniform(-0.7, 0.7, 2) * reach
    middle = middle.clip(reach, extent - reach)
    turn = rng.integers(4) * np.pi / 2 + rng.uniform(0, np.pi / 2) * (rng.random() < 0.4)
    rotation = np.array([[np.cos(turn), -np.sin(turn)], [np.sin(turn), np.cos(turn)]])
    linear = rotation * zoom * np.exp(rng.normal(0, 0.08, 2)) * [rng.choice([-1, 1]), 1]

    pixels = cv2.GaussianBlur(source.pixels, (3, 3), 0.4 / zoom) if zoom < 0.8 else source.pixels
    shift = (size - 1) / 2 - linear @ (middle - 0.5)
    glass = cv2.mean(pixels[::8, ::8])
    pixels = cv2.warpAffine(
        pixels, np.column_stack([linear, shift]), (size, size), borderValue=glass
    )
    moved = moved_boxes(source.boxes, np.column_stack([linear, size / 2 - linear @ middle]))
    boxes = visible_boxes(moved, size, size)

    contrast = np.exp(rng.normal(0, 0.15))
    gain = np.exp(rng.normal(0, 0.1) + rng.normal(0, 0.06, 3))
    lighting = np.column_stack([np.diag(gain * contrast), gain * (1 - contrast) * glass[:3]])
    return LabelledImage(cv2.transform(pixels, lighting), boxes)
