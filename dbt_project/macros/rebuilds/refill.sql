{# Replaces all rows, and the columns that differ. Readers see the old rows until the commit. #}
{% macro refill_table(plan) %}
    {% set filling = uncompressed() ~ ' as (\n' ~ sql ~ '\n)' %}
    {% if plan.present_type != 'table' %}
        {{ remake(plan, 'create table ' ~ this ~ ' ' ~ filling) }}
    {% else %}
        {% call statement('main') %}create table pg_temp.fresh {{ filling }}{% endcall %}
        {% set wanted, present = column_types('pg_temp.fresh'), column_types(this) %}
        {% call statement('refill') %}
            delete from {{ this }};
            {% for name, type in present.items() if wanted.get(name) != type %}
                alter table {{ this }} drop column {{ name }};
            {% endfor %}
            {% for name, type in wanted.items() if present.get(name) != type %}
                alter table {{ this }} add column {{ name }} {{ type }};
            {% endfor %}
            insert into {{ this }} ({{ wanted | join(', ') }}) select * from pg_temp.fresh;
            drop table pg_temp.fresh
        {% endcall %}
    {% endif %}
{% endmacro %}


{#
    PostgreSQL lets a view gain columns only at its end, so those it has keep their places.
    It cannot lose or retype one.
#}
{% macro replace_view(plan) %}
    {% if plan.present_type == 'view' %}
        {% set present, wanted = column_types(this), drafted_view().columns %}
        {% set creation %}
            create or replace view {{ this }} as
            select {{ (present | list + wanted | list) | unique | select('in', wanted) | join(', ') }} from (
                {{ sql }}
            ) as model
        {% endset %}
        {% if present.items() | reject('in', wanted.items()) | list %}
            {{ remake(plan, creation) }}
        {% else %}
            {% call statement('main') %}{{ creation }}{% endcall %}
        {% endif %}
    {% else %}
        {{ remake(plan, 'create view ' ~ this ~ ' as (\n' ~ sql ~ '\n)') }}
    {% endif %}
{% endmacro %}


{# A materialized view keeps its SQL, so it is made anew if that has changed, and only then. #}
{% macro refresh_materialized_view_in_place(plan) %}
    {% if plan.present_type == 'materialized_view' and drafted_view().has_same_sql %}
        {% call statement('main') %}refresh materialized view {{ this }}{% endcall %}
    {% else %}
        {{ remake(plan, 'create materialized view ' ~ this ~ ' ' ~ uncompressed() ~ ' as (\n' ~ sql ~ '\n)') }}
    {% endif %}
{% endmacro %}


{# The model's SQL as PostgreSQL reads it, for comparing with the view that is there. #}
{% macro drafted_view() %}
    {% set has_same_sql = query_value(
        'create view pg_temp.draft as (\n' ~ sql ~ '\n);'
        ~ "select pg_get_viewdef('pg_temp.draft'::regclass) = pg_get_viewdef('" ~ this ~ "'::regclass)"
    ) %}
    {% set columns = column_types('pg_temp.draft') %}
    {% call statement('draft') %}drop view pg_temp.draft{% endcall %}
    {{ return({'has_same_sql': has_same_sql, 'columns': columns}) }}
{% endmacro %}


{# Compressing rows would slow every build and every search. #}
{% macro uncompressed() -%}
    with (toast_tuple_target = 8160)
{%- endmacro %}


{# Quoted column names, in order, with their types. #}
{% macro column_types(relation) %}
    {% set types = {} %}
    {% for column in get_columns_in_relation(relation) %}
        {% do types.update({column.quoted: column.dtype}) %}
    {% endfor %}
    {{ return(types) }}
{% endmacro %}


{% macro query_value(query) %}
    {% call statement('value', fetch_result=true) %}{{ query }}{% endcall %}
    {{ return(load_result('value').data[0][0]) }}
{% endmacro %}
