"""Ten times the corpus: its disk, and a build after an update of 1% against the first build.

Run `python -m benchmarks.updates [COPIES]`. It takes some twenty minutes on two cores.
"""

import sys

from benchmarks import copies
from benchmarks.harness import exit_on, finemesh, real_data, scratch_home
from finemesh.database import Connection, scalar
from finemesh.opening import open_database

MOST_UPDATE_SHARE = 0.1
MOST_KILOBYTES_A_CITATION = 4.9

TABLES = "select relation from intermediate.build_recipes"
SIZES = """
    select oid::regclass::text, pg_table_size(oid), pg_indexes_size(oid) from pg_class
    where relkind in ('r', 'm') and pg_total_relation_size(oid) > 2^25
    order by pg_total_relation_size(oid) desc
"""


def kilobytes_a_citation(connection: Connection, citations: int) -> float:
    for name, *sizes in connection.execute(SIZES):
        print("    {}: {:.2f} KB, and {:.2f} in indexes".format(name, *_each(sizes, citations)))
    return _each([scalar(connection, "select pg_database_size(current_database())")], citations)[0]


def _each(sizes: list[int], citations: int) -> list[float]:
    return [size / 1024 / citations for size in sizes]


def contents(connection: Connection) -> dict[str, str]:
    digest = "select concat(count(*), ' ', sum(hashtextextended(t::text, 0))) from {} as t"
    return {name: scalar(connection, digest.format(name)) for (name,) in connection.execute(TABLES)}


def unlike_a_build_from_scratch(connection: Connection) -> list[str]:
    patched = contents(connection)
    connection.execute("drop schema staging, intermediate, private, marts cascade")
    finemesh("build", "--quiet")
    return sorted({name for name, _ in patched.items() ^ contents(connection).items()})


def main() -> None:
    times = int(sys.argv[1]) if len(sys.argv) > 1 else 10
    with scratch_home() as home, open_database().connect() as connection:
        copies.keep_use_cases(times)
        finemesh("load", "mesh", real_data() / "mesh")
        finemesh("load", "medline", copies.corpus_times(times, home / "corpus"))
        first = finemesh("build", "--quiet").seconds
        citations = scalar(connection, "select count(*) from raw.citations")
        disk = kilobytes_a_citation(connection, citations)
        print(f"{citations:,} citations: the first build {first:.0f} s, {disk:.2f} KB a citation")
        finemesh("refine", "Huntington Disease", "--top=0")
        changes = copies.update_file(citations // 100, times, home / "pubmed30n0001.xml.gz")
        finemesh("load", "medline", changes)
        update = finemesh("build").seconds
        print(f"after the update: {update:.0f} s, {update / first:.3f} of the first build")
        different = unlike_a_build_from_scratch(connection)

    print(f"Tables unlike those of a build from scratch: {', '.join(different) or 'none'}")
    misses = {
        "the update is too slow": update > MOST_UPDATE_SHARE * first,
        "the database is too large": disk > MOST_KILOBYTES_A_CITATION,
        "a table is wrong": bool(different),
    }
    exit_on(misses)


if __name__ == "__main__":
    main()
