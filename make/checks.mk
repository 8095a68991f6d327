# make check-threads  the thread pool, the recording thread and the windows under ThreadSanitizer
# make check-monkey   both windows under random events, and every range's ends, under ASan and UBSan
# make coverage       the share of the lines of core/ and formats/ that the quick tests run

.PHONY: check-threads check-monkey coverage threaded-tests

# Copies of the two windows with a monkey linked in: see tests/e2e/monkey/hooks.c.
MONKEY_HOOKS = main probe_write draw_begin_frame draw_end_frame SDL_UpdateWindowSurface \
	ui_console command_run peer_start
MONKEY_OBJECTS = $(call parts,tests/e2e/monkey)
MONKEYS = $(addprefix $(BUILD)/monkey/,biotope-view biotope-inspect)

$(BUILD)/monkey/biotope-view: $(call objects,viewer/main.c) $(MONKEY_OBJECTS) \
		$(call archives,viewer ui figures formats core)
$(BUILD)/monkey/biotope-inspect: $(call objects,inspector/main.c) $(MONKEY_OBJECTS) \
		$(call archives,inspector ui figures formats core)
$(MONKEYS):
	@echo "link $@"
	@mkdir -p $(@D)
	@$(LINK) $(foreach name,$(MONKEY_HOOKS),-Xlinker --wrap=$(name)) $^ \
		$(call libraries,$(UI_PACKAGES) $(PAGE_PACKAGES)) -o $@

# Apple's linker has no --wrap. The test is skipped without them.
ifeq ($(shell uname -s),Linux)
$(BUILD)/tests/e2e/long_monkey: | $(MONKEYS)
endif

SANITIZED = CC=clang OPT=-O1 SANITIZE=address,undefined BUILD=$(BUILD)/sanitized

check-monkey:
	@$(MAKE) $(PARALLEL) check-long $(SANITIZED) TESTS=long_range_ends
	@$(MAKE) $(PARALLEL) check-long $(SANITIZED) TESTS=long_monkey

THREADED_TESTS = $(addprefix $(BUILD)/tests/,core/base/test_pool core/worlds/test_every_world \
	formats/recording/test_backlog simulator/test_fork simulator/test_sweep_command ui/test_peer \
	viewer/test_playback viewer/test_live_player e2e/long_monkey)

check-threads:
	@$(MAKE) $(PARALLEL) threaded-tests CC=clang OPT=-O1 SANITIZE=thread BUILD=$(BUILD)/threads

threaded-tests: $(PROGRAMS) $(THREADED_TESTS)
	@TSAN_OPTIONS="halt_on_error=1:suppressions=$(CURDIR)/tests/support/library-races.txt" \
		BIOTOPE_MONKEY_EVENTS=$${BIOTOPE_MONKEY_EVENTS:-2000} \
		scripts/run-tests $(BUILD) $(JOBS) $(THREADED_TESTS)

coverage:
	@scripts/coverage $(BUILD)/coverage $(MAKE) $(PARALLEL)
