-- The weak labels of the scored cohorts, by article. A materialized view is refreshed whole, so users' own
-- concepts are left out: `refine` would take longer the more is loaded.
{{ config(
    materialized='stable_materialized_view',
    meta={'follows': ['citations', 'semmed', 'scored_use_cases']},
    indexes=[{'columns': ['pmid']}],
) }}

{{ labels_by_article("kind != 'prospective'") }}
