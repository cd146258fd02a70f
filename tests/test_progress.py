"""Long steps say how far they are, and how long the rest will take."""

from contextvars import copy_context
from unittest.mock import patch

from finemesh import SAMPLE_FOLDER, build_progress, progress
from tests.corpus import article, build, load, load_articles


def test_lines_begin_after_ten_seconds_and_give_the_time_left(caplog):
    caplog.set_level("INFO", "finemesh")
    with (
        patch.object(progress, "time") as clock,
        patch.object(clock, "monotonic", side_effect=[0, 0, 9, 12, 20, 45]),
        progress.progress("Fitting", 100) as advance,
    ):
        for amount in (10, 10, 10, 45):
            advance(amount)
    assert caplog.messages == [
        "Fitting: 20%, about 0:00:48 left",
        "Fitting: 75%, about 0:00:15 left",
    ]


def shares_shown_by(work):
    shares, context = [], copy_context()
    context.run(progress.watcher.set, lambda _, share: shares.append(share))
    context.run(work)
    return shares


def test_a_build_advances_with_dbt_and_without(database, tmp_path, monkeypatch):
    monkeypatch.setattr(build_progress, "SECONDS_BETWEEN_LOOKS", 0.1)
    load(database, *sorted(SAMPLE_FOLDER.iterdir()))
    first = shares_shown_by(lambda: build(database))
    load_articles(database, tmp_path, article(5, "Gait", "", "D020754"))
    second = shares_shown_by(lambda: build(database))

    for shares in (first, second):
        assert shares == sorted(shares) and len(set(shares)) > 5 and 0.8 < shares[-1] <= 1


def test_a_build_that_is_told_to_be_quiet_shows_no_progress(sample, tmp_path):
    load_articles(sample, tmp_path, article(5, "Gait", "", "D020754"))
    assert not shares_shown_by(lambda: build(sample, "--quiet"))
