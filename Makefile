PROGRAM := .build/release/expense-site
TOOLS := .build/tools
PYTHON := $(TOOLS)/python
# On Linux the program then runs without a Swift toolchain, and starts sooner.
RELEASE_FLAGS := $(if $(filter Linux,$(shell uname -s)),--static-swift-stdlib)
# Without micromamba, `make test` skips Firefox and WebKit. CI insists on them.
HAS_MICROMAMBA := $(CI)$(shell command -v micromamba)
OTHER_BROWSERS := $(if $(filter Linux,$(shell uname -s)),$(if $(HAS_MICROMAMBA),$(TOOLS)/firefox/ready))
LINTERS := micromamba run -p $(abspath $(TOOLS))/lint
SWIFT_CODE := Package.swift Plugins Sources Tests

PREFIX ?= /usr/local
SHARE = $(DESTDIR)$(PREFIX)/share
FUZZ_SECONDS ?= 300
ONLY ?= promise
STRICT := -Xswiftc -warnings-as-errors
# CI tests with the flags of `lint`, which then has nothing to compile again. A newer compiler's
# warnings must not fail others.
TEST_FLAGS := $(if $(CI),$(STRICT))

.PHONY: demo program debug-program install package lint format bench fuzz clean
.PHONY: test test-swift test-program test-browser test-release test-threads

# The demo is built without a settings file, so that a later `expense-site build --database FILE`
# here may replace it.
demo: program
	rm -rf .build/demo
	$(PROGRAM) init --demo .build/demo --quiet
	$(PROGRAM) build --database .build/demo/expenses.sqlite
	@echo "Open public/index.html"

program:
	@scripts/install-packages build
	swift build -c release $(RELEASE_FLAGS) --product expense-site

install: program
	mkdir -p "$(DESTDIR)$(PREFIX)/bin"
	for folder in man/man1 bash-completion/completions zsh/site-functions \
		fish/vendor_completions.d doc/expense-site; do \
		mkdir -p "$(SHARE)/$$folder"; done
	install -s $(PROGRAM) "$(DESTDIR)$(PREFIX)/bin"
	$(PROGRAM) generate man >"$(SHARE)/man/man1/expense-site.1"
	$(PROGRAM) generate bash >"$(SHARE)/bash-completion/completions/expense-site"
	$(PROGRAM) generate zsh >"$(SHARE)/zsh/site-functions/_expense-site"
	$(PROGRAM) generate fish >"$(SHARE)/fish/vendor_completions.d/expense-site.fish"
	cp -R LICENSE README.md docs resources/expense-site.schema.json "$(SHARE)/doc/expense-site"

package:
	@scripts/install-packages package
	rm -rf .build/stage
	$(MAKE) install DESTDIR=.build/stage PREFIX=/usr
	scripts/package .build/stage

test: test-swift test-program test-browser

test-swift:
	@scripts/install-packages build
	swift test $(TEST_FLAGS)

# The built program, run from outside: by itself, and then with a browser on what it writes.
test-program: debug-program $(PYTHON)/ready
	$(PYTHON)/bin/pytest Tests/Program

test-browser: debug-program $(PYTHON)/ready $(OTHER_BROWSERS)
	$(PYTHON)/bin/pytest Tests/Browser

debug-program:
	@scripts/install-packages build
	swift build $(TEST_FLAGS) --product expense-site

# Holds the program to the released ones. ONLY=same checks instead that nothing at all has changed.
test-release: debug-program $(PYTHON)/ready
	scripts/test-release $(PYTHON)/bin/pytest -k "$(ONLY)"

lint: $(PYTHON)/ready $(TOOLS)/lint/ready
	@scripts/install-packages build lint
	swift format lint --strict --recursive --parallel $(SWIFT_CODE)
	swift build $(STRICT)
	$(LINTERS) biome ci --error-on-warnings
	$(LINTERS) tsc --project jsconfig.json
	$(PYTHON)/bin/ruff check
	$(PYTHON)/bin/ruff format --check
	$(PYTHON)/bin/mypy
	shellcheck .ci/run scripts/*

format: $(PYTHON)/ready $(TOOLS)/lint/ready
	swift format --in-place --recursive --parallel $(SWIFT_CODE)
	$(LINTERS) biome format --write
	$(PYTHON)/bin/ruff format

bench: program
	@scripts/install-packages bench
	python3 bench/run.py $(PROGRAM) .build/bench

# Each parser runs for FUZZ_SECONDS, two at a time.
fuzz:
	@scripts/install-packages build
	EXPENSE_SITE_FUZZ=1 swift build -c release --scratch-path .build/fuzz \
		--sanitize fuzzer -Xlinker -zmuldefs --product fuzz
	ls Tests/Fuzz/Seeds | xargs -n 1 -P 2 scripts/fuzz $(FUZZ_SECONDS)

# Builds the demo, plain and encrypted, under ThreadSanitizer, which fails on a race. Then it
# imports and builds enough rows for the steps that only then take a second core.
test-threads: export TSAN_OPTIONS = suppressions=Tests/thread-suppressions.txt
test-threads:
	@scripts/install-packages build
	swift build --scratch-path .build/threads --sanitize thread --product expense-site
	rm -rf .build/threads/demo
	.build/threads/debug/expense-site init --demo .build/threads/demo --quiet
	.build/threads/debug/expense-site build --root .build/threads/demo
	echo 'publish: {encrypt: true}' >>.build/threads/demo/expense-site.yml
	EXPENSE_SITE_PASSPHRASE='only for this invented household' \
		.build/threads/debug/expense-site build --root .build/threads/demo
	rm -rf .build/threads/large && mkdir .build/threads/large
	{ echo Date,Description,Amount; seq -f '2025-03-05,Shop %g,-4.50' 30000; } \
		>.build/threads/large/rows.csv
	.build/threads/debug/expense-site import .build/threads/large/rows.csv \
		--account Bank --root .build/threads/large
	.build/threads/debug/expense-site build --root .build/threads/large

clean:
	rm -rf .build dist

$(PYTHON)/ready: Tests/Python/requirements.txt
	@scripts/install-packages browser
	python3 -m venv $(@D)
	$(@D)/bin/pip install --quiet --disable-pip-version-check --requirement $<
	touch $@

# Debian has Firefox, but not its driver.
$(TOOLS)/firefox/ready:
	@scripts/install-packages other-browsers
	micromamba create --quiet --yes --prefix $(abspath $(@D)) --channel conda-forge geckodriver
	touch $@

$(TOOLS)/lint/ready:
	@command -v micromamba >/dev/null || { \
		echo "The JavaScript linters are installed with micromamba: install that first." >&2; exit 1; }
	micromamba create --quiet --yes --prefix $(abspath $(@D)) \
		--channel conda-forge biome=2.4 typescript=5.9
	touch $@
