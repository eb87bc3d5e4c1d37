"""The files of a data set, and which image a file of labels belongs to."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath

from exine.datasets.dataset import Dataset
from exine.errors import InputError
from exine.inputs import SLIDE_SUFFIXES, files_below
from exine.typed import reading

SPLITS = {
    "train": "train",
    "training": "train",
    "val": "validation",
    "valid": "validation",
    "validation": "validation",
    "test": "test",
    "testing": "test",
}


class Tree:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.files = [file for file in files_below(root) if "__MACOSX" not in file.parts]
        self.images = self.ending(*SLIDE_SUFFIXES)
        self._by_stem: dict[str, list[Path]] = defaultdict(list)
        for image in self.images:
            self._by_stem[image.stem.casefold()].append(image)

    def ending(self, *suffixes: str) -> list[Path]:
        return [file for file in self.files if file.suffix.lower() in suffixes]

    def image_for(self, labels: Path, *names: str) -> Path | None:
        """The image with one of `names`, with or without its extension, nearest `labels`."""
        for name in map(PureWindowsPath, filter(None, names)):
            wanted = {*labels.parent.parts, *name.parts}
            found = self._by_stem[name.name.casefold()] or self._by_stem[name.stem.casefold()]
            if split := self.split_of(labels):
                found = [image for image in found if self.split_of(image) in (split, None)]
            nearness = [len(wanted.intersection(image.parts)) for image in found]
            if found and nearness.count(max(nearness)) == 1:
                return found[nearness.index(max(nearness))]
        return None

    def split_of(self, path: Path, by_name: bool = False) -> str | None:
        """The split that a folder above `path` is named for, or else, if asked, the file itself."""
        below = Path(os.path.relpath(path, self.root))
        words = [part.lower().rstrip("0123456789") for part in below.parent.parts]
        words += re.findall("[a-z]+", path.stem.lower()) if by_name else []
        return next((SPLITS[word] for word in words if word in SPLITS), None)


@contextmanager
def reporting(dataset: Dataset, origin: object) -> Iterator[None]:
    """A file or an entry of the wrong shape becomes a problem, and reading goes on."""
    try:
        with reading(origin):
            yield
    except InputError as error:
        dataset.problems.append(str(error))


def no_image(name: object) -> ValueError:
    return ValueError(f"these labels have no image, or more than one, named {name}")
