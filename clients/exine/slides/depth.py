"""Bring samples of any depth, with or without alpha, to 8-bit RGB or grey."""

import math
from typing import Any

import numpy as np
import pyvips
from numpy.typing import NDArray

from exine.arrays import Pixels
from exine.errors import InputError

# libvips caches by file name, which would serve old pixels for a file that was saved again.
pyvips.cache_set_max(0)


def white_for(peak: float, is_float: bool) -> float:
    """Cameras store 10, 12 or 14 bits in 16 without saying so, so the data tells the depth."""
    if not math.isfinite(peak):
        raise InputError("the image has values that are not finite")
    if is_float and peak < 2:
        return 1
    return 2 ** max(8, 2 * math.ceil(math.log2(max(peak, 1) + 1) / 2)) - 1


def eight_bit(image: pyvips.Image, white: float | None = None) -> pyvips.Image:
    if image.format == "uchar":
        return image
    white = white or white_for(image.max(), image.format in ("float", "double"))
    return (image * (255 / white) + 0.5).cast("uchar")


def opaque_8_bit(image: pyvips.Image, white: float | None = None) -> pyvips.Image:
    """A second or fourth band is alpha. What a scanner left transparent is glass, not black."""
    colours = 3 if image.bands >= 3 else 1
    pixels = eight_bit(image[:colours], white)
    if image.bands > colours:
        pixels = pixels.bandjoin(eight_bit(image[colours])).copy(interpretation="multiband")
        pixels = pixels.flatten(background=255, max_alpha=255)
    return pixels


def white_of(samples: NDArray[Any]) -> float:
    """Of an array whose last axis holds its channels."""
    if samples.dtype == np.uint8:
        return 255
    colours = samples[..., : 3 if samples.shape[-1] >= 3 else 1]
    return white_for(float(colours.max()), samples.dtype.kind == "f")


def as_pixels(samples: NDArray[Any], white: float | None = None) -> Pixels:
    """From (height, width), or (height, width, 1 to 4), of integers or floats."""
    is_image = samples.ndim == 2 or (samples.ndim == 3 and 1 <= samples.shape[2] <= 4)
    if not is_image or samples.dtype.kind not in "uif":
        raise InputError(
            "an array must hold numbers, as (height, width) grey or (height, width, 3 or 4) RGB, "
            f"not {samples.dtype} {samples.shape}"
        )
    if not samples.size:
        raise InputError("the array is empty")
    samples = np.atleast_3d(samples)
    if samples.dtype == np.uint8 and samples.shape[2] in (1, 3):
        return samples if samples.shape[2] == 3 else samples[..., 0]
    white = white or white_of(samples)
    if samples.dtype not in (np.uint8, np.uint16, np.float32):
        samples = samples.astype(np.float32)
    pixels = opaque_8_bit(pyvips.Image.new_from_array(samples), white)
    return pixels.numpy().reshape(*samples.shape[:2], *[3] * (pixels.bands == 3))
