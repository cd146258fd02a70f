{#
    dbt's own materializations drop a relation with cascade, and with it the score views and
    users' views. These three keep them, and each works in one transaction.
#}

{% materialization stable_view, adapter='postgres' %}
    {% set plan = plan_build('view') %}
    {% if plan.has_same_rules %}
        {{ report_build('unchanged') }}
    {% else %}
        {{ replace_view(plan) }}
    {% endif %}
    {{ record_rules(plan) }}
    {{ return(finish_build('view')) }}
{% endmaterialization %}


{% materialization stable_table, adapter='postgres' %}
    {{ build_rows('table', refill_table) }}
    {{ return(finish_build('table')) }}
{% endmaterialization %}


{% materialization stable_materialized_view, adapter='postgres' %}
    {{ build_rows('materialized_view', refresh_materialized_view_in_place) }}
    {{ return(finish_build('materialized_view')) }}
{% endmaterialization %}


{# A model waits for outdated ancestors, or it would join rows of two different builds. #}
{% macro build_rows(relation_type, refill) %}
    {% set plan = plan_build(relation_type) %}
    {% if plan.outdated_ancestors %}
        {% set message = model.name ~ ' waits for ' ~ plan.outdated_ancestors ~ '; run with --select +' ~ model.name %}
        {% do exceptions.warn(message) if plan.present_type else exceptions.raise_compiler_error(message) %}
        {{ report_build('waiting') }}
    {% elif plan.has_same_rules %}
        {{ record_recipe(relation_type) }}
        {{ report_build(query_value("select intermediate.catch_up('" ~ model.name ~ "')")) }}
    {% else %}
        {{ refill(plan) }}
        {{ record_rules(plan) }}
        {{ record_recipe(relation_type) }}
        {% call statement('index') %}
            {{ index_and_analyze() }};
            select intermediate.record_inputs('{{ model.name }}')
        {% endcall %}
    {% endif %}
{% endmacro %}


{% macro report_build(outcome) %}
    {% call noop_statement('main', outcome) %}-- {{ outcome }}{% endcall %}
{% endmacro %}


{% macro finish_build(relation_type) %}
    {% set relation = this.incorporate(type=relation_type) %}
    {% do apply_grants(relation, config.get('grants'), should_revoke=true) %}
    {{ run_hooks(post_hooks) }}
    {% do adapter.commit() %}
    {{ return({'relations': [relation]}) }}
{% endmacro %}
