"""How many cores this process may really use."""

import math
import os
from pathlib import Path


def usable_cores(cgroup: Path = Path("/sys/fs/cgroup")) -> int:
    """In a container that is its CPU limit, where more threads would only be throttled."""
    if chosen := os.environ.get("EXINE_THREADS"):
        return max(int(chosen), 1)
    cores = (
        len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    )
    # Version 2 of cgroups, then version 1. No limit is "max" in one and -1 in the other.
    for names in (["cpu.max"], ["cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"]):
        if (cgroup / names[0]).exists():
            quota, period = " ".join((cgroup / name).read_text() for name in names).split()
            if quota.isdecimal():
                return min(math.ceil(int(quota) / int(period)), cores)
    return cores
