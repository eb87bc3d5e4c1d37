"""The public data that `starter` may learn from, mixed with generated scenes."""

from functools import partial
from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator

from exine.arrays import Pixels
from exine.synthetic.noise import log_uniform
from exine_trainer.labelled import (
    LabelledImage,
    random_window,
    read_photo,
    read_splits,
    with_padded_edge,
)
from exine_trainer.starter.cutouts import cut_out
from exine_trainer.starter.drawing import drawn
from exine_trainer.starter.holograms import reconstructed_scene
from exine_trainer.starter.scenes import SceneMaker

_HOLOGRAM_SHARE = 0.1
_MAIZE_SHARE = 0.3
"""Of the rest."""
_HELD_HOLOGRAMS = 40


def training_files(data: Path) -> list[Path]:
    """Every file that training reads."""
    return [*_atlas(data), *_cedar(data), *sorted((data / "maize/train").glob("*/*"))]


def _atlas(data: Path) -> list[Path]:
    return sorted((data / "atlas-grains").glob("*.png"))


def _cedar(data: Path) -> list[Path]:
    """Every other field. The rest stay unseen, to check the detector on."""
    return sorted((data / "cedar-fields").glob("*.jpg"))[1::2]


def without_blue_grains(field: Pixels) -> Pixels:
    """A cedar field with its stained grains painted out, which leaves real glass and droplets."""
    field = cv2.resize(field, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    blueness = cv2.blur(field[..., 2].astype(np.float32) - field[..., 0], (9, 9))
    grains = cv2.dilate((blueness > np.median(blueness) + 18).astype(np.uint8), np.ones((61, 61)))
    hidden = cv2.blur(grains.astype(np.float32), (21, 21))[..., None]
    return np.asarray(field + (np.median(field, (0, 1)) - field) * hidden, np.uint8)


class StarterSquares:
    """Draws the training squares of `starter` from the folder `data`."""

    def __init__(self, rng: Generator, data: Path, invented_taxa: int, holograms: int) -> None:
        cutouts = [cut_out(read_photo(path)) for path in _atlas(data)]
        fields = [without_blue_grains(read_photo(path)) for path in _cedar(data)]
        self.scenes = SceneMaker(rng, cutouts, fields, invented_taxa)
        self._maize, self.held_back = read_splits(data / "maize", "train", "validation")
        scenes = list(
            drawn(rng, holograms, partial(reconstructed_scene, grains=self.scenes.grains))
        )
        self.held_back += scenes[:_HELD_HOLOGRAMS]
        self._holograms = scenes[_HELD_HOLOGRAMS:]

    def __call__(self, rng: Generator, size: int) -> LabelledImage:
        if rng.random() < _HOLOGRAM_SHARE:
            scene = self._holograms[rng.integers(len(self._holograms))]
            square = random_window(rng, scene, size, log_uniform(rng, 0.7, 1.3))
        else:
            square = (self._real if rng.random() < _MAIZE_SHARE else self.scenes)(rng, size)
        return with_padded_edge(rng, square) if rng.random() < 0.25 else square

    def _real(self, rng: Generator, size: int) -> LabelledImage:
        photo = self._maize[rng.integers(len(self._maize))]
        zoom = log_uniform(rng, *((0.45, 1.15) if rng.random() < 0.8 else (0.4, 2.4)))
        return random_window(rng, photo, size, zoom)
