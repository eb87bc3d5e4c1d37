"""Look at a little of a slide on every scale, to learn how large its grains are.

Each scale gets the busiest windows, which catch clumps, and a mosaic of single specks of the
right size, which catches a sparse slide and a rare taxon.
"""

import itertools
import math
from collections.abc import Iterable, Iterator

import cv2
import numpy as np

from exine.arrays import Floats, Indices
from exine.boxes import Detections, centres, diameters
from exine.concurrency import side_by_side
from exine.overview import Overview
from exine.remote import RemoteDetector
from exine.seams import survivors
from exine.settings import Settings
from exine.slides import InMemorySlide, Slide
from exine.tiling import Level, Tile, plan_tiles

GRAIN_PX = (14, 80)
"""The sizes at which a level's boxes are trusted."""

CHEAP_PIXELS = 1_000_000
"""A level of this size takes no longer than a probe."""

_DOWNSAMPLES = (1, 2, 4, 8, 16, 32)
_PHOTO_DOWNSAMPLES = (1, 2, 3, 4)
_MPP = (0.3, 6.0)
"""With a known scale, only levels within this µm per pixel can show pollen at a usable size."""
_MIN_SCORE = 0.3
_WINDOW_PX = 320
_WINDOWS = 2
_WHOLE_LEVEL_PIXELS = 650**2
_CELL_PX = 64
_CELLS_A_SIDE = 5
_SPECK_PX = (18, 36)
_LARGEST_IN_CELL_PX = 48
_SURE_MARGIN = 0.15
_MOST_LOST = 0.04


def probe(
    slide: Slide,
    overview: Overview,
    detector: RemoteDetector,
    mpp: float | None,
    problems: list[str],
) -> Detections:
    """The grains that were seen, each once, in the slide's full-resolution pixels."""
    steps, whole_pixels = _steps(slide.width * slide.height, mpp)
    levels = [Level(d) for d in steps if d == steps[0] or min(slide.size_at(d)) >= 2 * GRAIN_PX[0]]
    windows, cells, objects = [], [], None
    for level in levels:
        if slide.width * slide.height <= whole_pixels * level.downsample**2:
            windows += plan_tiles(slide, [level], Settings.tile_px)
        else:
            objects = objects or _Objects(overview)
            windows += [_around(slide, level, at, _WINDOW_PX) for at in objects.busiest(level)]
            cells += [_around(slide, level, at, _CELL_PX) for at in objects.specks(level)]

    parts = []
    windows.sort(key=lambda window: -window.width * window.height)
    both = _each(slide, windows, detector, problems), _as_mosaic(slide, cells, detector, problems)
    for window, found in itertools.chain(*side_by_side(list, both)):
        found = window.uncut(found)
        size = diameters(found.boxes)
        smallest = 0 if window.level.downsample == 1 else GRAIN_PX[0]
        parts.append(window.on_slide(found[(size >= smallest) & (size <= GRAIN_PX[1])]))
    seen = Detections.joined(parts)
    return seen[survivors(seen)]


def shows_clearly(
    slide: Slide, seen: Detections, level: Level, detector: RemoteDetector, problems: list[str]
) -> bool:
    """Whether the grains that the probe was sure of are as sure at `level`."""
    sure = detector.description.min_score + _SURE_MARGIN
    grains = seen.at_least(sure).boxes
    grains = grains[diameters(grains) < _LARGEST_IN_CELL_PX * level.downsample]
    places = centres(grains)[_spread(diameters(grains), 2 * _CELLS_A_SIDE**2)]
    cells = [_around(slide, level, place, _CELL_PX) for place in places]
    found = _as_mosaic(slide, cells, detector, problems)
    lost = 0
    for place, (cell, in_cell) in zip(places, found, strict=True):
        boxes = cell.on_slide(in_cell.at_least(sure)).boxes
        lost += not ((boxes[:, :2] < place) & (place < boxes[:, 2:])).all(1).any()
    return len(cells) > 0 and lost <= _MOST_LOST * len(cells)


def _spread(sizes: Floats, most: int) -> Indices:
    """The positions of some, from the smallest to the largest."""
    ranks = np.linspace(0, len(sizes) - 1, min(len(sizes), most))
    return np.argsort(sizes, kind="stable")[ranks.round().astype(int)]


def _steps(pixels: int, mpp: float | None) -> tuple[list[int], int]:
    """The downsamples to look at, and the size up to which one is looked at whole.

    A photo is seen whole at the scale that its search will most likely take, which is then free.
    """

    def possible(steps: Iterable[int]) -> list[int]:
        return [step for step in steps if mpp is None or _MPP[0] <= step * mpp <= _MPP[1]]

    cheap = possible(step for step in _PHOTO_DOWNSAMPLES if pixels <= CHEAP_PIXELS * step**2)
    if not cheap:
        return possible(_DOWNSAMPLES) or [1], _WHOLE_LEVEL_PIXELS
    finer = [step for step in _DOWNSAMPLES if step < cheap[0]]
    return possible([*finer, cheap[0], 4 * cheap[0], 16 * cheap[0]]), CHEAP_PIXELS


class _Objects:
    """Whatever stands out from the glass in an overview. Places are at full resolution."""

    def __init__(self, overview: Overview) -> None:
        self._downsample = overview.downsample
        grey = cv2.cvtColor(overview.pixels, cv2.COLOR_RGB2GRAY)
        glass = cv2.medianBlur(np.ascontiguousarray(grey[::8, ::8]), 21)
        contrast = cv2.absdiff(grey, cv2.resize(glass, grey.shape[::-1]))
        marked = (contrast > 8 + 3 * np.median(contrast[::8, ::8])).astype(np.uint8)
        _, _, stats, _ = cv2.connectedComponentsWithStats(marked)
        corners, extents = stats[1:, :2], stats[1:, 2:4]
        is_round = (extents.min(1) >= 0.45 * extents.max(1)) & (
            stats[1:, 4] >= 0.25 * extents.prod(1)
        )
        self._places = (corners + extents / 2)[is_round] * overview.downsample
        self._sizes = extents.max(1)[is_round] * overview.downsample
        # Outlines, so that a black surround or a scale bar does not outweigh many grains.
        outlines = cv2.morphologyEx(marked, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))
        self._busy = cv2.blur(outlines * 255, (4, 4))[::4, ::4].astype(np.float32)

    def busiest(self, level: Level) -> Iterator[Floats]:
        reach = math.ceil(_WINDOW_PX * level.downsample / (4 * self._downsample))
        within = cv2.blur(self._busy, (max(reach * 3 // 4, 1),) * 2, borderType=cv2.BORDER_CONSTANT)
        for _ in range(_WINDOWS):
            row, column = divmod(int(within.argmax()), within.shape[1])
            within[max(row - reach, 0) : row + reach, max(column - reach, 0) : column + reach] -= (
                256
            )
            yield np.array([column, row]) * 4 * self._downsample

    def specks(self, level: Level) -> Floats:
        """Round objects of the size that `level` shows best, spread over their range of sizes."""
        sizes = self._sizes / level.downsample
        fitting = np.flatnonzero((sizes >= _SPECK_PX[0]) & (sizes < _SPECK_PX[1]))
        return self._places[fitting[_spread(sizes[fitting], _CELLS_A_SIDE**2)]]


def _around(slide: Slide, level: Level, place: Floats, side: int) -> Tile:
    x, y = (
        max(min(round(middle / level.downsample - side / 2), extent - side), 0)
        for middle, extent in zip(place.tolist(), slide.size_at(level.downsample), strict=True)
    )
    return Tile.of(slide, level, x, y, side, side)


def _each(
    slide: Slide, tiles: list[Tile], detector: RemoteDetector, problems: list[str]
) -> Iterator[tuple[Tile, Detections]]:
    return side_by_side(lambda t: (t, detector.preview(slide, t, problems, _MIN_SCORE)), tiles)


def _as_mosaic(
    slide: Slide, cells: list[Tile], detector: RemoteDetector, problems: list[str]
) -> Iterator[tuple[Tile, Detections]]:
    """Like `_each`, but in order, and many small tiles share one pass of the network."""
    if not cells:
        return
    side = _CELL_PX * _CELLS_A_SIDE
    places = np.column_stack(np.divmod(np.arange(len(cells)), _CELLS_A_SIDE)[::-1]) * _CELL_PX
    pixels = np.full((math.ceil(len(cells) / _CELLS_A_SIDE**2) * side, side, 3), 114, np.uint8)
    for cell, (x, y) in zip(cells, places, strict=True):
        region = slide.read_region(cell.x, cell.y, _CELL_PX, _CELL_PX, cell.level.downsample)
        pixels[y : y + _CELL_PX, x : x + _CELL_PX] = region
    mosaic = InMemorySlide(pixels)
    sheets = [Tile.of(mosaic, Level(1), 0, y, side, side) for y in range(0, len(pixels), side)]
    searched = _each(mosaic, sheets, detector, problems)
    found = Detections.joined([sheet.on_slide(boxes) for sheet, boxes in searched])
    for cell, place in zip(cells, places, strict=True):
        own = found[(np.abs(centres(found.boxes) - place - _CELL_PX / 2) < _CELL_PX / 2).all(1)]
        yield cell, Detections((own.boxes - np.tile(place, 2)).clip(0, _CELL_PX), own.scores)
