"""The four invented species of the demo, and a slide of them."""

import numpy as np
from numpy.random import Generator

from exine.synthetic.grains import Taxon, draw_grain
from exine.synthetic.slide import SyntheticSlide, compose_slide, empty_glass
from exine.synthetic.sprite import FUCHSIN, Sprite

# Each with its range of diameters in pixels. All share one stain, so colour tells nothing.
DEMO_SPECIES = {
    "demo-netted": (Taxon(surface="netted", surface_relief=0.16, aspect=0.95), (90, 125)),
    "demo-oval": (Taxon(aspect=0.62, furrows=2, surface_relief=0.06), (95, 135)),
    "demo-spiny": (Taxon(spines=22, spine_length=0.2, surface_relief=0.14), (75, 110)),
    "demo-triangular": (Taxon(angularity=0.65, pore=0.06, furrows=3), (75, 110)),
}


def demo_grain(rng: Generator) -> tuple[str, Sprite, float]:
    name = list(DEMO_SPECIES)[rng.choice(4, p=[0.35, 0.2, 0.3, 0.15])]
    taxon, sizes = DEMO_SPECIES[name]
    stain = FUCHSIN * rng.uniform(0.6, 1.2) * np.exp(rng.normal(0, 0.1, 3))
    return name, draw_grain(taxon, rng, 160).stained(stain), rng.uniform(*sizes)


def demo_slide(seed: int, width: int, height: int, grains: int) -> SyntheticSlide:
    rng = np.random.default_rng(seed)
    return compose_slide(rng, empty_glass(rng, width, height, grains // 3), grains, demo_grain)
