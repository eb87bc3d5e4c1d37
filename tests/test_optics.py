"""The physics, against closed forms, and the reconstruction, against simulated holograms."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from exine.holography.instrument import Instrument
from exine.holography.propagation import Propagator, propagated
from exine.synthetic.hologram import OVERSAMPLING, intensity_behind
from exine.synthetic.pair import synthetic_pair
from exine_registration.autofocus import find_focus
from exine_serving.reconstruction import ITERATIONS, flattened, reconstruct

WAVELENGTH = 0.532


def radii(shape, pitch):
    rows, columns = ((np.arange(side) - (side - 1) / 2) * pitch for side in shape)
    return np.hypot(rows[:, None], columns)


@pytest.mark.parametrize("shape", [(256, 256), (225, 300), (240, 243)])
def test_a_gaussian_beam_spreads_and_curves_as_theory_says(shape):
    waist, distance, radius = 8, 700, radii(shape, 1)
    spread = 1 + 1j * distance * WAVELENGTH / (np.pi * waist**2)
    start = np.exp(-((radius / waist) ** 2)).astype(np.float32)
    field = propagated(start, Propagator(shape, 1, WAVELENGTH).transfer(distance))
    assert np.abs(field - np.exp(-((radius / waist) ** 2) / spread) / spread).max() < 1e-3


def test_a_steep_plane_wave_lags_by_the_exact_cosine():
    """At 30 degrees, the paraxial formula is off by many radians."""
    wave = np.tile(np.exp(2j * np.pi * np.arange(64) / 4), (64, 1)).astype(np.complex64)
    field = propagated(wave, Propagator(wave.shape, 0.25, 0.5).transfer(101))
    lag = 2 * np.pi / 0.5 * 101 * (np.cos(np.pi / 6) - 1)
    assert np.abs(field - wave * np.exp(1j * lag)).max() < 1e-3


@pytest.mark.parametrize("zones", [1, 1.5, 2, 3])
def test_the_light_behind_a_clear_disc_follows_fresnels_zones(zones):
    """On the axis, a disc of transmission t gives t + (1 - t) exp(i pi zones)."""
    radius, delay = 30, np.exp(1.2j)
    cover = (radius - radii((514, 514), 1 / OVERSAMPLING)) * OVERSAMPLING + 0.5
    screen = (1 + (delay - 1) * cover.clip(0, 1)).astype(np.complex64)
    seen = intensity_behind(screen, 1, WAVELENGTH, radius**2 / (WAVELENGTH * zones))
    expected = abs(delay + (1 - delay) * np.exp(1j * np.pi * zones)) ** 2
    assert seen[128, 128] == pytest.approx(expected, rel=0.02, abs=0.02)


def beads(delay, absorption, shape=(384, 384), distance=1300, wavelength=WAVELENGTH):
    """A hologram of spheres of 40 µm on 2 µm pixels, and the true field."""
    rng = np.random.default_rng(0)
    thickness = np.zeros(np.multiply(shape, OVERSAMPLING), np.float32)
    dome = np.sqrt((1 - (radii((44, 44), 1) / 20) ** 2).clip(min=0))
    for row, column in np.ndindex(*(side // 110 for side in thickness.shape)):
        top, left = np.array([row, column]) * 110 + rng.integers(10, 66, 2)
        thickness[top : top + 44, left : left + 44] = dome
    screen = np.exp(1j * delay * thickness - absorption * (thickness > 0)).astype(np.complex64)
    truth = screen.reshape(shape[0], 2, shape[1], 2).mean((1, 3))
    return flattened(intensity_behind(screen, 2, wavelength, distance), 2), truth


def focus(intensity, distance_um, **more):
    with ThreadPoolExecutor(2) as pool:
        return find_focus(intensity, Instrument(WAVELENGTH, 2, distance_um, **more), pool)


@pytest.mark.parametrize(("delay", "absorption"), [(0, 3), (2, 0), (3, 0.3), (9, 0.4)])
def test_the_focus_is_at_the_beads_and_not_at_their_focal_spots(delay, absorption):
    found = focus(beads(delay, absorption)[0], (600, 3000))
    assert found.distance_um == pytest.approx(1300, rel=0.03)
    assert (found.doubtful, found.at_range_end) == (False, False)


@pytest.mark.parametrize(("seed", "grains"), [(6, 59), (14, 17)])
def test_retrieval_does_not_draw_a_sure_focus_towards_the_sensor(seed, grains):
    pair = synthetic_pair(seed, 400, 400, grains)
    found = focus(flattened(pair.hologram.astype(np.float32), 2), (800, 2000))
    assert found.distance_um == pytest.approx(pair.distance_um, rel=0.02)


def test_water_shortens_the_wave():
    intensity, _ = beads(0, 3, wavelength=WAVELENGTH / 1.33)
    found = focus(intensity, (600, 3000), refractive_index=1.33)
    assert found.distance_um == pytest.approx(1300, rel=0.02)


@pytest.mark.parametrize(("searched", "end"), [((600, 1150), 1150), ((1450, 2500), 1450)])
def test_a_focus_beyond_the_range_is_reported_at_its_end(searched, end):
    found = focus(beads(0, 3)[0], searched)
    assert (found.distance_um, found.at_range_end) == (end, True)


def test_speckle_has_no_focus_to_trust():
    noise = [np.random.default_rng(seed).normal(1, 0.1, (200, 200)) for seed in range(6)]
    found = [focus(frame.astype(np.float32), (300, 6000)) for frame in noise]
    assert sum(f.doubtful or f.at_range_end for f in found) >= 5


def test_retrieval_removes_the_twin_image_with_no_seam_between_blocks():
    intensity, truth = beads(3, 0.3, shape=(330, 1210))
    instrument = Instrument(WAVELENGTH, 2, (1300, 1300))
    plain, retrieved = (
        np.abs(reconstruct(intensity, instrument, 1300, iterations) - truth)[40:-40, 40:-40] ** 2
        for iterations in (0, ITERATIONS)
    )
    assert retrieved.mean() < plain.mean() / 10
    assert retrieved[:, 505:625].mean() < 2 * retrieved.mean()
