"""Work is killed at a known point: where it waits for a lock that the test holds."""

import os
import resource
import signal
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

from finemesh import SAMPLE_FOLDER
from finemesh.opening import open_embedded
from finemesh.server import EmbeddedServer
from tests.corpus import article, build, load_articles
from tests.support import (
    command_line,
    contents,
    environment,
    finemesh,
    rows,
    wait_for_locks,
)
from tests.training.support import HEMOPHILIA_B, logistic, predictions, train


@contextmanager
def stopped_at(database, table, *arguments, variables=None):
    with database.connect() as connection:
        connection.execute(f"begin; lock table {table} in share mode")
        process = subprocess.Popen(
            command_line(*arguments),
            env=variables or environment(database),
            stderr=subprocess.PIPE,
            text=True,
            # A suite that a shell runs in the background ignores Ctrl-C, and so would its children.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        wait_for_locks(database, 1, "relation")
        yield process
        connection.close()


def kill(process):
    """Its children share its standard error, so this returns only when they are gone too."""
    process.kill()
    process.communicate(timeout=60)


def test_a_killed_build(sample, create_database, tmp_path):
    load_articles(sample, tmp_path, article(2, "Christmas disease", "New.", HEMOPHILIA_B))
    undisturbed, before = create_database(copy_of=sample), contents(sample, ["marts.label_scores"])
    with stopped_at(sample, "intermediate.int_pairs", "build") as process:
        kill(process)
    assert contents(sample, ["marts.label_scores"]) == before

    build(sample)
    build(undisturbed)
    assert contents(sample) == contents(undisturbed)


def test_ctrl_c_ends_a_build_that_waits_for_the_server(sample, tmp_path):
    load_articles(sample, tmp_path, article(2, "Christmas disease", "New.", HEMOPHILIA_B))
    with stopped_at(sample, "intermediate.int_pairs", "build") as process:
        process.send_signal(signal.SIGINT)
        _, errors = process.communicate(timeout=60)
    assert process.returncode == 130 and "Traceback" not in errors
    assert rows(sample, "select is_unfinished from marts.build_status") == [(True,)]


def test_a_killed_training_job(sample):
    command = ["train", "logistic", "--seeds=0", "--cohort=masked"]
    with stopped_at(sample, "results.predictions", *command) as process:
        kill(process)
    assert predictions(sample, "logistic") == []

    finemesh(sample, *command)
    train(sample, logistic(), name="undisturbed")
    assert predictions(sample, "logistic") == predictions(sample, "undisturbed") != []
    assert len(rows(sample, "table results.runs")) == 2


def test_a_killed_server(built_sample, scratch_folder, monkeypatch):
    monkeypatch.setenv("FINEMESH_HOME", str(scratch_folder))
    server = EmbeddedServer(scratch_folder)
    command = ["load", "medline", *SAMPLE_FOLDER.glob("*sample*")]
    database = open_embedded("finemesh")
    try:
        with stopped_at(database, "raw.citations", *command, variables=os.environ) as process:
            postmaster = (server.data_folder / "postmaster.pid").read_text().split()[0]
            os.kill(int(postmaster), signal.SIGKILL)
            _, errors = process.communicate()
        assert (process.returncode, len(errors.splitlines())) == (1, 1), errors
        # PostgreSQL will not start while the dead process is still listed.
        while Path(f"/proc/{postmaster}").exists():
            time.sleep(0.05)

        subprocess.run(command_line(*command), check=True)
        citations = ["(select pmid, title, abstract, heading_names from raw.citations)"]
        assert contents(database, citations) == contents(built_sample, citations)
    finally:
        server.stop()


def run_out_of_disk(database, *arguments):
    result = subprocess.run(
        command_line(*arguments),
        env=environment(database) | {"PYTHONDONTWRITEBYTECODE": "1"},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)),
        capture_output=True,
        text=True,
    )
    assert result.returncode == 1 and "File too large" in result.stderr.splitlines()[-1]
    assert "Traceback" not in result.stderr


def test_a_full_disk_under_training(sample):
    command = ["train", "logistic", "--seeds=0", "--cohort=masked"]
    run_out_of_disk(sample, *command)
    finemesh(sample, *command)
    train(sample, logistic(), name="undisturbed")
    assert predictions(sample, "logistic") == predictions(sample, "undisturbed") != []


def test_a_full_disk_keeps_the_old_export(built_sample, tmp_path):
    (tmp_path / "list.csv").write_text("old")
    run_out_of_disk(built_sample, "export", HEMOPHILIA_B, "-o", tmp_path / "list.csv")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]
