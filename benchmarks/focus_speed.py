"""Autofocus and refocus of a simulated hologram, against PyHoloscope.

`focus_speed.py SEED WIDTH HEIGHT OUT.png` prints JSON.

Both get the frame in memory and give the refocused field, with no phase retrieval. The peer is
tried with each of its metrics, on the whole frame and on a region, and is timed with a warm JIT.
"""

import json
import statistics
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import cv2
import numpy as np
import pyholoscope as pyh
from pyholoscope.focus_scores import methods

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


def theirs(method: str, region: bool, frame) -> float:
    optics = INSTRUMENT.wavelength_um, INSTRUMENT.pixel_um
    where = (
        {"roi": pyh.Roi(*(side // 2 - 192 for side in frame.shape[::-1]), 384, 384), "margin": 64}
        if region
        else {}
    )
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


def main(seed: str, width: str, height: str, out: str) -> None:
    size = int(width), int(height)
    pair = synthetic_pair(int(seed), *size, size[0] * size[1] // 2700)
    cv2.imwrite(out, pair.hologram)

    def outcome(function, repeats: int) -> tuple[float, float]:
        seconds, distance_um = timed(function, pair.hologram, repeats)
        return seconds, distance_um / pair.distance_um - 1

    (seconds, error), peers = outcome(ours, 5), {}
    for region, place in [(True, "a region"), (False, "the frame")]:
        # The other keys are other spellings.
        tried = [
            outcome(partial(theirs, m, region), 1 + 2 * region) for m in methods if m.islower()
        ]
        peers[f"PyHoloscope on {place}, at its best"] = min(tried, key=lambda each: abs(each[1]))
    grains = len(pair.truth()["hologram_grains"])
    print(json.dumps({"seconds": seconds, "error": error, "peers": peers, "grains": grains}))


if __name__ == "__main__":
    main(*sys.argv[1:])
