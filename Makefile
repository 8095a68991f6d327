# make            build the three programs into build/bin; without graphics libraries, biotope alone
# make install    copy them to PREFIX (/usr/local), under DESTDIR; `make uninstall` removes them
# make deb        build a Debian package, and `make dist` a source tarball, in build/
# make demo       install what is missing, build, and show a sample run
# make test       install what is missing, build, and run the tests
# make test-long  the statistical tests, which take some minutes
# make bench      time the programs; without a display, run it under xvfb-run
# make figures    rebuild the gallery in docs/
# make lint       clang-format and clang-tidy; `make format` applies the former
#
# Options: CC=clang  OPT=-O0  SANITIZE=address,undefined  WERROR=1  BUILD=another/folder
#          TESTS=cambrium (only the tests whose path holds this text)  GRAPHICS=0 (biotope alone)

BUILD ?= build
OPT ?= -O3
JOBS ?= $(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)
PARALLEL = $(if $(filter -j%,$(MAKEFLAGS)),,-j$(JOBS))
MAKEFLAGS += --no-print-directory

WARNINGS = -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wcast-qual \
	-Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -Wformat=2 -Wvla -Wundef \
	-Wdouble-promotion $(if $(WERROR),-Werror)
# Fused multiply-adds would make results depend on the processor.
EXACT_MATHS = -ffp-contract=off -fno-math-errno -fno-trapping-math
SANITIZERS = $(if $(SANITIZE),-fsanitize=$(SANITIZE) -fno-sanitize-recover=all -fno-omit-frame-pointer)
LANGUAGE = -std=c11 -D_XOPEN_SOURCE=700 -D_DARWIN_C_SOURCE -I.
COMPILE = $(CC) $(LANGUAGE) $(OPT) -g $(EXACT_MATHS) $(WARNINGS) $(SANITIZERS) -pthread $(CPPFLAGS) $(CFLAGS)
LINK = $(CC) $(SANITIZERS) -pthread $(LDFLAGS)

FORMATS_PACKAGES = libxml-2.0 sqlite3 libzstd
FIGURES_PACKAGES = $(FORMATS_PACKAGES) cairo cairo-ft fontconfig freetype2 libcgraph libgvc
# Without it, an SVG embeds its fonts whole.
FONT_SUBSETS := $(shell pkg-config --atleast-version=3 harfbuzz-subset 2>/dev/null && echo harfbuzz-subset)
PAGE_PACKAGES = $(FIGURES_PACKAGES) pangocairo harfbuzz zlib $(FONT_SUBSETS)
UI_PACKAGES = $(FIGURES_PACKAGES) sdl2 SDL2_ttf
TEST_PACKAGES = $(UI_PACKAGES) cmocka
# The baseline of one benchmark. All else builds without it.
WITH_ODE = tests/bench/bench_sticks.c
WITHOUT_ODE = $(shell pkg-config --exists ode 2>/dev/null || echo $(WITH_ODE))
# As system headers, so that our warnings do not apply to them.
includes = $(if $(1),$(patsubst -I%,-isystem %,$(shell pkg-config --cflags $(1))))
libraries = $(shell pkg-config --libs $(1)) -lm

find = $(sort $(shell find $(1) -name '$(2)' 2>/dev/null))
objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(1))
parts = $(call objects,$(filter-out %/main.c,$(call find,$(1),*.c)))
archives = $(patsubst %,$(BUILD)/lib/%.a,$(1))

FOLDERS = core formats ui simulator viewer inspector tests
SOURCES := $(call find,$(FOLDERS),*.c)
HEADERS := $(call find,$(FOLDERS),*.h)
PROGRAMS = $(addprefix $(BUILD)/bin/,biotope biotope-view biotope-inspect)
test_programs = $(foreach source,$(call find,tests,$(1)_*.c),\
	$(if $(findstring $(or $(TESTS),tests),$(source)),$(BUILD)/$(source:.c=)))

not_found = $(shell pkg-config --exists $(1) 2>/dev/null || for package in $(1); do \
	pkg-config --exists $$package 2>/dev/null || echo $$package; done)
MISSING_GRAPHICS = $(sort $(call not_found,$(UI_PACKAGES) $(PAGE_PACKAGES)))
# GRAPHICS=1 makes a missing library an error, where a script counts on the windows.
WITH_GRAPHICS := $(if $(GRAPHICS),$(filter-out 0 no,$(GRAPHICS)),$(if $(MISSING_GRAPHICS),,1))
WANTED_PROGRAMS = $(if $(WITH_GRAPHICS),$(PROGRAMS),$(BUILD)/bin/biotope)

# One plain message, in place of a compiler's complaint about some header.
ifneq ($(filter all install deb,$(or $(MAKECMDGOALS),all)),)
MISSING := $(sort $(call not_found,$(FORMATS_PACKAGES)) $(if $(WITH_GRAPHICS),$(MISSING_GRAPHICS)))
$(if $(MISSING),$(error pkg-config does not find $(MISSING). `make setup` installs or names \
	what is missing; docs/install.md lists it))
endif

.PHONY: all demo test test-long check check-long bench figures setup lint format clean FORCE
.SECONDARY:
.DELETE_ON_ERROR:

all: $(WANTED_PROGRAMS)
ifeq ($(WITH_GRAPHICS),)
	@echo "Built biotope alone, without biotope-view and biotope-inspect."
	@$(if $(GRAPHICS),,echo "They need $(MISSING_GRAPHICS); see docs/install.md.")
endif

setup:
	@scripts/setup

demo: setup
	@$(MAKE) $(PARALLEL) all GRAPHICS=1
	@scripts/demo $(BUILD)

test: setup
	@$(MAKE) $(PARALLEL) check

test-long: setup
	@$(MAKE) $(PARALLEL) check-long

check: $(PROGRAMS) $(call test_programs,test)
	@scripts/run-tests $(BUILD) $(JOBS) $(call test_programs,test)

check-long: $(PROGRAMS) $(call test_programs,long)
	@scripts/run-tests $(BUILD) $(JOBS) $(call test_programs,long)

bench: $(filter-out $(WITHOUT_ODE:%.c=$(BUILD)/%),$(call test_programs,bench))
	@$(if $(WITHOUT_ODE),echo "skipped $(WITHOUT_ODE): it needs ODE (scripts/setup libode-dev)")
	@for program in $^; do $$program || exit 1; done

figures: $(PROGRAMS)
	@scripts/figures $(BUILD)

lint: $(patsubst %.c,$(BUILD)/tidy/%.ok,$(filter-out $(WITHOUT_ODE),$(SOURCES)))
	@clang-format --dry-run --Werror $(SOURCES) $(HEADERS)

format:
	@clang-format -i $(SOURCES) $(HEADERS)

clean:
	rm -rf $(BUILD)

$(BUILD)/lib/core.a: $(call parts,core)
$(BUILD)/lib/formats.a: $(filter-out $(call parts,formats/figures),$(call parts,formats))
$(BUILD)/lib/figures.a: $(call parts,formats/figures)
$(BUILD)/lib/ui.a: $(call parts,ui)
$(BUILD)/lib/simulator.a: $(call parts,simulator)
$(BUILD)/lib/viewer.a: $(call parts,viewer)
$(BUILD)/lib/inspector.a: $(call parts,inspector)
$(BUILD)/lib/support.a: $(call parts,tests/support)
$(BUILD)/lib/%.a:
	@mkdir -p $(@D)
	@rm -f $@
	@$(AR) rcs $@ $^

$(BUILD)/bin/biotope: PACKAGES = $(FORMATS_PACKAGES)
$(BUILD)/bin/biotope: $(call objects,simulator/main.c) $(call archives,simulator formats core)
$(BUILD)/bin/biotope-view $(BUILD)/bin/biotope-inspect: PACKAGES = $(UI_PACKAGES) $(PAGE_PACKAGES)
$(BUILD)/bin/biotope-view: $(call objects,viewer/main.c) $(call archives,viewer ui figures formats core)
$(BUILD)/bin/biotope-inspect: $(call objects,inspector/main.c) $(call archives,inspector ui figures formats core)
$(PROGRAMS):
	@echo "link $@"
	@mkdir -p $(@D)
	@$(LINK) $^ $(call libraries,$(PACKAGES)) -o $@

$(WITH_ODE:%.c=$(BUILD)/%): private TEST_PACKAGES += ode
$(WITH_ODE:%.c=$(BUILD)/obj/%.o) $(WITH_ODE:%.c=$(BUILD)/tidy/%.ok): private TEST_PACKAGES += ode
$(BUILD)/tests/%: $(BUILD)/obj/tests/%.o \
		$(call archives,support simulator viewer inspector ui figures formats core)
	@mkdir -p $(@D)
	@$(LINK) $^ $(call libraries,$(TEST_PACKAGES) $(PAGE_PACKAGES)) -o $@

# These need no window, so a tuned world can be timed without building the rest.
TIMING = $(call objects,$(addprefix tests/support/,timing.c trial.c check.c) formats/terminal/report.c)
$(addprefix $(BUILD)/tests/bench/bench_,recording memory): $(BUILD)/tests/%: \
		$(BUILD)/obj/tests/%.o $(TIMING) $(call archives,formats core)
	@mkdir -p $(@D)
	@$(LINK) $^ $(call libraries,$(FORMATS_PACKAGES) cmocka) -o $@
$(addprefix $(BUILD)/tests/bench/bench_,speed scale): $(BUILD)/tests/%: \
		$(BUILD)/obj/tests/%.o $(TIMING) $(call archives,core)
	@mkdir -p $(@D)
	@$(LINK) $^ $(call libraries,cmocka) -o $@

# Each layer sees only its own libraries' headers.
packages_of = $(strip $(if $(filter core/%,$(1)),,\
	$(if $(filter formats/figures/page/%,$(1)),$(PAGE_PACKAGES),\
	$(if $(filter formats/figures/%,$(1)),$(FIGURES_PACKAGES),\
	$(if $(filter formats/% simulator/%,$(1)),$(FORMATS_PACKAGES),\
	$(if $(filter tests/%,$(1)),$(TEST_PACKAGES),$(UI_PACKAGES)))))))

# Programs hold no path. Those built outside the tree find the samples as installed ones do.
.PHONY: samples-link
$(BUILD)/lib/formats.a: | samples-link
samples-link:
	@mkdir -p $(BUILD) && case "$$(cd $(BUILD) && pwd -P)" in "$$(pwd -P)"/*) ;; *) \
		mkdir -p $(BUILD)/share/biotope && ln -sfn "$$(pwd -P)/samples" $(BUILD)/share/biotope/samples ;; esac

$(BUILD)/obj/formats/figures/page/page_svg.o: private CPPFLAGS += $(if $(FONT_SUBSETS),-DWITH_FONT_SUBSETS)

$(BUILD)/obj/%.o: %.c $(BUILD)/flags
	@echo "compile $<"
	@mkdir -p $(@D)
	@$(COMPILE) $(call includes,$(call packages_of,$<)) -MMD -MP -c $< -o $@

$(BUILD)/tidy/%.ok: %.c $(HEADERS) .clang-tidy
	@mkdir -p $(@D)
	@clang-tidy --quiet $< -- $(LANGUAGE) -fno-caret-diagnostics $(call includes,$(call packages_of,$<))
	@touch $@

# Changes only when the compiler or its flags do, and then everything is rebuilt.
$(BUILD)/flags: FORCE
	@mkdir -p $(@D)
	@echo '$(COMPILE)' | cmp -s - $@ || echo '$(COMPILE)' > $@

include $(wildcard make/*.mk)
-include $(patsubst %.c,$(BUILD)/obj/%.d,$(SOURCES))
