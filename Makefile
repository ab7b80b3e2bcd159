# `make play`, `make test` and `make quick` each get what they need.
PYTHON ?= python3
PLAY := .venv-play
DEV := .venv
BIN := $(CURDIR)/$(DEV)/bin
export PATH := $(BIN):$(PATH)

.PHONY: play test quick lint generated browsers

play: $(PLAY)/installed
	$(PLAY)/bin/fifteens $(ARGS)

# nbval runs alone: it tries a kernel once, and two that start together can pick the same port.
test: browsers lint
	$(BIN)/pytest --numprocesses auto --dist loadfile
	$(BIN)/pytest --nbval --nbval-current-env notebooks

quick: lint
	$(BIN)/pytest --numprocesses auto -m "not slow"

lint: $(DEV)/installed node_modules/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m tools.generate --check
	npx biome check --error-on-warnings .
	npx tsc
	node tools/floor/check.js

browsers:
	@sh tools/get-programs.sh git chromium firefox webkit

generated: $(DEV)/installed
	$(BIN)/python -m tools.generate

$(DEV)/installed: EXTRAS := [dev]
$(PLAY)/installed $(DEV)/installed: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Fifteens needs Python 3.11 or later. Name one, as in: make PYTHON=python3.12 $(MAKECMDGOALS)")'
	@$(PYTHON) -c "import ensurepip" 2>/dev/null || sh tools/get-programs.sh venv
	test -x $(@D)/bin/pip || $(PYTHON) -m venv $(@D)
	$(@D)/bin/python -m pip install --disable-pip-version-check --editable '.$(EXTRAS)'
	touch $@

node_modules/installed: package.json
	@sh tools/get-programs.sh node
	npm install --no-audit --no-fund
	touch $@
