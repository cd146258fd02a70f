import csv

from finemesh.loaders.discovery import find_files
from finemesh.loaders.one_file import Loaded, Refused
from tests.loaders.samples import load
from tests.support import rows, value


def test_each_medline_format_gives_its_known_counts(database, real_data):
    table = (real_data / "expected/format_counts.csv").read_text().splitlines()
    expected, found = {}, {}
    for name, *counts in list(csv.reader(table))[1:]:
        rows(database, "delete from raw.citations; delete from raw.deleted_citations")
        [outcome] = load(database, real_data / "data/formats/medline" / name)
        stored = value(database, "select count(*) from raw.citations")
        expected[name] = [int(count) for count in counts]
        found[name] = [stored, outcome.counts.skipped, outcome.counts.deletions]
    assert found == expected


def test_every_mesh_format_loads(database, real_data):
    outcomes = load(database, *find_files([real_data / "data/formats/mesh"], "mesh"))
    assert [type(outcome) for outcome in outcomes] == [Loaded] * 4


def test_broken_files_are_refused_and_the_sound_ones_beside_them_load(database, real_data):
    outcomes = load(database, *find_files([real_data / "data/formats/broken"]))
    loaded = {each.path.name: each.counts for each in outcomes if not isinstance(each, Refused)}
    assert len(outcomes) == 4 and loaded.keys() == {"supp2016.xml", "two-documents.xml"}
    assert loaded["two-documents.xml"].records == 2
    query = "select count(*) from raw.supplementary_records where terms[1] = name"
    assert value(database, query) == loaded["supp2016.xml"].records > 0


def test_semrep_output_gives_its_known_pairs(database, real_data):
    [outcome] = load(database, *find_files([real_data / "data/semmed"], "semmed"))
    query = "select count(*), sum(cardinality(cuis)) from raw.semmed_articles"
    assert rows(database, query) == [(678, 23_874)]
    assert (outcome.counts.records, outcome.counts.skipped) == (39_206 - 411, 411)
