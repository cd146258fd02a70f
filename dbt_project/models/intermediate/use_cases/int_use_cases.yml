models:
  - name: int_use_cases
    description: One row for each candidate use case.
    data_tests:
      - unique_key:
          arguments: {columns: [use_case_id]}

unit_tests:
  - name: a_promotion_needs_training_occurrences
    model: int_use_cases
    overrides:
      vars: {min_train_occurrences: 1}
    given:
      - input: ref('int_use_cases__training')
        format: csv
        rows: |
          use_case_id,occurrences
          seen,1
          unseen,0
      - input: ref('int_mesh__records')
        rows: []
      - input: ref('stg_mesh__descriptors')
        format: csv
        rows: |
          descriptor_ui,is_reference
          H,true
      - input: ref('int_use_cases__candidates')
        format: csv
        rows: |
          use_case_id,kind,host_ui,rejected_because
          seen,promotion,H,
          unseen,promotion,H,
          rare,promotion,H,too few test positives
          hidden,masked,H,
    expect:
      format: csv
      rows: |
        use_case_id,is_selected,rejected_because
        seen,true,
        unseen,false,too few training occurrences
        rare,false,too few test positives
        hidden,true,
