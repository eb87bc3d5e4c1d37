"""What every exine server needs: start-up, health, metrics, errors, models and their runtime."""

import os

# OpenVINO and NNCF read this on import, and send usage data without it.
os.environ["OPENVINO_TELEMETRY_OPTOUT"] = "1"
