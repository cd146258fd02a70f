from datetime import date
from unittest.mock import patch

import pytest

from finemesh.errors import FinemeshError
from finemesh.files import SavedFile
from finemesh.workflows import refining, status, training
from finemesh.workflows.concepts.custom_concepts import read_concepts
from finemesh.workflows.lists import best_articles
from tests.corpus import article, build, load_articles
from tests.loaders.samples import deletion, workbook, write
from tests.support import assert_one_line_error, finemesh, rows, value

TYPE_1, OWN = "prospective:M0336155", "custom:D020754:b-z-z"


def found(database, use_case_id):
    query = "select pmid from marts.concept_index where use_case_id = %s"
    return {pmid for (pmid,) in rows(database, query, [use_case_id])}


def test_the_index_gives_term_and_passage(refined):
    query = "select pmid, method, term, passage from marts.concept_index where use_case_id = %s"
    assert rows(refined, query, [OWN]) == [
        (5, "transfer", "zebra ataxia", "Is the zebra ataxia α-linked?")
    ]
    assert not rows(refined, "select from marts.gold_labels where use_case_id = %s", [OWN])


def test_lists_stay_current_until_removed(refined, own_database, tmp_path):
    database, before = own_database(copy_of=refined), found(refined, TYPE_1)
    load_articles(
        database,
        tmp_path,
        article(7, "SCA1 with no abstract", "", "D020754"),
        article(8, "Spinocerebellar ataxia type 10", "SCA10.", "D020754"),
        deletion(min(before)),
    )
    build(database)
    assert found(database, TYPE_1) == before - {min(before)} | {7}

    assert "Spinocerebellar Ataxias" in finemesh(database, "refine", "--list").stdout
    refusal = finemesh(database, "refine", "--remove", "SCA1", check=False)
    assert_one_line_error(refusal, "only with its descriptor")
    finemesh(database, "refine", "--remove", "spinocerebellar atrophies")
    assert (found(database, TYPE_1), found(database, OWN)) == (set(), {5})


def test_refining_scores_what_a_build_has_added_to_other_lists(refined, own_database, tmp_path):
    database = own_database(copy_of=refined)
    load_articles(database, tmp_path, article(7, "SCA1 with no abstract", "", "D020754"))
    build(database)
    method = "select method from marts.concept_scores where use_case_id = %s and pmid = 7"
    training.predict_prospective(database, only=[OWN])
    assert value(database, method, [TYPE_1]) == "alo3"

    finemesh(database, "refine", "Hemophilia A")
    assert value(database, method, [TYPE_1]) == "transfer"

    with patch.object(training, "predict_prospective") as predict:
        ids = refining.refine(database, ["Hemophilia A"]).use_case_ids
    predict.assert_called_once_with(database, None, ids)


def test_status_counts_the_pairs_of_lists_that_wait_for_a_score(refined, own_database, tmp_path):
    database = own_database(copy_of=refined)
    load_articles(database, tmp_path, article(7, "SCA1 with no abstract", "", "D020754"))
    build(database)
    lists = value(database, "select count(*) from marts.use_cases where kind = 'prospective'")
    state = status.read_state(database)
    assert [method["unscored_pairs"] for method in state["methods"]] == [lists]
    assert "Some articles have no prediction yet: finemesh predict" in state["next_steps"]

    finemesh(database, "predict")
    assert [method["unscored_pairs"] for method in status.read_state(database)["methods"]] == [0]


def test_refining_scores_what_is_loaded_while_it_runs(refined, own_database, tmp_path):
    database, build_refined = own_database(copy_of=refined), refining.build_refined

    def load_and_build(database):
        load_articles(database, tmp_path, article(7, "SCA1 with no abstract", "", "D020754"))
        build_refined(database)

    with patch.object(refining, "build_refined", load_and_build):
        refining.refine(database, ["Hemophilia A"])
    method = "select method from marts.concept_scores where use_case_id = %s and pmid = 7"
    assert value(database, method, [TYPE_1]) == "transfer"


def test_a_title_outranks_a_newer_passing_mention(refined, own_database, tmp_path):
    database, older, newer = own_database(copy_of=refined), 999_999_998, 999_999_999
    load_articles(
        database,
        tmp_path,
        article(older, "Spinocerebellar ataxia type 1 in mice", "Text.", "D020754"),
        article(newer, "SCA8 in mice", "Unlike spinocerebellar ataxia type 1.", "D020754"),
    )
    build(database)
    with database.connect() as connection:
        assert [best.pmid for best in best_articles(connection, TYPE_1, 1)] == [older]
    assert newer in found(database, TYPE_1)


def test_all_stores_only_the_articles_that_mention_a_concept(sample, refined):
    finemesh(sample, "refine", "--all")
    query = "select count(*) from marts.weak_labels where use_case_id = %s"
    assert found(sample, TYPE_1) & found(refined, TYPE_1)
    mentioning = value(refined, f"{query} and alo3", [TYPE_1])
    assert value(sample, query, [TYPE_1]) == mentioning < value(refined, query, [TYPE_1])
    assert_one_line_error(finemesh(sample, "export", "--sample=9", check=False), "text matches")


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("Spinocerebelar ataxia", "did you mean 'Spinocerebellar Ataxias'"),
        ("Hemophilia B", "no concept inside"),
        ("%' or 1=1 --", "no descriptor"),
    ],
)
def test_a_bad_name_records_nothing(sample, name, message):
    assert_one_line_error(finemesh(sample, "refine", "D020754", name, check=False), message)
    assert rows(sample, "table raw.refined_descriptors") == []


@pytest.mark.parametrize(
    "content",
    [
        'host,name,synonyms\nD020754,Sjögren form,"SF; Form, Dry"\n',
        '\ufeffHost;Name;Synonyms\r\n;;\r\nd020754 ; Sjögren  form;"SF;Form, Dry;"\r\n',
        "Mine\r\n\r\nName\tHost\tSynonyms\r\nSjögren form\tD020754\tSF|Form, Dry".encode("utf-16"),
        'sep=,\nhost,name,synonym 1,synonym 2\nD020754,Sjögren form,SF,"Form, Dry;"'.encode(
            "cp1252"
        ),
        'Concept\n,host,name,synonyms\n0,D020754,Sjögren form,"SF; Form, Dry"\n',
        'host,name,aliases,entry terms\nD020754,Sjo\u0308gren form,SF; n/a; -,"Form, Dry; None"\n',
        workbook(
            [["Read me"]],
            [["host", "name", "synonyms"], [], ["D020754", "Sjögren form", "SF; Form, Dry"]],
        ),
        'host,name,synonyms\nD020754,Sjögren form,SF\nD020754,sjögren form,"Form, Dry\nSF"\n',
    ],
)
def test_concepts_as_spreadsheets_save_them(built_sample, tmp_path, content):
    with built_sample.connect() as connection:
        [concept] = read_concepts(connection, SavedFile(write(tmp_path, "own.csv", content)))
    assert (concept.host_ui, concept.name) == ("D020754", "Sjögren form")
    assert concept.synonyms == ["SF", "Form, Dry"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("D020754,Mine\n", "no header row"),
        ("host,name\nD020754; Nowhere,Mine\n", "line 2: .* no descriptor 'Nowhere'"),
        ("host,name\n", "no concept under"),
        ("host,name\nAtaxia, Spinocerebellar,Mine\n", "line 2: it has more cells"),
        ("host,name,synonyms,\nD020754,Mine,SCA3,MJD\n", "line 2: it has more cells"),
        ('host,name,synonyms\nD020754,Mine,"SCA3, MJD"\n', "line 2: put ; between"),
        ("host,name\nD020754,Mine\nNowhere,Yours\n", "line 3: .* no descriptor 'Nowhere'"),
        (b"PK\x03\x04", "no readable .xlsx"),
        ('name,synonyms\nMine,"SCA3\nYours,SCA4\n', "line 2: a quote opens"),
        ('name,synonyms\nMine,"SCA3\nYours,"SCA4"\n', "line 2: a quote opens"),
        ('name,synonyms\nMine,"SCA3\nYours,SCA4"\n', "line 2: .* is a quote left open"),
        ("name,synonyms\nMine,#REF!\n", "line 2: #REF! is a formula's error"),
        ("name,synonyms\nMine,NA\n", "line 2: NA may be"),
        (workbook([["name", "synonyms"], ["Septin 9", date(2024, 9, 9)]]), "line 2: .* is a date"),
    ],
)
def test_unclear_concepts_are_refused(built_sample, tmp_path, content, message):
    with built_sample.connect() as connection, pytest.raises(FinemeshError, match=message):
        read_concepts(connection, SavedFile(write(tmp_path, "own.csv", content)))


def test_another_encoding_is_named_and_can_be_given(built_sample, tmp_path, caplog):
    path = write(tmp_path, "a.csv", "name,remark\nSjögren form,new\n".encode("mac-roman"))
    with built_sample.connect() as connection:
        read_concepts(connection, SavedFile(path))
        assert 'read as windows-1252, which gives "Sjšgren"' in caplog.text
        assert "left out the column 'remark'" in caplog.text
        assert read_concepts(connection, SavedFile(path, "mac-roman"))[0].name == "Sjögren form"
    for encoding, cause in [("utf-8", "line 2: it has a character"), ("roman", "is no encoding")]:
        arguments = ["refine", "--concepts", path, "--encoding", encoding]
        assert_one_line_error(finemesh(built_sample, *arguments, check=False), cause)


def test_a_cell_may_be_long(built_sample, tmp_path):
    synonyms = [f"a rather long synonym number {number}" for number in range(5000)]
    path = write(tmp_path, "a.csv", f"name,synonyms\nMine,{';'.join(synonyms)}\n")
    with built_sample.connect() as connection:
        assert read_concepts(connection, SavedFile(path))[0].synonyms == synonyms
        path.write_text(f"{path.read_text()}Mine,one more")
        with pytest.raises(FinemeshError, match="line 3: 'Mine' has over 5,000 synonyms"):
            read_concepts(connection, SavedFile(path))


def test_short_utf8_is_not_taken_for_another_encoding(built_sample, tmp_path):
    with built_sample.connect() as connection:
        [concept] = read_concepts(
            connection, SavedFile(write(tmp_path, "a.csv", "host,name\nD020754,Aβ\n"))
        )
    assert concept.name == "Aβ"
