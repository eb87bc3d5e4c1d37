"""The slides that the speed benchmark runs on, each made when it is first needed."""

import itertools
import json
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import cv2
import numpy as np
import tifffile

from benchmarks.measuring import command
from benchmarks.species import TAUGHT_GRAINS, as_jpeg, grains_of, slide_of
from exine.boxes import Detections
from exine.matching import match
from exine.slides import open_slide
from exine.synthetic.demo_species import demo_slide
from exine_trainer.scoring import score_detections

_TILE_PX = 256


@dataclass(frozen=True)
class Case:
    path: Path
    boxes: np.ndarray
    species: np.ndarray

    def accuracy(self, grains: dict | Path) -> str:
        f1, named = self.scores(grains)
        return f"F1 {f1:.2f}" + f", named {named:.2f}" * bool(named)

    def scores(self, grains: dict | Path) -> np.ndarray:
        """F1 of the boxes, and the share of found grains that are named right, in percent."""
        if isinstance(grains, Path):
            grains = json.loads((grains / self.path.name / "result.json").read_text())
        boxes, scores, species = (
            np.array([grain[key] for grain in grains["grains"]])
            for key in ("box", "score", "species")
        )
        found = Detections(boxes.reshape(-1, 4), scores)
        rows = match(found, self.boxes)
        right = species[rows >= 0] == self.species[rows[rows >= 0]]
        return 100 * np.array([score_detections([found], [self.boxes]).f1, right.mean()])


@dataclass
class Material:
    """With `data`, real POLEN23E grains that the classifier has not seen. Else invented ones."""

    work: Path
    data: Path | None
    seed: int
    scale: float
    """Of each side. At 1, a slide is 17500 x 8000."""

    def scaled(self, count: int) -> int:
        return max(round(count * self.scale**2), 3)

    @cached_property
    def _taxa(self) -> tuple[dict, dict]:
        rng = np.random.default_rng(self.seed)
        folders = [f for f in sorted(self.data.glob("polen23e/*/")) if len([*f.iterdir()]) > 30]
        grains = {folder.name: grains_of(rng, folder) for folder in rng.permutation(folders)[:4]}
        return grains, {name: rng.uniform(85, 110) for name in grains}

    @cached_property
    def classifier(self) -> str:
        if not self.data:
            return "demo"
        if not (folder := self.work / "reference").exists():
            (grains, sizes), rng = self._taxa, np.random.default_rng(self.seed)
            for name, number in itertools.product(grains, range(2)):
                slide = slide_of(rng, {name: grains[name][:TAUGHT_GRAINS]}, sizes, 120)
                as_jpeg(folder / name / f"{number}.jpg", slide.pixels)
            command("train", "classifier", folder, "--name", "taught", "--minutes", 2)
        return "taught"

    def jpeg(self, name: str, width: int, height: int, count: int) -> Case:
        path = self.work / f"{name}.jpg"
        if not path.exists():
            if self.data:
                unseen = {taxon: own[TAUGHT_GRAINS:] for taxon, own in self._taxa[0].items()}
                rng = np.random.default_rng([self.seed, count])
                slide = slide_of(rng, unseen, self._taxa[1], count, width, height)
            else:
                slide = demo_slide(self.seed, width, height, count)
            np.savez(path.with_suffix(".npz"), boxes=slide.boxes, species=slide.species)
            cv2.imwrite(path, slide.pixels[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, 95])
        with np.load(path.with_suffix(".npz")) as truth:
            return Case(path, **truth)

    def slide(self, grains: int = 3900) -> Case:
        size = round(17500 * self.scale), round(8000 * self.scale)
        return self.jpeg(f"slide-{grains}", *size, self.scaled(grains))

    @property
    def field(self) -> Case:
        return self.jpeg("field", 1920, 1080, 40)

    def pyramid(self, suffix: str, across: int = 1, down: int = 1) -> Case:
        """Copies of the slide side by side, in JPEG tiles, with a level at each factor of four."""
        one, path = self.slide(), self.work / f"{across * down}{suffix}"
        with open_slide(one.path) as slide:
            corners = itertools.product(range(across), range(down))
            shifts = [np.tile([x * slide.width, y * slide.height], 2) for x, y in corners]
            if not path.exists():
                _write_pyramid(path, slide, across, down)
        return Case(
            path, np.vstack([one.boxes + s for s in shifts]), np.tile(one.species, len(shifts))
        )

    @property
    def photos(self) -> Path:
        if not (folder := self.work / "photos").exists():
            with open_slide(self.slide().path) as slide:
                size, rng = (1600, 1200), np.random.default_rng(self.seed)
                for number in range(self.scaled(200)):
                    x, y = rng.integers(np.subtract((slide.width, slide.height), size).clip(1))
                    as_jpeg(folder / f"{number:03}.jpg", slide.read_region(x, y, *size))
        return folder


def _write_pyramid(path: Path, slide, across: int, down: int) -> None:
    is_ome = ".ome" in path.name
    with tifffile.TiffWriter(path, bigtiff=True, ome=is_ome) as tiff:
        for step in (1, 4, 16):
            level = slide.read_region(0, 0, *slide.size_at(step), step)
            height, width = (slide.height * down // step, slide.width * across // step)
            wrapped = np.pad(level, ((0, _TILE_PX), (0, _TILE_PX), (0, 0)), "wrap")
            starts = itertools.product(range(0, height, _TILE_PX), range(0, width, _TILE_PX))
            tiles = (
                wrapped[y * step % slide.height // step :, x * step % slide.width // step :][
                    :_TILE_PX, :_TILE_PX
                ]
                for y, x in starts
            )
            svs = {"description": "Aperio Image Library\n|AppMag = 20", "metadata": None}
            ome = {"subifds": 2} if step == 1 else {"subfiletype": 1}
            tiff.write(
                tiles,
                shape=(height, width, 3),
                dtype=np.uint8,
                tile=(_TILE_PX, _TILE_PX),
                compression="jpeg",
                compressionargs={"level": 90},
                maxworkers=2,
                **ome if is_ome else svs,
            )
