PYTHON ?= python3
BIN := .venv/bin

.PHONY: run setup test lint bench soak screenshots lock

run: .venv/.run ## Serve on SQLite, or on DATABASE_URL. ARGS="--host 0.0.0.0" lets other machines in.
	$(BIN)/tortuga serve $(ARGS)

setup: .venv/.dev ## Make .venv, with the development tools.

# Bytecode is kept whatever the environment says: the tests start many processes.
test: .venv/.dev
	PYTHONDONTWRITEBYTECODE= $(BIN)/python -m pytest -n auto --dist worksteal -rsfE $(ARGS)

lint: .venv/.dev node_modules/.package-lock.json
	$(BIN)/ruff format --check .
	$(BIN)/ruff check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx biome ci
	npx tsc

bench: .venv/.dev bench/node/node_modules/.package-lock.json ## Measure speed; QUICK=1 for a first look. Linux only.
	$(BIN)/python -m bench $(if $(QUICK),--quick) $(ARGS)

soak: .venv/.dev ## Play through kills of the server and of Postgres, then account for every move.
	$(BIN)/python -m tests.soak $(ARGS)

screenshots: .venv/.dev
	$(BIN)/python -m scripts.screenshots

lock: ## Pin today's newest versions in constraints.txt.
	$(PYTHON) -m venv --clear build/lock
	build/lock/bin/pip install --quiet -e '.[dev]'
	build/lock/bin/pip freeze --exclude-editable > constraints.txt

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Tortuga needs Python 3.11 or newer. Try: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/pip install --quiet -c constraints.txt -e .
	@touch $@

.venv/.dev: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/pip install --quiet -c constraints.txt -e '.[dev]'
	@touch $@ .venv/.run

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund

bench/node/node_modules/.package-lock.json: bench/node/package-lock.json
	cd bench/node && npm ci --no-audit --no-fund
