-- nt, st: any one lower-cased word of the name, or of a synonym, occurs.
-- Only pairs with a vote are kept. A word such as "disease" is in millions of articles, so
-- `is true` keeps the planner from starting with the index.
{{ config(meta={'follows': ['citations', 'use_cases']}, indexes=[{'columns': ['use_case_id']}]) }}

with

tokens as (
    select
        use_case_id,
        is_name,
        unnest(words) as word
    from {{ ref('int_use_cases__terms') }}
),

searches as (
    select
        use_case_id,
        string_agg(distinct {{ lexeme('word') }}, ' | ')::tsquery as query,
        (string_agg({{ lexeme('word') }}, ' | ') filter (where is_name))::tsquery as name_query,
        array_agg('% ' || word || ' %') as patterns,
        array_agg('% ' || word || ' %') filter (where is_name) as name_patterns
    from tokens
    group by use_case_id
)

select
    pairs.use_case_id,
    pairs.pmid,
    {{ index_matches('texts', 'searches.name_query', 'searches.name_patterns') }} is true as nt,
    true as st
from searches
inner join {{ ref('int_valid_pairs') }} as pairs on searches.use_case_id = pairs.use_case_id
inner join {{ ref('int_text_index') }} as texts on pairs.pmid = texts.pmid
where {{ index_matches('texts', 'searches.query', 'searches.patterns') }} is true
