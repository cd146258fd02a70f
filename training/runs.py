"""The rows of `results.runs`, and writing predictions under them."""

import hashlib
import json
import re
import uuid
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, MetaData, Table, func, select, text
from sqlalchemy.dialects.postgresql import insert

from finemesh.database import Database, scalar
from finemesh.errors import FinemeshError, first_line

# use_case_id, pmid, score, is_positive, input_hash
Prediction = tuple[str, int, float, bool, int]

MOST_UNANALYZED_ROWS = 1000


@dataclass(frozen=True)
class Job:
    """What is to be trained. Two jobs that are equal are copies of one another."""

    method: str
    cohort: str | None
    settings: dict[str, Any]

    def __str__(self) -> str:
        return f"{self.method} on cohort {self.cohort}" if self.cohort else self.method

    def key(self, database_name: str) -> str:
        identity = [database_name, self.method, self.cohort, self.settings]
        return hashlib.sha256(json.dumps(identity, sort_keys=True).encode()).hexdigest()


@dataclass(frozen=True)
class Run:
    run_id: int
    job: Job
    status: str
    folder: Path
    scored_lists_version: str | None = field(default=None, compare=False)

    def saved_folder(self) -> Path:
        if not self.folder.is_dir():
            raise FinemeshError(f"{self.job}: the model of run {self.run_id} is gone; train again")
        return self.folder


def models_folder(database: Database) -> Path:
    return database.home / "models"


def check_name(connection: Connection, name: str, command: str) -> None:
    """A job may not take the place of another kind of method in the scores."""
    query = """
        select method from private.ensembles where is_scored
        union all
        select method from results.runs
        where parent_run_id is not null or settings ->> 'command' is distinct from :command
    """
    taken = connection.scalars(text(query), {"command": command}).all()
    is_reserved = name in ("transfer", "grants") and name != command
    if name in taken or is_reserved or not re.fullmatch("[A-Za-z][A-Za-z0-9_.-]{0,59}", name):
        raise FinemeshError(f"{name!r} cannot name a method; use a new word such as dbm_small")


@cache
def _runs_table(database: Database) -> Table:
    return Table("runs", MetaData(schema="results"), autoload_with=database.engine())


class Runs:
    """Each call is one short transaction, since a long one would stall dbt."""

    def __init__(self, database: Database) -> None:
        self.engine, self.folder = database.engine(), models_folder(database)
        self._table = _runs_table(database)

    def find(self, job: Job, input_fingerprint: str) -> Run | None:
        columns = self._table.c
        found = self._where(
            (columns.method == job.method)
            & columns.cohort.is_not_distinct_from(job.cohort)
            & (columns.settings == job.settings)
            & (columns.input_fingerprint == input_fingerprint)
        )
        # A run whose model is on another machine, or deleted, cannot go on or predict.
        return next((run for run in reversed(found) if run.folder.is_dir()), None)

    def current(self) -> list[Run]:
        """The runs with a saved model whose predictions, or whose variants', are being scored."""
        shown = """
            run_id in (
                select coalesce(parent_run_id, run_id)
                from results.runs inner join private.current_runs using (run_id)
            )
        """
        return self._where(text(shown), order="finished_at")

    def stale_methods(self) -> list[str]:
        query = text("select distinct method from private.current_runs where is_stale")
        with self.engine.begin() as connection:
            return list(connection.scalars(query))

    def newest(self, method: str) -> Run | None:
        columns = self._table.c
        is_finished = (columns.method == method) & (columns.status == "finished")
        last = select(func.max(columns.finished_at)).where(is_finished).correlate(None)
        found = self._where(is_finished & (columns.finished_at == last.scalar_subquery()))
        return found[-1] if found else None

    def create(
        self,
        job: Job,
        input_fingerprint: str,
        use_case_fingerprints: Mapping[str, str],
        libraries: Iterable[str],
    ) -> Run:
        # Not named by run_id, since one home may serve several databases.
        folder = f"{job.method}-{uuid.uuid4().hex[:12]}"
        statement = insert(self._table).values(
            method=job.method,
            status="running",
            cohort=job.cohort,
            settings=job.settings,
            seeds=[job.settings["seed"]]
            if "seed" in job.settings
            else job.settings.get("seeds", []),
            versions={name: version(name) for name in ("finemesh", "numpy", *libraries)},
            input_fingerprint=input_fingerprint,
            use_case_fingerprints=dict(use_case_fingerprints),
            model_folder=folder,
        )
        with self.engine.begin() as connection:
            row = connection.execute(statement.returning(self._table.c.run_id)).one()
        return Run(row.run_id, job, "running", self.folder / folder)

    @contextmanager
    def attempt(self, run: Run) -> Iterator[None]:
        """Mark the run as running, and as failed if the block raises."""
        run.folder.mkdir(parents=True, exist_ok=True)
        with self.engine.begin() as connection:
            self._update(connection, run, status="running", error=None)
        try:
            yield
        except BaseException as error:
            reason = first_line(error) if isinstance(error, Exception) else "interrupted"
            with self.engine.begin() as connection:
                self._update(connection, run, status="failed", error=reason)
            raise

    def publish(
        self, run: Run, predictions: Mapping[str, Iterable[Prediction]], *, as_newest: bool
    ) -> None:
        """Write the predictions of the run and its variants, by suffix: all at once, or none."""
        with self.engine.begin() as connection:
            for suffix, rows in predictions.items():
                run_id = self._variant(connection, run, suffix) if suffix else run.run_id
                _write_predictions(connection, run_id, rows)
            self._update(connection, run, predicted_at=func.clock_timestamp())
            if as_newest:
                self.finish(connection, run)

    def finish(self, connection: Connection, run: Run) -> None:
        self._update(connection, run, status="finished", finished_at=func.clock_timestamp())

    def record_scored_lists(self, run: Run, version: str) -> None:
        with self.engine.begin() as connection:
            self._update(connection, run, scored_lists_version=version)

    def is_superseded(self, run: Run) -> bool:
        """Whether a later run of the method speaks of anything that this one does."""
        query = """
            select exists (
                select from results.runs as own inner join results.runs as later using (method)
                where own.run_id = :run_id and later.status = 'finished'
                    and later.finished_at > own.finished_at and (
                        own.cohort is null or own.use_case_fingerprints = '{}'
                        or later.use_case_fingerprints
                            ?| array(select jsonb_object_keys(own.use_case_fingerprints))
                    )
            )
        """
        with self.engine.begin() as connection:
            return bool(connection.scalar(text(query), {"run_id": run.run_id}))

    def _where(self, condition: Any, order: str = "run_id") -> list[Run]:
        columns = self._table.c
        query = select(self._table).where(condition, columns.model_folder.is_not(None))
        with self.engine.begin() as connection:
            rows = connection.execute(query.order_by(columns[order])).all()
        return [
            Run(
                row.run_id,
                job,
                row.status,
                self.folder / row.model_folder,
                row.scored_lists_version,
            )
            for row in rows
            for job in [Job(row.method, row.cohort, row.settings)]
        ]

    def _update(self, connection: Connection, run: Run, **values: Any) -> None:
        columns = self._table.c
        family = (columns.run_id == run.run_id) | (columns.parent_run_id == run.run_id)
        connection.execute(self._table.update().where(family).values(**values))

    def _variant(self, connection: Connection, run: Run, suffix: str) -> int:
        """A variant is a run of its own, with its parent's record and no model."""
        columns = self._table.c
        parent = connection.execute(select(self._table).where(columns.run_id == run.run_id)).one()
        method = run.job.method + suffix
        values = parent._asdict() | {"method": method, "model_folder": None}
        values["parent_run_id"] = values.pop("run_id")
        statement = insert(self._table).values(values)
        statement = statement.on_conflict_do_update(
            index_elements=["parent_run_id", "method"], set_={"method": method}
        )
        return int(connection.execute(statement.returning(columns.run_id)).scalar_one())


def _write_predictions(connection: Connection, run_id: int, rows: Iterable[Prediction]) -> None:
    driver: Any = connection.connection.driver_connection
    driver.execute("create temporary table fresh (like results.predictions)")
    with driver.cursor().copy("copy fresh from stdin") as copy:
        for row in rows:
            copy.write_row((run_id, *row))
    written = driver.execute("""
        insert into results.predictions table fresh
        on conflict (run_id, use_case_id, pmid) do update set (score, is_positive, input_hash)
            = (excluded.score, excluded.is_positive, excluded.input_hash)
    """).rowcount
    driver.execute("drop table fresh")
    # Lists are read at once, and one that the statistics lack is joined row against row.
    known = "select reltuples from pg_class where oid = 'results.predictions'::regclass"
    if written > min(scalar(driver, known) / 10, MOST_UNANALYZED_ROWS):
        driver.execute("analyze (skip_locked) results.predictions")
