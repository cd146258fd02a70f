-- ne, se: the name, or a synonym, occurs verbatim. nl, sl: the same, both lower-cased.
-- Only pairs that might have a vote are kept.
--
-- A literal match is also a phrase match, so only the terms that the index found are rechecked.
-- The index cannot find a term without words, nor one inside a word under `match: substring`.
{{ config(meta={'follows': ['citations', 'use_cases']}, indexes=[{'columns': ['use_case_id']}]) }}

with

searches as materialized (
    select
        use_case_id,
        min(term) filter (where is_name) as name,
        array_agg(term) filter (
            where phrase_query is null or {{ matches_substrings() }}
        ) as unindexed_terms
    from {{ ref('int_use_cases__terms') }}
    group by use_case_id
),

unindexed as (
    select
        pairs.use_case_id,
        pairs.pmid,
        searches.unindexed_terms as terms
    from searches
    inner join {{ ref('int_valid_pairs') }} as pairs on searches.use_case_id = pairs.use_case_id
    where searches.unindexed_terms is not null
),

candidates as (
    select
        use_case_id,
        pmid,
        phrases.terms || unindexed.terms as terms
    from {{ ref('int_votes__phrase') }} as phrases
    full join unindexed using (use_case_id, pmid)
)

select
    candidates.use_case_id,
    candidates.pmid,
    votes.*
from candidates
inner join searches on candidates.use_case_id = searches.use_case_id
cross join
    lateral (
        select
            ' ' || citations.text as verbatim,
            lower(' ' || citations.text) as lowered
        from {{ ref('stg_medline__citations') }} as citations
        where citations.pmid = candidates.pmid
        offset 0
    ) as texts
cross join lateral (
    select
        bool_or(is_verbatim and is_name) as ne,
        bool_or(is_verbatim) as se,
        bool_or(is_lowered and is_name) as nl,
        bool_or(is_lowered) as sl
    from (
        select
            term = searches.name as is_name,
            {{ occurs_literally('term', 'verbatim') }} as is_verbatim,
            {{ occurs_literally('lower(term)', 'lowered') }} as is_lowered
        from unnest(candidates.terms) as term
        -- Keeps the planner from matching once for each use of a column.
        offset 0
    ) as matches
) as votes
