"""When the database is built."""

from collections.abc import Sequence

from finemesh import dbt
from finemesh.build_status import BEHIND, is_up_to_date, lacks_new_models, require_built
from finemesh.database import Database
from finemesh.progress import log


def build(database: Database, arguments: Sequence[str] = (), *, quiet: bool = True) -> None:
    dbt.build(database, arguments, quiet=quiet)


def build_refined(database: Database) -> None:
    """After a change of what is refined."""
    dbt.build(database, quiet=True, needed="stg_refine__*+")


def build_if_behind(database: Database) -> None:
    with database.connect() as connection:
        if not is_up_to_date(connection):
            log("Building what has been loaded...")
            build(database)


def warn_if_behind(database: Database, needed_relation: str) -> None:
    """For work that only reads. An earlier release's marts cannot be read, so those are built."""
    with database.connect() as connection:
        if lacks_new_models(connection):
            log("Building once for this release of finemesh...")
            build(database)
        require_built(connection, needed_relation)
        if not is_up_to_date(connection):
            log(BEHIND)
