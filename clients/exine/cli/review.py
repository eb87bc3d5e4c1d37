"""`exine review`"""

from argparse import Namespace
from collections import defaultdict
from pathlib import Path

from exine.analyzer import Analyzer
from exine.cli.terminal import say, warn
from exine.datasets.formats.reviewed import HOLOGRAM_PICTURE, find_source
from exine.errors import ExineError
from exine.holography.frames import raw_slide, read_frame
from exine.holography.instrument import Instrument
from exine.pictures import write_picture
from exine.result import Result
from exine.results.document import outline_of
from exine.results.review import Reviewer
from exine.results.summary import BATCH_FILE, Row, read_rows, write_summary


def run(arguments: Namespace) -> int:
    results = arguments.results
    by_batch: dict[Path, dict[str, Row]] = defaultdict(dict)
    try:
        for folder, file, result in Reviewer(results, warn).applied(arguments.files):
            above = folder.absolute().parents
            out = above[min(file.count("/"), len(above) - 1)]
            by_batch[out][file] = Row.of(file, outline_of(result, file))
            say(f"{file}: {_in_words(result)}")
            if result.provenance["modality"] != "optical":
                try:
                    _keep_picture(folder, result)
                except ExineError as error:
                    warn(f"{file}: the counts are corrected, but it cannot be trained on: {error}")
    finally:
        for out, changed in by_batch.items():
            _summarise(out, changed)
    if by_batch:
        say(f"To learn from this: exine train classifier {results} --name NAME")
    else:
        say("There are no new corrections. Name the file that the report or QuPath saved.")
    return 0


def _in_words(result: Result) -> str:
    assert result.review
    own = result.table["model_species"]
    renamed, added = ((own != "") & (own != result.species)).sum(), (own == "").sum()
    rejected = len(result.review.rejected)
    return f"{result.total} grains, with {renamed} renamed, {rejected} rejected and {added} added"


def _summarise(out: Path, changed: dict[str, Row]) -> None:
    if (out / BATCH_FILE).exists():
        rows = read_rows(out / BATCH_FILE)
        write_summary([r if r.status == "failed" else changed.get(r.file, r) for r in rows], out)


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
