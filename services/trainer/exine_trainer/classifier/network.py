"""MobileNetV3-Large, with the grain's size as a second input."""

import torch
from torch import Tensor, nn
from torchvision.models import mobilenet_v3_large


class SpeciesClassifier(nn.Module):
    """Takes uint8 RGB of (batch, side, side, 3) and diameters of (batch,).

    Gives a logit for each species, and a last one for `unknown`.
    """

    typical_size: Tensor

    def __init__(self, species: int, typical_size: float = 1.0) -> None:
        super().__init__()
        self.features = mobilenet_v3_large().features
        for layer in self.features.modules():
            if isinstance(layer, nn.BatchNorm2d):
                layer.momentum = 0.1  # The stock 0.01 lags far behind a short training.
        self.register_buffer("typical_size", torch.tensor(float(typical_size)))
        self.look = nn.Linear(960, 1280)
        self.size = nn.Linear(1, 1280, bias=False)
        self.decide = nn.Sequential(nn.Hardswish(), nn.Dropout(0.2), nn.Linear(1280, species + 1))

    def forward(self, squares: Tensor, sizes: Tensor) -> Tensor:
        look = self.features(squares.permute(0, 3, 1, 2).float() / 64 - 2).mean((2, 3))
        relative_size = torch.log(sizes / self.typical_size)[:, None]
        logits: Tensor = self.decide(self.look(look) + self.size(relative_size))
        return logits


class ServedClassifier(nn.Module):
    """Gives probabilities in place of logits."""

    def __init__(self, classifier: SpeciesClassifier) -> None:
        super().__init__()
        self.classifier = classifier
        self.eval()

    def forward(self, squares: Tensor, sizes: Tensor) -> Tensor:
        return torch.softmax(self.classifier(squares, sizes), 1)
