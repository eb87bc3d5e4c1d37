"""Choose the scales at which a slide is searched."""

import math

import numpy as np

from exine.boxes import Detections, diameters
from exine.errors import InputError
from exine.feed import Feed
from exine.probe import CHEAP_PIXELS, GRAIN_PX, probe, shows_clearly
from exine.remote import RemoteDetector
from exine.tiling import STRIDE_PX, Level

RARE_GRAIN_PX = 12
"""A detector that was taught small grains finds them at this size."""

_DOWNSAMPLES = (1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64)
_CLEAR_PX, _USUAL_PX, _FAINT_PX = 15, 21, 28
"""How large a typical grain must be to be found, by its contrast."""
_SMALL_SHARE = 0.7
"""Of that size, for the small grains."""
_TAUGHT_PX = 8
"""For the very least size that a classifier accepts."""
_AMPLE_GRAIN_PX = 58
_SMALLEST_SHARE = 0.35
_LEVEL_STEP = 4
_COARSE_SMALLEST_PX = 20
_CREDIBLE_GAP = 0.12
_SURE_SCORE = 0.7
_GRAINS_A_FLUKE = 15
_MOST_FLUKES = 3
_ENOUGH_GRAINS = 20
_MOST_ZOOM = 12
_GUESS_UM = 25
_GUESS_PX = 50


def zoom_for(detector: RemoteDetector, mpp: float | None) -> float:
    """What brings a slide to the one scale that a detector saw, where both are known."""
    taught_mpp = detector.description.microns_per_pixel
    zoom = mpp / taught_mpp if mpp and taught_mpp else 1
    if zoom > _MOST_ZOOM:
        raise InputError(
            f"the detector {detector.description.model.name} was taught {taught_mpp:.3g} µm per "
            f"pixel, and this image has {mpp:.3g}; is the scale right?"
        )
    return 1 if math.isclose(zoom, 1, rel_tol=0.02) else zoom


def find_levels(
    feed: Feed,
    detector: RemoteDetector,
    grain_px: float | None,
    mpp: float | None,
    problems: list[str],
    least_taught_px: float | None = None,
) -> tuple[list[Level], str]:
    """The levels, finest first, and what they were derived from."""
    if detector.description.fixed_scale:
        overlap_px = math.ceil(detector.description.grain_px.max / STRIDE_PX) * STRIDE_PX
        return [Level(1, overlap_px=overlap_px)], "model"
    pixels = feed.slide.width * feed.slide.height
    if grain_px:
        return levels_for(grain_px, grain_px, grain_px, pixels), "grain_px"
    for sample, overview in feed.samples():
        if len(seen := probe(sample, overview, detector, mpp, problems)) >= _ENOUGH_GRAINS:
            break
    if not len(seen):
        guess = _GUESS_UM / mpp if mpp else _GUESS_PX
        return levels_for(guess, guess, guess, pixels), "mpp" if mpp else "default"
    small, typical, large = grain_sizes(seen)
    rare = [typical / detector.description.size_spread / RARE_GRAIN_PX]
    rare += [least_taught_px / _TAUGHT_PX] if least_taught_px else []
    # The coarsest search would lose a rare small taxon, and only a classifier can rule one out.
    needs = [_CLEAR_PX] * bool(least_taught_px and len(seen) >= _ENOUGH_GRAINS)
    *coarser, finest = (
        levels_for(small, typical, large, pixels, need, min(rare))
        for need in (*needs, _USUAL_PX, _FAINT_PX)
    )
    candidates = {levels[0]: levels for levels in coarser if levels != finest}
    clear = (
        levels
        for level, levels in candidates.items()
        if shows_clearly(sample, seen[diameters(seen.boxes) >= small], level, detector, problems)
    )
    return next(clear, finest), "mpp and probe" if mpp else "probe"


def grain_sizes(seen: Detections) -> tuple[float, float, float]:
    """The small, typical and large diameter. Debris scores below the best grains."""
    credible = np.sort(diameters(seen.boxes[seen.scores >= seen.scores.max() - _CREDIBLE_GAP]))
    # Among many grains, a speck or two will pass for one, and must not set the scale of a scan.
    flukes = min(len(credible) // _GRAINS_A_FLUKE, _MOST_FLUKES)
    if seen.scores.max() < _SURE_SCORE and len(credible) < _GRAINS_A_FLUKE:
        flukes = len(credible) // 2  # All may be debris, and a finer search would find more.
    return float(credible[flukes]), float(np.median(credible)), float(credible[-1])


def levels_for(
    small_px: float,
    typical_px: float,
    large_px: float,
    pixels: int,
    needed_px: float = _USUAL_PX,
    most_downsample: float = math.inf,
) -> list[Level]:
    """The coarsest level that shows the small grains, then coarser ones for any that are larger.

    A photo is searched more finely than that, because there the detail costs almost nothing.
    """
    # Beside far larger grains, a small one is taken for a spore unless its detail shows.
    is_apart = small_px < typical_px / 2
    small_needs_px = max(needed_px, _USUAL_PX) if is_apart else _SMALL_SHARE * needed_px
    enough = min(small_px / small_needs_px, typical_px / needed_px, most_downsample)
    ample = max(typical_px / _AMPLE_GRAIN_PX, math.sqrt(pixels / CHEAP_PIXELS))
    coarsest = max(step for step in _DOWNSAMPLES if step <= max(enough, 1))
    downsample = next(step for step in _DOWNSAMPLES if step >= min(ample, coarsest))
    smallest_px = _SMALLEST_SHARE * min(small_px, most_downsample * RARE_GRAIN_PX)
    levels = [Level(downsample, smallest_px / downsample)]
    # One coarser level always: it costs a sixteenth, and a probe can miss a rare large taxon.
    while len(levels) < 2 or large_px / levels[-1].downsample > GRAIN_PX[1]:
        levels.append(Level(levels[-1].downsample * _LEVEL_STEP, _COARSE_SMALLEST_PX))
    return levels
