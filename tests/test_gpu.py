"""Serving on an NVIDIA GPU. Where there is one, the tests of training use it too."""

import os
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import torch

from exine import Analyzer
from exine.errors import UsageError
from exine.synthetic.demo_species import demo_slide
from exine_serving.manifest import read_manifest
from exine_serving.runtime import load_network
from exine_serving.store import SHIPPED
from exine_trainer import torch_networks
from exine_trainer.torch_runtime import load_cuda, load_torch
from processes import Server

needs_gpu = pytest.mark.skipif(not torch.cuda.is_available(), reason="there is no NVIDIA GPU")
STARTER = SHIPPED / "starter/1", read_manifest(SHIPPED / "starter/1")


@needs_gpu
def test_a_gpu_serves_by_default_and_counts_as_float_torch_does(analyzer):
    pixels = demo_slide(seed=4, width=4400, height=3400, grains=600).pixels
    with (
        Server("all", env=os.environ | {"EXINE_RUNTIME": "torch"}) as exact,
        Analyzer(server=exact.address, classifier="demo") as reference,
    ):
        expected = reference.analyze(pixels)
    served = analyzer.analyze(pixels)
    assert {served.provenance[kind]["runtime"] for kind in ("detector", "classifier")} == {
        "cuda-half"
    }
    assert served.total == pytest.approx(expected.total, abs=1)
    assert (Counter(served.counts) - Counter(expected.counts)).total() <= 1


@needs_gpu
def test_callers_of_many_shapes_at_once_each_get_their_own_answer(slide, monkeypatch):
    monkeypatch.setattr(torch_networks, "_SHAPES_KEPT", 3)
    half, exact, rng = load_cuda(*STARTER), load_torch(*STARTER), np.random.default_rng(0)
    small = slide.pixels[None, ::3, ::3]
    places = zip(rng.integers(0, 200, 40), 32 * rng.integers(8, 13, 40), strict=True)
    tiles = [np.ascontiguousarray(small[:, y : y + 256, :width]) for y, width in places]
    with ThreadPoolExecutor(8) as callers:
        for tile, output in zip(tiles, callers.map(half, tiles), strict=True):
            assert output[..., 0] == pytest.approx(exact(tile)[..., 0], abs=0.03)


def test_a_misspelt_runtime_is_refused(monkeypatch):
    monkeypatch.setenv("EXINE_RUNTIME", "gpu")
    with pytest.raises(UsageError, match="not openvino, cuda or torch"):
        load_network(*STARTER)
