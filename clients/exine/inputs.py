"""Turn the paths on a command line into slides, each with a name for its results."""

import os
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from exine.errors import InputError

SLIDE_SUFFIXES = frozenset(
    ".jpg .jpeg .jpe .jfif .png .tif .tiff .btf .tf2 .tf8 .webp .bmp "  # noqa: SIM905
    ".svs .ndpi .scn .bif .mrxs .vms .vmu .dcm .czi .svslide .avs".split()
)
EARLIER_FOLDER = "earlier"
"""In a slide's folder, it holds the results of other pictures that had the slide's name."""


def find_inputs(paths: Sequence[Path], out: Path, warn: Callable[[str], None]) -> dict[str, Path]:
    """Like `slides_in`, but raises `InputError` if there are none."""
    if not (slides := slides_in(paths, out, warn)):
        raise InputError(f"found no slides in {', '.join(map(str, paths))}")
    return slides


def slides_in(paths: Sequence[Path], out: Path, warn: Callable[[str], None]) -> dict[str, Path]:
    """The slides by their path below the folder that all `paths` share.

    A folder is searched at every depth, and a slide of several files is taken once. A path that
    is not a folder is always taken, so that a missing one is reported like any other failure.
    """
    from exine.slides.parts import parts_of

    found, passed_over = {}, []
    for path in paths:
        for file in files_below(path, out.resolve()) if path.is_dir() else [path]:
            if file == path or file.suffix.lower() in SLIDE_SUFFIXES or file.is_dir():
                found[_absolute(file)] = file
            elif file.suffix.lower() not in (".geojson", ".csv", ".toml", ".json"):
                passed_over.append(_absolute(file))
    named, parts = set(map(_absolute, paths)), set[Path]()
    for file in found:
        if file not in parts:
            parts |= set(parts_of(file)[1:]) - named
    if passed_over := [file for file in passed_over if file not in parts]:
        warn(
            f"passed over {len(passed_over)} file(s) with no image extension, "
            f"such as {passed_over[0]}"
        )
    common = os.path.commonpath([p if p.is_dir() and p not in found else p.parent for p in named])
    return {key.relative_to(common).as_posix(): found[key] for key in found if key not in parts}


def files_below(
    folder: Path, out: Path | None = None, above: tuple[Path, ...] = ()
) -> Iterator[Path]:
    """Leaves out hidden files, results and loops of links. Yields a folder it cannot list."""
    real = folder.resolve()
    if real in above or (above and real == out) or _holds(folder, "grains.csv", "pictures.npz"):
        return
    try:
        entries = sorted(entry for entry in folder.iterdir() if not entry.name.startswith("."))
    except OSError:
        yield folder
        return
    for entry in entries:
        yield from files_below(entry, out, (*above, real)) if entry.is_dir() else [entry]


def result_folders(folder: Path) -> list[Path]:
    """At any depth, but not those that a later picture has replaced."""
    found = sorted(file.parent for file in folder.rglob("result.json"))
    current = {each for each in found if _holds(each, "pictures.npz")}
    return [each for each in found if each in current and each.parent.parent not in current]


def _holds(folder: Path, *names: str) -> bool:
    return all(os.path.exists(folder / name) for name in names)  # noqa: PTH110


def _absolute(path: Path) -> Path:
    return Path(os.path.abspath(path))  # noqa: PTH100 (keeps links)
