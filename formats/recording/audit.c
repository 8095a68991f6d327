#include "formats/recording/audit.h"

#include "core/base/numbers.h"
#include "core/run/census.h"
#include "formats/recording/maker.h"
#include "formats/recording/reader.h"

#include <inttypes.h>

static void audit_genotypes(Recording *recording) {
    Database *database = &recording->database;
    Query missing =
        query_new(database, "SELECT id FROM (SELECT parent AS id FROM stored_genotypes"
                            " UNION SELECT second_parent FROM stored_genotypes"
                            " UNION SELECT founder FROM stored_genotypes"
                            " UNION SELECT genotype FROM stored_census)"
                            " WHERE id NOT NULL AND id NOT IN (SELECT id FROM stored_genotypes)");
    if (query_next(&missing)) {
        database_damaged(database, "genotype %" PRId64 " is missing", query_integer(&missing));
    }
    for (Query row = query_new(database, "SELECT id FROM stored_genotypes"); query_next(&row);) {
        genotype_cache_trim(&recording->genotypes);
        genotype_fetch(database, &recording->genotypes, query_integer(&row));
    }
}

bool audit_storage(Recording *recording, Diagnostics *diagnostics) {
    Database *database = &recording->database;
    database_begin_task(database, diagnostics);
    Query verdict = query_new(database, "PRAGMA quick_check(1)");
    if (query_next(&verdict) && !string_equal(query_bytes(&verdict, NULL), "ok")) {
        database_damaged(database, "its pages do not fit together");
    }
    audit_genotypes(recording);
    for (size_t i = 0; i < recording->keyframes.count && !database->failed; i++) {
        Run *run =
            reader_exact_run(recording, recording->keyframes.items[i], (RunOptions){.threads = 1});
        run_free(run);
    }
    return database_end_task(database);
}

static bool has_sample(Recording *recording, const World *world) {
    Sample stored = recording->summary.last;
    if (world->tick != stored.tick && !reader_sample(recording, world->tick, &stored)) {
        return false;
    }
    const Sample sample = sample_take(world);
    const size_t count = maker_series_count(&recording->database, world->type->series.count);
    for (size_t i = 0; i < count; i++) {
        if (sample.series[i] != stored.series[i] &&
            !(isnan(sample.series[i]) && isnan(stored.series[i]))) {
            return false;
        }
    }
    return sample.alive == stored.alive && sample.births == stored.births &&
           sample.deaths == stored.deaths && sample.mutations == stored.mutations;
}

static bool has_census(Database *database, const World *world) {
    Census census = {0};
    census_take(world, &census);
    Query row = query_new(database, "SELECT genotype, count FROM stored_census WHERE tick = ? "
                                    "ORDER BY genotype");
    query_bind_integer(&row, world->tick);
    bool same = true;
    for (size_t i = 0; same && i < census.count; i++) {
        same = query_next(&row) && query_integer(&row) == census.items[i].genotype->ancestry.id &&
               query_integer(&row) == census.items[i].count;
    }
    LIST_FREE(&census);
    return same && !query_next(&row);
}

static char *find_difference(Recording *recording, const Run *run) {
    const World *world = run->world;
    const Keyframe keyframe =
        recording->keyframes.items[recording_keyframe_before(recording, world->tick)];
    if (keyframe.tick == world->tick && run_hash(run) != keyframe.hash) {
        return string_printf("the hash comes out as %s, but %s was recorded",
                             hash_text(run_hash(run)).text, hash_text(keyframe.hash).text);
    }
    const bool is_last = world->tick == recording->summary.last_tick;
    if ((is_last || run_is_at_sample(run)) && !has_sample(recording, world)) {
        return string_copy("the series differ from those recorded");
    }
    // A writer that is still at work takes back the census of what was its last tick.
    if (((is_last && recording->summary.finished) || run_is_at_sample(run)) &&
        !has_census(&recording->database, world)) {
        return string_copy("the census differs from the one recorded");
    }
    return NULL;
}

bool audit_tick(Recording *recording, const Run *run, Diagnostics *diagnostics) {
    database_begin_task(&recording->database, diagnostics);
    char *difference = find_difference(recording, run);
    const bool was_read = database_end_task(&recording->database);
    const bool same = difference == NULL;
    if (was_read && !same) {
        diagnose_file(diagnostics, recording->summary.path, "at tick %s %s",
                      number_grouped(run->world->tick).text, difference);
    }
    free(difference);
    return was_read && same;
}
