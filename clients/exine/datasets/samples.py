"""Cut a data set down to what one kind of model needs, as messages for the trainer."""

import itertools
from collections import Counter
from collections.abc import Iterator

import numpy as np

from exine.arrays import Floats, Pixels
from exine.boxes import centres, diameters, visible_boxes
from exine.datasets.dataset import Annotated, Dataset
from exine.framing import Framing
from exine.slides import Slide
from exine.tiling import spans
from exine.v1.trainer_pb2 import Sample
from exine.wire import box_message, image_message

MOST_GRAINS_A_SPECIES = 3000
PAPER_FRAMING = Framing(112, context=1, stretched=True)
PAPER_TILE_PX = 640
_CLOSE = Framing(208, context=1.6)
_WIDE = Framing(400, context=4)
_MOST_WIDE_PIXELS = 600e6
_MIXED_SHARE = 0.2
_FIELD_PX = 1024
_FIELD_GRAIN_PX = 48


def surroundings(slide: Slide, box: Floats, most: Framing = _CLOSE) -> tuple[Pixels, Floats, float]:
    """A square with room to shift the grain in, the box within it, and its downsample."""
    if most.stretched:
        return most.square(slide, box), most.box, most.downsample(box)
    side = round(max(box[2:] - box[:2]) * most.context)
    # Never enlarged: resampling twice would blur what serving resamples once.
    kept = min(side, most.input_px)
    inner = (box - np.tile(centres(box[None])[0], 2)) * kept / side + kept / 2
    return Framing(kept, most.context).square(slide, box), inner, side / kept


def classifier_samples(
    dataset: Dataset, mpp: float | None, seed: int, paper: bool = False
) -> Iterator[Sample]:
    rng, species = np.random.default_rng(seed), dataset.classes
    images = _not_for_testing(dataset)
    totals = Counter(name for image in images for name in image.names)
    # Where each image has one species, a grain's neighbours would give its name away.
    mixed = sum(len(image.labels) for image in images if len(set(image.names)) > 1)
    is_mixed = mixed > _MIXED_SHARE * totals.total()
    wide_px = (diameters(np.vstack([i.boxes for i in images])) * _WIDE.context).clip(
        max=_WIDE.input_px
    )
    sent = sum(min(total, MOST_GRAINS_A_SPECIES) for total in totals.values())
    fits = sent * np.mean(wide_px**2) < _MOST_WIDE_PIXELS
    framing = PAPER_FRAMING if paper else _WIDE if is_mixed and fits else _CLOSE
    for image in images:
        with dataset.open(image) as slide:
            for box, label, held in zip(image.boxes, image.labels, image.held, strict=True):
                is_spare = rng.random() * totals[label.name] > MOST_GRAINS_A_SPECIES
                if is_spare and not (paper or label.corrected):
                    continue
                pixels, inner, downsample = surroundings(slide.in_focus(box), box, framing)
                yield Sample(
                    image=image_message(pixels),
                    boxes=[box_message(inner)],
                    species=species.index(label.name),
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
        with dataset.open(image) as slide:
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


def paper_tiles(dataset: Dataset, mpp: float | None) -> Iterator[Sample]:
    for image in _not_for_testing(dataset):
        with dataset.open(image) as slide:
            size = min(slide.width, PAPER_TILE_PX), min(slide.height, PAPER_TILE_PX)
            boundary = (
                0 if image.split == "validation" else image.boxes[image.held, 0].min(initial=np.inf)
            )
            for top, left in itertools.product(tile_starts(slide.height), tile_starts(slide.width)):
                yield Sample(
                    image=image_message(slide.read_region(left, top, *size)),
                    boxes=map(box_message, visible_boxes(image.boxes - [left, top] * 2, *size)),
                    validation=left + size[0] > boundary,
                    microns_per_pixel=mpp or slide.mpp,
                )


def tile_starts(extent: int) -> list[int]:
    """The paper's grid. The last tile is moved back, so that it is whole."""
    last = max(extent - PAPER_TILE_PX, 0)
    return [*range(0, last, PAPER_TILE_PX), last]


def _not_for_testing(dataset: Dataset) -> list[Annotated]:
    return [image for image in dataset.images if image.split != "test"]
