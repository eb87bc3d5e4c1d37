"""The trainer service: data sets, training, evaluation, export and jobs."""

import os

from platformdirs import user_cache_dir

from exine.cores import usable_cores

# These libraries read their settings on import. By default they call home and install packages.
os.environ.update(
    YOLO_OFFLINE="1",
    YOLO_AUTOINSTALL="0",
    YOLO_VERBOSE="0",
    YOLO_CONFIG_DIR=user_cache_dir("exine"),
    ULTRALYTICS_SAFE_LOAD="1",
    OPENVINO_TELEMETRY_OPTOUT="1",
    HF_HUB_DISABLE_TELEMETRY="1",
)
# Idle OpenMP threads spin for so long that they starve the thread that makes the next batch.
os.environ.setdefault("GOMP_SPINCOUNT", "3000")
os.environ.setdefault("OMP_NUM_THREADS", str(usable_cores()))
