# Each target sets up a virtual environment of its own, from requirements/NAME.txt.
# Pass options through ARGS, as in: make test ARGS="-k faro"
PYTHON ?= python3
COMPILE = uv pip compile pyproject.toml --quiet --universal --generate-hashes --no-header \
	--python-version 3.11

.PHONY: help run demo test lint bench requirements
.PRECIOUS: .venv-%/installed

help: ## list these targets
	@sed -n 's/^\([a-z]*\):.*## /make \1\t/p' Makefile | expand -t 20

run: .venv-run/installed ## run the bot, with DISCORD_TOKEN from the environment or .env
	@.venv-run/bin/python -m cli run $(ARGS)

demo: .venv-demo/installed ## play in a browser, with no token
	@.venv-demo/bin/python -m cli demo $(ARGS)

test: .venv-test/installed ## run the tests
	.venv-test/bin/python -m pytest -q -n auto --dist worksteal $(ARGS)

lint: .venv-lint/installed ## ruff, mypy, import-linter and hadolint
	.venv-lint/bin/ruff check
	.venv-lint/bin/ruff format --check
	.venv-lint/bin/mypy
	.venv-lint/bin/lint-imports
	.venv-lint/bin/hadolint Dockerfile

bench: .venv-bench/installed ## measure speed
	@.venv-bench/bin/python -m benchmarks $(ARGS)

requirements: ## pin requirements/ again from pyproject.toml (needs uv)
	$(COMPILE) -o requirements/run.txt
	$(COMPILE) -c requirements/run.txt --extra demo -o requirements/demo.txt
	$(COMPILE) -c requirements/run.txt --group test -o requirements/test.txt
	$(COMPILE) -c requirements/run.txt --group lint -o requirements/lint.txt
	$(COMPILE) -c requirements/run.txt --group bench -o requirements/bench.txt

.venv-%/installed: requirements/%.txt
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Ante Up needs Python 3.11 or later. Name one with: make PYTHON=python3.12")'
	@echo "Setting up $(@D) ..."
	@$(PYTHON) -m venv --clear $(@D)
	@$(@D)/bin/python -m pip install --quiet --disable-pip-version-check --require-hashes -r $<
	@touch $@
