"""Concepts' lists: whole, and in brief as `refine`, the demo and the report show them."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import pyarrow as pa

from finemesh.database import Connection, Database
from finemesh.workflows.building import warn_if_behind
from finemesh.workflows.choices import Reach, reaches_of
from finemesh.workflows.concepts.indexed import require_concepts
from finemesh.workflows.rows import arrow_table, named_rows

# Evidence is worked out row by row, so it is asked of the newest ties only.
TIES_READ = 100
FEW_MENTIONS = 3

_BEST = """
    with tied as (
        select pmid, score, is_tagged from marts.concept_index
        where use_case_id = %(id)s and reach = any(%(reaches)s)
        order by is_tagged, score desc fetch first (%(count)s) rows with ties
    )
    select name, pmid, score, method, term, passage, reach, title, published_year, is_retracted
    from marts.concept_index inner join raw.citations using (pmid)
    where use_case_id = %(id)s and pmid = any(array(
        select pmid from tied order by is_tagged, score desc, pmid desc
        limit greatest(%(count)s, %(ties)s)
    ))
    order by is_tagged, score desc, term is not null and passage = title desc, pmid desc
    limit %(count)s
"""
_HEAD = """
    select score, pmid, published_year, reach, method,
        case when is_retracted then '[RETRACTED] ' else '' end || title as title
    from (
        select score, pmid, reach, method, is_retracted from marts.concept_index
        where use_case_id = %s and not is_tagged order by score desc, pmid desc limit %s
    ) as head inner join raw.citations using (pmid)
    order by score desc, head.pmid desc
"""
_LONGEST = """
    select * from private.list_summaries inner join (
        select id as use_case_id, count(*) over () as concepts, (
            select count(*) from marts.concept_index
            where use_case_id = id and reach = any(%(reaches)s)
        ) as found
        from (select distinct unnest(%(ids)s::text[])) as wanted (id)
        order by found desc, id limit %(most)s
    ) as longest using (use_case_id)
    order by found desc, name
"""
_ARTICLES = """
    select listed.*, title, abstract, author_names as authors, journal, published_year, volume,
        issue, pages, doi, pmcid
    from marts.concept_index as listed inner join raw.citations using (pmid)
    where use_case_id = any(%s) and reach = any(%s) order by name, use_case_id, score desc, pmid
"""


class Brief(NamedTuple):
    use_case_id: str
    name: str
    counts_in_words: str
    best: list[Any]
    """Of the articles that NLM has not tagged."""
    abbreviations: list[str]
    warning: str | None


def articles(database: Database, concepts: Sequence[str], reaches: Sequence[str]) -> pa.Table:
    warn_if_behind(database, "marts.concept_index")
    with database.connect() as connection:
        ids = require_concepts(connection, concepts)
        return arrow_table(connection, _ARTICLES, [ids, reaches_of(reaches)])


def sizes(database: Database, ids: Sequence[str]) -> list[dict[str, Any]]:
    """The longest first."""
    with database.connect() as connection:
        return [
            {"use_case_id": row.use_case_id, "name": row.name, "articles": row.found}
            for row in longest_lists(connection, ids)
        ]


def briefs(
    database: Database, ids: Sequence[str], top: int, most: int | None = None
) -> Iterator[Brief]:
    """The `most` longest lists, each with its `top` articles."""
    with database.connect() as connection:
        for summary in longest_lists(connection, ids, most):
            best = named_rows(connection, _HEAD, [summary.use_case_id, max(top, 1)])
            yield Brief(
                summary.use_case_id,
                summary.name,
                counts_in_words(summary),
                best[:top],
                summary.abbreviations,
                _warning(summary, best),
            )


def best_articles(
    connection: Connection, use_case_id: str, count: int, reaches: Sequence[str] = tuple(Reach)
) -> list[Any]:
    """Under `alo3` every score is 1, so a title that names the concept breaks the tie.

    What NLM has tagged is no news, and comes last.
    """
    parameters = {"id": use_case_id, "count": count, "ties": TIES_READ, "reaches": list(reaches)}
    return named_rows(connection, _BEST, parameters)


def longest_lists(
    connection: Connection,
    ids: Sequence[str],
    most: int | None = None,
    reaches: Sequence[str] = tuple(Reach),
) -> list[Any]:
    """Rows of `private.list_summaries`, with the articles `found` and the number of `concepts`."""
    parameters = {"ids": list(ids), "most": most, "reaches": list(reaches)}
    return named_rows(connection, _LONGEST, parameters)


def counts_in_words(summary: Any, reaches: Sequence[str] = tuple(Reach)) -> str:
    host, other, unindexed = (summary.found_by_reach.get(reach, 0) for reach in Reach)
    parts = {
        Reach.HOST: summary.host_names
        and f"{host:,} of the {summary.valid_articles:,} articles on {summary.host_names}",
        Reach.OTHER_HEADING: f"{other:,} under {'other' if summary.host_names else 'any'} headings",
        Reach.NO_HEADINGS: f"{unindexed:,} with no headings",
    }
    counts = ", ".join(part for reach, part in parts.items() if part and reach in reaches)
    if summary.tagged_articles is None:
        return counts or "no host"
    ours = host + other + unindexed - summary.tagged_articles
    return f"{counts}; NLM tagged {summary.tagged_articles:,} in all, and finemesh adds {ours:,}"


def _warning(summary: Any, best: Sequence[Any]) -> str | None:
    if summary.mentions < FEW_MENTIONS:
        return (
            f"the terms of {summary.name!r} match {summary.mentions} of the loaded articles; "
            "add synonyms, or fetch more"
        )
    if best and best[0].score < 0.5 and not summary.tagged_articles:
        return f"no article scores 0.5 for {summary.name!r}; all may be passing mentions"
    return None
