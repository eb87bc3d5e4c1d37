"""The gateway on a synthetic scan: agreement, the wait after the last tile, and a soak.

`python -m benchmarks.gateway --minutes 10`
"""

import argparse
import multiprocessing
import random
import secrets
import statistics
import sys
import threading
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path

import grpc
import numpy as np
import psutil
from grpc_health.v1 import health_pb2, health_pb2_grpc

from exine import Analyzer
from exine.matching import match
from exine.synthetic.demo_species import demo_slide

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from processes import Server
from scanner import scan, whole_scan

_SCANNERS = 16


def agreement(done, expected) -> str:
    same = match(done.found, expected.boxes, 0.8)
    alike = ((same >= 0) & (expected.species[same] == done.species)).sum()
    return f"{len(done.found)} grains against {expected.total}, of which {alike} are the same"


def one_scanner(channel, server: Server, pixels) -> None:
    with Analyzer(server=server.address, classifier="demo") as analyzer:
        analyzer.analyze(pixels)
        started = time.perf_counter()
        expected = analyzer.analyze(pixels)
        whole = time.perf_counter() - started
    header, *tiles = whole_scan(pixels)
    shuffled = scan(channel, [header, *random.sample(tiles, len(tiles))])
    print(f"Shuffled: {agreement(shuffled, expected)}")
    started = time.perf_counter()
    scan(channel, [header, *tiles])
    unpaced, waits, last_sent = time.perf_counter() - started, [], [0.0]

    held = []

    def paced():
        yield header
        for tile in tiles:
            time.sleep(5 * whole / len(tiles))
            held.append(server.metric("exine_held_bytes", service="gateway"))
            last_sent[0] = time.perf_counter()
            yield tile

    for _ in range(3):
        done = scan(channel, paced())
        waits.append(time.perf_counter() - last_sent[0])
    wait = statistics.median(waits)
    print(f"In row order: {agreement(done, expected)}")
    print(f"It held a band of at most {max(held) / 3 / pixels.shape[1]:.0f} px")
    print(f"Whole: {whole:.2f} s from an array, {unpaced:.2f} s through the gateway")
    print(f"After the last tile of a paced scan: {wait:.2f} s, {wait / unpaced:.1%} of the latter")


def soak(servers: dict, pixels, minutes: float) -> None:
    gateway, messages, ended = servers["gateway"], list(whole_scan(pixels)), threading.Event()
    with grpc.insecure_channel(gateway.address) as channel:
        expected = scan(channel, messages)

    def scanner(_) -> Counter:
        outcomes = Counter()
        with grpc.insecure_channel(gateway.address, [("grpc.use_local_subchannel_pool", 1)]) as own:
            while not ended.is_set():
                try:
                    done = scan(own, messages, timeout=600)
                    same = done.species == expected.species and done.summary.complete
                    outcomes[
                        "right"
                        if same and (done.found.boxes == expected.found.boxes).all()
                        else "WRONG"
                    ] += 1
                except grpc.RpcError as error:
                    outcomes[error.code().name] += 1
        return outcomes

    places = {name: (each.health_address, each.process.pid) for name, each in servers.items()}
    # The probes have a process of their own, as a kubelet has, away from the scanners' threads.
    with (
        ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as prober,
        ThreadPoolExecutor(_SCANNERS) as pool,
    ):
        prober.submit(watched, places, 0).result()
        watching = prober.submit(watched, places, 60 * minutes)
        outcomes = pool.map(scanner, range(_SCANNERS))
        try:
            samples = watching.result()
        finally:
            ended.set()
        print(f"{_SCANNERS} scanners for {minutes:g} minutes: {dict(sum(outcomes, Counter()))}")
    for name, own in samples.items():
        waits, sizes = np.transpose(own)
        fifths = ", ".join(f"{part.max():.2f}" for part in np.array_split(sizes, 5))
        print(f"{name}: slowest health check {waits.max():.2f} s; peak GB in each fifth {fifths}")


def watched(places: dict, seconds: float) -> dict:
    """For each server, the seconds that a health check took and its GB, about once a second."""
    samples, deadline = {name: [] for name in places}, time.monotonic() + seconds
    while time.monotonic() < deadline:
        for name, (address, pid) in places.items():
            started = time.perf_counter()
            with grpc.insecure_channel(address) as probe:
                health_pb2_grpc.HealthStub(probe).Check(health_pb2.HealthCheckRequest())
            waited = time.perf_counter() - started
            samples[name].append((waited, psutil.Process(pid).memory_info().rss / 1e9))
        time.sleep(1)
    return samples


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, nargs=2, default=(17500, 8000))
    parser.add_argument("--grains", type=int, default=3900)
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**6))
    parser.add_argument("--minutes", type=float, default=0, help="of soak, in place of the rest")
    arguments = parser.parse_args()
    pixels = demo_slide(arguments.seed, *arguments.size, arguments.grains).pixels
    print(f"Synthetic scan, seed {arguments.seed}: {arguments.size}, in 1024 px tiles")
    if not arguments.minutes:
        with Server("all") as server, grpc.insecure_channel(server.address) as channel:
            one_scanner(channel, server, pixels)
        return
    with Server("detector") as detector, Server("classifier") as classifier:
        backends = ["--server", detector.address, "--classifier-server", classifier.address]
        with Server("gateway", *backends) as gateway:
            servers = {"gateway": gateway, "detector": detector, "classifier": classifier}
            soak(servers, pixels, arguments.minutes)


if __name__ == "__main__":
    main()
