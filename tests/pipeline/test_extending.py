"""A copy of the project with a user's own functions and models, as the manual describes."""

import shutil

import pytest

from finemesh import build_status, dbt, projects
from finemesh.errors import FinemeshError
from tests.corpus import build
from tests.support import assert_one_line_error, contents, finemesh, rows, value

CUE = """
select use_case_id, pmid, true as cue from {{ ref('int_valid_pairs') }}
where pmid in (select pmid from public.cues)
"""
CUE_YAML = """
models:
  - name: int_votes__cue
    columns:
      - {name: cue, description: It's on my list., config: {meta: {vote_bit: %d}}}
"""
JOIN = "left join {{ ref('int_votes__cue') }} using (use_case_id, pmid)\n"
TI_YAML = "      - {name: ti, description: Always., config: {meta: {vote_bit: 10}}}\n"
OWN_SCORES = "select method, f1 from {{ ref('label_scores') }} where method = 'mine'"
OWN_RUN = """
    insert into results.runs (run_id, method, status) values (1, 'mine', 'finished');
    insert into results.predictions
    select 1, use_case_id, pmid, 1, is_positive from marts.gold_labels
"""
HAND_MADE = """
    create view public.mine with (security_barrier) as select pmid from private.training_labels;
    create materialized view public.on_mine as select distinct pmid from public.mine;
    create index on public.on_mine (pmid);
    grant select on public.mine, private.training_labels to public;
    comment on view public.mine is 'It''s mine.';
    comment on column public.mine.pmid is 'So is this.';
"""
AS_MADE = """
    select relname, relkind, reloptions, relacl::text[] @> array['=r/' || current_user],
        relhasindex, obj_description(oid), col_description(oid, 1)
    from pg_class where relname in ('mine', 'on_mine', 'training_labels') order by 1
"""


@pytest.fixture
def project(tmp_path):
    return shutil.copytree(dbt.PROJECT_FOLDER, tmp_path / "project")


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new, 1))


def write_model(project, name, sql, materialized=None):
    config = f"{{{{ config(materialized='{materialized}') }}}}\n" if materialized else ""
    (project / "models" / f"{name}.sql").write_text(config + sql)


def is_up_to_date(database):
    with database.connect() as connection:
        return build_status.is_up_to_date(connection)


def test_functions_come_with_a_project_that_stays_chosen_and_go(
    sample, project, monkeypatch, capfd
):
    folder = project / "models" / "intermediate" / "labeling_functions"
    (folder / "int_votes__cue.sql").write_text(CUE)
    edit(folder.parent / "pairs" / "int_pairs.sql", "\nwhere ", f"\n{JOIN}\nwhere ")
    edit(folder / "int_votes__occurrence.sql", "\nselect\n", "\nselect\n    true as ti,\n")
    edit(folder / "int_votes__occurrence.yml", "    columns:\n", f"    columns:\n{TI_YAML}")
    rows(sample, "create table public.cues as select pmid from raw.citations")
    recall = "select min(macro_recall) from marts.method_scores where method in ('cue', 'ti')"
    monkeypatch.chdir(project.parent)

    (folder / "int_votes__cue.yml").write_text(CUE_YAML % 0)
    failure = r"^the build failed in model int_pairs: \w+ needs a vote_bit of its own.*/dbt\.log$"
    with pytest.raises(FinemeshError, match=failure):
        dbt.build(sample, ["--project-dir", "project", "--select", "int_pairs"], quiet=True)
    assert capfd.readouterr() == ("", "")

    monkeypatch.chdir(project)
    (folder / "int_votes__cue.yml").write_text(CUE_YAML % 9)
    dbt.build(sample, quiet=True)
    assert value(sample, recall) == 1
    assert f"DBT_PROJECT_DIR={project}\n" in finemesh(sample, "env").stdout

    rows(sample, "delete from public.cues")
    build(sample, "--select", "int_votes__cue", "int_pairs")
    assert not value(sample, "select bool_or(cue) from marts.weak_labels")

    (project / "models" / "marts" / "concept_index.sql").unlink()
    lacking = "lacks models that this release needs (concept_index)"
    assert_one_line_error(finemesh(sample, "build", check=False), lacking)
    monkeypatch.chdir(project.parent)
    shutil.rmtree(project)
    assert_one_line_error(finemesh(sample, "build", check=False), f"no dbt project in {project};")

    rows(sample, "create view public.mine as select co from marts.weak_labels")
    finemesh(sample, "build", "--project-dir=built-in")
    assert dbt.environment(sample)["DBT_PROJECT_DIR"] == str(dbt.PROJECT_FOLDER)
    assert value(sample, recall) is None
    assert rows(sample, "table public.mine") and is_up_to_date(sample)


def test_a_users_models_and_views_stay_right_and_break_nothing(sample, project, monkeypatch):
    """The user works in a checkout, so their models lie among those that are installed."""
    for module in (dbt, projects):
        monkeypatch.setattr(module, "PROJECT_FOLDER", project)
    options = ["--target-path", str(project / "target"), "--select"]
    options += ["my_*", "training_labels"]
    pmids = "select pmid from {{ ref('%s') }}"
    for layer in ("staging", "intermediate", "marts"):
        write_model(project, f"{layer}/my_{layer}", pmids % "training_examples")
    kinds = ("table", "stable_table", "stable_materialized_view")
    for kind in kinds:
        write_model(project, f"marts/my_{kind}", OWN_SCORES, kind)
    write_model(project, "marts/my_turned", "select * from {{ ref('use_cases') }}", "stable_view")
    write_model(project, "marts/my_retyped", "select 1 as pmid", "stable_view")
    write_model(project, "marts/my_child", pmids % "my_retyped", "stable_view")
    build(sample, *options)

    stock = "select count(*) from pg_views where viewname = 'my_' || schemaname"
    tracked = "select from intermediate.build_states where model ~ 'my_(staging|inter|marts|table)'"
    assert value(sample, stock) == 3 and not rows(sample, tracked)
    assert is_up_to_date(sample)

    rows(sample, OWN_RUN + ";" + HAND_MADE)
    as_made, parent = rows(sample, AS_MADE), contents(sample, ["marts.use_cases"])
    edit(project / "models/marts/my_turned.sql", "stable_view", "stable_table")
    edit(project / "models/marts/my_retyped.sql", "select 1", "select 'one'")
    edit(project / "macros/training_labels.sql", " as split,", " as split, 1 as added,")
    build(sample, *options)

    for kind in kinds:
        assert rows(sample, f"select distinct * from marts.my_{kind}") == [("mine", 1)], kind
    assert contents(sample, ["marts.use_cases"]) == parent
    assert value(sample, "select count(*) from marts.my_turned") == len(parent["marts.use_cases"])
    assert rows(sample, "select from pg_tables where tablename = 'my_turned'")
    assert value(sample, "table marts.my_child") == "one"
    assert value(sample, "select min(added) from private.training_labels") == 1
    assert rows(sample, AS_MADE) == as_made
    assert rows(sample, "table public.on_mine") and rows(sample, "table marts.my_marts")
