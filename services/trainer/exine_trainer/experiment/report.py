"""The table and the plot of an experiment."""

from pathlib import Path
from typing import Any

from matplotlib.figure import Figure
from matplotlib.patches import Patch

from exine.files import write_atomically
from exine_trainer.experiment.material import DRAWN_SHARE
from exine_trainer.experiment.plan import ROWS, Job, Row

_IMAGES = {"optical": "optical", "hologram": "reconstructed hologram", "raw": "raw hologram"}
_FIGURES = {"detector": "mAP50", "classifier": "Accuracy"}
_COLOURS = {"default": "#0072b2", "paper": "#e69f00"}


def write_report(state: dict[str, Any], out: Path) -> str:
    """Write `table.md` and `plot.png`, and give the table."""
    jobs = state["jobs"]
    rows = [row for row in ROWS if any(Job(row, kind).name in jobs for kind in _FIGURES)]
    lines = [
        "| Recipe | Images | Box area | Labels | mAP50 | Epochs | Accuracy | Epochs |",
        "|---" * 8 + "|",
    ]
    for row in rows:
        cells = [row.recipe, _IMAGES[row.images], f"{row.box_area}%", row.labels]
        for job in (jobs.get(Job(row, kind).name) for kind in _FIGURES):
            cut = "" if not job or job["finished"] else ", cut short"
            cells += [f"{100 * job['score']:.1f}", f"{job['epochs']:.3g}{cut}"] if job else ["", ""]
        lines.append(f"| {' | '.join(cells)} |")
    minutes = sum(job["seconds"] for job in jobs.values()) / 60
    notes = [
        f"It took {minutes:.0f} minutes. A score that was cut short says little of its recipe."
    ]
    if any(job["start"] == "starter" for name, job in jobs.items() if name.startswith("paper")):
        notes.append("The paper's detectors began from `starter`, for want of COCO weights.")
    if state["simulated"]:
        notes.insert(
            0, f"**Simulated** data. {DRAWN_SHARE:.0%} of the true boxes stand in for drawn ones."
        )
    text = "\n".join([*lines, "", *notes]) + "\n"
    write_atomically(out / "table.md", text.encode())
    _plot(rows, state, out / "plot.png")
    return text


def _plot(rows: list[Row], state: dict[str, Any], path: Path) -> None:
    figure = Figure((10, 1.8 + 0.35 * len(rows)), layout="constrained")
    for axes, (kind, title) in zip(
        figure.subplots(1, 2, sharey=True), _FIGURES.items(), strict=True
    ):
        for place, row in enumerate(rows):
            if job := state["jobs"].get(Job(row, kind).name):
                hatch = "" if job["finished"] else "///"
                look = {"color": _COLOURS[row.recipe], "hatch": hatch, "edgecolor": "white"}
                axes.bar_label(axes.barh(place, 100 * job["score"], **look), fmt="%.1f", padding=2)
        axes.set(title=title, xlim=(0, 120), xticks=range(0, 101, 20), ylim=(len(rows) - 0.4, -0.6))
    names = [f"{_IMAGES[row.images]}, {row.box_area}%, {row.labels} labels" for row in rows]
    figure.axes[0].set_yticks(range(len(rows)), names)
    keys = [Patch(color=colour, label=f"{recipe} recipe") for recipe, colour in _COLOURS.items()]
    keys.append(Patch(facecolor="grey", edgecolor="white", hatch="///", label="cut short"))
    figure.legend(handles=keys, loc="outside lower center", ncols=3)
    figure.suptitle("Simulated test slides" if state["simulated"] else "Test slides")
    figure.savefig(path, dpi=110)
