"""ImageJ: a `.zip` of regions, or one `.roi`, for each image."""

import re
import struct
import zipfile
from pathlib import Path

import roifile

from exine.datasets.dataset import ANY_GRAIN, Annotated, Dataset, Label
from exine.datasets.tree import SPLITS, Tree, no_image, reporting


def read(tree: Tree, chosen: Path | None) -> Dataset | None:
    files = [f for f in tree.ending(".roi", ".zip") if chosen in (None, f) and _holds_regions(f)]
    if not files:
        return None
    dataset = Dataset("ImageJ ROI sets")
    for file in files:
        with reporting(dataset, file):
            stem = re.sub(r"[ _.-]*(roiset|rois?)[ _.-]*", "", file.stem, flags=re.IGNORECASE)
            beside = [image.stem for image in tree.images if image.parent == file.parent]
            alone = beside if len(beside) == 1 and not stem else []
            if not (path := tree.image_for(file, file.stem, stem, *alone)):
                raise no_image(file.stem)
            is_species_folder = path.parent != tree.root and path.parent.name not in (
                *SPLITS,
                "images",
            )
            labels = _labels(file, path.parent.name if is_species_folder else ANY_GRAIN)
            dataset.images.append(Annotated(path, labels, tree.split_of(path)))
    return dataset


def _holds_regions(file: Path) -> bool:
    if not zipfile.is_zipfile(file):
        return "roi" in file.name.lower()
    with zipfile.ZipFile(file) as archive:
        return any(name.endswith(".roi") for name in archive.namelist())


def _labels(file: Path, unnamed: str) -> list[Label]:
    try:
        regions = roifile.roiread(file)
    except (zipfile.BadZipFile, struct.error) as error:
        raise ValueError(f"not a whole set of regions ({error})") from error
    labels = []
    for position, region in enumerate(regions if isinstance(regions, list) else [regions], 1):
        # ImageJ names a region by its place, as in "0120-0455", and numbers a repeated name.
        name = re.sub(r"^[\d-]*$|-\d+$", "", region.name) or unnamed
        box = (region.left, region.top, region.right, region.bottom)
        labels.append(Label(box, name, f"{file}: region {position}"))
    return labels
