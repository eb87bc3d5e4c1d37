"""Training, scoring and export of the models."""

import os

from platformdirs import user_cache_path

# ultralytics reads these on import. By default it calls home and installs packages.
_ultralytics_folder = user_cache_path("exine", ensure_exists=True)
os.environ.update(
    YOLO_OFFLINE="1",
    YOLO_AUTOINSTALL="0",
    YOLO_VERBOSE="0",
    ULTRALYTICS_SAFE_LOAD="1",
    YOLO_CONFIG_DIR=str(_ultralytics_folder),
    OPENVINO_TELEMETRY_OPTOUT="1",
)
