"""An optical image and a hologram of one generated slide, with the truth about both."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from exine.arrays import Floats, Pixels
from exine.boxes import moved_boxes, visible_mask
from exine.holography.frames import Frame
from exine.holography.instrument import Instrument
from exine.holography.remote import Alignment
from exine.synthetic import hologram
from exine.synthetic.demo_species import DEMO_SPECIES, demo_grain
from exine.synthetic.slide import empty_glass

INSTRUMENT = Instrument(wavelength_um=0.532, pixel_um=2.0, distance_um=(800, 2000))
OPTICAL_MPP = 0.5
_INDEX_OVER_MEDIUM = dict(zip(DEMO_SPECIES, (0.007, 0.012, 0.016, 0.01), strict=True))


@dataclass(frozen=True)
class SyntheticPair:
    """`boxes` are in optical pixels, and take in grains that only the hologram shows."""

    optical: Pixels
    hologram: Frame
    boxes: Floats
    species: list[str]
    alignment: Alignment
    distance_um: float

    def truth(self) -> dict[str, Any]:
        in_hologram = moved_boxes(self.boxes, self.alignment.optical_to_hologram_edges)
        return {
            "synthetic": True,
            "optical_mpp": OPTICAL_MPP,
            "hologram": {
                "pixel_um": INSTRUMENT.pixel_um,
                "wavelength_um": INSTRUMENT.wavelength_um,
                "distance_um": self.distance_um,
            },
            "hologram_to_optical": self.alignment.hologram_to_optical.tolist(),
            "grains": self._within(self.boxes, *self.optical.shape[1::-1]),
            "hologram_grains": self._within(in_hologram, *self.hologram.shape[::-1]),
        }

    def _within(self, boxes: Floats, width: int, height: int) -> list[dict[str, Any]]:
        clipped = boxes.clip(0, [width, height] * 2).round(1).tolist()
        shown = np.flatnonzero(visible_mask(boxes, width, height, least=0.5))
        return [{"box": clipped[index], "species": self.species[index]} for index in shown]


def synthetic_pair(seed: int, width: int, height: int, grains: int) -> SyntheticPair:
    """A hologram of that size with about that many grains, at any turn, and perhaps mirrored."""
    rng = np.random.default_rng(seed)
    scale = INSTRUMENT.pixel_um / OPTICAL_MPP * rng.uniform(0.99, 1.01)
    turn = rng.integers(2) * np.pi + rng.normal(0, 0.2)
    rotation = np.array([[np.cos(turn), -np.sin(turn)], [np.sin(turn), np.cos(turn)]])
    linear = scale * rotation * [1, rng.choice([-1, 1])]
    size = np.array([width, height])
    scanned = (size * scale).astype(int)
    extent = np.maximum(np.abs(linear) @ size, scanned).astype(int) + 200
    count = round(grains * extent.prod() / scanned.prod())

    def peak_delay(name: str, thickness_px: float) -> float:
        path_um = _INDEX_OVER_MEDIUM[name] * thickness_px * OPTICAL_MPP * rng.uniform(0.85, 1.15)
        return 2 * np.pi * path_um / INSTRUMENT.wavelength_um

    glass = empty_glass(rng, int(extent[0]), int(extent[1]), count // 6)
    specimen = hologram.compose_specimen(rng, glass, count, demo_grain, peak_delay)
    shift = (extent - 1) / 2 - linear @ (size - 1) / 2
    # The first sample of the finer grid lies before the centre of the sensor's first pixel.
    fine = hologram.OVERSAMPLING
    to_slide = np.column_stack([linear / fine, shift + linear.sum(1) * (0.5 / fine - 0.5)])
    screen = specimen.transmission(to_slide, (fine * width, fine * height), absorption=1)
    distance_um = round(rng.uniform(1000, 1700))
    optics = INSTRUMENT.pixel_um, INSTRUMENT.wavelength_um
    frame = hologram.recorded(rng, hologram.intensity_behind(screen, *optics, distance_um))

    left, top = rng.integers(extent - scanned + 1).tolist()
    return SyntheticPair(
        optical=specimen.slide.pixels[top : top + scanned[1], left : left + scanned[0]],
        hologram=frame,
        boxes=specimen.slide.boxes - [left, top] * 2,
        species=specimen.slide.species,
        alignment=Alignment(np.column_stack([linear, shift - (left, top)]), 0, count),
        distance_um=distance_um,
    )
