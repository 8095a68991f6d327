#include "formats/recording/backlog.h"

#include "core/base/pool.h"
#include "core/run/census.h"
#include "formats/recording/genotype_store.h"
#include "formats/recording/maker.h"
#include "formats/recording/sample.h"

#include <pthread.h>

// A batch's size is counted in rows of a census, which take about half a microsecond.
enum {
    SIZE_OF_SAMPLE = 4,
    SIZE_OF_GENOTYPE = 16,
    WORTH_A_THREAD = 1024,
    WORTH_A_WAIT = 4096, // bounds the memory when the run is faster than the writing
};

enum { SLICE = 256 }; // genotypes

typedef struct CensusRow {
    Id genotype;
    int64_t count;
} CensusRow;

typedef struct WaitingSample {
    Sample sample;
    size_t series_count;
    size_t genotypes_end, rows_end; // its part of the batch's lists
} WaitingSample;

typedef struct Batch {
    LIST(WaitingSample) samples;
    NewGenotypes genotypes;
    LIST(CensusRow) rows;
} Batch;

struct Backlog {
    Census census;
    Batch filling;
    GenomeTexts own_texts; // for encoding while the thread is busy
    bool may_start_thread, has_thread;
    pthread_t thread;
    pthread_mutex_t lock;
    pthread_cond_t changed;
    bool is_busy, is_ending; // under the lock
    // The thread's while it is busy:
    Database *database;
    Batch handed;
    GenomeTexts texts;
    Text sample_sql;
    size_t series_count; // in the file
    Diagnostics errors;
};

// Several rows to a statement are quicker, and with OR FAIL it needs no journal of its own.
#define FOUR_ROWS "(?,?,?),(?,?,?),(?,?,?),(?,?,?)"
enum { ROWS_AT_ONCE = 16 };

static void write_census(Database *database, const Batch *batch, size_t first,
                         const WaitingSample *waiting) {
    for (size_t i = first; i < waiting->rows_end;) {
        const bool many = waiting->rows_end - i >= ROWS_AT_ONCE;
        Query insert =
            query_new(database, many ? "INSERT OR FAIL INTO stored_census VALUES " FOUR_ROWS
                                       "," FOUR_ROWS "," FOUR_ROWS "," FOUR_ROWS
                                     : "INSERT INTO stored_census VALUES (?,?,?)");
        for (const size_t end = i + (many ? ROWS_AT_ONCE : 1); i < end; i++) {
            query_bind_integer(&insert, waiting->sample.tick);
            query_bind_integer(&insert, batch->rows.items[i].genotype);
            query_bind_integer(&insert, batch->rows.items[i].count);
        }
        query_next(&insert);
    }
}

static void write_sample(Backlog *backlog, const WaitingSample *waiting) {
    Text *sql = &backlog->sample_sql;
    if (sql->length == 0) {
        backlog->series_count = maker_series_count(backlog->database, waiting->series_count);
        text_append(sql, "INSERT INTO stored_samples VALUES (?,?,?,?,?");
        for (size_t i = 0; i < backlog->series_count; i++) {
            text_append(sql, ",?");
        }
        text_append(sql, ")");
    }
    const Sample *sample = &waiting->sample;
    Query insert = query_new(backlog->database, text_string(sql));
    query_bind_integer(&insert, sample->tick);
    query_bind_integer(&insert, sample->alive);
    query_bind_integer(&insert, sample->births);
    query_bind_integer(&insert, sample->deaths);
    query_bind_integer(&insert, sample->mutations);
    for (size_t i = 0; i < backlog->series_count; i++) {
        query_bind_real(&insert, sample->series[i]);
    }
    query_next(&insert);
}

static void write_genotypes(Backlog *backlog, const Batch *batch, size_t first, size_t end) {
    for (size_t i = first; i < end; i++) {
        new_genotype_write(backlog->database, &backlog->texts, &batch->genotypes.items[i]);
    }
}

static void write_batch(Backlog *backlog, const Batch *batch, size_t genotypes_done) {
    size_t rows_done = 0;
    for (size_t i = 0; i < batch->samples.count; i++) {
        const WaitingSample *waiting = &batch->samples.items[i];
        write_genotypes(backlog, batch, genotypes_done, waiting->genotypes_end);
        write_sample(backlog, waiting);
        write_census(backlog->database, batch, rows_done, waiting);
        genotypes_done = waiting->genotypes_end;
        rows_done = waiting->rows_end;
    }
    write_genotypes(backlog, batch, genotypes_done, batch->genotypes.count);
}

static void empty_batch(Batch *batch) {
    new_genotypes_clear(&batch->genotypes);
    batch->samples.count = 0;
    batch->rows.count = 0;
}

static void free_batch(Batch *batch) {
    empty_batch(batch);
    LIST_FREE(&batch->samples);
    LIST_FREE(&batch->genotypes);
    LIST_FREE(&batch->rows);
}

static void *serve(void *argument) {
    Backlog *backlog = argument;
    pthread_mutex_lock(&backlog->lock);
    while (!backlog->is_ending) {
        if (!backlog->is_busy) {
            pthread_cond_wait(&backlog->changed, &backlog->lock);
            continue;
        }
        pthread_mutex_unlock(&backlog->lock);
        write_batch(backlog, &backlog->handed, 0);
        pthread_mutex_lock(&backlog->lock);
        backlog->is_busy = false;
        pthread_cond_signal(&backlog->changed);
    }
    pthread_mutex_unlock(&backlog->lock);
    return NULL;
}

static bool is_idle(Backlog *backlog, bool waits) {
    pthread_mutex_lock(&backlog->lock);
    while (waits && backlog->is_busy) {
        pthread_cond_wait(&backlog->changed, &backlog->lock);
    }
    const bool idle = !backlog->is_busy;
    pthread_mutex_unlock(&backlog->lock);
    return idle;
}

// Sooner than stand idle, does some of the thread's next work.
static void wait_for_thread(Backlog *backlog) {
    const NewGenotypes *genotypes = &backlog->filling.genotypes;
    for (size_t i = 0; i < genotypes->count && !is_idle(backlog, false); i++) {
        new_genotype_encode(&backlog->own_texts, &genotypes->items[i]);
    }
    is_idle(backlog, true);
}

static void tell_thread(Backlog *backlog, bool *flag) {
    pthread_mutex_lock(&backlog->lock);
    *flag = true;
    pthread_mutex_unlock(&backlog->lock);
    pthread_cond_signal(&backlog->changed);
}

Backlog *backlog_new(Database *database) {
    Backlog *backlog = NEW(Backlog);
    backlog->database = database;
    backlog->may_start_thread = true;
    pthread_mutex_init(&backlog->lock, NULL);
    pthread_cond_init(&backlog->changed, NULL);
    return backlog;
}

void backlog_free(Backlog *backlog) {
    if (backlog->has_thread) {
        tell_thread(backlog, &backlog->is_ending);
        pthread_join(backlog->thread, NULL);
    }
    pthread_cond_destroy(&backlog->changed);
    pthread_mutex_destroy(&backlog->lock);
    free_batch(&backlog->filling);
    free_batch(&backlog->handed);
    LIST_FREE(&backlog->census);
    genome_texts_free(&backlog->texts);
    genome_texts_free(&backlog->own_texts);
    text_free(&backlog->sample_sql);
    diagnostics_free(&backlog->errors);
    free(backlog);
}

void backlog_add_genotype(Backlog *backlog, Genotype *genotype) {
    new_genotypes_add(&backlog->filling.genotypes, genotype);
}

void backlog_add_sample(Backlog *backlog, const World *world) {
    Batch *batch = &backlog->filling;
    census_take(world, &backlog->census);
    for (size_t i = 0; i < backlog->census.count; i++) {
        const CensusEntry entry = backlog->census.items[i];
        backlog_add_genotype(backlog, entry.genotype);
        LIST_PUSH(&batch->rows, (CensusRow){entry.genotype->ancestry.id, entry.count});
    }
    LIST_PUSH(&batch->samples, (WaitingSample){sample_take(world), world->type->series.count,
                                               batch->genotypes.count, batch->rows.count});
}

static bool get_thread(Backlog *backlog) {
    if (backlog->may_start_thread) {
        backlog->may_start_thread = false;
        backlog->has_thread =
            pool_processors() > 1 && pthread_create(&backlog->thread, NULL, serve, backlog) == 0;
    }
    return backlog->has_thread;
}

// For a crowd of founders: encodes each slice while the thread inserts the one before. Returns how
// many genotypes it has written.
static size_t write_in_slices(Backlog *backlog) {
    Batch *batch = &backlog->filling;
    const size_t end =
        batch->samples.count > 0 ? batch->samples.items[0].genotypes_end : batch->genotypes.count;
    if (end / SLICE < 2 || !get_thread(backlog)) {
        return 0;
    }
    size_t done = 0;
    for (; done + SLICE <= end; done += SLICE) {
        NewGenotype *slice = &batch->genotypes.items[done];
        for (size_t i = 0; i < SLICE; i++) {
            new_genotype_encode(&backlog->own_texts, &slice[i]);
        }
        is_idle(backlog, true);
        empty_batch(&backlog->handed);
        for (size_t i = 0; i < SLICE; i++) {
            LIST_PUSH(&backlog->handed.genotypes, slice[i]);
            slice[i] = (NewGenotype){0};
        }
        tell_thread(backlog, &backlog->is_busy);
    }
    is_idle(backlog, true);
    return done;
}

void backlog_write(Backlog *backlog) {
    write_batch(backlog, &backlog->filling, write_in_slices(backlog));
    empty_batch(&backlog->filling);
}

bool backlog_hand_over(Backlog *backlog) {
    const Batch batch = backlog->filling;
    const size_t size = batch.samples.count * SIZE_OF_SAMPLE +
                        batch.genotypes.count * SIZE_OF_GENOTYPE + batch.rows.count;
    if (size < WORTH_A_THREAD || (size < WORTH_A_WAIT && !is_idle(backlog, false))) {
        return true;
    }
    wait_for_thread(backlog);
    if (backlog->database->failed) {
        return false;
    }
    database_begin_task(backlog->database, &backlog->errors);
    if (!get_thread(backlog)) {
        backlog_write(backlog);
        return !backlog->database->failed;
    }
    backlog->filling = backlog->handed;
    backlog->handed = batch;
    tell_thread(backlog, &backlog->is_busy);
    // Genotypes are freed by the thread that made them, which spares the allocator its locks.
    empty_batch(&backlog->filling);
    return true;
}

void backlog_begin_task(Backlog *backlog, Diagnostics *diagnostics) {
    wait_for_thread(backlog);
    empty_batch(&backlog->handed);
    // Not database_begin_task(), which forgets a failure: nothing may be committed after one.
    backlog->database->diagnostics = diagnostics;
    for (size_t i = 0; i < backlog->errors.count; i++) {
        diagnose_file(diagnostics, backlog->database->path, "%s", backlog->errors.items[i].message);
    }
    diagnostics_free(&backlog->errors);
    backlog_write(backlog);
}
