"""The paper's split into training, validation and test."""

import numpy as np

from exine.arrays import Indices
from exine_trainer.jobs.run import Run

SHARES = (0.70, 0.15, 0.15)


def paper_split(run: Run) -> tuple[Indices, Indices, Indices]:
    """The user's split, which has no test part here. Else by sample, whatever its slide."""
    samples = run.dataset.samples
    if not run.dataset.may_train_on_validation:
        held = np.array([sample.validation for sample in samples])
        return np.flatnonzero(~held), np.flatnonzero(held), np.zeros(0, int)
    rng = np.random.default_rng(run.seed)
    # Each species, and tiles with and without grains, are shared out alike.
    strata = np.array([sample.species if len(sample.boxes) else -1 for sample in samples])
    parts = []
    for stratum in np.unique(strata):
        members = rng.permutation(np.flatnonzero(strata == stratum))
        validation = max(round(SHARES[1] * len(members)), 1)
        parts.append(np.split(members, [validation, validation + round(SHARES[2] * len(members))]))
    held, test, training = map(np.concatenate, zip(*parts, strict=True))
    return training, held, test
