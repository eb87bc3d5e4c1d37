"""The numbers that a palynologist reports. Every interval is a 95% score interval."""

import math
from dataclasses import dataclass

import numpy as np

from exine.arrays import Floats
from exine.settings import Sample

_Z = 1.959964

Interval = tuple[float | None, float | None, float | None]
"""An estimate, and its low and high limits."""
_NONE: Interval = (None, None, None)


@dataclass(frozen=True)
class Figures:
    """Of one species, or of the total. A figure is None where its ingredients are not known."""

    species: str
    count: int
    percent: float | None = None
    percent_low: float | None = None
    percent_high: float | None = None
    diameter_um: float | None = None
    diameter_sd_um: float | None = None
    per_mm2: float | None = None
    concentration: float | None = None
    concentration_low: float | None = None
    concentration_high: float | None = None
    concentration_unit: str | None = None


def share_interval(count: int, total: int) -> tuple[float, float, float]:
    """Wilson's, for `count` of `total`."""
    reach = _Z * math.sqrt(count * (total - count) / total + _Z**2 / 4)
    low, high = ((count + _Z**2 / 2 + side) / (total + _Z**2) for side in (-reach, reach))
    return count / total, low if count else 0, high if count < total else 1


def count_interval(count: int) -> tuple[float, float, float]:
    """For the mean of a Poisson count."""
    reach = _Z * math.sqrt(count + _Z**2 / 4)
    return count, count + _Z**2 / 2 - reach if count else 0, count + _Z**2 / 2 + reach


def figures_for(
    counts: dict[str, int], diameters_um: dict[str, Floats], area_mm2: float | None, sample: Sample
) -> list[Figures]:
    """A line for each species, and then the total. A marker is in no percentage and no total."""
    pollen = [name for name in counts if name != sample.marker]
    total, markers = sum(counts[name] for name in pollen), counts.get(sample.marker or "", 0)

    def line(name: str, count: int, sizes: Floats) -> Figures:
        is_pollen = name != sample.marker
        percent = _times(share_interval(count, total), 100) if total and is_pollen else _NONE
        dose = _concentration(count, markers, sample) if is_pollen else _NONE
        return Figures(
            name,
            count,
            *(percent if name in counts else (percent[0], None, None)),
            float(sizes.mean()) if len(sizes) else None,
            float(sizes.std(ddof=1)) if len(sizes) > 1 else None,
            count / area_mm2 if area_mm2 else None,
            *dose,
            None if dose[0] is None else f"grains/{sample.unit or 'sample'}",
        )

    every_size = np.concatenate([np.zeros(0), *(diameters_um[name] for name in pollen)])
    lines = [line(name, count, diameters_um[name]) for name, count in counts.items()]
    return [*lines, line("total", total, every_size)]


def _concentration(count: int, markers: int, sample: Sample) -> Interval:
    if not sample.marker:
        return _times(count_interval(count), 1 / sample.volume) if sample.volume else _NONE
    if not markers or not sample.markers_added:
        return _NONE
    # Given their sum, the grains are a binomial share of grains and markers.
    ratio, low, high = (share / (1 - share) for share in share_interval(count, count + markers))
    return _times((ratio, low, high), sample.markers_added / (sample.volume or 1))


def _times(interval: tuple[float, float, float], factor: float) -> Interval:
    return interval[0] * factor, interval[1] * factor, interval[2] * factor
