#include "core/run/run.h"

#include "core/run/footprint.h"
#include "core/run/intervene.h"
#include "core/worlds/snapshot_limits.h"

static Run *run_new(const Experiment *experiment, RunOptions options) {
    const WorldType *type = experiment->world;
    Run *run = NEW(Run);
    run->experiment = experiment;
    run->parameters = values_copy(experiment->parameters, type->parameters.count);
    run->sample_every = &run->parameters[fields_find(&type->parameters, "sample-every")];
    run->world = type->create();
    run->world->type = type;
    run->world->seed = experiment->seed;
    run->world->keeps_ancestors = options.keeps_ancestors;
    run->world->tuning = options.tuning;
    run->world->pool = pool_new(options.tuning == TUNING_PLAIN ? 1 : options.threads);
    type->configure(run->world, run->parameters);
    return run;
}

void run_free(Run *run) {
    if (run == NULL) {
        return;
    }
    const WorldType *type = run->world->type;
    pool_free(run->world->pool);
    type->destroy(run->world);
    values_free(run->parameters, type->parameters.count);
    free(run);
}

Run *run_start(const Experiment *experiment, RunOptions options, Diagnostics *diagnostics) {
    if (!run_fits_memory(experiment, 1, diagnostics)) {
        return NULL;
    }
    const size_t first = diagnostics->count;
    Run *run = run_new(experiment, options);
    if (experiment->world->start(run->world, diagnostics)) {
        intervene(run, diagnostics);
    }
    if (diagnostics_failed(diagnostics, first)) {
        run_free(run);
        return NULL;
    }
    return run;
}

void run_step(Run *run, Observer *observer, Diagnostics *warnings) {
    World *world = run->world;
    world->tick++;
    world->observer = observer;
    run->updates += (int64_t)world->type->body_count(world);
    run->work += world->type->step(world);

    Diagnostics unheard = {0};
    Diagnostics *heard = warnings != NULL ? warnings : &unheard;
    const size_t first = heard->count;
    intervene(run, heard);
    for (size_t i = first; i < heard->count; i++) {
        heard->items[i].severity = SEVERITY_WARNING;
    }
    diagnostics_free(&unheard);
    world->observer = NULL;
}

bool run_has_ended(const Run *run) {
    const World *world = run->world;
    return world->type->has_ended != NULL && world->type->has_ended(world) &&
           experiment_first_intervention(run->experiment, world->tick + 1) ==
               run->experiment->interventions.count;
}

bool run_is_at_sample(const Run *run) {
    return run->world->tick % (int64_t)run->sample_every->number == 0;
}

static size_t cause_count(const WorldType *type) {
    size_t count = 0;
    while (type->death_causes[count] != NULL) {
        count++;
    }
    return count;
}

Snapshot run_save(const Run *run) {
    const World *world = run->world;
    Snapshot snapshot = {0};
    snapshot_add_integer(&snapshot, "tick", world->tick);
    snapshot_add_integer(&snapshot, "last-id", world->last_id);
    snapshot_add_integer(&snapshot, "last-genotype-id", world->last_genotype_id)->hashed = false;
    snapshot_add_integer(&snapshot, "births", world->counters.births);
    snapshot_add_integer(&snapshot, "deaths", world->counters.deaths);
    snapshot_add_integer(&snapshot, "mutations", world->counters.mutations);
    const size_t causes = cause_count(world->type);
    memcpy(snapshot_add(&snapshot, "deaths-by-cause", COLUMN_INTEGER, causes)->integers,
           world->counters.deaths_by_cause, causes * sizeof(int64_t));
    world->type->save(world, &snapshot);
    return snapshot;
}

static void load_shared_state(World *world, SnapshotReader *reader) {
    world->tick = snapshot_integer(reader, "tick");
    world->last_id = snapshot_integer(reader, "last-id");
    world->last_genotype_id = snapshot_integer(reader, "last-genotype-id");
    world->counters.births = snapshot_integer(reader, "births");
    world->counters.deaths = snapshot_integer(reader, "deaths");
    world->counters.mutations = snapshot_integer(reader, "mutations");
    const size_t causes = cause_count(world->type);
    const int64_t *deaths =
        snapshot_integers(reader, "deaths-by-cause", causes, 0, SNAPSHOT_LARGEST_INTEGER);
    if (deaths != NULL) {
        memcpy(world->counters.deaths_by_cause, deaths, causes * sizeof *deaths);
    }
}

static void check_genotypes_belong(const WorldType *type, SnapshotReader *reader) {
    for (size_t i = 0; i < reader->snapshot->count; i++) {
        const Column *column = &reader->snapshot->items[i];
        for (size_t row = 0; column->type == COLUMN_GENOTYPE && row < column->count; row++) {
            if (column->genotypes[row] != NULL && column->genotypes[row]->genome->world != type) {
                snapshot_refuse(reader, column->name, "holds a genotype of another world");
            }
        }
    }
}

static int64_t count_brought_in(const Experiment *experiment) {
    int64_t count = 0;
    for (size_t i = 0; i < experiment->interventions.count; i++) {
        const Intervention *intervention = &experiment->interventions.items[i];
        count += intervention->genome != NULL ? intervention->count : 0;
    }
    return count;
}

Run *run_load(const Experiment *experiment, const Snapshot *snapshot, RunOptions options,
              Diagnostics *diagnostics) {
    Run *run = run_new(experiment, options);
    RunReader whole = {{.snapshot = snapshot, .diagnostics = diagnostics},
                       count_brought_in(experiment)};
    SnapshotReader *reader = &whole.columns;
    load_shared_state(run->world, reader);
    check_genotypes_belong(experiment->world, reader);
    if (!reader->failed) {
        intervene_catch_up(run, run->world->tick);
        experiment->world->load(run->world, reader);
    }
    if (reader->failed) {
        run_free(run);
        return NULL;
    }
    return run;
}

uint64_t run_hash(const Run *run) {
    Snapshot snapshot = run_save(run);
    const uint64_t hash = snapshot_hash(&snapshot);
    snapshot_free(&snapshot);
    return hash;
}
