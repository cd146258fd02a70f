{# A row for each cohort and article, with the weak labels of the cohort's cases that it is valid for. #}
{% macro labels_by_article(is_wanted) -%}
    select
        cohort,
        pmid,
        min(split) as split,
        array_agg(use_case_id order by use_case_id) as valid_use_case_ids,
        array_agg(vote_pattern order by use_case_id) as vote_patterns,
        array_agg(input_hash order by use_case_id) as input_hashes,
        array_agg(use_case_id order by use_case_id) filter (
            where {{ fires(*best_three_functions()) }}
        ) as positive_use_case_ids
    from {{ ref('int_selected_pairs') }}
    where {{ is_wanted }}
    group by cohort, pmid
{%- endmacro %}
