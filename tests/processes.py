"""Run the real command and real servers."""

import re
import subprocess
import sys
import time
import urllib.request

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


def metric(text, name, **labels):
    return sum(
        sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
        if sample.name == name and labels.items() <= sample.labels.items()
    )


class Server:
    def __init__(self, service, **options):
        self.process = subprocess.Popen(
            [*EXINE, "serve", service, "--port", "0"], stderr=subprocess.PIPE, text=True, **options
        )
        line = self.process.stderr.readline()
        announced = re.search(r"serving .* on (\S+), metrics on (\S+)", line)
        assert announced, line
        self.address, self.metrics_url = announced.groups()

    def metric(self, name, **labels):
        with urllib.request.urlopen(self.metrics_url) as page:
            return metric(page.read().decode(), name, **labels)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.communicate(timeout=60)
