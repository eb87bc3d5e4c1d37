"""`exine review`"""

from argparse import Namespace
from pathlib import Path

from exine.analyzer import Analyzer
from exine.cli.terminal import say, warn
from exine.datasets.formats.reviewed import HOLOGRAM_PICTURE, find_source
from exine.errors import ExineError
from exine.holography.frames import raw_slide, read_frame
from exine.holography.instrument import Instrument
from exine.pictures import write_picture
from exine.result import Result
from exine.results.review import Reviewer
from exine.results.summary import BATCH_FILE, Row, read_rows, write_summary


def run(arguments: Namespace) -> int:
    results, changed = arguments.results, 0
    for folder, file, result in Reviewer(results, warn).applied(arguments.files):
        assert result.review
        changed += 1
        own = result.table["model_species"]
        renamed, added = ((own != "") & (own != result.species)).sum(), (own == "").sum()
        say(
            f"{file}: {result.total} grains, with {renamed} renamed, "
            f"{len(result.review.rejected)} rejected and {added} added"
        )
        _summarise(folder, Row.of(file, result))
        if result.provenance["modality"] != "optical":
            try:
                _keep_picture(folder, result)
            except ExineError as error:
                warn(f"{file}: the counts are corrected, but it cannot be trained on: {error}")
    if changed:
        say(f"To learn from this: exine train classifier {results} --name NAME")
    else:
        say("There are no new corrections. Name the file that the report or QuPath saved.")
    return 0


def _summarise(folder: Path, row: Row) -> None:
    above = folder.absolute().parents
    out = above[min(row.file.count("/"), len(above) - 1)]
    if (out / BATCH_FILE).exists():
        rows = read_rows(out / BATCH_FILE)
        is_its_row = [old.file == row.file and old.status != "failed" for old in rows]
        write_summary([row if its else old for old, its in zip(rows, is_its_row, strict=True)], out)


def _keep_picture(folder: Path, result: Result) -> None:
    """Models learn from a hologram as it was prepared for them."""
    source = find_source(folder, result.provenance["input"])
    instrument = Instrument.recorded(result.provenance["settings"]["instrument"])
    if result.provenance["modality"] == "raw-hologram":
        slide = raw_slide(read_frame(source), instrument.pixel_um)
    else:
        with Analyzer() as analyzer:
            slide = analyzer.reconstruct(source, instrument).slide()
    write_picture(folder / HOLOGRAM_PICTURE, slide.read_region(0, 0, slide.width, slide.height))
