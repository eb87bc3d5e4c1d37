"""Decode an ordinary image file (JPEG, PNG, TIFF and the like) whole."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import pyvips
import simplejpeg
from numpy.typing import NDArray

from exine.arrays import Pixels
from exine.errors import InputError, LimitError
from exine.slides.base import damaged
from exine.slides.depth import eight_bit, opaque_8_bit
from exine.slides.in_memory import InMemorySlide

MAX_PIXELS = 2_000_000_000
"""An image without a pyramid is decoded whole, into three bytes a pixel."""

_CORRUPT = re.compile("Corrupt|Premature")
_PADDED = re.compile(r"before marker 0x(c.|d[abd]|e.)|: \d\d? extraneous bytes before marker 0xd9")
"""libjpeg also calls it corrupt when a camera leaves spare bytes outside the picture's data."""


def open_header(path: Path, page: int = 0) -> pyvips.Image:
    """The image, with no pixel decoded yet."""
    # Given a name, libvips would read "[...]" at its end as options, and insist on UTF-8.
    with path.open("rb") as file:
        source = pyvips.Source.new_from_descriptor(file.fileno())
    options = {"access": "sequential"} | ({"page": page} if page else {})
    with _decoding():
        header = pyvips.Image.new_from_source(source, "", fail_on="error", **options)
        if header.get_typeof("tile-width"):  # A missing tile is only a warning, and is filled in.
            return pyvips.Image.new_from_source(source, "", fail_on="warning", **options)
    return header


def require_decodable(width: int, height: int, planes: int = 1) -> None:
    if width * height * planes > MAX_PIXELS:
        size = " x ".join(str(side) for side in (width, height, planes) if side > 1)
        raise LimitError(
            f"{size} is over the limit of {MAX_PIXELS // 10**6} megapixels "
            "for a plain image; save it as a pyramidal TIFF"
        )


def decode_plain(path: Path, page: int = 0) -> InMemorySlide:
    header = open_header(path, page)
    require_decodable(header.width, header.height)
    if not header.get("vips-loader").startswith("tiff"):
        _refuse_frames(path, header)
    with _decoding():
        return InMemorySlide(_decoded(path, header, _upright_8_bit), 1000 / (header.xres or 1))


def decode_samples(path: Path, most_pixels: int) -> NDArray[Any]:
    header = open_header(path)
    if header.width * header.height > most_pixels:
        limit = f"{most_pixels // 10**6} megapixels"
        raise LimitError(f"{header.width} x {header.height} is over the limit of {limit}")
    _refuse_frames(path, header)
    with _decoding():
        return _decoded(path, header, lambda image: image.copy_memory().autorot())


def decode_bitmap(path: Path) -> InMemorySlide:
    """Windows bitmaps, which many microscope cameras save and libvips does not read."""
    cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_SILENT)
    try:
        pixels = cv2.imdecode(np.fromfile(path, np.uint8), cv2.IMREAD_COLOR_RGB)
    except cv2.error as error:
        raise LimitError(f"the bitmap is over the size limit ({error.err})") from error
    if pixels is None:
        raise damaged()
    return InMemorySlide(pixels)


@contextmanager
def _decoding() -> Iterator[None]:
    """The details of an error are left out, since libvips shares them between threads."""
    try:
        yield
    except pyvips.Error as error:
        if "unable to load from source" in error.message:
            raise InputError("not an image in a known format, such as JPEG, PNG or TIFF") from error
        raise damaged() from error


def _decoded(
    path: Path, header: pyvips.Image, convert: Callable[[pyvips.Image], pyvips.Image]
) -> NDArray[Any]:
    pixels = _jpeg(path, header) if header.get("vips-loader").startswith(("jpeg", "uhdr")) else None
    if pixels is None or header.interpretation == "cmyk":
        return convert(header).numpy()
    if _orientation(header) == 1:
        return pixels
    stored = pyvips.Image.new_from_array(pixels).copy()
    stored.set_type(pyvips.GValue.gint_type, "orientation", _orientation(header))
    return stored.autorot().numpy()


def _jpeg(path: Path, header: pyvips.Image) -> Pixels | None:
    """Nearly twice as fast as libvips, which would also fill in corrupt data. None for a sound
    file of a rare form, which libvips does read."""
    try:
        return simplejpeg.decode_jpeg(path.read_bytes(), "gray" if header.bands == 1 else "rgb")
    except ValueError as error:
        if _CORRUPT.search(str(error)) and not _PADDED.search(str(error)):
            raise damaged(error) from error
        return None


def _refuse_frames(path: Path, first: pyvips.Image) -> None:
    """Counting only the first frame would pass for a count of the whole file."""
    if first.get_n_pages() > 1:
        second = open_header(path, 1)
        if (second.width, second.height) == (first.width, first.height):
            raise InputError(f"it has {first.get_n_pages()} frames; save one to a file")


def _orientation(image: pyvips.Image) -> int:
    return image.get("orientation") if image.get_typeof("orientation") else 1


def _upright_8_bit(image: pyvips.Image) -> pyvips.Image:
    if _orientation(image) != 1:
        image = image.copy_memory().autorot()
    if image.interpretation == "cmyk" and not image.get_typeof("icc-profile-data"):
        # libvips would assume a printing press, and shift the colours.
        ink = eight_bit(image.copy_memory()).invert()
        image = (ink[:3] * ink[3] / 255 + 0.5).cast("uchar")
    elif image.interpretation in ("cmyk", "lab", "labq", "labs"):
        image = image.colourspace("srgb")
    return opaque_8_bit(image if image.format == "uchar" else image.copy_memory())
