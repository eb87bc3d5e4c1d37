"""Transforms from landmarks and from patterns of points, and the files that describe them."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from skimage.transform import SimilarityTransform

from exine.boxes import centres, moved_boxes, sides
from exine.errors import InputError
from exine.holography.instrument import Instrument, read_instrument
from exine.holography.landmarks import read_landmarks
from exine.holography.remote import Alignment
from exine.holography.transfer import grown_boxes
from exine_registration.constellations import match_constellations
from exine_registration.similarity import fit_landmarks, moved


def any_similarity(rng):
    turn = SimilarityTransform(scale=np.exp(rng.uniform(-1, 2.5)), rotation=rng.uniform(0, 7))
    return np.column_stack([turn.params[:2, :2] * [1, rng.choice([-1, 1])], rng.normal(0, 900, 2)])


def scattered(rng, count):
    """Grains at least 20 px apart, a third of them touching the one before."""
    side, points = 60 * np.sqrt(count), [np.zeros(2)]
    while len(points) < count:
        turn = rng.uniform(0, 7)
        beside = points[-1] + 22 * np.array([np.cos(turn), np.sin(turn)])
        point = beside if rng.random() < 0.33 else rng.uniform(0, side, 2)
        if np.linalg.norm(points - point, axis=1).min() > 20:
            points.append(point)
    return np.array(points), side


@given(st.integers(0, 10**6))
def test_the_papers_fit_agrees_with_scikit_image(seed):
    rng = np.random.default_rng(seed)
    hologram, matrix = rng.uniform(0, 2000, (12, 2)), any_similarity(rng)
    optical = moved(hologram + rng.normal(0, 1, (12, 2)), matrix)
    # scikit-image fits no mirror.
    flip = np.array([1, np.sign(np.linalg.det(matrix[:, :2]))])
    theirs = SimilarityTransform.from_estimate(hologram * flip, optical)(hologram * flip)
    assert np.abs(moved(hologram, fit_landmarks(hologram, optical).matrix) - theirs).max() < 0.05


@pytest.mark.parametrize(
    ("hologram", "optical", "words"),
    [
        ([[0, 0], [9, 9]], [[0, 0], [9, 9]], "too few"),
        ([[0, 0], [50, 50], [99, 100]], [[0, 0], [50, 50], [99, 100]], "collinear"),
        ([[5, 5]] * 3, [[5, 5]] * 3, "collinear"),
        (
            [[0, 0], [90, 0], [0, 90], [90, 90], [40, 40]],
            [[0, 0], [90, 0], [0, 90], [90, 90], [70, 10]],
            "number 5",
        ),
    ],
)
def test_landmarks_that_fix_nothing_are_refused(hologram, optical, words):
    with pytest.raises(InputError, match=words):
        fit_landmarks(np.array(hologram, float), np.array(optical, float))


@pytest.mark.parametrize("seed", range(18))
def test_patterns_match_under_any_similarity_with_a_part_in_common(seed):
    rng = np.random.default_rng(seed)
    points, side = scattered(rng, [50, 300, 1500][seed % 3])
    matrix = any_similarity(rng)

    def seen(within):
        found = points[within & (rng.random(len(points)) < 0.9)]
        dust = rng.choice(found, len(found) // 15) + rng.normal(0, 60, (len(found) // 15, 2))
        return rng.permutation(np.vstack([found, dust]))

    hologram = seen(points[:, 0] < 0.75 * side)
    hologram += rng.normal(0, 0.6, hologram.shape)
    fit = match_constellations(hologram, moved(seen(points[:, 0] > 0.2 * side), matrix))
    error = np.linalg.norm(moved(points, fit.matrix) - moved(points, matrix), axis=1)
    assert np.sqrt(np.mean(error**2)) < np.hypot(*matrix[:, 0])


@pytest.mark.parametrize("counts", [(10, 10), (12, 400), (400, 12), (40, 40), (700, 500)])
def test_patterns_of_different_slides_never_match(counts):
    for seed in range(6):
        rng = np.random.default_rng(seed)
        with pytest.raises(InputError, match="different slides"):
            match_constellations(*(scattered(rng, count)[0] for count in counts))


def test_too_few_grains_are_named():
    with pytest.raises(InputError, match=r"hologram has 4 grain.* --points"):
        match_constellations(np.eye(4, 2) + np.arange(4)[:, None], np.zeros((0, 2)))


def test_a_box_on_a_block_of_optical_pixels_lands_on_one_hologram_pixel():
    """Hologram pixel (0, 0) covers optical pixels 0 to 3, whose middle is 1.5."""
    alignment = Alignment(np.array([[4, 0, 1.5], [0, 4, 1.5]]), 0, 0)
    landed = moved_boxes(np.array([[8.0, 4, 12, 8]]), alignment.optical_to_hologram_edges)
    assert landed.tolist() == [[2, 1, 3, 2]]


def test_growing_a_box_multiplies_its_area_about_its_centre():
    grown = grown_boxes(np.array([[10.0, 20, 50, 40]]), 1.5)
    assert sides(grown).prod() == pytest.approx(1.5 * 800)
    assert centres(grown).tolist() == [[30, 30]]


@pytest.mark.parametrize(
    "text",
    [
        "optical_x,optical_y,hologram_x,hologram_y\n1.5,2,3,4\n",
        "\ufeffHologram X;Hologram Y;note;Optical X;Optical Y\r\n\r\n3;4;a;1,5;2\r\n;;;;\r\n",
        '"Pt-0","true","3","4","1.5","2"\n"Pt-1","false","1","1","1","1"\n'
        '"Pt-2","true","1","1","Infinity","Infinity"\n',
    ],
)
def test_landmarks_as_people_save_them(tmp_path, text):
    (tmp_path / "points.csv").write_bytes(text.encode())
    assert read_landmarks(tmp_path / "points.csv").tolist() == [[1.5, 2, 3, 4]]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("1,2,3,4\n", "needs the columns"),
        ("optical_x,optical_y,hologram_x,hologram_y\n\n1,2,3\n", "csv:3: a landmark needs four"),
        ("optical_x,optical_y,hologram_x,hologram_y\n1,5,2,3,4\n", "csv:2"),
    ],
)
def test_unclear_landmarks_are_refused(tmp_path, text, words):
    (tmp_path / "points.csv").write_text(text)
    with pytest.raises(InputError, match=words):
        read_landmarks(tmp_path / "points.csv")


GOOD = "wavelength_um = 0.532\npixel_um = 2\ndistance_um = [800, 2000]\n"


def test_an_instrument_file(tmp_path):
    text = GOOD.replace("[800, 2000]", "900").replace("pixel", "Pixel") + "background = 'b.png'"
    (tmp_path / "i.toml").write_text(text, "utf-8-sig")
    expected = Instrument(0.532, 2, (900, 900), background=tmp_path / "b.png")
    assert read_instrument(tmp_path / "i.toml") == expected


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("wavelength", "wavelenght", "did you mean wavelength_um"),
        ("pixel_um = 2", "", "pixel_um must be given"),
        ("0.532", "532", "532 nm is 0.532"),
        ("0.532", "'green'", "must be a number"),
        ("0.532", "nan", "must be from"),
        ("0.532", "0,532", "line 1"),
        ("800, 2000", "2000, 800", "nearest, farthest"),
        ("800, 2000", "0.8, 2", "1.5 mm is 1500"),
    ],
)
def test_a_wrong_instrument_file_names_the_cause(tmp_path, old, new, words):
    (tmp_path / "i.toml").write_text(GOOD.replace(old, new))
    with pytest.raises(InputError, match=f"i.toml: .*{words}"):
        read_instrument(tmp_path / "i.toml")
