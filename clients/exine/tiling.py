"""Cut a slide into overlapping tiles, and say which tile answers for which grain."""

import itertools
import math
from dataclasses import dataclass

import numpy as np

from exine.arrays import Floats
from exine.boxes import Detections, centres, diameters
from exine.slides import Slide

STRIDE_PX = 32
"""The detector's coarsest stride. Tiles start on it, so that all see a grain on the same grid."""

OVERLAP_PX = 96
"""A grain smaller than this is whole in the tile that owns it. A coarser level has the rest."""

# Two tiles place one grain's centre a little differently. Without slack, both could disown it.
_SLACK_PX = 6

EDGE_PX = 1.5
"""A box that comes this close to an edge is cut by it."""


@dataclass(frozen=True)
class Level:
    """One scale at which a slide is searched, with the smallest grain that counts there."""

    downsample: int
    smallest_px: float = 0
    overlap_px: int = OVERLAP_PX


@dataclass(frozen=True)
class Tile:
    """A rectangle in its level's pixels."""

    level: Level
    x: int
    y: int
    width: int
    height: int
    inner_edges: tuple[bool, bool, bool, bool]
    """Whether the slide goes on beyond the left, top, right and bottom edge."""

    @classmethod
    def of(cls, slide: Slide, level: Level, x: int, y: int, width: int, height: int) -> "Tile":
        """The part of a rectangle that lies on `slide`."""
        right, bottom = slide.size_at(level.downsample)
        inner = (x > 0, y > 0, x + width < right, y + height < bottom)
        return cls(level, x, y, min(width, right - x), min(height, bottom - y), inner)

    @property
    def top(self) -> int:
        """The top edge in full-resolution pixels."""
        return self.y * self.level.downsample

    @property
    def box(self) -> Floats:
        """In full-resolution pixels."""
        corners = self.x, self.y, self.x + self.width, self.y + self.height
        return np.multiply(corners, self.level.downsample)

    def uncut(self, found: Detections) -> Detections:
        """Drop the boxes that an inner edge cuts."""
        clearance = np.abs(found.boxes - [0, 0, self.width, self.height])
        return found[~((clearance < EDGE_PX) & self.inner_edges).any(1)]

    def owned(self, found: Detections) -> Detections:
        """The grains that this tile answers for. A neighbour or another level has the rest."""
        found = self.uncut(found)
        middle, size = centres(found.boxes), diameters(found.boxes)
        clearance = np.hstack([middle, [self.width, self.height] - middle])
        outside = ((clearance < self.level.overlap_px / 2 - _SLACK_PX) & self.inner_edges).any(1)
        return found[~outside & (size >= self.level.smallest_px)]

    def on_slide(self, found: Detections) -> Detections:
        """Move boxes from this tile's pixels to the slide's at full resolution."""
        origin = [self.x, self.y, self.x, self.y]
        return Detections((found.boxes + origin) * self.level.downsample, found.scores)


def plan_tiles(slide: Slide, levels: list[Level], tile_px: int) -> list[Tile]:
    """Tiles of at most `tile_px` that cover each level, ordered from the top of the slide down."""
    tiles = []
    for level in levels:
        width, height = slide.size_at(level.downsample)
        (lefts, across), (tops, down) = (
            _split(extent, tile_px, level.overlap_px) for extent in (width, height)
        )
        tiles += [Tile.of(slide, level, x, y, across, down) for y in tops for x in lefts]
    return sorted(tiles, key=lambda tile: tile.top)


def spans(start: int, end: int, longest: int) -> list[tuple[int, int]]:
    """The fewest equal parts of a range that are at most `longest`."""
    edges = np.linspace(start, end, math.ceil((end - start) / longest) + 1).round().astype(int)
    return list(itertools.pairwise(edges.tolist()))


def _split(extent: int, tile_px: int, overlap_px: int) -> tuple[range, int]:
    """The starts and the length of the fewest equal tiles that cover `extent`."""
    to_cover = max(extent - overlap_px, 1)
    count = math.ceil(to_cover / (max(tile_px - overlap_px, overlap_px) // STRIDE_PX * STRIDE_PX))
    step = math.ceil(to_cover / count / STRIDE_PX) * STRIDE_PX
    return range(0, to_cover, step), step + overlap_px
