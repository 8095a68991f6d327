// The parts of the logs that need no window.
#include "tests/support/recordings.h"
#include "tests/viewer/recorded.h"

#include "formats/recording/sample_csv.h"
#include "viewer/logs/excerpt.h"
#include "viewer/logs/journal_file.h"
#include "viewer/logs/series_log.h"

#include <time.h>

enum { TICKS = 3000, MOST_HELD = 2500 };

typedef struct Recorded {
    Scratch scratch;
    JobSource source;
    Experiment *experiment;
} Recorded;

static Recorded record(const char *world, int64_t ticks) {
    Recorded recorded = {scratch_new(), .experiment = small_experiment(world_type_find(world), 1)};
    recorded.source = (JobSource){scratch_path(&recorded.scratch, "run.biotope"), ticks};
    record_ticks(recorded.source.path, recorded.experiment, ticks / 3);
    resume_ticks(recorded.source.path, ticks - ticks / 3);
    return recorded;
}

static void recorded_free(Recorded *recorded) {
    experiment_free(recorded->experiment);
    scratch_free(&recorded->scratch);
}

static Run *run_of(const Recorded *recorded) {
    Diagnostics diagnostics = {0};
    Run *run = run_start(recorded->experiment, (RunOptions){.threads = 1}, &diagnostics);
    REQUIRE(run != NULL);
    return run;
}

static Journal whole_journal(const Recorded *recorded, JournalTopic topic) {
    Run *run = run_of(recorded);
    Journal journal = {0};
    journal_begin(&journal, run, topic);
    while (run->world->tick < recorded->source.last_tick) {
        journal_step(&journal, run, topic);
    }
    run_free(run);
    return journal;
}

static void doze(void) {
    nanosleep(&(struct timespec){.tv_nsec = 500000}, NULL);
}

static void settle_and_compare(Excerpt *excerpt, JobSource source, int64_t tick,
                               const Journal *whole) {
    Diagnostics diagnostics = {0};
    do {
        doze();
        excerpt_update(excerpt, source, tick, false, &diagnostics);
    } while (excerpt->job != NULL);
    assert_no_diagnostics(&diagnostics);
    assert_true(excerpt_covers(excerpt, tick));
    assert_in_range(excerpt->entries.count, 1, MOST_HELD);
    size_t matched = 0;
    for (size_t i = 0; i < whole->count; i++) {
        const Entry *entry = &whole->items[i];
        if ((entry->step >= excerpt->steps.first || excerpt->before_birth) &&
            (entry->step <= excerpt->steps.last || excerpt->after_death)) {
            REQUIRE(matched < excerpt->entries.count);
            assert_int_equal(excerpt->entries.items[matched].step, entry->step);
            assert_string_equal(excerpt->entries.items[matched++].text, entry->text);
        }
    }
    assert_int_equal(matched, excerpt->entries.count);
}

// The first creature that was born to another and has died.
static Id first_whole_life(const Journal *events) {
    Id first_child = INT64_MAX;
    for (size_t i = 0; i < events->count; i++) {
        const Entry *entry = &events->items[i];
        if (entry->kind == ENTRY_BIRTH && entry->other != 0 && first_child == INT64_MAX) {
            first_child = entry->creature;
        } else if (entry->kind == ENTRY_DEATH && entry->creature >= first_child) {
            return entry->creature;
        }
    }
    check_fail(__FILE__, __LINE__, "no child has died");
}

TEST(an_excerpt_equals_that_part_of_the_whole_journal_wherever_it_is_sent) {
    static const int64_t STOPS[] = {1500, 1501, 1200, 1001, 1000, 999, 400, 0, TICKS, 2400, 1};
    Recorded recorded = record("blocks", TICKS);
    JournalTopic topic = {ALL_ENTRY_KINDS, .brief = true};
    for (int round = 0; round < 2; round++) {
        Journal whole = whole_journal(&recorded, topic);
        Excerpt excerpt = {0};
        excerpt_restart(&excerpt, topic);
        for (size_t i = 0; i < COUNT_OF(STOPS); i++) {
            Diagnostics diagnostics = {0};
            excerpt_update(&excerpt, recorded.source, STOPS[i] / 2, false, &diagnostics);
            settle_and_compare(&excerpt, recorded.source, STOPS[i], &whole);
        }
        if (round == 0) {
            assert_true(whole.count > MOST_HELD);
            topic.creature = first_whole_life(&whole);
        }
        excerpt_free(&excerpt);
        journal_free(&whole);
    }
    recorded_free(&recorded);
}

TEST(an_excerpt_keeps_up_with_a_growing_run_in_bounded_memory) {
    Recorded recorded = record("blocks", TICKS);
    const JournalTopic topic = {ALL_ENTRY_KINDS, .brief = true};
    Journal whole = whole_journal(&recorded, topic);
    Excerpt excerpt = {0};
    excerpt_restart(&excerpt, topic);
    for (int64_t head = 0; head <= TICKS; head += 75) {
        settle_and_compare(&excerpt, (JobSource){recorded.source.path, head}, head, &whole);
        assert_int_equal(excerpt.steps.last, head);
    }
    excerpt_free(&excerpt);
    journal_free(&whole);
    recorded_free(&recorded);
}

TEST(a_damaged_keyframe_is_reported_once) {
    Scratch scratch = scratch_new();
    const JobSource source = {record_pond(&scratch), LAST_TICK};
    tamper(source.path, DAMAGE_AT_400);
    Excerpt excerpt = {0};
    excerpt_restart(&excerpt, (JournalTopic){.kinds = ALL_ENTRY_KINDS});
    Diagnostics diagnostics = {0};
    do {
        doze();
        excerpt_update(&excerpt, source, 450, false, &diagnostics);
    } while (excerpt.job != NULL);
    assert_true(excerpt.failed);
    assert_diagnosed(&diagnostics, "pond.biotope");
    excerpt_free(&excerpt);
    scratch_free(&scratch);
}

TEST(a_saved_journal_has_a_row_for_each_entry) {
    Recorded recorded = record("blocks", TICKS / 2);
    JournalTopic topic = {.kinds = ALL_ENTRY_KINDS};
    for (int round = 0; round < 2; round++) {
        Journal whole = whole_journal(&recorded, topic);
        JournalFile file = {string_copy(scratch_path(&recorded.scratch, "log.csv")), topic,
                            .last_tick = TICKS / 2};
        Diagnostics diagnostics = {0};
        assert_true(
            job_finish(job_start(recorded.source, journal_file_write, &file), &diagnostics));
        assert_int_equal(file.rows, whole.count);
        const char *csv = scratch_read(&recorded.scratch, "log.csv");
        assert_contains(csv, whole.items[whole.count - 1].text);
        if (round == 0) {
            assert_contains(csv, "tick,kind,creature,other,cause,energy,text\n"
                                 "0,birth,1,,,,1 is a founder\n");
            topic.creature = first_whole_life(&whole);
        }
        free(file.path);
        journal_free(&whole);
    }
    recorded_free(&recorded);
}

static void sample_until(SeriesLog *log, JobSource source, int64_t tick) {
    Diagnostics diagnostics = {0};
    do {
        doze();
        series_log_update(log, source, tick, &diagnostics);
    } while (log->job != NULL);
    assert_no_diagnostics(&diagnostics);
}

static void check_series_log(Recorded *recorded, bool stops) {
    const FieldTable *series = &recorded->experiment->world->series;
    const int64_t last = stops ? 31 : 87;
    Text expected = {0};
    sample_csv_heading(series, &expected);
    Run *run = run_of(recorded);
    for (; run->world->tick <= last; run_step(run, NULL, NULL)) {
        const Sample sample = sample_take(run->world);
        if (sample.tick % 7 == 3) {
            sample_csv_row(&sample, series, &expected);
        }
    }
    run_free(run);

    Diagnostics diagnostics = {0};
    SeriesLog *log = series_log_open((SeriesPlan){3, 7, 5, stops}, series,
                                     scratch_path(&recorded->scratch, "log.csv"), &diagnostics);
    REQUIRE(log != NULL);
    sample_until(log, recorded->source, 16);
    assert_int_equal(log->taken, 2);
    series_log_retake_last(log, &diagnostics);
    assert_int_equal(series_log_backlog(log), 7);
    sample_until(log, recorded->source, 0);
    sample_until(log, recorded->source, 90);
    assert_int_equal(series_log_is_complete(log), stops);
    REQUIRE(log->window.count == 5);
    assert_int_equal(log->window.items[0].tick, last - 28);
    series_log_close(log, &recorded->source, &diagnostics);
    assert_no_diagnostics(&diagnostics);
    assert_string_equal(scratch_read(&recorded->scratch, "log.csv"), expected.bytes);
    text_free(&expected);
}

TEST(in_every_world_a_series_log_is_exact_and_then_stops_or_slides) {
    for (size_t i = 0; i < world_type_count(); i++) {
        Recorded recorded = record(world_type_at(i)->name, 90);
        check_series_log(&recorded, true);
        check_series_log(&recorded, false);
        recorded_free(&recorded);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_excerpt_equals_that_part_of_the_whole_journal_wherever_it_is_sent),
        cmocka_unit_test(an_excerpt_keeps_up_with_a_growing_run_in_bounded_memory),
        cmocka_unit_test(a_damaged_keyframe_is_reported_once),
        cmocka_unit_test(a_saved_journal_has_a_row_for_each_entry),
        cmocka_unit_test(in_every_world_a_series_log_is_exact_and_then_stops_or_slides),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
