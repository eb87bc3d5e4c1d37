"""Read a tiled TIFF, such as a pyramidal OME-TIFF, a few tiles at a time."""

import itertools
import threading
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from functools import lru_cache
from typing import Any

import numpy as np
import tifffile
from numpy.typing import NDArray

from exine.arrays import Pixels
from exine.slides.depth import as_pixels, white_of
from exine.slides.levels import LevelledSlide, cells_under

_CACHE_PIXELS = 20_000_000
_TILES_FOR_DEPTH = 64

Pages = Sequence[Any]
"""One level of one plane: a page of tifffile's, or one for each channel."""


class TileReader:
    """Decodes the tiles of one file, for any thread. Faults pass through `parsing`."""

    def __init__(
        self, file: tifffile.TiffFile, parsing: Callable[[], AbstractContextManager[None]]
    ) -> None:
        self._file, self._parsing, self._lock = file, parsing, threading.Lock()
        self._white = 255.0
        largest = max(s.keyframe.tilewidth * s.keyframe.tilelength for s in file.series)
        self.tile = lru_cache(max(_CACHE_PIXELS // largest, 4))(self._tile)

    def learn_depth(self, pages: Pages) -> None:
        """From tiles all over a level, so that every tile is given the same white."""
        if (page := pages[0].keyframe).dtype != np.uint8:
            count = _tile_count(page)
            spread = range(0, count, -(-count // _TILES_FOR_DEPTH))
            tiles = [self._samples(pages, index) for index in spread]
            self._white = max((white_of(t) for t in tiles if t is not None), default=255)

    def close(self) -> None:
        with self._lock:
            self._file.close()
        self.tile.cache_clear()

    def _tile(self, pages: tuple[Any, ...], index: int) -> Pixels | None:
        with self._parsing():
            samples = self._samples(pages, index)
        return None if samples is None else np.atleast_3d(as_pixels(samples, self._white))

    def _samples(self, pages: Pages, index: int) -> NDArray[Any] | None:
        """None for a tile that was never scanned."""
        parts = []
        for page in pages:
            for segment in range(index, len(page.dataoffsets), _tile_count(page.keyframe)):
                if not (length := page.databytecounts[segment]):
                    return None
                with self._lock:
                    (handle := page.parent.filehandle).open()
                    handle.seek(page.dataoffsets[segment])
                    data = handle.read(length)
                parts.append(page.keyframe.decode(data, segment, jpegtables=page.jpegtables)[0][0])
        return parts[0] if len(parts) == 1 else np.concatenate(parts, 2)


class TiledSlide(LevelledSlide):
    def __init__(self, levels: Sequence[Pages], mpp: float | None, reader: TileReader) -> None:
        self._levels, self._reader = [tuple(pages) for pages in levels], reader
        widths = [pages[0].keyframe.imagewidth for pages in levels]
        # A level's size is rounded, but its pixels are still whole blocks of the finest.
        steps = [(widths[0] / width, round(widths[0] / width), width) for width in widths]
        downsamples = [n if abs(widths[0] / n - width) <= 1 else exact for exact, n, width in steps]
        super().__init__(widths[0], levels[0][0].keyframe.imagelength, mpp, downsamples)
        for page in itertools.chain(*levels):
            if len(page.dataoffsets) < _tile_count(page.keyframe):
                raise ValueError("it has fewer tiles than its size needs")

    def _read_level(self, origin: tuple[int, int], level: int, size: tuple[int, int]) -> Pixels:
        pages = self._levels[level]
        page, region = pages[0].keyframe, np.full((*size[::-1], 3), 255, np.uint8)
        x, y = (round(side / self._downsamples[level]) for side in origin)
        across = -(-page.imagewidth // page.tilewidth)
        rows = cells_under(y, min(y + size[1], page.imagelength), page.tilelength)
        columns = cells_under(x, min(x + size[0], page.imagewidth), page.tilewidth)
        for (row, *down), (column, *along) in itertools.product(rows, columns):
            if (tile := self._reader.tile(pages, row * across + column)) is not None:
                region[down[1], along[1]] = tile[down[0], along[0]]
        return region

    def close(self) -> None:
        self._reader.close()


def _tile_count(page: tifffile.TiffPage) -> int:
    return -(-page.imagewidth // page.tilewidth) * -(-page.imagelength // page.tilelength)
