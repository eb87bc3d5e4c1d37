"""Analyse slides one after another, with progress, files and a line for each."""

import sys
from dataclasses import asdict
from pathlib import Path

from tqdm import tqdm

from exine.analyzer import Analyzer
from exine.errors import InputError, LimitError
from exine.pipeline import Settings
from exine.result_files import SummaryRow, write_result, write_summary


def analyze_all(
    analyzer: Analyzer, slides: dict[str, Path], out: Path, settings: Settings
) -> list[SummaryRow]:
    """A bad file fails alone. Any other failure ends the run, with the summary so far written."""
    out.mkdir(parents=True, exist_ok=True)
    rows: list[SummaryRow] = []
    layout = "{desc} {percentage:3.0f}%|{bar}| {elapsed}<{remaining}"
    with tqdm(total=len(slides), bar_format=layout, leave=False, disable=None) as bar:

        def show(done: int, total: int) -> None:
            bar.update(len(rows) + done / total - bar.n)

        try:
            for name, path in slides.items():
                bar.set_description_str(f"{len(rows) + 1}/{len(slides)} {_printable(name)}")
                try:
                    result = analyzer.analyze(path, **asdict(settings), progress=show)
                except (InputError, LimitError) as error:
                    rows.append(SummaryRow(name, "failed", problem=str(error)))
                else:
                    write_result(result, out / name, name)
                    problem = next(iter(result.problems), "")
                    rows.append(SummaryRow(name, result.status, result.counts, problem))
                _report(rows[-1], path)
        finally:
            # A run that did nothing leaves an earlier summary alone.
            if rows:
                rest = list(slides)[len(rows) :]
                skipped = [
                    SummaryRow(name, "skipped", problem="the run ended early") for name in rest
                ]
                write_summary(rows + skipped, out)
    return rows


def _report(row: SummaryRow, path: Path) -> None:
    if row.status != "ok":
        tqdm.write(_printable(f"exine: {path}: {row.status}: {row.problem}"), sys.stderr)
        return
    total = sum(row.counts.values())
    line = f"{path}: {total} grain{'' if total == 1 else 's'}"
    if len(row.counts) > 1 and total:
        line += f" ({', '.join(f'{name} {n}' for name, n in row.counts.items() if n)})"
    tqdm.write(_printable(line))


def _printable(text: str) -> str:
    """A file's name can hold line breaks, terminal escapes and bytes that are not text."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)
