"""Count a folder of slides, and print each one's species. Copy this, and change it to suit.

python count_folder.py SLIDES RESULTS [CLASSIFIER]
"""

import sys
from pathlib import Path

import exine

slides, results, classifier = [*sys.argv[1:], ""][:3]

with exine.Analyzer(classifier=classifier or None) as analyzer:
    rows = analyzer.analyze_all(slides, results)  # A second run does only what is new.

for row in rows:
    if row.status != "ok":
        print(f"{row.file}: {row.status}: {row.problem}")
        continue
    for line in exine.load(Path(results, row.file)).figures:
        share = f" ({line.percent:.1f}%)" if line.percent else ""
        print(f"{row.file}: {line.species}: {line.count}{share}")

sys.exit(any(row.status != "ok" for row in rows))
