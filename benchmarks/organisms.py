"""Autofocus on small, noisy JPEG holograms of simulated plankton: `python -m benchmarks.organisms`.

Each shows one tilted organism among specks at other depths, in water, with no background frame,
and is searched over a 20-fold range. The method was chosen on seeds below 1000.
"""

import argparse

import cv2
import numpy as np

from exine import Analyzer, ExineError
from exine.holography.instrument import Instrument
from exine.holography.propagation import Propagator, field_of, spectrum_of
from exine.synthetic.noise import blur, log_uniform, smooth_noise

_SIDE_PX = 1024
_WAVELENGTH_UM, _WATER = 0.56, 1.33


def body(rng, length: float):
    """A chain of cells, or an oval with or without spines."""
    cover, middle = np.zeros((_SIDE_PX,) * 2, np.uint8), rng.normal(_SIDE_PX / 2, 8, 2)
    kind, turn = rng.integers(4), rng.uniform(0, 7)

    def along(angle: float, distance: float):
        return distance * np.array([np.cos(angle), np.sin(angle)])

    if kind == 0:
        cell, place, bend = (
            rng.uniform(4, 18),
            middle - along(turn, length / 2),
            rng.normal(0, 0.05),
        )
        for _ in range(int(length / cell) + 1):
            cv2.ellipse(cover, (place, (1.05 * cell, 0.65 * cell), np.degrees(turn)), 255, -1, 16)
            place, turn = place + along(turn, cell), turn + bend
    else:
        axes = 0.6 * length, rng.uniform(0.2, 0.6) * length
        cv2.ellipse(cover, (middle, axes, np.degrees(turn)), 255, -1, 16)
    for _ in range([0, 0, 3, 10][kind]):
        tip = middle + along(rng.uniform(0, 7), length * rng.uniform(0.4, 0.8))
        shade, width = rng.integers([60, 1], [255, 4]).tolist()
        cv2.line(cover, middle.astype(int), tip.astype(int), shade, width, 16)
    return blur(cover / np.float32(255), rng.uniform(0.5, 1.6))


def hologram(seed: int):
    rng = np.random.default_rng(seed)
    pixel_um, length = float(rng.choice([3, 4.4, 5.5])), log_uniform(rng, 25, 220)
    near = pixel_um**2 * rng.uniform(120, 350)
    distance_um, cover = log_uniform(rng, 1.3 * near, 17 * near), body(rng, length)
    thickness = np.sqrt(cv2.distanceTransform((cover > 0.3).astype(np.uint8), 2, 3) + 0.5) * cover
    grainy = (1 + 0.35 * smooth_noise(rng, cover.shape, rng.uniform(2, 8))).clip(min=0)
    delay = log_uniform(rng, 0.2, 12) * thickness / thickness.max()
    scattered = np.exp((1j * delay - log_uniform(rng, 0.08, 3) * cover) * grainy) - 1

    third = np.digitize(np.arange(_SIDE_PX) - _SIDE_PX / 2, [-length / 6, length / 6])
    tilt_um = rng.normal(0, 0.6) * pixel_um * length
    layers = [(scattered * (third == n), distance_um + (n - 1) * tilt_um) for n in range(3)]
    for _ in range(5):
        specks = np.zeros(cover.shape, np.uint8)
        for place in rng.integers(0, _SIDE_PX, (int(log_uniform(rng, 1, 14)), 2)):
            cv2.circle(specks, place, int(log_uniform(rng, 1, 7)), 255, -1, 16)
        layers.append((specks * rng.uniform(-1, -0.3) / 255, rng.uniform(near, 20 * near)))
    water = Propagator(cover.shape, pixel_um, _WAVELENGTH_UM / _WATER)
    spectrum = sum(spectrum_of(wave.astype(np.complex64)) * water.transfer(z) for wave, z in layers)
    light = blur(np.abs(1 + field_of(spectrum)) ** 2, rng.uniform(0.4, 1.1))

    sides = np.minimum(length * rng.uniform(1.3, 2, 2) + rng.uniform(90, 300, 2), 700).astype(int)
    light = light[(_SIDE_PX - sides[0]) // 2 :, (_SIDE_PX - sides[1]) // 2 :][
        : sides[0], : sides[1]
    ]
    light = light * (1 + rng.uniform(0, 0.1) * smooth_noise(rng, light.shape, 150))
    light *= 1 + log_uniform(rng, 0.01, 0.08) * smooth_noise(rng, light.shape, rng.uniform(2, 6))
    light += rng.normal(0, log_uniform(rng, 0.01, 0.06), light.shape)
    grey = (light * rng.uniform(70, 170)).clip(0, 255).astype(np.uint8)
    jpeg = cv2.imencode(".jpg", grey, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(60, 95))])[1]
    instrument = Instrument(_WAVELENGTH_UM, pixel_um, (near, 20 * near), _WATER)
    return cv2.imdecode(jpeg, cv2.IMREAD_GRAYSCALE), instrument, distance_um


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=60)
    outcomes = []
    with Analyzer() as analyzer:
        for seed in range(1000, 1000 + parser.parse_args().count):
            frame, instrument, distance_um = hologram(seed)
            try:
                done = analyzer.reconstruct(frame, instrument)
                outcomes.append((abs(done.distance_um / distance_um - 1) <= 0.1, bool(done.doubt)))
            except ExineError as error:
                print(f"seed {seed}: {error}")
                outcomes.append((False, True))
    right, flagged = np.array(outcomes).T
    print(f"{right.sum()} of {len(right)} are within 10%")
    print(f"Flagged: {flagged[~right].sum()} of the wrong, and {flagged[right].sum()} of the right")


if __name__ == "__main__":
    main()
