"""Small synthetic slides of single species."""

import cv2
import numpy as np

from exine.synthetic.demo_species import DEMO_SPECIES
from exine.synthetic.grains import draw_grain
from exine.synthetic.slide import compose_slide, empty_glass
from exine.synthetic.sprite import FUCHSIN

TAUGHT = ["demo-netted", "demo-spiny", "demo-triangular"]
TINTS = dict(zip(TAUGHT, [(1, 0.85, 0.85), (0.85, 1, 0.85), (0.85, 0.85, 1)], strict=True))


def slide_of(seed, names, count=24):
    def source(rng):
        name = names[rng.integers(len(names))]
        stain = FUCHSIN * rng.uniform(0.6, 1.2)
        return name, draw_grain(DEMO_SPECIES[name][0], rng).stained(stain), rng.uniform(80, 110)

    rng = np.random.default_rng(seed)
    return compose_slide(rng, empty_glass(rng, 1500, 1100, 6), count, source)


def write_reference(root):
    """Two slides of each species, with a tint of its own, and one stray giant."""
    for seed, name in enumerate(TAUGHT * 2):
        pixels = slide_of(seed, [name]).pixels
        if seed == 0:
            stray = draw_grain(DEMO_SPECIES["demo-oval"][0], np.random.default_rng(0))
            pixels = np.pad(pixels, ((0, 0), (0, 400), (0, 0)), constant_values=229)
            stray.posed(300, 0)[0].lay_on(pixels, 1700, 500)
        (root / name).mkdir(exist_ok=True)
        cv2.imwrite(root / name / f"{seed}.jpg", (pixels * TINTS[name]).astype(np.uint8)[..., ::-1])
    return root
