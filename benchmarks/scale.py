"""Thirty times the corpus against the corpus itself: each step's time and memory, under a cap.

Run `python -m benchmarks.scale [COPIES]`, on Linux. It takes fifty minutes on two cores, and 20 GB.
"""

import resource
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Event, Thread
from typing import NamedTuple

import httpx
import psutil

from benchmarks import copies
from benchmarks.harness import Cost, finemesh, real_data, scratch_home, seconds
from benchmarks.review_latency import waits
from finemesh.database import Connection, Database, scalar
from finemesh.opening import open_database
from finemesh.web.server import listen

# For each process, the server's too. Its shared buffers do not count.
MOST_BYTES = 4 * 2**30
# A smaller peak is noise.
LEAST_BYTES = 10 * 2**20
MASKED_CASES = 60
GROWING = "Spinocerebellar Ataxias"
# This descriptor's articles are left out of the copies, so it has as many in both runs.
STEADY = "Huntington Disease"
STEADY_STEP = "refining, as many articles"
MOST_STEADY_GROWTH = 2

_STEADY_PMIDS = """
    with cases as (
        select use_case_id from marts.use_cases where kind = 'prospective' and host_name = %s
    )
    select pmid from private.transfer_pairs where use_case_id in (table cases)
    union
    select pmid from private.transfer_candidates where use_case_id in (table cases)
"""
_LONGEST_LIST = """
    select use_case_id from marts.use_cases as cases where kind = 'prospective' and host_name = %s
    order by (select count(*) from marts.concept_index where use_case_id = cases.use_case_id) desc
"""
_CITATIONS = "select count(*) from raw.citations"
_PAIRS = "select count(*) from marts.weak_labels"
_GROWING_PAIRS = f"""
    select count(*) from private.transfer_inputs inner join marts.use_cases using (use_case_id)
    where kind = 'prospective' and host_name = '{GROWING}'
"""


class Step(NamedTuple):
    seconds: float
    peak_megabytes: float
    rows: int
    """The citations or pairs that it works on."""


def measured(work: Callable[[], object], home: Path) -> Cost:
    """The peak is that of the private memory of all processes together, the server's too.

    What this process holds beforehand is left out.
    """
    server = psutil.Process(int((home / "postgres" / "postmaster.pid").read_text().split()[0]))
    ended, peaks, held = Event(), [], _private_bytes(psutil.Process())

    def look() -> None:
        while not ended.wait(0.2):
            roots = [psutil.Process(), server]
            with suppress(psutil.NoSuchProcess):
                processes = [*roots, *(each for root in roots for each in root.children(True))]
                peaks.append(sum(map(_private_bytes, processes)) - held)

    Thread(target=look, daemon=True).start()
    try:
        return Cost(seconds(work), max([LEAST_BYTES, *peaks]) / 2**20)
    finally:
        ended.set()


def _private_bytes(process: psutil.Process) -> int:
    memory = process.memory_info()
    return int(memory.rss - memory.shared)


def page_steps(database: Database, connection: Connection) -> dict[str, Callable[[], object]]:
    address, run = listen(database, 0, "benchmark")
    Thread(target=run, daemon=True).start()
    longest = f"{address}lists/{scalar(connection, _LONGEST_LIST, [GROWING])}/"

    def visit(address: str) -> None:
        httpx.get(address, trust_env=False, timeout=None).raise_for_status()

    return {
        "the page: its start": partial(visit, address),
        "the page: a search": partial(visit, f"{address}search?text=ataxia"),
        "the page: a list": partial(visit, longest),
        "the page: 100 answers": partial(waits, f"{longest}judge"),
    }


def run_steps(times: int, steady_pmids: list[int]) -> tuple[dict[str, Step], list[int]]:
    steps = {}
    with scratch_home() as home, (database := open_database()).connect() as connection:

        def step(name: str, work: Callable[[], object], count: str = _GROWING_PAIRS) -> None:
            steps[name] = Step(*measured(work, home), scalar(connection, count))
            print("{}x {}: {:.1f} s, {:,.0f} MB, {:,} rows".format(times, name, *steps[name]))

        copies.keep_use_cases(times)
        finemesh("config", "set", "masked_max_cases", MASKED_CASES)
        finemesh("load", "mesh", real_data() / "mesh")
        folder = copies.corpus_times(times, home / "corpus")
        step("loading", partial(finemesh, "load", "medline", folder), _CITATIONS)
        spare = [
            pmid + copy * copies.PMID_STEP for copy in range(1, times) for pmid in steady_pmids
        ]
        connection.execute("delete from raw.citations where pmid = any(%s)", [spare])
        step("the first build", partial(finemesh, "build", "--quiet"), _CITATIONS)
        size = scalar(connection, "select pg_database_size(current_database())")
        print(f"{times}x on disk: {size / 2**30:.1f} GB")
        step("training", partial(finemesh, "train", "transfer"), _PAIRS)
        step("refining", partial(finemesh, "refine", GROWING, "--top=0"))
        step(STEADY_STEP, partial(finemesh, "refine", STEADY, "--top=0"), _CITATIONS)
        for name, work in page_steps(database, connection).items():
            step(name, work)
        return steps, [pmid for (pmid,) in connection.execute(_STEADY_PMIDS, [STEADY])]


def main() -> None:
    times = int(sys.argv[1]) if len(sys.argv) > 1 else 30
    resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))
    small, steady_pmids = run_steps(1, [])
    large, _ = run_steps(times, steady_pmids)
    misses = []
    for name in small:
        time, memory, rows = (
            after / before for before, after in zip(small[name], large[name], strict=True)
        )
        print(f"{name}: {rows:.1f} times the rows, {time:.1f} the time, {memory:.1f} the memory")
        if max(time, memory) > rows or (name == STEADY_STEP and time > MOST_STEADY_GROWTH):
            misses.append(name)
    if misses:
        sys.exit(f"these grow too fast: {'; '.join(misses)}")


if __name__ == "__main__":
    main()
