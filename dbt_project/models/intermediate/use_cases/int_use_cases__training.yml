models:
  - name: int_use_cases__training
    description: One row for each shortlisted case that has a training article.
    data_tests:
      - unique_key:
          arguments: {columns: [use_case_id]}

unit_tests:
  - name: only_co_in_training_is_an_occurrence
    model: int_use_cases__training
    overrides:
      macros:
        labeling_functions: [{name: co, bit: 0}]
    given:
      - input: ref('int_pairs')
        format: csv
        rows: |
          use_case_id,pmid,split,vote_pattern
          seen,1,train,1
          unseen,1,train,16
          unseen,2,test,1
    expect:
      format: csv
      rows: |
        use_case_id,occurrences
        seen,1
        unseen,0
