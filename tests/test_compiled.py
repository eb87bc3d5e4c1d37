import numpy as np
import openvino
import openvino.opset13 as opset
import pytest

from exine_serving.compiled import compiled


@pytest.fixture
def times(tmp_path, monkeypatch):
    """Runs a network that multiplies, and notes each factor that had to be compiled."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))

    def run(factor):
        def read():
            run.compiled.append(factor)
            value = opset.parameter([1], np.float32)
            return openvino.Model([opset.multiply(value, np.float32([factor]))], [value])

        return compiled(factor, {}, read)(np.float32([2]))[0].item()

    run.compiled = []
    return run


def test_each_network_is_compiled_once_and_few_are_kept(times, tmp_path):
    assert ([times(3), times(5), times(3)], times.compiled) == ([6, 10, 6], [3, 5])
    for factor in range(6, 26):
        times(factor)
    assert len(list(tmp_path.rglob("*.zip"))) == 12


def test_a_changed_weight_in_the_cache_is_not_served(times, tmp_path):
    times(3)
    (file,) = tmp_path.rglob("*.zip")
    file.write_bytes(file.read_bytes().replace(np.float32(3).tobytes(), np.float32(4).tobytes()))
    assert (times(3), times.compiled) == (6, [3, 3])


def test_a_cache_that_cannot_be_written_is_done_without(times, tmp_path):
    (tmp_path / "cache").touch()
    assert times(3) == 6
