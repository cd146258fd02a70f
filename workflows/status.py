"""The facts that `finemesh status` shows, under the keys of its JSON."""

from collections.abc import Iterator
from datetime import date
from typing import Any

from psycopg.rows import dict_row

from finemesh.build_status import BEHIND, is_up_to_date
from finemesh.database import Connection, Database, is_built, is_claimed, scalar
from finemesh.workflows import grants

LOADED = """
    select kind, count(*) as files, sum(records)::bigint as records, max(loaded_at)::date as last_on
    from (
        select distinct on (kind, checksum, number, name, collection) * from raw.files
        order by kind, checksum, number, name, collection, file_id desc
    ) as last_readings
    group by kind order by kind
"""
FOLLOWING = "select kind, query, fetched_on from raw.subscriptions order by 1, 2"
USE_CASES = """
    select kind, coalesce(rejected_because, 'selected') as outcome, count(*) as cases
    from marts.use_cases group by kind, rejected_because order by kind, rejected_because nulls first
"""
# Lists have no test articles, so `label_scores` does not count their pairs.
# They are picked by id, since a join on their kind would read the pairs of every case.
METHODS = """
    select method, count(*) as use_cases, count(*) filter (where runs.is_stale) as stale_use_cases,
        coalesce(sum(unscored), 0)::bigint + case when method != 'transfer' then 0 else (
            select count(*) from private.model_scores as listed
            where listed.method = 'alo3' and listed.use_case_id ~ '^(prospective|custom):'
        ) end as unscored_pairs
    from private.current_runs as runs left join marts.label_scores using (method, use_case_id)
    group by method order by method
"""
WITH_SAVED_MODELS = """
    select method from results.runs where model_folder is not null or parent_run_id is not null
"""
LAST_UPDATE = """
    select started_at, finished_at, errors, case
        when finished_at is null then case when %s then 'running' else 'interrupted' end
        when errors != '{}' then 'failed' else 'succeeded'
    end as outcome
    from results.updates order by update_id desc limit 1
"""
FAILED_RUNS = """
    select concat_ws(' on cohort ', method, cohort) as work, error as cause
    from results.runs as failed
    where status = 'failed' and parent_run_id is null and not exists (
        select from results.runs as later
        where later.method = failed.method and later.cohort is not distinct from failed.cohort
            and later.finished_at > failed.started_at
    )
    order by run_id
"""


def read_state(database: Database) -> dict[str, Any]:
    with database.connect() as connection:
        state = _facts(connection)
        return state | {"next_steps": list(_next_steps(connection, state))}


def _facts(connection: Connection) -> dict[str, Any]:
    def rows(query: str, *parameters: Any, needs: str = "raw.files") -> list[dict[str, Any]]:
        if not is_built(connection, needs):
            return []
        with connection.cursor(row_factory=dict_row) as cursor:
            return cursor.execute(query, parameters or None).fetchall()

    last_update = next(iter(rows(LAST_UPDATE, is_claimed(connection, "update"))), None)
    causes = last_update.pop("errors") if last_update else []
    if last_update and last_update["outcome"] == "interrupted":
        causes = ["it was interrupted"]
    return {
        "loaded": rows(LOADED),
        "citations": scalar(connection, "select count(*) from raw.citations"),
        "mesh_releases": [
            row["year"] for row in rows("select year from raw.mesh_releases order by 1")
        ],
        "files_to_reread": [
            row["name"] for row in rows("select name from raw.files_to_reread order by 1")
        ],
        "pages_to_reread": [
            row["name"] for row in rows("select distinct name from raw.pages_to_reread order by 1")
        ],
        "funders": scalar(connection, "select count(*) from raw.funders"),
        "following": rows(FOLLOWING),
        "is_up_to_date": is_up_to_date(connection),
        "use_cases": rows(USE_CASES, needs="marts.use_cases"),
        "methods": rows(METHODS, needs="private.current_runs"),
        "last_update": last_update,
        "failures": [{"work": "update", "cause": cause} for cause in causes] + rows(FAILED_RUNS),
    }


def _next_steps(connection: Connection, state: dict[str, Any]) -> Iterator[str]:
    releases = len(state["mesh_releases"])
    if releases == 0:
        yield "Get a MeSH release: finemesh fetch mesh, or load mesh PATH"
    if releases == 1:
        yield "Promotions need a second MeSH release: finemesh fetch mesh --year YYYY"
    if state["citations"] == 0:
        yield "Get citations: finemesh fetch pubmed --descriptor NAME, or load medline PATH"
    if names := state["files_to_reread"]:
        more = f" and {len(names) - 5:,} more in raw.files_to_reread" if names[5:] else ""
        yield (
            f"These files were loaded without authors, pages and tags: {', '.join(names[:5])}"
            f"{more}. To read them again: finemesh load medline PATH"
        )
    if names := state["pages_to_reread"]:
        more = f" and {len(names) - 5:,} more in raw.pages_to_reread" if names[5:] else ""
        yield (
            f"These files were loaded without their award groups: {', '.join(names[:5])}{more}. "
            "To read them again: finemesh load fulltext PATH, with the same --collection"
        )
    if scalar(connection, "select exists (table raw.documents)"):
        if not grants.is_up_to_date(connection):
            yield "Some article pages are not predicted: finemesh grants predict"
        if not state["funders"]:
            yield "To link the pages' funders to ROR: finemesh fetch funders, or load funders PATH"
    if state["failures"]:
        yield "Mend each failure's cause and run its command again; it goes on where it stopped."
    if any((date.today() - (row["fetched_on"] or date.min)).days > 7 for row in state["following"]):
        yield "Something followed has not been fetched whole for a week: finemesh update"
    if not state["is_up_to_date"]:
        yield BEHIND if is_built(connection, "marts.build_status") else "Then: finemesh build"
        return
    saved = {method for (method,) in connection.execute(WITH_SAVED_MODELS)}
    methods = [each for each in state["methods"] if each["method"] in saved]
    if any(method["stale_use_cases"] for method in methods):
        yield "Some methods were trained on older articles: finemesh update"
    elif any(method["unscored_pairs"] for method in methods):
        yield "Some articles have no prediction yet: finemesh predict"
    if releases and (count := scalar(connection, "select count(*) from marts.unresolved_headings")):
        yield (
            f"{count:,} heading names are in no loaded release "
            "(see marts.unresolved_headings); load a newer MeSH to resolve them."
        )
    if count := scalar(connection, "select count(*) from marts.unresolved_tags"):
        yield (
            f"{count:,} supplementary tags name no loaded record (see marts.unresolved_tags); "
            "get the newest with `finemesh fetch mesh`, or load suppYYYY.xml."
        )
