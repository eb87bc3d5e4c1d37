"""The settings of one analysis. `Analyzer.analyze` says what each means."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from exine.errors import InputError

if TYPE_CHECKING:
    from exine.holography.instrument import Instrument
    from exine.region import Region

LIMITS = {
    "mpp": (0.01, 50),
    "grain_px": (8, 10_000),
    "min_score": (0.001, 1),
    "tile_px": (192, 1152),
    "volume": (1e-12, 1e12),
    "markers_added": (1, 1e12),
}


def _require_limits(settings: object) -> None:
    for name, (low, high) in LIMITS.items():
        value = getattr(settings, name, None)
        if value is not None and not low <= value <= high:
            raise InputError(f"{name} must be from {low:g} to {high:g}, not {value}")


@dataclass(frozen=True)
class Sample:
    """What turns counts into concentrations.

    Attributes:
        volume: How much was sampled. Without a marker, it is the part that the counted area holds.
        unit: Of `volume`, such as `m3`, `ml` or `g`.
        marker: The species that was added in a known number, such as `Lycopodium`.
        markers_added: That number, for the whole sample.
    """

    volume: float | None = None
    unit: str | None = None
    marker: str | None = None
    markers_added: float | None = None

    def __post_init__(self) -> None:
        _require_limits(self)

    def require_whole(self) -> None:
        if self.volume and not self.unit:
            raise InputError("a volume needs its unit, as in --volume 14.4 --unit m3")
        if self.markers_added and not self.marker:
            raise InputError("name the species of the markers that were added, with --marker")


@dataclass(frozen=True)
class Settings:
    mpp: float | None = None
    grain_px: float | None = None
    min_score: float | None = None
    tile_px: int = 1024
    instrument: "Instrument | None" = None
    roi: "Region | None" = None
    sample: Sample = Sample()

    def __post_init__(self) -> None:
        _require_limits(self)
        if self.instrument and self.mpp:
            raise InputError("a hologram's scale is the instrument's pixel_um, so it takes no mpp")

    def record(self) -> dict[str, Any]:
        """As JSON would give it back."""
        return vars(self) | {
            "instrument": self.instrument and self.instrument.record(),
            "roi": self.roi and self.roi.record(),
            "sample": {
                k: float(v) if v and k in LIMITS else v for k, v in vars(self.sample).items()
            },
        }
