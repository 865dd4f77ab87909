PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: demo test lint model notebooks

demo: $(VENV)/.installed
	$(BIN)/lowcoref demo

test: $(VENV)/.installed-dev
	$(BIN)/python -m pytest -q --numprocesses auto --maxprocesses 4 --dist loadfile

lint: $(VENV)/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Runs the notebooks, and stores them with their outputs.
notebooks: $(VENV)/.installed-dev
	$(BIN)/python scripts/run_notebooks.py

# Rebuilds models/dari.lcm. CORPUS is the dari_ntrex project: see docs/dari-model.md.
model: $(VENV)/.installed
	$(BIN)/python scripts/build_dari_model.py $(CORPUS)

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	touch $@

$(VENV)/.installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[dev]'
	touch $@ $(VENV)/.installed
