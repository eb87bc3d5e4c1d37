"""The same labels in every format, and what is said about bad ones."""

import json
import shutil

import cv2
import numpy as np
import pytest
import roifile
from hypothesis import given
from hypothesis import strategies as st

from exine.datasets import samples
from exine.datasets.dataset import Annotated, Dataset, Label
from exine.datasets.reading import read_dataset
from exine.datasets.splits import choose_validation
from exine.errors import InputError
from exine.wire import image_pixels

WIDTH, HEIGHT = 200, 100
TRUTH = {
    ("train", "a.1"): [("Betula", (10, 20, 50, 60)), ("no", (100, 10, 160, 90))],
    ("train", "b é"): [("no", (0, 0, 40, 30))],
    ("valid", "a.1"): [("Betula", (150, 50, 200, 100))],
}
NAMES = ["no", "Betula"]


def put(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())


def put_images(root, folder="{split}"):
    for shade, (split, stem) in enumerate(TRUTH):
        png = cv2.imencode(".png", np.full((HEIGHT, WIDTH, 3), 200 + shade, np.uint8))[1]
        put(root / folder.format(split=split) / f"{stem}.png", png.tobytes())


def yolo(root):
    put_images(root, "{split}/images")
    put(root / "data.yaml", "train: ../train/images\nval: ../valid/images\nnames: [no, Betula]\n")
    for (split, stem), grains in TRUTH.items():
        lines = [
            f"{NAMES.index(name)} {(a + c) / 400} {(b + d) / 200} {(c - a) / 200} {(d - b) / 100}"
            for name, (a, b, c, d) in grains
        ]
        put(root / split / "labels" / f"{stem}.txt", "\ufeff" + "\r\n\r\n".join(lines))


def yolo_outlines(root):
    put_images(root)
    put(root / "classes.txt", "no\nBetula\n")
    for (split, stem), grains in TRUTH.items():
        lines = [
            f"{NAMES.index(name)} {a / 200} {b / 100} {c / 200} {b / 100} {a / 200} {d / 100}"
            for name, (a, b, c, d) in grains
        ]
        put(root / split / f"{stem}.txt", "\n".join(lines))


def coco(root):
    put_images(root)
    for split, names in (("train", NAMES), ("valid", ["betula ", "no"])):
        ids = {name.strip().lower(): number for number, name in enumerate(names)}
        stems = [stem for its_split, stem in TRUTH if its_split == split]
        document = {
            "categories": [{"id": number, "name": name} for number, name in enumerate(names)],
            "images": [
                {"id": s, "file_name": f"C:\\lab\\{s}.png", "width": 200, "height": 100}
                for s in stems
            ],
            "annotations": [
                {"image_id": stem, "category_id": ids[name.lower()], "bbox": [a, b, c - a, d - b]}
                for stem in stems
                for name, (a, b, c, d) in TRUTH[split, stem]
            ],
        }
        put(root / split / "_annotations.coco.json", json.dumps(document))


def voc(root):
    put_images(root)
    for (split, stem), grains in TRUTH.items():
        objects = "".join(
            f"<object><name>{name}</name><bndbox><ymin>{b}</ymin><xmin>{a}</xmin>"
            f"<xmax>{c}.0</xmax><ymax>{d}</ymax></bndbox></object>"
            for name, (a, b, c, d) in grains
        )
        put(
            root / split / f"{stem}.xml",
            f"<annotation><filename>old.jpg</filename>{objects}</annotation>",
        )


def qupath(root):
    put_images(root)
    for (split, stem), grains in TRUTH.items():
        features = [
            {
                "geometry": {"type": "Polygon", "coordinates": [[[a, b], [c, b], [c, d], [a, b]]]},
                "properties": {"classification": {"name": name}},
            }
            for name, (a, b, c, d) in [*grains, ("Region*", (0, 0, 200, 100))]
        ]
        put(root / split / f"{stem}.png.geojson", json.dumps({"features": features}))


def imagej(root):
    put_images(root)
    for (split, stem), grains in TRUTH.items():
        regions = [
            roifile.ImagejRoi(
                roitype=roifile.ROI_TYPE.OVAL, name=f"{name}-1", left=a, top=b, right=c, bottom=d
            )
            for name, (a, b, c, d) in grains
        ]
        roifile.roiwrite(root / split / f"{stem}_RoiSet.zip", regions)


def contents(root):
    return {path: path.read_bytes() for path in root.rglob("*") if path.is_file()}


@pytest.mark.parametrize("write", [yolo, yolo_outlines, coco, voc, qupath, imagej])
def test_every_format_gives_the_same_labels_and_is_left_unchanged(tmp_path, write):
    write(tmp_path)
    before = contents(tmp_path)
    read = {
        (image.split[:5], image.path.stem): [
            (label.name, tuple(round(value, 6) for value in label.box)) for label in image.labels
        ]
        for image in read_dataset(tmp_path).images
    }
    assert read == TRUTH
    assert contents(tmp_path) == before


def edit(path, old, new):
    assert old in path.read_text("utf-8")
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")


COCO_FILE = "train/_annotations.coco.json"


@pytest.mark.parametrize(
    ("write", "damage", "words"),
    [
        (
            yolo,
            lambda r: put(r / "train/labels/a.1.txt", "\n7 .5 .5 .1 .1"),
            r"a.1.txt:2: class 7 has no name",
        ),
        (
            yolo,
            lambda r: put(r / "train/labels/a.1.txt", "0 50 50 10 10"),
            r"a.1.txt:1: .* outside its 200 x 100",
        ),
        (
            yolo,
            lambda r: put(r / "train/labels/a.1.txt", "0 nan .5 .1 .1"),
            r"a.1.txt:1: .* outside",
        ),
        (
            yolo,
            lambda r: put(r / "train/labels/a.1.txt", "0 0,5 0,5 0,1 0,1"),
            r"a.1.txt:1: .*'0,5'",
        ),
        (
            yolo,
            lambda r: put(r / "train/labels/lost.txt", "0 .5 .5 .1 .1"),
            r"lost.txt: .* no image",
        ),
        (
            yolo,
            lambda r: (r / "train/images/a.1.png").unlink(),
            r"train/labels/a.1.txt: .* no image",
        ),
        (yolo, lambda r: put(r / "train/images/a.1.png", ""), r"a.1.png: the file is empty"),
        (yolo, lambda r: put(r / "data.yaml", "names: [a"), r"data.yaml: .*line 1"),
        (coco, lambda r: edit(r / COCO_FILE, '"category_id": 1', '"category_id": 9'), "category 9"),
        (
            coco,
            lambda r: edit(r / COCO_FILE, '"width": 200', '"width": 400'),
            "labels are for 400 x 100",
        ),
        (coco, lambda r: edit(r / COCO_FILE, "]}]}", ""), r"coco.json: .*line 1"),
        (
            voc,
            lambda r: edit(r / "train/a.1.xml", "<ymax>90</ymax>", ""),
            r"object 2: 'ymax' is missing",
        ),
        (qupath, lambda r: (r / "train/b é.png").unlink(), r"b é.png.geojson: .* no image"),
        (imagej, lambda r: put(r / "train/a.1_RoiSet.zip", "PK"), r"a.1_RoiSet.zip: not a whole"),
    ],
)
def test_a_problem_is_named_by_file_and_line(tmp_path, write, damage, words):
    write(tmp_path)
    damage(tmp_path)
    with pytest.raises(InputError, match=words):
        read_dataset(tmp_path)


def test_an_image_without_labels_is_not_taken_for_background(tmp_path):
    yolo(tmp_path)
    (tmp_path / "valid/labels/a.1.txt").unlink()
    (tmp_path / "train/labels/a.1.txt").write_text("")
    dataset = read_dataset(tmp_path)
    assert [(image.split, len(image.labels)) for image in dataset.images] == [
        ("train", 0),
        ("train", 1),
    ]
    assert "1 image(s) with no labels" in dataset.notes[0]
    assert "Betula is empty" in dataset.notes[1]


def test_a_box_with_no_class_does_not_become_a_species(tmp_path):
    qupath(tmp_path)
    edit(tmp_path / "train/a.1.png.geojson", '"Betula"', "null")
    dataset = read_dataset(tmp_path)
    assert sum(len(image.labels) for image in dataset.images) == 4
    dataset.drop_unnamed()
    assert dataset.classes == ["Betula", "no"]


def test_species_folders(tmp_path):
    put_images(tmp_path, "{split}/Quercus robur")
    images = read_dataset(tmp_path).images
    assert {(image.split, image.species) for image in images} == {
        ("train", "Quercus robur"),
        ("validation", "Quercus robur"),
    }
    (tmp_path / "Salix").mkdir()
    with pytest.raises(InputError, match="Salix has no images"):
        read_dataset(tmp_path)


def test_roboflows_own_layout(data):
    splits = [image.split for image in read_dataset(data / "maize").images]
    assert [splits.count(name) for name in ("train", "validation", "test")] == [1000, 75, 75]


def slides_of(tmp_path, counts):
    return [
        Annotated(
            tmp_path / f"{name}-{index}.rf.{copy}.jpg",
            [Label((10.0 * i, 0, 10.0 * i + 9, 9), name, "") for i in range(grains)],
            digest=f"{name}{index}{copy}",
        )
        for name, slides in counts.items()
        for index, grains in enumerate(slides)
        for copy in "xy"
    ]


@given(
    st.dictionaries(
        st.sampled_from("abcd"), st.lists(st.integers(4, 60), min_size=1, max_size=6), min_size=1
    ),
    st.integers(0, 9),
)
def test_every_species_is_on_both_sides_and_a_slide_is_split_only_if_it_must_be(
    tmp_path_factory, counts, seed
):
    dataset = Dataset("", slides_of(tmp_path_factory.getbasetemp(), counts))
    assert not choose_validation(dataset, by_species=True, seed=seed)
    for name, slides in counts.items():
        own = [image for image in dataset.images if image.names[0] == name]
        held = np.concatenate([image.held for image in own])
        assert 0 < held.sum() < len(held)
        said = any(note.startswith(f"{name} has no slide to spare") for note in dataset.notes)
        assert said == (len(slides) == 1)
        if not said:
            for first, copy in zip(own[::2], own[1::2], strict=True):
                assert len({*first.held, *copy.held}) == 1


def test_a_users_split_is_kept_and_the_test_split_is_not_sent(tmp_path):
    yolo(tmp_path)
    shutil.copytree(tmp_path / "train", tmp_path / "test")
    dataset = read_dataset(tmp_path)
    assert choose_validation(dataset, by_species=False, seed=0)
    sent = list(samples.detector_samples(dataset))
    assert [(len(sample.boxes), sample.validation) for sample in sent] == [
        (2, False),
        (1, False),
        (1, True),
    ]


@pytest.mark.parametrize("side", [60, 400])
def test_a_samples_box_sits_on_its_grain_at_its_true_size(tmp_path, side):
    pixels = np.full((1500, 2500, 3), 255, np.uint8)
    pixels[300 : 300 + side // 2, 1500 : 1500 + side] = 0
    cv2.imwrite(tmp_path / "s.png", pixels)
    label = Label((1500, 300, 1500 + side, 300 + side // 2), "oak", "")
    dataset = Dataset("", [Annotated(tmp_path / "s.png", [label], held=np.array([False]))])
    sent = [*samples.classifier_samples(dataset, None, 0), *samples.detector_samples(dataset)]
    with_boxes = [sample for sample in sent if sample.boxes]
    assert len(with_boxes) == 2
    for sample in with_boxes:
        (box,) = sample.boxes
        x, y, width, height = cv2.boundingRect(
            (image_pixels(sample.image)[..., 0] < 128).astype(np.uint8)
        )
        assert (box.x0, box.y0, box.x1, box.y1) == pytest.approx(
            (x, y, x + width, y + height), abs=1
        )
        assert (box.x1 - box.x0) * sample.downsample == pytest.approx(side, abs=0.01)
