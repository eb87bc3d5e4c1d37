"""Things on a slide that are not pollen: bubbles, droplets, dust, splinters, spores and fibres."""

from collections.abc import Callable

import cv2
import numpy as np
from numpy.random import Generator

from exine.arrays import Floats
from exine.synthetic.noise import bell, blur, log_uniform, ramp, smooth_noise
from exine.synthetic.sprite import Sprite, grid

_SIZE_PX = 96
_SHAPE = (_SIZE_PX, _SIZE_PX)


def _round_distance(rng: Generator, warp: float) -> Floats:
    x, y = grid(_SIZE_PX)
    return np.asarray(np.hypot(x, y) * (1 + warp * smooth_noise(rng, _SHAPE, 48)))


def air_bubble(rng: Generator) -> Sprite:
    """A dark ring around a clear centre."""
    distance = _round_distance(rng, rng.choice([0, 0, 0, 0.08]))
    cover = ramp(1 - distance, 0.04)
    clear = rng.uniform(0.2, 0.9)
    ring = ramp(distance - clear, rng.uniform(0.05, 0.5) * min(1, 3 * (1 - clear)))
    ring *= 1 - rng.uniform(0, 0.6) * bell(distance - rng.uniform(clear, 1), 0.035)
    relief = cover * (rng.uniform(0.9, 3.2) * ring + rng.uniform(-0.15, 0.15))
    relief -= rng.uniform(0, 0.12) * bell(distance - 1.08, 0.06)
    return Sprite.drawn(cover, np.zeros_like(cover), relief)


def droplet(rng: Generator) -> Sprite:
    """A colourless lens of oil or starch: fringes around a smooth centre."""
    distance = _round_distance(rng, rng.choice([0, 0, 0.025]))
    cover = ramp(1 - distance, 0.04)
    width = log_uniform(rng, 0.04, 0.22)
    fringes = np.cos((distance - 0.95) * 1.3 / width) * bell(distance - 0.9, 2.2 * width)
    fringes *= 1 + rng.uniform(0, 0.6) * grid(_SIZE_PX)[0]
    relief = log_uniform(rng, 0.08, 0.6) * fringes * ramp(1.3 - distance, 0.2)
    relief -= rng.uniform(-0.05, 0.35) * bell(distance, rng.uniform(0.2, 0.7))
    return Sprite.drawn(cover, np.zeros_like(cover), relief)


def shadow(rng: Generator) -> Sprite:
    """Dirt far out of focus, or a faint pool of stain."""
    distance = _round_distance(rng, rng.uniform(0, 0.2))
    cover = ramp(0.9 - distance, rng.uniform(0.5, 0.9))
    density = blur(cover * (1 - rng.uniform(0, 0.9) * bell(distance, 0.45)), 3)
    density *= log_uniform(rng, 0.05, 0.8) * ramp(1.25 - _round_distance(rng, 0), 0.3)
    return Sprite.drawn(cover, density * rng.choice([0, 0, 0.5]), density)


def _textured(rng: Generator, cover: Floats, pigment: float, relief: float) -> Sprite:
    cover = blur(cover.astype(np.float32), 0.7)
    rim = blur(cover, 1) - blur(cover, rng.uniform(1.8, 4))
    grit = smooth_noise(rng, _SHAPE, log_uniform(rng, 3, 16), rng.choice([1, 1, 4]))
    grit *= rng.uniform(0.05, 0.35)
    shade = cover * (relief + grit) + rng.uniform(0, 2.2) * rim
    return Sprite.drawn(cover, pigment * cover * (1 + grit), shade)


def _any_colour(rng: Generator, cover: Floats) -> Sprite:
    pigment = rng.choice([0, 1]) * rng.uniform(0.2, 1.4)
    return _textured(rng, cover, pigment, log_uniform(rng, 0.02, 2.5))


def splinter(rng: Generator) -> Sprite:
    """A mineral grain, a crystal or a shred of plant, with straight broken edges."""
    count = rng.integers(4, 13)
    turns = np.sort(rng.uniform(0, 2 * np.pi, count))
    points = np.column_stack([np.cos(turns), np.sin(turns) * rng.uniform(0.25, 0.9)])
    points *= rng.uniform(14, 42, (count, 1))
    cover = np.zeros(_SHAPE, np.uint8)
    cv2.fillPoly(cover, [(points + _SIZE_PX / 2).astype(np.int32)], (1,))
    cover[44:52, 44:52] = 1
    return _any_colour(rng, cover)


def dirt(rng: Generator) -> Sprite:
    """A ragged clot of soot or organic matter."""
    lumps = smooth_noise(rng, _SHAPE, rng.uniform(10, 24)) + 0.5 * smooth_noise(rng, _SHAPE, 5)
    distance = _round_distance(rng, 0.15)
    reach = 0.7 + rng.uniform(0.2, 0.45) * np.clip(lumps, -2, 1.4)
    return _any_colour(rng, (distance < reach) | (distance < 0.15))


def floc(rng: Generator) -> Sprite:
    """A loose, granular cloud with no wall: spilled cell contents, or precipitated stain."""
    distance = _round_distance(rng, 0.2) + 0.12 * smooth_noise(rng, _SHAPE, 14)
    cover = ramp(0.8 - distance, rng.uniform(0.3, 0.8)) * ramp(1.3 - _round_distance(rng, 0), 0.2)
    granules = smooth_noise(rng, _SHAPE, log_uniform(rng, 2.5, 9))
    pigment = cover * ramp(granules + 0.5, 2) * rng.choice([0, 1]) * rng.uniform(0.1, 1)
    relief = cover * (log_uniform(rng, 0.05, 0.4) * granules + log_uniform(rng, 0.01, 0.6))
    return Sprite.drawn(cover, pigment, relief)


def starch(rng: Generator) -> Sprite:
    """A glassy, colourless pebble, brighter inside than the glass."""
    distance = _round_distance(rng, rng.uniform(0.06, 0.16))
    cover = ramp(0.9 - distance, 0.05)
    relief = rng.uniform(0.2, 1) * bell(distance - 0.85, rng.uniform(0.06, 0.18))
    relief *= 1 + 0.4 * smooth_noise(rng, _SHAPE, 30)
    relief -= cover * rng.uniform(0.1, 0.35) * (1 + 0.4 * smooth_noise(rng, _SHAPE, 25))
    return Sprite.drawn(cover, np.zeros_like(cover), relief)


def speck(rng: Generator) -> Sprite:
    """A small, opaque and featureless particle."""
    x, y = grid(_SIZE_PX)
    cover = blur(ramp(1 - np.hypot(x, y / rng.uniform(0.3, 1)), 0.1), rng.uniform(1, 6))
    return Sprite.drawn(cover, np.zeros_like(cover), cover * log_uniform(rng, 0.4, 3))


def spore(rng: Generator) -> Sprite:
    """A fungal spore: a narrow club with cross walls."""
    x, y = grid(_SIZE_PX)
    width = rng.uniform(0.13, 0.32) * (1 + rng.uniform(0, 0.7) * np.clip(x, -1, 1))
    cover = np.hypot(x, y / width) < 1
    sprite = _textured(rng, cover, rng.uniform(0, 1), rng.uniform(0.1, 0.8))
    walls = cover * np.cos(x * rng.uniform(2, 9)) ** 16 * rng.uniform(0, 0.6)
    sprite.layers[..., :3] += walls[..., None]
    return sprite


def wandering_path(rng: Generator, steps: int, step_px: float, bend: float) -> Floats:
    """The points, (steps, 2), of a curve that is centred on the origin."""
    heading = rng.uniform(0, 2 * np.pi) + np.cumsum(rng.normal(rng.normal(0, bend), bend, steps))
    points = np.cumsum(np.column_stack([np.cos(heading), np.sin(heading)]), axis=0) * step_px
    return np.asarray(points - points.mean(0))


def fibre(rng: Generator) -> Sprite:
    cover = np.zeros(_SHAPE, np.uint8)
    path = wandering_path(rng, 16, 4.8, log_uniform(rng, 0.02, 0.25)) + _SIZE_PX / 2
    cv2.polylines(cover, [path.astype(np.int32)], False, (1,), int(rng.integers(2, 9)))
    return _any_colour(rng, cover)


KINDS: tuple[Callable[[Generator], Sprite], ...] = (
    air_bubble,
    droplet,
    shadow,
    splinter,
    dirt,
    floc,
    starch,
    speck,
    spore,
    fibre,
)
