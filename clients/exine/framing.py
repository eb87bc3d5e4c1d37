"""The square in which a classifier sees a grain. Training, client and server all frame it here."""

from dataclasses import dataclass

import cv2
import numpy as np

from exine.arrays import Floats, Pixels
from exine.slides import Slide

CONTEXT = 1.25


@dataclass(frozen=True)
class Framing:
    input_px: int
    context: float = CONTEXT
    """The side of the window over the longer side of the box."""
    stretched: bool = False
    """The window has the box's proportions, so the grain loses its own. The paper does this."""

    def square(self, slide: Slide, box: Floats) -> Pixels:
        """The window around `box`, read at full resolution and resized to `input_px`."""
        x0, y0, x1, y1 = box.tolist()
        width, height = round((x1 - x0) * self.context) or 1, round((y1 - y0) * self.context) or 1
        if not self.stretched:
            width = height = max(width, height)
        left, top = round((x0 + x1 - width) / 2), round((y0 + y1 - height) / 2)
        window = slide.read_region(left, top, width, height)
        # Halving and then interpolating is as smooth as area averaging, and several times faster.
        while min(width, height) >= 2 * self.input_px:
            width, height = width // 2, height // 2
            even = window[: 2 * height, : 2 * width]
            window = cv2.resize(even, (width, height), interpolation=cv2.INTER_AREA)
        return cv2.resize(window, (self.input_px,) * 2, interpolation=cv2.INTER_LINEAR)

    @property
    def box(self) -> Floats:
        """Where the grain is in a framed square. Framing that box again changes nothing."""
        near = self.input_px * (1 - 1 / self.context) / 2
        return np.array([near, near, self.input_px - near, self.input_px - near])

    def downsample(self, box: Floats) -> float:
        """Full-resolution pixels in one pixel of the square, along the longer side of `box`."""
        x0, y0, x1, y1 = box.tolist()
        return max(x1 - x0, y1 - y0) * self.context / self.input_px
