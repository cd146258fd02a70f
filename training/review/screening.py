"""A concept's list after some answers: what to judge next, and how good the list is."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from finemesh.training.examples import Flags, Integers
from finemesh.training.review import estimates
from finemesh.training.review.estimates import LETTERS, LISTED, Draw, Estimate, Stratum
from finemesh.training.review.learner import Articles, Learner, Ranking

FOLDS = 5
WANTED_RECALL = 0.95
# Learning can move every sampled article out of a stratum. With this many random answers in all,
# the stratum's scores then count as one answer, which leaves its interval wide.
FAIR_SAMPLE = 20


class Answer(NamedTuple):
    pmid: int
    is_about: bool
    stratum: str | None = None
    """Set if the article was drawn at random."""


class Progress(NamedTuple):
    listed: int
    judged: int
    judged_at_random: int
    left_to_read: int
    """From the likeliest down, until the scores expect 95% of the positives to have been seen."""


class Quality(NamedTuple):
    """Progress, and the estimates that take several more regressions."""

    listed: int
    judged: int
    judged_at_random: int
    left_to_read: int
    precision: Estimate
    recall: Estimate


class Screening:
    def __init__(self, learner: Learner, answers: Sequence[Answer]) -> None:
        self.learner, self.answers, pmids = learner, answers, learner.articles.pmids
        is_in_pool = np.isin([answer.pmid for answer in answers], pmids)
        self._inside = [a for a, is_inside in zip(answers, is_in_pool, strict=True) if is_inside]
        self._rows = np.searchsorted(pmids, [answer.pmid for answer in self._inside])
        self._is_about = np.array([answer.is_about for answer in self._inside], bool)
        self._is_open = np.ones(len(pmids), bool)
        self._is_open[self._rows] = False
        self.weights = learner.fit(self._rows, self._is_about)

    @cached_property
    def ranking(self) -> Ranking:
        return self.learner.rank(self.weights)

    def score_new(self, score: float, is_listed: bool, stems: str) -> tuple[float, bool]:
        """The model's verdict on a text that is not loaded, as the answers correct it."""
        article = Articles._make(np.array([each]) for each in (0, score, is_listed, *[False] * 3))
        scores, verdicts, _ = self.learner.rank_new(self.weights, article, [stems])
        return float(scores[0]), bool(verdicts[0])

    def most_telling(self, count: int, skipped: Collection[int] = ()) -> list[int]:
        """The PMIDs near the cut whose answer is most in doubt."""
        scores, _, margins = self.ranking
        return self._first(-scores * (1 - scores) * np.exp(-np.abs(margins)), count, skipped)

    def likeliest(self, count: int, skipped: Collection[int] = ()) -> list[int]:
        return self._first(-self.ranking.scores, count, skipped)

    def at_random(self, count: int, skipped: Collection[int] = ()) -> dict[int, str]:
        """PMIDs and their strata, which take turns. The same answers give the same draw."""
        from sklearn.utils import murmurhash3_32

        pmids = self.learner.articles.pmids
        strata = estimates.strata_of(self.ranking.scores, self.ranking.is_listed)
        sizes = estimates.sizes_of(strata[self._is_open])
        rows = self._open_rows(skipped)
        rows = rows[np.argsort(murmurhash3_32(pmids[rows].astype(np.int32)))]
        queues = [rows[strata[rows] == place][:count].tolist() for place in range(len(LETTERS))]
        drawn: dict[int, str] = {}
        turn = sum(answer.stratum is not None for answer in self._inside)
        while len(drawn) < count and (waiting := [queue for queue in queues if queue]):
            row = waiting[(turn + len(drawn)) % len(waiting)].pop(0)
            drawn[int(pmids[row])] = str(Draw(LETTERS[strata[row]], sizes))
        return drawn

    def progress(self) -> Progress:
        yes = sum(answer.is_about for answer in self.answers)
        scores = np.sort(self.ranking.scores[self._is_open])[::-1]
        seen = yes + np.concatenate([[0], np.cumsum(scores)])
        return Progress(
            yes + int(self.ranking.is_listed[self._is_open].sum()),
            len(self.answers),
            sum(answer.stratum is not None for answer in self._inside),
            int(np.searchsorted(seen, WANTED_RECALL * seen[-1])),
        )

    def quality(self) -> Quality:
        """Every answer counts for its own article, but only a random one stands for others."""
        yes = sum(answer.is_about for answer in self.answers)
        strata = [Stratum(True, yes, yes, yes), *self._unjudged_strata()]
        return Quality(*self.progress(), *estimates.estimate(strata))

    def _unjudged_strata(self) -> Iterator[Stratum]:
        draws = [Draw.parse(answer.stratum or "") for answer in self._inside]
        counts = Counter(draw.letter for draw in draws if draw)
        weights = np.array([d.sizes[d.letter] / counts[d.letter] if d else 0.0 for d in draws])
        sampled = self._strata_unseen(weights > 0)
        scores = self.ranking.scores[self._is_open]
        strata = estimates.strata_of(scores, self.ranking.is_listed[self._is_open])
        for place, (letter, size) in enumerate(estimates.sizes_of(strata).items()):
            own = weights * (sampled == place)
            # Kish's count: unequal weights tell as much as this many equal ones.
            answers = own.sum() ** 2 / (own**2).sum() if own.any() else 0
            positives = answers * own[self._is_about].sum() / own.sum() if own.any() else 0
            if size and not answers and counts.total() >= FAIR_SAMPLE:
                answers, positives = 1, scores[strata == place].mean()
            yield Stratum(letter in LISTED, size, 0, 0, (answers, positives))

    def _strata_unseen(self, is_random: Flags) -> Integers:
        """Where each random answer's article would stand if it were still unjudged."""
        folds, strata = np.cumsum(is_random) % FOLDS, np.full(len(is_random), -1)
        for fold in np.unique(folds[is_random]):
            is_held = is_random & (folds == fold)
            weights = self.learner.fit(self._rows[~is_held], self._is_about[~is_held])
            scores, is_listed, _ = self.learner.rank(weights)
            strata[is_held] = estimates.strata_of(scores, is_listed)[self._rows[is_held]]
        return strata

    def _open_rows(self, skipped: Collection[int]) -> Integers:
        return np.flatnonzero(self._is_open & ~np.isin(self.learner.articles.pmids, list(skipped)))

    def _first(self, keys: np.ndarray, count: int, skipped: Collection[int]) -> list[int]:
        rows = self._open_rows(skipped)
        first = rows[np.argsort(keys[rows], kind="stable")[:count]]
        return list(self.learner.articles.pmids[first].tolist())
