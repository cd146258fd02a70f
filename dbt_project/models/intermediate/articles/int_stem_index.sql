-- The built-in tagger's index. A lexeme's positions are the numbers of its sentences, so `<0>`
-- asks for one sentence; the title is sentence 1 and has weight A.
-- A designator means nothing alone, so it is also indexed together with its neighbours.
-- Beside stems there are symbols, in capitals, and cues, which begin with #.
{{ config(
    materialized='stable_table',
    meta={'follows': ['citations'], 'reads_text_alone': true},
    indexes=[{'columns': ['pmid'], 'unique': true}, {'columns': ['stems'], 'type': 'gin'}],
) }}

select
    pmid,
    text_hash,
    {{ stem_function() }}(marked_title, marked_abstract) as stems
from {{ ref('stg_medline__citations') }}
