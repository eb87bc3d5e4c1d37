"""Check a caller's hologram, and remove its background."""

import cv2
import numpy as np

from exine.arrays import Floats
from exine.errors import InputError, LimitError
from exine.holography.frames import MAX_PIXELS
from exine.v1.registration_pb2 import HologramHeader
from exine_serving.reconstruction import flattened

_LEAST_SIDE_PX = 32
_MOST_SATURATED = 0.4
_DIMMEST_BACKGROUND = 0.2
_LEAST_STRUCTURE = 2.5


def expected_bytes(header: HologramHeader) -> int:
    size = f"{header.width} x {header.height}"
    if min(header.width, header.height) < _LEAST_SIDE_PX:
        raise InputError(f"a hologram is at least {_LEAST_SIDE_PX} pixels a side, not {size}")
    if header.width * header.height > MAX_PIXELS:
        raise LimitError(f"{size} is over the limit of {MAX_PIXELS // 10**6} megapixels")
    return 2 * header.width * header.height * (1 + header.has_background)


def clean_intensity(header: HologramHeader, content: bytearray) -> Floats:
    """The hologram as a share of the light that fell on it."""
    frame, *background = np.frombuffer(content, "<u2").reshape(-1, header.height, header.width)
    brightest = int(frame.max())
    clipped = np.count_nonzero(frame == brightest) / frame.size
    # White is 255, 4095, or such a number shifted up into 16 bits.
    if f"{brightest:b}".startswith("1" * 8) and clipped > _MOST_SATURATED:
        raise InputError(f"the frame is saturated: {clipped:.0%} of it is white; expose for less")
    intensity = frame.astype(np.float32)
    if background:
        if not (level := background[0].mean()):
            raise InputError("the background frame is black; take it with the light on")
        intensity /= np.maximum(background[0], _DIMMEST_BACKGROUND * level, dtype=np.float32)
    intensity = flattened(intensity, header.instrument.pixel_um)
    if not _has_fringes(intensity):
        same = ", or is the same as its background" if background else ""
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
