-- What training jobs read: one row for each cohort and article, with no gold and no heading.
-- `vote_patterns` runs parallel to `valid_use_case_ids`, for jobs under another supervision.
{{ config(materialized='stable_view') }}

with

labeled as (
    select * from {{ ref('training_labels') }}
    union all
    {{ labels_by_article("kind = 'prospective'") }}
)

select
    labeled.cohort,
    labeled.pmid,
    labeled.split,
    labeled.valid_use_case_ids,
    labeled.vote_patterns,
    coalesce(labeled.positive_use_case_ids, '{}') as positive_use_case_ids,
    concat_ws(' ', nullif(citations.title, ''), citations.abstract) as text,
    coalesce(semmed.cuis, '{}') as cuis,
    labeled.input_hashes,
    labeled.split = 'test' or labeled.cohort = 'prospective' as is_predicted
from labeled
inner join {{ ref('stg_medline__citations') }} as citations on labeled.pmid = citations.pmid
left join {{ ref('stg_semmed__articles') }} as semmed on labeled.pmid = semmed.pmid
