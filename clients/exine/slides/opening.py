"""Choose the reader for a file by what it holds, whatever its name says."""

import os
from pathlib import Path
from typing import Any

import openslide
from numpy.typing import NDArray

from exine.errors import InputError
from exine.slides.base import Slide
from exine.slides.plain import decode_bitmap, decode_plain, decode_samples, open_header
from exine.slides.pyramid import PyramidSlide

# Up to here, one decode of a tiled TIFF is faster than region reads, and fits in 1 GB.
_DECODE_WHOLE_PIXELS = 200_000_000


def open_slide(path: str | os.PathLike[str]) -> Slide:
    """Open an image or a whole-slide file. Raises `InputError` with the cause if it cannot."""
    path = Path(path)
    if _is_bitmap(path):
        return decode_bitmap(path)
    vendor = openslide.OpenSlide.detect_format(path)
    if vendor == "generic-tiff":
        header = open_header(path)
        # OpenSlide keeps only the high byte of 16-bit samples, which blackens a 12-bit image.
        if header.format != "uchar" or header.width * header.height <= _DECODE_WHOLE_PIXELS:
            vendor = None
    return PyramidSlide(path) if vendor else decode_plain(path)


def read_samples(path: Path, most_pixels: int) -> NDArray[Any]:
    """An ordinary image's values as they are stored, upright: (height, width), or with channels."""
    if _is_bitmap(path):
        with decode_bitmap(path) as bitmap:
            return bitmap.read_region(0, 0, bitmap.width, bitmap.height)
    return decode_samples(path, most_pixels)


def _is_bitmap(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            signature = file.read(2)
    except OSError as error:
        raise InputError(str(error.strerror).lower()) from error
    if not signature:
        raise InputError("the file is empty")
    return signature == b"BM"
