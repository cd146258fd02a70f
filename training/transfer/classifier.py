"""An ensemble together with the features that it reads and the gold that it has seen."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from finemesh.errors import FinemeshError
from finemesh.training.examples import Flags, Reals
from finemesh.training.transfer.concepts import Concept
from finemesh.training.transfer.ensemble import Ensemble, Examples
from finemesh.training.transfer.features import VOTES_OF_VALID_PAIRS, Features, Setting
from finemesh.training.transfer.made_up_pools import Gold, generator_of, is_training

# Pairs to draw from a case, of each sort: positive or matching, coming near, and neither.
PAIRS_OF_A_SORT = 120
# Made-up pools have few positives. At full weight they would shorten every list.
IMPORTANCE = {Setting.THINNED: 0.5, Setting.RANDOM: 0.1}
# Outside the host, so would the many rare cases.
POSITIVES_FOR_FULL_WEIGHT = 12
# Strong, since the examples come from a few hundred concepts; for records, from a few dozen hosts.
PENALTY, PENALTY_FOR_RECORDS = 0.6, 3


@dataclass(frozen=True)
class TrainingCase:
    """A sample of a case's training articles in one pool. Weights undo the sampling."""

    features: Features
    is_positive: Flags
    weights: Reals
    importance: float

    @classmethod
    def draw(cls, features: Features, gold: Gold) -> "TrainingCase":
        pmids, labels = gold[features.concept.use_case_id]
        features = features.take(
            np.isin(features.pmids, pmids)
            if features.setting is Setting.HOST
            else is_training(features.pmids)
        )
        is_positive = np.isin(features.pmids, pmids[labels])
        is_telling = is_positive | features.is_text_match
        is_near = features.columns(["coverage.related_article"])[:, 0] > 0.3
        sorts = np.where(is_telling, 2, is_near)
        wanted = PAIRS_OF_A_SORT // (3 if features.setting is Setting.RANDOM else 1)
        chances = np.minimum(wanted / np.bincount(sorts)[sorts], 1)
        is_drawn = generator_of(features.concept).random(len(chances)) < chances
        importance = IMPORTANCE.get(features.setting, 1)
        if features.setting is Setting.CANDIDATES:
            importance = min((labels.sum() + 0.5) / POSITIVES_FOR_FULL_WEIGHT, 1)
        weights = 1 / chances[is_drawn]
        return cls(features.take(is_drawn), is_positive[is_drawn], weights, importance)

    def matches(self) -> "TrainingCase":
        rows = self.features.is_text_match
        features, weights = self.features.take(rows), self.weights[rows]
        return TrainingCase(features, self.is_positive[rows], weights, self.importance)


@dataclass(frozen=True)
class Classifier:
    ensemble: Ensemble
    features: Sequence[str]
    seen: Collection[str]
    """The hosts, descriptors and records of its training cases, as `labels_of` writes them."""

    @classmethod
    def fit(cls, cases: Sequence[TrainingCase], groups: Collection[str]) -> "Classifier":
        if not has_both_classes(cases):
            raise FinemeshError("the masked cases have no positive or no negative training article")
        names = [name for name in cases[0].features.names if name.partition(".")[0] in groups]
        if any(case.features.setting is not Setting.HOST for case in cases):
            names = [name for name in names if name not in VOTES_OF_VALID_PAIRS]
        # MeSH's terms for a record, such as "HTT protein, human", are nobody's words.
        if is_for_records := any(case.features.concept.record_ui for case in cases):
            names = [name for name in names if name == "votes.co" or "votes." not in name]
        examples = [
            Examples(
                case.features.columns(names),
                case.is_positive,
                case.weights,
                case.importance,
            )
            for case in cases
            if len(case.weights)
        ]
        seen = {label for case in cases for label in labels_of(case.features.concept)}
        penalty = PENALTY_FOR_RECORDS if is_for_records else PENALTY
        # Outside the host, trees make the lists worse.
        has_trees = cases[0].features.setting is not Setting.CANDIDATES
        return cls(Ensemble.fit(examples, penalty, has_trees=has_trees), names, sorted(seen))

    def scores(self, features: Features) -> Reals:
        return self.ensemble.probabilities(features.columns(self.features))


def has_both_classes(cases: Sequence[TrainingCase]) -> bool:
    return len({bool(each) for case in cases for each in np.unique(case.is_positive)}) == 2


def labels_of(concept: Concept) -> set[str]:
    return {f"host {concept.host_ui}", own_label_of(concept)}


def own_label_of(concept: Concept) -> str:
    return descriptor_label(concept.descriptor_ui or concept.record_ui)


def descriptor_label(ui: str | None) -> str:
    return f"descriptor {ui}"
