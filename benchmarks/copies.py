"""Larger inputs, made of the real records under new PMIDs."""

import re
from pathlib import Path

from isal import igzip

from benchmarks.harness import finemesh, real_data
from finemesh.workflows import variables

# Even, so that a copy stays in its split. Thirty copies keep to nine digits; a few PMIDs collide.
PMID_STEP = 30_000_000
THRESHOLDS = ["min_test_positives", "min_train_occurrences"]
THRESHOLDS += ["max_train_articles", "masked_max_articles"]

_PMID = re.compile(rb'(<PMID Version="\d+">|\nPMID- )(\d+)')
_ARTICLE = re.compile(rb"(?s)<PubmedArticle>.*?</PubmedArticle>")


def read(path: Path) -> bytes:
    return bytes(igzip.decompress(path.read_bytes()))  # type: ignore[no-untyped-call]


def write(path: Path, content: bytes) -> Path:
    path.write_bytes(igzip.compress(content))
    return path


def renumbered(content: bytes, copy: int) -> bytes:
    return _PMID.sub(lambda found: b"%s%d" % (found[1], int(found[2]) + copy * PMID_STEP), content)


def corpus_times(copies: int, folder: Path) -> Path:
    folder.mkdir()
    for path in (real_data() / "corpus").glob("*.gz"):
        content = read(path)
        for copy in range(copies):
            own = renumbered(b"\n" * (b"PMID-" in content[:99]) + content, copy)
            write(folder / f"{copy}-{path.name}", own)
    return folder


def keep_use_cases(copies: int) -> None:
    """Raise the thresholds, so that the copies select the use cases that the corpus does."""
    for name in THRESHOLDS:
        finemesh("config", "set", name, int(str(variables.defaults()[name])) * copies)


def update_file(citations: int, copies: int, path: Path) -> Path:
    """Two fifths new citations, two fifths revised ones, and a fifth deletions."""
    files = sorted((real_data() / "corpus").glob("*.xml.gz"))
    articles = [each for file in files for each in _ARTICLE.findall(read(file))]
    records, deleted = [], []
    for place, article in enumerate(articles[:: len(articles) // citations][:citations]):
        own = renumbered(article, copies if place % 5 < 2 else place % copies)
        if place % 5 == 4:
            deleted.append(b"".join(_PMID.findall(own)[0]) + b"</PMID>")
        else:
            records.append(own.replace(b"<ArticleTitle>", b"<ArticleTitle>Astrocytes and "))
    deletion = b"<DeleteCitation>%s</DeleteCitation>" % b"".join(deleted)
    return write(path, b"<PubmedArticleSet>%s%s</PubmedArticleSet>" % (b"".join(records), deletion))


def entity_file(rows: int, path: Path) -> Path:
    [source] = (real_data() / "semmed").glob("*ENTITY*.csv.gz")
    fields = [line.split(b",", 3) for line in read(source).splitlines(keepends=True)]
    places = {pmid: place for place, pmid in enumerate(dict.fromkeys(row[2] for row in fields))}
    with igzip.open(path, "wb") as file:  # type: ignore[no-untyped-call]
        for copy, start in enumerate(range(0, rows, len(fields))):
            lines = (
                b'"%d",%s,"%d",%s' % (start + n, sentence, copy * len(places) + places[pmid], rest)
                for n, (_, sentence, pmid, rest) in enumerate(fields[: rows - start])
            )
            file.write(b"".join(lines))
    return path
