"""Scoring the concepts that are due. Many are shared out among worker processes."""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import BrokenExecutor
from itertools import groupby

from finemesh.database import Database
from finemesh.errors import FinemeshError
from finemesh.training.jobs import connect_for_job
from finemesh.training.transfer import lists, pools
from finemesh.training.transfer.concepts import Concept
from finemesh.training.transfer.model import TransferModel

# Each share reads its articles' texts anew, so smaller ones would repeat that more often.
PAIRS_A_SHARE = 40_000
# A worker takes up to 1 GB.
MOST_WORKERS = 4

Advance = Callable[[float], None]


def score(
    database: Database,
    model: TransferModel,
    concepts: Sequence[Concept],
    due: Mapping[str, pools.Inputs],
    advance: Advance,
) -> lists.Parts:
    """`concepts` are in order of host. `advance` adds up to the number of their due pairs."""
    shares = list(_shares(concepts, due))
    workers = min(len(shares), os.cpu_count() or 1, MOST_WORKERS)
    if workers < 2:
        return _score_here(database, model, concepts, due, advance)
    from joblib import Parallel, delayed, parallel_config

    tasks = (
        delayed(_score_here)(
            database, model, share, {c.use_case_id: due[c.use_case_id] for c in share}
        )
        for share in shares
    )
    parts: lists.Parts = {}
    try:
        with parallel_config("loky", inner_max_num_threads=1, idle_worker_timeout=10):
            for some in Parallel(workers, return_as="generator_unordered", max_nbytes=None)(tasks):
                advance(sum(len(scored.pmids) for each in some.values() for scored in each))
                parts |= some
    except BrokenExecutor as error:
        raise FinemeshError("a worker was killed, perhaps for lack of memory") from error
    return parts


def _score_here(
    database: Database,
    model: TransferModel,
    concepts: Sequence[Concept],
    due: Mapping[str, pools.Inputs],
    advance: Advance = lambda pairs: None,
) -> lists.Parts:
    with connect_for_job(database) as connection:
        described = pools.read_features(connection, pools.due_pools(connection, concepts, due))
        return lists.scored_parts(model, described, due, advance)


def _shares(
    concepts: Sequence[Concept], due: Mapping[str, pools.Inputs]
) -> Iterator[list[Concept]]:
    """A host's concepts stay together, since they share pools."""
    share: list[Concept] = []
    pairs = 0
    for _, of_host in groupby(concepts, lambda concept: concept.host_ui):
        for concept in of_host:
            share.append(concept)
            pairs += len(due[concept.use_case_id].pmids)
        if pairs >= PAIRS_A_SHARE:
            yield share
            share, pairs = [], 0
    if share:
        yield share
