"""`exine analyze`"""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from exine.analyzer import Analyzer
from exine.cli.terminal import say, warn
from exine.errors import InputError, UsageError
from exine.inputs import find_inputs, slides_in
from exine.settings import Sample

if TYPE_CHECKING:
    from exine.batch.run import Batch
    from exine.results.summary import Row


def run(arguments: Namespace) -> int:
    if arguments.instrument and arguments.mpp:
        raise UsageError("a hologram's scale is the instrument's pixel_um; leave out --mpp")
    if arguments.watch and (arguments.shards > 1 or not all(map(Path.is_dir, arguments.paths))):
        raise UsageError("--watch takes folders that exist, and no --shards")
    models = ("detector", "classifier", "server", "classifier_server", "registration_server")
    with Analyzer(**{name: getattr(arguments, name) for name in models}) as analyzer:
        rows = _rows(_batch(analyzer, arguments), arguments)

    say(f"Open {arguments.out / 'index.html'} to check the counts. They are also in summary.csv.")
    if not (arguments.classifier or arguments.instrument) and any(row.total for row in rows):
        print(
            "Grains are counted as unclassified. To teach your species, put reference slides in a "
            "folder for each,\n"
            "run `exine train classifier FOLDER --name NAME`, and add --classifier NAME."
        )
    return int(any(row.status != "ok" for row in rows))


def _batch(analyzer: Analyzer, arguments: Namespace) -> "Batch":
    sample = Sample(arguments.volume, arguments.unit, arguments.marker, arguments.markers_added)
    try:
        if not arguments.samples:
            sample.require_whole()
    except InputError as error:
        raise UsageError(error) from error
    options = ("redo", "samples", "roi", "mpp", "grain_px", "min_score", "instrument")
    given = {name: getattr(arguments, name) for name in options}
    return analyzer.batch(arguments.out, sample=sample, **given)


def _rows(batch: "Batch", arguments: Namespace) -> "list[Row]":
    # Imported here, so that embedded services start up while these libraries load.
    from exine.batch.shards import Shard
    from exine.cli.batch import run_batch, run_watch

    if arguments.watch:
        with _metrics(arguments, 0):
            return run_watch(
                batch,
                lambda: batch.slides(slides_in(arguments.paths, batch.out, lambda _: None)),
                arguments.settle,
            )
    slides = batch.slides(find_inputs(arguments.paths, batch.out, warn))
    run = repr([batch.settings.common.record(), arguments.detector, arguments.classifier])
    shard = Shard.chosen(arguments.shard, arguments.shards, list(slides), run)
    with _metrics(arguments, shard.index):
        return run_batch(batch, {name: slides[name] for name in shard.own}, shard.summarise)


@contextmanager
def _metrics(arguments: Namespace, shard: int) -> Iterator[None]:
    import prometheus_client

    if (port := arguments.metrics_port) is not None:
        try:
            prometheus_client.start_http_server(port, "127.0.0.1")
        except OSError as error:
            raise UsageError(f"--metrics-port {port}: {error.strerror}") from error
    try:
        yield
    finally:
        registry = prometheus_client.REGISTRY
        if arguments.metrics_file:
            prometheus_client.write_to_textfile(str(arguments.metrics_file), registry)
        if url := arguments.metrics_push:
            try:
                key = {"shard": str(shard)}
                prometheus_client.push_to_gateway(url, "exine-batch", registry, key, timeout=10)
            except OSError as error:
                warn(f"the results are whole, but the metrics did not reach {url}: {error}")
