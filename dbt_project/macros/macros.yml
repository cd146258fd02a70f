# The materializations, and the macros that are of most use in a model of yours.
macros:
  - name: materialization_stable_view_postgres
    description: >
      `materialized='stable_view'`: a view that is replaced in place, and only when its SQL or an
      ancestor's has changed. With `meta={'follows_ledger': true}` it promises that the `raw` tables
      it reads change only when one of its parents does.

  - name: materialization_stable_table_postgres
    description: >
      `materialized='stable_table'`: a table that is refilled in one transaction, and only when its SQL
      or its input has changed. One that reads a source, a seed or a stock model, itself or through
      views, is refilled on every run. Its `meta` keys are `follows` (the feeds whose changed keys
      alone are redone: `citations`, `semmed`, `documents`, `use_cases`, `scored_use_cases`; a table without
      the feed's key is refilled if the feed has anything new), `reads_text_alone` (skip citations
      whose `text_hash` is the same) and `snapshot_of` (`data` or `rules`: copy on every run,
      and give descendants work only if the rows differ).

  - name: materialization_stable_materialized_view_postgres
    description: >
      `materialized='stable_materialized_view'`: a materialized view that is refreshed when a
      `stable_table` would be refilled, and made anew only when its own SQL has changed.

  - name: labeling_functions
    description: >
      The `name`, `bit` and `description` of every column outside the marts that has a `vote_bit` in
      its `meta`, in bit order.

  - name: fires
    description: >
      `fires('co', 'nl')` is SQL for whether at least one of the named functions fires in the row's
      `vote_pattern`.

  - name: setting
    description: A var's value, from `--vars`, else from `finemesh config set`, else from `dbt_project.yml`.
    arguments:
      - {name: name, type: string, description: The var.}

  - name: number_setting
    description: The same for a whole number, checked, as SQL.
    arguments:
      - {name: name, type: string, description: The var.}

  - name: precision_recall_f1
    description: Three columns from three counts. Each is 0 where it is undefined.
    arguments:
      - {name: right, type: string, description: SQL for the true positives.}
      - {name: wrong, type: string, description: SQL for the false positives.}
      - {name: missed, type: string, description: SQL for the false negatives.}
      - {name: prefix, type: string, description: Put before each column's name.}

  - name: macro_and_micro_scores
    description: The column `use_cases` and the six macro and micro scores, over a group of label scores.
    arguments:
      - {name: scores, type: string, description: The alias of `label_scores` in the query.}
