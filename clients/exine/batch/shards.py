"""Split a batch over processes that share the output folder, such as the pods of an Indexed Job."""

import hashlib
import json
import os
from dataclasses import dataclass
from pathlib import Path

from exine.errors import UsageError
from exine.files import write_atomically
from exine.results.summary import Row, read_rows, rows_bytes, write_summary


@dataclass(frozen=True)
class Shard:
    """`names` is the whole batch. `settings` is anything that tells this run from another."""

    index: int
    count: int
    names: tuple[str, ...]
    settings: str

    @classmethod
    def chosen(cls, index: int | None, count: int, names: list[str], settings: str) -> "Shard":
        if index is None and count > 1:
            if not (text := os.environ.get("JOB_COMPLETION_INDEX", "")).isdecimal():
                raise UsageError("--shards needs --shard, outside an Indexed Job")
            index = int(text)
        if (index or 0) >= count:
            raise UsageError(f"shard {index} is not one of {count}; they count from 0")
        return cls(index or 0, count, tuple(names), settings)

    @property
    def own(self) -> tuple[str, ...]:
        return self.names[self.index :: self.count]

    def summarise(self, rows: list[Row], out: Path) -> None:
        """Whichever shard ends last writes the one summary."""
        if self.count > 1:
            run = hashlib.sha256(json.dumps([self.count, self.names, self.settings]).encode())
            (folder := out / ".shards" / run.hexdigest()[:16]).mkdir(parents=True, exist_ok=True)
            write_atomically(folder / f"{self.index}.json", rows_bytes(rows))
            if len(parts := list(folder.glob("*.json"))) < self.count:
                return
            by_name = {row.file: row for part in parts for row in read_rows(part)}
            rows = [by_name[name] for name in self.names]
        write_summary(rows, out)
