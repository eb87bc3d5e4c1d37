"""The square in which a classifier sees a grain. Training, client and server all frame it here."""

import cv2

from exine.arrays import Floats, Pixels
from exine.slides import Slide

CONTEXT = 1.25
"""The square's side over the longer side of the box. The grain keeps its proportions."""


def frame_grain(slide: Slide, box: Floats, input_px: int, context: float = CONTEXT) -> Pixels:
    """The square around `box`, read at full resolution and resized to `input_px`."""
    x0, y0, x1, y1 = box.tolist()
    side = max(round(max(x1 - x0, y1 - y0) * context), 1)
    square = slide.read_region(round((x0 + x1 - side) / 2), round((y0 + y1 - side) / 2), side, side)
    # Halving and then interpolating is as smooth as area averaging, and several times faster.
    while len(square) >= 2 * input_px:
        half = len(square) // 2
        square = cv2.resize(
            square[: 2 * half, : 2 * half], (half, half), None, 0, 0, cv2.INTER_AREA
        )
    return cv2.resize(square, (input_px, input_px), interpolation=cv2.INTER_LINEAR)
