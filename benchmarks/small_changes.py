"""What a small change costs, against loading the corpus and against its first build.

Run `python -m benchmarks.small_changes`. With `--all`, it also times `refine --all`.
"""

import sys

from benchmarks.harness import exit_on, finemesh, real_data, scratch_home


def main() -> None:
    with scratch_home():
        finemesh("load", "mesh", real_data() / "mesh")
        loading = finemesh("load", "medline", real_data() / "corpus").seconds
        first = finemesh("build", "--quiet").seconds
        unchanged = finemesh("build", "--quiet").seconds
        finemesh("refine", "Spinocerebellar Ataxias", "--top=0")
        refine = finemesh("refine", "Alzheimer Disease", "--top=0").seconds
        print(f"loading {loading:.1f} s, the first build {first:.1f} s, refine {refine:.1f} s")
        ratios = {
            "refine of one more descriptor, against loading": (refine / loading, 0.7),
            "a build with nothing changed, against the first": (unchanged / first, 0.05),
        }
        if "--all" in sys.argv:
            everything = finemesh("refine", "--all", "--top=0").seconds
            ratios["refine --all, against the first build"] = everything / first, 1
    for name, (ratio, most) in ratios.items():
        print(f"{name}: {ratio:.3f} (at most {most})")
    exit_on({f"too slow: {name}": ratio > most for name, (ratio, most) in ratios.items()})


if __name__ == "__main__":
    main()
