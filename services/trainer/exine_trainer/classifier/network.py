"""MobileNetV3-Large, with a head that measures how far a grain is from each species."""

import copy

import timm
import torch
from timm.data import IMAGENET_DEFAULT_MEAN, IMAGENET_DEFAULT_STD
from torch import Tensor, nn

_ARCHITECTURE = "mobilenetv3_large_100"
FEATURES = 1209
"""The channels of the 15 bottleneck blocks, and the size."""

TELLING_DIRECTIONS = 20

_REACH_STEEPNESS = 8
_OTHER_DIRECTIONS_WEIGHT = 0.005


class Backbone(nn.Module):
    """Takes `network_inputs`. Gives the mean of every block's output, and the log of the size.

    Early blocks carry the texture of the wall, which ImageNet's last layers have thrown away.
    """

    def __init__(self, imagenet: nn.Module | None = None) -> None:
        super().__init__()
        source = imagenet or timm.create_model(_ARCHITECTURE)
        self.stem = nn.Sequential(source.get_submodule("conv_stem"), source.get_submodule("bn1"))
        *stages, _ = source.get_submodule("blocks").children()
        self.blocks = nn.ModuleList(block for stage in stages for block in stage.children())

    def first(self, blocks: int) -> "Backbone":
        shorter = copy.deepcopy(self)
        shorter.blocks = shorter.blocks[:blocks]
        return shorter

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
            means.append(maps.mean((2, 3), dtype=torch.float32))
        return torch.cat([*means, sizes.log()[:, None]], 1)


class SpeciesHead(nn.Module):
    """Gives a log-probability for each species, and a last one for `unknown`.

    Distances are Mahalanobis. A grain is `unknown` if its strangeness is beyond the `reach` of its
    nearest species. That is its distance along the `telling` directions, in which taxa differ.
    Over all directions, the difference would drown in a thousand that are only noise.
    """

    origin: Tensor
    whitening: Tensor
    centres: Tensor
    telling: Tensor
    reach: Tensor
    sharpness: Tensor

    def __init__(self, species: int, features: int = FEATURES) -> None:
        super().__init__()
        self.register_buffer("origin", torch.zeros(features))
        self.register_buffer("whitening", torch.eye(features))
        self.register_buffer("centres", torch.zeros(species, features))
        self.register_buffer("telling", torch.zeros(features, TELLING_DIRECTIONS))
        self.register_buffer("reach", torch.ones(species))
        self.register_buffer("sharpness", torch.tensor(1.0))

    def measure(self, features: Tensor) -> tuple[Tensor, Tensor]:
        """The squared distance to each species, and the strangeness from the nearest."""
        points = (features - self.origin) @ self.whitening
        lengths = (points * points).sum(1, keepdim=True) + (self.centres * self.centres).sum(1)
        distances = (lengths - 2 * points @ self.centres.T).clamp(min=1e-3)
        least, nearest = distances.min(1)
        offsets = (points - self.centres[nearest]) @ self.telling
        return distances, (offsets * offsets).sum(1) + _OTHER_DIRECTIONS_WEIGHT * least

    def forward(self, features: Tensor) -> Tensor:
        return self.judge(*self.measure(features))

    def judge(self, distances: Tensor, strangeness: Tensor) -> Tensor:
        # Logarithms give the heavy tails that real grains have. A Gaussian is far too sure.
        species = torch.log_softmax(-self.sharpness * distances.log(), 1)
        beyond = _REACH_STEEPNESS * (strangeness / self.reach[distances.argmin(1)]).log()[:, None]
        sides = torch.log_softmax(torch.cat([torch.zeros_like(beyond), beyond], 1), 1)
        return torch.cat([species + sides[:, :1], sides[:, 1:]], 1)


class SpeciesClassifier(nn.Module):
    def __init__(self, backbone: Backbone, head: SpeciesHead) -> None:
        super().__init__()
        self.backbone, self.head = backbone, head
        self.eval()

    def forward(self, squares: Tensor, glass: Tensor, sizes: Tensor) -> Tensor:
        features = self.backbone(squares, glass, sizes)
        # The distances are small differences of large numbers, which half precision would lose.
        with torch.autocast(squares.device.type, enabled=False):
            return self.head(features)


class PaperClassifier(nn.Module):
    """A plain MobileNetV3-Large. It sees neither the glass nor the size, and is never unsure."""

    mean: Tensor
    spread: Tensor

    def __init__(self, mobilenet: nn.Module) -> None:
        super().__init__()
        self.mobilenet = mobilenet
        self.register_buffer("mean", torch.tensor(IMAGENET_DEFAULT_MEAN), persistent=False)
        self.register_buffer("spread", torch.tensor(IMAGENET_DEFAULT_STD), persistent=False)
        self.eval()

    def logits(self, squares: Tensor) -> Tensor:
        normalised = (squares.float() / 255 - self.mean) / self.spread
        return self.mobilenet(normalised.permute(0, 3, 1, 2))

    def forward(self, squares: Tensor, glass: Tensor, sizes: Tensor) -> Tensor:
        # The export drops an input that nothing uses, and serving gives every classifier all three.
        never = -1e4 - glass[:, :1] - sizes[:, None]
        return torch.cat([self.logits(squares).log_softmax(1), never], 1)
