"""Rebuilds the model that ships in the package: `make model`.

It learns from the real corpus: the masked cases that the demotion benchmark does not hide, and the
supplementary cases whose UI ends in an odd digit.
"""

from collections.abc import Collection

from benchmarks.demotion import MESH, masked_cases
from benchmarks.harness import finemesh, load_corpus, real_data, scratch_home
from finemesh.database import Database
from finemesh.training.transfer import pools
from finemesh.training.transfer.classifier import TrainingCase
from finemesh.training.transfer.features import GROUPS
from finemesh.training.transfer.model import SHIPPED_MODEL, TransferModel, fit_prospective
from finemesh.training.transfer.task import made_up_cases

# Lower than for scoring, since most of users' concepts are rare.
LEAST_MASKED_POSITIVES, LEAST_RECORD_POSITIVES = 4, 2

_TOO_RARE = """
    select descriptor_ui from marts.use_cases where kind = 'masked' and test_positives < %s
"""


def training_cases(database: Database, held_out: Collection[str]) -> list[TrainingCase]:
    """Those of a built database, but for the descriptors that are held out."""
    with database.connect() as connection:
        gold = pools.read_gold(connection)
        too_rare = connection.execute(_TOO_RARE, [LEAST_MASKED_POSITIVES])
        left_out = {*held_out, *(descriptor_ui for (descriptor_ui,) in too_rare)}
        concepts = [
            concept
            for concept in pools.read_concepts(connection)
            if concept.use_case_id in gold and concept.descriptor_ui not in left_out
        ]
        print(f"learning from {len(concepts)} cases")
        described = pools.read_features(connection, pools.host_pools(connection, concepts))
        cases = [TrainingCase.draw(features, gold) for features in described]
        masked = [concept for concept in concepts if concept.kind == "masked"]
        return cases + made_up_cases(connection, masked, gold)


def rebuild() -> None:
    with scratch_home():
        database = load_corpus(releases=MESH)
        finemesh("load", "mesh", real_data() / "supplementary")
        finemesh("build", "--quiet")
        held_out = {case.descriptor_ui for case in masked_cases(database)[::3]}
        finemesh("config", "set", "min_test_positives", LEAST_RECORD_POSITIVES)
        finemesh("build", "--quiet")
        cases = training_cases(database, held_out)
    TransferModel(dict(fit_prospective(cases, GROUPS))).save(SHIPPED_MODEL)


if __name__ == "__main__":
    rebuild()
