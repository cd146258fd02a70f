"""Calling dbt with the connection filled in."""

import hashlib
import json
import os
import re
import subprocess
import sys
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from psycopg import pq
from psycopg.conninfo import conninfo_to_dict

from finemesh.build_progress import dbt_watched
from finemesh.build_status import is_compiled, is_up_to_date, record_whole_build, rules_of
from finemesh.catching_up import catch_up
from finemesh.database import Connection, Database, locked
from finemesh.errors import FinemeshError
from finemesh.progress import hidden, log, progress
from finemesh.projects import (
    PROJECT_FOLDER,
    chosen_project,
    count_models,
    project_to_build,
    split_off_project,
)

_DBT = """
import atexit, gc, os, threading
# dbt makes millions of objects that it keeps, so garbage collection only slows it, at exit too.
gc.set_threshold(2_000_000)
atexit.register(gc.freeze)
# Its input ends when the process that holds the build's lock dies.
threading.Thread(target=lambda: (os.read(0, 1), os._exit(1)), daemon=True).start()
from dbt.cli.main import cli
cli(prog_name="dbt")
"""
_QUIET = [
    "--no-write-json",
    "--no-use-colors",
    "--log-format=json",
    "--log-format-file=text",
    "--log-level-file=info",
]
_SILENT_FLAGS = {"--quiet", "-q"}
_SELECTING_OPTIONS = {"--select", "-s", "--models", "--model", "-m", "--selector", "--exclude"}
_WITHOUT_VIEWS = ["--exclude", "config.materialized:stable_view"]


def environment(database: Database, project: Path | None = None) -> dict[str, str]:
    """The variables with which plain dbt and psql reach `database`, and dbt finds its project."""
    given = conninfo_to_dict(database.url)
    variables = {
        option.envvar.decode(): str(given[option.keyword.decode()])
        for option in pq.Conninfo.get_defaults()
        if option.envvar and option.keyword.decode() in given
    }
    with database.connect() as connection:
        project = project or chosen_project(connection)
        info = connection.info
        variables |= {
            "PGHOST": info.host,
            "PGPORT": str(info.port),
            "PGUSER": info.user,
            "PGDATABASE": info.dbname,
            # dbt keeps variables with this prefix out of its logs.
            "DBT_ENV_SECRET_PGPASSWORD": info.password,
        }
    output_folder = database.home / "dbt"
    # dbt's parse cache would take one project's files for another's, and serves one database.
    digest = hashlib.sha256(bytes(project) + variables["PGDATABASE"].encode()).hexdigest()[:8]
    is_usual = project == PROJECT_FOLDER and variables["PGDATABASE"] == "finemesh"
    target = "target" if is_usual else f"target-{digest}"
    return variables | {
        "DBT_PROJECT_DIR": str(project),
        "DBT_PROFILES_DIR": str(PROJECT_FOLDER),
        "DBT_TARGET_PATH": str(output_folder / target),
        "DBT_LOG_PATH": str(output_folder / "logs"),
    }


def build(
    database: Database, arguments: Sequence[str] = (), *, quiet: bool = False, needed: str = ""
) -> None:
    """Do the work of `dbt run`, after any other build of this database has ended.

    A `--project-dir` holds for later builds too. A quiet build shows its progress only.
    Of a user's own project, dbt runs just the selection that is `needed`, when one is given.
    """
    given, others = split_off_project(arguments)
    is_plain, is_silent = set(others) <= _SILENT_FLAGS, bool(_SILENT_FLAGS & set(others))
    with database.connect() as connection, locked(connection, "build"), hidden(is_silent):
        project = project_to_build(connection, given)
        # A user's project may read variables of the environment, so only the built-in one is
        # known to compile as it did before.
        if project != PROJECT_FOLDER:
            others += ["--select", needed] if needed else []
        elif is_compiled(connection, project):
            if is_plain and _is_built_without_dbt(database, connection, quiet or is_silent):
                return
            if quiet and len(others) == 2 and others[0] == "--select":
                # dbt spends as long on an unchanged view as on a small table.
                others += _WITHOUT_VIEWS
        variables, rules = environment(database, project), rules_of(connection, project)
        if _selects(others):
            run(others, variables, quiet)
            return
        with dbt_watched(database, count_models(project), as_lines=not quiet):
            run(others, variables, quiet)
        if is_plain:
            record_whole_build(connection, rules)


def _is_built_without_dbt(database: Database, connection: Connection, quiet: bool) -> bool:
    if is_up_to_date(connection):
        if not quiet:
            log("Nothing has changed since the last build.")
    elif not catch_up(database, quiet=quiet):
        return False
    # A MeSH release or a var may have come meanwhile.
    return is_compiled(connection, PROJECT_FOLDER)


def _selects(arguments: Sequence[str]) -> bool:
    return any(argument.partition("=")[0] in _SELECTING_OPTIONS for argument in arguments)


def run(arguments: Sequence[str], variables: Mapping[str, str], quiet: bool) -> None:
    with subprocess.Popen(
        [sys.executable, "-c", _DBT, "run", *(_QUIET if quiet else []), *arguments],
        env={**os.environ, **variables},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE if quiet else None,
        stderr=subprocess.STDOUT if quiet else None,
    ) as process:
        # Of a whole build, `dbt_watched` tells more.
        failure = _follow(process.stdout, _selects(arguments)) if process.stdout else ""
        process.wait()
    if process.returncode != 0:
        log = f"{variables['DBT_LOG_PATH']}/dbt.log"
        raise FinemeshError(f"the build failed{failure}; see {log}")


def _follow(output: Iterable[bytes], is_counted: bool) -> str:
    """Show a quiet dbt's progress. Returns the end of the sentence "the build failed"."""
    failures, last_words = [], ""
    with progress("Building", 1, is_shown=is_counted) as advance:
        for line in (each.decode(errors="replace").strip() for each in output):
            if not (line.startswith('{"') and line.endswith("}")):
                last_words = f": {line}" if line else last_words
                continue
            event = json.loads(line)
            name, data = event.get("info", {}).get("name"), event.get("data", {})
            if name == "LogModelResult":
                advance(1 / data["total"])
            elif name in ("RunResultError", "MainEncounteredError"):
                failures.append(data.get("msg") or data.get("exc", ""))
    if not failures:
        return last_words
    model = re.search(r" in model \S+", failures[0])
    # The cause comes after headings such as "Database Error in model ...".
    cause = re.sub(r"\A(\s*\w+ Error( in .*)?\n)+", "", failures[0]).strip()
    return (model[0] if model else "") + ": " + cause.partition("\n")[0]
