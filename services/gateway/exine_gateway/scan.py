"""Feed the pipeline from a scan in progress: each tile is searched as soon as its pixels are in."""

import math
import threading
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property

import numpy as np

from exine.arrays import Pixels
from exine.errors import ExineError
from exine.feed import Feed
from exine.overview import Overview
from exine.slides import Slide
from exine.tiling import Level, Tile, plan_tiles
from exine_gateway.canvas import BLOCK_PX, Block, Canvas

_FIRST_SAMPLE_PIXELS = 8_000_000
_LEAST_SAMPLE_ROWS = 1024
_MOST_SAMPLE_PIXELS = 130_000_000
_TILE_REACH_PX = 2200
"""At full resolution. Small tiles leave little to do when the scan ends."""
_FINEST_TILE_PX = (352, 512)
_COARSE_TILE_PX = 192
_AHEAD_BYTES = 32_000_000


class Scan(Feed):
    """One thread calls `add` and `end`, while the pipeline waits in another for what it needs."""

    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas)
        self.canvas = canvas
        self._changed = threading.Condition()
        self._ended = self._abandoned = self._is_starved = self._is_whole = False
        self._ahead_bytes = self._planned = self._finished = 0
        self._blocks_of: dict[Tile, list[Block]] = {}
        self._users: dict[Block, set[Tile]] = defaultdict(set)
        self._lacking: dict[Tile, int] = {}
        self._ready: deque[Tile] = deque()

    @property
    def wants_pixels(self) -> bool:
        """Whether to take more. A sender is slowed only while there is work without it."""
        return self._is_starved or self._ahead_bytes < _AHEAD_BYTES or not self.canvas.awaited.any()

    @property
    def received(self) -> float:
        return 1 - np.count_nonzero(self.canvas.awaited) / np.count_nonzero(self.canvas.declared)

    @property
    def analyzed(self) -> float:
        return self._finished / max(self._planned, 1)

    def add(self, x: int, y: int, pixels: Pixels) -> None:
        with self._changed:
            if self._abandoned:
                return
            self._ahead_bytes = 0 if self._is_starved else self._ahead_bytes + pixels.size
            for block in self.canvas.add(x, y, pixels):
                self._arrived(block)
                self._changed.notify_all()

    def end(self) -> None:
        """No more will come. What is missing counts as empty glass."""
        with self._changed:
            self._ended = True
            self._ready += [tile for tile, lacking in self._lacking.items() if lacking]
            self._changed.notify_all()

    def abandon(self) -> None:
        with self._changed:
            self._abandoned = True
            self.canvas.close()
            self._changed.notify_all()

    @cached_property
    def overview(self) -> Overview:
        return Overview.blank()

    def samples(self) -> Iterator[tuple[Slide, Overview]]:
        """Bands from the top. In another order, most is here by then, and all is probed."""
        canvas = self.canvas
        rows = math.ceil(max(_FIRST_SAMPLE_PIXELS / canvas.width, _LEAST_SAMPLE_ROWS) / BLOCK_PX)
        while True:
            self._wait_for_rows(rows)
            if self.received >= 0.5:
                self._wait_for_rows(len(canvas.awaited))
                self._is_whole = True
            sample = canvas if self._is_whole else _Top(canvas, rows * BLOCK_PX)
            yield sample, Overview.of(sample)
            rows *= 2
            too_large = canvas.declared[:rows].sum() * BLOCK_PX**2 > _MOST_SAMPLE_PIXELS
            if self._is_whole or too_large or canvas.awaited[: rows // 2].any():
                return

    def tiles(
        self, shown: Slide, levels: list[Level], tile_px: int, context: float
    ) -> tuple[int, Iterable[Tile]]:
        if self._is_whole or shown is not self.canvas:
            self._wait_for_rows(len(self.canvas.awaited))
            self._planned, whole = super().tiles(shown, levels, tile_px, context)
            return self._planned, whole
        finest_px = int(np.clip(_TILE_REACH_PX // levels[0].downsample, *_FINEST_TILE_PX))
        planned = plan_tiles(shown, levels[:1], finest_px)
        planned += plan_tiles(shown, levels[1:], _COARSE_TILE_PX)
        blocks_of = {tile: self._blocks_for(tile, context) for tile in planned}
        with self._changed:
            self._blocks_of = {tile: blocks for tile, blocks in blocks_of.items() if blocks}
            for tile, blocks in self._blocks_of.items():
                for block in blocks:
                    self._users[block].add(tile)
                self._lacking[tile] = sum(self.canvas.awaited[b] for b in blocks) * (
                    not self._ended
                )
            self._ready += sorted(
                (t for t, n in self._lacking.items() if not n), key=lambda t: t.top
            )
            self._planned = len(self._blocks_of)
        arriving = (self._next_tile() for _ in range(self._planned))
        return self._planned, filter(self._has_pixels, arriving)

    def finished(self, tile: Tile) -> None:
        with self._changed:
            self._finished += 1
            for block in self._blocks_of.pop(tile, []):
                self._users[block].remove(tile)
                if not self._users[block]:
                    del self._users[block]
                    self.canvas.forget(block)

    def _blocks_for(self, tile: Tile, context: float) -> list[Block]:
        """A grain that the tile owns lies within it, but the window around the grain may not."""
        margin = math.ceil(tile.level.overlap_px * max(context - 1, 0) / 2)
        corners = (
            tile.x - margin,
            tile.y - margin,
            tile.x + tile.width + margin,
            tile.y + tile.height + margin,
        )
        rows, columns = self.canvas.blocks_under(
            *(side * tile.level.downsample for side in corners)
        )
        places = np.argwhere(self.canvas.declared[rows, columns]).tolist()
        return [(rows.start + row, columns.start + column) for row, column in places]

    def _has_pixels(self, tile: Tile) -> bool:
        return any(map(self.canvas.holds, self._blocks_of[tile]))

    def _arrived(self, block: Block) -> None:
        for tile in self._users.get(block, ()):
            self._lacking[tile] -= 1
            if not self._lacking[tile]:
                self._ready.append(tile)

    def _next_tile(self) -> Tile:
        self._wait(lambda: bool(self._ready))
        return self._ready.popleft()

    def _wait_for_rows(self, rows: int) -> None:
        self._wait(lambda: self._ended or not self.canvas.awaited[:rows].any())

    def _wait(self, is_there: Callable[[], bool]) -> None:
        with self._changed:
            self._is_starved = True
            self._changed.wait_for(lambda: self._abandoned or is_there())
            self._is_starved = False
            if self._abandoned:
                raise ExineError("the scan was abandoned")


class _Top(Slide):
    def __init__(self, source: Slide, height: int) -> None:
        super().__init__(source.width, min(height, source.height), source.mpp)
        self._source = source

    def _read(self, x: int, y: int, width: int, height: int, downsample: int) -> Pixels:
        return self._source.read_region(x, y, width, height, downsample)

    def close(self) -> None:
        """The source goes on."""
