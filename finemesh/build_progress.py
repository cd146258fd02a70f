"""How far a build has come. Work is measured in bytes of tables, since big ones take longest."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import copy_context
from threading import Event, Thread
from typing import Any

import psycopg

from finemesh.database import Connection, Database, is_built, scalar
from finemesh.progress import progress

SECONDS_BETWEEN_LOOKS = 1
# What even a view takes, as bytes of a table.
LEAST_WORK = 2**18
# A first build adds about this many times the size of the citations to the database.
FIRST_BUILD_GROWTH = 3

# From the statistics, since asking a table's true size waits for its lock.
_SIZES = """
    select model, relpages * current_setting('block_size')::bigint
    from intermediate.build_recipes inner join pg_class on oid = to_regclass(relation)
"""
# dbt writes the state of each model that it visits, so its xmin changes.
_STATES = "select model, xmin::text, version from intermediate.build_states"
_CITATIONS_SIZE = "select pg_table_size('raw.citations')"
_DATABASE_SIZE = "select pg_database_size(current_database())"


class BuildProgress:
    """A model that needs no work leaves the total, or the rest would seem as quick as it was."""

    def __init__(
        self, connection: Connection, models: int, advance: Callable[[float], None]
    ) -> None:
        self._sizes: dict[str, int] = dict(_rows(connection, _SIZES))
        self._advance, self._shown, self._done = advance, 0.0, 0
        self.left = LEAST_WORK * models + sum(self._sizes.values())

    def end(self, model: str, *, had_work: bool) -> None:
        work = LEAST_WORK + self._sizes.get(model, 0)
        self.left -= work
        self._done += work if had_work else LEAST_WORK

    def show(self, begun: int = 0) -> None:
        """`begun` is the part of what is left that running models have done."""
        share = (self._done + begun) / max(self._done + self.left, 1)
        share = min(max(share, self._shown), 1)
        self._advance(share - self._shown)
        self._shown = share


@contextmanager
def dbt_watched(database: Database, models: int, *, as_lines: bool) -> Iterator[None]:
    """dbt says nothing while a model runs, which may be hours, so the database is watched."""
    with database.connect() as connection, progress("Building", 1, as_lines=as_lines) as advance:
        ended = Event()
        arguments = [_watch, connection, BuildProgress(connection, models, advance), ended]
        (thread := Thread(target=copy_context().run, args=arguments)).start()
        try:
            yield
        finally:
            ended.set()
            thread.join()


def _watch(connection: Connection, build: BuildProgress, ended: Event) -> None:
    # If the server goes away, dbt reports that.
    with suppress(psycopg.Error):
        growth, first_size = 0, scalar(connection, _DATABASE_SIZE)
        if not is_built(connection, "intermediate.int_stem_index"):
            growth = FIRST_BUILD_GROWTH * scalar(connection, _CITATIONS_SIZE)
        build.left += growth
        seen = _rows(connection, _STATES)
        versions = {model: version for model, _, version in seen}
        while not ended.wait(SECONDS_BETWEEN_LOOKS):
            states = _rows(connection, _STATES)
            for model, _, version in states - seen:
                build.end(model, had_work=version != versions.get(model))
            seen = states
            build.show(min(max(scalar(connection, _DATABASE_SIZE) - first_size, 0), growth))


def _rows(connection: Connection, query: str) -> set[Any]:
    has_states = is_built(connection, "intermediate.build_recipes")
    return set(connection.execute(query)) if has_states else set()
