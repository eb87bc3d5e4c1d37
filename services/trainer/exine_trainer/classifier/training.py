"""Fine-tune the backbone, and read its features."""

from collections.abc import Iterator, Sequence

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn

from exine.arrays import Floats
from exine.framing import Framing
from exine_serving.classification import halved, network_inputs, run_in_chunks
from exine_trainer.classifier.examples import Grain, views_of
from exine_trainer.classifier.network import FEATURES, Backbone
from exine_trainer.fitting import Batch, Schedule, Supervision, fit, made_ahead, training_device
from exine_trainer.torch_networks import TorchNetwork

_CHUNK_GRAINS = 256


class _WithLinearHead(nn.Module):
    def __init__(self, backbone: Backbone, classes: int) -> None:
        super().__init__()
        self.backbone = backbone
        self.head = nn.Sequential(
            nn.BatchNorm1d(FEATURES), nn.Dropout(0.3), nn.Linear(FEATURES, classes)
        )

    def forward(self, *inputs: Tensor) -> Tensor:
        return self.head(self.backbone(*inputs))


def fine_tune(
    backbone: Backbone,
    schedule: Schedule,
    grains: Sequence[Grain],
    framing: Framing,
    rng: Generator,
    supervision: Supervision,
) -> int:
    """Train in place, under a head that is then thrown away. Classes are drawn equally often."""
    labels = np.array([grain.label for grain in grains])
    chances = 1 / np.bincount(labels)[labels]

    def next_batch() -> Batch:
        chosen = rng.choice(len(grains), schedule.batch_size, p=chances / chances.sum())
        views = views_of([grains[index] for index in chosen], framing, rng)
        inputs = network_inputs(views.squares, views.sizes)
        return tuple(map(torch.from_numpy, inputs)), torch.from_numpy(views.labels)

    def loss_of(logits: Tensor, truth: Tensor) -> Tensor:
        truth = truth.to(logits.device)
        return nn.functional.cross_entropy(logits.float(), truth, label_smoothing=0.05)

    network = _WithLinearHead(backbone, labels.max() + 1)
    # On a CPU, depthwise convolutions take twice as long in bfloat16.
    return fit(
        network,
        schedule,
        made_ahead(next_batch),
        loss_of,
        supervision,
        training_device().type == "cuda",
    )


def features_of(
    backbone: Backbone,
    grains: Sequence[Grain],
    framing: Framing,
    views: int,
    rng: Generator,
    halve: bool = False,
) -> Floats:
    """(grains, views, features). The first view of each grain is the one that is served."""
    network = TorchNetwork(backbone.eval())

    def seen(view: int) -> Iterator[Floats]:
        for start in range(0, len(grains), _CHUNK_GRAINS):
            some = views_of(grains[start : start + _CHUNK_GRAINS], framing, rng if view else None)
            yield run_in_chunks(
                network, halved(some.squares) if halve else some.squares, some.sizes
            )

    return np.stack([np.vstack(list(seen(view))) for view in range(views)], 1)
