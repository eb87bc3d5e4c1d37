"""Choose the reader for a file by what it holds, whatever its name says."""

import os
import stat
from pathlib import Path
from typing import Any

import openslide
from numpy.typing import NDArray

from exine.errors import InputError, cause_of
from exine.slides.base import Slide
from exine.slides.plain import decode_bitmap, decode_plain, decode_samples, open_header
from exine.slides.pyramid import PyramidSlide

_BITMAP = b"BM"
_TIFF = (b"II*\0", b"MM\0*", b"II+\0", b"MM\0+")


def open_slide(path: str | os.PathLike[str]) -> Slide:
    """Open an image or a whole-slide file. Raises `InputError` with the cause if it cannot."""
    path = Path(path)
    if (signature := _signature(path)).startswith(_BITMAP):
        return decode_bitmap(path)
    # OpenSlide would keep only the high byte of a generic TIFF's samples, and its first plane.
    if openslide.OpenSlide.detect_format(path) not in (None, "generic-tiff"):
        return PyramidSlide(path)
    if signature in _TIFF:
        from exine.slides.tiff import open_tiff  # Photos need not wait for its libraries.

        return open_tiff(path)
    return decode_plain(path)


def stated_pixels(path: Path) -> int | None:
    """What opening an ordinary image would decode, if its header tells."""
    try:
        if _signature(path).startswith(_BITMAP):
            return path.stat().st_size
        header = open_header(path)
    except InputError:
        return None
    return header.width * header.height * header.get_n_pages()


def read_samples(path: Path, most_pixels: int) -> NDArray[Any]:
    """An ordinary image's values as they are stored, upright: (height, width), or with channels."""
    if _signature(path).startswith(_BITMAP):
        with decode_bitmap(path) as bitmap:
            return bitmap.read_region(0, 0, bitmap.width, bitmap.height)
    return decode_samples(path, most_pixels)


def _signature(path: Path) -> bytes:
    try:
        if stat.S_ISFIFO(path.stat().st_mode):
            raise InputError("it is a pipe; save the image to a file")
        with path.open("rb") as file:
            signature = file.read(4)
    except OSError as error:
        raise InputError(cause_of(error)) from error
    if not signature:
        raise InputError("the file is empty")
    return signature
