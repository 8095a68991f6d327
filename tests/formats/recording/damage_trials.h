// A recording cut short, with a page or a sector wiped, or with a bit flipped.
#pragma once

#include "core/base/hash.h"
#include "formats/recording/audit.h"
#include "tests/support/mishaps.h"

#include <inttypes.h>
#include <stdio.h>

enum { PAGE = 4096, SECTOR = 512, LEGS = 6, LEG_TICKS = 203, TICKS = LEGS * LEG_TICKS };

typedef struct Victim {
    Scratch scratch;
    const char *path;
    Text whole;
    Samples samples;
    uint64_t hashes[TICKS + 1];
} Victim;

typedef struct Remains {
    bool opens, is_said; // to be damaged
    size_t right_samples, wrong_samples;
    int64_t last_tick;
    bool has_right_states;
} Remains;

static Victim *victim_new(void) {
    Victim *victim = NEW(Victim);
    victim->scratch = scratch_new();
    victim->path = scratch_path(&victim->scratch, "run.biotope");
    Experiment *experiment = lively_experiment();
    record_ticks(victim->path, experiment, LEG_TICKS);
    for (int i = 1; i < LEGS; i++) {
        resume_ticks(victim->path, LEG_TICKS);
    }
    victim->whole = bytes_of_file(victim->path);
    Diagnostics diagnostics = {0};
    Recording *recording = recording_open(victim->path, &diagnostics);
    recording_samples(recording, &victim->samples, &diagnostics);
    recording_close(recording);
    Run *run = run_start(experiment, (RunOptions){.threads = 1}, &diagnostics);
    for (; run->world->tick <= TICKS; run_step(run, NULL, NULL)) {
        victim->hashes[run->world->tick] = run_hash(run);
    }
    assert_no_diagnostics(&diagnostics);
    run_free(run);
    experiment_free(experiment);
    return victim;
}

static void victim_free(Victim *victim) {
    text_free(&victim->whole);
    LIST_FREE(&victim->samples);
    scratch_free(&victim->scratch);
    free(victim);
}

static bool is_right(const Victim *victim, const Sample *sample) {
    for (size_t i = 0; i < victim->samples.count; i++) {
        const Sample *right = &victim->samples.items[i];
        if (right->tick == sample->tick) {
            return right->alive == sample->alive && right->births == sample->births &&
                   right->deaths == sample->deaths && right->mutations == sample->mutations;
        }
    }
    return sample->tick % LEG_TICKS == 0; // recomputed for a last keyframe
}

static Remains look_at_remains(const Victim *victim) {
    Diagnostics diagnostics = {0};
    Recording *recording = recording_open(victim->path, &diagnostics);
    Remains remains = {.opens = recording != NULL, .has_right_states = true};
    if (recording != NULL) {
        Samples samples = {0};
        recording_samples(recording, &samples, &diagnostics);
        recording_report_gaps(recording, &samples, &diagnostics);
        for (size_t i = 0; i < samples.count; i++) {
            ++*(is_right(victim, &samples.items[i]) ? &remains.right_samples
                                                    : &remains.wrong_samples);
        }
        LIST_FREE(&samples);
        remains.last_tick = recording_summary(recording)->last_tick;
        for (int64_t tick = 2; tick <= remains.last_tick && tick <= TICKS; tick += LEG_TICKS) {
            Run *run = recording_run_at(recording, tick, &diagnostics);
            remains.has_right_states &= run != NULL && run_hash(run) == victim->hashes[tick];
            run_free(run);
        }
    }
    recording_close(recording);
    remains.is_said = diagnostics.count > 0;
    diagnostics_free(&diagnostics);
    return remains;
}

static bool fails_to_verify(const Victim *victim) {
    Diagnostics diagnostics = {0};
    const bool fails = verified_ticks(victim->path, &diagnostics) < 0;
    REQUIRE(fails == (diagnostics.count > 0));
    diagnostics_free(&diagnostics);
    return fails;
}

// By SQLite's own account of the whole file: the samples in these pages.
static size_t samples_in_pages(Victim *victim, size_t first, size_t last) {
    char *sql = string_printf("SELECT total(ncell) FROM dbstat WHERE name = 'stored_samples' AND "
                              "pagetype = 'leaf' AND pageno BETWEEN %zu AND %zu",
                              first, last);
    put_recording(victim->path, victim->whole.bytes, victim->whole.length);
    char *rows = sql_rows(victim->path, sql);
    const size_t count = (size_t)strtoul(rows, NULL, 10);
    free(rows);
    free(sql);
    return count;
}

static void require_remains(const Victim *victim, size_t samples_lost, const char *how, size_t at) {
    const Remains remains = look_at_remains(victim);
    const size_t intact = victim->samples.count - samples_lost;
    if (!remains.opens || !remains.has_right_states || remains.wrong_samples > 0 ||
        remains.right_samples < intact ||
        (remains.right_samples < victim->samples.count && !remains.is_said)) {
        check_fail(__FILE__, __LINE__,
                   "%s at %zu: opens %d, right states %d, said %d, %zu right and %zu wrong samples "
                   "of %zu intact",
                   how, at, remains.opens, remains.has_right_states, remains.is_said,
                   remains.right_samples, remains.wrong_samples, intact);
    }
}

static void cut_at_every(Victim *victim, size_t stride) {
    const size_t pages = victim->whole.length / PAGE;
    // The experiment is in the fourth.
    for (size_t kept = 4; kept < pages; kept += stride) {
        const size_t lost = samples_in_pages(victim, kept + 1, pages);
        put_recording(victim->path, victim->whole.bytes, kept * PAGE + kept % 2 * 1234);
        require_remains(victim, lost, "cut", kept);
        assert_true(fails_to_verify(victim));
    }
}

static void wipe_every(Victim *victim, size_t length, size_t stride) {
    for (size_t at = 0; at < victim->whole.length; at += stride * length) {
        const size_t lost = samples_in_pages(victim, at / PAGE + 1, at / PAGE + 1);
        char *bytes = memory_copied(victim->whole.bytes, victim->whole.length, 1);
        memset(bytes + at, 0, length);
        put_recording(victim->path, bytes, victim->whole.length);
        free(bytes);
        require_remains(victim, lost, "wiped", at);
    }
}

// A flip that verifying lets pass has changed nothing of the run.
static void flip_bits(Victim *victim, uint64_t count) {
    static const char SQL[] =
        "SELECT tick, hash FROM stored_keyframes; SELECT * FROM stored_samples;"
        "SELECT * FROM stored_census; SELECT id, parent, founder, tick FROM stored_genotypes";
    put_recording(victim->path, victim->whole.bytes, victim->whole.length);
    char *history = sql_rows(victim->path, SQL);
    uint64_t found = 0;
    uint64_t opened = 0;
    for (uint64_t i = 0; i < count; i++) {
        const uint64_t bit = hash_scramble(i + 1) % (8 * victim->whole.length);
        char *byte = &victim->whole.bytes[bit / 8];
        const char usual = *byte;
        *byte = (char)((unsigned char)usual ^ 1U << bit % 8);
        put_recording(victim->path, victim->whole.bytes, victim->whole.length);
        *byte = usual;
        opened += look_at_remains(victim).opens;
        if (fails_to_verify(victim)) {
            found++;
        } else {
            assert_rows(victim->path, SQL, history);
        }
    }
    REQUIRE(found > count / 4 && opened > count * 9 / 10);
    printf("measured: of %" PRIu64 " flipped bits, verifying found %" PRIu64
           ", and the others changed no result; %" PRIu64 " files opened\n",
           count, found, opened);
    free(history);
}
