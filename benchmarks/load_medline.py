"""Loading PubMed XML into PostgreSQL, against pubmed-parser merely parsing it.

Run `python -m benchmarks.load_medline`. Our time is that of the whole command, start-up included.
"""

from pathlib import Path

import pubmed_parser

from benchmarks.harness import exit_on, finemesh, median_speedup, real_data, scratch_home, seconds
from finemesh.database import Database
from finemesh.opening import open_database

TARGET_SPEEDUP, LEAST_USUAL_SPEEDUP = 5.5, 2.5
MOST_MEGABYTES = 500


def load(database: Database, files: list[Path], peaks: list[float]) -> float:
    with database.connect() as connection:
        connection.execute(
            "truncate raw.files, raw.citations, raw.outranked_citations, raw.deleted_citations"
        )
    cost = finemesh("load", "medline", *files)
    peaks.append(cost.peak_megabytes)
    return cost.seconds


def parse(files: list[Path]) -> None:
    for file in files:
        for _ in pubmed_parser.parse_medline_xml(str(file)):
            pass


def main() -> None:
    files = sorted((real_data() / "corpus").glob("*.xml.gz"))
    peaks: list[float] = []
    with scratch_home():
        database = open_database()
        speedup = median_speedup(
            ours=lambda: load(database, files, peaks), theirs=lambda: seconds(lambda: parse(files))
        )
    # A child starts with its parent's peak, so only the round before any parsing here counts.
    print(f"{speedup:.1f} times as fast as pubmed-parser; at most {peaks[0]:.0f} MB a process")
    misses = {
        f"the target is {TARGET_SPEEDUP} times": speedup < TARGET_SPEEDUP,
        "loading has become slower": speedup < LEAST_USUAL_SPEEDUP,
        f"a process takes over {MOST_MEGABYTES} MB": peaks[0] > MOST_MEGABYTES,
    }
    exit_on(misses)


if __name__ == "__main__":
    main()
