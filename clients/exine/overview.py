"""A reduced picture of a slide, on which a person can check the boxes."""

import colorsys
import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from exine.arrays import Floats, Pixels
from exine.pictures import encoded
from exine.slides import Slide

_LONGEST_SIDE_PX = 3000
_LEGEND_ROW_PX = 30
# Okabe and Ito's palette, which stays distinct for colour-blind readers.
_COLOURS = (
    (0, 158, 115),
    (0, 114, 178),
    (230, 159, 0),
    (213, 94, 0),
    (86, 180, 233),
    (204, 121, 167),
    (240, 228, 66),
)
_GREY = (110, 110, 110)
_GOLDEN_TURN = 0.381966


def colours_of(species: Iterable[str]) -> dict[str, tuple[int, ...]]:
    """RGB for each, the same in every picture, page and export."""
    colours: dict[str, tuple[int, ...]] = {}
    for index, name in enumerate(species):
        spare = colorsys.hsv_to_rgb(0.75 + index * _GOLDEN_TURN, 0.75, 0.5 + 0.15 * (index % 3))
        own = _COLOURS[index] if index < len(_COLOURS) else tuple(round(255 * c) for c in spare)
        colours[name] = _GREY if name == "unknown" else own
    return colours


@dataclass(frozen=True)
class Overview:
    pixels: Pixels
    downsample: int

    @classmethod
    def blank(cls) -> "Overview":
        return cls(np.full((1, 1, 3), 255, np.uint8), 1)

    @classmethod
    def of(cls, slide: Slide) -> "Overview":
        excess = max(slide.width, slide.height, _LONGEST_SIDE_PX) / _LONGEST_SIDE_PX
        downsample = 2 ** math.ceil(math.log2(excess))
        pixels = slide.read_region(0, 0, *slide.size_at(downsample), downsample)
        return cls(pixels.copy(), downsample)

    @cached_property
    def jpeg(self) -> bytes:
        return encoded(self.pixels, quality=80)

    def with_boxes(
        self, boxes: Floats, species: NDArray[Any], counts: dict[str, int], complete: bool
    ) -> Pixels:
        colours = colours_of(counts)
        picture = self.pixels.copy()
        corners = (boxes / self.downsample).round().astype(int).tolist()
        for corner, name in zip(corners, species.tolist(), strict=True):
            thickness = 2 if corner[2] - corner[0] > 20 else 1
            cv2.rectangle(picture, corner[:2], corner[2:], colours[name], thickness)

        entries = [(f"{name}: {count}", colours[name]) for name, count in counts.items()]
        if not complete:
            entries.insert(0, ("INCOMPLETE: grains are missing", (200, 0, 0)))
        return np.vstack([*_legend(entries, picture.shape[1]), picture])


def _legend(entries: list[tuple[str, tuple[int, ...]]], width: int) -> list[Pixels]:
    rows: list[Pixels] = []
    x = width
    for text, colour in entries:
        length = cv2.getTextSize(text, cv2.FONT_HERSHEY_SIMPLEX, 0.6, 1)[0][0] + 50
        if x + length > width:
            rows.append(np.full((_LEGEND_ROW_PX, width, 3), 255, np.uint8))
            x = 8
        cv2.rectangle(rows[-1], (x, 7), (x + 16, 23), colour, -1)
        cv2.putText(rows[-1], text, (x + 24, 21), cv2.FONT_HERSHEY_SIMPLEX, 0.6, (0, 0, 0), 1, 16)
        x += length
    return rows
