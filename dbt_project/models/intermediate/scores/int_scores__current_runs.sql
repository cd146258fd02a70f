-- The newest finished run for each method and use case, and its variants. It is stale when the
-- case's training articles or their votes have changed since the run read them.
{{ config(materialized='stable_view') }}

with

newest as (
    select distinct on (runs.method, use_cases.use_case_id)
        use_cases.use_case_id,
        runs.run_id,
        runs.use_case_fingerprints ->> use_cases.use_case_id != use_cases.training_fingerprint as is_stale
    from {{ source('results', 'runs') }} as runs
    cross join {{ ref('int_use_cases') }} as use_cases
    -- One probe of the key for each run and case, where EXISTS, or no order, might read every prediction.
    cross join
        lateral (
            select 1 from {{ source('results', 'predictions') }} as predictions
            where predictions.run_id = runs.run_id and predictions.use_case_id = use_cases.use_case_id
            order by predictions.pmid
            limit 1
        ) as covered
    where runs.status = 'finished' and runs.parent_run_id is null and use_cases.is_selected
    order by
        runs.method asc,
        use_cases.use_case_id asc,
        coalesce(runs.finished_at, runs.started_at) desc,
        runs.run_id desc
)

select distinct on (family.method, newest.use_case_id)
    family.method,
    newest.use_case_id,
    family.run_id,
    newest.is_stale is true as is_stale
from newest
inner join {{ source('results', 'runs') }} as family
    on newest.run_id = coalesce(family.parent_run_id, family.run_id)
where
    family.method not in (
        select reserved.method from {{ ref('int_scores__subsets') }} as reserved
        where reserved.is_scored
    )
order by family.method asc, newest.use_case_id asc, family.run_id desc
