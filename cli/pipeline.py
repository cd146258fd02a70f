"""`finemesh demo`, `run`, `build` and `update`: from files to scores."""

import shlex
import shutil
import sys
from datetime import datetime
from typing import TYPE_CHECKING, Annotated

import typer

from finemesh import workflows
from finemesh.cli.evaluate import print_scores
from finemesh.cli.grants import print_findings
from finemesh.cli.load import Paths, Workers, print_report
from finemesh.cli.options import database
from finemesh.cli.refine import print_lists
from finemesh.progress import log

if TYPE_CHECKING:
    from finemesh.database import Database
    from finemesh.workflows.loading import LoadReport


def demo() -> None:
    """Run the whole job on a bundled sample, in an embedded database of its own."""
    sample, loaded = workflows.pipeline.load_demo()
    _finish(sample, loaded)
    print_lists(sample, workflows.refining.refined_by(sample), top=2)
    print(
        "\nThe sample's MeSH is real, but its articles are invented: these scores measure nothing."
        f"\nTo look around: FINEMESH_DATABASE_URL={shlex.quote(sample.url)} finemesh db psql"
        f"\nTo read and judge these lists in your browser: {_own_command()} serve --demo"
    )


def run(paths: Paths, workers: Workers = None) -> None:
    """Load whatever is there, build, train transfer, and show the scores."""
    opened = database()
    _finish(opened, workflows.loading.load(opened, None, paths, workers))


def build(context: typer.Context) -> None:
    """Bring the tables up to date, as dbt run does. Further arguments go to dbt."""
    workflows.building.build(database(), context.args, quiet=False)


def update(
    retrain: Annotated[bool, typer.Option(help="Retrain stale models, or only predict.")] = True,
    prune: Annotated[bool, typer.Option("--prune", help="Then delete superseded runs.")] = False,
) -> None:
    """Fetch what is new, build, retrain what is stale, and predict for new articles."""
    loaded, causes = workflows.updating.update(database(), retrain=retrain, prune=prune)
    print_report(loaded, exits=False)
    for cause in causes:
        log(f"error: {cause}")
    has_failed = bool(causes or loaded.refusals)
    ending = "The update failed; see `finemesh status`." if has_failed else "Up to date."
    print(f"{datetime.now():%Y-%m-%d %H:%M} {ending}")
    raise typer.Exit(int(has_failed))


def _own_command() -> str:
    """After `make demo` the command is not on the PATH."""
    is_on_path = shutil.which("finemesh") is not None
    return "finemesh" if is_on_path else shlex.join([sys.executable, "-m", "finemesh"])


def _finish(opened: "Database", loaded: "LoadReport") -> None:
    print_report(loaded, exits=False)
    workflows.pipeline.build_and_train(opened)
    print_scores(opened)
    if workflows.grants.has_pages(opened):
        print_findings(opened)
    if loaded.refusals:
        raise typer.Exit(1)
