{#
    Bringing a table in line with new data, while its rules stay the same. This is done by functions in
    the database, from the model's recipe, so that `finemesh build` can call them without starting dbt.
#}
{% macro create_catch_up_functions() %}
    {{ create_catch_up() }}
    {{ create_find_changes() }}
    {{ create_redo_changed_rows() }}
    {{ create_record_inputs() }}
{% endmacro %}


{# Returns what it did, in the words of dbt's log. #}
{% macro create_catch_up() %}
    {% set most_unanalyzed_rows = 1000 %}
    create or replace function intermediate.catch_up(name text) returns text
    language plpgsql
    as $$
    declare
        recipe intermediate.build_recipes;
        feed jsonb;
        is_whole boolean;
        redone bigint;
        written bigint := 0;
        written_for_use_cases bigint := 0;
    begin
        if intermediate.lock_model(name, (select ancestors from intermediate.build_recipes where model = name)) is not null then
            return 'waiting';
        end if;
        select * into strict recipe from intermediate.build_recipes where model = name;
        if recipe.snapshot_of is null and intermediate.input_versions(recipe) = (
            select parent_versions from intermediate.build_states where model = name
        ) then
            return 'unchanged';
        end if;

        is_whole := recipe.feeds = '[]' or recipe.snapshot_of is not null;
        for feed in select jsonb_array_elements(recipe.feeds) loop
            continue when is_whole or not intermediate.find_changes(recipe, feed);
            execute format('select not exists (select from %s)', recipe.relation) into is_whole;
            is_whole := is_whole or not recipe.is_table or not intermediate.has_column(recipe.relation, feed ->> 'key');
            continue when is_whole;
            redone := intermediate.redo_changed_rows(recipe, feed ->> 'key');
            written := written + redone;
            if feed ->> 'key' = 'use_case_id' then
                written_for_use_cases := redone;
            end if;
        end loop;

        if is_whole and recipe.is_table then
            {# CREATE TABLE AS runs in parallel, which INSERT cannot. #}
            execute format(e'create table pg_temp.fresh {{ uncompressed() }} as (\n%s\n)', recipe.query);
            execute format(
                'delete from %1$s; insert into %1$s (%2$s) table pg_temp.fresh',
                recipe.relation, intermediate.columns_of('pg_temp.fresh')
            );
            get diagnostics written = row_count;
            drop table pg_temp.fresh;
        elsif is_whole then
            execute 'refresh materialized view ' || recipe.relation;
        end if;
        if is_whole or written > (select reltuples / 10 from pg_class where oid = recipe.relation::regclass) then
            execute recipe.indexing;
        else
            execute recipe.merging;
            {# A use case that the statistics lack is taken for one row, and then joined row against row. #}
            if written_for_use_cases > {{ most_unanalyzed_rows }} then
                execute format('analyze %s (use_case_id)', recipe.relation);
            end if;
        end if;
        perform intermediate.record_inputs(name);
        return case when not is_whole then 'UPDATE ' || written when recipe.is_table then 'SELECT ' || written else 'REFRESH' end;
    end $$;

    create or replace function intermediate.has_column(relation text, name text) returns boolean
    language sql stable
    as $$ select exists (select from pg_attribute where attrelid = relation::regclass and attname = name) $$;

    create or replace function intermediate.columns_of(relation text) returns text
    language sql stable
    as $$
        select string_agg(quote_ident(attname), ', ' order by attnum) from pg_attribute
        where attrelid = relation::regclass and attnum > 0 and not attisdropped
    $$;
{% endmacro %}


{# A format: the inputs that the query %s offers and the model $1 has not consumed from the feed $2, and the reverse. #}
{% macro unconsumed_inputs() -%}
    select input, consumed.input is null as is_new
    from (%s) as offered (input)
    full join (select input from intermediate.consumed_inputs where model = $1 and feed = $2) as consumed using (input)
    where offered.input is null or consumed.input is null
{%- endmacro %}


{# Fills the table `changed` with the keys that a feed's new inputs touch. Returns whether there are any. #}
{% macro create_find_changes() %}
    create or replace function intermediate.find_changes(recipe intermediate.build_recipes, feed jsonb) returns boolean
    language plpgsql set client_min_messages = warning
    as $$
    declare
        pending text[];
    begin
        execute format($query$
            select array_agg(input) from ({{ unconsumed_inputs() }}) as pending
        $query$, feed ->> 'inputs') into pending using recipe.model, feed ->> 'name';
        if pending is null then
            return false;
        end if;
        drop table if exists pg_temp.changed;
        execute 'create temporary table changed (key) on commit drop as ' || (feed ->> 'keys') using pending;
        analyze pg_temp.changed;
        {# Most revisions, and nearly all of a new baseline, leave title and abstract as they were. #}
        if recipe.reads_text_alone then
            execute format($query$
                delete from pg_temp.changed
                using %s as known inner join staging.stg_medline__citations as now using (pmid)
                where changed.key = known.pmid and known.text_hash = now.text_hash
            $query$, recipe.relation);
            analyze pg_temp.changed;
        end if;
        return exists (select from pg_temp.changed);
    end $$;
{% endmacro %}


{#
    The model's SQL reads indexed copies of its parents' changed rows. Left to itself, the planner
    matches every article and filters afterwards. That is the better plan only when very many changed.
#}
{% macro create_redo_changed_rows() %}
    create or replace function intermediate.redo_changed_rows(recipe intermediate.build_recipes, key_column text)
    returns bigint
    language plpgsql set client_min_messages = warning
    as $$
    declare
        is_changed text := format('%I in (table pg_temp.changed)', key_column);
        are_few boolean := (select count(*) from pg_temp.changed) <= greatest(
            100000, (select reltuples / 10 from pg_class where oid = 'raw.citations'::regclass)
        );
        query text := recipe.query;
        parent record;
        gin_columns text;
        written bigint;
    begin
        for parent in
            select relation, gin_indexes, 'pg_temp.changed_' || place as copy
            from jsonb_each(recipe.parents) with ordinality as parents (relation, gin_indexes, place)
            where are_few and intermediate.has_column(relation, key_column)
        loop
            execute format($query$
                drop table if exists %1$s;
                create temporary table %1$s {{ uncompressed() }} on commit drop as select * from %2$s where %3$s;
                create index on %1$s (%4$I);
                analyze %1$s (%4$I)
            $query$, parent.copy, parent.relation, is_changed, key_column);
            for gin_columns in select jsonb_array_elements_text(parent.gin_indexes) loop
                execute format('create index on %s using gin (%s)', parent.copy, gin_columns);
            end loop;
            query := replace(query, parent.relation, parent.copy);
        end loop;
        execute format(
            e'delete from %1$s where %2$s; insert into %1$s (%3$s) select %3$s from (\n%4$s\n) as model where %2$s',
            recipe.relation, is_changed, intermediate.columns_of(recipe.relation), query
        );
        get diagnostics written = row_count;
        return written;
    end $$;
{% endmacro %}


{# Notes that a table now holds all that its inputs and feeds offer. #}
{% macro create_record_inputs() %}
    create or replace function intermediate.input_versions(recipe intermediate.build_recipes) returns jsonb
    language sql stable
    as $$
        select coalesce(jsonb_object_agg(model, version), '{}') from intermediate.build_states
        where model = any(recipe.inputs)
    $$;

    create or replace function intermediate.record_inputs(name text) returns void
    language plpgsql
    as $$
    declare
        recipe intermediate.build_recipes;
        feed jsonb;
        rows_hash text;
    begin
        select * into strict recipe from intermediate.build_recipes where model = name;
        for feed in select jsonb_array_elements(recipe.feeds) loop
            execute format($query$
                with
                pending as ({{ unconsumed_inputs() }}),
                gone as (
                    delete from intermediate.consumed_inputs
                    where model = $1 and feed = $2 and input = any(array(select input from pending where not is_new))
                )
                insert into intermediate.consumed_inputs select $1, $2, input from pending where is_new
            $query$, feed ->> 'inputs') using name, feed ->> 'name';
        end loop;
        if recipe.snapshot_of is not null then
            execute format('select sum(hashtextextended(t::text, 0)) from %s as t', recipe.relation) into rows_hash;
        end if;
        update intermediate.build_states as states
        set
            parent_versions = built.parent_versions,
            version = built.version,
            fingerprint = case when recipe.snapshot_of = 'rules' then built.version else states.fingerprint end,
            built_at = clock_timestamp()
        from (
            select versions as parent_versions, md5(concat(fingerprint, versions, rows_hash)) as version
            from intermediate.build_states cross join intermediate.input_versions(recipe) as versions
            where model = name
        ) as built
        where states.model = name;
    end $$;
{% endmacro %}
