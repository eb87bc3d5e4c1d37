"""The gateway on a synthetic scan: agreement, the wait after the last tile, and a soak.

`python -m benchmarks.gateway --minutes 10`
"""

import argparse
import random
import secrets
import statistics
import sys
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import grpc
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


def one_scanner(channel, address: str, pixels) -> None:
    with Analyzer(server=address, classifier="demo") as analyzer:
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

    def paced():
        yield header
        for tile in tiles:
            time.sleep(5 * whole / len(tiles))
            last_sent[0] = time.perf_counter()
            yield tile

    for _ in range(3):
        done = scan(channel, paced())
        waits.append(time.perf_counter() - last_sent[0])
    wait = statistics.median(waits)
    print(f"In row order: {agreement(done, expected)}")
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

    slowest, memory = 0.0, {name: [] for name in servers}
    with ThreadPoolExecutor(_SCANNERS) as pool, ExitStack() as channels:
        outcomes, deadline = pool.map(scanner, range(_SCANNERS)), time.monotonic() + 60 * minutes
        probes = [
            channels.enter_context(grpc.insecure_channel(s.health_address))
            for s in servers.values()
        ]
        while time.monotonic() < deadline:
            for (name, server), probe in zip(servers.items(), probes, strict=True):
                started = time.perf_counter()
                health_pb2_grpc.HealthStub(probe).Check(health_pb2.HealthCheckRequest())
                slowest = max(slowest, time.perf_counter() - started)
                memory[name].append(psutil.Process(server.process.pid).memory_info().rss / 1e9)
            time.sleep(1)
        ended.set()
        print(f"{_SCANNERS} scanners for {minutes:g} minutes: {dict(sum(outcomes, Counter()))}")
    print(f"The slowest health check took {slowest:.2f} s")
    for name, sizes in memory.items():
        fifths = [max(sizes[i * len(sizes) // 5 : (i + 1) * len(sizes) // 5]) for i in range(5)]
        print(
            f"{name}: peak GB in each fifth of the run: {', '.join(f'{gb:.2f}' for gb in fifths)}"
        )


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
            one_scanner(channel, server.address, pixels)
        return
    with Server("detector") as detector, Server("classifier") as classifier:
        backends = ["--server", detector.address, "--classifier-server", classifier.address]
        with Server("gateway", *backends) as gateway:
            servers = {"gateway": gateway, "detector": detector, "classifier": classifier}
            soak(servers, pixels, arguments.minutes)


if __name__ == "__main__":
    main()
