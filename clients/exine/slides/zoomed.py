"""A slide as it would look at another scale."""

import math

import cv2
import numpy as np

from exine.arrays import Pixels
from exine.slides.base import Slide

_MARGIN_PX = 3


class ZoomedSlide(Slide):
    """A position on `source`, times `zoom`, is the same place here."""

    def __init__(self, source: Slide, zoom: float) -> None:
        width, height = (max(round(side * zoom), 1) for side in (source.width, source.height))
        super().__init__(width, height, source.mpp and source.mpp / zoom)
        self._source, self._zoom = source, zoom

    def _read(self, x: int, y: int, width: int, height: int, downsample: int) -> Pixels:
        step = max(int(downsample / self._zoom), 1)
        stride = downsample / (self._zoom * step)
        corner = np.array([x, y]) * stride
        left, top = (np.floor(corner).astype(int) - _MARGIN_PX).tolist()
        across, down = (math.ceil(side * stride) + 2 * _MARGIN_PX for side in (width, height))
        region = self._source.read_region(left, top, across, down, step)
        to_region = np.column_stack([np.eye(2) * stride, corner - (left, top) + (stride - 1) / 2])
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        return cv2.warpAffine(region, to_region, (width, height), flags=flags)

    def close(self) -> None:
        """The source belongs to the caller."""
