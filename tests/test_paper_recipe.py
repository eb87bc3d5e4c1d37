"""`--recipe paper` against the settings of arXiv 2512.08589."""

from types import SimpleNamespace

import cv2
import numpy as np
import pytest
import timm
import torch
from safetensors.torch import load_file, save_file

from exine import Analyzer
from exine.boxes import diameters
from exine.datasets.samples import PAPER_FRAMING
from exine.errors import InputError
from exine.matching import match
from exine.slides import InMemorySlide
from exine.slides.zoomed import ZoomedSlide
from exine_trainer.classifier import paper as classifier
from exine_trainer.classifier.network import PaperClassifier
from exine_trainer.detector import paper as detector
from exine_trainer.detector.network import GrainDetector
from exine_trainer.detector.stock import StockTrainer, write_stock_data
from exine_trainer.labelled import LabelledImage
from exine_trainer.paper_split import paper_split
from exine_trainer.start_weights import IMAGENET, imagenet_mobilenet


def test_the_detector_differs_from_ultralytics_defaults_only_as_published(tmp_path):
    image = [LabelledImage(np.zeros((64, 64, 3), np.uint8), np.array([[9.0, 9, 30, 30]]))]
    data = write_stock_data({"train": image, "val": image}, tmp_path)
    stock, paper = (
        vars(StockTrainer(None, data, **settings).args) for settings in ({}, detector.SETTINGS)
    )
    changed = {name: value for name, value in paper.items() if value != stock[name]}
    assert changed == {"epochs": 200, "patience": 25, "degrees": 45, "flipud": 0.5, "mixup": 0.1}
    assert (paper["model"], paper["imgsz"], paper["cos_lr"]) == ("yolov8s.yaml", 640, False)


def test_coco_weights_come_from_the_weights_folder(tmp_path, monkeypatch):
    weights = GrainDetector().yolo
    torch.save({"model": weights}, tmp_path / "yolov8s.pt")
    monkeypatch.setenv("EXINE_WEIGHTS", str(tmp_path))
    loaded, name = detector._start(SimpleNamespace(start=None))
    assert name == "COCO"
    assert torch.equal(next(loaded.parameters()), next(weights.parameters()))


def test_imagenet_weights_come_from_the_weights_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("EXINE_WEIGHTS", str(tmp_path))
    with pytest.raises(InputError, match="name that folder in EXINE_WEIGHTS"):
        imagenet_mobilenet()
    path = tmp_path / f"{IMAGENET}.safetensors"
    save_file(timm.create_model(IMAGENET).state_dict(), path)
    assert torch.equal(imagenet_mobilenet().conv_stem.weight, load_file(path)["conv_stem.weight"])


def test_the_classifier_has_the_published_settings():
    settings = classifier.SETTINGS
    assert (settings.dropout, settings.epochs_a_phase, settings.patience) == (0.5, 30, 10)
    turn, flip, shift, crop, jitter = classifier.AUGMENTATION.transforms
    assert (turn.degrees, flip.p, shift.translate) == ([-40, 40], 0.5, (0.2, 0.2))
    assert (crop.size, crop.scale) == ((112, 112), (0.8, 1))
    assert jitter.brightness == jitter.contrast == jitter.saturation == (0.8, 1.2)
    assert jitter.hue == (-0.1, 0.1)
    weights = classifier.class_weights(torch.tensor([0, 0, 0, 1]))
    assert weights[1] == pytest.approx(3 * weights[0])

    network = PaperClassifier(timm.create_model(IMAGENET))
    head, later = (classifier.trained_layers(network, phase) for phase in (0, 1))
    assert (len(head), len(later) - len(head)) == (2, 20)
    assert later[-1] is network.mobilenet.blocks[-1][-1].bn1


def test_its_crop_is_the_box_stretched():
    pixels = np.zeros((200, 200, 3), np.uint8)
    pixels[50:90, 20:150] = 255
    square = PAPER_FRAMING.square(InMemorySlide(pixels), np.array([20.0, 50, 150, 90]))
    assert (square.shape, square.min()) == ((112, 112, 3), 255)


def test_the_split_is_70_15_15_by_grain():
    samples = [SimpleNamespace(species=n % 2, boxes=[0]) for n in range(200)]
    dataset = SimpleNamespace(samples=samples, may_train_on_validation=True)
    parts = paper_split(SimpleNamespace(dataset=dataset, seed=0))
    assert list(map(len, parts)) == [140, 30, 30]
    assert len(set(np.concatenate(parts))) == 200


@pytest.mark.parametrize("zoom", [0.3, 0.8, 4.03])
def test_a_zoomed_slide_keeps_positions(zoom):
    pixels = np.zeros((400, 400), np.uint8)
    pixels[190:230, 100:140] = 255
    x, y = round(60 * zoom), round(150 * zoom)
    region = ZoomedSlide(InMemorySlide(pixels), zoom).read_region(x, y, *[round(130 * zoom)] * 2)
    moments = cv2.moments(region[..., 0])
    middle = np.array([moments["m10"], moments["m01"]]) / moments["m00"] + 0.5 + (x, y)
    assert middle == pytest.approx(np.array([120, 210]) * zoom, abs=0.1)


def test_a_detector_of_one_scale_is_served_at_that_scale(server, slide, starter_as):
    starter_as("one-scale", fixed_scale=True, mpp=1.3, grain_size=(20, 150))
    with Analyzer(server=server.address, detector="one-scale") as analyzer:
        result = analyzer.analyze(slide.pixels, mpp=0.5, tile_px=400)
    matched = match(result.detections, slide.boxes, 0.7)
    assert (matched >= 0).sum() >= 118 >= result.total - 4
    assert diameters(result.boxes).mean() == pytest.approx(diameters(slide.boxes).mean(), rel=0.03)
