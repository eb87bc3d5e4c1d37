"""Train the classifier on framed examples."""

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor

from exine_trainer.classifier.examples import Examples
from exine_trainer.classifier.network import SpeciesClassifier
from exine_trainer.fitting import Batch, Schedule, fit


def train_classifier(
    classifier: SpeciesClassifier, schedule: Schedule, examples: Examples, rng: Generator
) -> None:
    """Train in place. Every class is drawn equally often, and under any light."""
    chances = 1 / np.bincount(examples.labels)[examples.labels]
    chances /= chances.sum()

    def next_batch() -> Batch:
        chosen = rng.choice(len(chances), schedule.batch_size, p=chances)
        squares = np.rot90(examples.squares[chosen], int(rng.integers(4)), (1, 2))
        squares = squares[:, :, :: rng.choice([-1, 1])]
        gain = np.exp(rng.normal(0, 0.08, (len(chosen), 1, 1, 3)), dtype=np.float32)
        lit = np.ascontiguousarray(np.minimum(squares * gain, 255), np.uint8)
        inputs = (torch.from_numpy(lit), torch.from_numpy(examples.sizes[chosen]))
        return inputs, torch.from_numpy(examples.labels[chosen])

    def loss_of(logits: Tensor, labels: Tensor) -> Tensor:
        return torch.nn.functional.cross_entropy(logits.float(), labels.to(logits.device))

    fit(classifier, schedule, next_batch, loss_of)
