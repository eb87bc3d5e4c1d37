"""Framed grains with their species, from which a classifier learns."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from exine.arrays import Floats, Indices, Pixels
from exine.boxes import diameters
from exine.framing import frame_grain
from exine.slides import InMemorySlide

_BOX_JITTER = 0.04


@dataclass(frozen=True)
class Examples:
    """`labels` index the species. One past the last stands for `unknown`."""

    squares: Pixels
    sizes: Floats
    labels: Indices


def frame_examples(
    rng: Generator,
    slides: Iterable[tuple[Pixels, Floats, Sequence[str]]],
    species: Sequence[str],
    input_px: int,
) -> Examples:
    """Frame each slide's boxes, shifted a little, as a detector's would be.

    A slide is its pixels, its boxes and their names. A name outside `species` is `unknown`.
    """
    squares, sizes, labels = [], [], []
    for pixels, boxes, names in slides:
        slide = InMemorySlide(pixels)
        boxes = boxes + rng.normal(0, _BOX_JITTER, boxes.shape) * diameters(boxes)[:, None]
        squares += [frame_grain(slide, box, input_px) for box in boxes]
        sizes += diameters(boxes).tolist()
        labels += [species.index(name) if name in species else len(species) for name in names]
    return Examples(np.stack(squares), np.array(sizes, np.float32), np.array(labels))
