"""`exine analyze`"""

from argparse import Namespace

from exine.analyzer import Analyzer
from exine.cli.terminal import warn
from exine.errors import UsageError
from exine.holography.instrument import read_instrument
from exine.inputs import find_inputs
from exine.settings import Settings


def run(arguments: Namespace) -> int:
    out = arguments.out
    settings = Settings(arguments.mpp, arguments.grain_px, arguments.min_score)
    if arguments.instrument and arguments.mpp:
        raise UsageError("a hologram's scale is the instrument's pixel_um; leave out --mpp")
    instrument = read_instrument(arguments.instrument) if arguments.instrument else None
    slides = find_inputs(arguments.paths, out, warn)
    if instrument and instrument.background:
        background = instrument.background.resolve()
        slides = {name: path for name, path in slides.items() if path.resolve() != background}
    for name in slides:
        if (out / name).is_file():
            raise UsageError(
                f"results go in a folder {out / name}, but that is a file; change --out"
            )

    with Analyzer(
        detector=arguments.detector,
        classifier=arguments.classifier,
        server=arguments.server,
        classifier_server=arguments.classifier_server,
        registration_server=arguments.registration_server,
    ) as analyzer:
        # Imported here, so that embedded services start up while these libraries load.
        import prometheus_client

        from exine.cli.batch import analyze_all
        from exine.cli.shards import Shard

        run = repr([settings, instrument, arguments.detector, arguments.classifier])
        shard = Shard.chosen(arguments.shard, arguments.shards, list(slides), run)

        if arguments.metrics_port is not None:
            try:
                prometheus_client.start_http_server(arguments.metrics_port, "127.0.0.1")
            except OSError as error:
                raise UsageError(
                    f"--metrics-port {arguments.metrics_port}: {error.strerror}"
                ) from error
        try:
            own = {name: slides[name] for name in shard.own}
            rows = analyze_all(analyzer, own, out, settings, instrument, shard.summarise)
        finally:
            registry = prometheus_client.REGISTRY
            if arguments.metrics_file:
                prometheus_client.write_to_textfile(str(arguments.metrics_file), registry)
            if url := arguments.metrics_push:
                try:
                    key = {"shard": str(shard.index)}
                    prometheus_client.push_to_gateway(url, "exine-batch", registry, key, timeout=10)
                except OSError as error:
                    warn(f"the results are whole, but the metrics did not reach {url}: {error}")

    print(f"Results are in {out}: summary.csv, and a folder with overview.jpg for each slide.")
    if (
        not arguments.classifier
        and not instrument
        and any(sum(row.counts.values()) for row in rows)
    ):
        print(
            "Grains are counted as unclassified. To teach your species, put reference slides in a "
            "folder for each,\n"
            "run `exine train classifier FOLDER --name NAME`, and add --classifier NAME."
        )
    return int(any(row.status != "ok" for row in rows))
