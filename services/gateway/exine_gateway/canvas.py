"""A slide that is pieced together from a scanner's tiles, and forgets what it no longer needs."""

import itertools
import threading
from collections.abc import Iterator, Sequence

import numpy as np

from exine.arrays import Indices, Pixels
from exine.cores import usable_cores
from exine.errors import InputError, LimitError
from exine.slides import InMemorySlide, Slide
from exine.slides.levels import cells_under
from exine.v1.gateway_pb2 import Region
from exine_serving.memory import Budget

BLOCK_PX = 256
MAX_REGIONS = 1000
MAX_SIDE_PX = 400_000
MAX_PIXELS = 40_000_000_000
_BLOCK_BYTES = 3 * BLOCK_PX**2
_ASSEMBLED_PX = 2048
_GLASS = 255
# For all scans. A hundred threads that copy pixels at once would starve the event loop.
_ASSEMBLERS = threading.Semaphore(usable_cores())

Block = tuple[int, int]
"""A row and a column."""


class Canvas(Slide):
    """It spans the regions. `origin` is its corner in their coordinates. Elsewhere it is glass.

    One thread at a time may change it, while others read the blocks that are whole.
    """

    def __init__(self, regions: Sequence[Region], budget: Budget) -> None:
        corners = _corners(regions)
        self.origin = corners[:, :2].min(0)
        self._regions = corners - np.tile(self.origin, 2)
        width, height = self._regions[:, 2:].max(0).tolist()
        if max(width, height) > MAX_SIDE_PX or width * height > MAX_PIXELS:
            limits = f"{MAX_SIDE_PX} pixels a side and {MAX_PIXELS // 10**9} gigapixels"
            raise LimitError(f"the regions span {width} x {height}, over the limit of {limits}")
        super().__init__(width, height, None)
        self.declared = np.zeros(self.size_at(BLOCK_PX)[::-1], bool)
        for rectangle in self._regions.tolist():
            self.declared[self.blocks_under(*rectangle)] = True
        self.awaited = self.declared.copy()
        self._budget = budget
        self._pixels: dict[Block, Pixels] = {}
        self._missing: dict[Block, Indices] = {}

    def blocks_under(self, x0: int, y0: int, x1: int, y1: int) -> tuple[slice, slice]:
        rows, columns = (
            slice(min(max(low // BLOCK_PX, 0), most), min(max(-(-high // BLOCK_PX), 0), most))
            for (low, high), most in zip([(y0, y1), (x0, x1)], self.declared.shape, strict=True)
        )
        return rows, columns

    def add(self, x: int, y: int, pixels: Pixels) -> list[Block]:
        """Place a tile, given in the regions' coordinates. Gives the blocks that it made whole."""
        left, top = x - int(self.origin[0]), y - int(self.origin[1])
        tile = left, top, left + pixels.shape[1], top + pixels.shape[0]
        if not len(self._regions_in(tile)):
            raise InputError(f"the tile at x={x}, y={y} lies outside every declared region")
        whole = []
        for block, in_block, in_tile in self._overlaps(*tile):
            if self.awaited[block]:
                missing = self._missing[block] if block in self._missing else self._begun(block)
                wanted = missing[in_block]
                where = True if wanted.all() else wanted[..., None]
                np.copyto(self._pixels[block][in_block], pixels[in_tile], where=where)
                wanted[:] = False
                if not missing.any():
                    del self._missing[block]
                    self.awaited[block] = False
                    whole.append(block)
        return whole

    def first_gap(self) -> tuple[int, int] | None:
        """A declared pixel that has not come, in the regions' coordinates."""
        if not self.awaited.any():
            return None
        block = divmod(int(self.awaited.argmax()), self.awaited.shape[1])
        missing = self._missing[block] if block in self._missing else self._declared_in(block)
        row, column = np.multiply(block, BLOCK_PX) + divmod(int(missing.argmax()), BLOCK_PX)
        return int(column + self.origin[0]), int(row + self.origin[1])

    def holds(self, block: Block) -> bool:
        return block in self._pixels

    def forget(self, block: Block) -> None:
        if self._pixels.pop(block, None) is not None:
            self._budget.give(_BLOCK_BYTES)

    def close(self) -> None:
        for block in list(self._pixels):
            self.forget(block)
        self._missing.clear()

    def _read(self, x: int, y: int, width: int, height: int, downsample: int) -> Pixels:
        with _ASSEMBLERS:
            return self._assembled(x, y, width, height, downsample)

    def _assembled(self, x: int, y: int, width: int, height: int, downsample: int) -> Pixels:
        region = np.empty((height, width, 3), np.uint8)
        step = max(_ASSEMBLED_PX // downsample, 1)
        for top, left in itertools.product(range(0, height, step), range(0, width, step)):
            target = region[top : top + step, left : left + step]
            down, across = target.shape[:2]
            x0, y0 = (x + left) * downsample, (y + top) * downsample
            x1 = min(x0 + across * downsample, self.width)
            y1 = min(y0 + down * downsample, self.height)
            full = np.empty((y1 - y0, x1 - x0, 3), np.uint8)
            for block, in_block, in_full in self._overlaps(x0, y0, x1, y1):
                pixels = self._pixels.get(block)
                full[in_full] = _GLASS if pixels is None else pixels[in_block]
            # Reduced as a file's pixels are, so that both give the same grains.
            target[:] = InMemorySlide(full).read_region(0, 0, across, down, downsample)
        return region

    def _overlaps(
        self, x0: int, y0: int, x1: int, y1: int
    ) -> Iterator[tuple[Block, tuple[slice, slice], tuple[slice, slice]]]:
        """Each block under a rectangle, with the common part as each of them indexes it."""
        rows = cells_under(y0, y1, BLOCK_PX)
        for down, across in itertools.product(rows, cells_under(x0, x1, BLOCK_PX)):
            if not (0 <= down[0] < len(self.declared) and 0 <= across[0] < self.declared.shape[1]):
                continue
            yield (down[0], across[0]), (down[1], across[1]), (down[2], across[2])

    def _begun(self, block: Block) -> Indices:
        self._budget.take(_BLOCK_BYTES)
        self._pixels[block] = np.full((BLOCK_PX, BLOCK_PX, 3), _GLASS, np.uint8)
        return self._missing.setdefault(block, self._declared_in(block))

    def _declared_in(self, block: Block) -> Indices:
        corner = np.tile(block[::-1], 2) * BLOCK_PX
        declared = np.zeros((BLOCK_PX, BLOCK_PX), bool)
        inside = self._regions_in(tuple(corner + np.array([0, 0, BLOCK_PX, BLOCK_PX])))
        for x0, y0, x1, y1 in (inside - corner).clip(0, BLOCK_PX):
            declared[y0:y1, x0:x1] = True
        return declared

    def _regions_in(self, rectangle: tuple[int, ...]) -> Indices:
        regions = self._regions
        return regions[((regions[:, :2] < rectangle[2:]) & (regions[:, 2:] > rectangle[:2])).all(1)]


def _corners(regions: Sequence[Region]) -> Indices:
    if not 1 <= len(regions) <= MAX_REGIONS:
        raise InputError(f"declare from 1 to {MAX_REGIONS} regions, not {len(regions)}")
    if not all(region.width and region.height for region in regions):
        raise InputError("a region has no width or no height")
    return np.array([(r.x, r.y, r.x + r.width, r.y + r.height) for r in regions], np.int64)
