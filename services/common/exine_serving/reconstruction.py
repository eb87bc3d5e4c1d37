"""From a hologram to the light at the sample. The registration service and the trainer use this."""

import itertools
from concurrent.futures import Executor

import cv2
import numpy as np

from exine.arrays import Floats, Pixels, Waves
from exine.holography.instrument import Instrument
from exine.holography.propagation import Propagator, fringe_radius_px, propagated
from exine.tiling import spans

ITERATIONS = 16
_BLOCK_PX = 1100
_STRIP_ROWS = 64
_CELL_PX = 16
_LIGHT_SCALE_UM = 120
_DELAYING_ITERATIONS = 2
_MOMENTUM = 0.85
_EMPTY_CONTRAST = (0.42, 0.3)
"""What counts as nearly empty, in the first iteration and in the last."""


def flattened(frame: Floats, pixel_um: float) -> Floats:
    """The intensity as a share of the light around it, which removes uneven lighting."""
    return frame / _smooth_ratio(frame, None, pixel_um)


def _smooth_ratio(above: Floats, below: Floats | None, pixel_um: float) -> Floats:
    height, width = above.shape
    cells = max(width // _CELL_PX, 1), max(height // _CELL_PX, 1)
    sigma = max(_LIGHT_SCALE_UM / pixel_um / _CELL_PX, 3)

    def smooth(image: Floats) -> Floats:
        whole = image[: cells[1] * _CELL_PX, : cells[0] * _CELL_PX]
        small = cv2.resize(whole, cells, interpolation=cv2.INTER_AREA)
        small = cv2.GaussianBlur(small, (0, 0), sigma, borderType=cv2.BORDER_REFLECT)
        return small.clip(min=1e-3 * small.max() + 1e-12)

    ratio = smooth(above) if below is None else smooth(above) / smooth(below)
    return cv2.resize(ratio, (width, height))


def reconstruct(
    intensity: Floats,
    instrument: Instrument,
    distance_um: float,
    iterations: int = ITERATIONS,
    executor: Executor | None = None,
) -> Waves:
    """The field at the sample, which is 1 on empty glass. `intensity` is `flattened`.

    Light spreads only so far, so overlapping blocks are solved apart, which fits the CPU's cache.
    """
    optics = instrument.pixel_um, instrument.medium_wavelength_um
    reach = fringe_radius_px(distance_um, *optics)
    field = np.empty(intensity.shape, np.complex64)

    def solve(core: tuple[tuple[int, int], ...]) -> None:
        (top, bottom), (left, right) = core
        above, before = min(top, reach), min(left, reach)
        seen = cv2.sqrt(intensity[top - above : bottom + reach, left - before : right + reach])
        shape = tuple(cv2.getOptimalDFTSize(n + min(reach, n) // 2) for n in seen.shape)
        backwards = Propagator(shape, *optics).transfer(-distance_um)
        block = retrieved(seen, backwards, iterations, instrument.pixel_um)
        field[top:bottom, left:right] = block[above:, before:][: bottom - top, : right - left]

    cores = itertools.product(*(spans(0, n, max(_BLOCK_PX, 8 * reach)) for n in intensity.shape))
    list((executor.map if executor else map)(solve, cores))
    return field


def retrieved(
    amplitude: Floats, backwards: Waves, iterations: int, pixel_um: float | None = None
) -> Waves:
    """Back-propagate, and find the phase that the sensor lost (Fienup, 1982, with momentum).

    With no iterations, each object wears its twin image. Each iteration empties what is nearly
    empty at the sample, and restores the measured amplitude at the sensor. `backwards` may be
    larger than `amplitude`, and the rest is then free. With `pixel_um`, the light is levelled too.
    """
    height, width = amplitude.shape
    margins = 0, backwards.shape[0] - height, 0, backwards.shape[1] - width
    latest = propagated(cv2.copyMakeBorder(amplitude, *margins, 0, value=(1,)), backwards)
    forwards, guess = backwards.conj(), latest.copy()
    for iteration, contrast in enumerate(np.geomspace(*_EMPTY_CONTRAST, iterations).tolist()):
        if iteration < _DELAYING_ITERATIONS:
            # A grain delays light. Without this push, one near half a wave settles on the opposite.
            np.maximum(guess.imag, 0, out=guess.imag)
        at_sensor = propagated(_emptied(guess, contrast), forwards)
        seen = at_sensor[:height, :width]
        predicted = np.abs(seen)
        if pixel_um and iteration in (0, 1, 3):
            # Where grains crowd, the mean is darker than the lamp. The prediction knows how much.
            amplitude = amplitude / _smooth_ratio(amplitude * predicted, predicted**2, pixel_um)
        predicted += 1e-6
        seen *= np.divide(amplitude, predicted, out=predicted)
        earlier, latest = latest, propagated(at_sensor, backwards)
        guess = _extrapolated(earlier, latest) if iteration else latest.copy()
    return latest[:height, :width]


def picture_of(field: Waves) -> Pixels:
    """What the models see: grey glass, and the whole complex field in three channels.

    Green is the amplitude. Red and blue are the field's parts along phases of +45 and -45 degrees.
    """
    part = 105 / np.sqrt(2)
    mixing = np.array([[part, 0, part, 105], [0, 105 + part, 0, 0], [part, 0, -part, 105]])
    picture = np.empty((*field.shape, 3), np.uint8)
    for top, bottom in spans(0, len(field), _STRIP_ROWS):
        strip = field[top:bottom]
        mixed = cv2.transform(cv2.merge([strip.real, np.abs(strip), strip.imag]), mixing)
        picture[top:bottom] = cv2.convertScaleAbs(mixed.clip(min=0))
    return picture


def _emptied(field: Waves, least_contrast: float) -> Waves:
    """In place: fade the field to 1 where nothing stands out around it. Nothing gives light."""
    field *= 1 / np.maximum(np.abs(field), 1)
    field -= 1
    contrast = cv2.blur(np.abs(field), (5, 5))
    field *= np.clip(contrast * (2 / least_contrast) - 1, 0, 1)
    field += 1
    return field


def _extrapolated(earlier: Waves, latest: Waves) -> Waves:
    earlier -= latest
    earlier *= -_MOMENTUM
    earlier += latest
    return earlier
