"""What a microscope and its camera add: uneven light, a field stop, captions, blur and noise."""

import cv2
import numpy as np
from numpy.random import Generator

from exine.arrays import Floats, Pixels
from exine.synthetic.noise import blur, log_uniform, ramp, smooth_noise


def field_stop(rng: Generator, size: int, grain_px: float) -> Floats:
    """Where light gets through an eyepiece's round stop, or where a scanner scanned."""
    radius = max(grain_px * log_uniform(rng, 3, 20), 24)
    turn = rng.uniform(0, 2 * np.pi)
    away = max(radius - rng.uniform(20, size * 0.7), 0)
    x = np.arange(size, dtype=np.float32) - size / 2
    if rng.random() < 0.25:
        return np.outer(x < rng.uniform(0, size), x < rng.uniform(0, size / 2)).astype(np.float32)
    distance = np.hypot(x - away * np.cos(turn), x[:, None] - away * np.sin(turn))
    return ramp(radius - distance, log_uniform(rng, 1, radius / 6)).astype(np.float32)


def caption(rng: Generator, image: Pixels) -> None:
    """Stamp a scale bar and its text, as microscope software does."""
    x, y = rng.integers(-20, len(image) - 20, 2).tolist()
    height = int(log_uniform(rng, 4, 60))
    length = int(height * rng.uniform(2, 6))
    ink = [(0, 0, 0), (0, 0, 0), (255, 255, 255), (230, 20, 20), (250, 240, 0)][rng.integers(5)]
    if rng.random() < 0.5:
        paper = (0, 0, 0) if ink[1] else (255, 255, 255)
        cv2.rectangle(image, (x - 4, y - 2 * height), (x + length + 4, y + height // 2), paper, -1)
    cv2.rectangle(image, (x, y), (x + length, y + height // int(rng.integers(3, 12))), ink, -1)
    text = f"{rng.choice([10, 20, 50, 60, 80, 100, 200, 500])} {rng.choice(['um', 'O', 'x'])}"
    font, weight = int(rng.integers(0, 4)), 1 + height // 12
    cv2.putText(image, text, (x, y - height // 3), font, height / 26, ink, weight, cv2.LINE_AA)


def photograph(rng: Generator, scene: Floats, softness_px: float) -> Pixels:
    """Turn a float scene into the 8-bit picture that some camera would save."""
    shape = scene.shape
    light = 1 + log_uniform(rng, 0.005, 0.14) * smooth_noise(rng, shape, log_uniform(rng, 70, 400))
    image = scene * light[..., None]
    if softness_px > 0.35:
        image = blur(image, softness_px)
    if rng.random() < 0.25:
        image += rng.uniform(0.3, 1.5) * (image - blur(image, rng.uniform(0.8, 2)))
    if rng.random() < 0.1:  # Oblique light shades one side of every edge.
        image += rng.uniform(0.3, 1) * (image - np.roll(image, rng.integers(-1, 2, 2), (0, 1)))
    if rng.random() < 0.3:  # Colour fringes of a cheap objective.
        channel = int(rng.choice([0, 2]))
        moved = np.roll(image[..., channel], rng.integers(-1, 2, 2), (0, 1))
        image[..., channel] = (image[..., channel] + moved) / 2
    if rng.random() < 0.3:  # Stray light lowers the contrast.
        image += rng.uniform(0.1, 0.5) * (np.array(cv2.mean(image)[:3], np.float32) - image)
    noise = rng.standard_normal((*shape[:2], rng.choice([1, 1, 3])), dtype=np.float32)
    picture: Pixels = np.clip(image + log_uniform(rng, 0.3, 6) * noise, 0, 255).astype(np.uint8)
    if rng.random() < 0.4:
        curve = 255 * np.linspace(0, 1, 256) ** log_uniform(rng, 0.65, 1.6)
        picture = cv2.LUT(picture, curve.round().astype(np.uint8))
    if rng.random() < 0.07:
        picture = cv2.cvtColor(cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY), cv2.COLOR_GRAY2RGB)
    if rng.random() < 0.35:
        quality = [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(40, 96))]
        picture = np.asarray(cv2.imdecode(cv2.imencode(".jpg", picture, quality)[1], 1))
    return picture
