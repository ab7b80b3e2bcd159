# `make play` and `make test` each build the environment they need.
PYTHON ?= python3
PLAY := .venv-play
DEV := .venv

.PHONY: play test lint

play: $(PLAY)/installed
	$(PLAY)/bin/fifteens $(ARGS)

test: lint
	$(DEV)/bin/pytest
	PATH="$(CURDIR)/$(DEV)/bin:$$PATH" $(DEV)/bin/pytest --nbval --nbval-current-env notebooks

lint: $(DEV)/installed node_modules/installed
	$(DEV)/bin/ruff check .
	$(DEV)/bin/ruff format --check .
	$(DEV)/bin/mypy
	$(DEV)/bin/lint-imports
	npx biome check --error-on-warnings .
	npx tsc

$(DEV)/installed: EXTRAS := [dev]
$(PLAY)/installed $(DEV)/installed: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Fifteens needs Python 3.11 or later. Name one, as in: make PYTHON=python3.12 $(MAKECMDGOALS)")'
	$(PYTHON) -m venv $(@D)
	$(@D)/bin/python -m pip install --disable-pip-version-check --editable '.$(EXTRAS)'
	touch $@

node_modules/installed: package.json
	npm install --no-audit --no-fund
	touch $@
