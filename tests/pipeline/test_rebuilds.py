"""Whatever happens to a build, the scores stay readable and right."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import patch

import pytest

from finemesh import catching_up, dbt
from finemesh.errors import FinemeshError
from finemesh.workflows import refining
from tests.corpus import article, build, descriptor, load, load_articles, load_mesh
from tests.loaders.samples import deletion, entity_row, mrconso_row, write
from tests.support import (
    contents,
    dbt_in_this_process,
    finemesh,
    finemesh_process,
    plain_dbt,
    rows,
    value,
)

HEMOPHILIA_B, ITS_HOST = "D002836", "D025861"


def scores(database):
    return contents(database, ["marts.label_scores"])


def row_versions(database, table):
    return set(rows(database, f"select pmid, xmin::text from intermediate.{table}"))


def assert_as_from_scratch(database):
    patched = contents(database)
    rows(database, "drop schema staging, intermediate, private, marts cascade")
    build(database, "--select", *(f"+{name.split('.')[1]}" for name in patched))
    assert contents(database) == patched


def hemophilia_positives(database):
    query = "select pmid from marts.gold_labels where use_case_id = %s and split = 'test'"
    found = rows(database, f"{query} and is_positive order by pmid", [f"masked:{HEMOPHILIA_B}"])
    return [pmid for (pmid,) in found]


def load_update(database, folder):
    """One new article, one revised, one deleted."""
    revised, deleted = hemophilia_positives(database)[:2]
    load_articles(
        database,
        folder,
        article(2, "Christmas disease", "New.", HEMOPHILIA_B),
        article(revised, "Rewritten", "Nothing of the kind.", ITS_HOST),
        deletion(deleted),
        name="pubmed30n0001.xml",
    )
    return revised, deleted


def test_an_update_redoes_only_its_citations(sample, tmp_path):
    tables = ["int_text_index", "int_stem_index", "int_articles", "int_pairs"]
    before = {table: row_versions(sample, table) for table in tables}
    revised, deleted = load_update(sample, tmp_path)
    build(sample)

    for table in tables:
        rewritten = {pmid for pmid, _ in before[table] ^ row_versions(sample, table)}
        assert rewritten == {2, revised, deleted}, table
    assert rows(sample, "select pmid from marts.search_articles('rewritten')") == [(revised,)]
    assert not rows(sample, "select from marts.weak_labels where pmid = %s", [deleted])
    assert_as_from_scratch(sample)


def test_views_are_skipped_only_while_they_are_as_they_were_built(sample, tmp_path):
    views = "select max(built_at) from intermediate.build_states where model = 'label_scores'"
    built_at, before = value(sample, views), scores(sample)
    load_update(sample, tmp_path)
    build(sample)
    assert value(sample, views) == built_at and scores(sample) != before
    assert value(sample, "select is_up_to_date from marts.build_status")

    rows(sample, "drop view marts.score_bins")
    build(sample)
    assert (
        value(sample, views) > built_at
        and value(sample, "select count(*) from marts.score_bins") == 0
    )


def test_a_revision_of_headings_alone_is_not_indexed_again(sample, tmp_path):
    for number, heading in enumerate([ITS_HOST, HEMOPHILIA_B]):
        before = row_versions(sample, "int_text_index")
        load_articles(sample, tmp_path, article(3, "T", "A", heading), name=f"{number}.xml")
        build(sample)
    assert row_versions(sample, "int_text_index") == before
    assert value(sample, "select bool_or(is_positive) from marts.gold_labels where pmid = 3")


def test_updates_select_and_reject_cases(sample, tmp_path):
    selected = "select is_selected from marts.use_cases where use_case_id = %s"
    phage_receptors, virus_receptors = "D000085082", "D011991"
    load_articles(
        sample,
        tmp_path,
        *(article(pmid, "Phage receptors", "Text.", phage_receptors) for pmid in range(2, 12, 2)),
        *(article(pmid, "Other", "Text.", virus_receptors) for pmid in range(12, 22, 2)),
        deletion(*hemophilia_positives(sample)[:5]),
    )
    build(sample)

    assert value(sample, selected, [f"masked:{phage_receptors}"])
    assert not value(sample, selected, [f"masked:{HEMOPHILIA_B}"])
    assert_as_from_scratch(sample)


def test_a_file_that_commits_after_a_later_one_is_not_missed(sample, tmp_path):
    rows(sample, "alter table raw.files alter file_id restart with 100")
    load_articles(sample, tmp_path, article(2, "Early bird", "Text."), name="a.xml")
    build(sample)
    rows(sample, "alter table raw.files alter file_id restart with 50")
    load_articles(sample, tmp_path, article(4, "Straggler", "Text."), name="b.xml")
    build(sample)

    assert value(sample, "select pmid from marts.search_articles('straggler')") == 4


def test_semmeddb_and_umls_change_votes_but_not_the_index(sample, tmp_path):
    index = row_versions(sample, "int_text_index")
    use_case = f"masked:{HEMOPHILIA_B}"
    concept_ui = value(
        sample, "select concept_ui from marts.use_cases where use_case_id = %s", [use_case]
    )
    [(missed,), *_] = rows(
        sample, "select pmid from marts.weak_labels where use_case_id = %s and not co", [use_case]
    )
    load(sample, write(tmp_path, "MRCONSO.RRF", mrconso_row("C0008533", concept_ui)))
    build(sample)
    load(sample, write(tmp_path, "entity.csv", entity_row(missed, "C0008533")))
    build(sample)

    query = "select use_case_id, pmid, co from marts.weak_labels where co_source = 'semmeddb'"
    assert rows(sample, query) == [(use_case, missed, True)]
    assert row_versions(sample, "int_text_index") == index
    assert_as_from_scratch(sample)


def test_a_new_mesh_release_refills_all_but_the_index(sample, tmp_path):
    index = row_versions(sample, "int_text_index")
    host = descriptor(ITS_HOST, "C01", "Bleeding")
    load_mesh(sample, tmp_path, host, descriptor(HEMOPHILIA_B, "C01.1", "Unheard-of"), year=2025)
    load_articles(sample, tmp_path, *(article(2 * n, "T", "A", ITS_HOST) for n in range(1, 13)))
    build(sample)

    query = "select use_case_id, bool_or(alo3) from marts.weak_labels group by use_case_id"
    assert rows(sample, query) == [(f"masked:{HEMOPHILIA_B}", False)]
    assert row_versions(sample, "int_text_index") > index


def test_partial_runs_keep_scores_and_users_views(sample, tmp_path):
    rows(sample, "create view public.mine as select * from marts.label_scores")
    before = contents(sample, ["public.mine"])
    build(sample, "--full-refresh", "--select", "int_pairs", "use_cases", "weak_labels")
    assert contents(sample, ["public.mine"]) == before

    # New gold is ready and new votes are not, so the table that joins them must wait.
    load_update(sample, tmp_path)
    build(sample, "--select", "+int_valid_pairs", "int_pairs+")
    assert contents(sample, ["public.mine"]) == before
    assert value(sample, "select is_unfinished from marts.build_status")

    build(sample)
    assert contents(sample, ["public.mine"]) != before
    assert value(sample, "select is_up_to_date from marts.build_status")
    assert_as_from_scratch(sample)


@pytest.mark.parametrize("table", ["int_votes__literal", "int_pairs"])
def test_a_failed_run_leaves_the_old_scores(sample, tmp_path, table):
    before = scores(sample)
    load_update(sample, tmp_path)
    rows(sample, f"alter table intermediate.{table} add constraint fault check (pmid != 2)")
    with pytest.raises(FinemeshError, match=f"the build failed in model {table}: .*fault"):
        dbt.build(sample, quiet=True)
    assert scores(sample) == before
    assert "finemesh build" in finemesh(sample, "status").stdout

    rows(sample, f"alter table intermediate.{table} drop constraint fault")
    build(sample)
    assert scores(sample) != before
    assert_as_from_scratch(sample)


def test_plain_dbt_honours_stored_vars_and_flags_override_them(sample):
    before, index = contents(sample), row_versions(sample, "int_text_index")
    finemesh(sample, "config", "set", "min_test_positives", "12")
    finemesh(sample, "config", "set", "match", "substring")
    assert "finemesh build" in finemesh(sample, "status").stdout
    plain_dbt(sample, "run")

    assert value(sample, "select min(test_positives) from marts.use_cases where is_selected") == 12
    assert row_versions(sample, "int_text_index") == index
    assert_as_from_scratch(sample)

    build(sample, "--vars", "{min_test_positives: 10, match: word}")
    assert contents(sample) == before
    assert not value(sample, "select is_up_to_date from marts.build_status")


@pytest.mark.parametrize(
    ("variables", "message"),
    [
        ("{min_test_positives: '1; drop table raw.files'}", "must be a whole number"),
        ("{reference_year: 1999}", "that MeSH release is not loaded"),
    ],
)
def test_a_bad_var_fails_the_build_and_keeps_the_scores(sample, variables, message):
    before = scores(sample)
    result = finemesh_process(sample, "build", "--vars", variables)

    assert result.returncode == 1
    assert message in result.stdout
    assert scores(sample) == before


def test_two_plain_runs_at_once(sample, tmp_path):
    load_update(sample, tmp_path)
    with ThreadPoolExecutor() as pool:
        list(
            pool.map(lambda name: plain_dbt(sample, "run", "--target-path", tmp_path / name), "ab")
        )
    assert_as_from_scratch(sample)


def test_predictions_are_scored_at_once_and_go_stale(sample, tmp_path):
    use_case = f"masked:{HEMOPHILIA_B}"
    rows(
        sample,
        "insert into results.runs (run_id, method, status, use_case_fingerprints)"
        " select 1, 'mine', 'finished', jsonb_object_agg(use_case_id, training_fingerprint)"
        " from marts.use_cases",
    )
    rows(
        sample,
        "insert into results.predictions select 1, use_case_id, pmid, 1, is_positive"
        " from marts.gold_labels where use_case_id = %s",
        [use_case],
    )
    query = "select f1, unscored, is_stale from marts.label_scores where method = 'mine'"
    assert rows(sample, query) == [(1, 0, False)]

    load_articles(sample, tmp_path, *(article(pmid, "T", "A", ITS_HOST) for pmid in (1, 2)))
    build(sample)
    assert rows(sample, query) == [(1, 1, True)]


def test_large_masked_pools_are_sampled_and_cases_capped(sample):
    options = "masked_sampling: true, masked_max_articles: 30, min_test_positives: 1"
    build(sample, "--vars", f"{{{options}, masked_max_cases: 3}}")
    query = """
        select sampled_one_in, train_articles + test_articles = count(*) and count(*) <= 30,
            test_positives = count(*) filter (where split = 'test' and is_positive)
        from marts.use_cases inner join marts.gold_labels using (use_case_id) where kind = 'masked'
        group by use_case_id, sampled_one_in, train_articles, test_articles, test_positives
    """
    one_in, *agreements = zip(*rows(sample, query), strict=True)
    assert max(one_in) > 1 and agreements == [(True,) * 3] * 2


def starts_dbt(database):
    with patch.object(dbt, "run") as run, patch.object(dbt, "record_whole_build"):
        dbt.build(database, quiet=True)
    return run.called


def test_dbt_is_started_only_for_new_rules_or_a_missing_table(sample, tmp_path):
    assert not starts_dbt(sample)
    rows(sample, "alter table intermediate.int_stem_index rename to set_aside")
    assert starts_dbt(sample)
    rows(sample, "alter table intermediate.set_aside rename to int_stem_index")

    load_articles(sample, tmp_path, article(5, "Gait", "", "D020754"))
    assert not starts_dbt(sample)
    assert rows(sample, "select from marts.search_articles('gait') where pmid = 5")

    load_mesh(sample, tmp_path, descriptor(ITS_HOST, "C01", "Bleeding"), year=2025)
    assert starts_dbt(sample)


def test_refining_starts_dbt_once_after_a_run_that_it_does_not_know(sample):
    rows(sample, "delete from results.whole_builds")
    with patch.object(dbt, "run") as run:
        refining.build_refined(sample)
        refining.build_refined(sample)
    assert [call.args[0] for call in run.call_args_list] == [[]]


def test_a_table_that_waits_for_another_run_is_left_to_dbt(sample, tmp_path):
    load_update(sample, tmp_path)
    catch_up = catching_up._catch_up

    def overtaken(idle, model):
        if model == "int_pairs":
            load_articles(sample, tmp_path, article(4, "Straggler", "Text."))
            rows(sample, "select intermediate.catch_up('stg_ledger__files')")
        return catch_up(idle, model)

    with patch.object(catching_up, "_catch_up", overtaken):
        assert starts_dbt(sample)


@pytest.mark.parametrize("step", ["run", "catch_up"])
def test_a_mesh_release_that_comes_during_a_build_is_not_missed(sample, tmp_path, step):
    load_update(sample, tmp_path)
    if step == "run":
        rows(sample, "delete from results.whole_builds")

    def overtaken(*arguments, **options):
        outcome = work(*arguments, **options)
        load_mesh(sample, tmp_path, descriptor(ITS_HOST, "C01", "Bleeding"), year=2025)
        return outcome

    with dbt_in_this_process():
        work = getattr(dbt, step)
        with patch.object(dbt, step, overtaken):
            dbt.build(sample, quiet=True)
    build(sample)
    assert value(sample, "select year from staging.stg_mesh__releases where is_reference") == 2025


def test_a_selection_is_kept_to(sample, tmp_path):
    index = row_versions(sample, "int_text_index")
    load_update(sample, tmp_path)
    build(sample, "--select", "+int_articles")
    assert rows(sample, "select from intermediate.int_articles where pmid = 2")
    assert row_versions(sample, "int_text_index") == index


def test_sql_that_another_project_compiled_is_not_reused(sample, tmp_path):
    before, project = contents(sample), shutil.copytree(dbt.PROJECT_FOLDER, tmp_path / "project")
    [model] = project.rglob("int_use_cases__training.sql")
    model.write_text(model.read_text().replace("split = 'train'", "false"))
    options = ["--project-dir", project, "--target-path", tmp_path / "target"]
    plain_dbt(sample, "run", *options, "--select", model.stem)
    assert not rows(sample, f"table intermediate.{model.stem}")

    build(sample)
    assert contents(sample) == before


def test_refining_redoes_nothing_of_other_cases(sample):
    labels = "select pg_relation_filenode('private.training_labels')"
    counts = "select use_case_id, xmin::text from intermediate.int_use_cases__training"
    file, counted = value(sample, labels), set(rows(sample, counts))
    pairs = row_versions(sample, "int_pairs")
    with patch.object(dbt, "run", side_effect=AssertionError("dbt was started")):
        refining.refine(sample, ["Spinocerebellar Ataxias"])

    assert value(sample, labels) == file
    assert counted < set(rows(sample, counts)) and pairs < row_versions(sample, "int_pairs")
    assert rows(sample, "select from marts.training_examples where cohort = 'prospective'")
    assert_as_from_scratch(sample)


def test_the_planner_knows_the_size_of_a_new_list_that_is_under_a_tenth_of_all(sample, tmp_path):
    articles = (article(pmid, "Ataxia", "Text.", "D020754") for pmid in range(1, 1101))
    load_articles(sample, tmp_path, *articles)
    names = "".join(f"D020754,Kind{letter}\n" for letter in "abcdefghijk")
    finemesh(sample, "refine", "--concepts", write(tmp_path, "own.csv", f"host,name\n{names}"))
    [new] = refining.define(sample, "Zebra", [], ["D020754"]).use_case_ids

    for table in ("intermediate.int_pairs", "results.predictions"):
        query = f"select from {table} where use_case_id = '{new}'"
        [explained] = value(sample, f"explain (format json) {query}")
        assert explained["Plan"]["Plan Rows"] == pytest.approx(len(rows(sample, query)), rel=0.2)
