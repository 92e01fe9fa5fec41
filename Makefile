# The way in. CMake builds, scripts/ does the rest, and `make help` lists the `##` comments.
BUILD = build
RESULTS = results
PREFIX ?= /usr/local
PORT ?= 8000
CLANG ?= clang++-22
JOBS ?= $(shell nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)

# Paths go to the shell through the environment, so they may hold any character.
override WORDS := $(value WORDS)
override CUBES := $(value CUBES)
override SCORES := $(value SCORES)
override SCOWL := $(value SCOWL)
export BUILD RESULTS JOBS WORDS CUBES SCORES SCOWL
# Under its own name, conda's pkg-config would look for the libraries there.
export CUBES_PREFIX = $(PREFIX)
unexport PREFIX

CONFIGURE = cmake -S . -G Ninja -DCMAKE_UNITY_BUILD=ON --log-level=WARNING
COMPILE = cmake --build $(BUILD) -j $(JOBS) --target
CTEST = ctest -j $(JOBS) --output-on-failure --no-tests=error --test-dir

# Ninja runs the jobs; two of it must not share a folder.
.NOTPARALLEL:
.SILENT:
.PHONY: all product build-rolls run-rolls build-dict run-dict build-solve run-solve build-check \
  build-table test debug debug-tests test-debug test-install bench bench-worth bench-table audit fuzz lint package install clean help \
  report web serve test-web bench-web test-python look-for-scowl

all: $(BUILD)/.base ## (the default) install what is missing, build, run the stages, show the maximum
	$(COMPILE) cubes-rolls cubes-solve cubes-check cubes-audit
	scripts/run-stage rolls
	scripts/run-stage dict
	scripts/run-stage solve

build-rolls: $(BUILD)/.base ## build stage 1, cubes-rolls
	$(COMPILE) cubes-rolls
run-rolls: build-rolls ## rank the rolls: results/rolls.tsv, results/rolls-by-value.tsv
	scripts/run-stage rolls

build-dict: $(BUILD)/.base ## build stage 2, cubes-dict
	$(COMPILE) cubes-dict cubes_word_lists
run-dict: build-dict ## compile the word list: results/dictionary.txt
	scripts/run-stage dict

build-solve: run-solve ## the same as run-solve
run-solve: run-rolls run-dict ## build stage 3 and prove the maximum: results/best.*, top-rolls.tsv, best-rolls.tsv
	$(COMPILE) cubes-solve cubes-check
	scripts/run-stage solve

build-check: $(BUILD)/.base ## build cubes-check
	$(COMPILE) cubes-check cubes_word_lists
product: $(BUILD)/.base ## build all that is installed: the programs, the library, the man pages
	$(COMPILE) product
build-table: $(BUILD)/.table ## build cubes-table, with Open MPI unless WITHOUT_MPI=1
	$(COMPILE) cubes-table cubes_word_lists

test: $(BUILD)/.table $(BUILD)/.test ## build and run the tests
	$(COMPILE) all
	$(CTEST) $(BUILD)

debug: $(BUILD)/debug/.configured ## build with the address and UB sanitizers, into build/debug/bin
	cmake --build $(BUILD)/debug -j $(JOBS) --target programs
debug-tests: $(BUILD)/debug/.configured
	cmake --build $(BUILD)/debug -j $(JOBS)
test-debug: debug-tests ## run the tests under those sanitizers, but not those named FullSize
	$(CTEST) $(BUILD)/debug --exclude-regex FullSize

test-install: ## in clones of the last commit: install and package it, and follow the README and the guide
	scripts/install-needs base table cluster package test
	tests/install/run
	tests/install/follow-manual

test-python: $(BUILD)/.base ## build the Python package, and run its tests, ruff and mypy
	$(COMPILE) cubes-rolls cubes-solve
	scripts/test-python

bench: $(BUILD)/.test ## run the benchmarks
	$(COMPILE) cubes-bench cubes_word_lists
	$(BUILD)/bin/cubes-bench --benchmark_filter='-table/|worth/'
bench-worth: $(BUILD)/.test ## show what each bound is worth
	$(COMPILE) cubes-bench cubes_word_lists
	$(BUILD)/bin/cubes-bench --benchmark_filter=worth/
bench-table: $(BUILD)/.table $(BUILD)/.test ## project the cost of the table of all rolls
	$(COMPILE) cubes-bench cubes_word_lists
	$(BUILD)/bin/cubes-bench --benchmark_filter=table/

audit: $(BUILD)/.base ## prove results/best.json again, with the reference solver
	test -e "$$RESULTS/best.json" || $(MAKE) run-solve
	$(COMPILE) cubes-audit cubes_word_lists
	$(BUILD)/bin/cubes-audit $(RESULTS)/best.json $(if $(WORDS),--words "$$WORDS") \
	  $(if $(CUBES),--cubes "$$CUBES") $(if $(SCORES),--scores "$$SCORES")

fuzz: ## fuzz the parsers, under the sanitizers
	scripts/install-needs base table test debug
	tests/fuzz/run

lint: ## run clang-format, shellcheck and clang-tidy, and check the layers and the links
	scripts/install-needs base table cluster test lint
	scripts/lint

report: $(BUILD)/.base ## prove the maximum under each list and rule: results/report.html
	$(COMPILE) cubes-rolls cubes-solve cubes-report cubes_word_lists
	stages/report/make-report

web: $(BUILD)/.web ## build the page that solves and plays, into build/site
	test -e "$$RESULTS/best.json" -a -e "$$RESULTS/best-rolls.tsv" || $(MAKE) run-solve
	test -e "$$RESULTS/report.html" -a -e "$$RESULTS/best-common.json" \
	  -a -e "$$RESULTS/best-international.json" || $(MAKE) report
	$(COMPILE) cubes-site
serve: web ## serve it to this machine only, on PORT=8000
	python3 -m http.server $(PORT) --bind 127.0.0.1 --directory $(BUILD)/site
test-web: web ## lint the page, and test it in Chromium and Firefox
	scripts/install-needs browser
	$(COMPILE) cubes-rolls cubes-solve cubes-check cubes_word_lists
	cd web && npm run --silent check && npm test --silent
bench-web: web ## time the page's first answer, on a first visit and on a return
	scripts/install-needs browser
	cd web && npm run --silent bench

package: $(BUILD)/.table product ## make a Debian package in build/
	scripts/install-needs package
	cd $(BUILD) && cpack

install: product ## install the programs, lists, man pages and library under PREFIX=/usr/local
	cmake --install $(BUILD) --prefix "$$CUBES_PREFIX"

clean: ## remove build/
	rm -rf -- "$$BUILD"

help: ## show this list
	sed -n 's/^\([a-z-]*\):.*## /\1|/p' Makefile | awk -F'|' '{ printf "make %-13s %s\n", $$1, $$2 }'
	printf '\nWORDS=FILE, CUBES=FILE and SCORES=FILE choose other inputs; JOBS=N limits the build.\n'
	printf 'SCOWL=FOLDER names the source of the word lists, where there is no package of it.\n'

# Each stamp says that a group of packages is installed, and that CMake has looked for it.
$(BUILD)/.base: scripts/needs.txt $(if $(SCOWL),look-for-scowl)
	scripts/install-needs base
	$(CONFIGURE) -B $(BUILD)
	touch $@
$(BUILD)/.table: $(BUILD)/.base
	scripts/install-needs table
	$(if $(WITHOUT_MPI),true,scripts/install-needs cluster) || \
	  echo "Going on without Open MPI: cubes-table will run on one machine only" >&2
	$(CONFIGURE) -B $(BUILD) -U 'MPI_*' -DCMAKE_DISABLE_FIND_PACKAGE_MPI=$(if $(WITHOUT_MPI),ON,OFF)
	touch $@
$(BUILD)/.test: $(BUILD)/.base
	scripts/install-needs test
	$(CONFIGURE) -B $(BUILD) -DCUBES_TESTS=ON
	touch $@
$(BUILD)/.web: $(BUILD)/.base web/node_modules/.package-lock.json
	scripts/install-needs web
	$(CONFIGURE) -B $(BUILD)
	touch $@
web/node_modules/.package-lock.json: web/package-lock.json
	scripts/install-needs web
	cd web && npm ci --ignore-scripts
$(BUILD)/debug/.configured: scripts/needs.txt
	scripts/install-needs base table cluster test debug
	rm -f $(BUILD)/debug/CMakeCache.txt # or a change of compiler would drop these options
	$(CONFIGURE) -B $(BUILD)/debug -DCMAKE_CXX_COMPILER=$(CLANG) \
	  -DCMAKE_BUILD_TYPE=Debug -DCUBES_SANITIZE=ON -DCUBES_TESTS=ON
	touch $@
