"""Turn a trained classifier into a model folder, with INT8 if that passes the accuracy gate."""

import logging
from pathlib import Path

from torch import nn

from exine_serving.classification import name_grains, network_inputs
from exine_serving.manifest import FLOAT_FILE, ClassifierManifest
from exine_serving.runtime import CHUNK, Network
from exine_trainer import export
from exine_trainer.classifier.examples import Views
from exine_trainer.torch_networks import TorchNetwork

logger = logging.getLogger(__name__)

_MIN_AGREEMENT = 0.997
_LEAST_GRAINS_FOR_GATE = 500
_KEEP_FLOAT = [r"^/head/.*"]


def export_classifier(classifier: nn.Module, views: Views, path: Path) -> Network:
    example = network_inputs(views.squares[:CHUNK], views.sizes[:CHUNK])
    return export.export_float(
        classifier, example, {"squares": [0], "glass": [0], "sizes": [0]}, path
    )


def package_classifier(
    classifier: nn.Module,
    manifest: ClassifierManifest,
    calibration: Views,
    validation: Views,
    folder: Path,
    try_int8: bool,
) -> ClassifierManifest:
    export.save_weights(classifier, folder)
    chunks = [slice(start, start + CHUNK) for start in range(0, len(calibration.sizes), CHUNK)]
    inputs = [network_inputs(calibration.squares[i], calibration.sizes[i]) for i in chunks]
    networks = {
        "torch": TorchNetwork(classifier),
        "float": export_classifier(classifier, calibration, folder / FLOAT_FILE),
    }
    try_int8 = try_int8 and len(validation.labels) >= _LEAST_GRAINS_FOR_GATE
    if try_int8:
        networks["int8"] = export.export_int8(folder, inputs, _KEEP_FLOAT)
    answers = {
        name: name_grains(network, manifest, validation.squares, validation.sizes).answers
        for name, network in networks.items()
    }
    reference = answers.pop("torch")
    agreement = {
        f"{name}_agreement": round(float((named == reference).mean()), 4)
        for name, named in answers.items()
    }
    logger.info("against torch, on validation: %s", agreement)
    passed = try_int8 and agreement["int8_agreement"] >= _MIN_AGREEMENT
    scored = manifest.model_copy(update={"scores": manifest.scores | agreement})
    return export.seal(folder, scored, passed)
