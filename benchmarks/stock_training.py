"""The peers in training: `stock_training.py KIND DATA GOAL SECONDS WORK`. Prints JSON.

Each starts from the same weights as exine, has all cores, and stops at the goal or the time.
"""

import json
import sys
import time
from pathlib import Path

import torch
from torch.utils.data import DataLoader
from torchvision.datasets import ImageFolder
from torchvision.transforms import v2

from exine_serving.store import SHIPPED
from exine_trainer.detector.network import GrainDetector
from exine_trainer.detector.stock import StockTrainer, write_stock_data
from exine_trainer.export import load_weights
from exine_trainer.labelled import read_splits
from exine_trainer.start_weights import imagenet_mobilenet


def detector(data: Path, goal: float, seconds: float, work: Path) -> tuple[float, float]:
    splits = read_splits(data, "train", "validation")
    config = write_stock_data(dict(zip(("train", "val"), splits, strict=True)), work / "stock")
    load_weights(start := GrainDetector(), SHIPPED / "starter/1")
    trainer, spent = StockTrainer(start.yolo, config), [0.0]

    def after_batch(_) -> None:
        spent[0] = time.perf_counter() - started
        trainer.stop |= spent[0] > seconds

    def after_epoch(_) -> None:
        trainer.stop |= trainer.metrics["metrics/mAP50(B)"] >= goal

    trainer.add_callback("on_train_batch_end", after_batch)
    trainer.add_callback("on_fit_epoch_end", after_epoch)
    started = time.perf_counter()
    trainer.train()
    return spent[0], trainer.metrics["metrics/mAP50(B)"]


def classifier(data: Path, goal: float, seconds: float, _work: Path) -> tuple[float, float]:
    """Its score is the best of any epoch on the test split, which favours it."""
    plain = [v2.Resize((112, 112)), v2.ToImage(), v2.ToDtype(torch.float32, scale=True)]
    plain.append(v2.Normalize([0.485, 0.456, 0.406], [0.229, 0.224, 0.225]))
    varied = [v2.RandomHorizontalFlip(), v2.RandomVerticalFlip(), *plain]
    train = ImageFolder(data / "train", v2.Compose(varied))
    test = DataLoader(ImageFolder(data / "test", v2.Compose(plain)), 64)
    network = imagenet_mobilenet()
    network.reset_classifier(len(train.classes))
    optimiser, best, started = torch.optim.AdamW(network.parameters(), 1e-3), 0, time.perf_counter()
    while best < goal and time.perf_counter() - started < seconds:
        network.train()
        for images, labels in DataLoader(train, 32, shuffle=True, drop_last=True):
            optimiser.zero_grad()
            torch.nn.functional.cross_entropy(network(images), labels).backward()
            optimiser.step()
        with torch.no_grad():
            right = torch.cat([network.eval()(x).argmax(1) == y for x, y in test])
        best = max(best, right.float().mean().item())
    return time.perf_counter() - started, best


if __name__ == "__main__":
    kind, data, goal, seconds, work = sys.argv[1:]
    train = {"detector": detector, "classifier": classifier}[kind]
    spent, score = train(Path(data), float(goal), float(seconds), Path(work))
    print("\n" + json.dumps({"seconds": spent, "score": score}))
