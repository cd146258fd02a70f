"""What a scheduler relies on: no needless work, no half results, and resuming."""

import shutil
import subprocess
import sys

import pytest

from finemesh import dbt
from finemesh.errors import FinemeshError
from finemesh.training import method_task
from finemesh.training.jobs import exclusively
from finemesh.training.logistic import Logistic
from finemesh.training.runs import models_folder
from tests.corpus import article, build, load_articles
from tests.support import assert_one_line_error, environment, finemesh, rows, value
from tests.training.support import HEMOPHILIA_B, ITS_HOST, dbm, logistic, predictions, train


def run_count(database):
    return value(database, "select count(*) from results.runs")


def folder_of(database, method):
    query = "select model_folder from results.runs where method = %s order by run_id limit 1"
    return models_folder(database) / value(database, query, [method])


def test_dbm_and_its_variants_are_scored(sample, tiny_encoder):
    train(sample, dbm(tiny_encoder, seeds=[0, 1]), "co")

    query = "select method, count(*), sum(unscored) from marts.label_scores where run_id > 0"
    assert set(rows(sample, f"{query} group by 1")) == {
        (f"dbm_co{suffix}", 8, 0) for suffix in ["", "_or_co", "_prev_ep", "_best_ep"]
    }
    votes = rows(
        sample,
        "select use_case_id, pmid, co from marts.weak_labels"
        " where split = 'test' and use_case_id like 'masked:%' order by 1, 2",
    )
    assert [(*row[:2], row[3]) for row in predictions(sample, "dbm_co_or_co")] == [
        (*vote[:2], vote[2] or row[3])
        for vote, row in zip(votes, predictions(sample, "dbm_co"), strict=True)
    ]
    saved = {path.suffix for path in folder_of(sample, "dbm_co").rglob("*") if path.is_file()}
    assert saved == {".json", ".safetensors"}


def test_other_gold_changes_no_prediction(sample, create_database, tiny_encoder):
    flipped = create_database(copy_of=sample)
    rows(flipped, "update intermediate.int_pairs set is_positive = not is_positive")
    rows(flipped, "refresh materialized view private.training_labels")
    for method in [dbm(tiny_encoder), logistic()]:
        train(sample, method)
        train(flipped, method)
        assert predictions(sample, method.command) == predictions(flipped, method.command) != []
    scores = "select f1 from marts.label_scores where method = 'logistic' order by use_case_id"
    assert rows(sample, scores) != rows(flipped, scores)


def test_an_interrupted_job_ends_as_an_undisturbed_one(sample, tiny_encoder, monkeypatch):
    from finemesh.training.neural.trainer import Trainer

    method = dbm(tiny_encoder, seeds=[0, 1])
    train(sample, method, name="undisturbed")
    epochs, train_epoch = [], Trainer.train_epoch

    def failing_once(trainer, articles, description):
        epochs.append(description)
        if len(epochs) == 4:
            raise KeyboardInterrupt
        return train_epoch(trainer, articles, description)

    monkeypatch.setattr(Trainer, "train_epoch", failing_once)
    with pytest.raises(KeyboardInterrupt):
        train(sample, method)
    assert value(sample, "select status from results.runs where method = 'dbm'") == "failed"
    assert predictions(sample, "dbm") == []

    train(sample, method)
    assert epochs[3:] == ["seed 1, epoch 2"] * 2
    assert predictions(sample, "dbm") == predictions(sample, "undisturbed")


def test_an_unchanged_job_does_nothing_and_an_earlier_one_comes_back(sample, monkeypatch):
    train(sample, logistic(features=1))
    first = predictions(sample, "logistic")
    train(sample, logistic(features=50))
    assert predictions(sample, "logistic") != first

    monkeypatch.setattr(Logistic, "fit", None)
    train(sample, logistic(features=1))
    assert (run_count(sample), predictions(sample, "logistic")) == (2, first)


def test_a_job_whose_model_is_gone_trains_anew(sample):
    train(sample, logistic())
    shutil.rmtree(folder_of(sample, "logistic"))
    train(sample, logistic())
    assert rows(sample, "select distinct run_id from private.current_runs") == [(2,)]


def test_variants_go_with_their_run_and_keep_their_names(sample, tiny_encoder):
    for supervision in ["co", "sl"]:
        train(sample, dbm(tiny_encoder, epochs=1), supervision, name="mine")
    assert predictions(sample, "mine_or_sl") and not predictions(sample, "mine_or_co")
    with pytest.raises(FinemeshError, match="cannot name"):
        train(sample, logistic(), name="mine_or_sl")


def test_a_second_copy_exits_and_another_cohort_runs(sample):
    [task] = method_task.plan(sample, logistic(), "alo3", "masked")
    with exclusively(sample, task.job):
        result = finemesh(sample, "train", "logistic", "--seeds", "0", check=False)

    assert result.returncode == 75
    assert "logistic on cohort masked is already running" in result.stderr
    cohorts = {cohort for (cohort,) in rows(sample, "select cohort from results.runs")}
    assert cohorts and "masked" not in cohorts


def test_predictions_appear_together_or_not_at_all(sample, tiny_encoder):
    rows(sample, "alter table results.predictions add constraint fault check (run_id < 3)")
    with pytest.raises(Exception, match="fault"):
        train(sample, dbm(tiny_encoder, epochs=1))
    assert rows(sample, "select from results.predictions") == []


def test_a_build_during_training_harms_neither(sample, tmp_path, monkeypatch):
    fit = Logistic.fit

    def fit_beside_a_build(*arguments):
        load_articles(sample, tmp_path, *(article(pmid, "T", "A", ITS_HOST) for pmid in (1, 2)))
        dbt.build(sample, quiet=True)
        fit(*arguments)

    monkeypatch.setattr(Logistic, "fit", fit_beside_a_build)
    train(sample, logistic(), use_cases=[HEMOPHILIA_B])
    query = "select unscored, is_stale from marts.label_scores where method = 'logistic'"
    assert rows(sample, query) == [(0, True)]


def test_predict_labels_new_and_revised_articles(sample, tiny_encoder, tmp_path):
    train(sample, dbm(tiny_encoder), use_cases=[HEMOPHILIA_B])
    before, runs = predictions(sample, "dbm"), run_count(sample)
    revised = before[0][1]
    changes = (article(pmid, "Factor", "Bleeding.", ITS_HOST) for pmid in (2, revised))
    load_articles(sample, tmp_path, *changes)
    build(sample)
    assert value(sample, "select unscored from marts.label_scores where method = 'dbm'") == 2
    finemesh(sample, "predict")

    assert {pmid for _, pmid, *_ in set(predictions(sample, "dbm")) - set(before)} == {2, revised}
    assert value(sample, "select sum(unscored) from marts.label_scores") == 0
    assert run_count(sample) == runs


def test_prune_removes_only_what_is_superseded(sample):
    train(sample, logistic(features=1))
    old_folder = folder_of(sample, "logistic")
    train(sample, logistic(features=2))
    train(sample, logistic(features=3), use_cases=[HEMOPHILIA_B])
    shown = predictions(sample, "logistic")
    finemesh(sample, "prune")

    assert rows(sample, "select run_id from results.runs order by 1") == [(2,), (3,)]
    assert predictions(sample, "logistic") == shown
    assert not old_folder.exists()


def test_two_processes_share_the_work(sample, tiny_encoder):
    launch = [
        sys.executable,
        "-m",
        "torch.distributed.run",
        "--standalone",
        "--local-addr=127.0.0.1",
    ]
    options = ["--model", tiny_encoder, "--seeds=0", "--epochs=2", "--max-length=48"]
    result = subprocess.run(
        [
            *launch,
            "--nproc-per-node=2",
            "-m",
            "finemesh",
            "train",
            "dbm",
            "--cohort=masked",
            *options,
        ],
        env=environment(sample),
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert result.returncode == 0, result.stderr
    together = predictions(sample, "dbm")

    rows(sample, "update results.predictions set input_hash = null, score = 0")
    finemesh(sample, "predict")
    alone = predictions(sample, "dbm")
    assert run_count(sample) == 4
    assert [row[2] for row in together] == pytest.approx([row[2] for row in alone], abs=0.01)


def test_a_model_that_cannot_be_had(neural, sample, tmp_path):
    result = finemesh(sample, "train", "dbm", "--model", tmp_path, check=False)
    assert_one_line_error(result, "cannot get the model")


@pytest.mark.parametrize(
    ("choices", "message"),
    [
        ({"supervision": "alo4"}, "is no supervision"),
        ({"cohort": "1900"}, "there is no cohort"),
        ({"use_cases": ["D0'; --"]}, "is no selected use case"),
        ({"name": "alo3"}, "cannot name a method"),
        ({"name": "../up"}, "cannot name a method"),
    ],
)
def test_bad_choices(built_sample, choices, message):
    with pytest.raises(FinemeshError, match=message):
        train(built_sample, logistic(), **choices)
