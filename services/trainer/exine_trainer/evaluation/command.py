"""Run labelled data through the services, as `exine analyze` would, and report the figures."""

import json
from argparse import Namespace
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from exine.analyzer import Analyzer
from exine.cli.terminal import progress_bar, say, table
from exine.datasets import labelling
from exine.datasets.dataset import Annotated, Dataset
from exine.datasets.formats import folders
from exine.datasets.reading import read_dataset
from exine.errors import InputError, needing_extra
from exine.files import write_atomically
from exine.overview import Overview
from exine.several import Room, several_at_once
from exine_trainer.evaluation import figures
from exine_trainer.evaluation.figures import Outcome

_LOWEST_SCORE = 0.01


def scores(arguments: Namespace) -> tuple[dict[str, Any], list[Outcome]]:
    dataset = read_dataset(arguments.data)
    split = _keep_split(dataset, arguments.split)
    is_boxed = dataset.format != folders.FORMAT and not arguments.true_boxes
    if not is_boxed and not arguments.classifier:
        raise InputError("with no boxes to find, there is only a --classifier to score")
    outcomes, min_score = _run(dataset, is_boxed, arguments)

    provenance = outcomes[0].result.provenance
    report: dict[str, Any] = {"split": split, "images": len(outcomes)}
    report["grains"] = sum(len(outcome.boxes) for outcome in outcomes)
    report |= {key: provenance[key] for key in ("detector", "classifier") if provenance[key]}
    if is_boxed:
        report |= figures.detection_figures(outcomes, min_score)
    if arguments.classifier:
        grains = [
            grain for outcome in outcomes for grain in figures.named_grains(outcome, min_score)
        ]
        report |= figures.species_figures(grains)
        report["untaught"] = sorted(
            {true for true, *_ in grains} - set(outcomes[0].result.possible_species)
        )
        if is_boxed:
            report |= figures.figures_by_class(outcomes)
    return report, outcomes


def evaluate(arguments: Namespace) -> None:
    report, outcomes = scores(arguments)
    if arguments.json:
        print(json.dumps(report, indent=2))
    else:
        _print(report)
    if arguments.out:
        # Imported here, because it takes a second and most runs plot nothing.
        with needing_extra("train"):
            from exine_trainer.evaluation import plots

        arguments.out.mkdir(parents=True, exist_ok=True)
        write_atomically(arguments.out / "scores.json", json.dumps(report, indent=2).encode())
        if "map50" in report:
            min_score = report["detector"]["min_score"]
            plots.plot_thresholds(outcomes, min_score, arguments.out / "detection.png")
        if report.get("confusion"):
            plots.plot_confusion(report["confusion"], arguments.out / "confusion.png")


def _keep_split(dataset: Dataset, split: str | None) -> str:
    present = {image.split for image in dataset.images}
    split = split or next((name for name in ("test", "validation") if name in present), "all")
    dataset.images = [image for image in dataset.images if split in ("all", image.split)]
    if not dataset.images:
        raise InputError(f"the data set has no {split} split")
    return split


def _run(dataset: Dataset, is_boxed: bool, arguments: Namespace) -> tuple[list[Outcome], float]:
    """Each image's outcome, and the score from which the detector's boxes count."""
    connect = partial(Analyzer, detector=arguments.detector, server=arguments.server)
    has_boxes = dataset.format != folders.FORMAT
    if not has_boxes:
        with connect() as finder, progress_bar(len(dataset.images), "finding the grains") as bar:
            if has_boxes := labelling.holds_crops(dataset, finder):
                labelling.label_crops(dataset, finder, bar.update)

    def outcome_of(image: Annotated, room: Room) -> Outcome:
        with room.taken(image.path), dataset.open(image) as slide:
            result = analyzer.analyze(
                slide,
                mpp=arguments.mpp,
                min_score=_LOWEST_SCORE if is_boxed else None,
                boxes=image.boxes if has_boxes and not is_boxed else None,
            )
        if not result.complete:
            raise InputError(f"{image.path}: {result.problems[0]}")
        bar.update()
        # Only the numbers are needed, and the pictures of a large set would fill the memory.
        result = replace(result, overview=Overview.blank())
        if has_boxes:
            return Outcome(image.boxes, np.array(image.names, str), result)
        return Outcome(result.boxes, np.full(result.total, image.species), result)

    with (
        connect(classifier=arguments.classifier) as analyzer,
        progress_bar(len(dataset.images)) as bar,
    ):
        outcomes = list(several_at_once(outcome_of, dataset.images))
    return outcomes, outcomes[0].result.provenance["detector"]["min_score"] if is_boxed else 0


def _print(report: dict[str, Any]) -> None:
    say(f"{report['images']} images with {report['grains']} grains (split: {report['split']})")
    rows = [[name, f"{value:.3f}"] for name, value in report.items() if isinstance(value, float)]
    table([["figure", "value"], *rows])
    if classes := report.get("classes"):
        print()
        rows = [[name, *(round(v, 3) for v in row.values())] for name, row in classes.items()]
        table([["class", *next(iter(classes.values()))], *rows])
        print()
        confusion = report["confusion"]
        rows = [[name, *row.values()] for name, row in confusion.items()]
        table([["truth \\ answer", *next(iter(confusion.values()))], *rows])
    if report.get("untaught"):
        say(f"The classifier was not taught {', '.join(report['untaught'])}.")
