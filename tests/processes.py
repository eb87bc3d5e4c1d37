"""Run the real command and real servers."""

import csv
import json
import re
import socket
import subprocess
import sys
import threading
import time
import urllib.request
from contextlib import contextmanager

from prometheus_client.parser import text_string_to_metric_families

EXINE = [sys.executable, "-m", "exine"]


def exine(*arguments, **options):
    done = subprocess.run(
        [*EXINE, *map(str, arguments)], capture_output=True, text=True, timeout=300, **options
    )
    assert not re.search("Traceback|exine: unexpected", done.stderr), done.stderr
    return done


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.02)
    return value


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def running(*command, **options):
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(list(map(str, command)), **quiet | options) as process:
        try:
            yield process
        finally:
            process.kill()


def metric(text, name, **labels):
    return sum(
        sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
        if sample.name == name and labels.items() <= sample.labels.items()
    )


class Server:
    def __init__(self, service, *arguments, **options):
        command = [*EXINE, "serve", service, "--port", "0", *map(str, arguments)]
        self.process = subprocess.Popen(command, stderr=subprocess.PIPE, text=True, **options)
        self.logs, self._other_lines = [], []
        self._reader = threading.Thread(target=self._read_logs, daemon=True)
        self._reader.start()
        wait_until(lambda: self._announcement() or not self._reader.is_alive())
        announced = self._announcement()
        assert announced, self._other_lines
        self.address, self.health_address = announced["address"], announced["health"]
        self.metrics_url = announced["metrics"]

    def _announcement(self):
        return next((entry for entry in self.logs if "address" in entry), None)

    def _read_logs(self):
        with self.process.stderr as lines:
            for line in lines:
                if line.startswith("{"):
                    self.logs.append(json.loads(line))
                else:
                    self._other_lines.append(line)

    def metrics(self):
        with urllib.request.urlopen(self.metrics_url) as page:
            return page.read().decode()

    def metric(self, name, **labels):
        return metric(self.metrics(), name, **labels)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait(60)
        self._reader.join(60)


def table(path):
    with path.open(newline="", encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))
