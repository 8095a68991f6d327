// The entry points for libFuzzer. FUZZ names the target. With FUZZ_SEEDS_INTO, the program only
// writes that target's seeds into this folder and prints its dictionary. Without FUZZ, it lists the
// targets. FUZZ_SECONDS and the limit for one input are of processor time, so that a busy machine
// neither cuts a run short nor gives false findings.
#include "formats/disk/files.h"
#include "tests/fuzz/target.h"

#include <signal.h>
#include <stdio.h>
#include <sys/time.h>
#include <time.h>

enum { MOST_SECONDS_FOR_AN_INPUT = 10, LONGEST_WORD = 64 };

// NOLINTBEGIN: libFuzzer fixes these names and types, and passes no state between the calls.
int LLVMFuzzerInitialize(int *count, char ***arguments);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

static const FuzzTarget *target;
static FuzzFixture *fixture;
static long seconds_to_run; // 0 for no end

static void release_fixture(void) {
    target->release(fixture);
}

static void write_seeds(const char *folder) {
    Seeds seeds = fuzz_seeds(target, fixture);
    for (size_t i = 0; i < seeds.count; i++) {
        Diagnostics diagnostics = {0};
        char *path = string_printf("%s/seed-%zu", folder, i);
        const Text *seed = &seeds.items[i];
        PROPERTY_OF(file_write(path, text_string(seed), seed->length, WRITE_REPLACE, &diagnostics),
                    path, &diagnostics);
        free(path);
    }
    seeds_free(&seeds);
}

static void print_dictionary(void) {
    Seeds words = {0};
    // Edges of numbers, and what word processors and other encodings bring.
    seeds_add_words(&words, "0 -1 1e308 -1e308 1e-320 2147483648 9007199254740993 nan inf 0x10 1,5 "
                            "\xE2\x88\x92 \xC2\xA0 \xE2\x80\x9C \xE2\x80\x8B \xEF\xBB\xBF \r\n");
    if (target->make_words != NULL) {
        target->make_words(&words);
    }
    for (size_t i = 0; i < words.count; i++) {
        putchar('"');
        for (size_t at = 0; at < words.items[i].length && at < LONGEST_WORD; at++) {
            printf("\\x%02X", (unsigned char)words.items[i].bytes[at]);
        }
        puts("\"");
    }
    seeds_free(&words);
}

// libFuzzer keeps the input on an abort.
static void on_slow_input(int number) {
    (void)number;
    abort();
}

int LLVMFuzzerInitialize(int *count, char ***arguments) {
    (void)count;
    (void)arguments;
    const char *name = getenv("FUZZ");
    for (size_t i = 0; i < FUZZ_TARGET_COUNT; i++) {
        target = string_equal(FUZZ_TARGETS[i]->name, name) ? FUZZ_TARGETS[i] : target;
    }
    if (target == NULL) {
        for (size_t i = 0; i < FUZZ_TARGET_COUNT; i++) {
            puts(FUZZ_TARGETS[i]->name);
        }
        exit(name == NULL ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    if (target->prepare != NULL) {
        fixture = target->prepare();
        atexit(release_fixture);
    }
    const char *folder = getenv("FUZZ_SEEDS_INTO");
    if (folder != NULL) {
        write_seeds(folder);
        print_dictionary();
        exit(EXIT_SUCCESS);
    }
    const char *seconds = getenv("FUZZ_SECONDS");
    seconds_to_run = seconds != NULL ? strtol(seconds, NULL, 10) : 0;
    sigaction(SIGPROF, &(struct sigaction){.sa_handler = on_slow_input}, NULL);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    setitimer(ITIMER_PROF, &(struct itimerval){.it_value.tv_sec = MOST_SECONDS_FOR_AN_INPUT}, NULL);
    target->run(fixture, (FuzzInput){(const char *)bytes, length});
    if (seconds_to_run > 0 && clock() / CLOCKS_PER_SEC >= seconds_to_run) {
        raise(SIGUSR1); // on which libFuzzer ends in good order
    }
    return 0;
}
// NOLINTEND
