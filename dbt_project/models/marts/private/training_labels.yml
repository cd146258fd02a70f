models:
  - name: training_labels
    description: One row for each scored cohort and article. Jobs read it through `training_examples`.
    data_tests:
      - unique_key:
          arguments: {columns: [cohort, pmid]}
