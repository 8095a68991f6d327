#include "formats/recording/ancestry.h"

#include "formats/recording/reader.h"

#include <inttypes.h>

// False if one was stored late, among the ids that are already read: a genotype is stored only
// once a census or a keyframe meets it or a descendant.
static bool is_up_to_date(Database *database, const Lineage *lineage) {
    const size_t count = lineage->taxa.count;
    Query row = query_new(database, "SELECT count(*) FROM stored_genotypes WHERE id <= ?");
    query_bind_integer(&row, count > 0 ? lineage->taxa.items[count - 1].ancestry.id : 0);
    return query_next(&row) && (size_t)query_integer(&row) == count;
}

static void read_taxa(Database *database, Lineage *lineage) {
    const size_t count = lineage->taxa.count;
    Query row = query_new(database, "SELECT id, parent, second_parent, founder, tick, first_bearer "
                                    "FROM stored_genotypes WHERE id > ? ORDER BY id");
    query_bind_integer(&row, count > 0 ? lineage->taxa.items[count - 1].ancestry.id : INT64_MIN);
    while (query_next(&row)) {
        Ancestry ancestry = {.id = query_integer(&row)};
        ancestry.parents[0] = query_integer(&row);
        ancestry.parents[1] = query_integer(&row);
        ancestry.founder = query_integer(&row);
        ancestry.tick = query_integer(&row);
        ancestry.first_bearer = query_integer(&row);
        if (ancestry.tick > LAST_POSSIBLE_TICK || !lineage_add(lineage, ancestry)) {
            database_damaged(database, "the ancestry of genotype %" PRId64 " is wrong",
                             ancestry.id);
            return;
        }
    }
}

// By samples, as a census of nobody has no rows.
static void read_censuses(Database *database, Lineage *lineage) {
    const size_t known = lineage->censuses.count;
    Query row = query_new(database, "SELECT s.tick, genotype, count FROM stored_samples AS s "
                                    "LEFT JOIN stored_census AS c ON c.tick = s.tick "
                                    "WHERE s.tick > ? ORDER BY s.tick");
    int64_t last = known > 0 ? lineage->censuses.items[known - 1].tick : -1;
    query_bind_integer(&row, last);
    while (query_next(&row)) {
        const int64_t tick = query_integer(&row);
        const Id genotype = query_integer(&row);
        if (tick < last || tick < 0) {
            database_damaged(database, "its samples are out of order");
            return;
        }
        if (tick != last) {
            lineage_begin_census(lineage, tick);
            last = tick;
        }
        if (tick > LAST_POSSIBLE_TICK ||
            (genotype != 0 && !lineage_count(lineage, genotype, query_integer(&row)))) {
            database_damaged(database, "the census of tick %" PRId64 " is wrong", tick);
            return;
        }
    }
}

bool recording_lineage(Recording *recording, Lineage *lineage, Diagnostics *diagnostics) {
    Database *database = &recording->database;
    database_begin_task(database, diagnostics);
    // One view of a file that may be growing.
    database_execute(database, "BEGIN");
    if (!is_up_to_date(database, lineage)) {
        lineage_free(lineage);
    }
    // A writer that has gone on may have taken this one back.
    lineage_drop_last_census(lineage);
    read_taxa(database, lineage);
    read_censuses(database, lineage);
    const bool is_read = database_end_task(database);
    sqlite3_exec(database->connection, "COMMIT", NULL, NULL, NULL);
    if (is_read) {
        lineage_finish(lineage);
    } else {
        lineage_free(lineage);
    }
    return is_read;
}
