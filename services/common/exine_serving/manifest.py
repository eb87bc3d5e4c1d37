"""`manifest.json`: what a model version is, how it was made and how it must be fed."""

import hashlib
import json
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError, field_validator

from exine.errors import DamagedModelError, InputError
from exine.files import write_atomically
from exine.framing import CONTEXT, Framing
from exine.modality import Modality
from exine.result import require_species_names

FORMAT_VERSION = 1
MANIFEST_FILE = "manifest.json"
FLOAT_FILE = "model.onnx"
INT8_FILES = ("int8.xml", "int8.bin")
GLANCE_FILE = "glance.onnx"
WEIGHTS_FILE = "weights.safetensors"


class _Manifest(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False, defer_build=True)

    format_version: int = FORMAT_VERSION
    classes: tuple[str, ...] = Field(min_length=1)
    modalities: tuple[Modality, ...] = ("optical",)
    grain_size: tuple[float, float]
    """The smallest and largest diameter it was trained for, in `size_unit`."""
    size_unit: Literal["px", "um"] = "px"
    precision: Literal["int8", "float"] = "float"
    """What a CPU serves. `int8` only if it passed the accuracy gate at export."""
    data_digest: str
    recipe: dict[str, Any]
    seed: int
    scores: dict[str, float] = {}
    sha256: dict[str, str] = {}


class DetectorManifest(_Manifest):
    kind: Literal["detector"] = "detector"
    min_score: float = Field(gt=0, lt=1)
    discount_cut: bool = False
    """Scale the score of a grain that the frame cuts by how much of it shows. It then counts if
    about half shows, so neighbouring fields share it out. Off, the labels' own habit holds."""
    size_spread: float = Field(default=1, ge=1)
    """How many times smaller than a typical grain its training data's small ones were. Such
    grains may be too rare for a probe, and are searched for all the same."""
    fixed_scale: bool = False
    """It saw one scale only, so slides are searched at that scale and are not probed."""
    mpp: float | None = Field(default=None, gt=0)
    """That scale, if its training images had one."""


class ClassifierManifest(_Manifest):
    """The network gives a log-probability for each of `classes`, and a last one for `unknown`."""

    kind: Literal["classifier"] = "classifier"
    input_px: int = Field(ge=32, le=512)
    context: float = Field(default=CONTEXT, ge=1, le=8)
    stretched: bool = False
    glance_score: float | None = Field(default=None, gt=0, lt=1)
    """It has a small first network, whose answer stands for a species that scores this much."""

    @property
    def framing(self) -> Framing:
        return Framing(self.input_px, self.context, self.stretched)

    @field_validator("classes")
    @classmethod
    def _distinct(cls, classes: tuple[str, ...]) -> tuple[str, ...]:
        try:
            require_species_names(classes)
        except InputError as error:
            raise ValueError(error) from error
        return classes


Manifest = DetectorManifest | ClassifierManifest
Kind = TypeVar("Kind", DetectorManifest, ClassifierManifest)
_PARSER: TypeAdapter[Manifest] = TypeAdapter(Annotated[Manifest, Field(discriminator="kind")])


def file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def write_manifest(folder: Path, manifest: Manifest) -> None:
    """Describe the files in `folder`, which must all be there by now."""
    files = sorted(path for path in folder.iterdir() if path.name != MANIFEST_FILE)
    sealed = manifest.model_copy(update={"sha256": {p.name: file_digest(p) for p in files}})
    write_atomically(folder / MANIFEST_FILE, f"{sealed.model_dump_json(indent=2)}\n".encode())


def read_manifest(folder: Path) -> Manifest:
    try:
        fields = json.loads((folder / MANIFEST_FILE).read_bytes())
        if fields["format_version"] > FORMAT_VERSION:
            raise DamagedModelError(
                f"its format {fields['format_version']} is newer than this release's "
                f"{FORMAT_VERSION}; upgrade exine"
            )
        return _PARSER.validate_python(fields)
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"][1:]))
        raise DamagedModelError(f"{MANIFEST_FILE} is invalid: {where}: {first['msg']}") from error
    except (OSError, ValueError, TypeError, KeyError) as error:
        raise DamagedModelError(f"{MANIFEST_FILE} is missing or damaged") from error


def verified(folder: Path, manifest: Manifest, name: str) -> Path:
    """The path of a model's file. Damaged weights would otherwise load, and count wrongly."""
    path = folder / name
    if not path.is_file() or file_digest(path) != manifest.sha256.get(name):
        raise DamagedModelError(f"{name} is missing or does not match its checksum")
    return path
