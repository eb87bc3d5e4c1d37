"""What an operator sets for a server."""

from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class Options:
    """`exine serve --help` says what each means."""

    tls: Path | None = None
    admins: frozenset[str] = frozenset()
    health_address: str | None = None
    drain_seconds: float = 0
    grace_seconds: float = 600
    stall_seconds: float | None = 60
    backends: dict[str, str | None] = field(default_factory=dict)
    max_analyses: int = 32
    pixel_memory_gb: float = 6
    job_template: str | None = None
