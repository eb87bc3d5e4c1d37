"""Run the jobs within their time, and keep what each gave, so that a later run goes on."""

import fnmatch
import json
import os
import shutil
import time
from argparse import Namespace
from pathlib import Path
from typing import Any

from exine.cli import train
from exine.cli.jobs import follow
from exine.cli.parser import build_parser
from exine.cli.terminal import say
from exine.errors import ExineError, UsageError
from exine.files import write_atomically
from exine.trainer import Trainer
from exine_serving.manifest import file_digest, read_manifest
from exine_serving.store import ModelStore
from exine_trainer.evaluation.command import scores
from exine_trainer.experiment.material import Material
from exine_trainer.experiment.plan import JOBS, LABELLER, Job
from exine_trainer.experiment.report import write_report
from exine_trainer.jobs.ledger import Ledger

FORMAT_VERSION = 1
_TRAINING_SHARE = 0.8
"""Of a job's time. Its data set and its scores take the rest."""


def experiment(arguments: Namespace) -> None:
    if not (wanted := [job for job in JOBS if fnmatch.fnmatchcase(job.name, arguments.only)]):
        raise UsageError(f"--only matches none of {', '.join(job.name for job in JOBS)}")
    if any(job.row.labels == "automatic" for job in wanted):
        wanted = list(dict.fromkeys([LABELLER, *wanted]))
    out, material = arguments.out, Material(arguments)
    # Its two dozen models stay out of the user's store.
    os.environ["EXINE_HOME"] = str(out.absolute() / "store")
    state = _state(arguments, material)
    todo = [job for job in wanted if job.name not in state["jobs"]]
    deadline, written = time.monotonic() + 60 * arguments.minutes, None
    for position, job in enumerate(todo):
        started = time.monotonic()
        share = job.weight / sum(later.weight for later in todo[position:])
        say(f"== {job.name} ({position + 1} of {len(todo)})")
        if written != job.row:
            shutil.rmtree(out / "data", ignore_errors=True)
            material.write(written := job.row, out / "data", LABELLER.name)
        minutes = max((deadline - started) / 60 * share * _TRAINING_SHARE, 0.1)
        _train(job, out / "data", minutes, arguments.seed)
        figures = _scored(job, out / "data")
        state["jobs"][job.name] = figures | {"seconds": round(time.monotonic() - started)}
        write_atomically(out / "experiment.json", json.dumps(state, indent=2).encode())
    shutil.rmtree(out / "data", ignore_errors=True)
    print("\n" + write_report(state, out))
    say(f"The table and the plot are in {out}.")


def _state(arguments: Namespace, material: Material) -> dict[str, Any]:
    inputs = {
        "seed": arguments.seed,
        "mpp": arguments.mpp,
        "files": [file_digest(file) for file in [arguments.instrument, *material.files]],
    }
    if not (file := arguments.out / "experiment.json").exists():
        if arguments.out.exists() and any(arguments.out.iterdir()):
            raise UsageError(f"{arguments.out} is not empty, and is no experiment; change --out")
        arguments.out.mkdir(parents=True, exist_ok=True)
        state = {"format_version": FORMAT_VERSION, "simulated": material.simulated}
        write_atomically(file, json.dumps(state | {"inputs": inputs, "jobs": {}}).encode())
    stored: dict[str, Any] = json.loads(file.read_bytes())
    if stored["format_version"] > FORMAT_VERSION or stored["inputs"] != inputs:
        raise UsageError(f"{arguments.out} holds an experiment on other inputs; change --out")
    return stored


def _train(job: Job, data: Path, minutes: float, seed: int) -> None:
    store = ModelStore()
    for unfinished in Ledger(store.home).live():
        with Trainer() as trainer:
            follow(trainer, unfinished.id)
    if store.versions(job.name):
        return
    options = {"name": job.name, "recipe": job.row.recipe, "minutes": minutes, "seed": seed}
    if train.run(_arguments("train", [job.kind, data.absolute()], options)):
        raise ExineError(f"{job.name} failed; the same command goes on from there")


def _scored(job: Job, data: Path) -> dict[str, Any]:
    """As the paper does: the detector by mAP50, and the classifier on true boxes, never unsure."""
    is_detector = job.kind == "detector"
    flags = [] if is_detector else ["--true-boxes"]
    report, _ = scores(_arguments("evaluate", [data.absolute(), *flags], {job.kind: job.name}))
    recipe = read_manifest(ModelStore().locate(job.name)[1]).recipe
    return {
        "score": report["map50" if is_detector else "accuracy_nearest"],
        "epochs": recipe["epochs_done"],
        "finished": recipe.get("finished", True),
        "start": recipe.get("start"),
    }


def _arguments(command: str, given: list[object], options: dict[str, object]) -> Namespace:
    named = [f"--{name}={value}" for name, value in options.items()]
    return build_parser().parse_args([command, *map(str, given), *named])
