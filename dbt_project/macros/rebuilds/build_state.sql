{#
    What each model was last built from. A model's state commits together with its rows.

    fingerprint  its SQL (macros and vars expanded) and its parents' fingerprints: the rules
    version      its fingerprint and its inputs' versions: the rules and the data. A view holds no data,
                 so its version is its fingerprint, and a table's inputs are found through it.
    settings     the stored and given vars when dbt last built it or found it unchanged
#}
{% macro create_build_state() %}
    select pg_advisory_xact_lock(hashtextextended('finemesh:build state', 0));
    create schema if not exists intermediate;
    create schema if not exists marts;
    create schema if not exists private;
    create table if not exists intermediate.build_states (
        model text primary key,
        fingerprint text not null,
        version text not null,
        parent_versions jsonb not null,
        settings jsonb not null,
        built_at timestamptz not null default now()
    );
    create table if not exists intermediate.consumed_inputs (
        model text not null,
        feed text not null,
        input text not null,
        primary key (model, feed, input)
    );
    {{ create_recipes() }}
    {{ create_locking_function() }}
    {{ create_catch_up_functions() }}
    {{ create_stem_function() }}
    {% if execute %}
        delete from intermediate.build_states
        where model not in ('{{ stable_models() | join("', '", 'name') }}');
    {% endif %}
{% endmacro %}


{# Locks a model and its ancestors. Returns those ancestors that were built from an older version of a parent. #}
{% macro create_locking_function() %}
    create or replace function intermediate.lock_model(name text, ancestors text[]) returns text[]
    language sql
    as $$
        -- Compiling takes longer than it saves on the models' queries.
        select set_config('jit', 'off', true);
        -- The planner underrates a text search, and so finds no worker worth the rows that it must hand over.
        select set_config('parallel_tuple_cost', '0.01', true);
        select pg_advisory_xact_lock(hashtextextended('finemesh:model:' || name, 0));
        select count(pg_advisory_xact_lock_shared(hashtextextended('finemesh:model:' || ancestor, 0)))
        from unnest(ancestors) as ancestor;
        select array_agg(distinct children.model)
        from intermediate.build_states as children
        cross join jsonb_each_text(children.parent_versions) as known
        inner join intermediate.build_states as parents on known.key = parents.model
        where children.model = any(ancestors) and known.value not in (parents.version, parents.fingerprint)
    $$;
{% endmacro %}


{% macro stable_models() %}
    {% set ours = ['stable_table', 'stable_view', 'stable_materialized_view'] %}
    {{ return(graph.nodes.values() | selectattr('config.materialized', 'in', ours) | list) }}
{% endmacro %}


{# Locks the model and its ancestors, then compares the rules that it was built by with today's. #}
{% macro plan_build(relation_type) %}
    {{ run_hooks(pre_hooks) }}
    {% call statement('states', fetch_result=true) %}
        select array_to_string(
            intermediate.lock_model('{{ model.name }}', {{ text_array(ancestor_names(model)) }}), ', '
        )
    {% endcall %}
    {% set outdated = load_result('states').data[0][0] %}
    {% call statement('states', fetch_result=true) %}
        select
            coalesce(jsonb_object_agg(model, fingerprint), '{}')::text,
            (
                select case relkind when 'v' then 'view' when 'm' then 'materialized_view' else 'table' end
                from pg_class where oid = to_regclass('{{ this }}')
            )
        from intermediate.build_states
        where model = any({{ text_array(parent_names(model) + [model.name]) }})
    {% endcall %}
    {% set fingerprints, present_type = load_result('states').data[0] %}
    {% set fingerprints = fromjson(fingerprints) %}
    {% set last = fingerprints.pop(model.name, none) %}

    {% set fingerprint = local_md5(rules_in(model.compiled_code) ~ fingerprints | dictsort | join(attribute=1)) %}
    {{ return({
        'present_type': present_type,
        'outdated_ancestors': outdated,
        'has_same_rules': last == fingerprint and present_type == relation_type and not should_full_refresh(),
        'fingerprint': fingerprint,
        'parent_fingerprints': fingerprints,
    }) }}
{% endmacro %}


{# A view's whole state. A table's version follows from `record_inputs`. #}
{% macro record_rules(plan) %}
    {% call statement('record') %}
        delete from intermediate.build_states where model = '{{ model.name }}';
        insert into intermediate.build_states (model, fingerprint, version, parent_versions, settings)
        values (
            '{{ model.name }}', '{{ plan.fingerprint }}', '{{ plan.fingerprint }}',
            '{{ tojson(plan.parent_fingerprints) }}', {{ current_settings() }}
        )
    {% endcall %}
{% endmacro %}


{% macro current_settings() %}
    {% set given = {} %}
    {% for name, value in (invocation_args_dict.get('vars') or {}).items() %}
        {% do given.update({name: value | string}) %}
    {% endfor %}
    (
        select coalesce(jsonb_object_agg(name, value), '{}') from (
            select name, value from raw.settings
            union all
            select * from jsonb_each_text({{ text_literal(tojson(given)) }})
        ) as later_ones_win
    )
{% endmacro %}


{#
    Whether the node's input can change with no trace in the build states: it reads a source, a seed
    or a stock model, itself or through views. Loads into `raw` do leave a trace, in the ledger.
#}
{% macro reads_untracked_rows(node) %}
    {% set sees_loads = node.config.meta.get('follows') or node.config.meta.get('follows_ledger') %}
    {% for id in node.depends_on.nodes if not (sees_loads and id.startswith('source.finemesh.raw.')) %}
        {% set kind = graph.nodes[id].config.materialized if id in graph.nodes else 'source' %}
        {% if not kind.startswith('stable_') or (kind == 'stable_view' and reads_untracked_rows(graph.nodes[id])) %}
            {{ return(true) }}
        {% endif %}
    {% endfor %}
    {{ return(false) }}
{% endmacro %}


{% macro parent_names(node) %}
    {% set names = [] %}
    {% for parent in node.depends_on.nodes if parent in graph.nodes %}
        {% do names.append(graph.nodes[parent].name) %}
    {% endfor %}
    {{ return(names) }}
{% endmacro %}


{# With `through`, only those that are reached through models of these materializations. #}
{% macro ancestor_names(node, through=none) %}
    {% set found = [] %}
    {% for parent in node.depends_on.nodes recursive %}
        {% if parent in graph.nodes and graph.nodes[parent].name not in found %}
            {% do found.append(graph.nodes[parent].name) %}
            {% if through is none or graph.nodes[parent].config.materialized in through %}
                {{ loop(graph.nodes[parent].depends_on.nodes) }}
            {% endif %}
        {% endif %}
    {% endfor %}
    {{ return(found | sort) }}
{% endmacro %}


{# Neither a reworded comment nor a renamed database should cost hours of indexing. #}
{% macro rules_in(sql) %}
    {{ return(modules.re.sub('(?m)^\\s*(--.*\n)?', '', without_database(sql))) }}
{% endmacro %}


{% macro without_database(sql) %}
    {{ return(sql | replace(adapter.quote(target.dbname) ~ '.', '')) }}
{% endmacro %}


{% macro text_array(names) %}
    {{ return(text_literal('{' ~ names | map('tojson') | join(',') ~ '}') ~ '::text[]') }}
{% endmacro %}


{% macro text_literal(text) %}
    {{ return("'" ~ text | replace("'", "''") ~ "'") }}
{% endmacro %}
