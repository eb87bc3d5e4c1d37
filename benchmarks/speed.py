"""Time exine against the stock pipeline on one synthetic slide, in one run: `make bench`."""

import argparse
import contextlib
import json
import os
import secrets
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

import cv2
import numpy as np
import psutil

from exine import Analyzer
from exine.boxes import Detections
from exine.cli.simulate import write_instrument
from exine.matching import match
from exine.synthetic.demo_species import demo_slide
from exine.synthetic.pair import synthetic_pair
from exine_serving.service import WORKERS
from exine_trainer.scoring import score_detections

_REPEATS = 3


def run_measured(command: list, environment: dict | None = None) -> tuple[float, float]:
    """Seconds from start to exit, and the peak of resident GB summed over all its processes."""
    started, peak = time.perf_counter(), 0
    process = psutil.Popen(command, stdout=subprocess.DEVNULL, env=os.environ | (environment or {}))

    def watch() -> None:
        nonlocal peak
        while process.returncode is None:
            with contextlib.suppress(psutil.NoSuchProcess):
                family = [process, *process.children(recursive=True)]
                peak = max(peak, sum(member.memory_info().rss for member in family))
            time.sleep(0.1)

    threading.Thread(target=watch, daemon=True).start()
    process.communicate()
    if process.returncode:
        raise SystemExit(f"{command} ended with status {process.returncode}")
    return time.perf_counter() - started, peak / 1e9


def accuracy(folder: Path, truth) -> tuple[int, float, float]:
    """The count, the F1 of the boxes, and the share of found grains that are named right."""
    grains = json.loads((folder / "result.json").read_text())["grains"]
    boxes, scores, species = (
        np.array([g[key] for g in grains]) for key in ("box", "score", "species")
    )
    found = Detections(boxes, scores)
    matched = match(found, truth.boxes)
    right = species[matched >= 0] == np.array(truth.species)[matched[matched >= 0]]
    return len(found), score_detections([found], [truth.boxes]).f1, right.mean()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peers", type=Path, required=True, help="the folder that holds SAHI")
    parser.add_argument("--size", type=int, nargs=2, default=(17500, 8000))
    parser.add_argument("--grains", type=int, default=3900)
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**6))
    arguments = parser.parse_args()
    hologram_size = round(arguments.size[0] * 3840 / 17500), round(arguments.size[1] * 2160 / 8000)

    with tempfile.TemporaryDirectory() as scratch:
        work = Path(scratch)
        truth, slide = demo_slide(arguments.seed, *arguments.size, arguments.grains), work / "s.jpg"
        cv2.imwrite(slide, truth.pixels[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, 95])
        print(
            f"Synthetic slide, seed {arguments.seed}: {arguments.size}, {arguments.grains} grains,"
        )
        print(f"{slide.stat().st_size / 1e6:.0f} MB; {WORKERS} cores\n")

        analyze = [
            sys.executable,
            "-m",
            "exine",
            "analyze",
            slide,
            "--classifier",
            "demo",
            "--redo",
            "--out",
        ]
        cold = [run_measured([*analyze, work / "cold"]) for _ in range(_REPEATS)]
        hologram, pair = (
            work / "h.png",
            synthetic_pair(arguments.seed, *hologram_size, arguments.grains * 4 // 5),
        )
        cv2.imwrite(hologram, pair.hologram)
        write_instrument(work / "i.toml")
        lensless = [
            *analyze[:4],
            hologram,
            "--redo",
            "--instrument",
            work / "i.toml",
            "--out",
            work / "lensless",
        ]
        counted = statistics.median_low(run_measured(lensless) for _ in range(_REPEATS))
        with Analyzer(classifier="demo") as analyzer:
            warm = []
            for _ in range(1 + _REPEATS):
                started = time.perf_counter()
                analyzer.analyze(slide).save(work / "warm" / slide.name)
                warm.append(time.perf_counter() - started)
        run_measured([*analyze, work / "torch"], {"EXINE_RUNTIME": "torch"})
        stock = run_measured(
            [sys.executable, Path(__file__).with_name("stock_pipeline.py"), slide, work / "stock"],
            {"PYTHONPATH": str(arguments.peers)},
        )

        print("| Pipeline | Seconds | Against stock | Peak GB | Grains | F1 | Named right |")
        print("|---" * 7 + "|")
        for title, folder, seconds, gigabytes in [
            ("Stock, from process start", "stock", *stock),
            ("`exine analyze`, from process start", "cold", *statistics.median_low(cold)),
            ("`Analyzer.analyze`, warm", "warm", statistics.median(warm[1:]), None),
            ("exine on float32 torch, the reference", "torch", None, None),
        ]:
            count, f1, named = accuracy(work / folder / slide.name, truth)
            timing = f"{seconds:.2f} | {stock[0] / seconds:.1f}x" if seconds else " | "
            memory = f"{gigabytes:.2f}" if gigabytes else ""
            naming = "" if folder == "stock" else f"{named:.2%}"
            print(f"| {title} | {timing} | {memory} | {count} | {f1:.4f} | {naming} |")
        total = json.loads((work / "lensless/h.png/result.json").read_text())["total"]
        print(
            f"\nA simulated {hologram_size} hologram, from process start: {counted[0]:.2f} s, "
            f"{counted[0] / stock[0]:.1%} of stock; {counted[1]:.2f} GB; "
            f"{total} of {len(pair.truth()['hologram_grains'])} grains"
        )


if __name__ == "__main__":
    main()
