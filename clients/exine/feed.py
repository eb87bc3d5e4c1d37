"""The order in which the pipeline gets a slide's pixels."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from exine.overview import Overview
from exine.slides import Slide
from exine.tiling import Level, Tile, plan_tiles


class Feed:
    """Of a slide that is all there. The gateway has one for a slide that is still being scanned."""

    def __init__(self, slide: Slide, illustrated: bool = False) -> None:
        self.slide = slide
        self.illustrated = illustrated
        """Whether to keep a thumbnail of each grain."""

    @cached_property
    def overview(self) -> Overview:
        return Overview.of(self.slide)

    def samples(self) -> Iterator[tuple[Slide, Overview]]:
        """Ever larger parts of the slide, to probe for the size of its grains."""
        yield self.slide, self.overview

    def tiles(
        self, shown: Slide, levels: list[Level], tile_px: int, context: float
    ) -> tuple[int, Iterable[Tile]]:
        """How many tiles `shown` has, and each once its grains can be framed with `context`."""
        tiles = plan_tiles(shown, levels, tile_px)
        return len(tiles), tiles

    def finished(self, tile: Tile) -> None:
        """The tile's pixels are needed no more. Any thread may call this."""
