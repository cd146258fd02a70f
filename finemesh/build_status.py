"""What a database's last builds have left to do."""

import hashlib
from pathlib import Path

from finemesh.database import Connection, is_built, scalar
from finemesh.errors import FinemeshError
from finemesh.projects import count_models, needed_models

BEHIND = "The last build was partial, failed, used --vars, or predates a change: finemesh build"

_RELEASES = """
    select concat(
        array(select file_id from raw.mesh_releases order by year),
        array(select file_id from raw.supplementary_releases order by year)
    )
"""
_FINGERPRINTS = """
    select array(select fingerprint from intermediate.build_states order by model)::text
    from marts.build_status where not has_other_settings
"""
_TRACKED_MODELS = """
    select count(*) from intermediate.build_states
    left join intermediate.build_recipes using (model)
    where (not is_untracked and to_regclass(relation) is not null) or model in (
        select viewname from pg_views
        where schemaname in ('staging', 'intermediate', 'private', 'marts')
    )
"""


def require_built(connection: Connection, relation: str) -> None:
    if not is_built(connection, relation):
        raise FinemeshError(f"{relation} is not built yet; run `finemesh build`")


def is_up_to_date(connection: Connection) -> bool:
    """Whether a whole build has ended since the last load, change of a var, or new model."""
    return (
        is_built(connection, "marts.build_status")
        and not lacks_new_models(connection)
        and bool(scalar(connection, "select is_up_to_date from marts.build_status"))
    )


def lacks_new_models(connection: Connection) -> bool:
    """Whether the database was built by an earlier release, whose marts commands cannot read."""
    query = "select %s::text[] <@ array(select model from intermediate.build_states)"
    is_once_built = is_built(connection, "marts.build_status")
    return is_once_built and not scalar(connection, query, [needed_models()])


def is_compiled(connection: Connection, project: Path) -> bool:
    """Whether the project, vars and views are as a whole build left them, so only data is new."""
    digest = _digest(connection, rules_of(connection, project))
    if not digest or digest != scalar(connection, "table results.whole_builds"):
        return False
    return bool(scalar(connection, _TRACKED_MODELS) == count_models(project))


def rules_of(connection: Connection, project: Path) -> bytes:
    """A digest of what dbt compiles from: the project's files, and the loaded MeSH releases."""
    digest = hashlib.sha256(scalar(connection, _RELEASES).encode())
    for pattern in ("*.yml", "macros/**/*.*", "models/**/*.*"):
        for path in sorted(project.glob(pattern)):
            digest.update(path.name.encode() + path.read_bytes())
    return digest.digest()


def record_whole_build(connection: Connection, rules: bytes) -> None:
    """`rules` are read before the build, which may have missed a change that came meanwhile."""
    with connection.transaction():
        connection.execute("delete from results.whole_builds")
        if digest := _digest(connection, rules):
            connection.execute("insert into results.whole_builds values (%s)", [digest])


def _digest(connection: Connection, rules: bytes) -> str | None:
    built = is_built(connection, "marts.build_status") and scalar(connection, _FINGERPRINTS)
    return hashlib.sha256(rules + built.encode()).hexdigest() if built else None
