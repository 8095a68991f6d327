#include "formats/recording/audit.h"

#include "core/base/numbers.h"
#include "core/run/census.h"
#include "formats/recording/damage.h"
#include "formats/recording/description.h"
#include "formats/recording/maker.h"
#include "formats/xml/creature_xml.h"

#include <inttypes.h>

enum { MOST_NAMED = 5 };

// Lets the task go on after a fault, whose message stays if it is among the first few.
static void count_fault(Database *database, size_t first, size_t *faults) {
    if (database->failed && ++*faults > MOST_NAMED) {
        diagnostics_truncate(database->diagnostics, first);
    }
    database->failed = false;
}

static void tell_of_the_rest(Database *database, size_t faults, const char *what) {
    if (faults > MOST_NAMED) {
        diagnose_file(database->diagnostics, database->path, "%s are damaged or missing: %s in all",
                      what, number_grouped((int64_t)faults).text);
    }
}

static size_t audit_genotypes(Recording *recording) {
    Database *database = &recording->database;
    size_t faults = 0;
    Query missing =
        query_new(database, "SELECT id FROM (SELECT parent AS id FROM stored_genotypes"
                            " UNION SELECT second_parent FROM stored_genotypes"
                            " UNION SELECT founder FROM stored_genotypes"
                            " UNION SELECT genotype FROM stored_census)"
                            " WHERE id NOT NULL AND id NOT IN (SELECT id FROM stored_genotypes)");
    while (query_next(&missing)) {
        const size_t first = database->diagnostics->count;
        database_damaged(database, "genotype %" PRId64 " is missing", query_integer(&missing));
        count_fault(database, first, &faults);
    }
    for (Query row = query_new(database, "SELECT id FROM stored_genotypes"); query_next(&row);) {
        const size_t first = database->diagnostics->count;
        genotype_cache_trim(&recording->genotypes);
        genotype_fetch(database, &recording->genotypes, query_integer(&row));
        count_fault(database, first, &faults);
    }
    tell_of_the_rest(database, faults, "genotypes");
    return faults;
}

// For a fault that lies in one of its genotypes.
static void name_keyframe(Diagnostics *diagnostics, size_t first, int64_t tick) {
    Diagnostic *fault = first < diagnostics->count ? &diagnostics->items[first] : NULL;
    if (fault != NULL && strstr(fault->message, WORDS_OF_DAMAGE ": genotype") != NULL) {
        char *longer = string_printf("%s; the keyframe at tick %s needs it", fault->message,
                                     number_grouped(tick).text);
        free(fault->message);
        fault->message = longer;
    }
}

static size_t audit_keyframes(Recording *recording) {
    Database *database = &recording->database;
    size_t faults = 0;
    for (size_t i = 0; i < recording->keyframes.count && !database->failed; i++) {
        const size_t first = database->diagnostics->count;
        run_free(
            reader_exact_run(recording, recording->keyframes.items[i], (RunOptions){.threads = 1}));
        name_keyframe(database->diagnostics, first, recording->keyframes.items[i].tick);
        count_fault(database, first, &faults);
    }
    tell_of_the_rest(database, faults, "keyframes");
    return faults;
}

bool audit_storage(Recording *recording, Diagnostics *diagnostics) {
    Database *database = &recording->database;
    database_begin_task(database, diagnostics);
    database_check_pages(database);
    size_t faults = audit_genotypes(recording);
    faults += audit_keyframes(recording);
    faults += description_audit(recording, diagnostics);
    return database_end_task(database) && faults == 0 && !recording_is_damaged(recording);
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
    // The tick is read too: SQLite trusts the order of the rows, and lets a wrong one pass.
    Query row =
        query_new(database, "SELECT tick, genotype, count FROM stored_census WHERE tick = ? "
                            "ORDER BY genotype");
    query_bind_integer(&row, world->tick);
    bool same = true;
    for (size_t i = 0; same && i < census.count; i++) {
        same = query_next(&row) && query_integer(&row) == world->tick &&
               query_integer(&row) == census.items[i].genotype->ancestry.id &&
               query_integer(&row) == census.items[i].count;
    }
    LIST_FREE(&census);
    return same && !query_next(&row);
}

static bool is_same_genotype(const Genotype *a, const Genotype *b) {
    Text first = {0};
    Text second = {0};
    genome_to_xml(a->genome, &first);
    genome_to_xml(b->genome, &second);
    const Ancestry *x = &a->ancestry;
    const Ancestry *y = &b->ancestry;
    const bool same = string_equal(first.bytes, second.bytes) && x->parents[0] == y->parents[0] &&
                      x->parents[1] == y->parents[1] && x->founder == y->founder &&
                      x->tick == y->tick && x->first_bearer == y->first_bearer;
    text_free(&first);
    text_free(&second);
    return same;
}

// Those that a recorder would store at this tick, so each is compared once.
static bool has_new_genotypes(Recording *recording, const World *world) {
    Census census = {0};
    NewGenotypes fresh = {0};
    census_take(world, &census);
    for (size_t i = 0; i < census.count; i++) {
        new_genotypes_add(&fresh, census.items[i].genotype);
    }
    bool same = true;
    for (size_t i = 0; same && i < fresh.count; i++) {
        const Genotype *genotype = fresh.items[i].genotype;
        genotype_cache_trim(&recording->genotypes);
        const Genotype *stored =
            genotype_fetch(&recording->database, &recording->genotypes, genotype->ancestry.id);
        same = stored != NULL && is_same_genotype(genotype, stored);
    }
    new_genotypes_clear(&fresh);
    LIST_FREE(&fresh);
    LIST_FREE(&census);
    return same;
}

static Keyframe keyframe_before(const Recording *recording, const Run *run) {
    return recording->keyframes.items[recording_keyframe_before(recording, run->world->tick)];
}

// Ends the reading of one part, and lets the next begin. audit_storage() gives the causes.
static bool is_as_read(Database *database, size_t first, bool same) {
    const bool was_read = database_end_task(database);
    if (!was_read) {
        database_overlook(database, first);
    }
    return was_read && same;
}

Differences audit_compare(Recording *recording, const Run *run, Diagnostics *diagnostics) {
    Database *database = &recording->database;
    const World *world = run->world;
    const Keyframe keyframe = keyframe_before(recording, run);
    const bool is_last = world->tick == recording->summary.last_tick;
    Differences found = {0};
    found.in[AUDIT_HASH] = keyframe.tick == world->tick && run_hash(run) != keyframe.hash;
    if (!is_last && !run_is_at_sample(run)) {
        return found;
    }
    const size_t first = diagnostics->count;
    database_begin_task(database, diagnostics);
    found.in[AUDIT_SERIES] = !is_as_read(database, first, has_sample(recording, world));
    // A writer that is still at work takes back the census of what was its last tick.
    found.in[AUDIT_CENSUS] = (recording->summary.finished || run_is_at_sample(run)) &&
                             !is_as_read(database, first, has_census(database, world));
    found.in[AUDIT_GENOTYPES] = !is_as_read(database, first, has_new_genotypes(recording, world));
    return found;
}

const char *audit_part_message(AuditPart part) {
    return part == AUDIT_SERIES   ? "the series differ from those recorded, or are lost"
           : part == AUDIT_CENSUS ? "the census differs from the one recorded, or is lost"
                                  : "the new genotypes differ from those recorded, or are lost";
}

static void refuse_hash(const Recording *recording, const Run *run, Diagnostics *diagnostics) {
    diagnose_file(diagnostics, recording->summary.path,
                  "at tick %s the hash comes out as %s, but %s was recorded",
                  number_grouped(run->world->tick).text, hash_text(run_hash(run)).text,
                  hash_text(keyframe_before(recording, run).hash).text);
}

bool audit_course(Recording *recording, const Run *run, Diagnostics *diagnostics) {
    const Keyframe keyframe = keyframe_before(recording, run);
    if (keyframe.tick != run->world->tick || run_hash(run) == keyframe.hash) {
        return true;
    }
    Diagnostics unheard = {0};
    database_begin_task(&recording->database, &unheard);
    Run *stored = reader_exact_run(recording, keyframe, (RunOptions){.threads = 1});
    database_end_task(&recording->database);
    diagnostics_free(&unheard);
    const bool is_sound = stored != NULL;
    run_free(stored);
    if (is_sound) {
        refuse_hash(recording, run, diagnostics);
    }
    return !is_sound;
}

int64_t audit_last_sound_tick(Recording *recording) {
    Run *run =
        damage_last_sound_run(recording, recording->keyframes.count, (RunOptions){.threads = 1});
    database_end_task(&recording->database);
    const int64_t tick = run != NULL ? run->world->tick : -1;
    run_free(run);
    return tick;
}
