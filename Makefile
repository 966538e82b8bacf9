PYTHON ?= python3
BIN := .venv/bin
# The tests of a file share its builds. Two workers suffice, as each compiles on all cores.
PYTEST := $(BIN)/pytest --numprocesses 2 --dist loadfile --no-loadscope-reorder

# The tests need the pinned torch, which has no wheels for a later Python. The site needs no torch.
ifneq ($(filter quick test firefox static .venv/.dev,$(MAKECMDGOALS)),)
WANTED := 3.11 to 3.14 for the tests
IS_SUITABLE := -c 'import sys; sys.exit(not (3, 11) <= sys.version_info < (3, 15))'
else
WANTED := 3.11 or newer
IS_SUITABLE := -c 'import sys; sys.exit(sys.version_info < (3, 11))'
endif
# Empty while .venv works. It may be absent, half made, or of a Python that is unsuitable or gone.
NEW_VENV := $(shell ($(BIN)/python $(IS_SUITABLE) && $(BIN)/python -m pip --version) >/dev/null 2>&1 || echo venv)

.PHONY: venv serve site quick test firefox static javascript pyodide

serve: .venv/.base pyodide
	$(BIN)/torchxref serve

site: .venv/.base pyodide
	$(BIN)/torchxref build

quick: static
	$(PYTEST) -m "not slow"

test: static javascript
	$(PYTEST)

# Playwright 1.66 sends a command that no released Firefox knows, so an older one drives it.
firefox: .venv/.dev javascript
	test -d .tools/playwright || $(BIN)/python -m pip install --quiet --target .tools/playwright 'playwright==1.62.*'
	PYTHONPATH=.tools/playwright TEST_BROWSER=firefox $(BIN)/pytest tests/site

static: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/torchxref lint

# Node.js is optional on a user's machine, and required in CI.
ifneq ($(shell command -v npm),)
pyodide: node_modules/pyodide/package.json
javascript: node_modules/typescript/package.json
	npm run --silent check
else
pyodide:
	@echo "The translate page will have no translator: install Node.js and npm"
javascript:
	@echo "JavaScript is not linted: install Node.js and npm"; test "$(CI)" != true
endif

# The site builds without it, so a failed download stops nothing.
node_modules/pyodide/package.json: package-lock.json
	@npm ci --omit=dev --no-audit --no-fund && touch $@ || echo "The translate page will have no translator: npm failed"

node_modules/typescript/package.json: package-lock.json
	npm ci --no-audit --no-fund
	touch $@ node_modules/pyodide/package.json

# The same Python completes what is there, and keeps its packages. Another one starts afresh.
venv:
	@$(PYTHON) $(IS_SUITABLE) 2>/dev/null || { \
	  echo "torchxref needs Python $(WANTED), and '$(PYTHON) -V' says: $$($(PYTHON) -V 2>&1)"; \
	  echo "Install such a Python and name it, as in: make $(MAKECMDGOALS) PYTHON=python3.12"; exit 2; } >&2
	@[ "$$($(BIN)/python -V 2>&1)" = "$$($(PYTHON) -V)" ] || afresh=--clear; \
	echo "making .venv"; $(PYTHON) -m venv $$afresh .venv || { \
	  echo "Could not make .venv. On Debian or Ubuntu, run: sudo apt install $$($(PYTHON) -c \
	    'import sys; print("python%d.%d-venv" % sys.version_info[:2])')"; \
	  echo "Then run make again."; exit 2; } >&2

.venv/.base: pyproject.toml $(NEW_VENV)
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/.dev: pyproject.toml $(NEW_VENV)
	$(BIN)/python -m pip install --quiet --editable '.[check,dev]'
	touch $@ .venv/.base
