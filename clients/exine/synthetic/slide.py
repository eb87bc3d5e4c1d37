"""Compose a whole slide with known truth from any source of grains."""

import itertools
import math
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator

from exine.arrays import Floats, Pixels
from exine.errors import InputError
from exine.synthetic import debris
from exine.synthetic.noise import log_uniform, smooth_noise
from exine.synthetic.sprite import Sprite

GrainSource = Callable[[Generator], tuple[str, Sprite, float]]
"""Gives a species, a grain of it, and that grain's diameter in pixels."""

_CELL_PX = 256
_TOUCHING_SHARE = 0.15
_ATTEMPTS = 500


@dataclass(frozen=True)
class SyntheticSlide:
    pixels: Pixels
    boxes: Floats
    species: list[str]


def empty_glass(
    rng: Generator, width: int, height: int, debris_count: int, zoom: float = 1
) -> Pixels:
    """Unevenly lit glass with bubbles, dust and fibres, sized for grains of `zoom` * 100 px."""
    light = 1 + 0.015 * smooth_noise(rng, (height // 64 + 2, width // 64 + 2), 24)
    glass = (light[..., None] * rng.uniform(222, 236, 3)).clip(0, 255).astype(np.uint8)
    pixels = cv2.resize(glass, (width, height), interpolation=cv2.INTER_LINEAR)
    kinds = [(debris.speck, 5, 22)] * 4 + [
        (debris.air_bubble, 40, 200),
        (debris.dirt, 15, 70),
        (debris.splinter, 15, 70),
        (debris.fibre, 80, 220),
    ]
    for _ in range(debris_count):
        kind, smallest, largest = kinds[rng.integers(len(kinds))]
        sprite, _ = kind(rng).posed(zoom * log_uniform(rng, smallest, largest), rng.uniform(0, 7))
        sprite.lay_on(pixels, int(rng.integers(width)), int(rng.integers(height)))
    return pixels


def compose_slide(
    rng: Generator,
    pixels: Pixels,
    count: int,
    source: GrainSource,
    on_laid: Callable[[str, Sprite, int, int], None] | None = None,
) -> SyntheticSlide:
    """Lay `count` whole grains on `pixels`, some of them touching, and add sensor noise."""
    glass = np.median(pixels[::16, ::16], (0, 1)).astype(np.float32)
    places = _Places(pixels.shape[1], pixels.shape[0])
    boxes, names = [], []
    for _ in range(count):
        name, sprite, diameter = source(rng)
        posed, box = sprite.posed(diameter, rng.uniform(0, 2 * np.pi), rng.choice([-1, 1]))
        x, y = places.take(rng, float(np.abs(box).max()))
        posed.lay_on(pixels, x, y, glass)
        if on_laid:
            on_laid(name, posed, x, y)
        boxes.append(box + np.array([x, y, x, y]))
        names.append(name)
    for top in range(0, len(pixels), 256):
        strip = pixels[top : top + 256]
        noise = rng.integers(-4, 5, (*strip.shape[:2], 1), np.int16)
        strip[:] = (strip + noise).clip(0, 255)
    return SyntheticSlide(pixels, np.reshape(boxes, (-1, 4)), names)


class _Places:
    """Hands out discs that do not overlap."""

    def __init__(self, width: int, height: int) -> None:
        self._width, self._height = width, height
        self._cells: dict[tuple[int, ...], list[tuple[int, int, float]]] = defaultdict(list)
        self._last = (0, 0, 0.0)

    def take(self, rng: Generator, radius: float) -> tuple[int, int]:
        for _ in range(_ATTEMPTS):
            x, y = int(rng.integers(self._width)), int(rng.integers(self._height))
            if rng.random() < _TOUCHING_SHARE:
                turn, apart = rng.uniform(0, 2 * np.pi), 0.97 * (radius + self._last[2])
                x = round(self._last[0] + apart * math.cos(turn))
                y = round(self._last[1] + apart * math.sin(turn))
            if not (radius <= x <= self._width - radius and radius <= y <= self._height - radius):
                continue
            spans = [
                range(int(c - radius) // _CELL_PX, int(c + radius) // _CELL_PX + 1) for c in (x, y)
            ]
            cells = [self._cells[key] for key in itertools.product(*spans)]
            near = itertools.chain(*cells)
            if all(math.hypot(x - u, y - v) >= 0.95 * (radius + r) for u, v, r in near):
                self._last = (x, y, radius)
                for cell in cells:
                    cell.append(self._last)
                return x, y
        raise InputError("the slide has no room for that many grains")
