"""Simulated holograms from many instruments, reconstructed as they are for serving."""

import numpy as np
from numpy.random import Generator

from exine.boxes import visible_boxes
from exine.holography.instrument import Instrument
from exine.synthetic import hologram
from exine.synthetic.noise import blur, log_uniform, smooth_noise
from exine.synthetic.slide import empty_glass
from exine.synthetic.sprite import FUCHSIN, Sprite
from exine_serving.reconstruction import flattened, picture_of, reconstruct
from exine_trainer.labelled import LabelledImage

_SIDE_PX = 416
_MARGIN_PX = 32
"""Simulated, but off the sensor, so that fringes come in from grains that are not seen."""


def reconstructed_scene(rng: Generator, grains: list[Sprite]) -> LabelledImage:
    fine, whole = hologram.OVERSAMPLING, _SIDE_PX + 2 * _MARGIN_PX
    pixel_um, wavelength_um = log_uniform(rng, 0.9, 3.5), rng.uniform(0.4, 0.7)
    grain_px = np.clip(log_uniform(rng, 20, 70) / pixel_um, 11, 56)
    distance_um = log_uniform(rng, 40, 220) * 2 * pixel_um**2 / wavelength_um
    thickness = log_uniform(rng, 1, 18)

    def source(rng: Generator) -> tuple[str, Sprite, float]:
        grain = grains[rng.integers(len(grains))].stained(FUCHSIN * log_uniform(rng, 0.3, 1.3))
        return "", grain, fine * max(grain_px * np.exp(rng.uniform(-0.35, 0.35)), 9)

    def peak_delay(_: str, thickness_px: float) -> float:
        return thickness * thickness_px / (fine * grain_px) * rng.uniform(0.5, 1.5)

    count = round((whole / grain_px) ** 2 * log_uniform(rng, 0.04, 0.28))
    dirt = int(log_uniform(rng, 1, 50))
    glass = empty_glass(rng, fine * whole, fine * whole, dirt, zoom=fine * grain_px / 100)
    specimen = hologram.compose_specimen(rng, glass, count, source, peak_delay)
    screen = specimen.transmission(np.eye(2, 3), (fine * whole,) * 2, log_uniform(rng, 0.3, 3))
    intensity = hologram.intensity_behind(screen, pixel_um, wavelength_um, distance_um)
    # A lamp that is not a point blurs the fringes, and dirty optics add speckle.
    intensity = blur(intensity, log_uniform(rng, 0.2, 1.1))
    intensity *= 1 + log_uniform(rng, 0.003, 0.06) * smooth_noise(rng, intensity.shape, 4)
    seen = intensity[_MARGIN_PX:-_MARGIN_PX, _MARGIN_PX:-_MARGIN_PX]
    frame = hologram.recorded(rng, seen, log_uniform(rng, 0.008, 0.05)).astype(np.float32)

    focus_um = distance_um * np.exp(rng.normal(0, 0.015))
    instrument = Instrument(wavelength_um, pixel_um, (focus_um, focus_um))
    field = reconstruct(flattened(frame, pixel_um), instrument, focus_um)
    boxes = visible_boxes(specimen.slide.boxes / fine - _MARGIN_PX, _SIDE_PX, _SIDE_PX)
    return LabelledImage(picture_of(field), boxes)
