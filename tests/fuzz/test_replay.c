// Runs each fuzz target on its seeds, and on the inputs that once broke it, without libFuzzer. Some
// of those only fail under the sanitizers, as in .ci/run.
#include "tests/fuzz/target.h"
#include "tests/support/check.h"

enum { MOST_SEEDS = 24 }; // of a target, evenly spread

// Of its exact size, so that a read past the end is seen.
static bool replay(const FuzzTarget *target, FuzzFixture *fixture, const Text *input) {
    char *bytes = memory_copied(input->bytes, input->length, 1);
    const bool is_accepted = target->run(fixture, (FuzzInput){bytes, input->length});
    free(bytes);
    return is_accepted;
}

static void replay_target(void **state) {
    const FuzzTarget *target = *(const FuzzTarget *const *)*state;
    FuzzFixture *fixture = target->prepare != NULL ? target->prepare() : NULL;
    Seeds seeds = fuzz_seeds(target, fixture);
    size_t tried = 0;
    size_t accepted = 0;
    for (size_t i = 0; i < seeds.count; i += seeds.count / MOST_SEEDS + 1) {
        tried++;
        accepted += replay(target, fixture, &seeds.items[i]);
    }
    seeds_free(&seeds);

    char *folder = string_printf("tests/fuzz/findings/%s", target->name);
    seeds_add_folder(&seeds, folder);
    for (size_t i = 0; i < seeds.count; i++) {
        replay(target, fixture, &seeds.items[i]);
    }
    seeds_free(&seeds);
    free(folder);
    if (target->release != NULL) {
        target->release(fixture);
    }
    // Seeds that have gone stale would leave the fuzzer at the parser's door.
    if (2 * accepted <= tried) {
        fail_msg("only %zu of %zu seeds are accepted", accepted, tried);
    }
}

int main(void) {
    const FuzzTarget *targets[FUZZ_TARGET_COUNT];
    struct CMUnitTest tests[FUZZ_TARGET_COUNT];
    for (size_t i = 0; i < FUZZ_TARGET_COUNT; i++) {
        targets[i] = FUZZ_TARGETS[i];
        tests[i] = (struct CMUnitTest){
            .name = targets[i]->name, .test_func = replay_target, .initial_state = &targets[i]};
    }
    return cmocka_run_group_tests(tests, NULL, NULL);
}
