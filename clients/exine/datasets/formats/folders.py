"""A folder for each species, of one-grain crops or of whole slides, perhaps under splits."""

from pathlib import Path

from exine.datasets.dataset import Annotated, Dataset
from exine.datasets.tree import SPLITS, Tree

FORMAT = "a folder for each species"


def read(tree: Tree, chosen: Path | None) -> Dataset | None:
    dataset = Dataset(FORMAT)
    for path in tree.images:
        folders = [
            part for part in path.relative_to(tree.root).parent.parts if part.lower() not in SPLITS
        ]
        if folders:
            dataset.images.append(Annotated(path, split=tree.split_of(path), species=folders[0]))
    if chosen or not dataset.images:
        return None
    filled = {image.species for image in dataset.images}
    for folder in sorted(tree.root.glob("[!._]*/")):
        if folder.is_dir() and folder.name not in filled and folder.name.lower() not in SPLITS:
            dataset.problems.append(f"{folder}: the species {folder.name} has no images")
    return dataset
