"""Time to mAP50 0.90 on blood-cells validation, from `starter`: `python -m benchmarks.race DATA`.

exine is timed as the whole command, with reading, upload and export. Stock ultralytics has its
defaults and both cores, and is timed from the start of `train` to the end of the epoch. It is
stopped after the epoch in which it has taken four times as long, since that settles the race.
"""

import argparse
import json
import os
import tempfile
import time
from pathlib import Path

from benchmarks.teaching import exine, train
from exine_serving.store import SHIPPED
from exine_trainer.detector.network import GrainDetector
from exine_trainer.detector.stock import StockTrainer, write_stock_data
from exine_trainer.export import load_weights
from exine_trainer.labelled import read_splits

_GOAL = 0.90


def ours(data: Path) -> tuple[float, float]:
    """The seconds and the score of the shortest of these jobs that gets there."""
    for minutes in (1, 2, 4, 8):
        started = time.perf_counter()
        model = train("detector", data, f"race-{minutes}", minutes)
        seconds = time.perf_counter() - started
        report = json.loads(exine("evaluate", data, *model, "--split", "validation", "--json"))
        if report["map50"] >= _GOAL:
            break
    return seconds, report["map50"]


def stock(data: Path, work: Path, most_seconds: float) -> tuple[float, float]:
    splits = read_splits(data, "train", "validation")
    config = write_stock_data(dict(zip(("train", "val"), splits, strict=True)), work)
    detector = GrainDetector()
    load_weights(detector, SHIPPED / "starter/1")
    trainer = StockTrainer(detector.yolo, config)

    def stop_at_goal(_) -> None:
        trainer.stop |= trainer.metrics["metrics/mAP50(B)"] >= _GOAL
        trainer.stop |= time.perf_counter() - started > most_seconds

    trainer.add_callback("on_fit_epoch_end", stop_at_goal)
    started = time.perf_counter()
    trainer.train()
    print(f"stock: {trainer.epoch + 1} epoch(s)")
    return time.perf_counter() - started, trainer.metrics["metrics/mAP50(B)"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of public data sets")
    data = parser.parse_args().data / "blood-cells"
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["EXINE_HOME"] = scratch
        rows = {"exine train": (own := ours(data))}
        rows["stock ultralytics"] = stock(data, Path(scratch, "stock"), 4 * own[0])
    print("| Trainer | Seconds | mAP50 | Share of stock's time |\n" + "|---" * 4 + "|")
    for name, (seconds, score) in rows.items():
        share = seconds / rows["stock ultralytics"][0]
        print(f"| {name} | {seconds:.0f} | {score:.3f} | {share:.2f} |")


if __name__ == "__main__":
    main()
