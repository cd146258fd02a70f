"""Reading concepts, pools and the permitted gold from the marts, in short transactions."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any, NamedTuple

import numpy as np
from psycopg import Cursor
from psycopg.rows import class_row

from finemesh.database import Connection, scalar
from finemesh.training.examples import Flags, Integers, Reals
from finemesh.training.transfer.concepts import Concept, Rival
from finemesh.training.transfer.features import Features, Pairs, Pool, Setting, describe
from finemesh.training.transfer.texts import Texts

# More articles are partitioned at random into pools of this size, since neighbours cost its square.
ARTICLES_A_POOL = 5000
# Pools share many articles, so their texts are read and parsed together.
ARTICLES_A_READ = 40_000
# Indexed candidates that name no term only inform the others' scores, so a sample serves.
CONTEXT_ARTICLES = 600

_CONCEPTS = """
    select {} from private.transfer_concepts
    where %(ids)s::text[] is null or use_case_id = any(%(ids)s) order by host_ui, use_case_id
"""
# These run for each concept or host. A subquery hides the value, so they are planned only once.
_VOTES = """
    select array_agg(pmid order by pmid), array_agg(vote_pattern order by pmid)
    from private.transfer_pairs where use_case_id = (select %s::text) having count(*) > 0
"""
_CANDIDATES = """
    select pmid, vote_pattern, case reach when 'host' then 1 when 'other heading' then 0 else -1 end
    from private.transfer_candidates where use_case_id = (select %s::text) order by pmid
"""
_RIVALS = """
    select concept_ui, bool_or(is_host), array_agg(distinct wording) from private.transfer_rivals
    where host_ui = any((select %s::text[])::text[]) group by 1 order by 1
"""

_HIDDEN = "select descriptor_ui from private.transfer_hidden_headings where use_case_id = any(%s)"
_ARTICLES = """
    select coalesce(stems::text, ''), coalesce(descriptor_uis, '{}')
    from unnest(%s::integer[]) as wanted (pmid) left join private.transfer_texts using (pmid)
    order by pmid
"""
_GOLD = """
    select use_case_id, array_agg(pmid order by pmid), array_agg(is_positive order by pmid)
    from private.transfer_gold group by use_case_id order by use_case_id
"""
_UNPREDICTED = """
    select id, inputs.* from unnest(%s::text[]) as id cross join lateral (
        select array_agg(pmid order by pmid), array_agg(input_hash order by pmid),
            array_agg(reach = 'host' order by pmid)
        from private.transfer_inputs as pairs where use_case_id = id
        having bool_or(input_hash is distinct from (
            select input_hash from results.predictions as known
            where (known.run_id, known.use_case_id, known.pmid) = (%s, id, pairs.pmid)
        ))
    ) as inputs
"""


class Labels(NamedTuple):
    """The articles of a case whose gold may be learnt from."""

    pmids: Integers
    is_positive: Flags


class Inputs(NamedTuple):
    """The pairs of a concept that need a score."""

    pmids: Integers
    hashes: Integers
    is_valid: Flags


def read_concepts(connection: Connection, ids: Collection[str] | None = None) -> list[Concept]:
    with connection.cursor(row_factory=class_row(Concept)) as cursor:
        return _select(cursor, Concept.__annotations__, ids)


def read_kinds(connection: Connection, ids: Collection[str] | None) -> dict[str, str]:
    return dict(_select(connection.cursor(), ["use_case_id", "kind"], ids))


def read_gold(connection: Connection) -> dict[str, Labels]:
    rows = connection.execute(_GOLD, binary=True)
    return {use_case_id: Labels(*map(np.array, columns)) for use_case_id, *columns in rows}


def unpredicted(connection: Connection, ids: list[str], run_id: int) -> dict[str, Inputs]:
    """All pairs of the concepts that have a new or changed one, which shifts its whole pool."""
    rows = connection.execute(_UNPREDICTED, [ids, run_id], binary=True)
    return {use_case_id: Inputs(*map(np.array, columns)) for use_case_id, *columns in rows}


def host_pools(connection: Connection, concepts: Iterable[Concept]) -> Iterator[Pool]:
    # Cases share a pool only where that cannot change their features.
    groups = defaultdict(list)
    for concept in concepts:
        alone = concept.use_case_id if concept.kind == "promotion" else ""
        hidden = frozenset(() if concept.is_text_first else hidden_headings(connection, [concept]))
        key = tuple(concept.host_uis), hidden, concept.kind, concept.is_text_first, alone
        groups[key].append(concept)
    for (host_uis, hidden, *_), group in groups.items():
        pairs = [
            Pairs(concept, *np.array(row))
            for concept in group
            for row in connection.execute(_VOTES, [concept.use_case_id], binary=True)
        ]
        if pairs:
            pmids = np.unique(np.concatenate([each.pmids for each in pairs]))
            yield from _split(Pool(Setting.HOST, pmids, host_uis, pairs, hidden_uis=hidden))


def due_pools(
    connection: Connection, concepts: Iterable[Concept], due: Mapping[str, Inputs]
) -> Iterator[Pool]:
    """A host's pools come together, since they share their rivals and many articles."""
    for _, group in groupby(concepts, lambda concept: concept.host_ui):
        family = [(concept, due[concept.use_case_id].is_valid) for concept in group]
        yield from host_pools(connection, [each for each, valid in family if valid.any()])
        yield from candidate_pools(connection, [each for each, valid in family if not valid.all()])


def hidden_headings(connection: Connection, concepts: Iterable[Concept]) -> set[str]:
    rows = connection.execute(_HIDDEN, [[concept.use_case_id for concept in concepts]])
    return {descriptor_ui for (descriptor_ui,) in rows}


def candidate_pools(
    connection: Connection,
    concepts: Iterable[Concept],
    disguise: Callable[[Pool], Pool] = lambda pool: pool,
) -> Iterator[Pool]:
    for concept in concepts:
        if rows := connection.execute(_CANDIDATES, [concept.use_case_id], binary=True).fetchall():
            pmids, patterns, reaches = np.array(rows).T
            # With no host, headings say nothing.
            validity: Reals = np.where((reaches < 0) | (not concept.host_uis), np.nan, reaches)
            pairs = [Pairs(concept, pmids, patterns)]
            pool = disguise(Pool(Setting.CANDIDATES, pmids, concept.host_uis, pairs, validity))
            context = pmids[(patterns == 0) & ~np.isnan(np.asarray(pool.validity))]
            if len(context) > CONTEXT_ARTICLES:
                spare = np.random.default_rng(0).permutation(context)[CONTEXT_ARTICLES:]
                pool = pool.only(np.setdiff1d(pmids, spare))
            yield from _split(pool)


def read_features(connection: Connection, pools: Iterable[Pool]) -> Iterator[Features]:
    waiting: list[Pool] = []
    articles: set[int] = set()
    for pool in pools:
        waiting.append(pool)
        articles.update(pool.pmids.tolist())
        if len(articles) >= ARTICLES_A_READ:
            yield from _describe_all(connection, waiting, sorted(articles))
            waiting, articles = [], set()
    if waiting:
        yield from _describe_all(connection, waiting, sorted(articles))


def read_rivals(connection: Connection, host_uis: Sequence[str]) -> list[Rival]:
    return [Rival(*row) for row in connection.execute(_RIVALS, [list(host_uis)], binary=True)]


def read_masks(connection: Connection) -> dict[str, int]:
    query = "select jsonb_object_agg(name, mask) from marts.labeling_functions"
    return dict(scalar(connection, query))


def read_own_words(connection: Connection) -> set[str]:
    return {word for (word,) in connection.execute("table private.transfer_own_words")}


def read_articles(connection: Connection, pmids: list[int]) -> list[tuple[str, list[str]]]:
    """Their stems and headings, in order of PMID."""
    return connection.execute(_ARTICLES, [pmids]).fetchall()


def _select(cursor: Cursor[Any], columns: Iterable[str], ids: Collection[str] | None) -> list[Any]:
    query = _CONCEPTS.format(", ".join(columns))
    return cursor.execute(query, {"ids": None if ids is None else list(ids)}).fetchall()


def _split(pool: Pool) -> Iterable[Pool]:
    if len(pool.pmids) <= ARTICLES_A_POOL:
        return [pool]
    shuffled = np.random.default_rng(0).permutation(pool.pmids)
    return map(pool.only, np.array_split(shuffled, -(-len(shuffled) // ARTICLES_A_POOL)))


def _describe_all(
    connection: Connection, pools: Sequence[Pool], pmids: list[int]
) -> Iterator[Features]:
    stems, descriptor_uis = zip(*read_articles(connection, pmids), strict=True)
    texts = Texts.parse(stems, read_own_words(connection))
    masks, ordered = read_masks(connection), np.array(pmids)
    for host_uis, of_host in groupby(pools, lambda pool: tuple(pool.host_uis)):
        rivals = read_rivals(connection, host_uis)
        for pool in of_host:
            rows = np.searchsorted(ordered, pool.pmids)
            headings = [descriptor_uis[row] for row in rows.tolist()]
            yield from describe(pool, texts.take(rows), headings, rivals, masks)
