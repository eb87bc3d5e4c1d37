"""A small first network, which names the plain grains and leaves the rest to the whole one."""

import logging
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from numpy.random import Generator

from exine.arrays import Floats, Indices
from exine.framing import Framing
from exine_serving.classification import halved, is_sure
from exine_serving.manifest import GLANCE_FILE
from exine_trainer.classifier import head_fitting
from exine_trainer.classifier.examples import Grain, views_of
from exine_trainer.classifier.network import Backbone, SpeciesClassifier
from exine_trainer.classifier.packaging import export_classifier
from exine_trainer.classifier.training import features_of

logger = logging.getLogger(__name__)

_BLOCKS = 10
_MOST_VIEWS = 5
_SCORES = (0.95, 0.99)
_MOST_LOST = 0.002
_LEAST_SURE = 0.5


@dataclass(frozen=True)
class Lesson:
    grains: list[Grain]
    strangers: list[Grain]
    framing: Framing
    views: int
    used: Indices
    """A mask of the grains that may be learned from."""


def add_glance(
    frozen: Backbone, lesson: Lesson, whole: Floats, judged: Indices, rng: Generator, folder: Path
) -> float | None:
    """Write a glance into `folder` if it passes its gate, and give its score.

    `whole` has the whole network's log-chances for the grains in the mask `judged`.
    """
    backbone, used = frozen.first(_BLOCKS), lesson.used
    labels, views = np.array([g.label for g in lesson.grains]), min(lesson.views, _MOST_VIEWS)
    features = features_of(backbone, lesson.grains, lesson.framing, views, rng, halve=True)
    strangers = features_of(backbone, lesson.strangers, lesson.framing, 3, rng, halve=True)
    head, unseen, _ = head_fitting.cross_calibrated(features[used], labels[used], strangers)
    chances = head_fitting.judged(head, head_fitting.measured(head, features))
    chances[used] = unseen
    if score := glance_score(chances[judged], whole, labels[judged]):
        example = views_of(lesson.grains[:2], lesson.framing)
        example = replace(example, squares=halved(example.squares))
        export_classifier(SpeciesClassifier(backbone, head), example, folder / GLANCE_FILE)
    return score


def glance_score(glanced: Floats, whole: Floats, labels: Indices) -> float | None:
    """The lowest score at which a glance costs no accuracy and saves time, if there is one.

    `glanced` and `whole` are each network's log-chances, for grains that it had not seen.
    """
    for score in _SCORES:
        sure = is_sure(glanced, score)
        lost = sure & (glanced.argmax(1) != labels) & (whole.argmax(1) == labels)
        logger.info("a glance at %g: sure of %.3f, loses %.4f", score, sure.mean(), lost.mean())
        if lost.mean() <= _MOST_LOST and sure.mean() >= _LEAST_SURE:
            return score
    return None
