PYTHON ?= python3
BIN := .venv/bin
CLIENT := webclient/ludolog/webclient/static/index.html
CLIENT_SOURCES := $(shell find webclient/src webclient/public services/ludolog/*/page -type f) webclient/index.html webclient/vite.config.ts tsconfig.json
MACHINE_TYPES := $(shell find shared services gateway -name '*.pxd')
COMPILED := $(MACHINE_TYPES) $(MACHINE_TYPES:.pxd=.py)
MODULES := node_modules/.package-lock.json

# A server is many processes, and each would compile all its modules again at every start.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run install check test test-client solver lint lint-python lint-client format wheel pins chromium browsers compose geckodriver nginx nats torchwood

run: .venv/runtime $(CLIENT)
	@$(BIN)/ludolog serve $(ARGS)

install: .venv/development $(CLIENT)

# The linters, and the tests that need no server.
check:
	@$(MAKE) --no-print-directory --jobs 2 lint test-client solver
	$(BIN)/pytest --numprocesses 2 --dist loadgroup tests/unit $(ARGS)

test:
	@$(MAKE) --no-print-directory --jobs 3 lint test-client solver geckodriver nats torchwood
	$(BIN)/pytest --numprocesses 3 --dist loadgroup $(ARGS)

test-client: $(CLIENT)
	npm test

# Compiled here once, and not by each server that a test starts.
solver: .venv/development
	$(BIN)/python -m ludolog.duplicate.solver_service.warming

lint: lint-python lint-client

lint-python: .venv/development
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-client: $(MODULES)
	npm run lint
	npm run typecheck

format: .venv/development
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format

wheel: .venv/development
	$(BIN)/uv build --wheel

# Writes the pinned versions again, after a change to the dependencies in pyproject.toml.
pins:
	$(BIN)/uv pip compile -q --universal --no-header --no-annotate pyproject.toml --extra dev -o constraints.txt

chromium:
	@command -v chromium-headless-shell >/dev/null \
	  || { [ "$$(id -u)" = 0 ] && apt-get update -q && apt-get install -qy chromium-headless-shell; } \
	  || command -v chromium >/dev/null || command -v chromium-browser >/dev/null \
	  || { echo "The browser tests need Chromium on PATH. On Debian: sudo apt-get install chromium"; exit 1; }

# Each target that runs apt waits for the one before. The tests of these browsers skip without them.
browsers: chromium
	@command -v firefox-esr >/dev/null && command -v WebKitWebDriver >/dev/null && command -v Xvfb >/dev/null \
	  || [ "$$(id -u)" != 0 ] || ! command -v apt-get >/dev/null \
	  || { apt-get update -q && apt-get install -qy --no-install-recommends firefox-esr webkit2gtk-driver xvfb xauth; } \
	  || echo "Firefox and WebKit could not be installed, so their tests will skip."

# The tests that need nginx or docker-compose skip without. Unpacked, nginx starts no service.
nginx: browsers | $(BIN)/uv
	@command -v nginx >/dev/null || [ -x /usr/sbin/nginx ] || [ -d .venv/nginx ] || ! command -v apt-get >/dev/null \
	  || { cd .venv && apt-get download -q nginx && dpkg-deb -x nginx_*.deb nginx && rm nginx_*.deb; } || true

nats: nginx .venv/development
	$(BIN)/python -m tests.support.nats_versions

# The tests with a real witness skip without it.
torchwood: nats
	$(BIN)/python -m tests.support.torchwood

compose: | $(BIN)/uv
	@command -v docker-compose >/dev/null || [ -d .venv/compose ] || ! command -v micromamba >/dev/null \
	  || micromamba create -qy -p "$$PWD/.venv/compose" -c conda-forge docker-compose

geckodriver: compose
	@command -v geckodriver >/dev/null || [ -d .venv/geckodriver ] || ! command -v micromamba >/dev/null \
	  || micromamba create -qy -p "$$PWD/.venv/geckodriver" -c conda-forge geckodriver

$(BIN)/uv:
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -q -c constraints.txt uv

# Installing compiles each module that has a .pxd, so a change to one installs again.
.venv/runtime: pyproject.toml constraints.txt $(COMPILED) | $(BIN)/uv
	$(BIN)/uv pip install -q --compile-bytecode --reinstall-package ludolog -p .venv -c constraints.txt -e .
	$(BIN)/python -m compileall -q shared services gateway
	@touch $@

.venv/development: .venv/runtime
	$(BIN)/uv pip install -q -p .venv -c constraints.txt -e '.[dev]'
	@touch $@

$(MODULES): package-lock.json
	@command -v npm >/dev/null || { echo "Building the browser client needs Node 20."; exit 1; }
	npm ci

$(CLIENT): $(MODULES) $(CLIENT_SOURCES)
	npm run build
