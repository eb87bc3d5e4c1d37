"""Random numbers and textures from which the generated images are drawn."""

import math

import cv2
import numpy as np
from numpy.random import Generator

from exine.arrays import Floats


def log_uniform(rng: Generator, low: float, high: float) -> float:
    """A value for which each doubling between `low` and `high` is equally likely."""
    return math.exp(rng.uniform(math.log(low), math.log(high)))


def smooth_noise(
    rng: Generator, shape: tuple[int, ...], feature_px: float, stretch: float = 1.0
) -> Floats:
    """Noise of about unit variance, with features `stretch` times as wide as they are tall."""
    height, width = shape[:2]
    knots = (int(height / feature_px) + 2, int(width / (feature_px * stretch)) + 2)
    coarse = rng.standard_normal(knots, dtype=np.float32)
    return cv2.resize(coarse, (width, height), interpolation=cv2.INTER_CUBIC)


def bell(distance: Floats, width: float) -> Floats:
    """One at distance zero, falling as a Gaussian."""
    return np.exp(-np.minimum(np.square(distance / width), 30))


def ramp(value: Floats, width: float) -> Floats:
    """Zero below `-width / 2`, one above `width / 2`, and linear between."""
    return np.clip(value / width + 0.5, 0, 1)


def blur(image: Floats, sigma_px: float) -> Floats:
    return cv2.GaussianBlur(image, (0, 0), sigma_px)
