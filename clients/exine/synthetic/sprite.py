"""A translucent object that can be stained, turned, resized and laid on a slide."""

import math
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from exine.arrays import Floats, Pixels
from exine.synthetic.noise import blur

FUCHSIN = np.array([0.3, 1.0, 0.5], np.float32)
"""Optical density, in red, green and blue, of the stain in which every sprite is stored."""

RADIUS = 0.7
"""The radius of a drawn object on the grid, which runs from -1 to 1. The rest is for its halo."""


def grid(size_px: int) -> tuple[Floats, Floats]:
    """The x and y of each pixel of a square, in units of the object's radius."""
    axis = np.linspace(-1 / RADIUS, 1 / RADIUS, size_px, dtype=np.float32)
    x, y = np.meshgrid(axis, axis)
    return x, y


@dataclass(frozen=True)
class Sprite:
    """`layers` is (height, width, 4): optical density in red, green and blue, then coverage."""

    layers: Floats

    @classmethod
    def drawn(cls, cover: Floats, pigment: Floats, relief: Floats) -> "Sprite":
        """From what takes up stain (`pigment`) and what is dark by refraction (`relief`)."""
        density = pigment[..., None] * FUCHSIN + relief[..., None]
        return cls(np.dstack([density, cover]).astype(np.float32))

    @cached_property
    def outline(self) -> Floats:
        """The convex hull, (points, 2), from the centre of the layers."""
        hull = cv2.convexHull(cv2.findNonZero((self.layers[..., 3] > 0.5).astype(np.uint8)))
        height, width = self.layers.shape[:2]
        return hull.reshape(-1, 2) - np.array([width - 1, height - 1]) / 2

    @cached_property
    def diameter_px(self) -> float:
        return float(np.ptp(self.outline, axis=0).max() + 1)

    @cached_property
    def halved(self) -> "Sprite":
        return Sprite(cv2.resize(self.layers, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA))

    def posed(
        self, diameter_px: float, angle: float, squash: float = 1.0, defocus_px: float = 0.0
    ) -> tuple["Sprite", Floats]:
        """A copy of the given size, and its box from its centre. A negative `squash` mirrors."""
        zoom = diameter_px / self.diameter_px
        cos, sin = math.cos(angle), math.sin(angle)
        turn = np.array([[cos, -sin * squash], [sin, cos * squash]])
        outline = self.outline @ turn.T * zoom
        box = np.concatenate([outline.min(0) - zoom / 2, outline.max(0) + zoom / 2])
        source = self.layers
        if zoom < 0.7:  # A warp alone would alias.
            source = self._shrunk(zoom / 0.7)
        height, width = source.shape[:2]
        linear = turn * zoom * (np.array(self.layers.shape[1::-1]) / (width, height))
        half = math.ceil(np.abs(box).max() * 1.3 + 2 * defocus_px + 1)
        shift = half - 0.5 - linear @ [(width - 1) / 2, (height - 1) / 2]
        layers = cv2.warpAffine(source, np.column_stack([linear, shift]), (2 * half, 2 * half))
        return Sprite(blur(layers, defocus_px) if defocus_px > 0.3 else layers), box

    def _shrunk(self, zoom: float) -> Floats:
        if zoom < 0.5 and min(self.layers.shape[:2]) > 8:
            return self.halved._shrunk(2 * zoom)
        size = [max(2, round(side * zoom)) for side in self.layers.shape[1::-1]]
        return cv2.resize(self.layers, size, interpolation=cv2.INTER_AREA)

    def stained(self, stain: Floats, relief: float = 1.0) -> "Sprite":
        """With fuchsin exchanged for `stain`, an RGB density, and the relief scaled."""
        to_pigment = np.array([-1, 1, 0]) / (FUCHSIN[1] - FUCHSIN[0])
        to_relief = np.array([1, 0, 0]) - FUCHSIN[0] * to_pigment
        matrix = np.eye(4, dtype=np.float32)
        matrix[:3, :3] = np.outer(stain, to_pigment) + relief * to_relief
        return Sprite(cv2.transform(self.layers, matrix))

    def placed_on(self, image: Pixels, x: int, y: int) -> tuple[Pixels, tuple[slice, slice]]:
        """The view of `image` that the sprite covers at (x, y), and which part of it lies there."""
        height, width = self.layers.shape[:2]
        left, top = x - width // 2, y - height // 2
        patch = image[max(top, 0) : max(top + height, 0), max(left, 0) : max(left + width, 0)]
        above, before = max(-top, 0), max(-left, 0)
        return patch, (slice(above, above + patch.shape[0]), slice(before, before + patch.shape[1]))

    def lay_on(self, image: Pixels, x: int, y: int, glass: Floats | None = None) -> None:
        """Darken `image` around (x, y). Given the colour of bare `glass`, hide what lies below."""
        patch, part = self.placed_on(image, x, y)
        layers = self.layers[part]
        below = patch if glass is None else patch + (glass - patch) * layers[..., 3:]
        patch[:] = np.minimum(below * np.exp(-layers[..., :3]), 255)
