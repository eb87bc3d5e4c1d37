"""Run one piece of work in processes of its own, and take its time and memory."""

import contextlib
import itertools
import json
import os
import statistics
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field

import psutil

REPEATS = int(os.environ.get("EXINE_BENCH_REPEATS", 3))


@dataclass(frozen=True)
class Run:
    seconds: float
    gigabytes: float | None = None
    """The peak of resident memory, summed over the process and its children."""
    busy: float = 0
    """The share of the time in which the usable cores were busy."""
    printed: str = field(default="", repr=False)

    @property
    def report(self) -> dict:
        return json.loads(self.printed.splitlines()[-1])


@dataclass(frozen=True)
class Line:
    work: str
    ours: Run
    accuracy: str = ""
    peer_name: str = ""
    peer: Run | None = None
    peer_accuracy: str = ""

    HEADER = (
        "| Work | Seconds | Peak GB | Accuracy | Peer | Its seconds | Its accuracy | Ratio |\n"
        + "|---" * 8
        + "|"
    )

    def __str__(self) -> str:
        ours, peer = self.ours, self.peer
        cells = [
            self.work,
            f"{ours.seconds:.3g}",
            f"{ours.gigabytes:.2f}" if ours.gigabytes else "",
        ]
        cells += [self.accuracy, self.peer_name, f"{peer.seconds:.3g}" if peer else ""]
        cells += [self.peer_accuracy, f"{peer.seconds / ours.seconds:.2f}" if peer else ""]
        return f"| {' | '.join(cells)} |"


def python(*arguments, environment: dict | None = None, cores: int | None = None) -> Run:
    """From the start of the process to its end."""
    own = sorted(os.sched_getaffinity(0))[:cores]
    before, started, peak = psutil.cpu_times(percpu=True), time.perf_counter(), 0
    process = psutil.Popen(
        [sys.executable, *map(str, arguments)],
        stdout=subprocess.PIPE,
        text=True,
        env=os.environ | (environment or {}),
        preexec_fn=(lambda: os.sched_setaffinity(0, own)) if cores else None,
    )

    def watch() -> None:
        nonlocal peak
        for turn in itertools.takewhile(lambda _: process.returncode is None, itertools.count()):
            with contextlib.suppress(psutil.Error):
                if turn % 5 == 0:  # Looking for children takes more than all else here.
                    family = [process, *process.children(recursive=True)]
                peak = max(peak, sum(member.memory_info().rss for member in family))
            time.sleep(0.1)

    threading.Thread(target=watch, daemon=True).start()
    printed = process.communicate()[0]
    seconds, after = time.perf_counter() - started, psutil.cpu_times(percpu=True)
    if process.returncode:
        raise SystemExit(f"{arguments} ended with status {process.returncode}")
    idle = sum(after[c].idle + after[c].iowait - before[c].idle - before[c].iowait for c in own)
    return Run(seconds, peak / 1e9, 1 - idle / len(own) / seconds, printed)


def command(*arguments, **options) -> Run:
    return python("-m", "exine", *arguments, **options)


def median(measure: Callable[[], Run]) -> Run:
    return in_turns(measure)[0]


def in_turns(*measures: Callable[[], Run]) -> list[Run]:
    """The median of each. They take turns, since a shared machine's speed drifts."""
    rounds = [[measure() for measure in measures] for _ in range(REPEATS)]
    return [
        sorted(runs, key=lambda r: r.seconds)[REPEATS // 2] for runs in zip(*rounds, strict=True)
    ]


def self_timed(module: str, *arguments, **options) -> Run:
    """Of a program that leaves its start out, and prints its `seconds` in a last line of JSON."""
    run = python("-m", f"benchmarks.{module}", *arguments, **options)
    return Run(run.report["seconds"], run.gigabytes, printed=run.printed)


def warm_seconds(work: Callable[[], object], repeats: int = REPEATS) -> float:
    """The median, after one call that is not counted."""
    seconds = []
    for _ in range(1 + repeats):
        started = time.perf_counter()
        work()
        seconds.append(time.perf_counter() - started)
    return statistics.median(seconds[1:])


def with_peers() -> dict:
    """The environment in which the peers can be imported."""
    folders = [os.environ["EXINE_BENCH_PEERS"], os.environ.get("PYTHONPATH")]
    return {"PYTHONPATH": os.pathsep.join(filter(None, folders))}
