"""Logs as JSON lines. They hold no text of a caller's, which could name a patient."""

import json
import logging
from datetime import UTC, datetime
from pathlib import Path

from exine.metrics import REQUEST_ID

_AUDIT = logging.getLogger("exine_serving.audit")


class _JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat("T", "milliseconds"),
            "level": record.levelname.lower(),
            "message": record.getMessage(),
            "request_id": REQUEST_ID.get() or None,
            **getattr(record, "fields", {}),
            "exception": record.exc_info and self.formatException(record.exc_info),
        }
        return json.dumps({key: value for key, value in line.items() if value is not None})


def log_as_json() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_JsonLines())
    logging.basicConfig(handlers=[handler])
    # Not the root: libvips reports every operation at this level.
    for package in ("exine_serving", "exine_trainer"):
        logging.getLogger(package).setLevel(logging.INFO)


def audit(home: Path, action: str, model: str, caller: str) -> None:
    """Record a change of model in the log, and in the store, where it outlives the process."""
    fields = {"audit": action, "model": model, "caller": caller}
    record = _AUDIT.makeRecord(
        _AUDIT.name, logging.INFO, "", 0, action, (), None, extra={"fields": fields}
    )
    _AUDIT.handle(record)
    with (home / "audit.jsonl").open("a") as trail:
        print(_JsonLines().format(record), file=trail)
