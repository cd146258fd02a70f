{#
    A table that `follows` feeds redoes only the rows that their new inputs touch. Its model stays
    a plain select of all rows, each of which must depend on one key's rows alone. A table without
    the key, or a materialized view, is redone whole if the feed has anything new.

    key     the column that the feed's changes are found by
    inputs  all that there is to consume. A set, not a highest id: loads commit out of order.
    keys    the keys that the inputs in the array $1 touch
#}
{% macro change_feed(name) %}
    {% set pending_files = 'file_id = any($1::integer[])' %}
    {% set definitions = "select use_case_id || ' ' || definition_hash from intermediate.int_use_cases__shortlist" %}
    {% set pending_use_cases = "select distinct split_part(input, ' ', 1) from unnest($1) as input" %}
    {{ return({
        'citations': {
            'key': 'pmid',
            'inputs': "select file_id::text from staging.stg_ledger__files where kind = 'medline'",
            'keys': 'select pmid from raw.citations where ' ~ pending_files
                ~ ' union select pmid from raw.deleted_citations where ' ~ pending_files,
        },
        'semmed': {
            'key': 'pmid',
            'inputs': "select file_id::text from staging.stg_ledger__files where kind = 'semmed'",
            'keys': 'select pmid from raw.semmed_articles where ' ~ pending_files,
        },
        'documents': {
            'key': 'document_id',
            'inputs': 'select file_id::text from staging.stg_ledger__pages',
            'keys': 'select document_id from raw.documents where ' ~ pending_files,
        },
        'use_cases': {'key': 'use_case_id', 'inputs': definitions, 'keys': pending_use_cases},
        'scored_use_cases': {
            'key': 'use_case_id', 'inputs': definitions ~ " where kind != 'prospective'", 'keys': pending_use_cases,
        },
    }[name]) }}
{% endmacro %}
