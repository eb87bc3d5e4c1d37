"""What each release stored must open in every later one. `stored/` has tiny, made-up samples."""

import shutil
from pathlib import Path

import numpy as np
import pytest

from exine import Analyzer, load
from exine.datasets.reading import read_dataset
from exine.results.summary import read_rows
from exine.v1 import trainer_pb2 as api
from exine_trainer.datasets import StoredDataset
from exine_trainer.jobs.ledger import Ledger

SAMPLES = sorted(Path(__file__).with_name("stored").iterdir())


@pytest.fixture(params=SAMPLES, ids=lambda folder: folder.name)
def stored(request, tmp_path):
    return shutil.copytree(request.param, tmp_path / "stored")


def test_models(stored, monkeypatch):
    monkeypatch.setenv("EXINE_HOME", str(stored / "store"))
    pixels = np.full((256, 256), 255, np.uint8)
    pixels[64:72, 32:40] = 0
    with Analyzer(detector="dark-cells", classifier="by-size") as analyzer:
        assert analyzer.analyze(pixels).boxes.tolist() == [[32, 64, 40, 72]]
        named = analyzer.analyze(pixels, boxes=np.array([[0, 0, n, n] for n in (40, 103, 200)]))
    assert named.species.tolist() == ["small", "large", "large"]
    assert named.provenance["classifier"]["version"] == 2


def test_jobs_and_their_data_sets(stored):
    job = Ledger(stored / "store").get(1)
    assert (job.state, job.request.name) == (api.JOB_STATE_SUCCEEDED, "by-size")
    data = StoredDataset(stored / "store", job.request.dataset_id)
    assert (data.species, data.samples[5].diameter(data.in_microns)) == (("small", "large"), 24)
    assert data.pixels(5)[0, 0].tolist() == [50, 100, 200]


def test_a_labelled_data_set(stored):
    dataset = read_dataset(stored / "labelled")
    assert (dataset.modality, dataset.images[0].boxes.tolist()) == ("hologram", [[4, 4, 20, 20]])


def test_reviewed_results(stored, tmp_path):
    result = load(stored / "results/synthetic.png")
    assert (result.total, result.model.total, result.counts["Quercus"]) == (3, 4, 1)
    assert result.figures[-1].concentration == 1.5
    assert all(jpeg.startswith(b"\xff\xd8") for jpeg in result.thumbnails)
    assert read_rows(stored / "results/batch.json")[0].counts == result.counts
    assert result.save(tmp_path / "again").counts == result.counts
