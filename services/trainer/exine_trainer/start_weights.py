"""Public weights to start from: downloaded, or read from the folder that EXINE_WEIGHTS names."""

import os
import shutil
import urllib.request
from pathlib import Path
from typing import Any

import timm
from torch import nn

from exine.errors import InputError

IMAGENET = "mobilenetv3_large_100.ra_in1k"
COCO_FILE = "yolov8s.pt"
_COCO_URL = f"https://github.com/ultralytics/assets/releases/download/v8.4.0/{COCO_FILE}"


def imagenet_mobilenet(**options: Any) -> nn.Module:
    folder = os.environ.get("EXINE_WEIGHTS")
    overlay = {"file": str(Path(folder, f"{IMAGENET}.safetensors"))} if folder else {}
    try:
        return timm.create_model(
            IMAGENET, pretrained=True, pretrained_cfg_overlay=overlay, **options
        )
    except OSError as error:
        raise InputError(
            f"cannot get the ImageNet weights ({type(error).__name__}); with no internet, save "
            f"model.safetensors of huggingface.co/timm/{IMAGENET} as {IMAGENET}.safetensors "
            "in a folder, and name that folder in EXINE_WEIGHTS"
        ) from error


def coco_checkpoint(scratch: Path) -> Path | None:
    """ultralytics' YOLOv8s, or None where it cannot be had."""
    if folder := os.environ.get("EXINE_WEIGHTS"):
        return Path(folder, COCO_FILE) if Path(folder, COCO_FILE).is_file() else None
    try:
        with (
            urllib.request.urlopen(_COCO_URL, timeout=10) as download,
            (scratch / COCO_FILE).open("wb") as file,
        ):
            shutil.copyfileobj(download, file)
    except OSError:
        return None
    return scratch / COCO_FILE
