"""Analyse slides one after another, with progress, files and a line for each."""

from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path

from exine.analyzer import Analyzer
from exine.cli.terminal import printable, progress_bar, say, warn
from exine.errors import InputError, LimitError
from exine.holography.instrument import Instrument
from exine.result_files import SummaryRow, write_result, write_summary
from exine.settings import Settings


def analyze_all(
    analyzer: Analyzer,
    slides: dict[str, Path],
    out: Path,
    settings: Settings,
    instrument: Instrument | None = None,
    summarise: Callable[[list[SummaryRow], Path], None] = write_summary,
) -> list[SummaryRow]:
    """A bad file fails alone. Any other failure ends the run, with the summary so far written."""
    out.mkdir(parents=True, exist_ok=True)
    rows: list[SummaryRow] = []
    with progress_bar(len(slides)) as bar:

        def show(done: int, total: int) -> None:
            bar.update(len(rows) + done / total - bar.n)

        try:
            for name, path in slides.items():
                bar.set_description_str(f"{len(rows) + 1}/{len(slides)} {printable(name)}")
                try:
                    result = analyzer.analyze(
                        path, **asdict(settings), instrument=instrument, progress=show
                    )
                except (InputError, LimitError) as error:
                    rows.append(SummaryRow(name, "failed", problem=str(error)))
                else:
                    write_result(result, out / name, name)
                    problem = next(iter(result.problems + result.warnings), "")
                    rows.append(SummaryRow(name, result.status, result.counts, problem))
                _report(rows[-1], path)
        finally:
            # A run that did nothing leaves an earlier summary alone.
            if rows or not slides:
                rest = list(slides)[len(rows) :]
                skipped = [
                    SummaryRow(name, "skipped", problem="the run ended early") for name in rest
                ]
                summarise(rows + skipped, out)
    return rows


def _report(row: SummaryRow, path: Path) -> None:
    if row.status != "ok":
        warn(f"{path}: {row.status}: {row.problem}")
        return
    if row.problem:
        warn(f"{path}: {row.problem}")
    total = sum(row.counts.values())
    line = f"{path}: {total} grain{'' if total == 1 else 's'}"
    if len(row.counts) > 1 and total:
        line += f" ({', '.join(f'{name} {n}' for name, n in row.counts.items() if n)})"
    say(line)
