"""Serve a stored model with plain float32 torch: on a GPU, or as the reference for the others."""

from pathlib import Path

import timm
from torch import nn

from exine_serving.manifest import WEIGHTS_FILE, Manifest, verified
from exine_trainer.classifier.network import (
    Backbone,
    PaperClassifier,
    SpeciesClassifier,
    SpeciesHead,
)
from exine_trainer.detector.network import GrainDetector, ServedDetector
from exine_trainer.export import TorchNetwork, load_weights
from exine_trainer.fitting import training_device
from exine_trainer.start_weights import IMAGENET


def load_torch(folder: Path, manifest: Manifest) -> TorchNetwork:
    verified(folder, manifest, WEIGHTS_FILE)
    network: nn.Module
    if manifest.kind == "detector":
        network = GrainDetector()
    elif manifest.recipe.get("name") == "paper":
        network = PaperClassifier(timm.create_model(IMAGENET, num_classes=len(manifest.classes)))
    else:
        network = SpeciesClassifier(Backbone(), SpeciesHead(len(manifest.classes)))
    load_weights(network, folder)
    served = ServedDetector(network) if isinstance(network, GrainDetector) else network
    return TorchNetwork(served.to(training_device()))
