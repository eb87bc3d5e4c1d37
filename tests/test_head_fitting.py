import numpy as np
import pytest
import torch

from exine_trainer.classifier import head_fitting
from exine_trainer.classifier.network import FEATURES

MIXING = np.random.default_rng(0).normal(size=(10, FEATURES))


def grains(rng, count, shift=0.0):
    """Two species that overlap, so that a quarter of grains cannot be told apart."""
    labels = np.arange(count) % 2
    traits = rng.normal(shift, 1, (count, 10))
    traits[:, 0] += 1.4 * labels
    return (traits @ MIXING).astype(np.float32)[:, None], labels


@pytest.fixture(scope="module")
def head():
    rng = np.random.default_rng(1)
    fitted = head_fitting.fit_head(*grains(rng, 1000), species=2)
    features, labels = grains(rng, 1000)
    head_fitting.calibrate(fitted, head_fitting.distances_to(fitted, features), labels)
    return fitted


def test_scores_on_new_grains_match_how_often_they_are_right(head):
    features, labels = grains(np.random.default_rng(2), 4000)
    chances = head(torch.from_numpy(features[:, 0])).exp().numpy()
    known = chances.argmax(1) < 2
    assert known.mean() > 0.985
    scores, right = chances.max(1)[known], (chances.argmax(1) == labels)[known]
    for part in (scores < np.median(scores), scores >= np.median(scores)):
        assert scores[part].mean() == pytest.approx(right[part].mean(), abs=0.06)


def test_a_far_grain_is_unknown(head):
    features, _ = grains(np.random.default_rng(3), 200, shift=3)
    assert (head(torch.from_numpy(features[:, 0])).argmax(1) == 2).all()


def test_near_copies_are_held_out_together():
    """With copies on both sides, noise would seem to tell the species."""
    rng = np.random.default_rng(4)
    sources = rng.normal(size=(24, 1, FEATURES))
    features = (np.repeat(sources, 8, 0) + rng.normal(0, 0.3, (192, 1, FEATURES))).astype(
        np.float32
    )
    labels = np.repeat(np.arange(24) % 2, 8)
    distances = head_fitting.held_out_distances(features, labels, species=2)
    assert (distances.argmin(1) == labels).mean() < 0.8
