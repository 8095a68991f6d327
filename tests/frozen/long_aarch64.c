// The pinned hashes on a 64-bit ARM processor, as qemu-user emulates it. make/frozen.mk builds
// replay.c for it.
#include "tests/frozen/frozen.h"
#include "tests/support/busy_runs.h"

#include "core/base/field_text.h"
#include "formats/experiment_file.h"

#include <stdio.h>

typedef LIST(char *) Words;

static Words begin_words(const char *world, uint64_t seed, int64_t ticks) {
    char *emulator = path_of_program("qemu-aarch64");
    char *replay = string_printf("%s/../aarch64/replay", getenv("BIOTOPE_BIN"));
    if (emulator == NULL || !file_exists(replay)) {
        free(emulator);
        free(replay);
        skip_because("it needs qemu-user, gcc-aarch64-linux-gnu and libc6-dev-arm64-cross");
    }
    Words words = {0};
    LIST_PUSH(&words, emulator);
    LIST_PUSH(&words, replay);
    LIST_PUSH(&words, string_copy(world));
    LIST_PUSH(&words, string_printf("%" PRIu64, seed));
    LIST_PUSH(&words, string_printf("%" PRId64, ticks));
    return words;
}

// Takes the value.
static void add(Words *words, const char *word, const char *name, char *value) {
    LIST_PUSH(words, string_copy(word));
    LIST_PUSH(words, string_copy(name));
    LIST_PUSH(words, value);
}

static void add_value(Words *words, const char *word, const Field *field, const Value *value) {
    Text text = {0};
    field_format(field, value, &text);
    add(words, word, field->name, string_copy(text_string(&text)));
    text_free(&text);
}

static void add_given(Words *words, const char *word, const FieldTable *table,
                      const Value *values) {
    for (size_t i = 0; i < table->count; i++) {
        if (values[i].given) {
            add_value(words, word, &table->fields[i], &values[i]);
        }
    }
}

static void add_intervention(Words *words, const WorldType *world, const Intervention *made) {
    char *tick = string_printf("%" PRId64, made->tick);
    add(words, "at", tick, string_printf("%d", (int)made->kind));
    free(tick);
    add(words, "number", "count", string_printf("%" PRId64, made->count));
    add(words, "number", "id", string_printf("%" PRId64, made->id));
    add(words, "number", "seed", string_printf("%" PRIu64, made->seed));
    add(words, "number", "action", string_printf("%zu", made->action));
    add(words, "number", "body", string_printf("%zu", made->body_kind));
    add(words, "number", "x", string_printf("%a", made->placement.x));
    add(words, "number", "y", string_printf("%a", made->placement.y));
    add(words, "number", "heading", string_printf("%a", made->placement.heading));
    add(words, "number", "energy", string_printf("%a", made->placement.energy));
    add(words, "number", "radius", string_printf("%a", made->placement.radius));
    if (made->kind == INTERVENTION_SET) {
        add_value(words, "change", &world->parameters.fields[made->parameter], &made->value);
    }
    for (size_t i = 0; made->genome != NULL && i < made->genome->records.count; i++) {
        const Record *record = &made->genome->records.items[i];
        add(words, "record", "kind", string_printf("%zu", record->kind));
        add_given(words, "gene", &genome_kind(made->genome, i)->genes, record->genes);
    }
}

// Frees the words.
static void expect_hash(Words *words, const char *hash) {
    LIST_PUSH(words, NULL);
    Program replay = program_run((Launch){.words = (const char *const *)words->items});
    assert_status(&replay, 0);
    if (!string_starts_with(text_string(&replay.out), hash)) {
        check_fail(__FILE__, __LINE__, "%s gives %s and not %s", words->items[2],
                   text_string(&replay.out), hash);
    }
    program_free(&replay);
    for (size_t i = 0; i < words->count; i++) {
        free(words->items[i]);
    }
    LIST_FREE(words);
}

TEST(the_frozen_experiments_give_their_hashes) {
    for (size_t i = 0; i < COUNT_OF(FROZEN_RUNS); i++) {
        char path[100];
        snprintf(path, sizeof path, FROZEN_FOLDER "/%s/experiment.xml", FROZEN_RUNS[i].world);
        Diagnostics diagnostics = {0};
        Experiment *experiment = experiment_file_open(path, &diagnostics);
        assert_no_diagnostics(&diagnostics);
        const WorldType *world = experiment->world;
        Words words = begin_words(world->name, experiment->seed, experiment->ticks);
        add_given(&words, "set", &world->parameters, experiment->parameters);
        for (size_t j = 0; j < experiment->interventions.count; j++) {
            add_intervention(&words, world, &experiment->interventions.items[j]);
        }
        expect_hash(&words, FROZEN_RUNS[i].hash);
        experiment_free(experiment);
    }
}

TEST(the_busy_runs_give_their_hashes) {
    for (BusyRun busy = {0}; busy_run_next(&busy);) {
        Words words = begin_words(busy.world, DEFAULT_SEED, busy.ticks);
        for (const char *at = busy.settings; *(at += strspn(at, " \n")) != '\0';) {
            char *name = string_copy_bytes(at, strcspn(at, "="));
            at += strlen(name) + 1;
            add(&words, "set", name, string_copy_bytes(at, strcspn(at, " \n")));
            at += strcspn(at, " \n");
            free(name);
        }
        expect_hash(&words, busy.hash);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_frozen_experiments_give_their_hashes),
        cmocka_unit_test(the_busy_runs_give_their_hashes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
