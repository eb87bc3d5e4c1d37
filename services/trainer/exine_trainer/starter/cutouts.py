"""Lift a real grain off the glass of its photo."""

import cv2
import numpy as np

from exine.arrays import Floats, Pixels
from exine.synthetic.noise import blur
from exine.synthetic.sprite import Sprite

_RAYS = 96
_STEPS = 64
_REACH = 1.25


def cut_out(photo: Pixels) -> Sprite:
    """The one grain that nearly fills `photo`, as optical density against the photo's corners."""
    cover = _grain_cover(photo)
    glass = np.percentile(photo[cover < 0.5], 70, axis=0)
    density = -np.log((photo + 4.0) / (glass + 4))
    with_halo = np.clip(2 * blur(cover, max(photo.shape) / 70), 0, 1)
    return Sprite(np.dstack([density * with_halo[..., None], cover]).astype(np.float32))


def _grain_cover(photo: Pixels) -> Floats:
    """Trace the strongest smooth edge around the centre. A threshold fails on clear grains."""
    height, width = photo.shape[:2]
    turns = np.arange(_RAYS) * 2 * np.pi / _RAYS
    radii = np.linspace(0.55, _REACH, _STEPS)
    x = (width - 1) / 2 + np.outer(np.cos(turns), radii) * width / 2
    y = (height - 1) / 2 + np.outer(np.sin(turns), radii) * height / 2
    rays = cv2.remap(
        blur(photo.astype(np.float32), max(width, height) / 120),
        x.astype(np.float32),
        y.astype(np.float32),
        cv2.INTER_LINEAR,
        borderMode=cv2.BORDER_REPLICATE,
    )
    brightening = np.maximum(np.gradient(rays, axis=1), 0).sum(2)
    steps = _best_loop(np.sqrt(brightening) * radii)
    outline = np.column_stack([x[np.arange(_RAYS), steps], y[np.arange(_RAYS), steps]])
    cover = np.zeros((height, width), np.uint8)
    cv2.fillPoly(cover, [outline.round().astype(np.int32)], (1,))
    return blur(cover.astype(np.float32), 0.8)


def _best_loop(reward: Floats) -> list[int]:
    """The step on each ray of the best-paid path, by Viterbi over three laps so that it closes."""
    jump = np.subtract.outer(np.arange(_STEPS), np.arange(_STEPS))
    cost = 0.06 * reward.mean() * jump**2
    total, came_from = np.zeros(_STEPS), []
    for ray in np.tile(reward, (3, 1)):
        options = total - cost
        came_from.append(options.argmax(1))
        total = options.max(1) + ray
    path = [int(total.argmax())]
    for choices in came_from[:0:-1]:
        path.append(int(choices[path[-1]]))
    return path[::-1][_RAYS : 2 * _RAYS]
