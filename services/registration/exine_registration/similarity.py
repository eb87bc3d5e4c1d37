"""The similarity transform between matched points, as in arXiv 2512.08589."""

from dataclasses import dataclass

import numpy as np

from exine.arrays import Floats
from exine.errors import InputError

_LEAST_SPREAD = 0.02
_MOST_RESIDUAL = 0.05


@dataclass(frozen=True)
class Fit:
    """`matrix` is 2 x 3, and `misses` has each pair's distance in the target's pixels."""

    matrix: Floats
    misses: Floats

    @property
    def residual_px(self) -> float:
        return float(np.sqrt(np.mean(self.misses**2)))


def moved(points: Floats, matrix: Floats) -> Floats:
    return points @ matrix[:, :2].T + matrix[:, 2]


def fit_similarity(source: Floats, target: Floats) -> Fit:
    """From (n, 2) points. The SVD's turn includes a mirror where that fits better."""
    centroids = source.mean(0), target.mean(0)
    centred = source - centroids[0], target - centroids[1]
    norms = [np.linalg.norm(points) for points in centred]
    left, _, right = np.linalg.svd((centred[1] / norms[1]).T @ (centred[0] / norms[0]))
    linear = norms[1] / norms[0] * left @ right
    matrix = np.column_stack([linear, centroids[1] - linear @ centroids[0]])
    return Fit(matrix, np.linalg.norm(moved(source, matrix) - target, axis=1))


def fit_landmarks(hologram: Floats, optical: Floats) -> Fit:
    """Raises `InputError` for landmarks that do not fix one transform."""
    if len(hologram) != len(optical):
        raise InputError(f"{len(optical)} optical landmarks, but {len(hologram)} in the hologram")
    if len(optical) < 3:
        raise InputError(f"{len(optical)} landmark(s) are too few; it takes three to tell a mirror")
    for points in (hologram, optical):
        spreads = np.linalg.svd(points - points.mean(0), compute_uv=False)
        if spreads[1] <= _LEAST_SPREAD * spreads[0]:
            raise InputError("the landmarks are collinear; add one that is well off their line")
    fit = fit_similarity(hologram, optical)
    if fit.residual_px > _MOST_RESIDUAL * np.sqrt(optical.var(0).sum()):
        raise InputError(
            f"the landmarks do not agree: number {fit.misses.argmax() + 1} is "
            f"{fit.misses.max():.0f} optical pixels from where the fit puts it"
        )
    return fit
