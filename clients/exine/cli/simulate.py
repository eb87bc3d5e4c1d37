"""`exine simulate`"""

import json
from argparse import Namespace
from pathlib import Path

import cv2
import pyvips

from exine.cli.terminal import say
from exine.errors import UsageError
from exine.files import write_atomically
from exine.geojson import box_feature
from exine.synthetic.pair import INSTRUMENT, OPTICAL_MPP, SyntheticPair, synthetic_pair

_HOLOGRAM_PIXELS_A_GRAIN = 1500


def run(arguments: Namespace) -> int:
    out, (width, height) = arguments.out, arguments.size
    if out.exists() and any(out.iterdir()):
        raise UsageError(f"{out} is not empty; change --out")
    most = width * height // _HOLOGRAM_PIXELS_A_GRAIN
    if (grains := arguments.grains or most // 2) > most:
        raise UsageError(f"a {width} x {height} hologram has room for {most} grains")
    tests = (arguments.pairs + 1) // 3
    names = [f"train-{n + 1}" for n in range(arguments.pairs - tests)]
    for number, name in enumerate(names + [f"test-{n + 1}" for n in range(tests)]):
        write_pair(
            synthetic_pair(1000 * arguments.seed + number, width, height, grains), out / name
        )
        say(f"Wrote {out / name}")
    write_instrument(out / "instrument.toml")
    say("These pairs are SIMULATED, with invented species. Next:")
    say(f"  exine transfer {out} --instrument {out / 'instrument.toml'} --out dataset")
    return 0


def write_pair(pair: SyntheticPair, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    per_mm, truth = 1000 / OPTICAL_MPP, pair.truth()
    optical = pyvips.Image.new_from_array(pair.optical).copy(xres=per_mm, yres=per_mm)
    write_atomically(folder / "optical.jpg", optical.jpegsave_buffer(Q=92))
    write_atomically(folder / "hologram.png", cv2.imencode(".png", pair.hologram)[1].tobytes())
    write_atomically(folder / "truth.json", json.dumps(truth).encode())
    features = [box_feature(grain["box"], grain["species"]) for grain in truth["grains"]]
    collection = {"type": "FeatureCollection", "features": features}
    write_atomically(folder / "optical.geojson", json.dumps(collection).encode())


def write_instrument(path: Path) -> None:
    text = (
        f"wavelength_um = {INSTRUMENT.wavelength_um}\n"
        f"pixel_um = {INSTRUMENT.pixel_um}\n"
        f"distance_um = {list(INSTRUMENT.distance_um)}\n"
    )
    write_atomically(path, text.encode())
