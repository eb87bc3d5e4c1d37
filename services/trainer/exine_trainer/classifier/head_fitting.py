"""Fit the head by linear discriminant analysis, and calibrate it on grains that it has not seen."""

from dataclasses import astuple, dataclass

import numpy as np
import torch
from scipy.cluster import hierarchy

from exine.arrays import Floats, Indices
from exine_trainer.classifier.network import TELLING_DIRECTIONS, SpeciesHead

_SHRINKAGE = 0.15
_FOLDS = 4
_LOOKS = 12
_KNOWN_SHARE = 0.99
_REACH_MARGIN = 1.15
"""A few dozen distinct grains understate the tail, and losing a known grain is the worse fault."""
_OWN_SPECIES_WEIGHT = 3
_OUTLIER_DEVIATIONS = 5


@dataclass(frozen=True)
class Measures:
    """`distances` is (grains, species), and `strangeness` is (grains,)."""

    distances: Floats
    strangeness: Floats


def fit_head(features: Floats, labels: Indices, strangers: Floats) -> SpeciesHead:
    """From (grains, views, features), and the same of other taxa. It is not calibrated yet."""
    species = int(labels.max()) + 1
    points = torch.from_numpy(features).flatten(0, 1)
    of_point = torch.from_numpy(labels).repeat_interleave(features.shape[1])
    means = torch.stack([points[of_point == label].mean(0) for label in range(species)])
    residuals = points - means[of_point]
    # Each species shapes the covariance equally, however many grains it has.
    residuals /= (species * of_point.bincount()[of_point]).sqrt()[:, None]
    spread = residuals.norm(dim=0).clamp(min=1e-3)
    correlation = (residuals / spread).T @ (residuals / spread)
    identity = torch.eye(len(correlation))
    root = torch.linalg.cholesky(correlation + _SHRINKAGE * identity, upper=True)

    head = SpeciesHead(species, features.shape[2])
    head.origin = means.mean(0)
    head.whitening = torch.linalg.solve_triangular(root, identity, upper=True) / spread[:, None]
    head.centres = (means - head.origin) @ head.whitening
    others = (torch.from_numpy(strangers).mean(1) - head.origin) @ head.whitening
    unit = torch.nn.functional.normalize
    taxa = torch.cat([unit(others), _OWN_SPECIES_WEIGHT * unit(head.centres)])
    head.telling = (
        torch.linalg.svd(taxa, full_matrices=False).Vh[:TELLING_DIRECTIONS].T.contiguous()
    )
    return head


def measured(head: SpeciesHead, features: Floats) -> Measures:
    """For the first view of each grain, which is the one that is served."""
    return Measures(*(part.numpy() for part in head.measure(torch.from_numpy(features[:, 0]))))


def judged(head: SpeciesHead, measures: Measures) -> Floats:
    """The log-chances that those measures come to."""
    return head.judge(*map(torch.from_numpy, astuple(measures))).numpy()


def held_out(features: Floats, labels: Indices, strangers: Floats) -> Measures:
    """Each grain's measures under a head that saw no grain that looks much like it.

    Grains of one flower on one slide are near copies. Held out at random, they would make every
    later slide look strange.
    """
    folds, species = np.zeros(len(labels), int), labels.max() + 1
    for label in range(species):
        looks = features[labels == label].mean(1)
        tree = hierarchy.ward(looks / (looks.std(0) + 1e-3))
        clusters = hierarchy.fcluster(tree, _LOOKS, "maxclust") - 1
        if not clusters.any():
            clusters = np.arange(len(clusters))
        by_size = np.argsort(-np.bincount(clusters), kind="stable").argsort()
        folds[labels == label] = by_size[clusters] % _FOLDS
    whole = Measures(np.zeros((len(labels), species)), np.zeros(len(labels)))
    for fold in np.unique(folds):
        head = fit_head(features[folds != fold], labels[folds != fold], strangers)
        part = measured(head, features[folds == fold])
        whole.distances[folds == fold] = part.distances
        whole.strangeness[folds == fold] = part.strangeness
    return whole


def cross_calibrated(
    features: Floats, labels: Indices, strangers: Floats
) -> tuple[SpeciesHead, Floats, Indices]:
    """A head, its log-chances for each grain as if unseen, and a mask of those that it left out."""
    measures = held_out(features, labels, strangers)
    odd = outliers(measures, labels)
    head = fit_head(features[~odd], labels[~odd], strangers)
    calibrate(head, measures, labels)
    return head, judged(head, measures), odd


def outliers(measures: Measures, labels: Indices) -> Indices:
    """A mask of the grains that are far from every species, by the standard of their own."""
    oddness = np.log(_relative(measures.distances.min(1), labels)[0])
    return oddness > _OUTLIER_DEVIATIONS * max(1.48 * np.median(np.abs(oddness)), 0.1)


def calibrate(head: SpeciesHead, measures: Measures, labels: Indices) -> None:
    """Set each species' reach, and how sharp the scores are, from held-out grains."""
    relative, typical = _relative(measures.strangeness, labels)
    reach = typical * np.quantile(relative[~outliers(measures, labels)], _KNOWN_SHARE)
    head.reach = torch.tensor(reach * _REACH_MARGIN, dtype=torch.float32)

    # Smoothed as in Platt scaling, so that a sample with no errors does not give certainty.
    doubt = 1 / (len(labels) + 2)
    targets = np.where(np.eye(len(typical))[labels], 1 - doubt, doubt / (len(typical) - 1))
    candidates = torch.logspace(0, 3, 60, dtype=torch.float64)
    logits = -candidates[:, None, None] * torch.tensor(measures.distances).log()
    likelihood = (logits.log_softmax(2) * torch.tensor(targets)).sum((1, 2))
    head.sharpness = candidates[likelihood.argmax()].float()


def _relative(values: Floats, labels: Indices) -> tuple[Floats, Floats]:
    """Each grain's value over what is typical of its species, and those typical values."""
    typical = np.array([np.median(values[labels == label]) for label in range(labels.max() + 1)])
    return values / typical[labels], typical
