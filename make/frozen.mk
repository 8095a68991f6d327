# The core for 64-bit ARM, on which tests/frozen/long_aarch64.c checks the pinned hashes. At -O2,
# as from there on gcc would fuse multiplications and additions if it were allowed to.

AARCH64 ?= aarch64-linux-gnu-

.PHONY: aarch64-replay
aarch64-replay:
	@if command -v $(AARCH64)gcc > /dev/null; then \
		$(MAKE) BUILD=$(BUILD)/aarch64 CC=$(AARCH64)gcc AR=$(AARCH64)ar OPT=-O2 SANITIZE= \
			$(BUILD)/aarch64/replay; \
	fi

$(BUILD)/tests/frozen/long_aarch64: | aarch64-replay

# Static, so that the emulator needs no libraries of that system.
$(BUILD)/replay: TEST_PACKAGES =
$(BUILD)/replay: $(BUILD)/obj/tests/frozen/replay.o $(BUILD)/lib/core.a
	@$(LINK) -static $^ -lm -o $@
