"""Invented taxa. They show a head the ways in which one species can differ from another."""

import numpy as np
from numpy.random import Generator

from exine.datasets.samples import surroundings
from exine.slides import InMemorySlide
from exine.synthetic.grains import Taxon, draw_grain
from exine.synthetic.slide import compose_slide, empty_glass
from exine.synthetic.sprite import Sprite
from exine_trainer.classifier.examples import Grain
from exine_trainer.starter.scenes import random_stain

_TAXA = 240


def invented_strangers(rng: Generator, typical_size: float) -> list[Grain]:
    """One grain of each, about `typical_size` across in the model's unit."""

    def source(rng: Generator) -> tuple[str, Sprite, float]:
        grain = draw_grain(Taxon.random(rng), rng)
        return "", grain.stained(random_stain(rng), rng.uniform(0.6, 1.5)), rng.uniform(75, 125)

    slide = compose_slide(rng, empty_glass(rng, 3200, 3200, 0), _TAXA, source)
    opened = InMemorySlide(slide.pixels)
    return [
        Grain(*surroundings(opened, box)[:2], typical_size * np.ptp(box[::2]) / 100, label=0)
        for box in slide.boxes
    ]
