# make fuzz   each parser under libFuzzer and the sanitizers; it needs clang
#
# Options: FUZZ_SECONDS=600 (for each target)  FUZZ='f0 f1' (only these targets)

FUZZ_SECONDS ?= 600
FUZZ_CC ?= clang

.PHONY: fuzz

fuzz:
	@$(MAKE) $(PARALLEL) BUILD=$(BUILD)/fuzz CC='$(FUZZ_CC)' OPT=-O1 SANITIZE=address,undefined \
		CFLAGS=-fsanitize=fuzzer-no-link $(BUILD)/fuzz/fuzzer
	@scripts/fuzz $(BUILD)/fuzz $(FUZZ_SECONDS) $(JOBS) $(FUZZ)

FUZZ_OBJECTS = $(call objects,$(filter-out %/libfuzzer.c tests/fuzz/test_%,$(call find,tests/fuzz,*.c)))
FUZZ_ARCHIVES = $(call archives,support viewer inspector ui figures formats core)

$(BUILD)/tests/fuzz/test_replay: $(BUILD)/obj/tests/fuzz/test_replay.o
$(BUILD)/fuzzer: $(BUILD)/obj/tests/fuzz/libfuzzer.o
$(BUILD)/fuzzer: private FUZZ_ENGINE = -fsanitize=fuzzer
$(BUILD)/fuzzer $(BUILD)/tests/fuzz/test_replay: $(FUZZ_OBJECTS) $(FUZZ_ARCHIVES)
	@mkdir -p $(@D)
	@$(LINK) $(FUZZ_ENGINE) $(filter %.o,$^) $(FUZZ_ARCHIVES) \
		$(call libraries,$(TEST_PACKAGES) $(PAGE_PACKAGES)) -o $@

# What only draws need not guide the search, and is much quicker without the counters.
ifneq ($(filter -fsanitize=fuzzer-no-link,$(CFLAGS)),)
WINDOW_SOURCES := $(call find,ui viewer inspector formats/figures tests/support,*.c)
WINDOW_PARSERS := $(shell grep -l 'CommandCall\|node_file_read\|words_split' $(WINDOW_SOURCES))
$(call objects,$(filter-out $(WINDOW_PARSERS),$(WINDOW_SOURCES))): private override CFLAGS =
endif
