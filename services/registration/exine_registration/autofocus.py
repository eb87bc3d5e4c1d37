"""Find the distance from the sensor to the sample, from two independent signs of it.

In focus, the gradient of the complex field is at its sparsest, whether an object absorbs or only
delays light (Zhang et al., Optics Letters 42, 2017). And an object interferes with its twin image,
which draws rings in the hologram's power spectrum, spaced by the distance.

A clear grain is also a lens, and both signs can point to its focal spot. So the last word goes to
physics: only at the sample itself is the retrieved field nowhere brighter than the lamp.
"""

import math
from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import dataclass

import cv2
import numpy as np

from exine.arrays import Floats, Waves
from exine.holography.instrument import Instrument
from exine.holography.propagation import Propagator, field_of, fringe_radius_px, spectrum_of
from exine_serving.reconstruction import retrieved

_STEP = 0.023
"""Between the planes that are tried, as a share of the distance."""
_PLANES_BEYOND = 4
_RING_PLANES_BEYOND = 40
_PEAK_PLANES = (1.5, 11)
"""A focus is a bump between these widths. Narrower is noise, and wider is the twin image fading."""
_WINDOW_PX = (384, 1024)
_WHOLE_PIXELS = 800**2
_TAPER_PX = 8
_RIVAL_SHARE = 0.6
_BEHIND = np.array([-0.15, -0.06, 0, 0.06, 0.12, 0.19, 0.27, 0.36, 0.46, 0.6])
"""Where the sample may be, as logarithms over the distance of its focal spots."""
_ITERATIONS = 10
_CLEAR_RATIO = 1.15


@dataclass(frozen=True)
class Focus:
    """`score` is the curve over `tried_um`, which reaches a little beyond the range."""

    distance_um: float
    at_range_end: bool
    doubtful: bool
    tried_um: Floats
    score: Floats


def find_focus(intensity: Floats, instrument: Instrument, executor: Executor) -> Focus:
    """`intensity` is `flattened`."""
    near, far = instrument.distance_um
    if near == far:
        return Focus(near, False, False, np.zeros(0), np.zeros(0))
    window = _busiest_window(intensity, instrument)
    spectrum = spectrum_of(window)
    frequencies = np.hypot(*np.meshgrid(*map(np.fft.fftfreq, spectrum.shape[::-1]))).astype("f4")
    edges = spectrum * frequencies
    propagator = Propagator(spectrum.shape, instrument.pixel_um, instrument.medium_wavelength_um)

    def sparsity(distance_um: float) -> float:
        # Propagation keeps the sum of squares, so the plain sum tells all that Tamura's ratio does.
        strength = np.abs(field_of(edges * propagator.transfer(-distance_um)))
        return -cv2.mean(cv2.sqrt(cv2.blur(strength * strength, (3, 3))))[0]

    planes = math.ceil(math.log(far / near) / _STEP)
    widely = near * np.exp(
        _STEP * np.arange(-_RING_PLANES_BEYOND, planes + _RING_PLANES_BEYOND + 1)
    )
    within = slice(_RING_PLANES_BEYOND - _PLANES_BEYOND, _PLANES_BEYOND - _RING_PLANES_BEYOND)
    tried = widely[within]
    sharpness = executor.map(sparsity, tried)
    all_rings = _bumps(_rings(spectrum, frequencies, widely, instrument))
    rings, sharp = all_rings[within], _bumps(np.array(list(sharpness)))
    score = rings / (rings.std() + 1e-12) + sharp / (sharp.std() + 1e-12)

    best = tried[score.argmax()]
    elsewhere = np.abs(np.log(tried / best)) > 0.15
    doubtful = score[elsewhere].max(initial=0) > _RIVAL_SHARE * score.max() or any(
        elsewhere[sign.argmax()] for sign in (rings, sharp)
    )
    if doubtful and all_rings.max() > 3 * rings.max():
        best = widely[all_rings.argmax()]

    def glare(distance_um: float) -> float:
        field = retrieved(amplitude, propagator.transfer(-distance_um), _ITERATIONS)
        return float(np.square(np.maximum(np.abs(field) - 1, 0)).mean())

    amplitude = np.sqrt((window + 1).clip(min=0))
    behind = best * np.exp(_BEHIND)
    glares = np.array(list(executor.map(glare, behind)))
    least = int(glares.argmin())
    best = _least_near(best, lambda distance_um: -sparsity(distance_um), _STEP / 2, executor)
    if 0 < least < len(behind) - 1 and min(glares[[0, -1]]) > _CLEAR_RATIO * glares[least]:
        dimmest = _least_near(behind[least], glare, 0.02, executor)
        # Focal spots lie towards the sensor, so a sure focus is only ever moved away from it.
        best, doubtful = dimmest if doubtful else max(best, dimmest), False
    return Focus(float(np.clip(best, near, far)), not near < best < far, doubtful, tried, score)


def _least_near(
    distance_um: float, cost: Callable[[float], float], step: float, executor: Executor
) -> float:
    """The lowest point of a parabola through four planes around `distance_um`."""
    offsets = step * np.array([-1.5, -0.5, 0.5, 1.5])
    costs = list(executor.map(cost, distance_um * np.exp(offsets)))
    between = np.linspace(offsets[0], offsets[-1], 31)
    return distance_um * math.exp(
        between[np.polyval(np.polyfit(offsets, costs, 2), between).argmin()]
    )


def _busiest_window(intensity: Floats, instrument: Instrument) -> Floats:
    """Its contrast, faded out at the edges, which would otherwise come to a focus of their own."""
    if intensity.size > _WHOLE_PIXELS:
        optics = instrument.pixel_um, instrument.medium_wavelength_um
        reach = fringe_radius_px(instrument.distance_um[1], *optics)
        side = cv2.getOptimalDFTSize(int(np.clip(2.8 * reach, *_WINDOW_PX)))
        # Squared contrast would choose a dark corner or a hair. Fringes are fine and widespread.
        sampled = intensity[::8, ::8]
        fine = cv2.absdiff(sampled, cv2.blur(sampled, (3, 3))).clip(max=0.5)
        busy = cv2.blur(fine, (side // 12, side // 12), borderType=cv2.BORDER_CONSTANT)
        middle = np.array(np.unravel_index(busy.argmax(), busy.shape)) * 8
        top, left = np.minimum(middle - side // 2, np.array(intensity.shape) - side).clip(min=0)
        intensity = intensity[top : top + side, left : left + side]
    down, across = (
        np.minimum((np.minimum(np.arange(n), np.arange(n)[::-1]) + 0.5) / _TAPER_PX, 1)
        for n in intensity.shape
    )
    contrast = (intensity - intensity.mean()) * np.outer(down, across).astype(np.float32)
    return np.pad(contrast, [(0, cv2.getOptimalDFTSize(n) - n) for n in contrast.shape])


def _rings(
    spectrum: Waves, frequencies: Floats, distances_um: Floats, instrument: Instrument
) -> Floats:
    """How strongly the power spectrum ripples as it would at each distance."""
    half = slice(len(spectrum) // 2)
    frequencies, power = frequencies[half], np.abs(spectrum[half]) ** 2
    # Ripples are evenly spaced in the wave's lag behind the unscattered one.
    wavelength = instrument.medium_wavelength_um
    sines = (frequencies * (wavelength / instrument.pixel_um)).clip(max=1)
    lags = (1 - np.sqrt(1 - sines.astype(float) ** 2)) / wavelength
    inside = frequencies < 0.5
    count, most = max(spectrum.size // 60, 64), lags[inside].max()
    bins = (lags[inside] / most * (count - 1)).round().astype(int)
    weights = np.exp(-np.square(frequencies[inside] / 0.3))
    logs = np.log(power[inside] + 1e-3)
    total, weight = (np.bincount(bins, w, count) for w in (logs * weights, weights))
    ripple = total - weight * _smoothed(total, count / 60) / (_smoothed(weight, count / 60) + 1e-9)
    strength = np.abs(np.fft.rfft(ripple, 4 * count))
    at_um = np.fft.rfftfreq(4 * count, most / (count - 1)) / 2
    offsets = np.exp(_STEP * np.linspace(-0.5, 0.5, 7))
    return np.interp(distances_um[:, None] * offsets, at_um, strength, right=0).max(1)


def _bumps(curve: Floats) -> Floats:
    reach = 3 * math.ceil(_PEAK_PLANES[1])
    extended = np.pad(curve, reach, "reflect", reflect_type="odd")
    narrow, wide = (_smoothed(extended, width) for width in _PEAK_PLANES)
    return (narrow - wide)[reach:-reach]


def _smoothed(curve: Floats, sigma: float) -> Floats:
    return cv2.GaussianBlur(curve[None], (0, 1), sigma)[0]
