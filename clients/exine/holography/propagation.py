"""Angular-spectrum propagation (Goodman, Introduction to Fourier Optics, section 3.10)."""

import math

import cv2
import numpy as np

from exine.arrays import Floats, Waves


class Propagator:
    """For fields of one shape, which wrap around at their edges. Light travels towards +z."""

    def __init__(self, shape: tuple[int, ...], pixel_um: float, wavelength_um: float) -> None:
        self.shape = shape
        # One quadrant, since the rest is its mirror image.
        down, across = (np.fft.rfftfreq(side, pixel_um) * wavelength_um for side in shape)
        sines = (down**2).astype(np.float32)[:, None] + (across**2).astype(np.float32)
        self._travels = (sines < 1).astype(np.float32)
        # sqrt(1 - s) - 1, in a form that float32 keeps. The unscattered wave keeps its phase.
        self._radians_a_um = -2 * np.pi / wavelength_um * sines / (1 + np.sqrt(np.abs(1 - sines)))

    def transfer(self, distance_um: float) -> Waves:
        """What a spectrum is multiplied by, over that distance."""
        phase = self._radians_a_um * np.float32(distance_um)
        quadrant = cv2.merge([np.cos(phase) * self._travels, np.sin(phase) * self._travels])
        height, width = self.shape
        below, beside = height - quadrant.shape[0], width - quadrant.shape[1]
        # An even side has one Nyquist sample, and an odd side has a pair of highest frequencies.
        mirrors = [
            cv2.BORDER_REFLECT if side % 2 else cv2.BORDER_REFLECT_101 for side in self.shape
        ]
        half = cv2.copyMakeBorder(quadrant, 0, 0, 0, beside, mirrors[1])
        return cv2.copyMakeBorder(half, 0, below, 0, 0, mirrors[0]).view(np.complex64)[..., 0]


def spectrum_of(field: Waves | Floats) -> Waves:
    """OpenCV's transform is up to twice as fast as NumPy's and SciPy's."""
    pairs = field.view(np.float32).reshape(*field.shape, -1)
    return cv2.dft(pairs, flags=cv2.DFT_COMPLEX_OUTPUT).view(np.complex64)[..., 0]


def field_of(spectrum: Waves) -> Waves:
    """Overwrites `spectrum`."""
    pairs = spectrum.view(np.float32).reshape(*spectrum.shape, 2)
    cv2.dft(pairs, pairs, cv2.DFT_INVERSE | cv2.DFT_SCALE)
    return spectrum


def propagated(field: Waves | Floats, transfer: Waves) -> Waves:
    """`field` is float32 or complex64."""
    spectrum = spectrum_of(field)
    spectrum *= transfer
    return field_of(spectrum)


def fringe_radius_px(distance_um: float, pixel_um: float, wavelength_um: float) -> int:
    """How far from an object the finest fringes lie that the sensor can resolve."""
    sine = min(wavelength_um / (2 * pixel_um), 0.7)
    return math.ceil(distance_um * math.tan(math.asin(sine)) / pixel_um)
