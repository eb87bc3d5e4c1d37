"""Single grains with their species, and the framed views of them that a classifier learns from."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass

import cv2
import numpy as np
from numpy.random import Generator

from exine.arrays import Floats, Indices, Pixels
from exine.framing import Framing
from exine.slides import InMemorySlide
from exine_serving.manifest import ClassifierManifest
from exine_trainer.datasets import StoredDataset
from exine_trainer.jobs.run import Run

_BOX_JITTER = 0.03
_SIZE_MARGIN = 1.3


@dataclass(frozen=True)
class Grain:
    """`box` lies in `pixels`. `size` is the diameter in the model's unit."""

    pixels: Pixels
    box: Floats
    size: float
    label: int


@dataclass(frozen=True)
class Views:
    squares: Pixels
    sizes: Floats
    labels: Indices


def stored_grains(data: StoredDataset) -> list[Grain]:
    return [
        Grain(data.pixels(index), sample.boxes[0], sample.diameter(data.in_microns), sample.species)
        for index, sample in enumerate(data.samples)
    ]


def described(
    run: Run,
    grains: Sequence[Grain],
    framing: Framing,
    recipe: Mapping[str, object],
    scores: dict[str, float],
) -> ClassifierManifest:
    """The manifest of a classifier that was taught `grains`."""
    smallest, largest = np.percentile([grain.size for grain in grains], [0.5, 99.5])
    return ClassifierManifest(
        classes=run.dataset.species,
        modalities=(run.dataset.modality,),
        grain_size=(smallest / _SIZE_MARGIN, largest * _SIZE_MARGIN),
        size_unit="um" if run.dataset.in_microns else "px",
        **asdict(framing),
        data_digest=run.dataset.id,
        recipe={**recipe, **run.provenance},
        seed=run.seed,
        scores=scores,
    )


def views_of(grains: Sequence[Grain], framing: Framing, rng: Generator | None = None) -> Views:
    """Each grain as it is served or, given `rng`, as it might have been seen on another day."""
    framed = [
        _varied(rng, grain, framing)
        if rng
        else (framing.square(InMemorySlide(grain.pixels), grain.box), grain.size)
        for grain in grains
    ]
    squares, sizes = zip(*framed, strict=True)
    return Views(np.stack(squares), np.array(sizes), np.array([grain.label for grain in grains]))


def _varied(rng: Generator, grain: Grain, framing: Framing) -> tuple[Pixels, float]:
    diameter = max(grain.box[2:] - grain.box[:2])
    box = grain.box + rng.normal(0, _BOX_JITTER * diameter, 4)
    square = framing.square(InMemorySlide(grain.pixels), box)
    # The network sees a disc, so the corners that a turn loses do not matter.
    turn = cv2.getRotationMatrix2D(((len(square) - 1) / 2,) * 2, rng.uniform(0, 360), 1)
    turned = cv2.warpAffine(
        square, turn, square.shape[:2], None, cv2.INTER_CUBIC, cv2.BORDER_REFLECT
    )
    square = turned if rng.random() < 0.5 else np.rot90(square, int(rng.integers(4)))
    square = np.ascontiguousarray(square[:, :: rng.choice([-1, 1])])
    if rng.random() < 0.25:
        square = cv2.GaussianBlur(square, (0, 0), rng.uniform(0.3, 1.0))
    # A power of the transmittance is a deeper or paler stain.
    depth = np.exp(rng.normal(0, 0.1) + rng.normal(0, 0.04, 3))
    curves = (255 * np.linspace(0, 1, 256)[:, None, None] ** depth).round().astype(np.uint8)
    return cv2.LUT(square, curves), grain.size * max(box[2:] - box[:2]) / diameter
