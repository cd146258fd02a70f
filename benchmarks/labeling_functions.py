"""The eight dictionary functions over all masked pairs: dbt's SQL against Snorkel's applier.

Both sides start from prepared text: ours is indexed, theirs is lower-cased and tokenized before
the clock starts. Our time includes writing the votes, and the server may use all cores. Votes that
differ are counted.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd
from snorkel.labeling import LabelingFunction, PandasLFApplier

from benchmarks.harness import load_corpus, median_speedup, scratch_home, seconds
from finemesh import dbt
from finemesh.database import Connection

FUNCTIONS = ["ne", "se", "nl", "sl", "nnp", "snp", "nt", "st"]
MODELS = ["int_votes__phrase", "int_votes__literal", "int_votes__token"]
PAIRS = f"""
    select use_case_id, pmid, {", ".join(FUNCTIONS)} from marts.weak_labels
    where use_case_id like 'masked:%' order by use_case_id, pmid
"""


def words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.lower())


class Article:
    def __init__(self, title: str, abstract: str) -> None:
        self.text = f"{title}\n{abstract}"
        self.lowered = self.text.lower()
        self.spaced = f" {' '.join(words(title))} | {' '.join(words(abstract))} "
        self.words = set(self.spaced.split())


@dataclass(frozen=True)
class Literal:
    term: str
    pattern: re.Pattern[str]

    @classmethod
    def of(cls, term: str) -> "Literal":
        return cls(term, re.compile(rf"(?<![^\W_]){re.escape(term)}(?![^\W_])"))

    def is_in(self, text: str) -> bool:
        return self.term in text and self.pattern.search(text) is not None


class Terms:
    def __init__(self, terms: list[str]) -> None:
        self.verbatim = [Literal.of(term) for term in set(terms)]
        self.lowered = [Literal.of(term) for term in {term.lower() for term in terms}]
        self.phrases = {f" {' '.join(words(term))} " for term in terms}
        self.words = {word for term in terms for word in words(term)}


RULES: list[Callable[[Terms, Article], bool]] = [
    lambda terms, article: any(term.is_in(article.text) for term in terms.verbatim),
    lambda terms, article: any(term.is_in(article.lowered) for term in terms.lowered),
    lambda terms, article: any(phrase in article.spaced for phrase in terms.phrases),
    lambda terms, article: not terms.words.isdisjoint(article.words),
]


def snorkel_applier() -> Any:
    def vote(row: Any, rule: Callable[[Terms, Article], bool], column: str) -> int:
        return int(rule(row[column], row["article"]))

    resources = [
        {"rule": rule, "column": column} for rule in RULES for column in ("names", "synonyms")
    ]
    return PandasLFApplier(
        [
            LabelingFunction(name, vote, each)
            for name, each in zip(FUNCTIONS, resources, strict=True)
        ]
    )


def pairs_frame(connection: Connection, pairs: list[tuple[Any, ...]]) -> Any:
    texts = connection.execute("select pmid, title, coalesce(abstract, '') from raw.citations")
    articles = {pmid: Article(title, abstract) for pmid, title, abstract in texts}
    listed = connection.execute(
        "select use_case_id, name, terms from intermediate.int_use_cases__shortlist"
    )
    cases = {key: (Terms([name]), Terms(terms)) for key, name, terms in listed}
    rows = [(*cases[key], articles[pmid]) for key, pmid, *_ in pairs]
    return pd.DataFrame(rows, columns=["names", "synonyms", "article"])


def vote_in_sql(connection: Connection, home: Path) -> None:
    """Run the compiled models with a build's settings, one after another, into new tables."""
    with connection.transaction(force_rollback=True):
        for model in MODELS:
            connection.execute("select intermediate.lock_model(%s, '{}')", [model])
            [path] = (home / "dbt" / "target" / "compiled").rglob(f"{model}.sql")
            connection.execute(f"create table intermediate.timed_{model} as {path.read_text()}")


def main() -> None:
    with scratch_home() as home:
        database = load_corpus()
        dbt.build(database, quiet=True)
        with database.connect() as connection:
            pairs = connection.execute(PAIRS).fetchall()
            frame, applier = pairs_frame(connection, pairs), snorkel_applier()
            their_votes: list[Any] = []
            speedup = median_speedup(
                lambda: seconds(lambda: vote_in_sql(connection, home)),
                lambda: seconds(lambda: their_votes.append(applier.apply(frame, False))),
            )
    differing = (their_votes[0] != [votes for _, _, *votes in pairs]).sum()
    print(f"{len(pairs):,} pairs, {differing} votes differ")
    print(f"SQL is {speedup:.1f} times as fast as PandasLFApplier")


if __name__ == "__main__":
    main()
