"""Indexing the concepts that a user asks for, now and in every later build."""

from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from threading import Thread
from typing import Any, NamedTuple

from finemesh import workflows
from finemesh.database import Database, scalar
from finemesh.errors import FinemeshError
from finemesh.files import SavedFile
from finemesh.workflows.building import build_if_behind, build_refined
from finemesh.workflows.concepts import custom_concepts, requests
from finemesh.workflows.concepts.requests import ALL_OF_MESH, Request

_CHOSEN = """
    select use_case_id from marts.use_cases where kind = 'prospective' and is_selected
        and (
            %(all)s or use_case_id = any(%(ids)s)
            or (host_ui = any(%(hosts)s) and record_ui is null)
            or record_ui = any(array(
                select record_ui from marts.supplementary_records where mapped_uis && %(mapped)s
            ))
        )
"""
_LISTS_BUILT = """
    select string_agg(version, ' ' order by model) from intermediate.build_states
    where model in ('int_pairs', 'int_reached_pairs', 'int_use_cases')
"""
_FILES_BUILT = "select version from intermediate.build_states where model = 'stg_ledger__files'"


class Refined(NamedTuple):
    use_case_ids: list[str]
    is_open_ended: bool
    """Whether the request took in concepts without naming them or their descriptors."""


def refine(
    database: Database,
    names: Sequence[str] = (),
    concepts: SavedFile | None = None,
    synonyms: Sequence[str] = (),
    everything: bool = False,
    supplementary: bool = False,
    model: Path | None = None,
) -> Refined:
    if not (names or concepts or everything or model):
        raise FinemeshError("name a descriptor or a concept; `finemesh concepts TEXT` finds them")
    if synonyms and len(names) != 1:
        raise FinemeshError("--synonym goes with the name of one concept")
    if supplementary and (not names or concepts or synonyms or everything):
        raise FinemeshError("--supplementary goes with the names of descriptors")
    if model:
        workflows.training.check_model(model)
    build_if_behind(database)
    with database.connect() as connection:
        if supplementary:
            request = requests.read_mapped_request(connection, names)
        else:
            request = requests.read_request(connection, names, synonyms, concepts, everything)
        requests.record(connection, request)
    return _index(database, request, model)


def define(database: Database, name: str, synonyms: Sequence[str], hosts: Sequence[str]) -> Refined:
    """Index one concept of the user's own."""
    build_if_behind(database)
    with database.connect() as connection:
        concept = custom_concepts.defined(connection, name, requests.terms_in(synonyms), hosts)
        requests.record(connection, request := Request([], {}, [concept]))
    return _index(database, request)


def replace_synonyms(database: Database, use_case_id: str, synonyms: Sequence[str]) -> None:
    """These become all that the user has added to a refined concept's terms."""
    build_if_behind(database)
    with database.connect() as connection:
        requests.replace_synonyms(connection, use_case_id, requests.terms_in(synonyms))
    _index(database, Request([]))


def _index(database: Database, request: Request, model: Path | None = None) -> Refined:
    Thread(target=_import_jobs).start()
    with database.connect() as connection:
        files, lists_before = scalar(connection, _FILES_BUILT), scalar(connection, _LISTS_BUILT)
        build_refined(database)
        lists = scalar(connection, _LISTS_BUILT)
        was_scored = lists_before == workflows.training.scored_lists_version(database)
        # Other lists can lack scores only if they did before, or the build has met a new file.
        are_others_scored = was_scored and files == scalar(connection, _FILES_BUILT)
    refined = refined_by(database, request)
    only = refined.use_case_ids if are_others_scored else None
    workflows.training.predict_prospective(database, model, only)
    workflows.training.record_scored_lists(database, lists)
    return refined


def _import_jobs() -> None:
    """This takes over a second, which can pass while the server builds."""
    import_module("finemesh.workflows.training")
    # With its first array, pyarrow imports pandas if that is installed.
    import_module("pyarrow").array([])


def refined_by(database: Database, request: Request | None = None) -> Refined:
    """The use cases that a request asks for; with none named, all that are refined."""
    request = request or Request([])
    hosts, mapped = request.descriptor_uis, request.mapped_to_uis
    is_all = ALL_OF_MESH in hosts or not (hosts or mapped or request.use_case_ids)
    parameters = {"all": is_all, "hosts": hosts, "mapped": mapped, "ids": request.use_case_ids}
    with database.connect() as connection:
        ids = [use_case_id for (use_case_id,) in connection.execute(_CHOSEN, parameters)]
    return Refined(ids, is_all or bool(mapped))


def remove(
    database: Database, names: Sequence[str], everything: bool = False, supplementary: bool = False
) -> None:
    if not (names or everything):
        raise FinemeshError("name what is to be removed; `finemesh refine --list` shows all")
    build_if_behind(database)
    with database.connect() as connection:
        if supplementary:
            request = requests.read_mapped_request(connection, names)
            mapped = [f"records:{ui}" for ui in request.mapped_to_uis]
            names = [*request.synonyms_by_record_ui, *mapped]
        requests.remove(connection, [*names, *[ALL_OF_MESH] * everything])
    build_refined(database)


def recorded(database: Database) -> list[tuple[Any, ...]]:
    """Each id, with its name and added synonyms."""
    with database.connect() as connection:
        return requests.recorded(connection)
