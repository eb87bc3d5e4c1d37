"""Check a caller's hologram, and remove its background."""

import cv2
import numpy as np

from exine.arrays import Floats
from exine.errors import InputError
from exine.holography.frames import Hologram
from exine_serving.reconstruction import flattened

_MOST_SATURATED = 0.4
_DIMMEST_BACKGROUND = 0.2
_LEAST_STRUCTURE = 2.5


def clean_intensity(hologram: Hologram) -> Floats:
    """The hologram as a share of the light that fell on it."""
    frame, background = hologram.frame, hologram.background
    brightest = int(frame.max())
    clipped = np.count_nonzero(frame == brightest) / frame.size
    # White is 255, 4095, or such a number shifted up into 16 bits.
    if f"{brightest:b}".startswith("1" * 8) and clipped > _MOST_SATURATED:
        raise InputError(f"the frame is saturated: {clipped:.0%} of it is white; expose for less")
    intensity = frame.astype(np.float32)
    if background is not None:
        if not (level := background.mean()):
            raise InputError("the background frame is black; take it with the light on")
        intensity /= np.maximum(background, _DIMMEST_BACKGROUND * level, dtype=np.float32)
    intensity = flattened(intensity, hologram.instrument.pixel_um)
    if not _has_fringes(intensity):
        same = ", or is the same as its background" if background is not None else ""
        raise InputError(f"the frame is blank: it has no fringes{same}")
    return intensity


def _has_fringes(intensity: Floats) -> bool:
    """Whether anything stands out, anywhere, from the noise of single pixels."""

    def energy(contrast: Floats) -> Floats:
        cells = (max(side // 16, 1) for side in contrast.shape[::-1])
        return cv2.resize(contrast * contrast, tuple(cells), interpolation=cv2.INTER_AREA)

    smooth = cv2.blur(intensity, (3, 3))
    # Of white noise, the smooth part has an eighth of the energy of the rest.
    noise = energy(intensity - smooth) / 8 + 1e-6
    structure = energy(smooth - cv2.blur(intensity, (31, 31)))
    return bool((structure > _LEAST_STRUCTURE * np.maximum(noise, np.median(noise))).any()) or bool(
        noise.max() > 20 * np.median(noise)
    )
