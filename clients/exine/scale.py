"""Choose the scales at which a slide is searched."""

import math

import cv2
import numpy as np

from exine.arrays import Floats
from exine.boxes import Detections, diameters
from exine.overview import Overview
from exine.remote import RemoteDetector
from exine.seams import survivors
from exine.slides import Slide
from exine.tiling import Level, Tile

_DOWNSAMPLES = (1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64)
_TYPICAL_GRAIN_PX = 21
_SMALL_GRAIN_PX = 15
_LEVEL_STEP = 4
_COARSE_SMALLEST_PX = 17

_PROBE_DOWNSAMPLES = (1, 2, 4, 8, 16, 32)
_PROBE_WINDOWS = 3
_PROBE_WINDOW_PX = 384
_PROBE_MIN_SCORE = 0.3
_PROBE_GRAIN_PX = (14, 80)
_PROBE_MPP = (0.4, 6.0)
"""With a known scale, only levels within this µm per pixel can show pollen at a usable size."""


def find_levels(
    slide: Slide,
    detector: RemoteDetector,
    grain_px: float | None,
    mpp: float | None,
    problems: list[str],
) -> tuple[list[Level], str]:
    """The levels, finest first, and what they were derived from."""
    if grain_px:
        return levels_for(grain_px, grain_px, grain_px), "grain_px"
    seen = _probe(slide, detector, mpp, problems)
    sizes = grain_sizes(diameters(seen.boxes), seen.scores)
    if sizes is None:
        typical = 25 / mpp if mpp else 64
        return levels_for(typical, typical, typical), "mpp" if mpp else "default"
    return levels_for(*sizes), "mpp and probe" if mpp else "probe"


def grain_sizes(sizes: Floats, scores: Floats) -> tuple[float, float, float] | None:
    """The small, typical and large diameter of what a probe saw, or None if it saw no grain."""
    if not len(scores):
        return None
    credible = sizes[scores >= scores.max() - 0.12]
    small, typical, large = np.percentile(credible, [3, 50, 100], method="lower")
    return float(small), float(typical), float(large)


def levels_for(small_px: float, typical_px: float, large_px: float) -> list[Level]:
    """The coarsest level that shows the small grains, then coarser ones for any that are larger."""
    most = max(min(small_px / _SMALL_GRAIN_PX, typical_px / _TYPICAL_GRAIN_PX), 1)
    levels = [Level(max(step for step in _DOWNSAMPLES if step <= most))]
    # One coarser level always: it costs a sixteenth, and a probe can miss a rare large taxon.
    while len(levels) < 2 or large_px / levels[-1].downsample > _PROBE_GRAIN_PX[1]:
        levels.append(Level(levels[-1].downsample * _LEVEL_STEP, _COARSE_SMALLEST_PX))
    return levels


def _probe(
    slide: Slide, detector: RemoteDetector, mpp: float | None, problems: list[str]
) -> Detections:
    """The grains in a few busy regions, looked at on every scale that could show them."""
    downsamples = [
        step
        for step in _PROBE_DOWNSAMPLES
        if mpp is None or _PROBE_MPP[0] <= step * mpp <= _PROBE_MPP[1]
    ] or [1]
    overview = Overview.of(slide, 1200)
    busy = _busy_pixels(overview)
    windows = [
        window
        for step in downsamples
        if step == 1 or min(slide.size_at(step)) >= 2 * _PROBE_GRAIN_PX[0]
        for window in _windows(slide, step, busy, overview.downsample)
    ]
    parts = []
    for window, found in detector.detect(slide, windows, problems, _PROBE_MIN_SCORE):
        found = window.uncut(found)
        size = diameters(found.boxes)
        smallest = 0 if window.level.downsample == 1 else _PROBE_GRAIN_PX[0]
        parts.append(window.on_slide(found[(size >= smallest) & (size <= _PROBE_GRAIN_PX[1])]))
    seen = Detections.joined(parts)
    return seen[survivors(seen)]


def _busy_pixels(overview: Overview) -> Floats:
    """Local contrast, capped so that many grains outweigh one black speck or scale bar."""
    green = overview.pixels[..., 1].astype(np.float32)
    contrast = np.abs(cv2.GaussianBlur(green, (3, 3), 0) - cv2.blur(green, (9, 9)))
    return np.clip(contrast - 2 * np.median(contrast[::3, ::3]), 0, 8)


def _windows(slide: Slide, downsample: int, busy: Floats, busy_downsample: int) -> list[Tile]:
    """The whole level if it is small, else its busiest windows."""
    level, side = Level(downsample), _PROBE_WINDOW_PX
    width, height = slide.size_at(downsample)
    if width * height <= _PROBE_WINDOWS * side**2 and max(width, height) <= 2048:
        return [Tile.of(slide, level, 0, 0, width, height)]
    to_level = busy_downsample / downsample
    reach = math.ceil(side / to_level)
    within = cv2.blur(busy, (max(reach * 3 // 4, 1),) * 2, borderType=cv2.BORDER_CONSTANT)
    windows = []
    for _ in range(_PROBE_WINDOWS):
        row, column = divmod(int(within.argmax()), within.shape[1])
        within[max(row - reach, 0) : row + reach, max(column - reach, 0) : column + reach] -= 100
        x, y = (
            max(min(round((centre + 0.5) * to_level - side / 2), extent - side), 0)
            for centre, extent in ((column, width), (row, height))
        )
        windows.append(Tile.of(slide, level, x, y, side, side))
    return windows
