"""How much each article of a pool resembles those that some guess favours.

An article's own guess is always left out, so likeness adds to it and does not repeat it.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from finemesh.training.examples import Integers, Reals

NEIGHBOURS = 20
# Commoner words say little about neighbours, and would take nearly all the time.
MOST_ARTICLES_A_WORD = 300
COSINES_AT_ONCE = 2**20


class Likeness:
    def __init__(self, size: int, articles: Integers, words: Integers) -> None:
        """There is an article and a word, or heading, for each use. Articles count up to `size`."""
        # Each word is renumbered as one of its uses, so that no array is as long as a vocabulary.
        numbers = np.empty(words.max(initial=0) + 1, np.int32)
        numbers[words] = np.arange(len(words))
        cells = articles, numbers[words]
        counts = sparse.csc_array((np.ones(len(words), np.float32), cells), (size, len(words)))
        spreads = np.diff(counts.indptr)
        is_shared, self._spreads = np.repeat(spreads > 1, spreads), spreads[spreads > 1]
        # An entry for each word of each article, in order of words.
        self._size, self._rows = size, counts.indices[is_shared].astype(int)
        self._firsts = np.cumsum(self._spreads) - self._spreads
        idf = self._by_entry(np.log((size + 1) / self._spreads))
        self._values = ((1 + np.log(counts.data[is_shared])) * idf).astype(np.float32)
        self._values /= np.sqrt(self._sum_by_article(self._values**2))[self._rows]
        self._own = self._sum_by_article(self._values**2)
        self._to_pool = self._to_centre(np.ones(size))
        self._neighbours, self._nearness = self._nearest()

    def features(self, guess: Reals) -> dict[str, Reals]:
        to_guess, mean, by_entry = self._to_centre(guess), guess.mean(), guess[self._rows]
        gain = to_guess - self._to_pool
        # For each word of an article, the mean guess on the other articles that have it.
        others = self._sum_by_word(by_entry) - by_entry + 3 * mean
        by_word = others / self._by_entry(self._spreads + 2)
        best_word = np.zeros(len(guess))
        np.maximum.at(best_word, self._rows, by_word)
        odds = np.log((by_word + 0.01) / (mean + 0.01))
        return {
            "centre": np.clip((gain - gain.mean()) / (gain.std() + 1e-6), -3, 6),
            "centre_ratio": np.log((to_guess + 0.003) / (self._to_pool + 0.003)),
            "nearest": self._among_neighbours(guess, 5),
            "neighbours": self._among_neighbours(guess, NEIGHBOURS),
            "best_word": best_word,
            "word_odds": self._sum_by_article(self._values * odds),
            "mean_word": self._sum_by_article(self._values**2 * by_word),
        }

    def _to_centre(self, guess: Reals) -> Reals:
        centre = self._sum_by_word(self._values * guess[self._rows])
        summed = self._sum_by_article(self._values * centre) - guess * self._own
        mean: Reals = np.maximum(summed, 0) / (guess.sum() - guess + 0.1)
        return mean

    def _among_neighbours(self, guess: Reals, count: int) -> Reals:
        weights = self._nearness[:, :count] ** 2
        votes = guess[self._neighbours[:, :count]] * weights
        mean: Reals = votes.sum(axis=1) / (weights.sum(axis=1) + 1e-6)
        return mean

    def _sum_by_article(self, by_entry: Reals) -> Reals:
        return np.bincount(self._rows, by_entry, self._size).astype(np.float64)

    def _sum_by_word(self, by_entry: Reals) -> Reals:
        """For each entry, the sum over those of its word."""
        return self._by_entry(np.add.reduceat(by_entry, self._firsts, dtype=np.float64))

    def _by_entry(self, by_word: NDArray[Any]) -> NDArray[Any]:
        return by_word.repeat(self._spreads)

    def _nearest(self) -> tuple[Integers, Reals]:
        """Each article's neighbours and their cosines, nearest first."""
        size, is_rare = self._size, self._spreads <= MOST_ARTICLES_A_WORD
        if not is_rare.any():
            return np.zeros((size, 1), int), np.zeros((size, 1))
        bounds, is_rare = np.append(0, self._spreads[is_rare].cumsum()), self._by_entry(is_rare)
        entries = self._values[is_rare], self._rows[is_rare].astype("i4"), bounds.astype("i4")
        by_word = sparse.csr_array(entries, (len(bounds) - 1, size))
        by_article, step = by_word.T.tocsr(), COSINES_AT_ONCE // size
        parts = [
            _highest((by_article[first : first + step] @ by_word).toarray(), first)
            for first in range(0, size, step)
        ]
        neighbours, cosines = map(np.concatenate, zip(*parts, strict=True))
        return neighbours, cosines


def _highest(cosines: Reals, first: int) -> tuple[Integers, Reals]:
    """The rows are the articles from `first` on. None is its own neighbour."""
    rows, count = np.arange(len(cosines)), min(NEIGHBOURS, cosines.shape[1] - 1)
    cosines[rows, rows + first] = -1
    best, highest = np.empty((len(rows), count), int), np.empty((len(rows), count), np.float32)
    # Four times as fast as argpartition, and ties go to the first article.
    for rank in range(count):
        best[:, rank] = columns = cosines.argmax(axis=1)
        highest[:, rank], cosines[rows, columns] = cosines[rows, columns], -1
    return best, highest
