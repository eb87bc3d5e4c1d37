"""A batch in a terminal: a progress bar, and a line for each slide."""

import signal
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from exine.batch.run import Batch, Summarise
from exine.batch.watch import Watch
from exine.cli.terminal import progress_bar, say, warn
from exine.results.summary import Row, write_summary


def run_batch(
    batch: Batch, slides: dict[str, Path], summarise: Summarise = write_summary
) -> list[Row]:
    with progress_bar(len(slides), f"{len(slides)} slide(s)") as bar:
        rows = replace(batch, report=report, advance=bar.update).run(slides, summarise)
    if reused := sum(row.reused for row in rows):
        say(f"{reused} of {len(rows)} were already done. --redo does them again.")
    return rows


def run_watch(batch: Batch, find: Callable[[], dict[str, Path]], settle: float) -> list[Row]:
    """Until Ctrl-C or SIGTERM."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    watch = Watch(replace(batch, report=report), find, settle, warn)
    say("Watching for slides. Ctrl-C stops.")
    with suppress(KeyboardInterrupt):
        watch.forever()
    return list(watch.rows.values())


def report(row: Row, path: Path) -> None:
    if row.status != "ok":
        warn(f"{path}: {row.status}: {row.problem}")
        return
    if row.problem:
        warn(f"{path}: {row.problem}")
    line = f"{path}: {row.total} grain{'' if row.total == 1 else 's'}"
    if len(row.counts) > 1 and row.total:
        line += f" ({', '.join(f'{name} {n}' for name, n in row.counts.items() if n)})"
    say(line + ", reviewed" * row.reviewed + ", already done" * row.reused)
