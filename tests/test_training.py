"""Training through the real command, service and worker processes, on small synthetic slides."""

import json
import os
import re
import resource
import shutil
import zipfile

import cv2
import numpy as np
import psutil
import pytest

from exine import Analyzer
from exine.boxes import Detections, diameters
from exine.datasets import samples
from exine.datasets.reading import read_dataset
from exine.datasets.splits import choose_validation
from exine.errors import InputError, NotFoundError
from exine.matching import match
from exine.slides import InMemorySlide
from exine.synthetic import debris
from exine.synthetic.slide import compose_slide, empty_glass
from exine.trainer import Trainer
from exine.v1 import trainer_pb2 as api
from exine.v1.common_pb2 import Box
from exine.wire import image_message
from exine_serving.classification import name_grains
from exine_serving.loaded import LoadedModels
from exine_serving.manifest import ClassifierManifest
from exine_serving.store import ModelStore
from exine_trainer.classifier.glance import glance_score
from exine_trainer.jobs.ledger import Ledger
from exine_trainer.torch_runtime import load_torch
from processes import Server, exine, wait_until
from references import TAUGHT, TINTS, slide_of


@pytest.fixture(scope="module")
def taught(reference, server):
    done = exine("train", "classifier", reference, "--name", "lab", "--server", server.address)
    assert done.returncode == 0, done.stderr
    return done


@pytest.fixture(scope="module")
def labelled(reference, server, tmp_path_factory):
    folder = tmp_path_factory.mktemp("labelled") / "set"
    done = exine("label", reference, "--out", folder, "--mpp", 0.5, "--server", server.address)
    assert done.returncode == 0, done.stderr
    return folder


def test_reference_slides_teach_species_whatever_their_tint(taught, server):
    assert "Published lab@1" in taught.stdout
    assert re.search("set aside [12] object", taught.stderr)
    mixed = slide_of(99, TAUGHT, 60)
    with Analyzer(server=server.address, classifier="lab") as analyzer:
        for tint in [(1, 1, 1), TINTS["demo-spiny"]]:
            result = analyzer.analyze((mixed.pixels * tint).astype(np.uint8))
            truth = np.array(mixed.species)[
                match(Detections(result.boxes, result.scores), mixed.boxes)
            ]
            assert (result.species == truth).sum() >= 58


def test_debris_is_unknown_and_another_objective_is_named(taught, server):
    def source(rng):
        return "", debris.KINDS[rng.integers(len(debris.KINDS))](rng), rng.uniform(80, 110)

    rng = np.random.default_rng(0)
    dirty = compose_slide(rng, empty_glass(rng, 1500, 1100, 0), 50, source)
    with Analyzer(server=server.address, classifier="lab") as analyzer:
        assert analyzer.analyze(dirty.pixels, boxes=dirty.boxes).counts["unknown"] >= 45
        enlarged = analyzer.analyze(cv2.resize(slide_of(5, TAUGHT).pixels, None, fx=2, fy=2))
    assert enlarged.counts["unknown"] == enlarged.total
    assert "another objective" in enlarged.warnings[0]


def test_model_labels_are_a_data_set_that_can_be_scored(taught, labelled, server, tmp_path):
    assert (labelled / "set-aside.jpg").is_file()
    options = ["--classifier", "lab", "--json", "--out", tmp_path, "--server", server.address]
    report = json.loads(exine("evaluate", labelled, *options).stdout)
    assert (report["images"], report["grains"]) == (6, pytest.approx(144, abs=2))
    assert max(diameters(image.boxes).max() for image in read_dataset(labelled).images) < 200
    assert min(report["map50"], report["f1"], report["accuracy"], report["map50_by_class"]) > 0.97
    assert list(report["confusion"]) == TAUGHT
    assert {path.name for path in tmp_path.iterdir()} == {
        "scores.json",
        "confusion.png",
        "detection.png",
    }
    assert exine("label", labelled, "--out", labelled).returncode == 2


def test_evaluation_sees_wrong_labels(taught, labelled, server, tmp_path):
    wrong = shutil.copytree(labelled, tmp_path / "wrong")
    (wrong / "data.yaml").write_text("names: [demo-spiny, demo-netted, demo-triangular]")
    for path in wrong.glob("labels/*/*"):
        path.write_text("".join(path.read_text().splitlines(keepends=True)[::2]))
    done = exine("evaluate", wrong, "--classifier", "lab", "--json", "--server", server.address)
    report = json.loads(done.stdout)
    assert report["count_error"] == pytest.approx(1, abs=0.05)
    assert report["accuracy"] == pytest.approx(1 / 3, abs=0.05)


def test_a_folder_of_crops_teaches_species_in_microns(server, tmp_path):
    crops = slide_of(1, TAUGHT[:2], 50)
    for index, (box, name) in enumerate(zip(crops.boxes.astype(int), crops.species, strict=True)):
        x0, y0, x1, y1 = np.add(box, [-8, -8, 8, 8]).clip(min=0)
        (tmp_path / name).mkdir(exist_ok=True)
        cv2.imwrite(tmp_path / name / f"{index}.png", crops.pixels[y0:y1, x0:x1, ::-1])
    with Server("trainer") as alone:
        options = ["--name", "crops", "--mpp", 0.5, "--server", alone.address]
        done = exine("train", "classifier", tmp_path, *options)
    assert "one-grain crops" in done.stdout
    mixed = slide_of(98, TAUGHT[:2], 40)
    with Analyzer(server=server.address, classifier="crops") as analyzer:
        result = analyzer.analyze(cv2.resize(mixed.pixels, None, fx=2, fy=2), mpp=0.25)
    truth = np.array(mixed.species)[match(Detections(result.boxes / 2, result.scores), mixed.boxes)]
    assert (result.species == truth).sum() >= 37


def test_export_import_promote_and_roll_back(taught, server, tmp_path):
    def models(*arguments):
        return exine("models", *arguments, "--server", server.address, cwd=tmp_path)

    assert models("export", "lab").returncode == 0
    assert "moved@1" in models("import", "lab.zip", "--name", "moved").stdout
    assert "moved@2. It waits" in models("import", "lab.zip", "--name", "moved").stdout
    assert models("show", "moved").stdout == models("show", "lab@1").stdout
    assert "moved@2 is now current" in models("promote", "moved").stdout
    assert ["moved@2", "yes"] in [line.split()[:2] for line in models("list").stdout.splitlines()]
    assert "moved@1 is current again" in models("rollback", "moved").stdout
    assert "no promotion" in models("rollback", "moved").stderr

    whole = (tmp_path / "lab.zip").read_bytes()
    (tmp_path / "cut.zip").write_bytes(whole[: len(whole) // 2])
    assert "cut.zip: not a whole model archive" in models("import", "cut.zip").stderr
    with zipfile.ZipFile(tmp_path / "newer.zip", "w") as archive:
        archive.writestr("manifest.json", '{"format_version": 2}')
    assert "newer than this release" in models("import", "newer.zip").stderr
    assert not {"cut", "newer"} & set(ModelStore().names())


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--name", "../x"], "letters, digits"),
        (["--name", "demo"], "ships with exine"),
        (["--name", "x", "--start", "starter"], "cannot start from starter"),
    ],
)
def test_a_wrong_name_is_refused_before_the_data_is_read(server, options, words):
    done = exine("train", "classifier", "no-such-folder", *options, "--server", server.address)
    assert done.returncode == 2
    assert words in done.stderr


def test_a_bad_or_broken_upload_stores_nothing(server, home):
    header = api.DatasetHeader(kind=api.MODEL_KIND_CLASSIFIER, species=["oak", "ash"])
    image = image_message(np.zeros((9, 9, 3), np.uint8))
    good = [
        api.Sample(image=image, boxes=[Box(x1=9, y1=9)], species=species, validation=held)
        for species in (0, 1)
        for held in (False, False, True)
    ]

    def failing():
        yield from good
        raise OSError("the disk went away")

    before = set(home.glob("datasets/*"))
    with Trainer(server.address) as trainer:
        with pytest.raises(InputError, match="ash has 0 grains"):
            trainer.upload(header, good[:3])
        with pytest.raises(InputError, match="sample 6: the box"):
            trainer.upload(header, [*good, api.Sample(image=image, boxes=[Box(x1=99, y1=9)])])
        with pytest.raises(OSError, match="the disk went away"):
            trainer.upload(header, failing())
        with pytest.raises(NotFoundError, match="no data set"):
            trainer.start(api.StartJobRequest(dataset_id="../models", name="x", seconds=1))
        assert trainer.upload(header, good) == trainer.upload(header, good)
    wait_until(lambda: len(set(home.glob("datasets/*")) - before) == 1)


def start_detector(trainer, folder, name, seconds):
    dataset = read_dataset(folder)
    choose_validation(dataset, by_species=False, seed=0)
    header = api.DatasetHeader(kind=api.MODEL_KIND_DETECTOR)
    dataset_id = trainer.upload(header, samples.detector_samples(dataset))
    return trainer.start(api.StartJobRequest(dataset_id=dataset_id, name=name, seconds=seconds))


def worker_of(home):
    for process in psutil.process_iter(["cmdline"]):
        if (process.info["cmdline"] or [])[3:5] == ["exine_trainer.jobs.worker", str(home)]:
            return process
    return None


def test_a_killed_job_resumes_from_its_checkpoint_when_the_service_returns(labelled, tmp_path):
    """The labels are also thinned out, which must not teach that grains are background."""
    home, partial = tmp_path / "home", shutil.copytree(labelled, tmp_path / "partial")
    for path in partial.glob("labels/*/*"):
        path.write_text("".join(path.read_text().splitlines(keepends=True)[:3]))
    environment = os.environ | {"EXINE_HOME": str(home)}
    with Server("trainer", env=environment) as service, Trainer(service.address) as trainer:
        job = start_detector(trainer, partial, "finder", seconds=120)
        before = next(state for state in trainer.watch(job.id) if state.epoch)
        service.process.kill()
        worker_of(home).kill()
    assert "map50" in before.scores
    assert "labels look partial" in before.notes[0]
    assert not ModelStore(home).versions("finder")

    # With its time used up, the resumed job can only publish what the checkpoint holds.
    with Ledger(home).changing(job.id) as stored:
        stored.seconds_used = stored.request.seconds
    done = exine("jobs", "watch", job.id, env=environment)
    assert "Published finder@1" in done.stdout
    manifest = json.loads(exine("models", "show", "finder", env=environment).stdout)
    assert manifest["recipe"]["steps"] > 0
    assert Ledger(home).get(job.id).attempts == 2
    assert (
        exine(
            "evaluate", labelled, "--detector", "finder", "--out", tmp_path, env=environment
        ).returncode
        == 0
    )
    assert json.loads((tmp_path / "scores.json").read_text())["recall"] > 0.95


def test_jobs_queue_are_cancelled_and_fail_after_three_deaths(labelled, tmp_path):
    environment = os.environ | {"EXINE_HOME": str(tmp_path)}
    with Server("trainer", env=environment) as service, Trainer(service.address) as trainer:
        first, second = (start_detector(trainer, labelled, name, 900) for name in "ab")
        assert [job.state for job in trainer.jobs()] == [
            api.JOB_STATE_RUNNING,
            api.JOB_STATE_QUEUED,
        ]
        cancelled = wait_until(lambda: worker_of(tmp_path))
        assert exine("jobs", "cancel", first.id, "--server", service.address).returncode == 0
        cancelled.wait(60)
        for _ in range(3):
            worker = wait_until(lambda: worker_of(tmp_path))
            worker.kill()
            worker.wait(60)
        done = exine("jobs", "watch", second.id, "--server", service.address)
        assert done.returncode == 1
        assert "died 3 times" in done.stderr
        assert "cancelled" in exine("jobs", "list", "--server", service.address).stdout
    assert ModelStore(tmp_path).names() == ["demo", "starter"]


def test_a_job_that_cannot_write_fails_with_the_cause(labelled, tmp_path):
    environment = os.environ | {"EXINE_HOME": str(tmp_path)}
    with Server("trainer", env=environment) as service, Trainer(service.address) as trainer:
        # Samples fit under this limit on a file's size, and weights do not.
        resource.prlimit(service.process.pid, resource.RLIMIT_FSIZE, (10**7, 10**7))
        *_, job = trainer.watch(start_detector(trainer, labelled, "full", seconds=1).id)
    assert job.state == api.JOB_STATE_FAILED
    assert "File too large" in job.error
    assert not (tmp_path / "models").exists()
    assert not (tmp_path / "jobs/1").exists()


def test_loosely_drawn_boxes_teach_the_detectors_tight_ones_too(labelled, server, tmp_path):
    loose = shutil.copytree(labelled, tmp_path / "loose")
    for path in loose.glob("labels/*/*"):
        np.savetxt(path, np.loadtxt(path) * [1, 1, 1, 1.5, 1.5], "%d %f %f %f %f")
    options = ["--name=loose", "--minutes=0.5", "--server", server.address]
    done = exine("train", "classifier", loose, *options)
    assert "learned in both" in done.stderr
    mixed = slide_of(97, TAUGHT, 40)
    with Analyzer(server=server.address, classifier="loose") as analyzer:
        result = analyzer.analyze(mixed.pixels, mpp=0.5)
    truth = np.array(mixed.species)[match(result.detections, mixed.boxes)]
    assert (result.species == truth).sum() >= 38


def test_a_class_that_lies_around_the_grain_is_learned_by_fine_tuning(taught, server, tmp_path):
    """Half of the discs have a tube, which begins outside the usual window."""
    rng = np.random.default_rng(0)
    (tmp_path / "classes.txt").write_text("plain\ngerminated")
    for number in range(8):
        pixels, lines = rng.normal(200, 4, (640, 640, 3)).astype(np.uint8), []
        for row, column in np.ndindex(5, 5):
            middle, turn = np.array([column, row]) * 128 + 64, rng.uniform(0, 7)
            cv2.circle(pixels, middle, 14, (90, 60, 120), -1)
            if has_tube := int(rng.integers(2)):
                ends = (middle + np.outer([27, 44], [np.cos(turn), np.sin(turn)])).astype(int)
                cv2.line(pixels, *ends, (40, 40, 40), 6)
            lines.append([has_tube, *middle / 640, 28 / 640, 28 / 640])
        cv2.imwrite(tmp_path / f"{number}.png", pixels)
        np.savetxt(tmp_path / f"{number}.txt", lines, "%d %f %f %f %f")
    # An hour, so that the steps end the training however slow the machine is.
    options = ["--name=tubes", "--start=lab", "--minutes=60", "--server", server.address]
    assert exine("train", "classifier", tmp_path, *options).returncode == 0
    manifest = json.loads(exine("models", "show", "tubes", *options[-2:]).stdout)
    assert manifest["context"] > 3
    assert manifest["recipe"]["start"] == "lab@1"
    done = exine(
        "evaluate", tmp_path, "--classifier=tubes", "--true-boxes", "--json", *options[-2:]
    )
    assert json.loads(done.stdout)["accuracy_nearest"] > 0.95


def test_a_glance_names_the_plain_grains_as_the_whole_network_does(taught):
    model = LoadedModels(ClassifierManifest, ModelStore()).get("lab", 1)
    mixed = slide_of(7, [*TAUGHT, "demo-oval"], 70)
    opened, sizes = InMemorySlide(mixed.pixels), diameters(mixed.boxes)
    squares = np.stack([model.manifest.framing.square(opened, box) for box in mixed.boxes])
    looked_at = []

    def watched(*inputs):
        looked_at.extend(inputs[2])
        return model.network(*inputs)

    watched.chunk = model.network.chunk
    quick = name_grains(watched, model.manifest, squares, sizes, model.glance)
    exact = name_grains(
        load_torch(ModelStore().locate("lab", 1)[1], model.manifest), model.manifest, squares, sizes
    )
    assert 0 < len(looked_at) < 0.6 * len(squares)
    assert (quick.answers != exact.answers).sum() <= 1


@pytest.mark.parametrize(("wrong", "score"), [(0.5, 0.95), (0.97, 0.99), (0.999, None)])
def test_a_glance_that_is_sure_and_wrong_fails_its_gate(wrong, score):
    whole = np.log(np.tile([0.998, 0.001, 0.001], (200, 1)))
    glanced = np.vstack([whole[1:], np.log([1 - wrong, wrong, 1e-9])])
    assert glance_score(glanced, whole, np.zeros(200, int)) == score
