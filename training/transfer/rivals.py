"""What the articles of a pool say of the host and of the other concepts under it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from finemesh.training.examples import Flags, Reals
from finemesh.training.transfer.concepts import Concept, Rival
from finemesh.training.transfer.texts import Texts


class RivalMentions:
    def __init__(self, texts: Texts, rivals: Sequence[Rival]) -> None:
        self._texts, self._rivals = texts, rivals
        self._hosts = [rival for rival in rivals if rival.is_host]
        # A host may have thousands of rivals, of which a pool says few.
        said = list(_said(texts, rivals))
        self._said = [rival for rival, _ in said]
        self._is_host = np.array([rival.is_host for rival in self._said], dtype=bool)
        self._sentences = np.array([row for _, rows in said for row in rows], dtype=int)
        self._owners = np.array([n for n, (_, rows) in enumerate(said) for _ in rows], dtype=int)
        self._counts, self._in_title = np.zeros((2, len(texts), len(said)), np.float32)
        cells = texts.articles[self._sentences], self._owners
        np.add.at(self._counts, cells, 1)
        np.add.at(self._in_title, cells, texts.places[self._sentences] == 0)

    def is_hosts(self, word: str) -> bool:
        return any(word in host.words for host in self._hosts)

    def users_of(self, word: str) -> int:
        return sum(word in rival.words for rival in self._rivals)

    def sibling_strength(self, concept: Concept) -> Reals:
        """From 0 to 1, how plainly each article is about some sibling instead."""
        strength = (self._counts + 2 * self._in_title)[:, self._is_sibling(concept)]
        capped: Reals = np.minimum(strength.max(axis=1, initial=0), 4) / 4
        return capped

    def features(self, concept: Concept, closeness: Reals) -> dict[str, Reals]:
        """`closeness` is how nearly each sentence says the concept itself."""
        is_sibling, totals = self._is_sibling(concept), self._texts.totals
        siblings = self._counts[:, is_sibling]
        has_sibling, has_host = self._says_any(is_sibling), self._says_any(self._is_host)
        return {
            "named": np.log1p((siblings > 0).sum(axis=1)),
            "in_title": self._in_title[:, is_sibling].any(axis=1),
            "most_mentions": np.log1p(siblings.max(axis=1, initial=0)),
            "concept_alone": np.log1p(totals(closeness * ~has_sibling)),
            "host_mentions": np.log1p(totals(has_host)),
            "host_in_title": self._texts.titles(has_host),
            "host_alone": np.log1p(totals(has_host & (closeness < 0.5))),
        }

    def _says_any(self, is_wanted: Flags) -> Flags:
        sentences = self._sentences[is_wanted[self._owners]]
        return np.bincount(sentences, minlength=len(self._texts.articles)) > 0

    def _is_sibling(self, concept: Concept) -> Flags:
        is_other = [rival.concept_ui != concept.concept_ui for rival in self._said]
        return np.asarray(np.array(is_other, dtype=bool) & ~self._is_host)


def _said(texts: Texts, rivals: Sequence[Rival]) -> Iterator[tuple[Rival, set[int]]]:
    """Each rival that is said, and the sentences that have all words of one of its wordings."""
    words = list(set().union(*(rival.words for rival in rivals)))
    holding: dict[str, set[int]] = defaultdict(set)
    for number, rows in texts.occurrences([texts.vocabulary.exact(word) for word in words]):
        holding[words[number]].update(rows.tolist())
    for rival in rivals:
        whole = [each for each in rival.needs if each <= holding.keys()]
        if sentences := set().union(*(set.intersection(*(holding[w] for w in n)) for n in whole)):
            yield rival, sentences
