"""Turn a trained classifier into a model folder, with INT8 if that passes the accuracy gate."""

import logging
from pathlib import Path

import numpy as np

from exine.result import UNKNOWN
from exine_serving.classification import name_grains
from exine_serving.manifest import ClassifierManifest, write_manifest
from exine_trainer import export
from exine_trainer.classifier.examples import Examples
from exine_trainer.classifier.network import ServedClassifier, SpeciesClassifier

logger = logging.getLogger(__name__)

_MAX_ACCURACY_LOSS = 0.003
_MIN_AGREEMENT = 0.995
_KEEP_FLOAT = [r"^/classifier/(look|size|decide)/.*"]


def package_classifier(
    classifier: SpeciesClassifier,
    manifest: ClassifierManifest,
    calibration: Examples,
    validation: Examples,
    folder: Path,
) -> None:
    export.save_weights(classifier, folder)
    served = ServedClassifier(classifier)
    starts = range(0, min(len(calibration.sizes), 1024), 16)
    inputs = [(calibration.squares[i : i + 16], calibration.sizes[i : i + 16]) for i in starts]
    networks = {
        "torch": export.TorchNetwork(served),
        "float": export.export_float(served, inputs[0], {"squares": [0], "sizes": [0]}, folder),
        "int8": export.export_int8(folder, inputs, _KEEP_FLOAT),
    }
    truth = np.array([*manifest.classes, UNKNOWN])[validation.labels]
    answers = {
        name: np.array(name_grains(network, manifest, validation.squares, validation.sizes)[0])
        for name, network in networks.items()
    }
    scores = {f"{name}_accuracy": (named == truth).mean() for name, named in answers.items()}
    scores["int8_agreement"] = (answers["int8"] == answers["torch"]).mean()
    figures = {name: round(float(value), 4) for name, value in scores.items()}
    logger.info("on validation: %s", figures)
    lost = scores["torch_accuracy"] - scores["int8_accuracy"]
    passed = lost <= _MAX_ACCURACY_LOSS and scores["int8_agreement"] >= _MIN_AGREEMENT
    if not passed:
        export.discard_int8(folder)
    precision = "int8" if passed else "float"
    write_manifest(folder, manifest.model_copy(update={"precision": precision, "scores": figures}))
