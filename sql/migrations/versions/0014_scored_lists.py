"""The build whose lists a run has scored."""

from finemesh.migrations import run_script

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    run_script(__file__)
