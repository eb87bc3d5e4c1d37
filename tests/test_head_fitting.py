import numpy as np
import pytest
import torch

from exine_trainer.classifier import head_fitting
from exine_trainer.classifier.network import FEATURES

MIXING = np.random.default_rng(0).normal(size=(10, FEATURES))
STRANGERS = (np.random.default_rng(5).normal(0, 3, (40, 1, 10)) @ MIXING).astype(np.float32)


def grains(rng, count, shift=0.0):
    """Two species that overlap, so that a quarter of grains cannot be told apart."""
    labels = np.arange(count) % 2
    traits = rng.normal(shift, 1, (count, 10))
    traits[:, 0] += 1.4 * labels
    return (traits @ MIXING).astype(np.float32)[:, None], labels


@pytest.fixture(scope="module")
def head():
    rng = np.random.default_rng(1)
    fitted = head_fitting.fit_head(*grains(rng, 1000), STRANGERS)
    features, labels = grains(rng, 1000)
    head_fitting.calibrate(fitted, head_fitting.measured(fitted, features), labels)
    return fitted


def test_scores_on_new_grains_match_how_often_they_are_right(head):
    features, labels = grains(np.random.default_rng(2), 4000)
    chances = head(torch.from_numpy(features[:, 0])).exp().numpy()
    known = chances.argmax(1) < 2
    assert known.mean() > 0.975
    # No stranger is among these grains, so the chance of one is set aside.
    scores = (chances.max(1) / chances[:, :2].sum(1))[known]
    right = (chances.argmax(1) == labels)[known]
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
    distances = head_fitting.held_out(features, labels, STRANGERS).distances
    assert (distances.argmin(1) == labels).mean() < 0.8


def test_a_stranger_is_caught_along_the_directions_in_which_taxa_differ():
    """Its offset is small beside the noise of a thousand other directions."""
    rng = np.random.default_rng(6)

    def of_taxa(places):
        noise = rng.normal(size=(len(places), 2, FEATURES))
        return (noise + np.pad(places, [(0, 0), (0, FEATURES - 8)])[:, None]).astype(np.float32)

    labels = np.arange(3000) % 2
    known = np.eye(8)[labels] * 9
    head = head_fitting.fit_head(of_taxa(known), labels, of_taxa(rng.normal(0, 9, (200, 8))))
    head_fitting.calibrate(head, head_fitting.measured(head, of_taxa(known)), labels)
    answers = head(torch.from_numpy(of_taxa(known + np.eye(8)[5] * 10)[:, 0])).argmax(1)
    assert (answers == 2).float().mean() > 0.8
