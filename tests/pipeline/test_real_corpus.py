"""Real MEDLINE and MeSH, against counts from an independent program and the paper's lists."""

import csv
import gzip
import re

import pytest

from finemesh.training.transfer.model import SHIPPED_MODEL, TransferModel
from tests.corpus import build, load
from tests.loaders import samples
from tests.support import rows, value

OTHER_ABSTRACT = re.compile(rb"(?s:<OtherAbstract\b.*?</OtherAbstract>)|\nOAB -.*(\n      .*)*")


def read_csv(path):
    return list(csv.DictReader(path.read_text().splitlines()))


@pytest.fixture(scope="module")
def built_real_corpus(create_database, real_data, tmp_path_factory):
    """Without other abstracts, which the independent program never reads."""
    data, folder = real_data / "data", tmp_path_factory.mktemp("corpus")
    for path in data.glob("corpus/*.gz"):
        (folder / path.stem).write_bytes(
            OTHER_ABSTRACT.sub(b"", gzip.decompress(path.read_bytes()))
        )
    database = create_database()
    mesh = [*data.glob("supplementary/*.gz"), *data.glob("mesh/*.gz")]
    samples.load(database, *mesh, *folder.iterdir(), workers=2)
    build(database)
    return database


@pytest.fixture(scope="module")
def expected(real_data):
    table = read_csv(real_data / "expected" / "use_case_counts.csv")
    return {f"{row['kind']}:{row['descriptor_ui']}": row for row in table}


def test_citation_counts(built_real_corpus):
    query = "select count(*), count(abstract), count(completed_on) from raw.citations"
    assert rows(built_real_corpus, query) == [(46_322, 30_261, 44_452)]


def test_article_counts(built_real_corpus, expected):
    columns = ["host_ui", "year", "train_articles", "test_articles", "test_positives"]
    found = rows(
        built_real_corpus,
        f"select use_case_id, concat({', chr(32), '.join(columns)}) from marts.use_cases"
        " where (is_selected and kind = 'masked') or kind = 'promotion'",
    )
    assert dict(found) == {
        key: " ".join(row[column] for column in columns) for key, row in expected.items()
    }


def test_supplementary_cases(built_real_corpus, real_data):
    found = rows(
        built_real_corpus,
        "select use_case_id, concat_ws(' ', host_ui, test_articles, test_positives,"
        " true_positives + false_positives, true_positives)"
        " from marts.use_cases inner join (select use_case_id, true_positives, false_positives"
        " from marts.label_scores where method = 'sl') as votes using (use_case_id)"
        " where kind = 'supplementary' and is_selected",
    )
    columns = ["host_ui", "test_articles", "test_positives", "sl_votes", "sl_right"]
    assert dict(found) == {
        row["use_case_id"]: " ".join(row[column] for column in columns)
        for row in read_csv(real_data / "expected" / "supplementary_counts.csv")
    }


def test_no_even_record_is_learnt_from(built_real_corpus):
    query = "select distinct use_case_id from private.transfer_gold where use_case_id ^@ 'supp'"
    taught = [use_case_id for (use_case_id,) in rows(built_real_corpus, query)]
    seen = TransferModel.load(SHIPPED_MODEL).classifiers["record"].seen
    taught += [label for label in seen if label.startswith("descriptor")]
    assert {int(name[-1]) % 2 for name in taught} == {1}


def test_votes(built_real_corpus, expected):
    found = rows(
        built_real_corpus,
        "select method, use_case_id, true_positives + false_positives, true_positives"
        " from marts.label_scores where use_case_id like 'masked:%'",
    )
    for function in ["ne", "se", "nl", "sl", "nnp", "snp", "nt", "st"]:
        counts = [
            (ours, int(expected[key][f"{function}_{column}"]))
            for method, key, *both in found
            for ours, column in zip(both, ["votes", "right"], strict=True)
            if method == function
        ]
        differences = sum(abs(ours - theirs) for ours, theirs in counts)
        assert len(counts) == 2 * 338
        assert differences <= 0.002 * sum(theirs for _, theirs in counts[::2]), function


def test_alo3_with_the_builtin_tagger(built_real_corpus):
    query = "select macro_f1 from marts.method_scores where kind = 'masked' and method = 'alo3'"
    assert value(built_real_corpus, query) >= 0.50


@pytest.fixture(scope="module")
def mesh_2020(create_database, built_real_corpus):
    database = create_database(copy_of=built_real_corpus)
    build(database, "--vars", "{reference_year: 2020}", "--select", "+int_use_cases__promotions")
    return database


def test_the_authors_promotions_of_2018_to_2020(mesh_2020, real_data):
    listed = read_csv(real_data / "data" / "paper" / "subdivisions_2006_2020.csv")
    leaves = {
        ui for (ui,) in rows(mesh_2020, "select descriptor_ui from intermediate.int_mesh__leaves")
    }
    theirs = {
        (int(row["year"]), row["descriptor_ui"])
        for row in listed
        if int(row["year"]) >= 2018 and row["descriptor_ui"] in leaves
    }
    query = "select year, descriptor_ui from intermediate.int_use_cases__promotions"
    assert set(rows(mesh_2020, f"{query} where year >= 2018")) == theirs
    assert len(theirs) == 27


def test_the_papers_cases_of_2006(mesh_2020, real_data):
    found = rows(
        mesh_2020,
        "select descriptor_ui, host_ui, host_ui || array_agg(descendant_ui)"
        " from intermediate.int_use_cases__promotions"
        " inner join intermediate.int_mesh__descendants using (host_ui)"
        " where year = 2006 group by descriptor_ui, host_ui",
    )
    ours = {ui: (host, set(valid)) for ui, host, valid in found}
    theirs = read_csv(real_data / "data" / "paper" / "use_cases_2006.csv")

    assert len(theirs) == 18
    for row in theirs:
        assert ours[row["descriptor_ui"]] == (row["host_ui"], set(row["valid_uis"].split()))


def test_semmeddb_votes_agree_with_entity(database, real_data):
    folder = real_data / "data" / "semmed"
    load(database, real_data / "data" / "mesh" / "desc2024.xml.gz", *folder.iterdir())
    build(database, "--vars", "{min_test_positives: 1}")
    with gzip.open(folder / "semmedVER43_R_ENTITY.csv.gz", "rt", encoding="latin-1") as file:
        entities = csv.reader(file, escapechar="\\")
        mentions = {(int(row[2]), cui) for row in entities for cui in row[3].split("|")}
    with gzip.open(folder / "MRCONSO.RRF.gz", "rt") as file:
        concepts = {(row[9], row[0]) for row in (line.split("|") for line in file)}

    votes = rows(
        database,
        "select concept_ui, pmid, co from marts.weak_labels"
        " inner join marts.use_cases using (use_case_id) where co_source = 'semmeddb'",
    )
    assert {co for *_, co in votes} == {True, False}
    for concept_ui, pmid, co in votes:
        assert co == any((pmid, cui) in mentions for ui, cui in concepts if ui == concept_ui)
