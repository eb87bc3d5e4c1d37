"""Choose the validation grains, so that no slide is on both sides if that can be avoided."""

import re
from collections import Counter, defaultdict

import numpy as np

from exine.datasets.dataset import ANY_GRAIN, Annotated, Dataset

_WANTED_SHARE = 0.15
_MOST_SHARE = 0.7
_REGION_SHARE = 0.25


def choose_validation(dataset: Dataset, by_species: bool, seed: int) -> bool:
    """Set `held` on every image. Says whether the split is the user's own."""
    images = [image for image in dataset.images if image.split != "test"]

    def classes(image: Annotated) -> list[str]:
        return image.names if by_species else [ANY_GRAIN] * len(image.labels)

    totals = Counter(name for image in images for name in classes(image))
    is_own = any(image.split == "validation" for image in images)
    if not is_own:
        slides, held = _same_slide(images), Counter[str]()
        for index in np.random.default_rng(seed).permutation(len(slides)):
            here = Counter(name for image in slides[index] for name in classes(image))
            helps = any(held[name] < _WANTED_SHARE * totals[name] for name in here)
            fits = all(held[name] + here[name] <= _MOST_SHARE * totals[name] for name in here)
            held += here if helps and fits else Counter()
            for image in slides[index]:
                image.split = "validation" if helps and fits else "train"
    for image in dataset.images:
        image.held = np.full(len(image.labels), image.split == "validation")

    validated = {name for image in images if image.split == "validation" for name in classes(image)}
    for name in sorted(totals.keys() - validated):
        dataset.notes.append(
            f"{name} has no slide to spare, so it is validated on a region of a training slide, "
            "which flatters its score"
        )
        fullest = max(images, key=lambda image: classes(image).count(name))
        own = np.flatnonzero(np.array(classes(fullest)) == name)
        from_right = own[np.argsort(-fullest.boxes[own, 0])]
        fullest.held[from_right[: max(round(len(own) * _REGION_SHARE), 1)]] = True
    return is_own


def _same_slide(images: list[Annotated]) -> list[list[Annotated]]:
    """Groups Roboflow's copies of a photo, the tiles of `exine label`, and identical files."""
    groups: dict[object, list[Annotated]] = defaultdict(list)
    key_of_content: dict[str, object] = {}
    for image in images:
        key = image.path.parent, re.sub(r"\.rf\..*|__\d+_\d+$", "", image.path.stem)
        groups[key_of_content.setdefault(image.digest, key)].append(image)
    return list(groups.values())
