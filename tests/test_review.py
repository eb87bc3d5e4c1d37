import json
import shutil
from dataclasses import replace

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from exine import load
from exine.datasets.reading import read_dataset
from exine.errors import InputError
from exine.geojson import box_feature, feature_boxes
from exine.results.corrections import Correction, corrected, made_in
from exine.results.review import Reviewer
from processes import exine, table


@pytest.fixture(scope="module")
def counted(analyzer, slide):
    return analyzer.analyze(slide.pixels)


@pytest.fixture
def out(analyzer, slide_file, tmp_path):
    (tmp_path / "in").mkdir()
    shutil.copy(slide_file, tmp_path / "in")
    analyzer.analyze_all(tmp_path / "in", tmp_path / "out", mpp=0.5)
    return tmp_path / "out"


def features_in(out):
    return json.loads((out / "slide.jpg/grains.geojson").read_text())["features"]


def edited_in_qupath(features):
    """One renamed, one deleted, one ignored, one drawn, and a region around all."""
    features[0]["properties"]["classification"] = {"name": "Quercus"}
    features[2]["properties"]["classification"] = {"name": "Ignore*"}
    drawn = [box_feature([3, 3, 20, 20], "QUERCUS "), box_feature([0, 0, 2600, 1900], "")]
    return json.dumps([features[0], *features[2:], *drawn])


def apply(out, text, name="export.geojson"):
    (out.parent / name).write_text(text)
    notes = []
    ((_, _, result),) = Reviewer(out, notes.append).applied([out.parent / name])
    return result, " ".join(notes)


@given(st.dictionaries(st.integers(0, 119), st.sampled_from([None, "oak", "unknown"])))
def test_corrections_change_only_their_own_grains(counted, changes):
    result = corrected(
        counted, [Correction(tuple(counted.boxes[r] + 2), s) for r, s in changes.items()]
    )
    expected = [changes.get(row, name) for row, name in enumerate(counted.species.tolist())]
    assert result.species.tolist() == [name for name in expected if name]
    assert corrected(counted, made_in(result)).species.tolist() == result.species.tolist()


def test_an_export_from_qupath_corrects_the_counts_and_outlives_reruns(analyzer, out, tmp_path):
    before = load(out / "slide.jpg")
    (tmp_path / "any name.geojson").write_text(edited_in_qupath(features_in(out)))
    done = exine("review", out, tmp_path / "any name.geojson")
    assert "1 renamed, 2 rejected and 1 added" in done.stdout
    assert "too large to be a grain" in done.stderr

    def check(*_):
        (row,) = table(out / "summary.csv")
        assert (int(row["total"]), row["Quercus"]) == (before.total - 1, "2")
        document = json.loads((out / "slide.jpg/result.json").read_text())
        assert document["model"]["counts"] == before.counts
        named = [g["model_species"] for g in document["grains"] if g["species"] == "Quercus"]
        assert named == [before.species[0], None]

    check()
    check(analyzer.analyze_all(tmp_path / "in", out, mpp=0.5))
    check(analyzer.analyze_all(tmp_path / "in", out, grain_px=40))
    with (tmp_path / "in/slide.jpg").open("ab") as file:
        file.write(b"the same picture, with other bytes")
    check(analyzer.analyze_all(tmp_path / "in", out))

    original = (tmp_path / "in/slide.jpg").read_bytes()
    cv2.imwrite(tmp_path / "in/slide.jpg", cv2.imread(tmp_path / "in/slide.jpg")[::-1, ::-1])
    (row,) = analyzer.analyze_all(tmp_path / "in", out)
    assert (row.reviewed, "made on another picture" in row.problem) == (False, True)
    (tmp_path / "in/slide.jpg").write_bytes(original)
    check(analyzer.analyze_all(tmp_path / "in", out))


def test_changes_that_were_saved_over_the_geojson_are_never_lost(analyzer, out, tmp_path):
    (out / "slide.jpg/grains.geojson").write_text(edited_in_qupath(features_in(out)))
    assert read_dataset(out).images[0].names.count("Quercus") == 2
    (row,) = analyzer.analyze_all(tmp_path / "in", out, redo=True)
    assert row.counts["Quercus"] == 2


def test_an_old_export_undoes_no_later_correction(out):
    old, before = features_in(out), load(out / "slide.jpg")
    fixes = [
        {"box": before.boxes[5].tolist(), "species": "Betula"},
        {"box": before.boxes[6].tolist(), "species": None},
    ]
    saved = {
        "format_version": 1,
        "file": "slide.jpg",
        "sha256": before.provenance["input"]["sha256"],
    }
    apply(out, json.dumps(saved | {"corrections": fixes}), "from-the-report.json")
    result, notes = apply(out, edited_in_qupath(old))
    assert (result.counts["Betula"], result.total) == (1, before.total - 2)
    assert "1 grain(s) were renamed since" in notes


def test_a_wrong_or_partial_export_changes_nothing(out):
    features, stored = features_in(out), (out / "slide.jpg/result.json").read_bytes()
    foreign = [feature | {"id": "0" * 8 + feature["id"][8:]} for feature in features]
    for wrong, words in [
        (features[:20], "lacks 100 of the slide's 120 grains"),
        (foreign, "not among these results"),
        ([box_feature([1, 1, 9, 9], "oak")], "cannot tell which slide"),
        ([*features, box_feature([1, 1, 9, 9], "total")], "that name is taken"),
    ]:
        with pytest.raises(InputError, match=words):
            apply(out, json.dumps(wrong))
    assert (out / "slide.jpg/result.json").read_bytes() == stored


def test_qupath_measures_from_the_scanned_area(counted, tmp_path):
    shifted = replace(counted, provenance=counted.provenance | {"scanned": [40, 7, 2600, 1900]})
    shifted.save(tmp_path / "out/slide.jpg")
    features = features_in(tmp_path / "out")
    boxes = np.array([feature_boxes(feature)[0] for feature in features])
    assert np.allclose(boxes + np.array([40, 7, 40, 7]), counted.boxes, atol=0.06)
    result, _ = apply(tmp_path / "out", edited_in_qupath(features))
    assert result.boxes[-1].tolist() == [43, 10, 60, 27]


def test_reviewed_results_are_a_data_set_wherever_they_move(out, tmp_path, tmp_path_factory):
    with pytest.raises(InputError, match="no slide has been reviewed"):
        read_dataset(out)
    result, _ = apply(out, edited_in_qupath(features_in(out)))
    moved = tmp_path.rename(tmp_path_factory.mktemp("moved") / "project")
    (image,) = read_dataset(moved / "out").images
    assert (len(image.labels), image.mpp, image.path) == (result.total, 0.5, moved / "in/slide.jpg")
    image.path.unlink()
    with pytest.raises(InputError, match="is gone or has changed"):
        read_dataset(moved / "out")


def test_a_reviewed_hologram_is_learned_as_it_was_reconstructed(tmp_path):
    exine("demo", "--hologram", "--out", tmp_path)
    (geojson,) = tmp_path.glob("*/grains.geojson")
    features = json.loads(geojson.read_text())["features"]
    geojson.write_text(json.dumps(features[1:]))
    assert "1 rejected" in exine("review", tmp_path).stdout
    dataset = read_dataset(tmp_path)
    assert (dataset.modality, dataset.images[0].size) == ("hologram", (1280, 960))
