"""Align two images by the pattern of their grain centres, with no landmark given.

A grain and three of its neighbours make a shape that no turn or scale changes. Each pair of like
shapes proposes a transform. One that also explains the grains around it is grown over the whole
overlap, and is believed only if chance could not have matched so many.
"""

import itertools
import math

import numpy as np
from scipy.spatial import KDTree

from exine.arrays import Floats, Indices
from exine.errors import InputError
from exine_registration.similarity import Fit, fit_similarity, moved

LEAST_GRAINS = 10
_NEIGHBOURS = 6
_PROPOSALS = 6000
_WITNESSES = 14
_GROWN = 25
_TOLERANCE = 0.2
"""Of the usual gap between a grain and its nearest neighbour."""
_MOST_CHANCE = 1e-12
_LEAST_SHARE = 0.35


def match_constellations(hologram: Floats, optical: Floats) -> Fit:
    """From (n, 2) centres. Raises `InputError` unless they show the same slide."""
    hologram, optical = np.unique(hologram, axis=0), np.unique(optical, axis=0)
    for name, points in [("hologram", hologram), ("optical image", optical)]:
        if len(points) < LEAST_GRAINS:
            raise InputError(
                f"the {name} has {len(points)} grain(s), too few to match; it takes "
                f"{LEAST_GRAINS}, or landmarks with --points"
            )
    matcher = _Matcher(hologram, optical)
    for start, matrix in matcher.proposals():
        if fit := matcher.grown(start, matrix):
            return fit
    raise InputError(
        f"the {len(hologram)} grains of the hologram and the {len(optical)} of the optical image "
        "do not form the same pattern; are these different slides, or do they barely overlap?"
    )


def _shapes(tree: KDTree) -> tuple[Floats, Indices, Floats]:
    """Each shape as two complex ratios, with its grain and its longest arm."""
    places = tree.data @ [1, 1j]
    near = tree.query(tree.data, _NEIGHBOURS + 1)[1][:, 1:]
    triples = list(itertools.combinations(range(_NEIGHBOURS), 3))
    arms = (places[near] - places[:, None])[:, triples].reshape(-1, 3)
    return arms[:, :2] / arms[:, 2:], np.arange(len(arms)) // len(triples), arms[:, 2]


class _Matcher:
    def __init__(self, hologram: Floats, optical: Floats) -> None:
        self._hologram, self._optical = KDTree(hologram), KDTree(optical)
        self._tolerance = _TOLERANCE * np.median(self._optical.query(optical, [2])[0])

    def proposals(self) -> list[tuple[int, Floats]]:
        """The most promising transforms, each with the hologram's grain that it began from."""
        theirs, their_grains, their_arms = _shapes(self._optical)
        ours, our_grains, our_arms = _shapes(self._hologram)
        both_ways = np.vstack([ours, ours.conj()])
        gaps, twins = KDTree(theirs.view(float)).query(both_ways.view(float))
        best = np.argsort(gaps)[:_PROPOSALS]
        mirrored, shape = np.divmod(best, len(ours))
        grains, twins = our_grains[shape], twins[best]
        turn = their_arms[twins] / np.where(mirrored, our_arms[shape].conj(), our_arms[shape])
        flip = 1 - 2 * mirrored
        linear = np.array([[turn.real, -turn.imag * flip], [turn.imag, turn.real * flip]]).T

        points, origins = self._hologram.data, self._optical.data[their_grains[twins]]
        witnesses = self._hologram.query(points[grains], min(_WITNESSES, len(points)))[1]
        landed = (points[witnesses] - points[grains, None]) @ linear + origins[:, None]
        misses, hit = self._optical.query(landed)
        # A transform that shrinks everything onto one grain must count as one hit.
        hit = np.sort(np.where(misses < 1.5 * self._tolerance, hit, -1), axis=1)
        votes = (np.diff(hit, prepend=-1) > 0).sum(1)
        return [
            (grains[i], np.column_stack([linear[i].T, origins[i] - points[grains[i]] @ linear[i]]))
            for i in np.argsort(-votes, kind="stable")[:_GROWN]
        ]

    def grown(self, start: int, matrix: Floats) -> Fit | None:
        """Refit on ever more grains around `start`, so that no step reaches beyond its accuracy."""
        points = self._hologram.data
        outwards = np.argsort(np.linalg.norm(points - points[start], axis=1))
        for doublings in range(math.ceil(math.log2(len(points) / _WITNESSES)) + 3):
            ours, theirs = self._pairs(outwards[: _WITNESSES << doublings], matrix)
            if len(ours) < 5:
                return None
            fit = fit_similarity(points[ours], self._optical.data[theirs])
            matrix = fit.matrix
        if not self._is_beyond_chance(fit):
            return None
        # Grains that a frame cuts, or that were boxed with a neighbour, are off centre.
        close = fit.misses <= 2.5 * np.median(fit.misses) + 1e-9
        return fit_similarity(points[ours[close]], self._optical.data[theirs[close]])

    def _pairs(self, chosen: Indices, matrix: Floats) -> tuple[Indices, Indices]:
        misses, nearest = self._optical.query(moved(self._hologram.data[chosen], matrix))
        hits = np.flatnonzero(misses < self._tolerance)
        hits = hits[np.argsort(misses[hits])]
        theirs, first = np.unique(nearest[hits], return_index=True)
        return chosen[hits[first]], theirs

    def _is_beyond_chance(self, fit: Fit) -> bool:
        """Against the same transform shifted aside, which knows how the grains are clumped."""
        landed = moved(self._hologram.data, fit.matrix)
        low, high = self._optical.mins - self._tolerance, self._optical.maxes + self._tolerance
        landed = landed[((landed >= low) & (landed <= high)).all(1)]
        turns = np.arange(48) * 2.4
        shifts = np.column_stack([np.cos(turns), np.sin(turns)]) * np.linspace(2, 8, 48)[:, None]
        aside = self._optical.query(landed + self._tolerance * shifts[:, None])[0]
        rate = max((aside < self._tolerance).mean(), 0.01)
        # A tight fit is more surprising than one that only just passes. Two points fix the fit.
        rate *= np.clip(2 * (fit.residual_px / self._tolerance) ** 2, 0.02, 1)
        trials, hits = len(landed) - 2, min(len(fit.misses), len(landed)) - 2
        if hits < max(_LEAST_SHARE * trials, 1):
            return False
        return math.log(math.comb(trials, hits)) + hits * math.log(rate) < math.log(_MOST_CHANCE)
