"""Bringing the tables in line with new data without starting dbt, from the SQL that it compiled.

The work is that of a plain `dbt run`, which calls the same function for each table.
"""

import time
from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import ExitStack
from graphlib import TopologicalSorter
from queue import LifoQueue

import psycopg

from finemesh.build_progress import SECONDS_BETWEEN_LOOKS, BuildProgress
from finemesh.database import Connection, Database, scalar
from finemesh.errors import FinemeshError, first_line
from finemesh.progress import log, progress

THREADS = 4

# A snapshot of rules is left to dbt, which must then compile its descendants anew.
_INPUTS = """
    select model, inputs from intermediate.build_recipes where snapshot_of is distinct from 'rules'
"""


def catch_up(database: Database, *, quiet: bool) -> bool:
    """False if a table had to wait, since a plain run of dbt changed its ancestors meanwhile."""
    with ExitStack() as stack:
        connections = [stack.enter_context(database.connect()) for _ in range(THREADS)]
        inputs: dict[str, list[str]] = dict(connections[0].execute(_INPUTS).fetchall())
        threads = stack.enter_context(ThreadPoolExecutor(THREADS))
        # After a failure or Ctrl-C, the other tables are not waited for.
        stack.push(lambda failure, *_: _cancel(threads, connections) if failure else None)
        advance = stack.enter_context(progress("Building", 1))
        build = BuildProgress(connections[0], len(inputs), advance)
        for ended in _in_order(inputs, threads, connections):
            for model, outcome in ended.items():
                if outcome.startswith("waiting"):
                    return False
                build.end(model, had_work=bool(outcome))
                if outcome and not quiet:
                    log(f"{model}: {outcome}")
            build.show()
    if not quiet:
        log("The build has ended.")
    return True


def _in_order(
    inputs: dict[str, list[str]], threads: ThreadPoolExecutor, connections: list[Connection]
) -> Iterator[dict[str, str]]:
    """Begins each table when all that it reads have ended. Yields the latest outcomes, if any."""
    idle: LifoQueue[Connection] = LifoQueue()
    for connection in connections:
        idle.put(connection)
    order = TopologicalSorter({model: {*each} & {*inputs} for model, each in inputs.items()})
    order.prepare()
    running: dict[Future[str], str] = {}
    while order.is_active():
        running |= {threads.submit(_catch_up, idle, model): model for model in order.get_ready()}
        futures = wait(running, SECONDS_BETWEEN_LOOKS, FIRST_COMPLETED).done
        yield (ended := {running.pop(future): future.result() for future in futures})
        order.done(*ended)


def _catch_up(idle: LifoQueue[Connection], model: str) -> str:
    connection, started = idle.get(), time.monotonic()
    try:
        with connection.transaction():
            outcome = scalar(connection, "select intermediate.catch_up(%s)", [model])
    except psycopg.DatabaseError as error:
        raise FinemeshError(f"the build failed in model {model}: {first_line(error)}") from error
    finally:
        idle.put(connection)
    seconds = time.monotonic() - started
    return "" if outcome == "unchanged" else f"{outcome} in {seconds:.2f} s"


def _cancel(threads: ThreadPoolExecutor, connections: list[Connection]) -> None:
    threads.shutdown(wait=False, cancel_futures=True)
    for connection in connections:
        if not connection.broken:
            connection.cancel()
