"""Write a trained network's files: safetensors, ONNX and, on trial, INT8."""

import io
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import nncf
import numpy as np
import onnx
import openvino
import torch
from numpy.typing import NDArray
from safetensors.torch import load_file, save_file
from torch import nn

from exine_serving.manifest import FLOAT_FILE, INT8_FILES, WEIGHTS_FILE, Kind, write_manifest
from exine_serving.runtime import Network, openvino_network

Inputs = tuple[NDArray[Any], ...]


def save_weights(network: nn.Module, folder: Path) -> None:
    """Store convolutions in half precision, and round `network` to match, so that both agree."""
    state = {
        name: (tensor.half() if tensor.ndim == 4 else tensor).contiguous()
        for name, tensor in network.state_dict().items()
    }
    save_file(state, folder / WEIGHTS_FILE)
    (folder / WEIGHTS_FILE).chmod(0o644)
    load_weights(network, folder)


def load_weights(network: nn.Module, folder: Path, part: str = "") -> None:
    """Load a stored model into `network`, or only the stored submodule named `part`."""
    stored = load_file(folder / WEIGHTS_FILE)
    prefix = part and f"{part}."
    state = {k.removeprefix(prefix): v for k, v in stored.items() if k.startswith(prefix)}
    network.load_state_dict(state)


def export_float(
    served: nn.Module, example: Inputs, free_axes: dict[str, list[int]], path: Path
) -> Network:
    """Write the ONNX file. `free_axes` names each input, with the axes that may vary in length."""
    buffer = io.BytesIO()
    with warnings.catch_warnings():
        # The tracer warns of every shape test in the model's code, and of its own successor.
        warnings.simplefilter("ignore")
        torch.onnx.export(
            served,
            tuple(map(torch.tensor, example)),
            buffer,  # type: ignore[arg-type]
            input_names=list(free_axes),
            output_names=["output"],
            dynamic_axes=free_axes,
            opset_version=17,
            dynamo=False,
        )
    model = onnx.load_from_string(buffer.getvalue())
    _store_kernels_in_half_precision(model.graph)
    onnx.save(model, path)
    return openvino_network(path, "float")


def _store_kernels_in_half_precision(graph: onnx.GraphProto) -> None:
    """Halves the file. A cast restores each kernel on load, so arithmetic stays in float32."""
    for tensor in graph.initializer:
        if tensor.data_type == onnx.TensorProto.FLOAT and len(tensor.dims) == 4:
            name, half = tensor.name, onnx.numpy_helper.to_array(tensor).astype(np.float16)
            tensor.CopyFrom(onnx.numpy_helper.from_array(half, f"{name}.half"))
            cast = onnx.helper.make_node("Cast", [tensor.name], [name], to=onnx.TensorProto.FLOAT)
            graph.node.insert(0, cast)


def export_int8(folder: Path, calibration: Sequence[Inputs], keep_float: list[str]) -> Network:
    """Quantise the ONNX file, but for the layers whose names match a `keep_float` pattern."""
    model = nncf.quantize(
        openvino.Core().read_model(folder / FLOAT_FILE),
        nncf.Dataset(calibration),
        preset=nncf.QuantizationPreset.MIXED,
        subset_size=len(calibration),
        ignored_scope=nncf.Scope(patterns=keep_float),
        # Without VNNI, a CPU's 8-bit sums saturate. Seven-bit weights give all CPUs one answer.
        advanced_parameters=nncf.AdvancedQuantizationParameters(
            overflow_fix=nncf.OverflowFix.ENABLE
        ),
    )
    openvino.save_model(model, folder / INT8_FILES[0], compress_to_fp16=False)
    return openvino_network(folder / INT8_FILES[0], "int8")


def seal(folder: Path, manifest: Kind, int8_passed: bool) -> Kind:
    """Finish the model folder. INT8 files stay only if they passed their gate."""
    for name in () if int8_passed else INT8_FILES:
        (folder / name).unlink(missing_ok=True)
    manifest = manifest.model_copy(update={"precision": "int8" if int8_passed else "float"})
    write_manifest(folder, manifest)
    return manifest
