"""The classifier of arXiv 2512.08589: MobileNetV3-Large from ImageNet, on stretched crops."""

from dataclasses import asdict, dataclass
from pathlib import Path

import torch
from safetensors.torch import load_file, save
from torch import Tensor, nn
from torchvision.transforms import v2

from exine.datasets.samples import PAPER_FRAMING
from exine.files import write_atomically
from exine_serving.manifest import ClassifierManifest
from exine_trainer.classifier.examples import described, stored_grains, views_of
from exine_trainer.classifier.network import PaperClassifier
from exine_trainer.classifier.packaging import package_classifier
from exine_trainer.fitting import training_device
from exine_trainer.jobs.run import Run
from exine_trainer.paper_split import paper_split
from exine_trainer.start_weights import imagenet_mobilenet


@dataclass(frozen=True)
class Settings:
    dropout: float = 0.5
    epochs_a_phase: int = 30
    unfrozen_layers: int = 20
    patience: int = 10
    # The paper does not give these.
    batch_size: int = 32
    adam_rates: tuple[float, float] = (1e-3, 1e-4)


SETTINGS = Settings()
AUGMENTATION = v2.Compose(
    [
        v2.RandomRotation(40),
        v2.RandomHorizontalFlip(0.5),
        v2.RandomAffine(0, translate=(0.2, 0.2)),
        v2.RandomResizedCrop(PAPER_FRAMING.input_px, scale=(0.8, 1.0)),
        v2.ColorJitter(brightness=0.2, contrast=0.2, saturation=0.2, hue=0.1),
    ]
)
_EXPORT_SECONDS = 15


def train_paper_classifier(run: Run, folder: Path) -> ClassifierManifest:
    torch.manual_seed(run.seed)
    grains = stored_grains(run.dataset)
    views = views_of(grains, PAPER_FRAMING)
    squares, labels = torch.from_numpy(views.squares), torch.from_numpy(views.labels)
    training, validation, test = map(torch.from_numpy, paper_split(run))
    species = len(run.dataset.species)
    network = PaperClassifier(imagenet_mobilenet(num_classes=species, drop_rate=SETTINGS.dropout))

    epochs, finished = _Phases(run, network, squares, labels).train(training, validation)
    if not finished:
        run.note(f"the time ran out after {epochs} of the paper's 60 epochs")
    scores = {
        name: round(_accuracy(network, squares[part], labels[part]), 4)
        for name, part in [("accuracy", validation), ("test_accuracy", test)]
        if len(part)
    }
    run.report(stage="exporting", scores=scores)
    recipe = {"name": "paper", **asdict(SETTINGS), "epochs_done": epochs, "finished": finished}
    manifest = described(run, grains, PAPER_FRAMING, recipe, scores)
    some = views_of([grains[index] for index in validation[:256]], PAPER_FRAMING)
    return package_classifier(network.cpu(), manifest, some, some, folder, try_int8=False)


def class_weights(labels: Tensor) -> Tensor:
    counts = labels.bincount()
    return len(labels) / (len(counts) * counts)


def trained_layers(network: PaperClassifier, phase: int) -> list[nn.Module]:
    """The head and then, also, the backbone's last layers. A layer is a module with weights."""
    blocks = network.mobilenet.get_submodule("blocks")
    layers = [module for module in blocks.modules() if list(module.parameters(recurse=False))]
    head = [network.mobilenet.get_submodule(name) for name in ("conv_head", "classifier")]
    return head + (layers[-SETTINGS.unfrozen_layers :] if phase else [])


@torch.no_grad()
def _accuracy(network: PaperClassifier, squares: Tensor, labels: Tensor) -> float:
    device = next(network.eval().parameters()).device
    answers = [network.logits(batch.to(device)).argmax(1).cpu() for batch in squares.split(64)]
    return float((torch.cat(answers) == labels).float().mean())


class _Phases:
    """The checkpoint holds the best weights so far, which each phase starts from and ends with."""

    def __init__(self, run: Run, network: PaperClassifier, squares: Tensor, labels: Tensor) -> None:
        self._run, self._squares, self._labels = run, squares, labels
        self._device = training_device()
        self._network = network.to(self._device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        self._checkpoint = run.folder / "checkpoint.safetensors"

    def train(self, training: Tensor, validation: Tensor) -> tuple[int, bool]:
        """Gives the epochs done, and whether the recipe ran to its end."""
        best, (phase, epoch, stale, done, best_accuracy) = self._resumed()
        while phase < len(SETTINGS.adam_rates):
            self._network.load_state_dict(best)
            layers = trained_layers(self._network, int(phase))
            self._network.requires_grad_(False)
            weights = [w.requires_grad_() for layer in layers for w in layer.parameters()]
            adam = torch.optim.Adam(weights, SETTINGS.adam_rates[int(phase)], fused=True)
            while epoch < SETTINGS.epochs_a_phase and stale < SETTINGS.patience:
                if not self._epoch(training, layers, adam):
                    if done:
                        self._network.load_state_dict(best)
                    return int(done), False
                held = self._squares[validation], self._labels[validation]
                accuracy = _accuracy(self._network, *held)
                epoch, stale, done = epoch + 1, stale + 1, done + 1
                if accuracy > best_accuracy:
                    best, best_accuracy, stale = self._state(), accuracy, 0
                progress = torch.tensor([phase, epoch, stale, done, best_accuracy], dtype=float)  # type: ignore[arg-type]
                write_atomically(self._checkpoint, save(best | {"progress": progress}))
                self._run.report(("frozen", "unfrozen")[int(phase)], done, {"accuracy": accuracy})
            phase, epoch, stale = phase + 1, 0, 0
        self._network.load_state_dict(best)
        return int(done), True

    def _epoch(self, training: Tensor, layers: list[nn.Module], adam: torch.optim.Adam) -> bool:
        """Says whether there was time for all of it."""
        # Only the layers that learn may update their batch statistics. The root holds the dropout.
        self._network.eval().mobilenet.training = True
        for layer in layers:
            layer.train()
        weights = class_weights(self._labels[training]).to(self._device)
        for batch in training[torch.randperm(len(training))].split(SETTINGS.batch_size):
            if self._run.seconds_left() < _EXPORT_SECONDS:
                return False
            seen = torch.stack(list(map(AUGMENTATION, self._squares[batch].permute(0, 3, 1, 2))))
            logits = self._network.logits(seen.permute(0, 2, 3, 1).to(self._device))
            loss = nn.functional.cross_entropy(
                logits, self._labels[batch].to(logits.device), weights
            )
            adam.zero_grad()
            loss.backward()
            adam.step()
        return True

    def _state(self) -> dict[str, Tensor]:
        contiguous = torch.contiguous_format
        state = self._network.state_dict().items()
        return {name: value.cpu().clone(memory_format=contiguous) for name, value in state}

    def _resumed(self) -> tuple[dict[str, Tensor], list[float]]:
        if not self._checkpoint.exists():
            return self._state(), [0, 0, 0, 0, -1]
        state = load_file(self._checkpoint)
        return state, state.pop("progress").tolist()
