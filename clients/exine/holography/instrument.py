"""An instrument file: the TOML that describes a lensless microscope."""

import difflib
import hashlib
import os
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from exine.errors import InputError
from exine.typed import reading

_REQUIRED = ("wavelength_um", "pixel_um", "distance_um")
_KEYS = (*_REQUIRED, "refractive_index", "background")
# The limits, and the usual reason for a value beyond them.
_LIMITS = {
    "wavelength_um": (0.2, 2, "532 nm is 0.532"),
    "pixel_um": (0.05, 50, "it is in µm"),
    "distance_um": (5, 500_000, "1.5 mm is 1500"),
    "refractive_index": (1, 2, "air is 1 and water 1.33"),
}


@dataclass(frozen=True)
class Instrument:
    """An in-line microscope, lit by a plane wave.

    Attributes:
        wavelength_um: In vacuum.
        pixel_um: The sensor's pitch, over any magnification.
        distance_um: The range from sensor to sample that is searched. Equal ends fix the distance.
        refractive_index: Of what lies between the two.
        background: A frame with no sample.
    """

    wavelength_um: float
    pixel_um: float
    distance_um: tuple[float, float]
    refractive_index: float = 1.0
    background: Path | None = None

    def __post_init__(self) -> None:
        for key, (low, high, hint) in _LIMITS.items():
            value = getattr(self, key)
            for number in value if key == "distance_um" else [value]:
                if isinstance(number, bool) or not isinstance(number, int | float):
                    raise InputError(f"{key} must be a number, not {number!r}")
                if not low <= number <= high:
                    raise InputError(f"{key} must be from {low} to {high}, not {number:g}; {hint}")
        if len(self.distance_um) != 2 or self.distance_um[0] > self.distance_um[1]:
            raise InputError("distance_um must be one number, or [nearest, farthest]")

    def record(self) -> dict[str, Any]:
        """As JSON would give it back, with the hash of the background."""
        fields = vars(self) | {"distance_um": list(self.distance_um)}
        if self.background:
            with reading(f"the background {self.background}"):
                sha256 = hashlib.sha256(self.background.read_bytes()).hexdigest()
            fields |= {"background": str(self.background.absolute()), "background_sha256": sha256}
        return fields

    @classmethod
    def recorded(cls, record: dict[str, Any]) -> "Instrument":
        return _instrument({key: record[key] for key in _KEYS if record[key]}, Path())

    @property
    def medium_wavelength_um(self) -> float:
        return self.wavelength_um / self.refractive_index


def read_instrument(path: str | os.PathLike[str]) -> Instrument:
    path = Path(path)
    with reading(path):
        return _instrument(tomllib.loads(path.read_text("utf-8-sig")), path.parent)


def _instrument(document: dict[str, Any], folder: Path) -> Instrument:
    fields = {key.lower(): value for key, value in document.items()}
    if len(fields) < len(document):
        raise InputError("a key is there twice, in different case")
    for key in sorted(fields.keys() - _KEYS):
        near = difflib.get_close_matches(key, _KEYS, 1)
        hint = f"did you mean {near[0]}?" if near else f"the keys are {', '.join(_KEYS)}"
        raise InputError(f"{key} is not a key; {hint}")
    if missing := [key for key in _REQUIRED if key not in fields]:
        raise InputError(f"{', '.join(missing)} must be given")
    distance = fields["distance_um"]
    fields["distance_um"] = tuple(distance) if isinstance(distance, list) else (distance, distance)
    if "background" in fields:
        fields["background"] = folder / str(fields["background"])
    return Instrument(**fields)
