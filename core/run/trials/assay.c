#include "core/run/trials/assay.h"

#include "core/run/intervene.h"

#include <assert.h>

enum { SERIES_STRIDE = 10 };

// What is known so far of one creature's line.
typedef struct Line {
    Id founder;       // its genotype
    Id first, newest; // the first added copy, and the latest body seen
    double sum;
    size_t terms;
    double *finals; // by added copy
} Line;

Experiment *assay_arena(const WorldType *world) {
    Experiment *arena = experiment_new(world);
    Diagnostics errors = {0};
    for (const char *at = world->assay.settings; at != NULL && *at != '\0'; at += *at == ' ') {
        const size_t length = strcspn(at, " ");
        char *name = string_copy_bytes(at, length);
        char *value = name + strcspn(name, "=");
        *value = '\0';
        experiment_set(arena, name, value + 1, &errors);
        free(name);
        at += length;
    }
    assert(errors.count == 0);
    diagnostics_free(&errors);
    return arena;
}

// `seeded` must outlive the run. `lines` may be NULL.
static Run *start(const Assay *assay, const Experiment *seeded, const Genome *const *genomes,
                  size_t count, Line *lines, Diagnostics *diagnostics) {
    const size_t first = diagnostics->count;
    Run *run = run_start(seeded, (RunOptions){.threads = 1}, diagnostics);
    for (size_t i = 0; run != NULL && i < count; i++) {
        const Id first_copy = world_next_id(run->world);
        Intervention add = intervention_new(INTERVENTION_ADD, 0);
        add.genome = genome_copy(genomes[i]);
        add.count = assay->count;
        intervene_once(run, &add, diagnostics);
        intervention_free(&add);
        if (diagnostics_failed(diagnostics, first)) {
            run_free(run);
            return NULL;
        }
        if (lines != NULL) {
            lines[i].founder = run->world->last_genotype_id;
            lines[i].first = first_copy;
            lines[i].newest = run->world->last_id;
        }
    }
    return run;
}

// It shares all that it points to with the arena.
static Experiment seeded_arena(const Assay *assay, size_t replicate) {
    Experiment seeded = *assay->arena;
    seeded.seed = replicate_seed(seeded.seed, replicate);
    return seeded;
}

bool assay_check(const Assay *assay, const Genome *const *genomes, size_t count,
                 Diagnostics *diagnostics) {
    const WorldType *world = assay->arena->world;
    const size_t first = diagnostics->count;
    for (size_t i = 0; i < count; i++) {
        if (genomes[i]->world != world) {
            diagnose_error(diagnostics, "a %s creature cannot live in the world \"%s\"",
                           genomes[i]->world->name, world->name);
        } else if (world->admit != NULL) {
            world->admit(assay->arena->parameters, genomes[i], diagnostics);
        }
    }
    if (!diagnostics_failed(diagnostics, first)) {
        const Experiment seeded = seeded_arena(assay, 0);
        run_free(start(assay, &seeded, genomes, count, NULL, diagnostics));
    }
    return !diagnostics_failed(diagnostics, first);
}

static void note_value(Line *line, double value) {
    if (isfinite(value)) {
        line->sum += value;
        line->terms++;
    }
}

static void note_body(const Assay *assay, Line *line, const Body *body, bool is_last_tick) {
    const Measure *measure = &assay->measure;
    const bool is_added = body->id >= line->first && body->id < line->first + assay->count;
    if (measure->kind == MEASURE_POPULATION) {
        line->sum++;
    } else if (measure->kind == MEASURE_SURVIVORS) {
        line->sum += is_last_tick;
    } else if (measure->kind == MEASURE_OFFSPRING) {
        line->sum += body->id > line->newest;
        line->newest = body->id > line->newest ? body->id : line->newest;
    } else if (measure->kind == MEASURE_LIFETIME) {
        line->sum += is_added;
    } else if (measure->kind == MEASURE_ENERGY) {
        line->sum += body->energy;
    } else {
        const double value =
            measure->kind == MEASURE_FITNESS ? body->fitness : body->values[measure->index];
        if (!measure->is_final) {
            note_value(line, value);
        } else if (is_added && isfinite(value)) {
            line->finals[body->id - line->first] = value;
        }
    }
}

static void observe(const Assay *assay, const World *world, int64_t tick, Line *lines,
                    size_t count) {
    const bool is_last = tick == assay->ticks;
    if (assay->measure.kind == MEASURE_SERIES) {
        if (is_last || (!assay->measure.is_final && tick % SERIES_STRIDE == 0)) {
            double series[MOST_SERIES];
            world->type->measure(world, series);
            for (size_t i = 0; i < count; i++) {
                note_value(&lines[i], series[assay->measure.index]);
            }
        }
        return;
    }
    const size_t bodies = world->type->body_count(world);
    for (size_t index = 0; index < bodies; index++) {
        const Body body = world->type->body(world, index);
        for (size_t i = 0; body.alive && body.genotype != NULL && i < count; i++) {
            if (body.genotype->ancestry.founder == lines[i].founder) {
                note_body(assay, &lines[i], &body, is_last);
            }
        }
    }
}

static double score_of(const Assay *assay, Line *line) {
    switch (assay->measure.kind) {
    case MEASURE_POPULATION:
    case MEASURE_ENERGY:
        return line->sum / (double)assay->ticks;
    case MEASURE_SURVIVORS:
    case MEASURE_OFFSPRING:
        return line->sum;
    case MEASURE_LIFETIME:
        return line->sum / (double)assay->count;
    default:
        for (int64_t i = 0; i < assay->count; i++) {
            note_value(line, line->finals[i]);
        }
        return series_mean(line->sum, line->terms);
    }
}

bool assay_run(const Assay *assay, const Genome *const *genomes, size_t count, size_t replicate,
               double *scores, const atomic_bool *stop) {
    const size_t copies = (size_t)assay->count;
    Line *lines = NEW_ARRAY(Line, count);
    double *finals = NEW_ARRAY(double, count *copies);
    for (size_t i = 0; i < count * copies; i++) {
        finals[i] = (double)NAN;
    }
    const Experiment seeded = seeded_arena(assay, replicate);
    Diagnostics ignored = {0};
    Run *run = start(assay, &seeded, genomes, count, lines, &ignored);
    diagnostics_free(&ignored);
    for (size_t i = 0; i < count; i++) {
        lines[i].finals = &finals[i * copies];
    }
    bool goes_on = true;
    // A world that has ended counts as it was left, so that every run weighs the same ticks.
    for (int64_t tick = 1; run != NULL && goes_on && tick <= assay->ticks; tick++) {
        if (!run_has_ended(run)) {
            run_step(run, NULL, NULL);
        }
        observe(assay, run->world, tick, lines, count);
        goes_on = !atomic_load(stop);
    }
    for (size_t i = 0; i < count; i++) {
        scores[i] = run != NULL ? score_of(assay, &lines[i]) : (double)NAN;
    }
    run_free(run);
    free(finals);
    free(lines);
    return goes_on;
}
