"""Time every interface beside its peer, in one run and one table: `make bench`.

A ratio is the peer's time over exine's, so more is better.
"""

import argparse
import os
import secrets
import tempfile
from pathlib import Path

from benchmarks import interfaces, race, slides
from benchmarks.material import Material
from benchmarks.measuring import Line
from exine.cores import usable_cores

SECTIONS = {
    "headline": slides.headline,
    "gpu": slides.gpu,
    "scaling": slides.scaling,
    "batch": slides.batch,
    "calls": interfaces.calls,
    "holograms": interfaces.holograms,
    "data": interfaces.data_sets,
    "training": race.training,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peers", type=Path, required=True, help="the folder of the peers")
    parser.add_argument("--data", type=Path, help="the public data sets; default: invented grains")
    parser.add_argument("--only", nargs="+", choices=SECTIONS, default=list(SECTIONS))
    parser.add_argument("--scale", type=float, default=1, help="of each side of every input")
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**6))
    parser.add_argument("--work", type=Path, help="keep the inputs here, and use them again")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        (work := (arguments.work or Path(scratch)).absolute()).mkdir(parents=True, exist_ok=True)
        os.environ["EXINE_HOME"] = str(work / "store")
        os.environ["EXINE_BENCH_PEERS"] = str(arguments.peers.absolute())
        material = Material(work, arguments.data, arguments.seed, arguments.scale)
        grains = "Composed slides of POLEN23E grains" if arguments.data else "Synthetic slides"
        print(f"{grains}, seed {arguments.seed}, on {usable_cores()} cores\n\n{Line.HEADER}")
        for name in arguments.only:
            for line in SECTIONS[name](material):
                print(line, flush=True)


if __name__ == "__main__":
    main()
