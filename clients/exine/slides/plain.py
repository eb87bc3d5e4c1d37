"""Decode an ordinary image file (JPEG, PNG, TIFF and the like) with libvips."""

import math
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import pyvips
from numpy.typing import NDArray

from exine.errors import InputError, LimitError
from exine.slides.in_memory import InMemorySlide

MAX_PIXELS = 2_000_000_000
"""An image without a pyramid is decoded whole, into three bytes a pixel."""

# libvips caches by file name, which would serve old pixels for a file that was saved again.
pyvips.cache_set_max(0)


def _source(path: Path) -> pyvips.Source:
    """Given a name, libvips would read "[...]" at its end as options, and insist on UTF-8."""
    with path.open("rb") as file:
        return pyvips.Source.new_from_descriptor(file.fileno())


def open_header(path: Path) -> pyvips.Image:
    """The image, with no pixel decoded yet."""
    source = _source(path)
    try:
        header = pyvips.Image.new_from_source(source, "", access="sequential", fail_on="error")
    except pyvips.Error as error:
        if "not in a known format" in error.detail or "unable to load from source" in error.message:
            raise InputError("not an image in a known format, such as JPEG, PNG or TIFF") from error
        raise _damaged(error) from error
    if header.get("vips-loader").startswith("jpeg") or header.get_typeof("tile-width"):
        # Corrupt JPEG data and a missing TIFF tile are only warnings, and the gap is filled in.
        return pyvips.Image.new_from_source(source, "", access="sequential", fail_on="warning")
    return header


def decode_plain(path: Path) -> InMemorySlide:
    image = open_header(path)
    if image.width * image.height > MAX_PIXELS:
        raise LimitError(
            f"{image.width} x {image.height} is over the limit of {MAX_PIXELS // 10**6} megapixels "
            "for a plain image; save it as a pyramidal TIFF"
        )
    try:
        _refuse_stack(path, image)
        return InMemorySlide(_upright_8_bit(image).numpy(), 1000 / (image.xres or 1))
    except pyvips.Error as error:
        raise _damaged(error) from error


def decode_samples(path: Path, most_pixels: int) -> NDArray[Any]:
    image = open_header(path)
    if image.width * image.height > most_pixels:
        limit = f"{most_pixels // 10**6} megapixels"
        raise LimitError(f"{image.width} x {image.height} is over the limit of {limit}")
    try:
        _refuse_stack(path, image)
        return image.copy_memory().autorot().numpy()
    except pyvips.Error as error:
        raise _damaged(error) from error


def decode_bitmap(path: Path) -> InMemorySlide:
    """Windows bitmaps, which many microscope cameras save and libvips does not read."""
    cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_SILENT)
    try:
        pixels = cv2.imdecode(np.fromfile(path, np.uint8), cv2.IMREAD_COLOR_RGB)
    except cv2.error as error:
        raise LimitError(f"the bitmap is over the size limit ({error.err})") from error
    if pixels is None:
        raise InputError("the bitmap is truncated or damaged")
    return InMemorySlide(pixels)


def _damaged(error: pyvips.Error) -> InputError:
    cause = (error.detail.strip() or error.message).splitlines()[0]
    return InputError(f"the image is truncated or damaged ({cause})")


def _refuse_stack(path: Path, first: pyvips.Image) -> None:
    """Counting only the first plane would pass for a count of the whole file."""
    if first.get_n_pages() > 1:
        second = pyvips.Image.new_from_source(_source(path), "", page=1)
        if (second.width, second.height) == (first.width, first.height):
            raise InputError(f"a stack of {first.get_n_pages()} planes; save one plane to a file")


def _upright_8_bit(image: pyvips.Image) -> pyvips.Image:
    if image.get_typeof("orientation") and image.get("orientation") != 1:
        image = image.copy_memory().autorot()
    if image.interpretation == "cmyk" and not image.get_typeof("icc-profile-data"):
        # libvips would assume a printing press, and shift the colours.
        ink = _to_8_bit(image.copy_memory()).invert()
        image = (ink[:3] * ink[3] / 255 + 0.5).cast("uchar")
    elif image.interpretation in ("cmyk", "lab", "labq", "labs"):
        image = image.colourspace("srgb")
    colours = 3 if image.bands >= 3 else 1
    if image.format != "uchar":
        image = image.copy_memory()
    pixels = _to_8_bit(image[:colours])
    if image.bands > colours:
        # What a scanner left transparent is empty glass, not black.
        opacity = _to_8_bit(image[colours])
        pixels = pixels.bandjoin(opacity).copy(interpretation="multiband")
        pixels = pixels.flatten(background=255, max_alpha=255)
    return pixels


def _to_8_bit(image: pyvips.Image) -> pyvips.Image:
    """Cameras store 10, 12 or 14 bits in 16 without saying so, so the data tells the depth."""
    if image.format == "uchar":
        return image
    peak = image.max()
    if image.format in ("float", "double") and peak < 2:
        white = 1.0
    else:
        white = 2 ** max(8, 2 * math.ceil(math.log2(max(peak, 1) + 1) / 2)) - 1
    return (image * (255 / white) + 0.5).cast("uchar")
