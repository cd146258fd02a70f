"""Training and predicting `transfer` against the first build.

Run `python -m benchmarks.transfer`. With `--ablation`, it leaves out each group of features too.
"""

import sys

from benchmarks.harness import finemesh, load_corpus, scratch_home
from finemesh.training.transfer.features import GROUPS

MOST_BUILDS = 3


def main() -> None:
    with scratch_home():
        load_corpus()
        build = finemesh("build", "--quiet").seconds
        training = finemesh("train", "transfer").seconds
        if "--ablation" in sys.argv:
            for group in GROUPS:
                finemesh("train", "transfer", f"--without={group}", f"--name=without_{group}")
            finemesh("evaluate", "--kind=masked")
    print(f"transfer: {training:.0f} s, {training / build:.2f} times the build's {build:.0f} s")
    if training > MOST_BUILDS * build:
        sys.exit(f"the target is {MOST_BUILDS} builds")


if __name__ == "__main__":
    main()
