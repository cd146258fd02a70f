"""Small helpers that many tests share."""

import os
import shlex
import subprocess
import sys
import tempfile
import time
from contextlib import nullcontext, redirect_stderr, redirect_stdout
from unittest.mock import patch

import pytest

from finemesh import dbt
from finemesh.cli.main import main

RELATIONS = [
    "marts.use_cases",
    "marts.weak_labels",
    "marts.gold_labels",
    "marts.training_examples",
    "marts.label_scores",
    "intermediate.int_text_index",
    "intermediate.int_stem_index",
    "intermediate.int_pairs",
    "intermediate.int_use_cases__training",
    "intermediate.int_reached_pairs",
]


def rows(database, query, parameters=None):
    with database.connect() as connection:
        cursor = connection.execute(query, parameters)
        return [] if cursor.description is None else cursor.fetchall()


def value(database, query, parameters=None):
    [(only,)] = rows(database, query, parameters)
    return only


def contents(database, relations=RELATIONS):
    return {name: sorted(rows(database, f"select t::text from {name} as t")) for name in relations}


def wait_for_locks(database, count, kind="advisory"):
    """Until this many other connections are waiting for a lock."""
    query = """
        select count(*) from pg_stat_activity where datname = current_database() and wait_event = %s
    """
    deadline = time.monotonic() + 120
    while value(database, query, [kind]) < count:
        assert time.monotonic() < deadline, "the work never reached the lock"
        time.sleep(0.05)


def command_line(*arguments):
    return [sys.executable, "-m", "finemesh", *map(str, arguments)]


def environment(database):
    return os.environ | {"FINEMESH_DATABASE_URL": database.url, "COLUMNS": "200"}


def finemesh(database, *arguments, check=True):
    """Run the command against `database`, in this process, where its imports are already paid for.

    If it may fail, dbt gets a process of its own, so that its real messages are seen.
    """
    words = ["finemesh", *map(str, arguments)]
    with (
        tempfile.TemporaryFile("w+", encoding="utf-8") as output,
        tempfile.TemporaryFile("w+", encoding="utf-8") as errors,
    ):
        with (
            patch.dict(os.environ, environment(database)),
            patch.object(sys, "argv", words),
            patch("signal.signal"),
            patch("os.execvpe", side_effect=AssertionError("this needs finemesh_process")),
            dbt_in_this_process() if check else nullcontext(),
            redirect_stdout(output),
            redirect_stderr(errors),
            pytest.raises(SystemExit) as ending,
        ):
            main()
        output.seek(0)
        errors.seek(0)
        result = subprocess.CompletedProcess(words, ending.value.code, output.read(), errors.read())
    assert not check or result.returncode == 0, result.stdout + result.stderr
    return result


def finemesh_process(database, *arguments):
    """Run the command as a shell does."""
    return subprocess.run(
        command_line(*arguments), env=environment(database), capture_output=True, text=True
    )


def dbt_in_this_process():
    """Real dbt still, in half the time that a new process takes."""

    def run(arguments, variables, quiet):
        from dbt.cli.main import dbtRunner

        # Its threads would only wait for each other, and for Python's lock.
        options = ["--threads=1", "--no-write-json", "--log-level=none", "--log-level-file=none"]
        with patch.dict(os.environ, variables):
            result = dbtRunner().invoke(["run", *options, *arguments])
        assert result.success, result.exception or [n.message for n in result.result if n.failures]

    return patch.object(dbt, "run", run)


def assert_one_line_error(result, text):
    assert result.returncode == 1
    assert text in result.stderr
    assert len(result.stderr.splitlines()) == 1


def plain_dbt(database, *arguments):
    """Run dbt as the README says: in its project's folder, after `eval "$(finemesh env)"`."""
    script = f'eval "$({shlex.join(command_line("env"))})" && cd "$DBT_PROJECT_DIR" && dbt "$@"'
    result = subprocess.run(
        ["sh", "-c", script, "sh", *map(str, arguments)],
        env=environment(database),
        capture_output=True,
        text=True,
    )
    assert result.returncode == 0, result.stdout + result.stderr
    return result
