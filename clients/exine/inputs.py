"""Turn the paths on a command line into slides, each with a name for its results."""

import os
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from exine.errors import InputError

SLIDE_SUFFIXES = frozenset(
    ".jpg .jpeg .png .tif .tiff .btf .webp .bmp .svs .ndpi .scn .bif .mrxs .vms".split()  # noqa: SIM905
)


def find_inputs(paths: Sequence[Path], out: Path, warn: Callable[[str], None]) -> dict[str, Path]:
    """The slides by their path below their common folder. Raises `InputError` if there are none.

    A folder is searched at every depth. A path that is not a folder is always taken, so that a
    missing or unreadable one is reported like any other failure.
    """
    slides: dict[Path, Path] = {}
    passed_over = []
    for path in paths:
        for file in files_below(path, out.resolve()) if path.is_dir() else [path]:
            if file == path or file.suffix.lower() in SLIDE_SUFFIXES or file.is_dir():
                slides.setdefault(Path(os.path.abspath(file)), file)  # noqa: PTH100 (keeps links)
            else:
                passed_over.append(file)
    if passed_over:
        warn(
            f"passed over {len(passed_over)} file(s) with no image extension, "
            f"such as {passed_over[0]}"
        )
    if not slides:
        raise InputError(f"found no slides in {', '.join(map(str, paths))}")
    common = os.path.commonpath([file.parent for file in slides])
    return {key.relative_to(common).as_posix(): file for key, file in slides.items()}


def files_below(
    folder: Path, out: Path | None = None, above: tuple[Path, ...] = ()
) -> Iterator[Path]:
    """Leaves out hidden files, results and loops of links. Yields a folder it cannot list."""
    real = folder.resolve()
    if real in above or (above and real == out) or _holds_a_result(folder):
        return
    try:
        entries = sorted(entry for entry in folder.iterdir() if not entry.name.startswith("."))
    except OSError:
        yield folder
        return
    for entry in entries:
        yield from files_below(entry, out, (*above, real)) if entry.is_dir() else [entry]


def _holds_a_result(folder: Path) -> bool:
    return all(os.path.exists(folder / name) for name in ("result.json", "grains.csv"))  # noqa: PTH110
