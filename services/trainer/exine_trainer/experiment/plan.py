"""The rows of the experiment, and the two jobs of each."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Row:
    recipe: str
    images: str
    """`optical`, `hologram` (reconstructed) or `raw`."""
    labels: str
    box_area: int = 100

    @property
    def name(self) -> str:
        area = self.box_area if self.images == "raw" else ""
        return f"{self.recipe}-{self.images}{area}-{self.labels}"


@dataclass(frozen=True)
class Job:
    row: Row
    kind: str

    @property
    def name(self) -> str:
        return f"{self.row.name}-{self.kind}"

    @property
    def weight(self) -> int:
        """Its share of the time. What a job leaves goes to those after it."""
        return 1 if (self.row.labels, self.kind) == ("drawn", "classifier") else 2


LABELLER = Job(Row("default", "optical", "drawn"), "classifier")
"""Names the species of the automatic labels."""

_PAPER_IMAGES = [("optical", 100), ("raw", 100), ("raw", 125), ("raw", 150)]
ROWS = [
    LABELLER.row,
    Row("default", "optical", "automatic"),
    Row("default", "hologram", "drawn"),
    Row("default", "hologram", "automatic"),
    *(
        Row("paper", images, labels, area)
        for images, area in _PAPER_IMAGES
        for labels in ("drawn", "automatic")
    ),
]
JOBS = [Job(row, kind) for row in ROWS for kind in ("classifier", "detector")]
