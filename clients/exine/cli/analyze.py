"""`exine analyze`"""

import sys
from argparse import Namespace

from exine.analyzer import Analyzer
from exine.cli.main import UsageError
from exine.errors import InputError
from exine.inputs import find_inputs
from exine.settings import Settings


def run(arguments: Namespace) -> int:
    out = arguments.out
    settings = Settings(arguments.mpp, arguments.grain_px, arguments.min_score)
    slides, passed_over = find_inputs(arguments.paths, out)
    if passed_over:
        print(
            f"exine: passed over {len(passed_over)} file(s) with no image extension, "
            f"such as {passed_over[0]}",
            file=sys.stderr,
        )
    if not slides:
        raise InputError(f"found no slides in {', '.join(map(str, arguments.paths))}")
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
    ) as analyzer:
        # Imported here, so that embedded services start up while these libraries load.
        import prometheus_client

        from exine.cli.batch import analyze_all

        if arguments.metrics_port is not None:
            try:
                prometheus_client.start_http_server(arguments.metrics_port, "127.0.0.1")
            except OSError as error:
                raise UsageError(
                    f"--metrics-port {arguments.metrics_port}: {error.strerror}"
                ) from error
        try:
            rows = analyze_all(analyzer, slides, out, settings)
        finally:
            if arguments.metrics_file:
                registry = prometheus_client.REGISTRY
                prometheus_client.write_to_textfile(str(arguments.metrics_file), registry)

    print(f"Results are in {out}: summary.csv, and a folder with overview.jpg for each slide.")
    if not arguments.classifier and any(sum(row.counts.values()) for row in rows):
        print(
            "Grains are counted as unclassified. To teach your species, put reference slides in a "
            "folder for each,\n"
            "run `exine train classifier FOLDER --name NAME`, and add --classifier NAME."
        )
    return int(any(row.status != "ok" for row in rows))
