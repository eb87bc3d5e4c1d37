"""Pascal VOC: an XML file for each image."""

from pathlib import Path

from defusedxml import ElementTree

from exine.datasets.dataset import ANY_GRAIN, Annotated, Dataset, Label
from exine.datasets.tree import SPLITS, Tree, no_image, reporting


def read(tree: Tree, chosen: Path | None) -> Dataset | None:
    files = [f for f in tree.ending(".xml") if b"<annotation" in f.read_bytes().replace(b"\0", b"")]
    if chosen or not files:
        return None
    dataset = Dataset("Pascal VOC")
    splits: dict[str, str] = {}
    for listing in tree.ending(".txt"):
        if "ImageSets" in listing.parts and listing.stem in SPLITS:
            with reporting(dataset, listing):
                stems = map(str.strip, listing.read_text("utf-8-sig").splitlines())
                splits |= dict.fromkeys(stems, SPLITS[listing.stem])
    for file in files:
        with reporting(dataset, file):
            root = ElementTree.fromstring(file.read_bytes())
            # The file's own name first: renaming a pair leaves the old name inside.
            if not (path := tree.image_for(file, file.stem, root.findtext("filename", ""))):
                raise no_image(file.stem)
            width, height = (
                int(float(root.findtext(f"size/{side}") or 0)) for side in ("width", "height")
            )
            image = Annotated(path, split=splits.get(file.stem) or tree.split_of(path))
            image.claimed_size = (width, height) if width and height else None
            dataset.images.append(image)
            for position, entry in enumerate(root.findall("object"), 1):
                with reporting(dataset, origin := f"{file}: object {position}"):
                    corners = {side.tag: side.text for side in entry.findall("bndbox/*")}
                    box = tuple(
                        float(corners[tag] or "") for tag in ("xmin", "ymin", "xmax", "ymax")
                    )
                    image.labels.append(Label(box, entry.findtext("name") or ANY_GRAIN, origin))
    return dataset
