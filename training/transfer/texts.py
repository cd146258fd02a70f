"""Articles as a sparse matrix of sentences and stems, read from the tagger's index."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy import sparse

from finemesh.training.examples import Flags, Integers, Reals

# Related words often differ only after this many letters: astrocyte and astrocytic, or astroglia.
ROOT_LETTERS = 5


@dataclass(frozen=True)
class Vocabulary:
    stems: pa.Array
    own_words: Set[str]
    """Stems that name a concept of their own, and so are no variants of another."""

    @cached_property
    def is_single_word(self) -> Flags:
        is_word = pc.and_not(pc.utf8_is_alnum(self.stems), pc.utf8_is_upper(self.stems))
        return np.asarray(is_word, dtype=bool)

    @cached_property
    def _columns(self) -> dict[str, int]:
        return {stem: column for column, stem in enumerate(self.stems.tolist())}

    def exact(self, word: str) -> list[int]:
        """The columns of a word, given as its alternatives with bars between."""
        return [self._columns[stem] for stem in word.split("|") if stem in self._columns]

    def related(self, word: str) -> list[int]:
        """Those of stems that begin as the word does, or that end in it."""
        if "_" in word or len(word) < ROOT_LETTERS:
            return self.exact(word)
        root = word[: max(ROOT_LETTERS, len(word) - 3)]
        forwards, backwards = self._sorted
        kin = set(_beginning_with(root, forwards)) - self.own_words
        compounds = [stem[::-1] for stem in _beginning_with(word[::-1], backwards)]
        return [self._columns[stem] for stem in [*kin, *compounds]] + self.exact(word)

    @cached_property
    def _sorted(self) -> tuple[list[str], list[str]]:
        """The stems that are no pairs, spelt forwards and backwards."""
        stems = [stem for stem in self._columns if "_" not in stem]
        return sorted(stems), sorted(stem[::-1] for stem in stems)


@dataclass(frozen=True)
class Texts:
    """The sentences of article `a` are the rows `starts[a]:starts[a + 1]`, its title first."""

    vocabulary: Vocabulary
    sentences: Any
    starts: Integers

    @classmethod
    def parse(cls, tsvectors: Sequence[str], own_words: Set[str]) -> "Texts":
        """From rows of int_stem_index as text, such as `'ataxi':1A,3 'type_1':3`."""
        entries = pc.split_pattern(pa.array(tsvectors, pa.large_string()), " ")
        articles, entries = pc.list_parent_indices(entries), pc.list_flatten(entries)
        is_entry = pc.not_equal(entries, "")
        halves = pc.split_pattern(entries.filter(is_entry), "':")
        stems = pc.utf8_slice_codeunits(pc.list_element(halves, 0), 1).dictionary_encode()
        numbers = pc.split_pattern(pc.replace_substring(pc.list_element(halves, 1), "A", ""), ",")
        entry_of = pc.list_parent_indices(numbers).to_numpy()
        places = pc.list_flatten(numbers).cast(pa.int32()).to_numpy() - 1
        article_of = articles.filter(is_entry).to_numpy()[entry_of]

        lengths = np.ones(len(tsvectors), dtype=np.int32)
        np.maximum.at(lengths, article_of, places + 1)
        starts = np.concatenate([[0], np.cumsum(lengths)], dtype=np.int32)
        cells = (starts[article_of] + places, stems.indices.to_numpy()[entry_of])
        shape = (starts[-1], len(stems.dictionary))
        sentences = sparse.csr_array((np.ones(len(places), dtype=bool), cells), shape)
        return cls(Vocabulary(stems.dictionary, own_words), sentences, starts)

    def __len__(self) -> int:
        return len(self.starts) - 1

    def followed_by(self, other: "Texts") -> "Texts":
        both = pa.concat_arrays([self.vocabulary.stems, other.vocabulary.stems]).dictionary_encode()
        moved = both.indices.to_numpy()[len(self.vocabulary.stems) :][other.sentences.indices]
        parts = [
            sparse.csr_array((own.data, columns, own.indptr), (own.shape[0], len(both.dictionary)))
            for own, columns in [(self.sentences, self.sentences.indices), (other.sentences, moved)]
        ]
        starts = np.concatenate([self.starts, self.starts[-1] + other.starts[1:]])
        vocabulary = Vocabulary(both.dictionary, self.vocabulary.own_words)
        return Texts(vocabulary, sparse.vstack(parts, format="csr"), starts)

    def take(self, articles: Integers) -> "Texts":
        lengths = self.lengths[articles]
        starts = np.concatenate([[0], np.cumsum(lengths)])
        rows = np.arange(starts[-1]) + np.repeat(self.starts[articles] - starts[:-1], lengths)
        return Texts(self.vocabulary, self.sentences[rows], starts)

    @cached_property
    def lengths(self) -> Integers:
        return np.diff(self.starts)

    @cached_property
    def places(self) -> Reals:
        """Each sentence's place in its article, from 0 for the title to 1 for the last."""
        numbers = np.arange(self.starts[-1]) - np.repeat(self.starts[:-1], self.lengths)
        return np.asarray(
            (numbers / np.repeat(np.maximum(self.lengths - 1, 1), self.lengths)).astype("f4")
        )

    @cached_property
    def articles(self) -> Integers:
        """Each sentence's article."""
        return np.repeat(np.arange(len(self)), self.lengths)

    @cached_property
    def _rows(self) -> Integers:
        """Each entry's sentence."""
        return np.repeat(np.arange(self.starts[-1]), np.diff(self.sentences.indptr))

    def occurrences(self, words: Sequence[Sequence[int]]) -> Iterator[tuple[int, Integers]]:
        """For each column that occurs, the number of its list and the sentences that have it.

        A product of matrices would cost a small pool the length of the whole vocabulary.
        """
        numbers = [number for number, word in enumerate(words) for _ in word]
        wanted = np.array([column for word in words for column in word], int)
        is_wanted, columns = np.zeros(self.sentences.shape[1], bool), self.sentences.indices
        is_wanted[wanted] = True
        hits = np.flatnonzero(is_wanted.take(columns))
        hits = hits[np.argsort(columns[hits])]
        firsts, ends = np.searchsorted(columns[hits], [wanted, wanted + 1])
        for each in np.flatnonzero(ends > firsts):
            yield numbers[each], self._rows[hits[firsts[each] : ends[each]]]

    def holding(self, words: Sequence[Sequence[int]]) -> Reals:
        """For each sentence and each list of columns, 1 where it has any of them."""
        holding = np.zeros((self.starts[-1], len(words)), np.float32)
        for number, rows in self.occurrences(words):
            holding[rows, number] = 1
        return holding

    def totals(self, by_sentence: Any) -> Any:
        """Each article's sum over its sentences."""
        precision = np.result_type(by_sentence, np.float32)
        return np.add.reduceat(by_sentence, self.starts[:-1], dtype=precision)

    def words(self) -> tuple[Integers, Integers]:
        """The article and column of each use of a word. A title counts twice."""
        columns, rows = self.sentences.indices, self._rows
        uses = self.vocabulary.is_single_word.take(columns) * (1 + (self.places == 0))[rows]
        return self.articles[rows].repeat(uses), columns.repeat(uses)

    def peaks(self, by_sentence: Reals) -> Reals:
        return np.maximum.reduceat(by_sentence, self.starts[:-1])

    def titles(self, by_sentence: Any) -> Any:
        return by_sentence[self.starts[:-1]]


def _beginning_with(start: str, stems: list[str]) -> list[str]:
    return stems[bisect_left(stems, start) : bisect_left(stems, start + "\U0010ffff")]
