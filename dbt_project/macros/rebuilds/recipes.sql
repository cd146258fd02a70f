{#
    A recipe is all that `catch_up` needs to bring a table in line with new data: what dbt has compiled
    for it. It goes with the model's state, so none outlives the rules that it was compiled from.

    inputs        the tables that it reads, itself or through views
    parents       the relations that its SQL names, each with its GIN-indexed columns
    feeds         see `change_feed`
    snapshot_of   `data` or `rules`, for a table that is copied anew by every build
    is_untracked  whether its input can change with no trace in the build states
#}
{% macro create_recipes() %}
    create table if not exists intermediate.build_recipes (
        model text primary key references intermediate.build_states on delete cascade,
        relation text not null,
        is_table boolean not null,
        query text not null,
        indexing text not null,
        merging text not null,
        ancestors text[] not null,
        inputs text[] not null,
        parents jsonb not null,
        feeds jsonb not null,
        reads_text_alone boolean not null,
        snapshot_of text,
        is_untracked boolean not null
    );
{% endmacro %}


{% macro record_recipe(relation_type) %}
    {% set meta = model.config.meta %}
    {% set parents = {} %}
    {% for id in model.depends_on.nodes if id in graph.nodes and graph.nodes[id].relation_name %}
        {% set gin_indexes = graph.nodes[id].config.get('indexes', []) | selectattr('type', 'eq', 'gin') %}
        {% do parents.update({
            without_database(graph.nodes[id].relation_name): gin_indexes | map(attribute='columns') | map('join', ', ') | list
        }) %}
    {% endfor %}
    {% set feeds = [] %}
    {% for name in meta.get('follows', []) %}
        {% do feeds.append(dict(change_feed(name), name=name)) %}
    {% endfor %}
    {% set recipe = {
        'model': model.name,
        'relation': without_database(this | string),
        'is_table': relation_type == 'table',
        'query': without_database(sql),
        'indexing': without_database(index_and_analyze()),
        'merging': merge_pending_index_entries(),
        'ancestors': ancestor_names(model),
        'inputs': ancestor_names(model, through=['stable_view']),
        'parents': parents,
        'feeds': feeds,
        'reads_text_alone': meta.get('reads_text_alone', false),
        'snapshot_of': snapshot_of(),
        'is_untracked': snapshot_of() is not none and 'snapshot_of' not in meta,
    } %}
    {% call statement('record') %}
        update intermediate.build_states set settings = {{ current_settings() }} where model = '{{ model.name }}';
        delete from intermediate.build_recipes where model = '{{ model.name }}';
        insert into intermediate.build_recipes
        select * from jsonb_populate_record(null::intermediate.build_recipes, {{ text_literal(tojson(recipe)) }})
    {% endcall %}
{% endmacro %}


{#
    A snapshot copies a small raw table once, so that a whole build sees the same one. New rows in
    a snapshot of 'data' give its descendants work; in a snapshot of 'rules' they refill them.

    Any row may change in a table that reads untracked rows, and any vote in a labeling function
    that follows no feed. So both count as snapshots of rules.
#}
{% macro snapshot_of() %}
    {% set has_votes = model.columns.values() | selectattr('config.meta.vote_bit', 'defined') | list %}
    {% set has_loose_votes = has_votes and not model.config.meta.get('follows') %}
    {{ return(model.config.meta.get('snapshot_of', 'rules' if has_loose_votes or reads_untracked_rows(model) else none)) }}
{% endmacro %}


{% macro index_and_analyze() %}
    {% for index in config.get('indexes', []) %}
        create {{ 'unique' if index.get('unique') }} index if not exists {{ index_name(index) }}
        on {{ this }} using {{ index.get('type', 'btree') }} ({{ index.columns | join(', ') }});
    {% endfor %}
    {{ merge_pending_index_entries() }}
    analyze {{ this }}
{% endmacro %}


{# Until they are merged, every search reads a GIN index's new entries one by one. #}
{% macro merge_pending_index_entries() %}
    {% for index in config.get('indexes', []) if index.get('type') == 'gin' %}
        select gin_clean_pending_list('{{ this.schema }}.{{ index_name(index) }}');
    {% endfor %}
{% endmacro %}


{% macro index_name(index) %}
    {{ return(model.name ~ '_' ~ index.columns | join('_')) }}
{% endmacro %}
