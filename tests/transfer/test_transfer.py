from pathlib import Path

import pytest

from finemesh.errors import FinemeshError
from finemesh.training.runs import Runs
from finemesh.training.transfer import network, scoring, task
from finemesh.training.transfer.model import SHIPPED_MODEL, TransferModel
from finemesh.workflows.training import predict_prospective
from tests.corpus import article, build, load_articles
from tests.support import finemesh, rows, value
from tests.training.support import predictions
from tests.transfer.world import (
    ARTICLES_A_HOST,
    ITS_CONCEPT,
    PROMOTED,
    REFINABLE,
    host_ui,
    is_about_the_concept,
    train_transfer,
    word,
)


def retrained(database, flipped):
    """The predictions by use case, before and after some gold is turned over."""

    def by_case():
        found = {}
        for use_case_id, *verdict in predictions(database, "transfer"):
            found.setdefault(use_case_id, []).append(verdict)
        return found

    before = by_case()
    rows(
        database, f"update intermediate.int_pairs set is_positive = not is_positive where {flipped}"
    )
    rows(database, "delete from results.runs")
    train_transfer(database)
    return before, by_case()


def f1_of(found):
    return 2 * sum(map(is_about_the_concept, found)) / (len(found) + ARTICLES_A_HOST // 3)


def test_it_learns_the_planted_rule(trained_world):
    query = "select method, macro_f1 from marts.method_scores where kind = 'masked'"
    scores = dict(rows(trained_world, query))
    assert scores["alo3"] < 0.8 and scores["transfer"] > 0.95


def test_test_gold_and_promotions_gold_are_never_learnt(world):
    before, after = retrained(world, "split = 'test' or use_case_id like 'promotion:%'")
    assert before == after and len(before) > 20


def test_a_case_is_judged_without_its_descriptors_or_its_hosts_gold(world):
    """The promoted descriptor is also a masked case, and under another host."""
    own_host = f"select use_case_id from marts.use_cases where host_ui = '{host_ui(1)}'"
    before, after = retrained(
        world, f"use_case_id in ({own_host} union select 'masked:{PROMOTED}')"
    )

    unchanged = {use_case_id for use_case_id in before if before[use_case_id] == after[use_case_id]}
    assert {f"promotion:{PROMOTED}", "masked:D101001", "masked:D101002"} <= unchanged
    assert len(unchanged) < len(before) / 2


def test_it_and_a_variant_train_again_only_for_new_training_articles(world, tmp_path, monkeypatch):
    monkeypatch.setattr(network, "LEAST_EXAMPLES_SEEN", 0)  # How well it learns is not asked here.
    load_articles(world, tmp_path, article(2, "New", "Text.", host_ui(5)), name="even.xml")
    build(world)
    assert train_transfer(world).run_id == 1
    assert value(world, "select sum(unscored) from marts.label_scores") == 0

    finemesh(world, "train", "transfer", "--name=variant", "--without=cues")
    load_articles(world, tmp_path, article(3, "New", "Text.", host_ui(5)), name="odd.xml")
    finemesh(world, "update")
    query = "select distinct method, run_id, is_stale from private.current_runs order by 1"
    assert rows(world, query) == [("transfer", 3, False), ("variant", 4, False)]


def test_refine_finds_an_unseen_concept_without_training(world):
    output = finemesh(world, "refine", REFINABLE.lower()).stdout
    query = """
        select pmid from marts.concept_index where use_case_id = %s and method = 'transfer'
        order by score desc
    """
    found = [pmid for (pmid,) in rows(world, query, [ITS_CONCEPT])]

    # The shipped classifiers never met this literature. They take passing mentions too, but last.
    voted = "select pmid from marts.weak_labels where use_case_id = %s and alo3"
    assert f1_of(found) >= f1_of([pmid for (pmid,) in rows(world, voted, [ITS_CONCEPT])])
    assert found == sorted(found, key=is_about_the_concept, reverse=True)
    assert f"{len(found)} of the 120 articles" in output
    assert "Never Seen (prospective:M8): 0 of" in output
    assert value(world, "select count(*) from results.runs") == 1


def test_workers_give_the_scores_of_one_process(world, monkeypatch):
    alone = predictions(world, "transfer")
    rows(world, "delete from results.predictions where pmid % 2 = 0 and pmid % 4 != 0")
    monkeypatch.setattr(scoring, "PAIRS_A_SHARE", len(alone) // 3)
    monkeypatch.setattr(scoring.os, "cpu_count", lambda: 2)
    # A worker imports the module anew, so this holds for this process only.
    monkeypatch.delattr(scoring, "connect_for_job")
    finemesh(world, "predict")
    assert predictions(world, "transfer") == [pytest.approx(row, abs=1e-4) for row in alone]


def test_only_the_cases_asked_for_are_checked(world):
    finemesh(world, "refine", REFINABLE.lower())
    rows(world, "delete from results.predictions")
    predict_prospective(world, only=[ITS_CONCEPT])
    assert rows(world, "select distinct use_case_id from results.predictions") == [(ITS_CONCEPT,)]


def test_with_enough_gold_it_learns_to_make_lists_itself(world, tmp_path, monkeypatch):
    """And not from test gold, though its made-up pools hold test articles."""
    monkeypatch.setattr(task, "CASES_TO_MATCH_SHIPPED", 1)
    monkeypatch.setattr(network, "SEEDS", [0])
    named, other = word("99 1"), word("99 2")
    load_articles(
        world,
        tmp_path,
        article(1, f"On {named}", "Text."),
        article(3, f"On {other}", "Text."),
        name="unindexed.xml",
    )
    rows(world, "insert into raw.refined_descriptors values (%s)", [REFINABLE])
    build(world)
    rows(world, "delete from results.runs")
    run = train_transfer(world)
    own, shipped = (TransferModel.load(p) for p in (run.folder / task.MODEL_FILE, SHIPPED_MODEL))
    query = "select pmid from marts.concept_index where use_case_id = %s"
    found = [pmid for (pmid,) in rows(world, query, [ITS_CONCEPT])]

    assert own.classifiers["reach"].seen != shipped.classifiers["reach"].seen
    assert 1 in found and 3 not in found
    assert sum(map(is_about_the_concept, found)) >= 37 and len(found) <= 44
    before, after = retrained(world, "split = 'test'")
    assert before == after


def test_a_model_of_format_1_still_makes_lists(world, tmp_path):
    """The file was trained on this world by the release that wrote that format, less its folds."""
    load_articles(world, tmp_path, article(1, f"On {word('99 1')}", "Text."), name="new.xml")
    finemesh(world, "refine", REFINABLE, "--model", Path(__file__).with_name("format1.safetensors"))
    query = "select pmid from marts.concept_index where use_case_id = %s and method = 'transfer'"
    found = [pmid for (pmid,) in rows(world, query, [ITS_CONCEPT])]

    assert 1 in found and sum(map(is_about_the_concept, found)) >= 37 and len(found) <= 44
    assert not rows(world, query, ["prospective:M8"])


def test_a_saved_model_serves_another_database(trained_world, sample, tmp_path):
    finemesh(trained_world, "train", "transfer", "--save", tmp_path / "model")
    finemesh(sample, "refine", "--all", "--model", tmp_path / "model")

    query = "select distinct split_part(use_case_id, ':', 1), method from marts.concept_index"
    assert set(rows(sample, query)) == {
        ("masked", "alo3"),
        ("promotion", "alo3"),
        ("prospective", "transfer"),
    }
    assert (tmp_path / "model").stat().st_size < 4 * 2**20


def test_a_file_that_is_no_model(trained_world, tmp_path):
    whole = (Runs(trained_world).newest("transfer").folder / task.MODEL_FILE).read_bytes()
    for content in [b"", b"host,name\n", whole[:-100]]:
        (tmp_path / "model").write_bytes(content)
        with pytest.raises(FinemeshError, match="no model"):
            TransferModel.load(tmp_path / "model")
