"""The user's own job: `refine`'s lists against a plain search, on headings that were hidden.

Some descriptors become concepts inside their hosts. Odd PMIDs then carry the host instead, and even
PMIDs lose all headings. Run `python -m benchmarks.demotion`; docs/results.md has the method.
"""

import sys
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from isal import igzip
from lxml import etree
from lxml.builder import E

from benchmarks.harness import finemesh, load_corpus, real_data, scratch_home
from finemesh.database import Database
from finemesh.opening import open_database
from finemesh.training.transfer.classifier import descriptor_label
from finemesh.training.transfer.model import SHIPPED_MODEL, TransferModel

MESH = "desc2024.xml.gz"
TARGETS = {"indexed": 0.66, "unindexed": 0.50}

_CASES = """
    select descriptor_ui, concept_ui, host_ui from marts.use_cases
    where kind = 'masked' and is_selected order by descriptor_ui
"""
_ARTICLES = """
    select pmid, title, abstract, coalesce(descriptor_uis, '{}')
    from raw.citations inner join intermediate.int_articles using (pmid) where is_scorable
"""
_SEARCHED = """
    select distinct pmid from private.subordinate_concepts, unnest(terms) as term,
        marts.search_articles(term)
    where concept_ui = %s
"""


class Case(NamedTuple):
    descriptor_ui: str
    concept_ui: str
    host_ui: str


class Demotion(NamedTuple):
    database: Database
    gold: dict[str, set[int]]
    """The PMIDs that had the hidden heading, by use case."""


def masked_cases(database: Database) -> list[Case]:
    """The selected ones of a built database, in order of UI."""
    with database.connect() as connection:
        return [Case(*row) for row in connection.execute(_CASES)]


def demoted_cases(database: Database) -> list[Case]:
    """Those that the shipped model never learnt from, however the selection has shifted since."""
    classifiers = TransferModel.load(SHIPPED_MODEL).classifiers.values()
    seen = {label for classifier in classifiers for label in classifier.seen}
    cases = masked_cases(database)
    return [case for case in cases if descriptor_label(case.descriptor_ui) not in seen]


def write_mesh(hosts: Mapping[str, str], path: Path) -> None:
    with igzip.open(real_data() / "mesh" / MESH) as file:  # type: ignore[no-untyped-call]
        release = etree.parse(file)
    records = {record.findtext("DescriptorUI"): record for record in release.getroot()}
    for descriptor_ui, host_ui in hosts.items():
        [concept] = records[descriptor_ui].iterfind("ConceptList/Concept")
        concept.set("PreferredConceptYN", "N")
        records[host_ui].findall("ConceptList")[0].append(concept)
        release.getroot().remove(records[descriptor_ui])
    release.write(path, encoding="utf-8")


def write_citations(
    database: Database, hosts: Mapping[str, str], path: Path
) -> dict[str, set[int]]:
    """Returns the hidden headings: the PMIDs of each demoted descriptor."""
    gold, articles = defaultdict(set), E.PubmedArticleSet()
    with database.connect() as connection:
        for pmid, title, abstract, descriptor_uis in connection.execute(_ARTICLES):
            for descriptor_ui in hosts.keys() & descriptor_uis:
                gold[descriptor_ui].add(pmid)
            shown = sorted({hosts.get(ui, ui) for ui in descriptor_uis}) if pmid % 2 else []
            citation = E.MedlineCitation(
                E.PMID(str(pmid)),
                E.Article(E.ArticleTitle(title), E.Abstract(E.AbstractText(abstract))),
                E.MeshHeadingList(*(E.MeshHeading(E.DescriptorName(ui, UI=ui)) for ui in shown)),
            )
            articles.append(E.PubmedArticle(citation))
    etree.ElementTree(articles).write(path, encoding="utf-8")
    return gold


@contextmanager
def refined_demotion() -> Iterator[Demotion]:
    """A scratch database in which the demoted descriptors' hosts are refined."""
    with scratch_home() as first_home:
        source = load_corpus(releases=MESH)
        finemesh("build", "--quiet")
        cases = demoted_cases(source)
        hosts = {case.descriptor_ui: case.host_ui for case in cases}
        write_mesh(hosts, first_home / "desc2024.xml")
        hidden = write_citations(source, hosts, first_home / "citations.xml")
        with scratch_home():
            finemesh("load", "mesh", first_home / "desc2024.xml")
            finemesh("load", "medline", first_home / "citations.xml")
            finemesh("refine", *sorted(set(hosts.values())), "--top=0")
            gold = {f"prospective:{case.concept_ui}": hidden[case.descriptor_ui] for case in cases}
            yield Demotion(open_database(), gold)


def pmids(database: Database, query: str, *parameters: str) -> set[int]:
    with database.connect() as connection:
        return {pmid for (pmid,) in connection.execute(query, parameters)}


def listed(database: Database, use_case_id: str) -> set[int]:
    return pmids(
        database, "select pmid from marts.concept_index where use_case_id = %s", use_case_id
    )


def scopes(database: Database, use_case_id: str) -> dict[str, set[int]]:
    """The articles on which a list is scored, in each setting."""
    valid = "select pmid from marts.weak_labels where use_case_id = %s"
    even = "select pmid from raw.citations where mod(pmid, 2) = 0"
    return {"indexed": pmids(database, valid, use_case_id), "unindexed": pmids(database, even)}


def f1(found: set[int], right: set[int], scope: set[int]) -> float:
    return 2 * len(found & right & scope) / max(len(found & scope) + len(right & scope), 1)


def main() -> None:
    scores = defaultdict(list)
    with refined_demotion() as (database, gold):
        for use_case_id, right in gold.items():
            searched = pmids(database, _SEARCHED, use_case_id.removeprefix("prospective:"))
            for setting, scope in scopes(database, use_case_id).items():
                scores[setting, "refine"].append(f1(listed(database, use_case_id), right, scope))
                scores[setting, "search"].append(f1(searched, right, scope))
    for setting in TARGETS:
        ours, plain = mean(scores[setting, "refine"]), mean(scores[setting, "search"])
        print(f"{setting}: macro-F1 {ours:.3f} on {len(gold)} concepts; plain search {plain:.3f}")
    if any(mean(scores[setting, "refine"]) < target for setting, target in TARGETS.items()):
        sys.exit(f"the targets are {TARGETS}")


if __name__ == "__main__":
    main()
