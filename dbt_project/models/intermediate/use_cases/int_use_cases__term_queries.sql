-- The built-in tagger's query for each term: all its words, in any order, within the title or
-- within the abstract. Those that set it apart from its host must share a sentence.
--
-- An abbreviation may mean something else. So the article must also have a word of the concept's or
-- host's full names, unless it writes an unambiguous one as a symbol and gives it no meaning in brackets.
{{ config(
    materialized='stable_table',
    meta={'follows': ['use_cases']},
    indexes=[{'columns': ['use_case_id', 'term']}],
) }}

with

words as (
    select
        use_case_id,
        term,
        is_learnt,
        field,
        '(' || array_to_string(alternatives, field || ' | ') || field || ')' as query,
        is_shared and not bool_and(is_shared) over (partition by use_case_id, term) as is_context
    from {{ ref('int_use_cases__stems') }}
    cross join unnest(array[':A', ':D']) as field
),

fields as (
    select
        use_case_id,
        term,
        is_learnt,
        concat_ws(
            ' & ',
            string_agg(query, ' <0> ' order by query) filter (where not is_context),
            string_agg(query, ' & ' order by query) filter (where is_context)
        ) as query
    from words
    group by use_case_id, term, is_learnt, field
),

terms as (
    select
        use_case_id,
        term,
        is_learnt,
        string_agg(query, ' | ' order by query)::tsquery as query
    from fields
    group by use_case_id, term, is_learnt
),

-- Once for each case that has an abbreviation, and not for each of its terms.
use_cases as materialized (
    select
        shortlist.use_case_id,
        shortlist.host_ui,
        shortlist.ambiguous_abbreviations,
        (
            select string_agg(distinct name_words.stem, ' | ')
            from unnest(shortlist.tagger_terms || shortlist.host_terms) as full_name
            cross join lateral ({{ stems_of(plain_letters('full_name')) }}) as name_words
            left join {{ ref('int_mesh__word_spreads') }} as spreads on name_words.stem = spreads.word
            where
                length(name_words.stem) > 4 and coalesce(spreads.descriptors, 0) <= 100
                and not {{ is_abbreviation('full_name') }}
        ) as names_query
    from {{ ref('int_use_cases__shortlist') }} as shortlist
    where shortlist.use_case_id in (
        select terms.use_case_id from terms
        where {{ is_abbreviation('terms.term') }}
    )
)

select
    terms.use_case_id,
    terms.term,
    coalesce(terms.query && support.query, terms.query)::text as query
from terms
left join use_cases on terms.use_case_id = use_cases.use_case_id
left join lateral (
    select nullif(concat_ws(' | ', use_cases.names_query, symbols.query), '')::tsquery as query
    from (
        select string_agg(symbol, ' & ') || ' & !' || quote_literal({{ in_brackets('terms.term') }}) as query
        from ({{ symbols_of(plain_letters('terms.term')) }}) as symbols
        where
            not terms.is_learnt
            or (length(terms.term) > 2 and (terms.term = any(use_cases.ambiguous_abbreviations)) is not true)
    ) as symbols
    where {{ is_abbreviation('terms.term') }} and (terms.is_learnt or use_cases.host_ui is not null)
) as support on true
