"""Uploaded data sets: `datasets/<digest>/`, with `dataset.json` and a PNG for each sample."""

import hashlib
import json
import re
import tempfile
from collections import Counter
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from exine.arrays import Floats, Pixels
from exine.errors import DamagedModelError, InputError, LimitError, NotFoundError
from exine.modality import Modality
from exine.result import require_species_names
from exine.v1 import trainer_pb2 as api
from exine.wire import box_within, image_pixels, modality_name, positive

FORMAT_VERSION = 1
MAX_PIXELS = 2_000_000_000
"""Training holds every sample in memory, at three bytes a pixel."""
MAX_SAMPLES = 200_000
KINDS = {api.MODEL_KIND_DETECTOR: "detector", api.MODEL_KIND_CLASSIFIER: "classifier"}

_INDEX_FILE = "dataset.json"


@dataclass(frozen=True)
class StoredSample:
    boxes: Floats
    species: int
    validation: bool
    downsample: float
    mpp: float | None

    def diameter(self, in_microns: bool) -> float:
        """Of the first box, at full resolution."""
        pixels = max(self.boxes[0, 2:] - self.boxes[0, :2]) * self.downsample
        return pixels * self.mpp if in_microns and self.mpp else pixels


class StoredDataset:
    def __init__(self, home: Path, dataset_id: str) -> None:
        self.id = dataset_id
        self._folder = home / "datasets" / dataset_id
        if not re.fullmatch("[0-9a-f]{64}", dataset_id) or not self._folder.is_dir():
            raise NotFoundError(f"there is no data set {dataset_id[:64]!r}")
        index = json.loads((self._folder / _INDEX_FILE).read_bytes())
        if index["format_version"] > FORMAT_VERSION:
            raise DamagedModelError("the data set is from a newer release; upgrade exine")
        self.kind: str = index["kind"]
        self.species: tuple[str, ...] = tuple(index["species"])
        self.may_train_on_validation: bool = index["may_train_on_validation"]
        self.modality: Modality = index["modality"]
        self.samples = [
            StoredSample(**sample | {"boxes": np.reshape(sample["boxes"], (-1, 4))})
            for sample in index["samples"]
        ]
        self.in_microns = all(sample.mpp for sample in self.samples)

    def pixels(self, index: int) -> Pixels:
        pixels = cv2.imdecode(
            np.fromfile(self._folder / f"{index}.png", np.uint8), cv2.IMREAD_COLOR_RGB
        )
        if pixels is None:
            raise InputError(f"sample {index} of the stored data set is damaged")
        return pixels


class Upload:
    """Receives one data set. Nothing is visible in the store before `finish`."""

    def __init__(self, home: Path, header: api.DatasetHeader) -> None:
        if header.kind not in KINDS:
            raise InputError("the first message must be a header with the kind of model")
        require_species_names(header.species)
        self._header, self._modality = header, modality_name(header.modality)
        self._is_classifier = header.kind == api.MODEL_KIND_CLASSIFIER
        if self._is_classifier and len(header.species) < 2:
            raise InputError("a classifier needs at least two species")
        self._root = home / "datasets"
        self._root.mkdir(parents=True, exist_ok=True)
        self._scratch = tempfile.TemporaryDirectory(prefix=".", dir=self._root)
        self._folder = Path(self._scratch.name, "dataset")
        self._folder.mkdir()
        self._digest = hashlib.sha256(header.SerializeToString(deterministic=True))
        self._samples: list[StoredSample] = []
        self._pixels = 0

    def add(self, sample: api.Sample) -> None:
        number = len(self._samples)
        try:
            pixels, stored = image_pixels(sample.image), self._checked(sample)
        except InputError as error:
            raise InputError(f"sample {number}: {error}") from error
        self._pixels += pixels.size // 3
        if self._pixels > MAX_PIXELS or number >= MAX_SAMPLES:
            limits = f"{MAX_SAMPLES} samples or {MAX_PIXELS // 10**6} megapixels"
            raise LimitError(f"the data set is over the limit of {limits}")
        png = cv2.imencode(".png", cv2.cvtColor(pixels, cv2.COLOR_RGB2BGR))[1]
        (self._folder / f"{number}.png").write_bytes(png.tobytes())
        self._digest.update(sample.SerializeToString(deterministic=True))
        self._samples.append(stored)

    def finish(self) -> str:
        self._require_enough()
        index: dict[str, Any] = {
            "format_version": FORMAT_VERSION,
            "kind": KINDS[self._header.kind],
            "species": list(self._header.species),
            "may_train_on_validation": self._header.may_train_on_validation,
            "modality": self._modality,
            "samples": [asdict(s) | {"boxes": s.boxes.tolist()} for s in self._samples],
        }
        (self._folder / _INDEX_FILE).write_text(json.dumps(index))
        target = self._root / self._digest.hexdigest()
        if not target.exists():
            self._folder.rename(target)
        return target.name

    def close(self) -> None:
        self._scratch.cleanup()

    def _checked(self, sample: api.Sample) -> StoredSample:
        if self._is_classifier and len(sample.boxes) != 1:
            raise InputError(f"a classifier's sample has one box, not {len(sample.boxes)}")
        if self._is_classifier and sample.species >= len(self._header.species):
            raise InputError(f"the header has no species {sample.species}")
        downsample, mpp = (
            positive(name, getattr(sample, name)) if sample.HasField(name) else None
            for name in ("downsample", "microns_per_pixel")
        )
        boxes = np.reshape([box_within(box, sample.image) for box in sample.boxes], (-1, 4))
        return StoredSample(boxes, sample.species, sample.validation, downsample or 1, mpp)

    def _require_enough(self) -> None:
        names = list(self._header.species) if self._is_classifier else ["the data set"]
        counts = Counter[tuple[int, bool]]()
        for sample in self._samples:
            counts[sample.species * self._is_classifier, sample.validation] += len(sample.boxes)
        for label, name in enumerate(names):
            if counts[label, False] < 2 or counts[label, True] < 1:
                raise InputError(
                    f"{name} has {counts[label, False]} grains to train on and "
                    f"{counts[label, True]} to validate on; it needs at least 2 and 1"
                )
