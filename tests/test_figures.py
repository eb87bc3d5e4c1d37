import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import binomtest, poisson

from exine import Sample
from exine.boxes import centres
from exine.errors import InputError
from exine.figures import count_interval, figures_for, share_interval
from exine.geojson import box_feature
from exine.slides import InMemorySlide

COUNTS = {"oak": 300, "pine": 80, "Lycopodium": 50, "unknown": 20}
SIZES = {name: np.array([20.0, 30]) for name in COUNTS}


@given(st.integers(0, 5000), st.integers(1, 5000))
def test_a_share_has_the_wilson_interval_of_scipy(count, rest):
    theirs = binomtest(count, count + rest).proportion_ci(method="wilson")
    assert share_interval(count, count + rest)[1:] == pytest.approx(theirs, abs=1e-6)


@pytest.mark.parametrize("mean", [3, 20, 400])
def test_a_counts_interval_covers_the_mean(mean):
    covering = [n for n in range(900) if count_interval(n)[1] <= mean <= count_interval(n)[2]]
    assert poisson.pmf(covering, mean).sum() == pytest.approx(0.95, abs=0.02)


def test_a_marker_gives_concentrations_and_is_no_pollen():
    oak, _, marker, unknown, total = figures_for(
        COUNTS, SIZES, 4, Sample(2, "g", "Lycopodium", 20_000)
    )
    assert (oak.percent, oak.per_mm2, oak.diameter_um) == (75, 75, 25)
    assert oak.concentration == pytest.approx(300 * 20_000 / 50 / 2)
    # The ratio's error is about sqrt(1/300 + 1/50), or 15%.
    assert (oak.concentration_low, oak.concentration_high) == pytest.approx(
        (44_500, 80_900), rel=0.01
    )
    assert (marker.percent, marker.concentration, unknown.percent) == (None, None, 5)
    assert (total.count, total.concentration_unit) == (400, "grains/g")


def test_a_volume_gives_concentrations_and_a_missing_marker_none():
    assert figures_for(COUNTS, SIZES, None, Sample(1.5, "m3"))[0].concentration == 200
    assert (
        figures_for(COUNTS, SIZES, None, Sample(1.5, "m3", "beads", 100))[0].concentration is None
    )


def test_sizes_and_density_are_those_of_the_slide(analyzer, slide):
    total = analyzer.analyze(slide.pixels, mpp=0.5).figures[-1]
    assert total.per_mm2 == pytest.approx(len(slide.boxes) / (1.3 * 0.95))
    true_um = (slide.boxes[:, 2:] - slide.boxes[:, :2]).max(1).mean() / 2
    assert total.diameter_um == pytest.approx(true_um, rel=0.03)


def test_a_region_counts_the_grains_centred_in_it(analyzer, slide, tmp_path):
    areas = [([-50, 0, 1000, 900], "a"), ([500, 0, 1500, 900], "b"), ([0, 0, 300, 900], "Ignore*")]
    (roi := tmp_path / "roi.geojson").write_text(json.dumps([box_feature(*a) for a in areas]))
    whole, part = (analyzer.analyze(slide.pixels, mpp=1, roi=r, tile_px=256) for r in (None, roi))
    x, y = centres(whole.boxes).T
    assert part.total > 10
    assert np.array_equal(part.boxes, whole.boxes[(x > 300) & (x < 1500) & (y < 900)])
    assert part.area_mm2 == pytest.approx(1.2 * 0.9)


def test_a_region_is_measured_from_the_scanned_area(analyzer, slide, tmp_path):
    (roi := tmp_path / "roi.geojson").write_text(json.dumps(box_feature([0, 0, 900, 900], "")))
    offset = InMemorySlide(slide.pixels)
    offset.scanned = 1500, 800, 2600, 1900
    assert (centres(analyzer.analyze(offset, roi=roi).boxes).min(0) >= (1500, 800)).all()


@pytest.mark.parametrize(
    ("document", "words"),
    [
        (box_feature([9000, 0, 9900, 900], ""), "lies outside"),
        ({"type": "Point", "coordinates": [1, 2]}, "holds no area"),
        ({"type": "Polygon", "coordinates": [[[0, 0], [9, 9]]]}, "malformed"),
    ],
)
def test_a_useless_region_is_refused(analyzer, slide, tmp_path, document, words):
    (tmp_path / "roi.geojson").write_text(json.dumps(document))
    with pytest.raises(InputError, match=words):
        analyzer.analyze(slide.pixels, roi=tmp_path / "roi.geojson")
