"""From pixels to boxes, around a YOLOv8 network. The detector and the trainer both use this."""

from functools import lru_cache

import cv2
import numpy as np

from exine.arrays import Floats, Pixels
from exine.boxes import Detections, diameters, sides
from exine.errors import LimitError
from exine.seams import TWIN_IOU
from exine.tiling import EDGE_PX, STRIDE_PX
from exine_serving.runtime import Network

MAX_CANDIDATES = 30_000
"""Bounds the time of suppression. A tile of up to 1152 x 1152 has fewer anchors than this."""

_PADDING = (114, 114, 114)


def padded(pixels: Pixels) -> Pixels:
    """Extend the right and the bottom with grey, to the sizes that the network takes."""
    below, beside = (-side % STRIDE_PX for side in pixels.shape[:2])
    return cv2.copyMakeBorder(pixels, 0, below, 0, beside, cv2.BORDER_CONSTANT, value=_PADDING)


def find_grains(
    network: Network, pixels: Pixels, min_score: float, discount_cut: bool = False
) -> Detections:
    """Every grain that scores at least `min_score`, best first."""
    height, width = pixels.shape[:2]
    tile = padded(pixels)
    outputs = network(tile[None])[0]
    likely = np.flatnonzero(outputs[:, 0] >= min_score)
    if len(likely) > MAX_CANDIDATES:
        raise LimitError(
            f"{len(likely)} candidate boxes are over the limit of {MAX_CANDIDATES}; "
            "send smaller tiles"
        )
    anchors = _anchors(*tile.shape[:2])[likely]
    reach = outputs[likely, 1:] * anchors[:, 2:] * [-1, -1, 1, 1]
    boxes = (np.tile(anchors[:, :2], 2) + reach).clip(0, [width, height] * 2)
    found = Detections(boxes, outputs[likely, 0].astype(float))[sides(boxes).min(1) >= 2]
    rectangles = np.hstack([found.boxes[:, :2], sides(found.boxes)])
    kept = cv2.dnn.NMSBoxes(rectangles.tolist(), found.scores.tolist(), 0, TWIN_IOU)
    found = found[np.array(kept, int)]
    if discount_cut:
        scores = found.scores * _showing(found.boxes, width, height)
        best_first = np.argsort(-scores, kind="stable")
        found = Detections(found.boxes, scores)[best_first[scores[best_first] >= min_score]]
    return found


def _showing(boxes: Floats, width: int, height: int) -> Floats:
    """How much of each grain lies within the frame, if it is round."""
    at_edge = np.abs(boxes - [0, 0, width, height]) < EDGE_PX
    shares = sides(boxes) / diameters(boxes)[:, None]
    return np.where(at_edge[:, :2] | at_edge[:, 2:], shares, 1).prod(1)


@lru_cache(16)
def _anchors(height: int, width: int) -> Floats:
    """The x, y and stride of each output of the network, in its order."""
    grids = []
    for stride in (8, 16, 32):
        y, x = np.mgrid[stride / 2 : height : stride, stride / 2 : width : stride]
        grids.append(np.column_stack([x.ravel(), y.ravel(), np.full(x.size, stride)]))
    return np.vstack(grids)
