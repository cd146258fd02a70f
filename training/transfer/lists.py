"""From features to lists: each concept's scores across its pools, and where its list ends."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple

import numpy as np

from finemesh.progress import progress
from finemesh.training.examples import Flags, Integers, Reals
from finemesh.training.runs import Prediction
from finemesh.training.transfer.ensemble import best_cut
from finemesh.training.transfer.features import Features, Setting
from finemesh.training.transfer.model import TransferModel
from finemesh.training.transfer.pools import Inputs

# Three in ten of the masked cases' training positives come close to no term.
COVERAGE_OF_CANDIDATES = 0.7
LIKELY, PLAUSIBLE = 0.3, 0.2
ROOM_FOR_A_LIKELY_ARTICLE = 10
NAMINGS_OF_A_SURE_CONCEPT = 20


class Scored(NamedTuple):
    """Some of a concept's pairs."""

    pmids: Integers
    hashes: Integers
    scores: Reals
    floors: Reals
    is_valid: Flags
    is_named: Flags
    is_named_in_title: Flags


# By use case and its kind.
Parts = dict[tuple[str, str], list[Scored]]


def scored_parts(
    model: TransferModel,
    described: Iterable[Features],
    due: Mapping[str, Inputs],
    advance: Callable[[float], None],
) -> Parts:
    parts: Parts = defaultdict(list)
    for features in described:
        concept = features.concept
        if concept.use_case_id in due and (
            scored := score_due(model, features, due[concept.use_case_id])
        ):
            parts[concept.use_case_id, concept.kind].append(scored)
            advance(len(scored.pmids))
    return parts


def joined(parts: Iterable[Scored]) -> Scored:
    return Scored(*map(np.concatenate, zip(*parts, strict=True)))


def is_past_cut(scored: Scored) -> Flags:
    """Valid and reached pairs are cut apart, since different classifiers score them."""
    cuts = scored.floors.copy()
    for rows, coverage in ((scored.is_valid, 1), (~scored.is_valid, COVERAGE_OF_CANDIDATES)):
        if rows.any():
            cuts[rows] = np.maximum(cuts[rows], best_cut(scored.scores[rows], coverage=coverage))
    return np.asarray(scored.scores >= cuts)


def is_listed(scored: Scored) -> Flags:
    """A user's concept may be absent, so low scores are listed only in the wake of high ones."""
    scores = scored.scores
    room = int(ROOM_FOR_A_LIKELY_ARTICLE * scores[scores >= LIKELY].sum())
    has_room = np.argsort(np.argsort(-scores, kind="stable")) < room
    is_plausible = scored.is_named & (scores >= PLAUSIBLE)
    # With neither the host nor a name to go by, an article must pass the whole list's cut too.
    has_grounds = scored.is_valid | scored.is_named | (scores >= best_cut(scores))
    is_found = is_past_cut(scored) & has_grounds & (has_room | is_plausible)
    return np.asarray(is_found | scored.is_named_in_title)


def score_due(model: TransferModel, features: Features, inputs: Inputs) -> Scored | None:
    is_valid = features.setting is Setting.HOST
    is_due = inputs.is_valid == is_valid
    pmids, rows, due_rows = np.intersect1d(
        features.pmids, inputs.pmids[is_due], return_indices=True
    )
    classifier = model.classifier_of(features.concept, features.setting)
    if classifier is None or not len(rows):
        return None
    features = features.take(rows)
    scores = classifier.scores(features)
    presumes_presence = model.format == 1 or features.concept.record_ui
    if presumes_presence and is_valid and features.concept.kind == "prospective":
        scores = _discount_unnamed(scores, features)
    # Outside the host a title may share only a stem with a name: androgen, androgenization.
    is_exact = features.columns(["votes.snp"]).any(axis=1) | features.concept.is_numbered
    is_trusted = is_valid | is_exact | (scores >= PLAUSIBLE)
    return Scored(
        pmids,
        inputs.hashes[is_due][due_rows],
        scores,
        np.full(len(rows), classifier.ensemble.floor),
        np.full(len(rows), is_valid),
        features.is_named,
        features.is_named_in_title & is_trusted,
    )


def predictions(parts: Parts) -> Iterator[Prediction]:
    with progress("Storing scores", len(parts)) as advance:
        for (use_case_id, kind), scored in parts.items():
            whole = joined(scored)
            verdicts = is_listed(whole) if kind == "prospective" else is_past_cut(whole)
            columns = (whole.pmids, whole.scores, verdicts, whole.hashes)
            for row in zip(*(column.tolist() for column in columns), strict=True):
                yield use_case_id, *row
            advance(1)


def _discount_unnamed(scores: Reals, features: Features) -> Reals:
    """The classifier for records, and any of format 1, never met a concept that has no article."""
    presence = min(features.is_named.sum() / NAMINGS_OF_A_SURE_CONCEPT, 1)
    presence /= 2 if features.concept.is_numbered else 1
    return np.where(features.is_named, scores, scores * presence)
