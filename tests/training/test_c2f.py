import math

import numpy as np
import pytest
import torch

from finemesh.errors import FinemeshError
from finemesh.training import jobs
from finemesh.training.c2f.hosts import UNLABELLED, Host, most_confident
from finemesh.training.c2f.loss import generator_loss, log_likelihoods
from finemesh.training.c2f.method import C2f
from finemesh.training.dbm.method import Dbm
from finemesh.training.examples import Examples, UseCase
from finemesh.training.method import WeakLabels
from finemesh.training.method_task import MethodTask
from finemesh.training.neural.trainer import Trainer
from finemesh.training.runs import Runs
from finemesh.workflows.paper.protocol import Case, split_cases
from finemesh.workflows.paper.settings import C2F
from tests.support import finemesh, rows, value
from tests.training.support import HEMOPHILIA_B, dbm, predictions, train

TOPICS = {"ataxia": "gait speech balance", "receptor": "virus binding cells", "": "the of and"}
CASES = [UseCase(name, name, "D1", "disease", "") for name in TOPICS if name]


def c2f(generator, model, **settings):
    small = {"generator": str(generator), "model": str(model), "documents": 2, "bootstrap": 3}
    small |= {"generator_epochs": 1, "generator_length": 16, "document_length": 8, "batch_size": 8}
    return C2f(**C2F | small | {"epochs": 1, "max_length": 16} | settings)


def topical(path, articles, seed):
    generator, topics = np.random.default_rng(seed), np.arange(articles) % 3
    texts = [" ".join(generator.choice([*TOPICS.values()][n].split(), 6)) for n in topics]
    table = [(pmid, text, [], [0, 1], [0, 0], [0, 0]) for pmid, text in enumerate(texts)]
    return Examples.write(path, CASES, [table]), (topics[:, None] == [0, 1]).ravel()


def test_the_loss_by_hand():
    """Two documents of two tokens. The first is 0.25 likely after its label, 0.1 after the host."""
    chances = torch.tensor([[0.5, 0.2, 0.9], [0.1, 0.1, 0.9], [0.5, 0.5, 0.9]])
    logits = torch.stack([chances, 1 - chances], dim=2).log()
    totals = log_likelihoods(logits, torch.zeros(3, 3).long(), torch.tensor([[1, 1, 0]] * 3))
    loss = generator_loss(totals[:2], totals[2:], torch.tensor([True, False]), torch.tensor(6))

    cross_entropy = -math.log(0.1 * 0.01 * 0.25) / 6
    assert loss.item() == pytest.approx(cross_entropy + 0.01 * (1.609 - math.log(2.5)))


def test_the_hinge_ends_at_five_times_as_likely():
    after_host, after_fine = torch.tensor([-4.0]), torch.tensor([-2.0])
    assert generator_loss(after_host, after_fine, torch.tensor([True]), torch.tensor(2)) == 3


def test_no_weak_label_is_d_rest_and_two_are_no_class(tmp_path):
    examples, _ = topical(tmp_path / "a.arrow", 4, 0)
    [host] = Host.all_of(CASES)
    is_positive = np.array([1, 0, 0, 1, 0, 0, 1, 1], dtype=bool)
    assert host.weak_classes(examples, is_positive).tolist() == [0, 1, 2, UNLABELLED]


def test_the_bootstrap_takes_the_most_confident():
    probabilities = np.array([[0.6, 0.4, 0], [0.9, 0.1, 0], [0.2, 0.8, 0], [0.7, 0.3, 0]])
    assert most_confident(probabilities, 1, np.array([0, 1, -1, 2])).tolist() == [-1, 0, 1, 2]


def test_each_label_gets_its_own_documents(tiny_generator, tiny_encoder, tmp_path):
    training, truth = topical(tmp_path / "train.arrow", 90, 1)
    settings = {"generator_epochs": 10, "generator_rate": 1e-2, "documents": 20, "bootstrap": 30}
    method = c2f(tiny_generator, tiny_encoder, rounds=1, **settings)
    method.fit(training, WeakLabels("planted", truth.astype(float)), tmp_path)

    for name, own in TOPICS.items():
        written = [
            d.text for d in method.generated(training, tmp_path) if d.use_case_id == (name or None)
        ]
        assert np.isin(" ".join(written).split(), own.split()).mean() > 0.9


def test_the_classifier_finds_the_planted_topics(tiny_generator, small_bert, tmp_path):
    training, truth = topical(tmp_path / "train.arrow", 90, 1)
    test, test_truth = topical(tmp_path / "test.arrow", 30, 2)
    method = c2f(tiny_generator, small_bert, epochs=6, learning_rate=5e-4, bootstrap=30)
    method.fit(training, WeakLabels("planted", truth.astype(float)), tmp_path)
    assert (method.predict(test, None, tmp_path)[""].is_positive == test_truth).mean() > 0.95


def test_documents_stay_in_results_and_augment_dbm(
    sample, tiny_generator, tiny_encoder, monkeypatch
):
    relations = ["raw.citations", "marts.gold_labels", "marts.concept_index"]
    before = [value(sample, f"select count(*) from {name}") for name in relations]
    train(sample, c2f(tiny_generator, tiny_encoder), use_cases=[HEMOPHILIA_B])
    seen, fit = [], Dbm.fit

    def watched_fit(method, training, weak, folder):
        seen.extend(weak.is_positive[training.pmids[training.rows] < 0])
        fit(method, training, weak, folder)

    monkeypatch.setattr(Dbm, "fit", watched_fit)
    train(sample, dbm(tiny_encoder), "co", augment="1")

    query = "select use_case_id, count(*) from results.generated_documents where is_generated"
    assert set(rows(sample, f"{query} group by 1")) == {(f"masked:{HEMOPHILIA_B}", 2), (None, 2)}
    assert seen == [True, True]
    pairs = [[row[:2] for row in predictions(sample, each)] for each in ("c2f", "dbm_c2f_by_co")]
    assert pairs[0] == pairs[1] != []
    assert before == [value(sample, f"select count(*) from {name}") for name in relations]
    with pytest.raises(FinemeshError, match="no finished run of C2F"):
        train(sample, dbm(tiny_encoder), augment="dbm_c2f_by_co")


@pytest.mark.parametrize("on_test", [False, True])
def test_test_texts_are_read_only_on_request(sample, tiny_generator, tiny_encoder, on_test):
    def documents(name):
        method = c2f(tiny_generator, tiny_encoder, bootstrap=99, bootstrap_on_test=on_test)
        train(sample, method, use_cases=[HEMOPHILIA_B], name=name)
        query = "select text from results.generated_documents join results.runs using (run_id)"
        return rows(sample, f"{query} where method = %s order by number", [name])

    first = documents("first")
    rows(sample, "update raw.citations set title = 'virus virus virus' where pmid % 2 = 0")
    assert (documents("second") != first) == on_test
    assert (
        value(sample, "select bool_or((settings -> 'bootstrap_on_test')::bool) from results.runs")
        == on_test
    )


def test_each_case_takes_its_newest_documents(sample, tiny_generator, tiny_encoder):
    def sources():
        newest = Runs(sample).newest("dbm_c2f")
        return list(newest.job.settings["augment"]["runs"].values()), newest

    for case in [HEMOPHILIA_B, "D057765"]:
        train(sample, c2f(tiny_generator, tiny_encoder, rounds=1), use_cases=[case])
    train(sample, dbm(tiny_encoder, epochs=1), augment="c2f")
    run_ids, run = sources()
    assert run_ids == [1, 2]

    train(sample, c2f(tiny_generator, tiny_encoder, rounds=1, seed=1), use_cases=[HEMOPHILIA_B])
    jobs.train(sample, MethodTask(run.job).renewed(sample))
    assert sources()[0] == [Runs(sample).newest("c2f").run_id, 2]
    with pytest.raises(FinemeshError, match="generated nothing for masked:D057765"):
        train(sample, dbm(tiny_encoder), augment="1", use_cases=[HEMOPHILIA_B, "D057765"])


def test_it_resumes_in_the_second_round(sample, tiny_generator, tiny_encoder, monkeypatch):
    method = c2f(tiny_generator, tiny_encoder, generator_epochs=2)
    train(sample, method, use_cases=[HEMOPHILIA_B], name="undisturbed")
    epochs, train_epoch = [], Trainer.train_epoch

    def failing_once(trainer, articles, description):
        epochs.append(description)
        if len(epochs) == 5:
            raise KeyboardInterrupt
        return train_epoch(trainer, articles, description)

    monkeypatch.setattr(Trainer, "train_epoch", failing_once)
    with pytest.raises(KeyboardInterrupt):
        train(sample, method, use_cases=[HEMOPHILIA_B])
    train(sample, method, use_cases=[HEMOPHILIA_B])
    assert epochs[4:-1] == ["round 2, generator, epoch 2"] * 2
    assert predictions(sample, "c2f") == predictions(sample, "undisturbed")


def test_choices_are_made_on_other_cases_than_the_scores():
    promotions = [Case("a", 2006, "H"), Case("b", 2007, "H"), Case("c", 2008, "I")]
    assert split_cases(promotions, None) == (["a"], ["b", "c"])
    assert split_cases(promotions, 2007) == (["b"], ["c"])
    assert split_cases(promotions[:1], None) == ([], ["a"])
    masked = [Case("a", None, "H"), Case("b", None, "H"), Case("c", None, "I")]
    assert sorted(split_cases(masked, None)) == [["a", "b"], ["c"]]


def test_reproduce(sample, tiny_generator, tiny_encoder):
    options = ["--model", tiny_encoder, "--generator", tiny_generator, "--seeds=0", "--epochs=1"]
    options += ["--max-length=16", "--documents=2", "--balance-n=1,10", "--features=5"]
    options += ["--use-case", HEMOPHILIA_B, "--use-case", "D057765"]
    listed = finemesh(sample, "reproduce", *options, "--dry-run").stdout
    assert rows(sample, "table results.runs") == []

    first = finemesh(sample, "reproduce", *options).stdout
    runs = rows(
        sample, "select method from results.runs where parent_run_id is null order by run_id"
    )
    assert [line.split()[1] for line in listed.splitlines()[4:]] == [method for (method,) in runs]
    assert "DBM by epoch" in first and "Wilcoxon" in first and "dbm_c2f_co" in first
    again = finemesh(sample, "reproduce", *options)
    assert again.stdout == first and "training on" not in again.stderr
