"""How the shipped `demo` classifier is made. It learns from generated slides alone."""

import hashlib
from dataclasses import asdict, replace
from pathlib import Path

import numpy as np
import torch
from numpy.random import Generator

from exine.result import UNKNOWN
from exine.synthetic import debris
from exine.synthetic.demo_species import DEMO_SPECIES, demo_grain
from exine.synthetic.grains import Taxon, draw_grain
from exine.synthetic.slide import compose_slide, empty_glass
from exine.synthetic.sprite import FUCHSIN, Sprite
from exine_serving.manifest import ClassifierManifest
from exine_trainer.classifier.examples import Examples, frame_examples
from exine_trainer.classifier.network import SpeciesClassifier
from exine_trainer.classifier.packaging import package_classifier
from exine_trainer.classifier.training import train_classifier
from exine_trainer.fitting import Schedule

SCHEDULE = Schedule(steps=900, batch_size=64, learning_rate=0.002)
SEED = 0
_INPUT_PX = 64
_SLIDES = 60
_GRAIN_PX = (55, 170)


def build_demo(folder: Path, effort: float = 1.0) -> None:
    """Train from scratch. `effort` scales the data and the length of training."""
    torch.manual_seed(SEED)
    rng = np.random.default_rng(SEED)
    slides = max(round(_SLIDES * effort), 1)
    training, validation = _examples(rng, slides), _examples(rng, slides // 6 + 1)
    classifier = SpeciesClassifier(len(DEMO_SPECIES), float(np.median(training.sizes)))
    schedule = replace(SCHEDULE, steps=max(round(SCHEDULE.steps * effort), 1))
    train_classifier(classifier, schedule, training, rng)
    manifest = ClassifierManifest(
        classes=tuple(DEMO_SPECIES),
        grain_size=_GRAIN_PX,
        input_px=_INPUT_PX,
        data_digest=hashlib.sha256(training.squares.tobytes()).hexdigest(),
        recipe={"name": "demo", "synthetic": True, **asdict(schedule)},
        seed=SEED,
    )
    package_classifier(classifier, manifest, training, validation, folder)


def _examples(rng: Generator, slides: int) -> Examples:
    composed = (
        compose_slide(rng, empty_glass(rng, 2600, 2600, 100), 240, _grain_or_stranger)
        for _ in range(slides)
    )
    labelled = ((slide.pixels, slide.boxes, slide.species) for slide in composed)
    return frame_examples(rng, labelled, list(DEMO_SPECIES), _INPUT_PX)


def _grain_or_stranger(rng: Generator) -> tuple[str, Sprite, float]:
    """Debris and other invented taxa teach the model what `unknown` is."""
    chance = rng.random()
    if chance < 0.7:
        return demo_grain(rng)
    if chance < 0.8:
        sprite = debris.KINDS[rng.integers(len(debris.KINDS))](rng)
    else:
        sprite = draw_grain(Taxon.random(rng), rng)
    stain = FUCHSIN if rng.random() < 0.5 else rng.uniform(0.05, 1, 3)
    return UNKNOWN, sprite.stained(stain), rng.uniform(*_GRAIN_PX)
