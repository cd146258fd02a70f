name: finemesh
version: "0.1.0"
profile: finemesh
require-dbt-version: ">=1.11.0"

flags:
  send_anonymous_usage_stats: false

# Defaults. `finemesh config set` overrides them, and --vars overrides that.
vars:
  reference_year: null
  test_until: null
  min_test_positives: 10
  min_train_occurrences: 10
  max_train_articles: 1000000
  masked_max_articles: 5000
  masked_sampling: false
  masked_max_cases: null
  match: word
  grant_seed_zones: 100

on-run-start:
  - "{{ create_build_state() }} {{ mark_superseded_views() }}"
on-run-end:
  - "{{ drop_superseded_views() }}"

# Each model asks for a stable_ materialization itself, so that a model of yours gets dbt's own.
models:
  finemesh:
    staging:
      +schema: staging
    intermediate:
      +schema: intermediate
      labeling_functions:
        +materialized: stable_table
    marts:
      +schema: marts
      grants:
        +tags: [grants]
      private:
        +schema: private
        grants:
          +tags: [grants]
