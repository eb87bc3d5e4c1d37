"""Compose labelled microscope fields from real cut-outs, invented grains and debris."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator

from exine.arrays import Floats, Pixels
from exine.boxes import visible_boxes
from exine.synthetic import debris
from exine.synthetic.grains import Taxon, draw_grain
from exine.synthetic.noise import log_uniform
from exine.synthetic.sprite import FUCHSIN, Sprite
from exine_trainer.labelled import LabelledImage
from exine_trainer.starter import backdrops, camera
from exine_trainer.starter.drawing import drawn

LABELLED_PX = (7.0, 128.0)
"""Grains outside these sizes are background, so that a probe at a wrong scale finds nothing."""

_BUBBLY_SHARE = 0.3

# Optical density in red, green and blue, and how often each is drawn.
_STAINS = (
    ((0.25, 1.0, 0.45), 0.20),  # fuchsin
    ((0.08, 0.8, 0.6), 0.10),  # safranin
    ((0.55, 1.0, 0.25), 0.07),  # violet
    ((1.0, 0.65, 0.1), 0.06),  # cotton blue
    ((0.8, 0.2, 0.45), 0.03),  # malachite green
    ((0.12, 0.2, 0.75), 0.18),  # the yellow of fresh pollen
    ((0.35, 0.6, 1.0), 0.16),  # the brown of acetolysis or iodine
    ((0.25, 0.25, 0.45), 0.10),  # olive grey
    ((0.1, 0.11, 0.13), 0.10),  # none
)
_DEBRIS_SIZE = {
    debris.air_bubble: (0.25, 4.0),
    debris.droplet: (0.15, 1.5),
    debris.shadow: (0.3, 2.5),
    debris.splinter: (0.15, 2.5),
    debris.dirt: (0.15, 3.0),
    debris.floc: (0.3, 3.0),
    debris.starch: (0.15, 0.9),
    debris.speck: (0.05, 0.4),
    debris.spore: (0.2, 1.6),
    debris.fibre: (0.7, 5.0),
}


def random_stain(rng: Generator) -> Floats:
    colour = np.array(_STAINS[rng.choice(len(_STAINS), p=[share for _, share in _STAINS])][0])
    return (colour * np.exp(rng.normal(0, 0.2, 3)) * log_uniform(rng, 0.4, 1.8)).astype(np.float32)


def _bleach(rng: Generator, cutout: Sprite) -> Sprite:
    """Most cut-outs are deeply stained. Bleached, their texture stands for unstained pollen."""
    layers = (cutout.halved if cutout.diameter_px > 200 else cutout).layers.copy()
    cover = layers[..., 3:]
    mean = np.array(cv2.mean(layers, (cover > 0.5).astype(np.uint8))[:3], np.float32)
    layers[..., :3] -= cover * mean * rng.uniform(0, 0.75)
    layers[..., :3] *= rng.uniform(1, 3) if mean.mean() < 0.25 else 1
    layers[..., :3] += cover * FUCHSIN * rng.uniform(0, 0.5)
    return Sprite(layers)


@dataclass(frozen=True)
class _Slide:
    """What all the objects of one field share."""

    image: Floats
    glass: Floats
    stain: Floats
    grain_px: float


class SceneMaker:
    """Draws fields without end. `cutouts` are real grains, and `fields` real grain-free photos."""

    def __init__(
        self, rng: Generator, cutouts: list[Sprite], fields: list[Pixels], taxa: int
    ) -> None:
        self._cutouts = cutouts
        self._bleached = list(
            drawn(rng, taxa // 3, lambda rng: _bleach(rng, cutouts[rng.integers(len(cutouts))]))
        )
        self._fields = fields
        self._invented = list(drawn(rng, taxa, lambda rng: draw_grain(Taxon.random(rng), rng, 112)))
        self._debris = {kind: list(drawn(rng, taxa // 8 + 1, kind)) for kind in _DEBRIS_SIZE}

    @property
    def grains(self) -> list[Sprite]:
        return [*self._bleached, *self._invented[: len(self._bleached)]]

    def __call__(self, rng: Generator, size: int) -> LabelledImage:
        low, high = [(12, 56), (9, 100), (2.5, 5), (190, 500)][
            rng.choice(4, p=[0.66, 0.23, 0.04, 0.07])
        ]
        slide, is_tissue = self._backdrop(rng, size, log_uniform(rng, low, high))
        self._scatter_debris(rng, slide)
        empty = rng.random() < (0.8 if is_tissue else 0.06)
        bubbles = self._scatter_bubbles(rng, slide) if rng.random() < _BUBBLY_SHARE else []
        boxes = np.zeros((0, 4)) if empty else self._scatter_grains(rng, slide, bubbles)
        image = slide.image
        if rng.random() < 0.03:  # Dark field.
            image = np.abs(slide.glass - image) * rng.uniform(1, 2) + rng.uniform(0, 50)
        if rng.random() < 0.12:
            lit = camera.field_stop(rng, size, slide.grain_px)
            surround = float(rng.choice([0, 0, 8, 25, 255]))
            image = surround + (image - surround) * lit[..., None]
            x, y = ((boxes[:, :2] + boxes[:, 2:]) / 2).astype(int).clip(0, size - 1).T
            boxes = boxes[lit[y, x] > 0.2]
        softness_px = log_uniform(rng, 0.15, 0.5 + min(slide.grain_px, 250) / 55)
        picture = camera.photograph(rng, image, softness_px)
        if rng.random() < (0.3 if len(boxes) < 3 else 0.04):
            camera.caption(rng, picture)
        return LabelledImage(picture, visible_boxes(boxes, size, size))

    def _backdrop(self, rng: Generator, size: int, grain_px: float) -> tuple[_Slide, bool]:
        glass, stain = backdrops.glass_colour(rng), random_stain(rng)
        image = np.tile(glass, (size, size, 1))
        kind = rng.random()
        if kind < 0.08:
            image *= np.exp(-backdrops.tissue(rng, size))
        elif kind < 0.35:
            image *= np.exp(-backdrops.tape(rng, size, stain))
        elif kind < 0.5 and self._fields:
            field = self._fields[rng.integers(len(self._fields))]
            side = int(log_uniform(rng, size / 2, min(field.shape[:2])))
            top, left = (rng.integers(extent - side + 1) for extent in field.shape[:2])
            window = field[top : top + side, left : left + side]
            window = cv2.resize(window, (size, size), interpolation=cv2.INTER_AREA)
            window = np.rot90(window, int(rng.integers(4))) / np.array(
                cv2.mean(window)[:3], np.float32
            )
            image *= window ** rng.uniform(0.8, 2)
        if rng.random() < 0.22:
            image *= np.exp(-backdrops.long_lines(rng, size, grain_px, stain))
        return _Slide(image, glass, stain, grain_px), kind < 0.08

    def _scatter_debris(self, rng: Generator, slide: _Slide) -> None:
        size = len(slide.image)
        for kind, (low, high) in _DEBRIS_SIZE.items():
            if rng.random() < 0.6:
                continue
            sprites = self._debris[kind]
            stain = slide.stain if rng.random() < 0.5 else random_stain(rng)
            scale = float(np.clip(slide.grain_px, 10, 110))
            for _ in range(int(log_uniform(rng, 1, 40 if kind is debris.speck else 11))):
                diameter = np.clip(scale * low * (high / low) ** rng.random() ** 1.6, 2, size * 0.7)
                defocus = diameter * log_uniform(rng, 0.005, 0.1) * (rng.random() < 0.4)
                sprite = sprites[rng.integers(len(sprites))]
                posed, _ = sprite.posed(diameter, rng.uniform(0, 7), 1, min(defocus, 5))
                posed.stained(stain).lay_on(slide.image, *rng.integers(0, size, 2).tolist())

    def _scatter_bubbles(self, rng: Generator, slide: _Slide) -> list[Floats]:
        """Of about a grain's size, which are the hardest to tell from one. Gives their centres."""
        size, scale = len(slide.image), np.clip(slide.grain_px, 10, 110)
        count = int(min((size / scale) ** 2 * rng.uniform(0.03, 0.15), 20)) + 1
        places = rng.integers(0, size, (count, 2))
        for x, y in places.tolist():
            sprites = self._debris[debris.air_bubble if rng.random() < 0.7 else debris.droplet]
            sprite, diameter = (
                sprites[rng.integers(len(sprites))],
                scale * log_uniform(rng, 0.5, 2.2),
            )
            sprite.posed(diameter, rng.uniform(0, 7))[0].lay_on(slide.image, x, y)
        return list(places)

    def _scatter_grains(self, rng: Generator, slide: _Slide, bubbles: list[Floats]) -> Floats:
        size = len(slide.image)
        labelled = LABELLED_PX[0] < slide.grain_px < LABELLED_PX[1]
        room = (size / slide.grain_px) ** 2
        count = int(np.clip(room * log_uniform(rng, 0.04, 0.7), 1, 60) + rng.integers(0, 2))
        taxa = [self._pick_taxon(rng, slide) for _ in range(rng.choice([1, 2, 4, 8, 12]))]
        clumping, overlap = rng.choice([0, 0.2, 0.5, 0.9]), rng.choice([0.95, 0.9, 0.8, 0.65])
        opaque, out_of_focus = rng.random() < 0.6, rng.choice([0, 0.1, 0.4])
        placed, boxes = np.zeros((0, 3)), []
        for _ in range(count):
            sprite, typical_px, stain, relief = taxa[rng.integers(len(taxa))]
            diameter = typical_px * np.exp(rng.normal(0, 0.08))
            if labelled:
                diameter = np.clip(diameter, LABELLED_PX[0] + 1, LABELLED_PX[1])
            defocus = diameter * rng.uniform(0.015, 0.05) * (rng.random() < out_of_focus)
            squash = rng.choice([-1, 1]) * (1 - 0.25 * rng.random() ** 3)
            posed, box = sprite.posed(diameter, rng.uniform(0, 7), squash, min(defocus, 4))
            radius = (box[2:] - box[:2]).sum() / 4
            centre = rng.uniform(-0.3 * radius, size + 0.3 * radius, 2)
            if bubbles and rng.random() < 0.25:
                centre = bubbles.pop() + rng.normal(0, 0.7 * radius, 2)
            elif len(placed) and rng.random() < clumping:
                *beside, its_radius = placed[rng.integers(len(placed))]
                turn, gap = rng.uniform(0, 7), (radius + its_radius) * rng.uniform(overlap, 1.05)
                centre = beside + gap * np.array([np.cos(turn), np.sin(turn)])
            distances = np.hypot(*(placed[:, :2] - centre).T)
            least = np.maximum((radius + placed[:, 2]) * overlap, np.maximum(radius, placed[:, 2]))
            if (distances < least - 0.01).any():
                continue
            if stain is not None:
                posed = posed.stained(stain * np.exp(rng.normal(0, 0.15)), relief)
            x, y = centre.round().astype(int).tolist()
            posed.lay_on(slide.image, x, y, slide.glass if opaque else None)
            placed = np.vstack([placed, [x, y, radius]])
            boxes.append(box + np.array([x, y, x, y]))
        return np.reshape(boxes if labelled else [], (-1, 4))

    def _pick_taxon(
        self, rng: Generator, slide: _Slide
    ) -> tuple[Sprite, float, Floats | None, float]:
        """A grain with its size, its stain (None keeps the real one) and its relief."""
        spread = rng.choice([0.1, 0.3, 0.5]) if 9 <= slide.grain_px <= 100 else 0.08
        size_px = slide.grain_px * np.exp(rng.normal(0, spread))
        stain = (
            slide.stain * np.exp(rng.normal(0, 0.2, 3))
            if rng.random() < 0.75
            else random_stain(rng)
        )
        source = rng.random()
        if source < 0.15:
            return self._cutouts[rng.integers(len(self._cutouts))], size_px, None, 1.0
        sprites = self._bleached if source < 0.5 else self._invented
        return sprites[rng.integers(len(sprites))], size_px, stain, rng.uniform(0.6, 1.5)
