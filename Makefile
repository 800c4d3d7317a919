# Needs Python 3.11 or later, make and a C++ compiler. `make PYTHON=...` picks the interpreter.

PYTHON ?= $(shell for python in python3 python3.13 python3.12 python3.11 python; do \
	$$python -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null \
	&& echo $$python && break; done)
BIN := .venv/bin
INSTALLED := .venv/installed

.PHONY: demo test bench faults lint install schema chromium

demo: install
	$(BIN)/riddlegraph demo

# Each of the two workers has a Neo4j and a core of its own.
test: lint chromium
	OMP_NUM_THREADS=1 $(BIN)/pytest --numprocesses 2 --dist loadfile

# ONLY picks parts or rows by name. docs/benchmarks.md says what DATA and BASELINE hold.
bench: install
	$(BIN)/python -m benchmarks.speed $(ONLY) \
		$(if $(DATA),--data "$(DATA)") $(if $(BASELINE),--baseline "$(BASELINE)")

faults: install
	$(BIN)/python benchmarks/faults
	$(BIN)/python benchmarks/past_limits.py

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/pyright
	$(BIN)/lint-imports

install: $(INSTALLED)

schema: install
	$(BIN)/python -m riddlegraph.api.schema

# For the browser tests. Ubuntu's apt package is only a wrapper round a snap.
chromium: install
	@if command -v chromium >/dev/null; then :; \
	elif [ "$$(id -u)" = 0 ] && grep -qs '^ID=debian' /etc/os-release; then \
		apt-get update && DEBIAN_FRONTEND=noninteractive \
		apt-get install --yes --no-install-recommends chromium; \
	else $(BIN)/playwright install chromium; fi

$(INSTALLED): pyproject.toml | $(BIN)/uv
	$(BIN)/uv pip install --compile-bytecode --python $(BIN)/python --editable '.[dev]'
	touch $@

$(BIN)/uv:
	$(or $(PYTHON),$(error Python 3.11 or later is needed. Name one with PYTHON=...)) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check uv
