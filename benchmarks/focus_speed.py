"""Autofocus and refocus of a simulated 3840 x 2160 hologram, against PyHoloscope.

Both get the frame in memory and give the refocused field, with no phase retrieval. The peer is
tried with each of its metrics, on the whole frame and on a region, and is timed with a warm JIT.
"""

import argparse
import secrets
import statistics
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np

from exine.synthetic.pair import INSTRUMENT, synthetic_pair
from exine_registration.autofocus import find_focus
from exine_serving.reconstruction import flattened, reconstruct
from exine_serving.service import WORKERS


def ours(frame) -> float:
    with ThreadPoolExecutor(WORKERS) as pool:
        intensity = flattened(frame.astype(np.float32), INSTRUMENT.pixel_um)
        distance_um = find_focus(intensity, INSTRUMENT, pool).distance_um
        reconstruct(intensity, INSTRUMENT, distance_um, iterations=0, executor=pool)
    return distance_um


def theirs(pyh, method: str, region: bool, frame) -> float:
    optics = INSTRUMENT.wavelength_um, INSTRUMENT.pixel_um
    where = {"roi": pyh.Roi(800, 800, 384, 384), "margin": 64} if region else {}
    distance_um = pyh.find_focus(
        frame, *optics, INSTRUMENT.distance_um, method, numba=True, **where
    )
    pyh.refocus(frame, pyh.propagator(frame, *optics, distance_um))
    return distance_um


def timed(function, frame, repeats: int) -> tuple[float, float]:
    seconds = []
    for _ in range(repeats):
        started = time.perf_counter()
        distance_um = function(frame)
        seconds.append(time.perf_counter() - started)
    return statistics.median(seconds), distance_um


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peers", type=Path, required=True, help="the folder that holds the peer")
    parser.add_argument("--size", type=int, nargs=2, default=(3840, 2160))
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**6))
    arguments = parser.parse_args()
    sys.path.append(str(arguments.peers))
    import pyholoscope as pyh
    from pyholoscope.focus_scores import methods

    width, height = arguments.size
    pair = synthetic_pair(arguments.seed, width, height, width * height // 2500)
    print(f"Simulated hologram, seed {arguments.seed}, at {pair.distance_um} µm\n")
    print("| Tool | Seconds | Against exine | Focus error |\n" + "|---" * 4 + "|")
    rows = {"exine": timed(ours, pair.hologram, 5)}
    for method in filter(str.islower, methods):  # The rest are other spellings.
        for region, place in [(True, "a region"), (False, "the frame")]:
            peer = partial(theirs, pyh, method, region)
            rows[f"PyHoloscope, {method}, {place}"] = timed(peer, pair.hologram, 3 if region else 1)
    for name, (seconds, distance_um) in rows.items():
        ratio, error = seconds / rows["exine"][0], distance_um / pair.distance_um - 1
        print(f"| {name} | {seconds:.2f} | {ratio:.1f}x | {error:+.1%} |")


if __name__ == "__main__":
    main()
