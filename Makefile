PROGRAM := .build/release/expense-site
TOOLS := .build/tools
# On Linux the program then runs without a Swift toolchain, and starts sooner.
RELEASE_FLAGS := $(if $(filter Linux,$(shell uname -s)),--static-swift-stdlib)
LINTERS := micromamba run -p $(abspath $(TOOLS))/lint
SWIFT_CODE := Package.swift Plugins Sources Tests

.PHONY: demo program test test-swift test-browser lint format clean

# The demo is built without a settings file, so that a later `expense-site build --database FILE` here may replace it.
demo: program
	rm -rf .build/demo
	$(PROGRAM) init --demo .build/demo --quiet
	$(PROGRAM) build --database .build/demo/expenses.sqlite
	@echo "Open public/index.html"

program:
	@scripts/install-packages build
	swift build -c release $(RELEASE_FLAGS) --product expense-site

test: test-swift test-browser

test-swift:
	@scripts/install-packages build
	swift test

test-browser: $(TOOLS)/python/ready
	@scripts/install-packages build
	swift build --product expense-site
	$(TOOLS)/python/bin/pytest Tests/Browser

lint: $(TOOLS)/python/ready $(TOOLS)/lint/ready
	@scripts/install-packages build lint
	swift format lint --strict --recursive --parallel $(SWIFT_CODE)
	swift build --scratch-path .build/strict -Xswiftc -warnings-as-errors
	$(LINTERS) biome ci --error-on-warnings
	$(LINTERS) tsc --project jsconfig.json
	$(TOOLS)/python/bin/ruff check
	$(TOOLS)/python/bin/ruff format --check
	shellcheck .ci/run scripts/*

format: $(TOOLS)/python/ready $(TOOLS)/lint/ready
	swift format --in-place --recursive --parallel $(SWIFT_CODE)
	$(LINTERS) biome format --write
	$(TOOLS)/python/bin/ruff format

clean:
	rm -rf .build dist

$(TOOLS)/python/ready: Tests/Browser/requirements.txt
	@scripts/install-packages browser
	python3 -m venv $(@D)
	$(@D)/bin/pip install --quiet --disable-pip-version-check --requirement $<
	touch $@

$(TOOLS)/lint/ready:
	@command -v micromamba >/dev/null || { echo "The JavaScript linters are installed with micromamba: install that first." >&2; exit 1; }
	micromamba create --quiet --yes --prefix $(abspath $(@D)) --channel conda-forge biome=2.4 typescript=5.9
	touch $@
