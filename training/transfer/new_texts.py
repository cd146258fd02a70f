"""Scoring a text that is not loaded, as if it were a new citation with no headings."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, replace

import numpy as np

from finemesh.database import Connection
from finemesh.training.examples import Flags, Reals
from finemesh.training.transfer import lists, pools
from finemesh.training.transfer.concepts import Concept, Rival
from finemesh.training.transfer.features import Pairs, Pool, Setting, describe
from finemesh.training.transfer.model import TransferModel
from finemesh.training.transfer.texts import Texts

# Pools are in order of PMID, so the new text comes last.
NEW_PMID = 2**31 - 1

_STORED_SCORES = """
    select score, reach = 'host' from private.model_scores
    where use_case_id = %s and run_id is not null
"""


@dataclass(frozen=True)
class Surroundings:
    """The loaded articles against which a concept's new candidates are scored and cut."""

    pool: Pool
    texts: Texts
    rivals: Sequence[Rival]
    scores: Reals
    is_valid: Flags

    @classmethod
    def read(cls, connection: Connection, concept: Concept, own_words: Set[str]) -> "Surroundings":
        nothing = np.empty(0, int)
        pairs = [Pairs(concept, nothing, nothing)]
        empty = Pool(Setting.CANDIDATES, nothing, concept.host_uis, pairs, np.empty(0))
        pool = next(pools.candidate_pools(connection, [concept]), empty)
        stems = [each for each, _ in pools.read_articles(connection, pool.pmids.tolist())]
        stored = connection.execute(_STORED_SCORES, [concept.use_case_id]).fetchall()
        scores, is_valid = np.array(stored, float).reshape(-1, 2).T
        rivals = pools.read_rivals(connection, concept.host_uis)
        return cls(pool, Texts.parse(stems, own_words), rivals, scores, is_valid == 1)


@dataclass(frozen=True)
class TextScorer:
    model: TransferModel
    own_words: Set[str]
    masks: Mapping[str, int]

    def score(self, around: Surroundings, stems: str, vote_pattern: int) -> tuple[float, bool]:
        """Its score, and whether the concept's list would take it."""
        [pairs] = around.pool.pairs
        pmids = np.append(pairs.pmids, NEW_PMID)
        pairs = Pairs(pairs.concept, pmids, np.append(pairs.vote_patterns, vote_pattern))
        validity = np.append(np.asarray(around.pool.validity), np.nan)
        pool = replace(around.pool, pmids=pmids, pairs=[pairs], validity=validity)
        texts = around.texts.followed_by(Texts.parse([stems], self.own_words))
        [features] = describe(pool, texts, [[]] * len(texts), around.rivals, self.masks)

        new = pools.Inputs(pmids[-1:], np.zeros(1, int), np.zeros(1, bool))
        scored = lists.score_due(self.model, features, new)
        assert scored is not None
        # Of the loaded articles, only the scores and validity bear on where the list ends.
        others = lists.Scored._make(np.repeat(column, len(around.scores)) for column in scored)
        others = others._replace(scores=around.scores, is_valid=around.is_valid)
        return float(scored.scores[0]), bool(lists.is_listed(lists.joined([others, scored]))[-1])
