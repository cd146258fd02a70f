"""Which dbt project builds a database: the built-in one, or the copy that its user has chosen."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from pathlib import Path

from finemesh.database import Connection, scalar
from finemesh.errors import FinemeshError
from finemesh.progress import log

PROJECT_FOLDER = Path(str(files("finemesh.dbt_project")))
BUILT_IN = "built-in"


def split_off_project(arguments: Sequence[str]) -> tuple[Path | None, list[str]]:
    """The folder that `--project-dir` names, if it is given, and the other arguments."""
    project, others, remaining = None, [], iter(arguments)
    for argument in remaining:
        option, has_value, folder = argument.partition("=")
        if option != "--project-dir":
            others.append(argument)
        elif folder := folder if has_value else next(remaining, ""):
            project = PROJECT_FOLDER if folder == BUILT_IN else Path(folder).expanduser().resolve()
        else:
            raise FinemeshError(f"--project-dir needs a folder, or `{BUILT_IN}`")
    return project, others


def chosen_project(connection: Connection) -> Path:
    return Path(scalar(connection, "select folder from raw.dbt_project") or PROJECT_FOLDER)


def project_to_build(connection: Connection, given: Path | None) -> Path:
    """One that is given stays chosen, unless it is too old for the other commands to use."""
    project = given or chosen_project(connection)
    way_back = f"run `finemesh build --project-dir {BUILT_IN}`"
    if not (project / "dbt_project.yml").is_file():
        raise FinemeshError(f"there is no dbt project in {project}; name another, or {way_back}")
    present = {path.stem for path in project.glob("models/**/*.sql")}
    if lacking := [model for model in needed_models() if model not in present]:
        more = f" and {len(lacking) - 3} more" if lacking[3:] else ""
        problem = (
            f"the dbt project in {project} lacks models that this release needs "
            f"({', '.join(lacking[:3])}{more}); bring it up to date with {PROJECT_FOLDER}"
        )
        if not given:
            raise FinemeshError(f"{problem}, or {way_back}")
        log(f"warning: {problem}. Until then, other commands use the built-in one.")
    if given:
        with connection.transaction():
            connection.execute("delete from raw.dbt_project")
            if not (lacking or given.samefile(PROJECT_FOLDER)):
                connection.execute("insert into raw.dbt_project values (%s)", [str(given)])
    return project


def count_models(project: Path) -> int:
    return len(list(project.glob("models/**/*.sql")))


@cache
def needed_models() -> list[str]:
    """Not the labeling functions, which may go, nor a stock model that a user put in a checkout."""
    return sorted(
        path.stem
        for path in PROJECT_FOLDER.glob("models/**/*.sql")
        if path.parent.name != "labeling_functions"
        and b"materialized='stable_" in path.read_bytes()
    )
