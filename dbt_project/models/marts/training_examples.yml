models:
  - name: training_examples
    description: One row for each cohort and article.
    data_tests:
      - unique_key:
          arguments: {columns: [cohort, pmid]}
    columns:
      - name: cohort
        description: "{{ doc('cohort') }}"
      - name: pmid
        description: "{{ doc('pmid') }}"
      - name: split
        description: "{{ doc('split') }}"
      - name: valid_use_case_ids
        description: The cohort's selected cases that the article is valid for.
      - name: vote_patterns
        description: The article's vote pattern for each of `valid_use_case_ids`.
      - name: positive_use_case_ids
        description: The valid cases for which `alo3` fires.
      - name: text
        description: Title and abstract.
      - name: cuis
        description: The concepts that SemMedDB found, as numbers.
      - name: input_hashes
        description: For each of `valid_use_case_ids`, a hash that changes with the pair's text or votes.
      - name: is_predicted
        description: Jobs predict this article's pairs.

unit_tests:
  - name: an_article_gathers_its_cases
    model: training_examples
    overrides:
      macros:
        labeling_functions: [{name: co, bit: 0}, {name: st, bit: 8}]
    given:
      - input: ref('int_selected_pairs')
        format: csv
        rows: |
          kind,cohort,use_case_id,pmid,split,vote_pattern,is_positive
          prospective,prospective,b,1,train,1,false
          prospective,prospective,a,1,train,256,true
      - input: ref('training_labels')
        rows: []
      - input: ref('stg_medline__citations')
        format: csv
        rows: |
          pmid,title,abstract
          1,One.,Two.
      - input: ref('stg_semmed__articles')
        rows: []
    expect:
      rows:
        - {text: One. Two., valid_use_case_ids: "{a,b}", vote_patterns: "{256,1}", positive_use_case_ids: "{b}"}
