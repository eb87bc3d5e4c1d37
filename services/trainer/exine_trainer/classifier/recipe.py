"""The default way to train a classifier.

A frozen ImageNet backbone under a discriminant head takes seconds, and is hard to beat with few
grains. If validation leaves room and time is left, a fine-tuned backbone gets its chance.
"""

import copy
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from exine.arrays import Floats, Indices
from exine.files import write_atomically
from exine.framing import CONTEXT, Framing
from exine_serving.manifest import ClassifierManifest
from exine_trainer.classifier import head_fitting
from exine_trainer.classifier.examples import described, stored_grains, views_of
from exine_trainer.classifier.glance import Lesson, add_glance
from exine_trainer.classifier.network import Backbone, SpeciesClassifier, SpeciesHead
from exine_trainer.classifier.packaging import package_classifier
from exine_trainer.classifier.strangers import invented_strangers
from exine_trainer.classifier.training import features_of, fine_tune
from exine_trainer.export import load_weights
from exine_trainer.fitting import Schedule
from exine_trainer.jobs.run import Run
from exine_trainer.start_weights import imagenet_mobilenet

_FROZEN = Framing(112)
_WIDE_CONTEXT = 3.6
_VIEWS_A_SECOND = 40
"""How many views the features may take, for each second of the job. A core does ten times that."""
_GOOD_ENOUGH = 0.99
_WORTHWHILE_GAIN = 0.01
_LEAST_TUNING_SECONDS = 20
_PILOT_SHARE = 0.08
_PILOT_GRAINS = 2000
_MOST_EPOCHS = 40
_INT8_SECONDS = 60


@dataclass(frozen=True)
class _Candidate:
    """`measures` are of the validation grains, under a head that has not seen them."""

    backbone: Backbone
    framing: Framing
    features: Floats
    strangers: Floats
    measures: head_fitting.Measures
    accuracy: float


def train_default_classifier(run: Run, folder: Path) -> ClassifierManifest:
    return _Recipe(run).train(folder)


class _Recipe:
    def __init__(self, run: Run) -> None:
        self._run, self._rng = run, np.random.default_rng(run.seed)
        self._grains = stored_grains(run.dataset)
        self._strangers = invented_strangers(self._rng, np.median([g.size for g in self._grains]))
        self._labels = np.array([grain.label for grain in self._grains])
        self._held = np.array([sample.validation for sample in run.dataset.samples])
        self._used = ~self._held | run.dataset.may_train_on_validation
        affordable = min(_VIEWS_A_SECOND * run.seconds, 16_000) // len(self._grains)
        self._views = int(np.clip(affordable, 2, 12))
        self._epochs = 0.0

    def train(self, folder: Path) -> ClassifierManifest:
        run = self._run
        start = Backbone(None if run.start else imagenet_mobilenet())
        if run.start:
            load_weights(start, run.start, "backbone")
        before = run.seconds_left()
        best = self._tried(start, _FROZEN, "frozen")
        reserve = 1.3 * (before - run.seconds_left()) + 15
        head, chances = self._cross_calibrated(best)
        judged = self._used

        if best.accuracy < _GOOD_ENOUGH and run.seconds_left() > reserve + _LEAST_TUNING_SECONDS:
            backbone, framing = self._piloted(start, run.seconds_left() - reserve)
            backbone = self._tuned(backbone, framing, run.seconds_left() - reserve, "fine-tuning")
            tuned = self._tried(backbone, framing, "fine-tuned")
            if tuned.accuracy > best.accuracy + _WORTHWHILE_GAIN:
                # Its training grains now look nearer than any new grain, so they cannot calibrate.
                best, used = tuned, self._used
                head = head_fitting.fit_head(
                    tuned.features[used], self._labels[used], tuned.strangers
                )
                head_fitting.calibrate(head, tuned.measures, self._labels[self._held])
                chances, judged = head_fitting.judged(head, tuned.measures), self._held

        score = None
        if best.framing == _FROZEN:
            lesson = Lesson(self._grains, self._strangers, _FROZEN, self._views, self._used)
            score = add_glance(start, lesson, chances, judged, self._rng, folder)
        scores = {"accuracy": round(best.accuracy, 4)}
        run.report(stage="exporting", scores=scores)
        epochs = 0 if best.backbone is start else self._epochs
        recipe = {"name": "default", "views": self._views, "epochs_done": epochs}
        some = self._rng.permutation(len(self._grains))[:256]
        held = self._rng.permutation(np.flatnonzero(self._held))[:1000]
        return package_classifier(
            SpeciesClassifier(best.backbone, head),
            described(run, self._grains, best.framing, recipe, scores).model_copy(
                update={"glance_score": score}
            ),
            views_of([self._grains[index] for index in some], best.framing),
            views_of([self._grains[index] for index in held], best.framing),
            folder,
            try_int8=not score and run.seconds_left() > _INT8_SECONDS,
        )

    def _tried(
        self, backbone: Backbone, framing: Framing, title: str, chosen: Indices | None = None
    ) -> _Candidate:
        """With a head from all the grains, or more quickly from one view of the `chosen` ones."""
        self._run.report(stage="reading features")
        views = self._views if chosen is None else 1
        chosen = np.arange(len(self._grains)) if chosen is None else chosen
        labels, held = self._labels[chosen], self._held[chosen]
        grains = [self._grains[index] for index in chosen]
        features = features_of(backbone, grains, framing, views, self._rng)
        strangers = features_of(backbone, self._strangers, framing, min(views, 3), self._rng)
        head = head_fitting.fit_head(features[~held], labels[~held], strangers)
        measures = head_fitting.measured(head, features[held])
        accuracy = float((measures.distances.argmin(1) == labels[held]).mean())
        self._run.note(f"validation accuracy {accuracy:.1%}: {title}")
        return _Candidate(backbone, framing, features, strangers, measures, accuracy)

    def _cross_calibrated(self, frozen: _Candidate) -> tuple[SpeciesHead, Floats]:
        self._run.report(stage="fitting the head", scores={"accuracy": frozen.accuracy})
        head, chances, odd = head_fitting.cross_calibrated(
            frozen.features[self._used], self._labels[self._used], frozen.strangers
        )
        if odd.any():
            self._run.note(f"left out {odd.sum()} of {len(odd)} grains that look like no species")
        return head, chances

    def _piloted(self, start: Backbone, seconds: float) -> tuple[Backbone, Framing]:
        """Where the samples show the surroundings, a short training of each kind decides."""
        stored_px = np.array([max(grain.box[2:] - grain.box[:2]) for grain in self._grains])
        close, wide = (_framing_for(np.median(stored_px), c) for c in (CONTEXT, _WIDE_CONTEXT))
        if np.median([len(grain.pixels) for grain in self._grains] / stored_px) < wide.context:
            return start, close
        # A resumed job keeps its choice, which its checkpoint depends on.
        choice = self._run.folder / "sees-surroundings"
        share = _PILOT_GRAINS / np.bincount(self._labels)[self._labels] / (self._labels.max() + 1)
        chosen = np.flatnonzero(self._held | (self._rng.random(len(share)) < share))
        pilots = []
        for framing, title in [(close, "pilot of the grain"), (wide, "pilot with surroundings")]:
            backbone = self._tuned(start, framing, seconds, title, _PILOT_SHARE)
            pilots.append(self._tried(backbone, framing, title, chosen))
        if not choice.exists():
            write_atomically(choice, bytes([pilots[1].accuracy > pilots[0].accuracy]))
        better = pilots[choice.read_bytes()[0]]
        return better.backbone, better.framing

    def _tuned(
        self, start: Backbone, framing: Framing, seconds: float, stage: str, share: float = 1
    ) -> Backbone:
        grains = [self._grains[index] for index in np.flatnonzero(~self._held)]
        # Few grains are soon learned by heart, unless the weights move gently.
        rate = float(np.interp(len(grains), (500, 4000), (0.0005, 0.002)))
        schedule = Schedule(round(share * max(_MOST_EPOCHS * len(grains) / 32, 150)), 32, rate)
        supervision = self._run.supervision(stage, share * seconds, 32 / len(grains), dict)
        tuned = copy.deepcopy(start)
        steps = fine_tune(tuned, schedule, grains, framing, self._rng, supervision)
        self._epochs = round(steps * 32 / len(grains), 1)
        return tuned


def _framing_for(grain_px: float, context: float) -> Framing:
    """No larger than the pictures have detail for, since a smaller input trains faster."""
    return Framing(int(np.clip(round(0.75 * grain_px * context / 16) * 16, 64, 112)), context)
