"""What the benchmarks share: real data, a scratch server, and alternating runs."""

import os
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from finemesh.database import Database
from finemesh.loaders.many_files import load_files
from finemesh.loaders.one_file import Job, Refused
from finemesh.opening import open_database
from finemesh.server import EmbeddedServer

ROUNDS = 3


def real_data() -> Path:
    folder = Path(os.environ.get("FINEMESH_REAL_DATA") or Path(__file__).parents[2] / "shared")
    if not (folder / "data").is_dir():
        print("skipped: set FINEMESH_REAL_DATA to a folder with data/")
        sys.exit(0)
    return folder.resolve() / "data"


@contextmanager
def scratch_home() -> Iterator[Path]:
    """Point finemesh at an embedded server that is thrown away afterwards."""
    with tempfile.TemporaryDirectory(prefix="finemesh-") as folder:
        os.environ["FINEMESH_HOME"] = folder
        os.environ.pop("FINEMESH_DATABASE_URL", None)
        try:
            yield Path(folder)
        finally:
            EmbeddedServer(Path(folder)).stop()


def load_corpus(*, releases: str | None = "*.gz") -> Database:
    """The database of the current home, with the real citations and matching MeSH files in it."""
    patterns = [f"mesh/{releases}", "corpus/*.gz"] if releases else ["corpus/*.gz"]
    paths = [path for pattern in patterns for path in real_data().glob(pattern)]
    database = open_database()
    for outcome in load_files(database, [Job(path) for path in paths]):
        if isinstance(outcome, Refused):
            sys.exit(f"{outcome.path}: {outcome.cause}")
    return database


class Cost(NamedTuple):
    seconds: float
    peak_megabytes: float


def finemesh(*arguments: object) -> Cost:
    """Run the real command. Its peak is that of its largest process, and at least this one's."""
    command = [sys.executable, "-m", "finemesh", *map(str, arguments)]
    started = time.perf_counter()
    _, status, usage = os.wait4(os.posix_spawn(sys.executable, command, os.environ), 0)
    if status:
        sys.exit(f"finemesh {arguments[0]} failed")
    unit = 1 if sys.platform == "darwin" else 1024
    return Cost(time.perf_counter() - started, usage.ru_maxrss * unit / 2**20)


def seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def exit_on(misses: Mapping[str, bool]) -> None:
    """Fail with the words of each that is true."""
    if any(misses.values()):
        sys.exit("; ".join(miss for miss, is_so in misses.items() if is_so))


def median_speedup(ours: Callable[[], float], theirs: Callable[[], float]) -> float:
    """How many times as fast `ours` is. Each side returns the seconds that it took."""
    ratios = []
    for round_number in range(1, ROUNDS + 1):
        our_seconds, their_seconds = ours(), theirs()
        ratios.append(their_seconds / our_seconds)
        print(f"round {round_number}: {our_seconds:.2f} s against {their_seconds:.2f} s")
    return statistics.median(ratios)
