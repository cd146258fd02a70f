"""The Python library: the workflows as methods that take plain values and return Arrow tables."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from functools import cached_property
from pathlib import Path
from typing import Any, Self, TypeAlias

import pyarrow as pa

from finemesh import workflows
from finemesh.errors import FinemeshError, first_line, readable_cause
from finemesh.files import SavedFile
from finemesh.opening import open_database
from finemesh.progress import shown
from finemesh.spreadsheets import ANSWERS
from finemesh.workflows.choices import FileKind, Kind, Order, one_of
from finemesh.workflows.rows import arrow_table

PathLike: TypeAlias = str | os.PathLike[str]
Names: TypeAlias = str | Iterable[str]

_LIST_SCHEMA = pa.schema({"use_case_id": pa.string(), "name": pa.string(), "articles": pa.int64()})
_HIT_SCHEMA = pa.schema(
    dict.fromkeys(["ui", "name", "kind", "descriptor_ui", "descriptor_name"], pa.string())
    | {"articles": pa.int64(), "tagged_articles": pa.int64(), "other_terms": pa.list_(pa.string())}
)
_QUALITY_SCHEMA = pa.schema(
    dict.fromkeys(["listed", "judged", "judged_at_random", "left_to_read"], pa.int64())
    | {n + end: pa.float64() for n in ("precision", "recall") for end in ("", "_low", "_high")}
)


class Session:
    """What `finemesh.connect` returns. Between calls it holds no connection and no lock."""

    def __init__(self, url: str | None, home: PathLike | None, verbose: bool) -> None:
        self._verbose = verbose
        with self._working():
            self._database = open_database(url, None if home is None else _path(home).resolve())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        """Free what `tag` and `judge` keep in memory. The embedded server stays up."""
        self.__dict__.pop("_tagging", None)
        self.__dict__.pop("_reviewer", None)

    def load(
        self,
        kind: str,
        paths: PathLike | Iterable[PathLike],
        *,
        year: int | None = None,
        collection: str = "main",
        workers: int = 1,
    ) -> None:
        """Load files or folders of `medline`, `mesh`, `semmed`, `umls`, `fulltext` or `funders`.

        If any file is refused, the others are loaded before the error is raised.
        """
        given = [paths] if isinstance(paths, str | os.PathLike) else paths
        with self._working():
            report = workflows.loading.load(
                self._database, one_of(FileKind, kind), map(_path, given), workers, year, collection
            )
        if report.refusals:
            raise FinemeshError("; ".join(report.refusals))

    def build(self, *dbt_arguments: str) -> None:
        """Bring the tables up to date, as `dbt run` does."""
        with self._working():
            workflows.building.build(self._database, dbt_arguments)

    def concepts(self, text: str, limit: int = 15) -> pa.Table:
        """Search MeSH: at most `limit` concepts, then as many supplementary records."""
        with self._working():
            found = workflows.searching.search(self._database, text, limit)
        hits = [hit._asdict() for hit in found.concepts + found.records]
        return pa.Table.from_pylist(hits, _HIT_SCHEMA)

    def refine(
        self,
        *names: Names,
        concepts: PathLike | None = None,
        synonyms: Names = (),
        supplementary: bool = False,
        everything: bool = False,
        model: PathLike | None = None,
        encoding: str | None = None,
    ) -> pa.Table:
        """Index these descriptors, concepts or records. Returns the size of each list."""
        with self._working():
            refined = workflows.refining.refine(
                self._database,
                _listed(*names),
                None if concepts is None else SavedFile(_path(concepts), encoding),
                _listed(synonyms),
                everything,
                supplementary,
                None if model is None else _path(model),
            )
            sizes = workflows.lists.sizes(self._database, refined.use_case_ids)
        return pa.Table.from_pylist(sizes, _LIST_SCHEMA)

    def remove(self, *names: Names) -> None:
        """Stop indexing what `refine` has recorded."""
        with self._working():
            workflows.refining.remove(self._database, _listed(*names))

    def articles(self, *concepts: Names, reach: Names = ()) -> pa.Table:
        """The lists of these concepts, or of all that are refined; the best articles first."""
        with self._working():
            return workflows.lists.articles(self._database, _listed(*concepts), _listed(reach))

    def tag(
        self, title: str | Iterable[str], abstract: str | Iterable[str | None] | None = None
    ) -> pa.Table:
        """Score a text for the refined concepts that it comes close to, and store nothing.

        For a batch, give a list of titles and one of abstracts. `text_number` counts them from 0.
        """
        titles = _texts(title)
        abstracts = [""] * len(titles) if abstract is None else _texts(abstract)
        if len(titles) != len(abstracts):
            raise FinemeshError(f"there are {len(titles)} titles and {len(abstracts)} abstracts")
        with self._working():
            return self._tagging.tag(map(workflows.tagging.Text, titles, abstracts))

    def next_to_judge(self, concept: str, count: int = 5, *, order: str = "telling") -> pa.Table:
        """Unjudged articles: those that would teach most, or the `likely` or `random` ones."""
        with self._working():
            use_case_id = self._reviewer.find(concept)
            return self._reviewer.next_to_judge(use_case_id, count, one_of(Order, order))

    def judge(
        self,
        concept: str,
        pmid: int,
        is_about: bool,
        *,
        judge: str | None = None,
        stratum: str | None = None,
    ) -> None:
        """Store an answer, and learn from it. Pass on the `stratum` of a random article."""
        if (verdict := ANSWERS.get(str(is_about).lower())) is None:
            raise FinemeshError(f"is_about is True or False, not {is_about!r}")
        [drawn_from] = _texts([stratum])
        with self._working():
            number = workflows.judgments.pmid_of(pmid)
            answer = workflows.reviewing.Answer(number, verdict, drawn_from or None)
            self._reviewer.judge(self._reviewer.find(concept), [answer], judge)

    def undo(self, concept: str, pmid: int | None = None, *, judge: str | None = None) -> None:
        """Take back the answer on this article, or the judge's latest."""
        with self._working():
            pmids = [] if pmid is None else [workflows.judgments.pmid_of(pmid)]
            self._reviewer.undo(self._reviewer.find(concept), judge, pmids)

    def judgments(self, *concepts: Names) -> pa.Table:
        """Every answer that has been given, the oldest first."""
        with self._working():
            return workflows.judgments.history(self._database, _listed(*concepts))

    def quality(self, concept: str) -> pa.Table:
        """One row: the list's estimated precision and recall, and what is left to read."""
        with self._working():
            row = self._reviewer.quality(self._reviewer.find(concept))._asdict()
        for name in ("precision", "recall"):
            row |= zip([name, f"{name}_low", f"{name}_high"], row[name] or [None] * 3, strict=True)
        return pa.Table.from_pylist([row], _QUALITY_SCHEMA)

    def train(self, method: str, **settings: Any) -> None:
        """Train a method and store its predictions. `settings` are the command's flags."""
        if "use_cases" in settings:
            settings["use_cases"] = _listed(settings["use_cases"])
        with self._working():
            workflows.training.train(self._database, method, **settings)

    def predict(self) -> None:
        """Label new and changed articles with the saved models."""
        with self._working():
            workflows.training.predict(self._database)

    def scores(
        self, kind: str | None = None, methods: Names = (), *, human_indexed: bool = False
    ) -> pa.Table:
        """The methods side by side, the best first. One with unscored pairs has no `rank`."""
        chosen = None if kind is None else one_of(Kind, kind)
        with self._working():
            return workflows.scores.side_by_side(
                self._database, chosen, _listed(methods), human_indexed
            )

    def write_dataset(self, cohort: str | int, folder: PathLike) -> None:
        """Write a cohort's texts, votes and gold as `train.parquet` and `test.parquet`."""
        with self._working():
            workflows.datasets.write_dataset(self._database, str(cohort), _path(folder))

    def add_predictions(
        self, name: str, predictions: Any, *, missing_are_negative: bool = False
    ) -> pa.Table:
        """Store your own predictions as the method `name`. Returns `scores()` with it among them.

        They come as a file, a table or data frame, or the name of a table in the database.
        """
        with self._working():
            workflows.own_predictions.store(self._database, predictions, name, missing_are_negative)
        return self.scores()

    def train_grants(self, *collections: Names) -> None:
        """Train the detector of grant support on these collections, or all, and read every page."""
        with self._working():
            workflows.grants.train(self._database, _listed(*collections))

    def predict_grants(self) -> None:
        """Find the support, funders and awards in new and changed pages."""
        with self._working():
            workflows.grants.predict(self._database)

    def awards(self, *collections: Names) -> pa.Table:
        """Each page's funders and awards. Pages that are new are predicted first."""
        with self._working():
            workflows.funders.catch_up(self._database)
            return workflows.funders.awards(self._database, _listed(*collections))

    def funders(self, *collections: Names) -> pa.Table:
        """Articles by funder and year, with institutes counted under their parent."""
        with self._working():
            workflows.funders.catch_up(self._database)
            return workflows.funders.by_year(self._database, _listed(*collections))

    def query(
        self, sql: str, parameters: Sequence[Any] | Mapping[str, Any] | None = None
    ) -> pa.Table:
        """Run SQL in a transaction of its own, with a value for each `%s` or `%(name)s`."""
        with self._working(), self._database.connect() as connection:
            return arrow_table(connection, sql, parameters)

    @cached_property
    def _tagging(self) -> "workflows.tagging.Tagging":
        return workflows.tagging.Tagging(self._database)

    @cached_property
    def _reviewer(self) -> "workflows.reviewing.Reviewer":
        return workflows.reviewing.Reviewer(self._database)

    @contextmanager
    def _working(self) -> Iterator[None]:
        """Every failure that is no bug becomes a FinemeshError."""
        try:
            with shown() if self._verbose else nullcontext():
                yield
        except FinemeshError:
            raise
        except Exception as error:
            if (cause := readable_cause(error)) is None:
                raise
            raise FinemeshError(first_line(cause)) from error


def _path(given: PathLike) -> Path:
    return Path(given).expanduser()


def _listed(*given: Names) -> list[str]:
    return [name for each in given for name in ([each] if isinstance(each, str) else each)]


def _texts(given: str | Iterable[str | None]) -> list[str]:
    """A data frame's missing text is NaN, and an Arrow column's cells are no strings."""
    is_one = isinstance(given, str) or not isinstance(given, Iterable)
    cells = [given] if is_one else getattr(given, "to_pylist", lambda: given)()
    return [cell if isinstance(cell, str) else "" for cell in cells]
