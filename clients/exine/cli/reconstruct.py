"""`exine reconstruct`"""

import json
from argparse import Namespace

import cv2
import numpy as np

from exine.analyzer import Analyzer
from exine.cli.terminal import say, warn
from exine.errors import InputError
from exine.files import write_atomically
from exine.holography.focus_plot import focus_plot
from exine.holography.instrument import read_instrument
from exine.pictures import write_picture
from exine.results.document import FORMAT_VERSION

_BRIGHTEST_AMPLITUDE = 1.5


def run(arguments: Namespace) -> int:
    instrument, out = read_instrument(arguments.instrument), arguments.out
    with Analyzer(server=arguments.server) as analyzer:
        try:
            done = analyzer.reconstruct(arguments.hologram, instrument)
        except InputError as error:
            raise InputError(f"{arguments.hologram}: {error}") from error
    assert done.light is not None
    out.mkdir(parents=True, exist_ok=True)
    for name, shares in [
        ("amplitude.png", np.abs(done.light) / _BRIGHTEST_AMPLITUDE),
        ("phase.png", np.angle(done.light) / (2 * np.pi) + 0.5),
    ]:
        levels = (shares.clip(0, 1) * 65535).round().astype(np.uint16)
        write_atomically(out / name, cv2.imencode(".png", levels)[1].tobytes())
    write_picture(out / "picture.png", done.picture)
    write_picture(out / "focus.png", focus_plot(done))
    document = {
        "format_version": FORMAT_VERSION,
        "distance_um": round(done.distance_um, 1),
        "at_range_end": done.focus.at_range_end,
        "doubtful": bool(done.doubt),
        "warnings": [done.doubt] if done.doubt else [],
        "instrument": vars(instrument),
        "amplitude_range": [0, _BRIGHTEST_AMPLITUDE],
        "phase_range": [-np.pi, np.pi],
    }
    write_atomically(out / "reconstruction.json", json.dumps(document, default=str).encode())
    if done.doubt:
        warn(f"{arguments.hologram}: {done.doubt}")
    say(f"Focused at {done.distance_um:.0f} µm. The pictures are in {out}.")
    return 0
