"""The settings of one analysis. `Analyzer.analyze` says what each means."""

from dataclasses import dataclass

from exine.errors import InputError

LIMITS = {
    "mpp": (0.01, 50),
    "grain_px": (8, 10_000),
    "min_score": (0.001, 1),
    "tile_px": (192, 1152),
}


@dataclass(frozen=True)
class Settings:
    mpp: float | None = None
    grain_px: float | None = None
    min_score: float | None = None
    tile_px: int = 1024

    def __post_init__(self) -> None:
        for name, (low, high) in LIMITS.items():
            value = getattr(self, name)
            if value is not None and not low <= value <= high:
                raise InputError(f"{name} must be from {low} to {high}, not {value}")
