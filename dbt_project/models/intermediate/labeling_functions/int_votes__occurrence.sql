-- co: the concept occurs, as recognised by a concept tagger. That is SemMedDB where it has any
-- row for the article and the concept has a CUI; else it is the built-in tagger.
{{ config(meta={'follows': ['citations', 'semmed', 'use_cases']}, indexes=[{'columns': ['use_case_id']}]) }}

with

taggers as materialized (
    select
        use_case_id,
        query::tsquery as query
    from {{ ref('int_use_cases__searches') }}
)

select
    pairs.use_case_id,
    pairs.pmid,
    coalesce(semmed.cuis && use_cases.cuis, texts.stems @@ taggers.query, false) as co,
    case
        when semmed.cuis is not null and use_cases.cuis is not null then 'semmeddb' else 'builtin'
    end as co_source
from {{ ref('int_valid_pairs') }} as pairs
inner join {{ ref('int_use_cases__shortlist') }} as use_cases
    on pairs.use_case_id = use_cases.use_case_id
left join taggers on pairs.use_case_id = taggers.use_case_id
left join {{ ref('int_stem_index') }} as texts on pairs.pmid = texts.pmid
left join {{ ref('stg_semmed__articles') }} as semmed on pairs.pmid = semmed.pmid
