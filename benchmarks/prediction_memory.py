"""The peak memory of `finemesh predict` for DBM on a cohort of 500,000 articles.

Run `python -m benchmarks.prediction_memory [ARTICLES]`. The articles are real abstracts under new
PMIDs, put straight into the view's place. Memory does not depend on how many tokens the encoder
reads, so it reads few, to finish in minutes.
"""

import sys

from benchmarks.harness import finemesh, load_corpus, scratch_home
from finemesh import dbt

MOST_MEGABYTES = 4096
MODEL = "google/bert_uncased_L-2_H-128_A-2"

ENLARGE = """
    alter view marts.training_examples rename to real_examples;
    create view marts.training_examples as
    select cohort, pmid + copy * 50000000 as pmid, split, valid_use_case_ids, vote_patterns, text,
        cuis, input_hashes, true as is_predicted
    from marts.real_examples, generate_series(0, 40) as copy
    where cohort = 'masked' order by copy limit {articles:d}
"""


def main() -> None:
    articles = int(sys.argv[1]) if len(sys.argv) > 1 else 500_000
    with scratch_home():
        database = load_corpus()
        dbt.build(database, quiet=True)
        options = ["--model", MODEL, "--seeds=0", "--epochs=1", "--max-length=16"]
        finemesh("train", "dbm", "--cohort=masked", "--batch-size=256", *options)
        with database.connect() as connection:
            connection.execute(ENLARGE.format(articles=articles))
        megabytes = finemesh("predict").peak_megabytes
    print(f"{megabytes:,.0f} MB at the peak for {articles:,} articles, torch and model included")
    if megabytes > MOST_MEGABYTES:
        sys.exit(f"the target is {MOST_MEGABYTES:,} MB")


if __name__ == "__main__":
    main()
