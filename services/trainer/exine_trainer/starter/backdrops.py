"""What lies under and across the grains: glass, tape, tissue, rulings and long fibres."""

import cv2
import numpy as np
from numpy.random import Generator

from exine.arrays import Floats
from exine.synthetic.debris import wandering_path
from exine.synthetic.noise import bell, blur, log_uniform, ramp, smooth_noise


def glass_colour(rng: Generator) -> Floats:
    """Empty glass under any lamp and any white balance."""
    brightness = 250 - 160 * rng.random() ** 2
    tint = np.exp(rng.normal(0, rng.choice([0.015, 0.06, 0.12, 0.25]), 3))
    return np.asarray(brightness * tint / tint.max(), np.float32)


def tape(rng: Generator, size: int, stain: Floats) -> Floats:
    """The optical density of an adhesive's streaks, ripples and pits."""
    shape = (size, size)
    feature_px = log_uniform(rng, 2, 30)
    field = smooth_noise(rng, shape, feature_px, rng.choice([1, 1, 2, 12]))
    if rng.random() < 0.6:
        field = blur(ramp(field - rng.uniform(0, 1.3), rng.uniform(0.1, 1)), 0.7) * 3
        field = 2 * (field - blur(np.roll(field, rng.integers(0, 2), 0), rng.uniform(1, 3)))
    field += rng.uniform(0, 0.7) * smooth_noise(rng, shape, log_uniform(rng, 1.5, 6))
    wash = rng.uniform(0, 0.12) * (1 + 0.6 * smooth_noise(rng, shape, log_uniform(rng, 15, 120)))
    return (field * log_uniform(rng, 0.015, 0.16))[..., None] + wash[..., None] * stain


def tissue(rng: Generator, size: int) -> Floats:
    """The optical density of a stained section: fibres, clefts, nuclei and glands."""
    shape = (size, size)
    cell_px = log_uniform(rng, 1.5, 26)
    eosin = np.array([0.1, 0.85, 0.45]) * np.exp(rng.normal(0, 0.3, 3))
    haematoxylin = np.array([0.75, 1.1, 0.5]) * np.exp(rng.normal(0, 0.2, 3))
    columns, rows = np.meshgrid(*[np.arange(size, dtype=np.float32)] * 2)
    swirl_px = max(cell_px * rng.uniform(4, 12), 20)
    flow = [axis + smooth_noise(rng, shape, swirl_px) * swirl_px / 5 for axis in (columns, rows)]

    def flowing(feature_px: float, stretch: float) -> Floats:
        field = smooth_noise(rng, shape, max(feature_px, 1.2), stretch)
        return cv2.remap(field, flow[0], flow[1], cv2.INTER_LINEAR, borderMode=cv2.BORDER_REFLECT)

    layout = smooth_noise(rng, shape, log_uniform(rng, 25, 200)) + rng.uniform(-0.8, 1.4)
    layout += 0.25 * flowing(2 * cell_px, 2)
    dense = ramp(smooth_noise(rng, shape, log_uniform(rng, 20, 120)) + bell(layout, 0.5) - 0.6, 0.2)
    fibres = flowing(cell_px * 0.6, rng.uniform(1, 5)) + 0.5 * flowing(cell_px / 4, 3)
    loose = ramp(fibres + rng.uniform(-0.6, 1), 0.5) * (1 + 0.3 * fibres)
    matrix = dense * (0.9 + 0.1 * fibres) + (1 - dense) * loose

    nuclei = np.zeros(shape, np.uint8)
    count = min(int(rng.uniform(0.05, 0.45) * (size / cell_px) ** 2), 700)
    heading, slim = rng.uniform(0, 180), rng.uniform(0.35, 0.9)
    for x, y in rng.integers(0, size, (count, 2)).tolist():
        if rng.random() < 0.3 + dense[y, x]:
            length = cell_px * rng.uniform(0.6, 1.3)
            ellipse = ((x, y), (length, length * slim), heading + rng.normal(0, 30))
            cv2.ellipse(nuclei, ellipse, (int(rng.integers(90, 255)),), -1, cv2.LINE_AA)
    chromatin = blur(nuclei / np.float32(255), 0.6) * (1 + 0.25 * flowing(cell_px / 5, 1))
    halo = np.clip(1 - rng.uniform(0, 2.5) * blur(chromatin, cell_px / 4 + 0.3), 0, 1)
    blue = chromatin * rng.uniform(1.2, 2.4) + dense * rng.uniform(0.2, 0.9) * halo
    blue += rng.uniform(0, 1) * bell(layout - 0.1, 0.12)
    density = (matrix * halo * rng.uniform(0.5, 1.3))[..., None] * eosin
    density += blue[..., None] * haematoxylin
    density *= ramp(layout, 0.06)[..., None]
    return np.rot90(density.astype(np.float32), int(rng.integers(4)))


def long_lines(rng: Generator, size: int, grain_px: float, stain: Floats) -> Floats:
    """The optical density of fibres, scratches, a cover slip's edge or a chamber's rulings."""
    lines = np.zeros((size, size), np.uint8)
    thickness = int(np.clip(grain_px * log_uniform(rng, 0.04, 0.8), 1, 40))
    if rng.random() < 0.2:
        pitch = int(max(grain_px * rng.uniform(1, 5), 10))
        ruled = np.arange(rng.integers(pitch), size + 2 * pitch)[:size] % pitch <= thickness // 8
        lines[ruled] = lines[:, ruled] = 160
    else:
        for _ in range(rng.integers(1, 5)):
            path = wandering_path(rng, 40, rng.uniform(3, 12), log_uniform(rng, 0.003, 0.15))
            points = (path + rng.uniform(0, size, 2)).astype(np.int32)
            cv2.polylines(lines, [points], False, (255,), thickness, cv2.LINE_AA)
    body = blur(lines / np.float32(255), log_uniform(rng, 0.5, 2.5))
    body *= 1 + 0.2 * smooth_noise(rng, body.shape, max(thickness, 3))
    relief = rng.uniform(0, 2.5) * (body - blur(body, 1 + thickness / 6))
    relief += log_uniform(rng, 0.02, 1.5) * body
    return np.asarray(relief[..., None] + rng.choice([0, 0, 1]) * body[..., None] * stain)
