"""What a lensless sensor records of a generated slide, taken as one thin screen."""

from collections.abc import Callable
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator

from exine.arrays import Floats, Pixels, Waves
from exine.holography.propagation import Propagator, fringe_radius_px, propagated
from exine.synthetic.noise import blur, smooth_noise
from exine.synthetic.slide import GrainSource, SyntheticSlide, compose_slide
from exine.synthetic.sprite import Sprite

OVERSAMPLING = 2
"""Samples of the field across one pixel of the sensor."""
_WHITE = 4095


@dataclass(frozen=True)
class Specimen:
    """`delay` is the phase, in radians, that each pixel of the slide adds to the light."""

    slide: SyntheticSlide
    delay: Floats

    def transmission(self, to_slide: Floats, size: tuple[int, int], absorption: float) -> Waves:
        """On a grid of `size`, which the 2 x 3 matrix maps onto the slide's pixel centres."""
        green = self.slide.pixels[..., 1].astype(np.float32)
        density = -np.log((green + 1) / (np.median(green[::16, ::16]) + 1))
        softness = 0.4 * np.hypot(*to_slide[:, 0])
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        density, delay = (
            cv2.warpAffine(blur(layer, softness), to_slide, size, flags=flags)
            for layer in (density, self.delay)
        )
        # What is denser is also thicker, which gives debris and ornament a phase too.
        return np.exp(density * np.complex64(0.5j - absorption / 2) + 1j * delay)


def compose_specimen(
    rng: Generator,
    glass: Pixels,
    count: int,
    source: GrainSource,
    peak_delay: Callable[[str, float], float],
) -> Specimen:
    """`peak_delay` gives the phase through the middle of a grain, from its species and diameter."""
    delay = np.zeros(glass.shape[:2], np.float32)

    def add_dome(name: str, grain: Sprite, x: int, y: int) -> None:
        depth = cv2.distanceTransform((grain.layers[..., 3] > 0.5).astype(np.uint8), cv2.DIST_L2, 5)
        dome = np.sqrt(1 - (1 - depth / depth.max()) ** 2) * peak_delay(name, 2 * depth.max())
        patch, part = grain.placed_on(delay, x, y)
        patch += dome[part]

    return Specimen(compose_slide(rng, glass, count, source, add_dome), delay)


def intensity_behind(
    transmission: Waves, pixel_um: float, wavelength_um: float, distance_um: float
) -> Floats:
    """What each pixel of the sensor gathers, as a share of the lamp. The input is oversampled."""
    height, width = transmission.shape
    fine_um = pixel_um / OVERSAMPLING
    margin = min(fringe_radius_px(distance_um, fine_um, wavelength_um), max(height, width))
    shape = tuple(cv2.getOptimalDFTSize(side + margin) for side in (height, width))
    padded = np.ones(shape, np.complex64)
    padded[:height, :width] = transmission
    field = propagated(padded, Propagator(shape, fine_um, wavelength_um).transfer(distance_um))
    size = width // OVERSAMPLING, height // OVERSAMPLING
    return cv2.resize(np.abs(field[:height, :width]) ** 2, size, interpolation=cv2.INTER_AREA)


def recorded(rng: Generator, intensity: Floats, noise: float = 0.015) -> Floats:
    """A 12-bit frame, with uneven light, a stray fringe and shot noise of `noise` on glass."""
    rows, columns = np.indices(intensity.shape, np.float32)
    across, down = rng.normal(0, 0.06, 2).tolist()
    light = 1 + 0.06 * smooth_noise(rng, intensity.shape, 500)
    light *= 1 + rng.uniform(0, 0.03) * np.sin(across * columns + down * rows)
    exposure = intensity * light
    exposure += noise * np.sqrt(exposure + 0.05) * rng.standard_normal(light.shape, np.float32)
    return (exposure * rng.uniform(900, 1300)).clip(0, _WHITE).round().astype(np.uint16)
