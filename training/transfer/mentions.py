"""How fully, how often and where the articles of a pool say a concept."""

from itertools import chain

import numpy as np

from finemesh.training.examples import Reals
from finemesh.training.transfer.concepts import Concept
from finemesh.training.transfer.rivals import RivalMentions
from finemesh.training.transfer.texts import Texts

MESH_DESCRIPTORS = 30_000
HOST_WORD_WEIGHT = 0.3


class Mentions:
    def __init__(self, texts: Texts, concept: Concept, rivals: RivalMentions) -> None:
        self._texts = texts
        self._is_numbered = concept.is_numbered
        # A concept with no word at all gets one that no text has.
        wordings = [wording.split() for wording in concept.wordings or ["?"]]
        words, vocabulary = list(dict.fromkeys(chain(*wordings))), texts.vocabulary
        self._needs = np.array([[each.count(word) for each in wordings] for word in words], "f4")
        self._designators = self._needs * np.array(["_" in word for word in words])[:, None]
        self._has_designators = self._designators.any()
        self._exact = texts.holding([vocabulary.exact(word) for word in words])
        self._related = texts.holding([vocabulary.related(word) for word in words])

        spreads = np.array([concept.word_spreads.get(word, 1) for word in words])
        self._rarity = np.log1p(MESH_DESCRIPTORS / spreads)
        self._is_shared = np.array([rivals.is_hosts(word) for word in words])
        self._users = np.array([rivals.users_of(word) or 1 for word in words])
        self._weights = self._rarity**2 * np.where(self._is_shared, HOST_WORD_WEIGHT, 1)
        # Cubed, so that half a term counts for little.
        self.closeness = self._coverage(self._related, self._weights) ** 3

    def strength(self) -> Reals:
        """From 0 to 1, a first guess at whether each article is about the concept."""
        texts, said = self._texts, self.closeness ** (4 / 3)
        repeated = np.minimum(texts.totals(said), 3) / 3
        guess: Reals = texts.peaks(said) / 2 + repeated / 4 + texts.titles(said) / 4
        return guess

    def counts_and_places(self) -> dict[str, Reals]:
        texts = self._texts
        is_said = self._exact @ self._needs >= self._needs.sum(axis=0)
        has_term = is_said.any(axis=1)
        return {
            "count": np.log1p(texts.totals(has_term)),
            "in_title": texts.titles(has_term),
            "share": texts.totals(has_term) / texts.lengths,
            "soft_share": texts.totals(self.closeness) / texts.lengths,
            "early": texts.peaks(self.closeness * (1 - texts.places) * (texts.places > 0)),
            "late": texts.peaks(self.closeness * texts.places),
            "rarest_term": texts.peaks((is_said * (self._rarity @ self._needs)).max(axis=1)),
            "terms": np.log1p((texts.totals(is_said) > 0).sum(axis=1)),
            "sentences": np.log(texts.lengths),
            "words": np.log1p(texts.totals(np.diff(texts.sentences.indptr))),
        }

    def cues(self) -> dict[str, Reals]:
        """How much of what is said of the concept is denied, or is one item of a list."""
        texts, said = self._texts, self.closeness
        cues = [texts.vocabulary.exact(cue) for cue in ("#denial", "#list")]
        is_denial, is_list = texts.holding(cues).T
        in_all = texts.totals(said) + 0.1
        return {
            "denied": texts.totals(said * is_denial) / in_all,
            "listed": texts.totals(said * is_list) / in_all,
            "plainly": np.log1p(texts.totals(said * (1 - is_denial) * (1 - is_list))),
        }

    def coverage_by_mesh(self) -> dict[str, Reals]:
        """Words weigh by their rarity in MeSH; or only those count that the host's names lack."""
        return (
            self._spans("exact", self._exact, self._weights)
            | self._spans("related", self._related, self._weights)
            | self._spans("telling", self._exact, np.where(self._is_shared, 1e-3, 1))
        )

    def coverage_by_pool(self) -> dict[str, Reals]:
        """Words weigh by how few of the pool's articles, and of the rivals, have them."""
        articles = (self._texts.totals(self._exact) > 0).sum(axis=0)
        weights = np.log((len(self._texts) + 2) / (articles + 1)) * self._rarity / self._users**0.5
        exact = self._spans("exact", self._exact, weights)
        return exact | self._spans("related", self._related, weights)

    def _spans(self, name: str, holding: Reals, weights: Reals) -> dict[str, Reals]:
        texts, by_sentence = self._texts, self._coverage(holding, weights)
        return {
            f"{name}_title": texts.titles(by_sentence),
            f"{name}_sentence": texts.peaks(by_sentence),
            f"{name}_article": self._coverage(np.sign(texts.totals(holding)), weights),
            f"{name}_count": np.log1p(texts.totals(by_sentence**3)),
        }

    def _coverage(self, holding: Reals, weights: Reals) -> Reals:
        """The best weighted share of a wording's words. Type 10 is no part of the way to type 1."""
        shares = self._needs * weights[:, None]
        covered = holding @ (shares / shares.sum(axis=0)).astype(np.float32)
        if self._has_designators:
            covered *= holding @ self._designators >= self._designators.sum(axis=0)
        best: Reals = covered.max(axis=1)
        # Without its number, the rest of such a concept's terms fits all its siblings too.
        return best * (best > 0.999) if self._is_numbered else best
