-- What each shortlisted case's training articles come to: how many have a `co` vote, and a hash of all
-- their texts and votes.
{{ config(
    materialized='stable_table',
    meta={'follows': ['citations', 'semmed', 'use_cases']},
    indexes=[{'columns': ['use_case_id'], 'unique': true}],
) }}

select
    use_case_id,
    count(*) filter (where {{ fires('co') }}) as occurrences,
    sum(hashtextextended(pmid || ' ' || vote_pattern, text_hash))::text as fingerprint
from {{ ref('int_pairs') }}
where split = 'train'
group by use_case_id
