{# One row with `stems`, the built-in tagger's index of a text. See int_stem_index. #}
{% macro stem_index_of(title, abstract) -%}
    select concat(string_agg(concat(words.lexemes, marks.lexemes), ''))::tsvector as stems
    from (
        select
            {{ plain_letters('written.sentence') }} as sentence,
            written.spot
        from (
            select
                {{ title }} as sentence,
                ':1A ' as spot
            union all
            select
                abstract.sentence,
                ':' || abstract.number + 1 || ' ' as spot
            -- The cut is far beyond real abstracts, and keeps the tsvector under its limit.
            from {{ sentences_of('left(' ~ abstract ~ ', 30000)') }} as abstract (sentence, number)
        ) as written
        offset 0
    ) as sentences
    cross join
        lateral (
            select
                concat(
                    string_agg(stem || spot, ''),
                    string_agg(previous || '_' || stem || spot, '') filter (where is_designator),
                    string_agg(stem || '_' || next || spot, '') filter (where is_designator),
                    string_agg(before_previous || '_' || previous || '_' || stem || spot, '') filter (
                        where is_designator and least(before_previous collate "C", previous) >= 'a'
                    )
                ) as lexemes
            from ({{ readings_of('sentence') }}) as readings
            cross join lateral ({{ stems_of('reading') }}) as stems
        ) as words
    cross join lateral (
        select string_agg(left(mark, 40) || spot, '') as lexemes
        from unnest(array[{{ cues_of('sentence') }}] || array({{ symbols_of('sentence') }})) as mark
    ) as marks
{%- endmacro %}


{#
    PostgreSQL runs a lateral subquery on one core, but calls a function on all. Indexing takes most of a
    first build, so it goes through one.
#}
{% macro create_stem_function() %}
    create or replace function {{ stem_function() }}(text, text) returns tsvector
    language sql stable parallel safe cost 100000
    as $body${{ stem_index_of('$1', '$2') }}$body$;
{% endmacro %}


{# Named for its rules, so that a change of them changes the SQL of the model that calls it. #}
{% macro stem_function() -%}
    intermediate.stems_{{ local_md5(rules_in(stem_index_of('$1', '$2')))[:12] }}
{%- endmacro %}


{# The null takes up a place, so that no phrase runs from the title into the abstract. #}
{% macro article_words(title, abstract) -%}
    array_cat({{ words_of(title) }} || null::text, {{ words_of(abstract) }})
{%- endmacro %}


{# One row with `words`, the full-text index of an array of words. See int_text_index. #}
{% macro word_index_of(words) -%}
    select coalesce(string_agg({{ lexeme('word') }} || ':' || place, ' '), '')::tsvector as words
    from unnest({{ words }}[:2000]) with ordinality as placed (word, place)
{%- endmacro %}
