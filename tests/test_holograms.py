"""Simulated holograms through the real commands and services."""

import json
import shutil
from dataclasses import replace

import cv2
import grpc
import numpy as np
import pytest
from safetensors.torch import save_file

from exine import Analyzer
from exine.boxes import Detections, diameters
from exine.datasets.reading import read_dataset
from exine.errors import InputError
from exine.matching import match
from exine.synthetic.pair import INSTRUMENT
from exine.v1 import registration_pb2 as api
from exine.v1.registration_pb2_grpc import RegistrationServiceStub
from exine_registration.similarity import moved
from exine_trainer.scoring import score_detections
from exine_trainer.start_weights import IMAGENET, imagenet_mobilenet
from processes import exine


@pytest.fixture(scope="module")
def pairs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("simulated") / "pairs"
    assert exine("simulate", "--out", folder, "--size", 520, 400, "--grains", 90).returncode == 0
    return folder


@pytest.fixture(scope="module")
def common(pairs, server):
    return ["--instrument", pairs / "instrument.toml", "--server", server.address]


@pytest.fixture(scope="module")
def counter(server):
    with Analyzer(server=server.address) as opened:
        yield opened


@pytest.fixture(scope="module")
def frame(pairs):
    return cv2.imread(pairs / "test-1/hologram.png", cv2.IMREAD_UNCHANGED)


@pytest.fixture(scope="module")
def truth(pairs):
    return json.loads((pairs / "test-1/truth.json").read_text())


@pytest.fixture(scope="module")
def transferred(pairs, common):
    done = exine("transfer", pairs, *common, "--out", pairs.with_name("set"))
    assert done.returncode == 0, done.stderr
    return pairs.with_name("set")


def true_boxes(truth):
    return np.array([grain["box"] for grain in truth["hologram_grains"]])


def test_reconstruct_writes_the_field_and_the_focus(pairs, common, truth, tmp_path):
    done = exine("reconstruct", pairs / "test-1/hologram.png", *common, "--out", tmp_path)
    assert (done.returncode, done.stderr) == (0, "")
    document = json.loads((tmp_path / "reconstruction.json").read_text())
    assert document["distance_um"] == pytest.approx(truth["hologram"]["distance_um"], rel=0.03)
    amplitude = cv2.imread(tmp_path / "amplitude.png", cv2.IMREAD_UNCHANGED) * 1.5 / 65535
    assert np.median(amplitude) == pytest.approx(1, abs=0.03)
    assert {"phase.png", "focus.png"} < {path.name for path in tmp_path.iterdir()}


def test_a_hologram_is_counted_in_its_own_pixels_at_any_depth(counter, frame, truth):
    result = counter.analyze(frame, instrument=INSTRUMENT)
    assert score_detections([result.detections], [true_boxes(truth)]).f1 > 0.93
    assert (result.complete, result.provenance["mpp"]) == (True, 2)
    green = np.dstack([frame // 9, frame, frame // 7])
    for other in (frame << 4, frame / 4095, green):
        assert counter.analyze(other, instrument=INSTRUMENT).total == result.total


def test_the_low_bits_travel(counter, frame):
    """With the high byte alone, this frame would be black."""
    faint = counter.reconstruct(frame >> 4, INSTRUMENT)
    assert np.abs(faint.light - counter.reconstruct(frame, INSTRUMENT).light).mean() < 0.04


def test_a_background_frame_removes_what_is_always_there(counter, frame, tmp_path):
    dirt = 1 + 0.3 * np.sin(np.hypot(*np.indices(frame.shape)) / 2)
    cv2.imwrite(tmp_path / "background.png", (2000 * dirt).astype(np.uint16))
    cv2.imwrite(tmp_path / "small.png", np.full((50, 60), 9, np.uint8))
    clean = counter.reconstruct(frame, INSTRUMENT).light
    instrument = replace(INSTRUMENT, background=tmp_path / "background.png")
    assert np.abs(counter.reconstruct(frame * dirt, instrument).light - clean).mean() < 0.01
    with pytest.raises(InputError, match="is 60 x 50, but the hologram is 520 x 400"):
        counter.reconstruct(frame, replace(INSTRUMENT, background=tmp_path / "small.png"))


def test_blank_and_saturated_frames_are_named(counter, frame):
    noise = np.random.default_rng(0).poisson(1000, frame.shape)
    for pixels, words in [
        (noise * np.linspace(0.8, 1.2, frame.shape[1]), "blank"),
        (np.zeros_like(frame), "blank"),
        ((frame * 5).clip(max=4095), "saturated"),
        (frame[:10], "at least 32"),
    ]:
        with pytest.raises(InputError, match=words):
            counter.analyze(pixels, instrument=INSTRUMENT)


def test_a_count_out_of_focus_is_incomplete(counter, frame, truth):
    near = truth["hologram"]["distance_um"] * 0.87
    result = counter.analyze(frame, instrument=replace(INSTRUMENT, distance_um=(near / 2, near)))
    assert "end of the range" in result.problems[0]


@pytest.mark.parametrize(
    ("header", "size", "words"),
    [
        (None, 0, "must be the header"),
        ({"width": 40, "height": 40}, 3199, "3199 came"),
        ({"width": 40, "height": 40}, 3201, "more came"),
        ({"width": 2**31, "height": 2**31}, 0, "over the limit"),
    ],
)
def test_a_stream_that_lies_is_refused(channel, header, size, words):
    instrument = api.Instrument(wavelength_um=0.5, pixel_um=2, nearest_um=900, farthest_um=900)
    parts = [api.ReconstructRequest(chunk=bytes(size))]
    if header:
        parts.insert(0, api.ReconstructRequest(header={"instrument": instrument, **header}))
    with pytest.raises(grpc.RpcError, match=words):
        list(RegistrationServiceStub(channel).Reconstruct(iter(parts)))


def test_register_blind_and_from_landmarks(pairs, common, truth, tmp_path):
    points = np.array([[200, 150], [330, 160], [320, 260], [190, 250.0]])
    expected = moved(points, np.array(truth["hologram_to_optical"]))
    header = "optical_x,optical_y,hologram_x,hologram_y"
    np.savetxt(
        tmp_path / "p.csv", np.hstack([expected, points]), "%f", ",", header=header, comments=""
    )
    images = pairs / "test-1/optical.jpg", pairs / "test-1/hologram.png"
    for options, most_px in [([], 1.5), (["--points", tmp_path / "p.csv"], 0.01)]:
        assert exine("register", *images, *common, *options, "--out", tmp_path).returncode == 0
        matrix = json.loads((tmp_path / "transform.json").read_text())["hologram_to_optical"]
        assert np.abs(moved(points, np.array(matrix)) - expected).max() < most_px
    assert (tmp_path / "overlay.jpg").is_file()


def test_another_slides_hologram_is_refused_and_left_out(pairs, common, tmp_path):
    mixed = shutil.copytree(pairs, tmp_path / "mixed")
    shutil.copy(mixed / "test-1/hologram.png", mixed / "train-1")
    images = mixed / "train-1/optical.jpg", mixed / "train-1/hologram.png"
    done = exine("register", *images, *common, "--out", tmp_path / "out")
    assert (done.returncode, (tmp_path / "out").exists()) == (1, False)
    assert "different slides" in done.stderr

    for labels in mixed.glob("*/optical.geojson"):
        labels.unlink()
    done = exine("transfer", mixed, *common, "--classifier", "demo", "--out", tmp_path / "set")
    assert done.returncode == 1
    assert "train-1: left out" in done.stderr
    dataset = read_dataset(tmp_path / "set")
    assert (len(dataset.images), "demo-spiny" in dataset.classes) == (2, True)


def test_transferred_labels_lie_on_the_grains_and_leave_none_out(transferred, common):
    report = json.loads(exine("evaluate", transferred, "--json", *common[2:]).stdout)
    assert (report["split"], report["images"]) == ("test", 1)
    assert min(report["precision"], report["recall"]) > 0.88


def test_a_classifier_learns_holograms_and_refuses_optical_images(
    transferred, pairs, server, frame, truth
):
    done = exine(
        "train",
        "classifier",
        transferred,
        "--name=holo",
        "--minutes=0.3",
        "--server",
        server.address,
    )
    assert done.returncode == 0, done.stderr
    with Analyzer(server=server.address, classifier="holo") as analyzer:
        result = analyzer.analyze(frame, instrument=INSTRUMENT)
        with pytest.raises(InputError, match="taught reconstructed holograms, not optical images"):
            analyzer.analyze(pairs / "test-1/optical.jpg")
    matched = match(Detections(result.boxes, result.scores), true_boxes(truth))
    names = np.array([grain["species"] for grain in truth["hologram_grains"]])
    assert (result.species == names[matched]).mean() > 0.7


def test_an_optical_classifier_refuses_a_hologram(analyzer, frame):
    with pytest.raises(InputError, match="demo was taught optical images"):
        analyzer.analyze(frame, instrument=INSTRUMENT)


def test_the_papers_transfer_warps_up_tiles_and_grows(pairs, common, truth, tmp_path):
    options = ["--recipe", "paper", "--box-area", 150, "--out", tmp_path / "set"]
    assert exine("transfer", pairs / "test-1", *common, *options).returncode == 0
    dataset = read_dataset(tmp_path / "set")
    assert dataset.modality == "raw-hologram"
    assert 0 < len(dataset.images) < 12
    for image in dataset.images:
        assert image.size == (640, 640)
        assert (cv2.imread(image.path) == 0).mean() < 0.2
    drawn = np.median(diameters(np.array([grain["box"] for grain in truth["grains"]])))
    grown = np.median(diameters(np.vstack([image.boxes for image in dataset.images])))
    assert grown / drawn == pytest.approx(1.5**0.5, abs=0.07)


def test_the_experiment_reports_what_was_cut_short_and_resumes(pairs, tmp_path, monkeypatch):
    weights = tmp_path / f"{IMAGENET}.safetensors"
    save_file(imagenet_mobilenet().state_dict(), weights)
    monkeypatch.setenv("EXINE_WEIGHTS", str(tmp_path))  # So that it does not ask for COCO's.
    few = shutil.copytree(pairs, tmp_path / "pairs")
    for path in few.glob("*/truth.json"):
        path.unlink()
    options = [few, "--instrument", few / "instrument.toml", "--out", tmp_path / "out"]
    done = exine("experiment", *options, "--minutes", 0.1, "--only", "paper-raw125-drawn-*")
    assert done.returncode == 0, done.stderr
    (row,) = [line for line in done.stdout.splitlines() if line.startswith("| paper")]
    assert row.startswith("| paper | raw hologram | 125% | drawn |")
    assert row.count("cut short") == 2
    assert (tmp_path / "out/plot.png").is_file()
    again = exine("experiment", *options, "--only", "paper-raw125-drawn-*")
    assert row in again.stdout
    assert "Started job" not in again.stdout
    assert "other inputs" in exine("experiment", *options, "--seed", 1).stderr


def test_the_hologram_demo(tmp_path):
    *_, counted, true = next(
        line.split()
        for line in exine("demo", "--hologram", "--out", tmp_path).stdout.splitlines()
        if line.startswith("total")
    )
    assert int(counted) == pytest.approx(int(true), rel=0.04)


def test_the_focus_of_real_holograms(counter, data):
    for name, distance_um in [("usaf", 1065), ("rbc", 311)]:
        folder = data / "holograms" / name
        instrument = replace(
            INSTRUMENT, pixel_um=1.12, distance_um=(150, 1500), background=folder / "background.tif"
        )
        done = counter.reconstruct(folder / "hologram.tif", instrument)
        assert done.distance_um == pytest.approx(distance_um, rel=0.05)
