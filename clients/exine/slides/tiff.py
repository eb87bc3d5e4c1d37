"""Work out what a TIFF holds (planes, channels, levels and a scale), with tifffile."""

import logging
import math
import re
import struct
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
import tifffile
from defusedxml import ElementTree
from tifffile import PHOTOMETRIC, RESUNIT

from exine.errors import InputError
from exine.slides.base import Slide, damaged, plausible
from exine.slides.depth import as_pixels, white_of
from exine.slides.in_memory import InMemorySlide
from exine.slides.plain import decode_plain, require_decodable
from exine.slides.stack import FocusStack
from exine.slides.tiled import TiledSlide, TileReader

# Up to here, one decode of a tiled file with no pyramid is faster than region reads.
_DECODE_WHOLE_PIXELS = 200_000_000
_VIPS_CODECS = (1, 2, 3, 4, 5, 6, 7, 8, 32773, 32946)
"""None, fax, LZW, JPEG, Deflate and PackBits."""
_FOCUS_AXES = "ZIQ"
"""Depth, and the two that tifffile gives to pages that a file does not explain."""
_MICRONS = {"nm": 1e-3, "um": 1, "µm": 1, "μm": 1, "mm": 1e3, "cm": 1e4, "m": 1e6}
_MICRONS |= {"\\u00b5m": 1, "micron": 1, "microns": 1, "inch": 25400, "in": 25400}
_TAG_UNITS = {RESUNIT.INCH: "inch", RESUNIT.CENTIMETER: "cm", 4: "mm", 5: "um"}
_SIDE_PICTURE = re.compile("label|macro|thumbnail|overview|preview", re.IGNORECASE)

# It logs a fault and carries on. Those that matter are checked for here.
logging.getLogger("tifffile").addHandler(logging.NullHandler())


def open_tiff(path: Path) -> Slide:
    with _parsing():
        # Unshaped, so that pages which were saved one by one are still one stack.
        file = tifffile.TiffFile(path, is_shaped=False)
    try:
        with _parsing():
            _require_whole(file)
            series = _main_series(file)
            mpp, page = _scale(file, series), series.keyframe
            is_large = len(series.levels) > 1 or math.prod(page.shape[:2]) > _DECODE_WHOLE_PIXELS
            is_simple = series.shape == page.shape and page.compression in _VIPS_CODECS
            if _is_tiled(page) and (is_large or file.is_ome or not is_simple):
                return _stacked(_tiled(series, mpp, TileReader(file, _parsing)))
            slide = decode_plain(path, page.index) if is_simple else _stacked(_whole(series))
    except BaseException:
        file.close()
        raise
    file.close()
    slide.mpp = plausible(mpp)
    return slide


def ome_files(path: Path) -> list[Path]:
    """All files that an OME-TIFF's planes are spread over."""
    with _parsing(), tifffile.TiffFile(path) as file:
        nodes = ElementTree.fromstring(file.ome_metadata or "<_/>").iterfind(
            ".//{*}UUID[@FileName]"
        )
        names = {Path(node.attrib["FileName"]).name for node in nodes}
    # A renamed file still names its old self.
    return [path.with_name(name) for name in sorted(names)] if path.name in names else [path]


@contextmanager
def _parsing() -> Iterator[None]:
    try:
        yield
    except (
        ValueError,
        LookupError,
        TypeError,
        RuntimeError,
        SyntaxError,
        ArithmeticError,
    ) as error:
        raise damaged(error) from error
    except (struct.error, zlib.error) as error:
        raise damaged(error) from error


def _require_whole(file: tifffile.TiffFile) -> None:
    """Cut between two pages, a stack would otherwise open with fewer planes."""
    file.filehandle.seek(file.pages.next_page_offset or 0)
    if not file.pages or file.filehandle.read(file.tiff.offsetsize) != bytes(file.tiff.offsetsize):
        raise ValueError("a page is missing")


def _main_series(file: tifffile.TiffFile) -> tifffile.TiffPageSeries:
    def area(series: tifffile.TiffPageSeries) -> int:
        return series.keyframe.imagewidth * series.keyframe.imagelength

    main = max(file.series, key=area)
    others = [
        series
        for series in file.series
        if series is not main
        and not _SIDE_PICTURE.search(series.name)
        and area(series) > area(main) / (100 if file.is_ome else 2)
    ]
    if others:
        raise InputError(f"it holds {len(others) + 1} images; save each to a file of its own")
    sizes = dict(zip(main.axes, main.shape, strict=True))
    for axis in sizes.keys() - {*"YXSC", *_FOCUS_AXES}:
        kind = tifffile.TIFF.AXES_NAMES[axis]
        raise InputError(f"it has {sizes[axis]} steps of {kind}; save each to a file of its own")
    if "C" in sizes and (sizes["C"] != 3 or "S" in sizes):
        raise InputError(f"it has {sizes['C']} channels; save it as RGB, or one channel as grey")
    for page in (page for level in main.levels for page in level.pages):
        if page is None:
            raise ValueError("a plane is missing")
        if np.add(page.dataoffsets, page.databytecounts).max() > page.parent.filehandle.size:
            raise ValueError("its pixels end early")
    return main


def _scale(file: tifffile.TiffFile, series: tifffile.TiffPageSeries) -> float | None:
    if file.ome_metadata:
        images = ElementTree.fromstring(file.ome_metadata).iterfind(".//{*}Pixels[@PhysicalSizeX]")
        for pixels in (i.attrib for i in images if int(i.attrib["SizeX"]) == series.sizes["width"]):
            unit = pixels.get("PhysicalSizeXUnit", "µm")
            return float(pixels["PhysicalSizeX"]) * _MICRONS.get(unit, 0)
    stated = str((file.imagej_metadata or {}).get("unit", "")).lower()
    unit = stated or _TAG_UNITS.get(series.keyframe.resolutionunit, "")
    per_unit = series.keyframe.resolution[0]
    return _MICRONS.get(unit, 0) / per_unit if per_unit else None


def _is_tiled(page: tifffile.TiffPage) -> bool:
    """And in a form that needs no more than its depth changed."""
    is_jpeg = page.compression in (7, 33003, 33005, 34712)
    colours = (PHOTOMETRIC.RGB, PHOTOMETRIC.MINISBLACK, *[PHOTOMETRIC.YCBCR] * is_jpeg)
    is_upright = page.tags.valueof("Orientation", 1) == 1
    return page.is_tiled and page.photometric in colours and page.imagedepth == 1 and is_upright


def _by_plane(values: Any, axes: str, last: str) -> Any:
    """With the focus axes first, as one, and then those of `last` that it has."""
    order = sorted(range(len(axes)), key=lambda axis: last.find(axes[axis]))
    kept = [values.shape[axis] for axis in order if axes[axis] in last]
    return values.transpose(order).reshape(-1, *kept)


def _whole(series: tifffile.TiffPageSeries) -> list[Slide]:
    page = series.keyframe
    planes = math.prod(
        n for a, n in zip(series.axes, series.shape, strict=True) if a in _FOCUS_AXES
    )
    require_decodable(page.imagewidth, page.imagelength, planes)
    if page.photometric == PHOTOMETRIC.SEPARATED:
        raise InputError("a stack or an OME-TIFF must be RGB or grey, not CMYK")
    samples = _by_plane(series.asarray(), series.axes, "YXCS")
    samples = samples.reshape(*samples.shape[:3], -1)
    if page.photometric == PHOTOMETRIC.PALETTE and samples.shape[3] == 1:
        samples = page.colormap.T[samples[..., 0]]  # type: ignore[union-attr]
    elif page.photometric == PHOTOMETRIC.MINISWHITE:
        samples = ~samples
    white = white_of(samples)
    return [InMemorySlide(as_pixels(plane, white)) for plane in samples]


def _tiled(series: tifffile.TiffPageSeries, mpp: float | None, reader: TileReader) -> list[Slide]:
    outer = series.axes.removesuffix(series.keyframe.axes)
    numbers = np.arange(len(series.pages)).reshape(series.shape[: len(outer)])
    channels = _by_plane(numbers, outer, "C").reshape(-1, 3 if "C" in outer else 1)
    planes = [
        [[level.pages[n] for n in row] for level in series.levels] for row in channels.tolist()
    ]
    reader.learn_depth(planes[len(planes) // 2][-1])
    return [TiledSlide(levels, mpp, reader) for levels in planes]


def _stacked(planes: list[Slide]) -> Slide:
    return FocusStack(planes) if len(planes) > 1 else planes[0]
