"""Every test runs on a real PostgreSQL: an embedded one, or FINEMESH_TEST_DATABASE_URL."""

import gc
import os
import shutil
import tempfile
import uuid
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest
from hypothesis import settings as hypothesis_settings
from psycopg.conninfo import make_conninfo

from finemesh import SAMPLE_FOLDER
from finemesh.database import Database
from finemesh.opening import prepare
from finemesh.server import CHARACTER_TYPE, EmbeddedServer
from tests import corpus
from tests.loaders.samples import write
from tests.support import finemesh, rows, value

# Tests reuse one name, since dbt parses the whole project anew when the database's name changes.
OWN_DATABASE_NAME = f"test_{uuid.uuid4().hex}"

# dbt runs in this process, and frequent garbage collection only slows it.
gc.set_threshold(200_000)

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")


@pytest.fixture(scope="session")
def home():
    folder = Path(tempfile.mkdtemp(prefix="finemesh-"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("FINEMESH_HOME", str(folder))
        patch.delenv("FINEMESH_DATABASE_URL", raising=False)
        # No test may reach NLM or Zenodo by accident.
        for name in ("MESH", "PUBMED", "EUTILS", "ROR"):
            patch.setenv(f"FINEMESH_{name}_URL", "unset:")
        patch.delenv("NCBI_API_KEY", raising=False)
        yield folder
    EmbeddedServer(folder).stop()
    shutil.rmtree(folder)


@pytest.fixture
def scratch_folder():
    """Unlike `tmp_path`, it lies where the account of an embedded server can reach it."""
    with tempfile.TemporaryDirectory(prefix="finemesh-") as name:
        yield Path(name)


@pytest.fixture(scope="session")
def server_url(home):
    if url := os.environ.get("FINEMESH_TEST_DATABASE_URL"):
        return url
    server = EmbeddedServer(home)
    server.start()
    with Database(server.url("postgres")).connect() as connection:
        connection.execute("alter system set fsync = off")
        connection.execute("select pg_reload_conf()")
    return server.url("postgres")


@contextmanager
def temporary_database(server_url, name, copy_of=None):
    """A migrated database: an empty one, or a copy of another."""
    origin = f"template0 encoding 'UTF8' lc_collate 'C' lc_ctype '{CHARACTER_TYPE}'"
    if copy_of:
        origin = value(copy_of, "select current_database()")
    rows(Database(server_url), f"create database {name} template {origin}")
    try:
        yield prepare(make_conninfo(server_url, dbname=name))
    finally:
        rows(Database(server_url), f"drop database {name} with (force)")


@pytest.fixture(scope="session")
def create_database(server_url):
    """A function that makes a database which lasts until all tests have ended."""
    with ExitStack() as databases:
        yield lambda copy_of=None: databases.enter_context(
            temporary_database(server_url, f"test_{uuid.uuid4().hex}", copy_of)
        )


@pytest.fixture
def own_database(server_url):
    """A function that makes one database, which lasts until the test has ended."""
    with ExitStack() as databases:
        yield lambda copy_of=None: databases.enter_context(
            temporary_database(server_url, OWN_DATABASE_NAME, copy_of)
        )


@pytest.fixture
def database(own_database):
    return own_database()


@pytest.fixture(scope="session")
def built_sample(create_database):
    """The demo's sample, loaded and built once. Tests that write take `sample` instead."""
    database = create_database()
    corpus.load(database, *sorted(SAMPLE_FOLDER.iterdir()))
    corpus.build(database)
    return database


@pytest.fixture
def sample(own_database, built_sample):
    return own_database(copy_of=built_sample)


@pytest.fixture(scope="session")
def real_data():
    if not (folder := os.environ.get("FINEMESH_REAL_DATA")):
        pytest.skip("no real data: set FINEMESH_REAL_DATA to a folder with data/ and expected/")
    return Path(folder).resolve()


@pytest.fixture(scope="session")
def refined(create_database, built_sample, tmp_path_factory):
    """The sample with the ataxias refined, and a concept whose name and article are awkward."""
    database, folder = create_database(copy_of=built_sample), tmp_path_factory.mktemp("refined")
    abstract = "First of all. Is the zebra ataxia α-linked? Nobody knows."
    corpus.load_articles(database, folder, corpus.article(5, corpus.HOSTILE, abstract, "D020754"))
    table = write(folder, "own.csv", "host,name,synonyms\nD020754,@<b>'Z' & !z,Zebra Ataxia\n")
    finemesh(database, "refine", "spinocerebellar ATROPHIES", "--concepts", table)
    return database
