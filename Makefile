PYTHON ?= python3
BIN := .venv/bin
PACKAGES := cli dbt_project loaders sql training web workflows

PLATFORM := $(shell $(PYTHON) -c 'import platform; print(platform.system(), platform.machine())')
ifeq ($(PLATFORM),Darwin x86_64)
EXTRAS := dev
$(info torch has no build for Intel Macs, so the neural methods and their tests are left out.)
else
EXTRAS := dev,neural
endif

# Tests that need no dbt build but the one that they share.
QUICK_TESTS := tests/loaders tests/test_layout.py tests/test_migrations.py \
	tests/library/test_session.py tests/index/test_export.py tests/review/test_strategy.py \
	tests/review/test_screening.py tests/transfer/test_features.py tests/transfer/test_lists.py \
	tests/training/test_comparison.py tests/test_packaging.py

.PHONY: demo check test lint benchmarks model extractor

demo: .venv/installed
	$(BIN)/finemesh demo

check: lint
	OMP_NUM_THREADS=1 $(BIN)/pytest --quiet $(QUICK_TESTS)

# The workers share the cores, so more threads within each only get in the way.
test: .venv/installed-dev
	OMP_NUM_THREADS=1 $(BIN)/pytest --numprocesses 2 --dist loadfile

# mypy reads a copy laid out as the wheel is, since it cannot follow an editable install.
lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/sqlfluff lint dbt_project/models sql
	cd loaders && ../$(BIN)/sqlfluff lint --config ../.sqlfluff --templater python .
	rm -rf build/typed && mkdir -p build/typed
	cp -R finemesh benchmarks build/typed && cp -R $(PACKAGES) build/typed/finemesh
	cd build/typed && ../../$(BIN)/mypy --config-file ../../pyproject.toml \
		--cache-dir ../../.mypy_cache -p finemesh -p benchmarks
	cd build/typed && ../../$(BIN)/lint-imports --config ../../pyproject.toml --no-cache

benchmarks: .venv/installed-dev
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[benchmarks]'
	for file in $$(grep -l '^def main' benchmarks/*.py); do echo "== $$file"; \
		$(BIN)/python -m benchmarks.$$(basename $$file .py) || failed="$$failed $$file"; done; \
		[ -z "$$failed" ] || { echo "Failed, or short of a target:$$failed" >&2; exit 1; }

model: .venv/installed-dev
	$(BIN)/python -m benchmarks.shipped_model

extractor: .venv/installed-dev
	$(BIN)/python -m benchmarks.shipped_extractor

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(not (3, 11) <= sys.version_info[:2] <= (3, 14))' || \
		{ echo "finemesh needs Python 3.11 to 3.14; name one, as in: make PYTHON=python3.14" >&2; exit 1; }
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/installed-dev: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[$(EXTRAS)]'
	touch $@ .venv/installed
