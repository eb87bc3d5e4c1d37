"""Invented pollen: a taxon is a set of traits, and each grain is drawn from them by chance."""

from dataclasses import dataclass
from typing import Literal, get_args

import numpy as np
from numpy.random import Generator

from exine.arrays import Floats
from exine.synthetic.noise import bell, blur, log_uniform, ramp, smooth_noise
from exine.synthetic.sprite import Sprite, grid

Surface = Literal["granular", "netted", "spotted", "striped"]
Build = Literal["single", "winged", "compound"]


@dataclass(frozen=True)
class Taxon:
    """The traits of an invented taxon. Lengths are in units of the grain's radius."""

    build: Build = "single"
    aspect: float = 1.0
    taper: float = 0.0
    corners: int = 3
    angularity: float = 0.0
    pore: float = 0.0
    """How far each corner's aperture sticks out, or is sunk in when negative."""
    spines: int = 0
    spine_length: float = 0.12
    furrows: int = 0
    wall: float = 0.08
    wall_relief: float = 0.4
    wall_pigment: float = 0.4
    pigment: float = 0.7
    surface: Surface = "granular"
    surface_scale: float = 0.12
    surface_relief: float = 0.1
    mottle: float = 0.06
    crumple: float = 0.02
    dryness: float = 0.0
    """Out of a mounting medium, a grain bends light so far that its rim is dark."""
    shrunken: bool = False
    """Whether the cell contents have pulled away from the wall."""

    @classmethod
    def random(cls, rng: Generator) -> "Taxon":
        def sometimes(chance: float, low: float, high: float) -> float:
            return rng.uniform(low, high) if rng.random() < chance else 0.0

        corners = int(rng.choice([1, 2, 3, 3, 3, 3, 3, 4, 5, 6]))
        builds: tuple[Build, ...] = get_args(Build)
        angularity = sometimes(0.45, 0.1, 1.15) if corners > 2 else 0.0
        return cls(
            build=builds[rng.choice(3, p=[0.9, 0.06, 0.04])],
            aspect=1 - (sometimes(0.3 if angularity < 0.5 else 0, 0.1, 0.52) or 0.1 * rng.random()),
            taper=sometimes(0.2, 0.05, 0.3),
            corners=corners,
            angularity=angularity,
            pore=sometimes(0.5, -0.22, 0.14),
            spines=int(sometimes(0.2, 12, 34)),
            spine_length=rng.uniform(0.05, 0.22),
            furrows=int(sometimes(0.4, 1, 4)),
            wall=rng.uniform(0.035, 0.14),
            wall_relief=log_uniform(rng, 0.12, 0.9),
            wall_pigment=rng.uniform(0.0, 0.8),
            pigment=log_uniform(rng, 0.3, 1.3),
            surface=get_args(Surface)[rng.choice(4, p=[0.55, 0.2, 0.2, 0.05])],
            surface_scale=log_uniform(rng, 0.05, 0.28),
            surface_relief=log_uniform(rng, 0.03, 0.3),
            mottle=log_uniform(rng, 0.03, 0.18),
            crumple=sometimes(0.2, 0.03, 0.08) or 0.025,
            dryness=sometimes(0.15, 0.3, 1.6),
            shrunken=rng.random() < 0.2,
        )


def draw_grain(taxon: Taxon, rng: Generator, size_px: int = 128) -> Sprite:
    """One grain of `taxon`, on a square of `size_px`."""
    x, y = grid(size_px)
    if taxon.build == "single":
        return Sprite.drawn(*_cell(taxon, rng, x, y))
    if taxon.build == "winged":
        reach, size = rng.uniform(0.45, 0.62), rng.uniform(0.42, 0.55)
        drop, dark = rng.uniform(0, 0.35), rng.uniform(0.05, 0.9)
        cells = [(0.0, -drop / 2, 0.68, 0.0), (-reach, drop, size, dark), (reach, drop, size, dark)]
    else:
        count = int(rng.choice([3, 3, 4, 8]))
        reach, size = (0.62, 0.42) if count == 8 else (0.34, 0.68)
        turns = np.arange(count) * 2 * np.pi / count
        cells = [(reach * np.cos(turn), reach * np.sin(turn), size, 0.0) for turn in turns]
        cells.append((0.0, 0.0, 0.5, 0.0))
    plain = Taxon(**{**vars(taxon), "aspect": 1, "angularity": 0, "spines": 0, "taper": 0})
    cover, pigment, relief = np.zeros((3, size_px, size_px), np.float32)
    for centre_x, centre_y, radius, darkness in cells:
        part = _cell(plain, rng, (x - centre_x) / radius, (y - centre_y) / radius)
        showing = 1 - 0.8 * cover
        pigment += part[1] * showing
        relief += part[2] * showing + darkness * part[0]
        cover = np.maximum(cover, part[0])
    return Sprite.drawn(cover, pigment, relief)


def _cell(taxon: Taxon, rng: Generator, x: Floats, y: Floats) -> tuple[Floats, Floats, Floats]:
    """Coverage, pigment and relief of one walled cell of unit radius."""
    radius_px = 1 / float(x[0, 1] - x[0, 0])
    y = y / (taxon.aspect * (1 + taxon.taper * np.clip(x, -1, 1)))
    distance, angle = np.hypot(x, y), np.arctan2(y, x)
    sector = 2 * np.pi / taxon.corners
    from_corner = np.abs((angle + sector / 2) % sector - sector / 2)
    edge = 1 + taxon.crumple * rng.uniform(0.3, 1) * smooth_noise(rng, x.shape, 0.7 * radius_px)
    if taxon.angularity:
        polygon = np.minimum(np.cos(sector / 2) / np.cos(sector / 2 - from_corner), 0.9)
        edge *= 1 + taxon.angularity * (polygon / 0.9 - 1)
    aperture = bell(from_corner, 0.17)
    edge += taxon.pore * aperture
    depth = edge - distance
    spines = taxon.spine_length * np.abs(np.cos(angle * taxon.spines / 2)) ** 4 * bool(taxon.spines)
    cover = ramp(depth + spines, 1.5 / radius_px)
    inside = ramp(depth - taxon.wall, 0.1)

    wall = bell(depth - taxon.wall / 2, taxon.wall * 0.7) * (1 - aperture * (taxon.pore < 0))
    wall *= 1 + rng.uniform(0.05, 0.35) * smooth_noise(rng, x.shape, 0.3 * radius_px)
    texture = taxon.surface_relief * _surface(taxon, rng, x.shape, radius_px)
    texture += taxon.mottle * smooth_noise(rng, x.shape, rng.uniform(0.25, 0.6) * radius_px)
    texture += _apertures(taxon, rng, x, y)
    if taxon.pore:
        texture += rng.uniform(-0.3, 0.3) * aperture * bell(depth - 0.2, 0.18)
    body = 1 + rng.uniform(-0.3, 0.5) * np.clip(depth, 0, 1)
    if taxon.shrunken:
        gap = depth - rng.uniform(0.18, 0.35) + 0.08 * smooth_noise(rng, x.shape, radius_px / 2)
        body *= rng.uniform(0.2, 0.7) + 0.7 * ramp(gap, 0.08)
        texture += rng.uniform(0, 0.25) * bell(gap, 0.05)

    pigment = cover * taxon.pigment * np.maximum(body + texture, 0.1) + taxon.wall_pigment * wall
    relief = taxon.wall_relief * (wall + 0.5 * cover * (depth < 0)) + texture * inside
    relief += cover * (rng.uniform(-0.04, 0.2) + taxon.dryness * (0.25 + bell(depth, 0.4)))
    # Light that the wall refracts shows as a bright line to either side of it.
    relief -= rng.uniform(0, 0.25) * bell(depth - 1.8 * taxon.wall, taxon.wall * 0.6)
    relief += rng.uniform(0, 0.25) * bell(depth - 2.8 * taxon.wall, taxon.wall * 0.5)
    relief -= rng.uniform(0, 0.15) * bell(depth + spines + 0.08, 0.07)
    return cover, pigment, relief


def _surface(taxon: Taxon, rng: Generator, shape: tuple[int, ...], radius_px: float) -> Floats:
    feature_px = max(taxon.surface_scale * radius_px, 1.5)
    if taxon.surface == "spotted" or taxon.spines:
        peaks = smooth_noise(rng, shape, feature_px)
        return 2.5 * (ramp(peaks - 0.7, 0.8) - 0.25)
    if taxon.surface == "netted":
        return 2.5 * (bell(smooth_noise(rng, shape, 1.5 * feature_px), 0.45) - 0.4)
    return smooth_noise(rng, shape, feature_px, 6 if taxon.surface == "striped" else 1)


def _apertures(taxon: Taxon, rng: Generator, x: Floats, y: Floats) -> Floats:
    """Furrows, folds and a ringed pore, seen through the grain."""
    marks = np.zeros_like(x)
    strength = rng.choice([-0.5, 1]) * rng.uniform(0.15, 0.55)
    radial = taxon.angularity > 0 and taxon.furrows == 3
    for index in range(taxon.furrows):
        turn = index * 2 * np.pi / 3 if radial else rng.normal(0, 0.25)
        along, across = x * np.cos(turn) + y * np.sin(turn), y * np.cos(turn) - x * np.sin(turn)
        bow = 0 if radial else rng.uniform(-0.6, 0.6) * (1 - along**2)
        line = bell(across - bow, rng.uniform(0.04, 0.12))
        marks += strength * line * (ramp(along, 0.2) if radial else 1)
    if rng.random() < 0.3:
        from_pore = np.hypot(x - rng.uniform(-0.5, 0.5), y - rng.uniform(-0.5, 0.5))
        marks += 0.3 * bell(from_pore - 0.13, 0.05) - 0.25 * bell(from_pore, 0.08)
    return blur(marks, 0.6)
