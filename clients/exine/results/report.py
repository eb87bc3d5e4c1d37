"""`report.html`: one offline file in which a person can check, and correct, every number."""

import base64
import math
import os
from typing import Any

import numpy as np

from exine.arrays import Floats, Indices
from exine.boxes import diameters
from exine.overview import colours_of
from exine.result import Result
from exine.results.document import FORMAT_VERSION
from exine.results.pages import render
from exine.results.tables import plain_values

REPORT_FILE = "report.html"
_PICTURE_BYTES = 10_500_000
"""Of JPEG, which base64 and the rest bring to under 15 MB."""
_BYTES_A_GRAIN = 120
_BINS = 30


def figures_html(result: Result) -> str:
    return render("figures.html", result=result, colours=colours_of(result.counts))


def report_html(result: Result, file: str) -> str:
    colours, mpp = colours_of(result.counts), result.provenance["mpp"]
    sizes = diameters(result.boxes) * (mpp or 1)
    outlines = result.region.outlines() if result.region else []
    return render(
        REPORT_FILE,
        file=file,
        result=result,
        source=result.provenance,
        colours=colours,
        unit="µm" if mpp else "px",
        overview=base64.b64encode(result.overview.jpeg).decode(),
        boxes={name: _path(result.boxes[result.species == name]) for name in colours},
        outlines=[" ".join(map(str, ring.round().astype(int).ravel())) for ring in outlines],
        bar=_round_down(result.provenance["width"] * (mpp or 1) / 5),
        histogram=_histogram(sizes[result.whole], result.species[result.whole], list(colours)),
        gallery=_gallery(result, file),
    )


def _round_down(value: float) -> float:
    """To 1, 2 or 5 times a power of ten."""
    power = 10.0 ** math.floor(math.log10(value))
    return max(step * power for step in (1, 2, 5) if step * power <= value * 1.0001)


def _path(boxes: Floats) -> str:
    corners = boxes.round().astype(int).tolist()
    return "".join(f"M{x0} {y0}H{x1}V{y1}H{x0}Z" for x0, y0, x1, y1 in corners)


def _histogram(sizes: Floats, species: Any, names: list[str]) -> dict[str, Any] | None:
    if not len(sizes):
        return None
    step = _round_down(max(np.ptp(sizes), sizes.max() / 4) / (_BINS / 1.5))
    first, last = math.floor(sizes.min() / step / 5) * 5, math.floor(sizes.max() / step / 5) * 5 + 5
    edges = np.arange(first, last + 1) * step
    counts = {name: np.histogram(sizes[species == name], edges)[0] for name in names}
    tops = np.cumsum(list(counts.values()), 0)
    bars = [
        (name, place, int(top[place]), int(own[place]))
        for (name, own), top in zip(counts.items(), tops, strict=True)
        for place in np.flatnonzero(own).tolist()
    ]
    peak = int(tops.max())
    return {
        "edges": edges.tolist(),
        "bars": bars,
        "peak": peak,
        "grid": max(int(_round_down(peak / 2.5)), 1),
    }


def _gallery(result: Result, file: str) -> dict[str, Any]:
    """The counted grains and the rejected ones, as columns. A rejected one has no species."""
    model, review = result.model, result.review
    rejected = review.rejected if review else np.zeros(0, int)

    def column(name: str) -> Any:
        return np.concatenate([getattr(result, name), getattr(model, name)[rejected]])

    species = np.concatenate([result.species.astype(object), np.full(len(rejected), None)])
    own = result.table.get("model_species", result.species)
    checked = np.concatenate([review.checked, np.ones(len(rejected), bool)]) if review else None
    belief = np.where(
        np.isnan(column("species_scores")), column("scores"), column("species_scores")
    )
    # The thumbnails begin with the same tables, which need to be there only once.
    head = os.path.commonprefix([jpeg for jpeg in model.thumbnails if jpeg]) or b""  # noqa: RUF071
    head = head[: max(len(head) - 1, 0) // 3 * 3]
    tails = [jpeg[len(head) :] for jpeg in column("thumbnails")]
    sizes = np.array([len(tail) + _BYTES_A_GRAIN for tail in tails])
    shown = _least_certain(
        belief, species.astype(str), sizes / (_PICTURE_BYTES - len(result.overview.jpeg))
    )
    return {
        "formatVersion": FORMAT_VERSION,
        "file": file,
        "sha256": result.provenance["input"]["sha256"],
        "mpp": result.provenance["mpp"],
        "downsample": result.overview.downsample,
        "colours": [[name, rgb] for name, rgb in colours_of(result.counts).items()],
        "leftOut": len(species) - len(shown),
        "box": plain_values("box", column("boxes")[shown]),
        "score": plain_values("score", column("scores")[shown]),
        "belief": plain_values("score", belief[shown]),
        "species": species[shown].tolist(),
        "model": np.concatenate([own, model.species[rejected]])[shown].tolist(),
        "checked": [] if checked is None else checked[shown].tolist(),
        "pictureHead": base64.b64encode(head).decode(),
        "picture": [base64.b64encode(tails[row]).decode() for row in shown],
    }


def _least_certain(belief: Floats, species: Any, shares: Floats) -> Indices:
    """As many as fit in the room. Species take turns, so that a rare one is shown whole."""
    order, turn = np.argsort(belief, kind="stable"), np.zeros(len(belief), int)
    for name in np.unique(species):
        own = order[species[order] == name]
        turn[own] = np.arange(len(own))
    by_turn = np.argsort(turn, kind="stable")
    return order[np.isin(order, by_turn[shares[by_turn].cumsum() <= 1])]
