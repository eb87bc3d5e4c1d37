"""MobileNetV3-Large, with a head that measures how far a grain is from each species."""

import timm
import torch
from torch import Tensor, nn

ARCHITECTURE = "mobilenetv3_large_100"
FEATURES = 1209
"""The channels of the 15 bottleneck blocks, and the size."""

_REACH_STEEPNESS = 12


class Backbone(nn.Module):
    """Takes `network_inputs`. Gives the mean of every block's output, and the log of the size.

    Early blocks carry the texture of the wall, which ImageNet's last layers have thrown away.
    """

    def __init__(self, imagenet: nn.Module | None = None) -> None:
        super().__init__()
        source = imagenet or timm.create_model(ARCHITECTURE)
        self.stem = nn.Sequential(source.get_submodule("conv_stem"), source.get_submodule("bn1"))
        *stages, _ = source.get_submodule("blocks").children()
        self.blocks = nn.ModuleList(block for stage in stages for block in stage.children())

    def forward(self, squares: Tensor, glass: Tensor, sizes: Tensor) -> Tensor:
        # A soft disc hides the neighbours in the corners.
        axis = torch.linspace(-1, 1, int(squares.shape[1]), device=squares.device)
        disc = ((0.97 - (axis**2 + axis[:, None] ** 2).sqrt()) / 0.12).clamp(0, 1)
        against_glass = squares.permute(0, 3, 1, 2).float() / glass[:, :, None, None] - 1
        # Bare glass becomes a brightness of 0.8, in ImageNet's normalisation.
        maps = self.stem(against_glass * (disc * 0.8 / 0.225) + (0.8 - 0.45) / 0.225)
        means = []
        for block in self.blocks:
            maps = block(maps)
            means.append(maps.mean((2, 3)))
        return torch.cat([*means, sizes.log()[:, None]], 1)


class SpeciesHead(nn.Module):
    """Gives a log-probability for each species, and a last one for `unknown`.

    Distances are Mahalanobis. A grain is `unknown` beyond the `reach` of its nearest species.
    """

    origin: Tensor
    whitening: Tensor
    centres: Tensor
    reach: Tensor
    sharpness: Tensor

    def __init__(self, species: int) -> None:
        super().__init__()
        self.register_buffer("origin", torch.zeros(FEATURES))
        self.register_buffer("whitening", torch.eye(FEATURES))
        self.register_buffer("centres", torch.zeros(species, FEATURES))
        self.register_buffer("reach", torch.ones(species))
        self.register_buffer("sharpness", torch.tensor(1.0))

    def squared_distances(self, features: Tensor) -> Tensor:
        points = (features - self.origin) @ self.whitening
        lengths = (points * points).sum(1, keepdim=True) + (self.centres * self.centres).sum(1)
        return (lengths - 2 * points @ self.centres.T).clamp(min=1e-3)

    def forward(self, features: Tensor) -> Tensor:
        distances = self.squared_distances(features)
        # Logarithms give the heavy tails that real grains have. A Gaussian is far too sure.
        species = torch.log_softmax(-self.sharpness * distances.log(), 1)
        least, nearest = distances.min(1, keepdim=True)
        beyond = _REACH_STEEPNESS * (least / self.reach[nearest]).log()
        sides = torch.log_softmax(torch.cat([torch.zeros_like(beyond), beyond], 1), 1)
        return torch.cat([species + sides[:, :1], sides[:, 1:]], 1)


class SpeciesClassifier(nn.Module):
    def __init__(self, backbone: Backbone, head: SpeciesHead) -> None:
        super().__init__()
        self.backbone, self.head = backbone, head
        self.eval()

    def forward(self, squares: Tensor, glass: Tensor, sizes: Tensor) -> Tensor:
        return self.head(self.backbone(squares, glass, sizes))
