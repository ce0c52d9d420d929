PYTHON ?= python3
BIN := .venv/bin
PYTEST := OMP_NUM_THREADS=1 $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile
# mwparserfromhell is built on the newest Pythons. With this, it needs no compiler.
export WITH_EXTENSION ?= optional

.PHONY: demo install check test lint services check-install check-wheels

demo: install
	$(BIN)/timeloom demo

install: .venv/.installed

# The quick tier: no server and no browser.
check: lint
	$(PYTEST) --quick

test: lint services
	$(PYTEST)

lint: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# The real servers, browser and pipeline that the tests use.
services: .venv/.installed-dev
	for script in tests/install/*.sh; do bash $$script || exit 1; done

.venv/.installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[wiki]'
	touch $@

.venv/.installed-dev: .venv/.installed
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[cluster,dgl,wiki,dev]'
	@# The benchmarks use only tilse's scorer, which needs none of what its summarizers do.
	$(BIN)/pip install --quiet --constraint constraints.txt --no-deps tilse
	touch $@

# From a wheel and from a git URL, each in a new environment outside the checkout.
check-install: .venv/.installed
	bash tests/release/check_install.sh

# For Linux, macOS and Windows, on each supported Python.
check-wheels: .venv/.installed-dev
	$(BIN)/python -m tests.release.check_wheels
