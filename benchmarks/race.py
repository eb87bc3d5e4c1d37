"""The benchmark's rows for training, which need the public data sets.

exine is timed as the whole command, with reading, upload and export. A peer is timed in its loop
alone, until it has exine's score. It is stopped at twice exine's time, which settles the race.
"""

import json
import secrets
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.material import Material
from benchmarks.measuring import Line, command, self_timed

_PATIENCE = 2.05


def training(material: Material) -> Iterator[Line]:
    if not material.data:
        return
    with tempfile.TemporaryDirectory(dir=material.work) as scratch:
        crops = _split_crops(material.data / "polen23e", Path(scratch, "crops"))
        for kind, data, split, key, peer in [
            ("classifier", crops, "test", "accuracy_nearest", "A plain torchvision loop"),
            ("detector", material.data / "blood-cells", "validation", "map50", "Stock ultralytics"),
        ]:
            name = f"race-{secrets.token_hex(4)}"
            run = command("train", kind, data, "--name", name, "--minutes", 1)
            scored = command("evaluate", data, f"--{kind}", name, "--split", split, "--json")
            goal = json.loads(scored.printed)[key]
            theirs = self_timed(
                "stock_training", kind, data, goal, _PATIENCE * run.seconds, scratch
            )
            figure = "mAP50" if kind == "detector" else "named"
            reached = f"{figure} {100 * theirs.report['score']:.1f}"
            reached += "" if theirs.report["score"] >= goal else ", when stopped"
            work = f"Training a {kind}, on `{'polen23e' if data == crops else data.name}`"
            yield Line(work, run, f"{figure} {100 * goal:.1f}", peer, theirs, reached)


def _split_crops(source: Path, out: Path) -> Path:
    for taxon in sorted(source.glob("*/")):
        distinct = {path.read_bytes(): path for path in sorted(taxon.iterdir())}
        for position, file in enumerate(distinct.values()):
            folder = out / ("train" if position % 5 else "test") / taxon.name
            folder.mkdir(parents=True, exist_ok=True)
            shutil.copy(file, folder)
    return out
