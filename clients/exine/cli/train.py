"""`exine train`"""

import math
import tempfile
import time
from argparse import Namespace
from collections import Counter
from functools import partial

from exine.analyzer import Analyzer
from exine.cli.jobs import follow
from exine.cli.terminal import progress_bar, say, table, warn
from exine.datasets import labelling, samples
from exine.datasets.dataset import Dataset
from exine.datasets.formats import folders
from exine.datasets.reading import read_dataset
from exine.datasets.splits import choose_validation
from exine.errors import InputError, MissingServiceError, ServiceError, UsageError
from exine.settings import Settings
from exine.trainer import Trainer
from exine.v1 import trainer_pb2 as api
from exine.wire import MODALITIES, model_ref

_KINDS = {"detector": api.MODEL_KIND_DETECTOR, "classifier": api.MODEL_KIND_CLASSIFIER}
_NOTES_SHOWN = 20


def run(arguments: Namespace) -> int:
    deadline = time.monotonic() + 60 * arguments.minutes
    kind, is_classifier = _KINDS[arguments.kind], arguments.kind == "classifier"
    start = model_ref(arguments.start) if arguments.start else None
    is_paper = arguments.recipe == "paper"
    recipe = api.RECIPE_PAPER if is_paper else api.RECIPE_UNSPECIFIED
    with Trainer(arguments.server) as trainer:
        try:
            trainer.check(
                api.CheckJobRequest(kind=kind, name=arguments.name, start=start, recipe=recipe)
            )
        except InputError as error:
            raise UsageError(error) from error
        dataset = read_dataset(arguments.data)
        if dataset.format == folders.FORMAT:
            if not is_classifier:
                raise InputError(f"{arguments.data} has no boxes; exine label draws them by model")
            _label(dataset, arguments)
        elif is_classifier and not is_paper and dataset.modality == "optical":
            try:
                with _finder(arguments) as finder:
                    labelling.add_served_boxes(dataset, partial(finder.analyze, mpp=arguments.mpp))
            except ServiceError as error:
                dataset.notes.append(
                    f"the drawn boxes were not compared with a detector's: {error}"
                )
        if is_classifier:
            dataset.drop_unnamed()
        else:
            dataset.drop_partial()
        is_own_split = choose_validation(dataset, is_classifier, arguments.seed)
        if is_paper and not is_own_split:
            dataset.notes.append("the paper's recipe splits again: 70:15:15, whatever the slide")
        _summarise(dataset)

        header = api.DatasetHeader(
            kind=kind,
            species=dataset.classes if is_classifier else [],
            may_train_on_validation=not is_own_split,
            modality=MODALITIES[dataset.modality],
        )
        if is_classifier:
            parts = samples.classifier_samples(dataset, arguments.mpp, arguments.seed, is_paper)
        elif is_paper:
            parts = samples.paper_tiles(dataset, arguments.mpp)
        else:
            parts = samples.detector_samples(dataset)
        dataset_id = trainer.upload(header, parts)
        seconds = max(math.floor(deadline - time.monotonic()), 1)
        job = trainer.start(
            api.StartJobRequest(
                dataset_id=dataset_id,
                name=arguments.name,
                seconds=seconds,
                start=start,
                seed=arguments.seed,
                recipe=recipe,
            )
        )
        say(f"Started job {job.id}. `exine jobs watch {job.id}` follows it from anywhere.")
        if arguments.detach:
            return 0
        try:
            return follow(trainer, job.id)
        except KeyboardInterrupt:
            trainer.cancel(job.id)
            raise


def _finder(arguments: Namespace) -> Analyzer:
    """At the trainer's server if that runs a detector too, which on Kubernetes it does not."""
    if arguments.server:
        try:
            with Analyzer(detector=arguments.detector, server=arguments.server) as remote:
                remote.method(Settings())
        except MissingServiceError:
            return Analyzer(detector=arguments.detector)
    return Analyzer(detector=arguments.detector, server=arguments.server)


def _label(dataset: Dataset, arguments: Namespace) -> None:
    dataset.images = [image for image in dataset.images if image.split != "test"]
    with (
        _finder(arguments) as analyzer,
        progress_bar(len(dataset.images), "finding the grains") as bar,
    ):
        if labelling.holds_crops(dataset, analyzer):
            dataset.format += ", of one-grain crops"
            labelling.label_crops(dataset, analyzer, bar.update)
            return
        dataset.format += ", of slides, with model-labelled boxes"
        analyze = partial(analyzer.analyze, mpp=arguments.mpp)
        aside = labelling.label_slides(dataset, analyze, bar.update)
    for species in sorted({str(image.species) for image in dataset.images} - set(dataset.classes)):
        dataset.problems.append(f"no grain was found on any slide of {species}")
    dataset.require_sound()
    if aside:
        with tempfile.NamedTemporaryFile(prefix="set-aside-", suffix=".jpg", delete=False) as sheet:
            sheet.write(labelling.contact_sheet(aside))
        dataset.notes.append(f"set aside {len(aside)} object(s) unlike the rest; see {sheet.name}")


def _summarise(dataset: Dataset) -> None:
    counts = Counter(
        (name, "test" if image.split == "test" else "validation" if held else "train")
        for image in dataset.images
        for name, held in zip(image.names, image.held, strict=True)
    )
    splits = [s for s in ("train", "validation", "test") if any(key[1] == s for key in counts)]
    say(f"{len(dataset.images)} images: {dataset.format}")
    table(
        [
            ["class", *splits],
            *([name, *(counts[name, s] for s in splits)] for name in dataset.classes),
        ]
    )
    for note in dataset.notes[-_NOTES_SHOWN:]:
        warn(note)
    if len(dataset.notes) > _NOTES_SHOWN:
        warn(f"and {len(dataset.notes) - _NOTES_SHOWN} more notes")
