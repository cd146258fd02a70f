"""A logistic regression that corrects the model's log-odds, and the list that follows from it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from scipy import sparse
from scipy.special import expit, logit

from finemesh.training.examples import Flags, Integers, Reals
from finemesh.training.review import regression
from finemesh.training.transfer.ensemble import best_cut
from finemesh.training.transfer.lists import COVERAGE_OF_CANDIDATES

# How far each kind of weight may stray from nothing: the standard deviations of its prior.
SPREADS = {
    "words": 1.05,
    "tied words": 0.9,
    "tied headings": 0.9,
    "shift": 0.6,
    "group": 0.6,
    "slope": 0.3,
}
# Without it, a list whose every article is refused would move down to ever less likely ones.
LOWEST_CUT = 0.05
# In log-odds: what answers must undo before the cut overrules one of the model's other rules.
MARGIN = 0.5
_SUREST = 0.001


class Articles(NamedTuple):
    """A concept's pool, as the model left it."""

    pmids: Integers
    scores: Reals
    is_listed: Flags
    is_valid: Flags
    has_headings: Flags
    is_tagged: Flags


class Ranking(NamedTuple):
    scores: Reals
    is_listed: Flags
    margins: Reals
    """How far each article is above the cut, in log-odds."""


class Learner:
    """`stems` and `headings` hold a text for each article, with spaces between its entries."""

    def __init__(self, articles: Articles, stems: Sequence[str], headings: Sequence[str]) -> None:
        from sklearn.feature_extraction.text import CountVectorizer

        self.articles = articles
        # The extra text keeps a vocabulary from being empty.
        self._words = CountVectorizer(analyzer=str.split, binary=True, dtype=float)
        words = self._words.fit_transform([*stems, "-"])[:-1]
        self._headings = CountVectorizer(analyzer=str.split, binary=True, dtype=float)
        marks = self._headings.fit_transform([*headings, "-"])[:-1]
        self._rarities = 1 + np.log((2 + len(stems)) / (1 + words.getnnz(axis=0).clip(1)))
        self._word_ties, self._heading_ties = (_ties(x, articles.scores) for x in (words, marks))
        self._features = self._features_of(articles, words, marks, np.zeros(len(stems)))
        self._model_cuts = self._cuts(_scores(articles, 0))

    def fit(self, rows: Integers, is_about: Flags) -> Reals:
        """The weights that the answers on these rows lead to."""
        weights, judged = np.zeros(self._features.shape[1]), self._features[rows]
        columns = np.flatnonzero(np.bincount(judged.indices))
        offsets = _log_odds(self.articles.scores[rows])
        if len(rows):
            weights[columns] = regression.fit(judged[:, columns], offsets, is_about)
        return weights

    def rank(self, weights: Reals) -> Ranking:
        scores = _scores(self.articles, self._features @ weights)
        return self._ranking(self.articles, scores, self._cuts(scores))

    def rank_new(self, weights: Reals, articles: Articles, stems: Sequence[str]) -> Ranking:
        """Articles with no headings that are not in the pool, against the pool's cut."""
        words, marks = self._words.transform(stems), self._headings.transform([""] * len(stems))
        unknown = np.array([len(text.split()) for text in stems]) - words.getnnz(axis=1)
        scores = _scores(articles, self._features_of(articles, words, marks, unknown) @ weights)
        return self._ranking(articles, scores, self._cuts(self.rank(weights).scores))

    def _features_of(self, articles: Articles, words: Any, headings: Any, unknown: Reals) -> Any:
        """Words that the pool lacks have no weight, but lengthen a text as its rarest ones do."""
        is_valid, has_headings = articles.is_valid, articles.has_headings
        blocks = {
            "words": _unit_rows(words, self._rarities, unknown * self._rarities.max() ** 2),
            "tied words": _unit_rows(words, self._word_ties),
            "tied headings": _unit_rows(headings, self._heading_ties),
            "shift": np.ones((len(is_valid), 1)),
            "group": np.column_stack([is_valid, has_headings & ~is_valid, ~has_headings]),
            "slope": _log_odds(articles.scores)[:, None],
        }
        scaled = [sparse.csr_array(SPREADS[kind] * block) for kind, block in blocks.items()]
        return sparse.hstack(scaled, format="csr")

    def _ranking(self, articles: Articles, scores: Reals, cuts: Reals) -> Ranking:
        """The model lists a few articles below its cut, such as those with the name in their
        title, and leaves out a few above it. They start on the side where it put them."""
        group = articles.is_valid.astype(int)
        before = _log_odds(_scores(articles, 0)) - self._model_cuts[group]
        is_exception = articles.is_listed != (before >= 0)
        head_start = is_exception * (np.where(articles.is_listed, MARGIN, -MARGIN) - before)
        margins = _log_odds(scores) + head_start - cuts[group]
        return Ranking(scores, (margins >= 0) | articles.is_tagged, margins)

    def _cuts(self, scores: Reals) -> Reals:
        """In log-odds, outside the host and within it: different classifiers score the two."""
        is_valid = self.articles.is_valid
        cuts = [
            best_cut(scores[rows], coverage=coverage) if rows.any() else 0.5
            for rows, coverage in ((~is_valid, COVERAGE_OF_CANDIDATES), (is_valid, 1))
        ]
        return _log_odds(np.maximum(cuts, LOWEST_CUT))


def _ties(occurrences: Any, scores: Reals) -> Reals:
    """How strongly each word or heading goes with the model's scores, for or against.

    A few answers generalise far better along these than along words at large.
    """
    deviations = scores - scores.sum() / max(len(scores), 1)
    return np.asarray((occurrences.T @ deviations) ** 2 / (occurrences.getnnz(axis=0) + 3))


def _unit_rows(occurrences: Any, weights: Reals, unseen_squares: Reals | float = 0) -> Any:
    lengths = np.sqrt(occurrences @ weights**2 + unseen_squares)
    return sparse.diags(1 / np.maximum(lengths, 1e-9)) @ occurrences @ sparse.diags(weights)


def _scores(articles: Articles, corrections: Reals | float) -> Reals:
    return np.where(articles.is_tagged, 1, expit(_log_odds(articles.scores) + corrections))


def _log_odds(scores: Reals) -> Reals:
    return np.asarray(logit(np.clip(scores, _SUREST, 1 - _SUREST)))
