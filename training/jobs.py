"""The life of every job: it runs once at a time, resumes, and stores all or nothing."""

import shutil
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from finemesh.database import Connection, Database, claim, locked
from finemesh.progress import log
from finemesh.training.runs import Job, Run, Runs, models_folder


class Workspace(NamedTuple):
    database: Database
    connection: Connection
    runs: Runs
    scratch: Path


class TrainingInput(NamedTuple):
    description: str
    fingerprint: str
    use_case_fingerprints: Mapping[str, str] = {}


class Task(ABC):
    """What one kind of job reads, fits and predicts. `read` keeps what `fit` needs."""

    libraries: tuple[str, ...] = ()

    def __init__(self, job: Job) -> None:
        self.job = job

    @abstractmethod
    def read(self, workspace: Workspace) -> TrainingInput:
        """No build runs meanwhile, so the marts' fingerprints are those of what is read."""

    def check(self) -> None:  # noqa: B027
        """Refuse settings that cannot work, before a run is recorded."""

    @abstractmethod
    def fit(self, workspace: Workspace, run: Run) -> None:
        """Save a model in the run's folder, going on from what an earlier attempt left there."""

    @abstractmethod
    def predict(self, workspace: Workspace, run: Run, *, as_newest: bool) -> str:
        """Store the predictions that the run lacks, and say how many there were."""

    def renewed(self, database: Database) -> "Task":
        """The same job, for what is selected today."""
        return self


def train(database: Database, task: Task) -> Run:
    """Train unless this very job has finished on this very input, then predict what is due."""
    job = task.job
    with exclusively(database, job) as workspace:
        runs = workspace.runs
        with locked(workspace.connection, "build"):
            given = task.read(workspace)
        run = runs.find(job, given.fingerprint)
        if run is not None and run.status == "finished":
            log(f"{job}: settings and training input are unchanged since run {run.run_id}")
            _predict(task, workspace, run, as_newest=runs.is_superseded(run))
            return run

        task.check()
        log(f"{job}: {given.description}{', resumed' if run else ''}")
        run = run or runs.create(
            job, given.fingerprint, given.use_case_fingerprints, task.libraries
        )
        with runs.attempt(run):
            task.fit(workspace, run)
            _predict(task, workspace, run, as_newest=True)
        return run


def predict(database: Database, task: Task, run: Run) -> None:
    """Add to a finished run what is new or changed, with its saved model."""
    with exclusively(database, run.job) as workspace:
        _predict(task, workspace, run, as_newest=False)


@contextmanager
def exclusively(database: Database, job: Job) -> Iterator[Workspace]:
    """Hold the job's lock, and an empty scratch folder.

    The folder lies beside the models, where the job's processes on other machines can read it. Its
    name is the job's own, so what a killed attempt leaves there goes with the next.
    """
    with connect_for_job(database) as connection:
        key = job.key(connection.info.dbname)
        claim(connection, f"job:{key}", str(job))
        scratch = models_folder(database) / f".scratch-{key[:16]}"
        shutil.rmtree(scratch, ignore_errors=True)
        scratch.mkdir(parents=True)
        try:
            yield Workspace(database, connection, Runs(database), scratch)
        finally:
            shutil.rmtree(scratch, ignore_errors=True)


def connect_for_job(database: Database) -> Connection:
    connection = database.connect()
    # Some queries run for each concept, and would be compiled each time.
    connection.execute("set jit = off")
    return connection


def _predict(task: Task, workspace: Workspace, run: Run, *, as_newest: bool) -> None:
    log(f"{run.job}: run {run.run_id} has {task.predict(workspace, run, as_newest=as_newest)}")
