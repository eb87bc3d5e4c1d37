"""The default way to train a classifier.

A frozen ImageNet backbone under a discriminant head takes seconds, and is hard to beat with few
grains. If validation leaves room and time is left, a fine-tuned backbone gets its chance.
"""

import copy
import os
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import timm
from numpy.random import Generator

from exine.arrays import Floats, Indices
from exine.errors import InputError
from exine_serving.manifest import ClassifierManifest
from exine_trainer.classifier import head_fitting
from exine_trainer.classifier.examples import Grain, views_of
from exine_trainer.classifier.network import ARCHITECTURE, Backbone, SpeciesClassifier, SpeciesHead
from exine_trainer.classifier.packaging import package_classifier
from exine_trainer.classifier.training import features_of, fine_tune
from exine_trainer.export import load_weights
from exine_trainer.fitting import Schedule
from exine_trainer.jobs.run import Run

INPUT_PX = 112
_IMAGENET = f"{ARCHITECTURE}.ra_in1k"
_VIEWS_A_SECOND = 40
"""How many views the features may take, for each second of the job. A core does ten times that."""
_GOOD_ENOUGH = 0.99
_WORTHWHILE_GAIN = 0.01
_LEAST_TUNING_SECONDS = 60
_INT8_SECONDS = 60
_SIZE_MARGIN = 1.3


def train_default_classifier(run: Run, folder: Path) -> ClassifierManifest:
    rng = np.random.default_rng(run.seed)
    data = run.dataset
    in_microns = all(sample.mpp for sample in data.samples)
    grains = [
        Grain(data.pixels(index), sample.boxes[0], sample.diameter(in_microns), sample.species)
        for index, sample in enumerate(data.samples)
    ]
    labels = np.array([grain.label for grain in grains])
    held = np.array([sample.validation for sample in data.samples])
    views = int(np.clip(min(_VIEWS_A_SECOND * run.seconds, 16_000) // len(grains), 2, 12))

    run.report(stage="reading features")
    backbone = _start_backbone(run.start)
    before = run.seconds_left()
    features = features_of(backbone, grains, INPUT_PX, views, rng)
    feature_seconds = before - run.seconds_left()
    _, distances = _validated(features, labels, held)
    accuracy = _accuracy(distances, labels[held])
    run.report(stage="fitting the head", scores={"accuracy": accuracy})
    used = np.ones_like(held) if data.may_train_on_validation else ~held
    head = _cross_calibrated(features[used], labels[used], run)
    recipe = {"name": "default", "backbone": "frozen", "views": views}

    tuning_seconds = run.seconds_left() - 1.5 * feature_seconds - 30
    if accuracy < _GOOD_ENOUGH and tuning_seconds > _LEAST_TUNING_SECONDS:
        training = [grain for grain, is_held in zip(grains, held, strict=True) if not is_held]
        tuned = _tuned(backbone, training, tuning_seconds, run, rng)
        features = features_of(tuned, grains, INPUT_PX, views, rng)
        tuned_head, distances = _validated(features, labels, held)
        tuned_accuracy = _accuracy(distances, labels[held])
        run.note(f"validation accuracy: {accuracy:.1%} frozen, {tuned_accuracy:.1%} fine-tuned")
        if tuned_accuracy > accuracy + _WORTHWHILE_GAIN:
            head_fitting.calibrate(tuned_head, distances, labels[held])
            backbone, head, accuracy = tuned, tuned_head, tuned_accuracy
            recipe["backbone"] = "fine-tuned"

    run.report(stage="exporting", scores={"accuracy": accuracy})
    smallest, largest = np.percentile([grain.size for grain in grains], [0.5, 99.5])
    manifest = ClassifierManifest(
        classes=data.species,
        grain_size=(smallest / _SIZE_MARGIN, largest * _SIZE_MARGIN),
        size_unit="um" if in_microns else "px",
        input_px=INPUT_PX,
        data_digest=data.id,
        recipe=recipe | run.provenance,
        seed=run.seed,
        scores={"accuracy": round(accuracy, 4)},
    )
    some = [grains[index] for index in rng.permutation(len(grains))[:256]]
    validation = [grains[index] for index in rng.permutation(np.flatnonzero(held))[:1000]]
    return package_classifier(
        SpeciesClassifier(backbone, head),
        manifest,
        views_of(some, INPUT_PX),
        views_of(validation, INPUT_PX),
        folder,
        try_int8=run.seconds_left() > _INT8_SECONDS,
    )


def _start_backbone(start: Path | None) -> Backbone:
    if start:
        backbone = Backbone()
        load_weights(backbone, start, "backbone")
        return backbone
    folder = os.environ.get("EXINE_WEIGHTS")
    overlay = {"file": str(Path(folder, f"{_IMAGENET}.safetensors"))} if folder else {}
    try:
        return Backbone(
            timm.create_model(_IMAGENET, pretrained=True, pretrained_cfg_overlay=overlay)
        )
    except OSError as error:
        raise InputError(
            f"cannot get the ImageNet weights ({type(error).__name__}); with no internet, save "
            f"model.safetensors of huggingface.co/timm/{_IMAGENET} as {_IMAGENET}.safetensors "
            "in a folder, and name that folder in EXINE_WEIGHTS"
        ) from error


def _validated(features: Floats, labels: Indices, held: Indices) -> tuple[SpeciesHead, Floats]:
    head = head_fitting.fit_head(features[~held], labels[~held], labels.max() + 1)
    return head, head_fitting.distances_to(head, features[held])


def _accuracy(distances: Floats, labels: Indices) -> float:
    return float((distances.argmin(1) == labels).mean())


def _cross_calibrated(features: Floats, labels: Indices, run: Run) -> SpeciesHead:
    species = labels.max() + 1
    distances = head_fitting.held_out_distances(features, labels, species)
    odd = head_fitting.outliers(distances, labels)
    if odd.any():
        run.note(f"left out {odd.sum()} of {len(odd)} grains that look like no species")
    head = head_fitting.fit_head(features[~odd], labels[~odd], species)
    head_fitting.calibrate(head, distances, labels)
    return head


def _tuned(
    backbone: Backbone, grains: Sequence[Grain], seconds: float, run: Run, rng: Generator
) -> Backbone:
    schedule = Schedule(steps=max(len(grains), 300), batch_size=32, learning_rate=0.0005)
    supervision = run.supervision("fine-tuning", seconds, schedule.batch_size / len(grains), dict)
    tuned = copy.deepcopy(backbone)
    fine_tune(tuned, schedule, grains, INPUT_PX, rng, supervision)
    return tuned
