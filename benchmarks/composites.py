"""Real POLEN23E grains laid on real, grain-free cedar fields. `starter` has seen neither."""

from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np

from exine.synthetic.noise import log_uniform
from exine.synthetic.slide import SyntheticSlide, compose_slide
from exine_trainer.labelled import read_photo
from exine_trainer.starter.cutouts import cut_out
from exine_trainer.starter.sources import without_blue_grains

_FIELDS = 69


def polen_on_cedar(data: Path, test: bool) -> Iterator[SyntheticSlide]:
    """Fields of one to four taxa. The two splits share no source grain."""
    rng = np.random.default_rng(int(test))
    taxa = [sorted(folder.iterdir())[int(test) :: 2] for folder in sorted(data.glob("polen23e/*/"))]
    photos = sorted(data.glob("cedar-fields/*.jpg"))[::2]
    glasses = [without_blue_grains(read_photo(path)) for path in photos]
    for index in range(_FIELDS):
        present = [index % len(taxa), *rng.choice(len(taxa), rng.integers(0, 4))]
        zoom = log_uniform(rng, 0.7, 2)
        sizes = {taxon: zoom * log_uniform(rng, 45, 130) for taxon in present}

        def source(rng, present=present, sizes=sizes):
            taxon = rng.choice(present)
            path = taxa[taxon][rng.integers(len(taxa[taxon]))]
            return path.parent.name, cut_out(read_photo(path)), sizes[taxon] * rng.uniform(0.9, 1.1)

        glass = cv2.resize(glasses[index % len(glasses)], None, fx=zoom, fy=zoom)
        glass = cv2.convertScaleAbs(glass, alpha=rng.uniform(1, 1.7))
        yield compose_slide(rng, glass, int(log_uniform(rng, 2, 30)), source)
