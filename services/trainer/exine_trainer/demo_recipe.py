"""How the shipped `demo` classifier is made. It learns from generated slides alone."""

import hashlib
from dataclasses import asdict, replace
from pathlib import Path

import numpy as np
import torch
from numpy.random import Generator

from exine.datasets.samples import surroundings
from exine.framing import Framing
from exine.slides import InMemorySlide
from exine.synthetic import debris
from exine.synthetic.demo_species import DEMO_SPECIES, demo_grain
from exine.synthetic.grains import Taxon, draw_grain
from exine.synthetic.slide import compose_slide, empty_glass
from exine.synthetic.sprite import FUCHSIN, Sprite
from exine_serving.manifest import ClassifierManifest
from exine_trainer.classifier import head_fitting
from exine_trainer.classifier.examples import Grain, views_of
from exine_trainer.classifier.network import Backbone, SpeciesClassifier
from exine_trainer.classifier.packaging import package_classifier
from exine_trainer.classifier.strangers import invented_strangers
from exine_trainer.classifier.training import features_of, fine_tune
from exine_trainer.fitting import Schedule, Supervision

SCHEDULE = Schedule(steps=1000, batch_size=64, learning_rate=0.002)
SEED = 0
_FRAMING = Framing(64)
_SLIDES = 24
_GRAIN_PX = (55, 170)
_CLASSES = [*DEMO_SPECIES, "stranger"]
# Invented grains vary so little that a tight reach would refuse any JPEG of them.
_EXTRA_REACH = 6


def build_demo(folder: Path, supervision: Supervision) -> None:
    """Train from scratch."""
    torch.manual_seed(SEED)
    rng = np.random.default_rng(SEED)
    training, validation = _grains(rng, _SLIDES), _grains(rng, _SLIDES // 4 + 1)
    backbone = Backbone()
    steps = fine_tune(backbone, SCHEDULE, training, _FRAMING, rng, supervision)

    training, validation = (
        [grain for grain in grains if grain.label < len(DEMO_SPECIES)]
        for grains in (training, validation)
    )
    seen, unseen = views_of(training, _FRAMING), views_of(validation, _FRAMING)
    features = features_of(backbone, training, _FRAMING, 3, rng)
    strangers = features_of(backbone, invented_strangers(rng, 100), _FRAMING, 3, rng)
    head = head_fitting.fit_head(features, seen.labels, strangers)
    # On varied views: these boxes are exact and these pixels clean, and a served grain's are not.
    measures = head_fitting.measured(
        head, features_of(backbone, validation, _FRAMING, 2, rng)[:, 1:]
    )
    head_fitting.calibrate(head, measures, unseen.labels)
    head.reach *= _EXTRA_REACH
    manifest = ClassifierManifest(
        classes=tuple(DEMO_SPECIES),
        grain_size=_GRAIN_PX,
        input_px=_FRAMING.input_px,
        data_digest=hashlib.sha256(seen.squares.tobytes()).hexdigest(),
        recipe={"name": "demo", "synthetic": True, **asdict(replace(SCHEDULE, steps=steps))},
        seed=SEED,
        scores={
            "accuracy": round(float((measures.distances.argmin(1) == unseen.labels).mean()), 4)
        },
    )
    calibration = views_of(training[:512], _FRAMING)
    classifier = SpeciesClassifier(backbone, head)
    package_classifier(classifier, manifest, calibration, unseen, folder, try_int8=True)


def _grains(rng: Generator, slides: int) -> list[Grain]:
    grains = []
    for _ in range(slides):
        slide = compose_slide(rng, empty_glass(rng, 2600, 2600, 100), 240, _grain_or_stranger)
        opened = InMemorySlide(slide.pixels)
        for box, name in zip(slide.boxes, slide.species, strict=True):
            pixels, inner, _ = surroundings(opened, box)
            grains.append(Grain(pixels, inner, max(box[2:] - box[:2]), _CLASSES.index(name)))
    return grains


def _grain_or_stranger(rng: Generator) -> tuple[str, Sprite, float]:
    """Debris and other invented taxa make the backbone keep them apart from the four."""
    chance = rng.random()
    if chance < 0.7:
        return demo_grain(rng)
    if chance < 0.8:
        sprite = debris.KINDS[rng.integers(len(debris.KINDS))](rng)
    else:
        sprite = draw_grain(Taxon.random(rng), rng)
    stain = FUCHSIN if rng.random() < 0.5 else rng.uniform(0.05, 1, 3)
    return _CLASSES[-1], sprite.stained(stain), rng.uniform(*_GRAIN_PX)
