"""The jobs of `transfer`: training it, and adopting a model from elsewhere."""

import hashlib
import shutil
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path

import numpy as np

from finemesh.database import Connection, Database
from finemesh.errors import FinemeshError
from finemesh.progress import progress
from finemesh.training.jobs import Task, TrainingInput, Workspace
from finemesh.training.runs import Job, Run
from finemesh.training.transfer import lists, pools, scoring
from finemesh.training.transfer.classifier import TrainingCase
from finemesh.training.transfer.concepts import Concept
from finemesh.training.transfer.features import GROUPS, TEXT_GROUPS, Features, Setting
from finemesh.training.transfer.made_up_pools import Gold, made_up_pools
from finemesh.training.transfer.model import (
    FOLDS,
    FORMAT,
    LEAST_HOSTS,
    SHIPPED_MODEL,
    TransferModel,
    fit_folds,
    fit_prospective,
)

METHOD = "transfer"
MODEL_FILE = "transfer.safetensors"
# With fewer masked cases, the shipped classifiers make better lists: see docs/results.md.
CASES_TO_MATCH_SHIPPED = 800


class TooFewCasesError(FinemeshError):
    """There is too little gold to learn from."""


def plan(name: str = METHOD, without: Collection[str] = ()) -> Job:
    if not set(without) <= set(GROUPS) or set(TEXT_GROUPS) <= set(without):
        raise FinemeshError(f"--without takes some of {', '.join(GROUPS)}")
    groups = [group for group in GROUPS if group not in without]
    return Job(name, None, {"command": METHOD, "format": FORMAT, "groups": groups})


class TransferTask(Task):
    """It learns from all permitted gold, and predicts the use cases in `only`, or all."""

    libraries = ("scikit-learn", "scipy")

    def __init__(self, job: Job, only: Collection[str] | None = None) -> None:
        super().__init__(job)
        self._only = only
        self._described: Sequence[Features] = ()

    def read(self, workspace: Workspace) -> TrainingInput:
        concepts = pools.read_concepts(workspace.connection)
        self._gold = pools.read_gold(workspace.connection)
        self._training = [concept for concept in concepts if concept.use_case_id in self._gold]
        self._masked = [concept for concept in self._training if concept.kind == "masked"]
        self._scored = [concept for concept in concepts if concept.kind != "prospective"]
        if (hosts := len({concept.host_ui for concept in self._masked})) < LEAST_HOSTS:
            raise TooFewCasesError(
                f"transfer needs masked cases under {LEAST_HOSTS} hosts to learn from, "
                f"and there are {hosts}"
            )
        return TrainingInput(
            f"learning from {len(self._training):,} cases",
            _fingerprint(self._scored, self._gold),
            {concept.use_case_id: concept.training_fingerprint for concept in self._training},
        )

    def fit(self, workspace: Workspace, run: Run) -> None:
        if (run.folder / MODEL_FILE).exists():
            return
        connection = workspace.connection
        described = pools.read_features(connection, pools.host_pools(connection, self._training))
        counted = _counted("Reading evidence", described, len(self._training))
        self._described = _set_aside(counted, workspace.scratch)
        cases = [TrainingCase.draw(features, self._gold) for features in self._described]
        if len(self._masked) >= CASES_TO_MATCH_SHIPPED:
            cases += made_up_cases(connection, self._masked, self._gold)
        _fit(cases, self._scored, self.job.settings["groups"]).save(run.folder / MODEL_FILE)

    def predict(self, workspace: Workspace, run: Run, *, as_newest: bool) -> str:
        connection, runs = workspace.connection, workspace.runs
        # Users' concepts belong to the model that was chosen last.
        takes_prospective = as_newest or run == runs.newest(run.job.method)
        ids = [
            use_case_id
            for use_case_id, kind in pools.read_kinds(connection, self._only).items()
            if self.job.cohort in (None, kind) and (takes_prospective or kind != "prospective")
        ]
        due = pools.unpredicted(connection, ids, run.run_id)
        model = TransferModel.load(run.saved_folder() / MODEL_FILE)
        described = {features.concept.use_case_id for features in self._described}
        rest = [
            concept
            for concept in pools.read_concepts(connection, due.keys() - described)
            if model.classifier_of(concept, Setting.HOST)
        ]
        pairs = sum(len(inputs.pmids) for inputs in due.values())
        # All is scored first, so that writing the rows keeps a transaction open only briefly.
        with progress("Scoring", pairs) as advance:
            parts = lists.scored_parts(model, self._described, due, advance)
            parts |= scoring.score(workspace.database, model, rest, due, advance)
        runs.publish(run, {"": lists.predictions(parts)}, as_newest=as_newest)
        return f"{pairs:,} new predictions"

    def renewed(self, database: Database) -> "TransferTask":
        return TransferTask(replace(self.job, settings=self.job.settings | {"format": FORMAT}))


class Adoption(TransferTask):
    """Makes a model from elsewhere the one that predicts prospective cases here."""

    def __init__(self, path: Path = SHIPPED_MODEL, only: Collection[str] | None = None) -> None:
        TransferModel.load(path)
        self._path, self._checksum = path, hashlib.sha256(path.read_bytes()).hexdigest()
        origin = "shipped" if path == SHIPPED_MODEL else "adopted"
        settings = {"command": METHOD, origin: self._checksum}
        super().__init__(Job(METHOD, "prospective", settings), only)

    def read(self, workspace: Workspace) -> TrainingInput:
        source = "the shipped model" if self._path == SHIPPED_MODEL else self._path
        return TrainingInput(f"using {source}", self._checksum)

    def fit(self, workspace: Workspace, run: Run) -> None:
        shutil.copyfile(self._path, run.folder / MODEL_FILE)


def made_up_cases(
    connection: Connection, masked: Sequence[Concept], gold: Gold
) -> list[TrainingCase]:
    described = pools.read_features(connection, made_up_pools(connection, masked, gold))
    counted = _counted("Making up pools", described, 3 * len(masked))
    return [TrainingCase.draw(features, gold) for features in counted]


def _fit(
    cases: Sequence[TrainingCase], scored: Sequence[Concept], groups: Collection[str]
) -> TransferModel:
    """Without made-up cases, the classifiers for users' concepts are the shipped ones."""
    classifiers = TransferModel.load(SHIPPED_MODEL).classifiers
    fitting = [fit_folds(cases, scored, groups)]
    if any(case.features.setting is not Setting.HOST for case in cases):
        fitting.append(fit_prospective(cases, groups))
    folds = FOLDS * len({concept.record_ui is None for concept in scored})
    with progress("Fitting", folds + len(classifiers) * (len(fitting) - 1)) as advance:
        for name, classifier in chain(*fitting):
            classifiers[name] = classifier
            advance(1)
    return TransferModel(classifiers)


def _counted(step: str, described: Iterable[Features], total: int) -> Iterator[Features]:
    """Show the progress. `total` counts each concept once for each setting."""
    done = set()
    with progress(step, total) as advance:
        for features in described:
            advance((key := (features.concept.use_case_id, features.setting)) not in done)
            done.add(key)
            yield features


def _set_aside(described: Iterable[Features], scratch: Path) -> list[Features]:
    """Move the features to disk, where they wait for the model that is to score them."""
    path, emptied = scratch / "features", []
    with path.open("wb") as file:
        for features in described:
            file.write(features.matrix.tobytes())
            emptied.append(replace(features, matrix=np.empty(0)))
    stacked = np.memmap(path, np.float32, "r").reshape(-1, len(emptied[0].names))
    parts = np.split(stacked, np.cumsum([len(each.pmids) for each in emptied[:-1]], dtype=int))
    return [replace(each, matrix=part) for each, part in zip(emptied, parts, strict=True)]


def _fingerprint(scored: Sequence[Concept], gold: Gold) -> str:
    digest = hashlib.sha256()
    for concept in scored:
        digest.update(concept.use_case_id.encode())
        if concept.use_case_id in gold:
            digest.update(concept.training_fingerprint.encode())
            digest.update(gold[concept.use_case_id].is_positive.tobytes())
    return digest.hexdigest()
