-- Every candidate, selected or with the reason why not. The last rule needs votes:
-- a promotion must have enough training articles in which its concept occurs.
{{ config(materialized='stable_table', indexes=[{'columns': ['use_case_id'], 'unique': true}]) }}

with

hosts as (
    select * from {{ ref('stg_mesh__descriptors') }}
    where is_reference
),

judged as (
    select
        candidates.*,
        hosts.name as host_name,
        training.fingerprint,
        case
            when candidates.rejected_because is not null then candidates.rejected_because
            when
                candidates.kind = 'promotion'
                and coalesce(training.occurrences, 0) < {{ number_setting('min_train_occurrences') }}
                then 'too few training occurrences'
        end as verdict
    from {{ ref('int_use_cases__candidates') }} as candidates
    left join hosts on candidates.host_ui = hosts.descriptor_ui
    left join {{ ref('int_use_cases__training') }} as training on candidates.use_case_id = training.use_case_id
    where hosts.descriptor_ui is not null or candidates.host_ui is null
)

select
    use_case_id,
    kind,
    cohort,
    year,
    concept_ui,
    descriptor_ui,
    name,
    host_ui,
    host_name,
    train_articles,
    test_articles,
    test_positives,
    verdict is null as is_selected,
    verdict as rejected_because,
    coalesce(fingerprint, '') as training_fingerprint,
    is_text_first,
    sampled_one_in,
    record_ui,
    (
        select records.record_group from {{ ref('int_mesh__records') }} as records
        where records.record_ui = judged.record_ui
    ) as record_group
from judged
