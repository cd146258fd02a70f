"""Which jobs to train, retrain and predict with."""

import shutil
from collections.abc import Collection, Sequence
from contextlib import nullcontext
from dataclasses import fields, replace
from pathlib import Path
from typing import Any

from finemesh.database import Database
from finemesh.errors import FinemeshError
from finemesh.files import replacing
from finemesh.progress import log
from finemesh.training import inputs, jobs, method_task, pruning
from finemesh.training.method import METHODS, Method, method_class
from finemesh.training.runs import Run, Runs, check_name
from finemesh.training.transfer import task as transfer
from finemesh.training.transfer.model import FORMAT, TransferModel
from finemesh.workflows.building import warn_if_behind
from finemesh.workflows.failures import Failures
from finemesh.workflows.paper.settings import DEFAULTS, model_source
from finemesh.workflows.reviewing import relearn


def train(
    database: Database,
    command: str,
    cohort: str | None = None,
    use_cases: Sequence[str] | None = None,
    name: str | None = None,
    **settings: Any,
) -> None:
    """`settings` are the flags of `finemesh train`. Those not given are the paper's."""
    if command == transfer.METHOD:
        _refuse_unknown(command, settings, ["save", "without"])
        _train_transfer(database, cohort, use_cases or [], name, **settings)
        return
    if command not in METHODS:
        raise FinemeshError(f"{command!r} is none of {', '.join([transfer.METHOD, *METHODS])}")
    supervision, augment = settings.pop("supervision", "alo3"), settings.pop("augment", None)
    if command == "label-model":
        supervision = f"lm:{settings.pop('functions', 'co,nl,sl')}"
    method = _method(command, settings)
    with processes_for(method) as is_main_process:
        if is_main_process:
            warn_if_behind(database, "marts.training_examples")
            failures = Failures()
            for task in method_task.plan(
                database, method, supervision, cohort, use_cases or [], name, augment
            ):
                failures.attempt(_train, database, task)
            failures.raise_any()


def processes_for(method: Method) -> Any:
    """A context that says whether this is the main process of a launch. The others only help."""
    if "accelerate" not in method.libraries:
        return nullcontext(True)
    from finemesh.training.neural.hardware import process_group

    return process_group()


def train_transfer_if_possible(database: Database) -> None:
    """With too little to learn from, only users' concepts get scores."""
    try:
        _train(database, transfer.TransferTask(transfer.plan()))
    except transfer.TooFewCasesError as error:
        log(f"{error}, so it scores refined concepts only")
        predict_prospective(database)


def check_model(path: Path) -> None:
    TransferModel.load(path)


def predict_prospective(
    database: Database, model: Path | None = None, only: Collection[str] | None = None
) -> None:
    """With the model that the user gives, chose or trained last; else the best that can be had.

    Unless the model changes, no use case outside `only` is checked for new articles.
    """
    with database.connect() as connection:
        query = "select kind, count(*) from marts.use_cases where is_selected group by kind"
        counts: dict[str, int] = dict(connection.execute(query).fetchall())
    run = Runs(database).newest(transfer.METHOD)
    settings = run.job.settings if run and run.folder.is_dir() else {}
    if model:
        _train(database, transfer.Adoption(model))
    elif run and ("adopted" in settings or settings.get("format") == FORMAT):
        _predict(database, transfer.TransferTask(replace(run.job, cohort="prospective"), only), run)
    elif counts.get("masked", 0) >= transfer.CASES_TO_MATCH_SHIPPED:
        _train(database, transfer.TransferTask(transfer.plan()))
    elif "prospective" in counts:
        shipped = transfer.Adoption()
        is_in_use = settings == shipped.job.settings
        _train(database, transfer.Adoption(only=only) if is_in_use else shipped)


def scored_lists_version(database: Database) -> str | None:
    """The build whose lists are all known to be scored by today's model, if any."""
    run = Runs(database).newest(transfer.METHOD)
    return run.scored_lists_version if run else None


def record_scored_lists(database: Database, version: str) -> None:
    runs = Runs(database)
    if run := runs.newest(transfer.METHOD):
        runs.record_scored_lists(run, version)


def predict(database: Database, methods: Collection[str] = ()) -> int:
    """Label new and changed articles with the saved models. Returns the number of those."""
    warn_if_behind(database, "private.current_runs")
    runs = Runs(database).current()
    if unknown := set(methods) - {run.job.method for run in runs}:
        saved = ", ".join(sorted({run.job.method for run in runs})) or "none"
        raise FinemeshError(f"there is no saved model named {min(unknown)}; there are: {saved}")
    failures = Failures()
    for run in runs:
        if not methods or run.job.method in methods:
            failures.attempt(_predict_with, database, run)
    failures.raise_any()
    return len(runs)


def refresh(database: Database, failures: Failures, *, retrain: bool) -> None:
    """Retrain every method that is stale, and predict with the others."""
    runs = Runs(database)
    newest = runs.newest(transfer.METHOD)
    if retrain and not (newest and "adopted" in newest.job.settings):
        failures.attempt(train_transfer_if_possible, database)
    stale = set(runs.stale_methods() if retrain else []) - {transfer.METHOD}
    # Oldest first, so that a method's newest run is its newest again afterwards.
    for run in runs.current():
        failures.attempt(_retrain if run.job.method in stale else _predict_with, database, run)


def prune(database: Database) -> tuple[int, int]:
    """How many predictions and runs were deleted."""
    warn_if_behind(database, "private.current_runs")
    return pruning.prune(database)


def _train_transfer(
    database: Database,
    cohort: str | None,
    use_cases: Sequence[str],
    name: str | None,
    save: Path | None = None,
    without: Sequence[str] | None = None,
) -> None:
    if without and not name:
        raise FinemeshError("--without needs a --name, so that it does not replace `transfer`")
    job = transfer.plan(name or transfer.METHOD, without or [])
    warn_if_behind(database, "private.transfer_concepts")
    with database.engine().begin() as connection:
        check_name(connection, job.method, transfer.METHOD)
        chosen = inputs.choose_use_cases(connection, cohort, use_cases)
    only = {each for ids in chosen.values() for each in ids} if cohort or use_cases else None
    run = _train(database, transfer.TransferTask(job, only))
    if save:
        with replacing(Path(save)) as draft:
            shutil.copyfile(run.folder / transfer.MODEL_FILE, draft)


def _method(command: str, given: dict[str, Any]) -> Method:
    kind = method_class(command)
    _refuse_unknown(command, given, [field.name for field in fields(kind)])
    settings = DEFAULTS.get(command, {}) | given
    models = {key: model_source(settings[key]) for key in {"model", "generator"} & {*settings}}
    return kind(**settings | models)


def _refuse_unknown(command: str, given: Collection[str], known: Collection[str]) -> None:
    if unknown := set(given) - set(known):
        raise FinemeshError(f"{command} has no setting {min(unknown)!r}")


def _task_of(run: Run) -> jobs.Task:
    is_transfer = run.job.settings["command"] == transfer.METHOD
    return transfer.TransferTask(run.job) if is_transfer else method_task.MethodTask(run.job)


def _predict_with(database: Database, run: Run) -> None:
    _predict(database, _task_of(run), run)


def _retrain(database: Database, run: Run) -> None:
    _train(database, _task_of(run).renewed(database))


def _train(database: Database, task: jobs.Task) -> Run:
    run = jobs.train(database, task)
    _follow_up(database, task)
    return run


def _predict(database: Database, task: jobs.Task, run: Run) -> None:
    jobs.predict(database, task, run)
    _follow_up(database, task)


def _follow_up(database: Database, task: jobs.Task) -> None:
    """What people's answers teach is a correction to `transfer`'s scores."""
    if task.job.method == transfer.METHOD:
        relearn(database)
