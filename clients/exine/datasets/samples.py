"""Cut a data set down to what one kind of model needs, as messages for the trainer."""

import itertools
import math
from collections import Counter
from collections.abc import Iterator

import numpy as np

from exine.arrays import Floats, Pixels
from exine.boxes import centres, diameters, visible_boxes
from exine.datasets.dataset import Annotated, Dataset
from exine.framing import frame_grain
from exine.slides import Slide, open_slide
from exine.v1.trainer_pb2 import Sample
from exine.wire import box_message, image_message

MOST_GRAINS_A_SPECIES = 3000
_SURROUNDINGS_PX = 208
_SURROUNDINGS = 1.6
_FIELD_PX = 1024
_FIELD_GRAIN_PX = 48


def surroundings(slide: Slide, box: Floats) -> tuple[Pixels, Floats, float]:
    """A square with room to shift the grain in, the box within it, and its downsample."""
    side = round(max(box[2:] - box[:2]) * _SURROUNDINGS)
    # Never enlarged: resampling twice would blur what serving resamples once.
    kept = min(side, _SURROUNDINGS_PX)
    inner = (box - np.tile(centres(box[None])[0], 2)) * kept / side + kept / 2
    return frame_grain(slide, box, kept, _SURROUNDINGS), inner, side / kept


def classifier_samples(dataset: Dataset, mpp: float | None, seed: int) -> Iterator[Sample]:
    rng, species = np.random.default_rng(seed), dataset.classes
    images = _not_for_testing(dataset)
    totals = Counter(name for image in images for name in image.names)
    for image in images:
        with open_slide(image.path) as slide:
            for box, name, held in zip(image.boxes, image.names, image.held, strict=True):
                if rng.random() * totals[name] > MOST_GRAINS_A_SPECIES:
                    continue
                pixels, inner, downsample = surroundings(slide, box)
                yield Sample(
                    image=image_message(pixels),
                    boxes=[box_message(inner)],
                    species=species.index(name),
                    validation=bool(held),
                    downsample=downsample,
                    microns_per_pixel=mpp or slide.mpp,
                )


def detector_samples(dataset: Dataset) -> Iterator[Sample]:
    images = _not_for_testing(dataset)
    typical_px = np.median(diameters(np.vstack([image.boxes for image in images])))
    downsample = max(int(typical_px // _FIELD_GRAIN_PX), 1)
    for image in images:
        boxes = image.boxes / downsample
        with open_slide(image.path) as slide:
            width, height = slide.size_at(downsample)
            boundary = (
                0 if image.split == "validation" else int(boxes[image.held, 0].min(initial=width))
            )
            columns = [*spans(0, boundary, _FIELD_PX), *spans(boundary, width, _FIELD_PX)]
            for (top, bottom), (left, right) in itertools.product(
                spans(0, height, _FIELD_PX), columns
            ):
                size = right - left, bottom - top
                yield Sample(
                    image=image_message(slide.read_region(left, top, *size, downsample)),
                    boxes=map(box_message, visible_boxes(boxes - [left, top] * 2, *size)),
                    validation=left >= boundary,
                    downsample=downsample,
                )


def spans(start: int, end: int, longest: int) -> list[tuple[int, int]]:
    """The fewest equal parts of a range that are at most `longest`."""
    edges = np.linspace(start, end, math.ceil((end - start) / longest) + 1).round().astype(int)
    return list(itertools.pairwise(edges.tolist()))


def _not_for_testing(dataset: Dataset) -> list[Annotated]:
    return [image for image in dataset.images if image.split != "test"]
