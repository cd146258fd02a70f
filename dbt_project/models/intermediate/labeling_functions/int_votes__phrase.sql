-- nnp, snp: the lower-cased words of the name, or of a synonym, occur one after another.
-- Only pairs with a vote are kept. They are few, so the search starts from the index.
{{ config(
    meta={'follows': ['citations', 'use_cases']},
    indexes=[{'columns': ['use_case_id']}],
) }}

with

searches as materialized (
    select
        use_case_id,
        string_agg(distinct phrase_query::text, ' | ')::tsquery as query,
        array_agg(phrase_pattern) as patterns
    from {{ ref('int_use_cases__terms') }}
    group by use_case_id
)

select
    pairs.use_case_id,
    pairs.pmid,
    found.terms,
    found.has_name as nnp,
    true as snp
from searches
cross join
    lateral (
        select * from {{ ref('int_text_index') }} as indexed
        where {{ index_matches('indexed', 'searches.query', 'searches.patterns') }}
        offset 0
    ) as texts
inner join {{ ref('int_valid_pairs') }} as pairs
    on searches.use_case_id = pairs.use_case_id and texts.pmid = pairs.pmid
cross join lateral (
    select
        array_agg(terms.term order by terms.term) as terms,
        bool_or(terms.is_name) as has_name
    from {{ ref('int_use_cases__terms') }} as terms
    where
        terms.use_case_id = pairs.use_case_id
        and {{ index_matches('texts', 'terms.phrase_query', 'array[terms.phrase_pattern]') }}
) as found
