"""Load a stored model into torch: for a GPU, or as the reference for the other runtimes."""

from pathlib import Path

import timm
import torch
from torch import nn

from exine.errors import UsageError
from exine_serving.manifest import WEIGHTS_FILE, Manifest, verified
from exine_trainer.classifier.network import (
    Backbone,
    PaperClassifier,
    SpeciesClassifier,
    SpeciesHead,
)
from exine_trainer.detector.network import GrainDetector, ServedDetector
from exine_trainer.export import load_weights
from exine_trainer.start_weights import IMAGENET
from exine_trainer.torch_networks import HalfNetwork, TorchNetwork


def load_torch(folder: Path, manifest: Manifest) -> TorchNetwork:
    return TorchNetwork(served_module(folder, manifest))


def load_cuda(folder: Path, manifest: Manifest) -> HalfNetwork:
    if not torch.cuda.is_available():
        raise UsageError("EXINE_RUNTIME is cuda, and torch finds no NVIDIA GPU")
    return HalfNetwork(served_module(folder, manifest).cuda())


def served_module(folder: Path, manifest: Manifest) -> nn.Module:
    verified(folder, manifest, WEIGHTS_FILE)
    network: nn.Module
    if manifest.kind == "detector":
        network = GrainDetector()
    elif manifest.recipe.get("name") == "paper":
        network = PaperClassifier(timm.create_model(IMAGENET, num_classes=len(manifest.classes)))
    else:
        network = SpeciesClassifier(Backbone(), SpeciesHead(len(manifest.classes)))
    load_weights(network, folder)
    return ServedDetector(network) if isinstance(network, GrainDetector) else network
