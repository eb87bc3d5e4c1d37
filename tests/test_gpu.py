"""Serving on an NVIDIA GPU. Where there is one, the tests of training use it too."""

import os
from collections import Counter

import numpy as np
import pytest
import torch

from exine import Analyzer
from exine.boxes import diameters
from exine.errors import UsageError
from exine.slides import InMemorySlide
from exine.synthetic.demo_species import demo_slide
from exine_serving.classification import name_grains
from exine_serving.detection import find_grains
from exine_serving.manifest import read_manifest
from exine_serving.runtime import load_network
from exine_serving.store import SHIPPED
from exine_trainer.torch_networks import HalfNetwork
from exine_trainer.torch_runtime import load_cuda, load_torch, served_module
from processes import Server

needs_gpu = pytest.mark.skipif(not torch.cuda.is_available(), reason="there is no NVIDIA GPU")
STARTER, DEMO = (
    (SHIPPED / name, read_manifest(SHIPPED / name)) for name in ("starter/1", "demo/1")
)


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


def in_both_precisions(folder, manifest):
    """With no GPU, the CPU's half precision stands in."""
    on_gpu = torch.cuda.is_available()
    half = load_cuda(folder, manifest) if on_gpu else HalfNetwork(served_module(folder, manifest))
    return half, load_torch(folder, manifest)


def test_half_precision_finds_and_names_the_same_grains():
    slide = demo_slide(seed=4, width=800, height=640, grains=8)
    small = np.ascontiguousarray(slide.pixels[::4, ::4])
    half, exact = (find_grains(network, small, 0.5) for network in in_both_precisions(*STARTER))
    assert len(exact) >= 6
    assert np.sort(half.boxes, 0) == pytest.approx(np.sort(exact.boxes, 0), abs=0.5)

    manifest, whole = DEMO[1], InMemorySlide(slide.pixels)
    squares = np.stack([manifest.framing.square(whole, box) for box in slide.boxes])
    half, exact = (
        name_grains(network, manifest, squares, diameters(slide.boxes)).answers.tolist()
        for network in in_both_precisions(*DEMO)
    )
    assert len(set(exact)) > 1
    assert half == exact


def test_a_misspelt_runtime_is_refused(monkeypatch):
    monkeypatch.setenv("EXINE_RUNTIME", "gpu")
    with pytest.raises(UsageError, match="not openvino, cuda or torch"):
        load_network(*STARTER)
