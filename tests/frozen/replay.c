// Runs an experiment with the core alone, and prints the last hash. The core needs no library, so
// this builds for another processor. long_aarch64.c spells the experiment out as arguments:
//
//     replay WORLD SEED TICKS [WORD NAME VALUE]...
#include "core/base/field_text.h"
#include "core/base/hash.h"
#include "core/run/run.h"
#include "core/worlds/registry.h"

#include <stdio.h>

static void read_number(Intervention *intervention, const char *name, const char *text) {
    Placement *placement = &intervention->placement;
    const char *const names[] = {"x", "y", "heading", "energy", "radius"};
    double *const reals[] = {&placement->x, &placement->y, &placement->heading, &placement->energy,
                             &placement->radius};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (string_equal(name, names[i])) {
            *reals[i] = strtod(text, NULL);
        }
    }
    const uint64_t whole = strtoull(text, NULL, 10);
    if (string_equal(name, "count")) {
        intervention->count = (int64_t)whole;
    } else if (string_equal(name, "id")) {
        intervention->id = (Id)whole;
    } else if (string_equal(name, "seed")) {
        intervention->seed = whole;
    } else if (string_equal(name, "action")) {
        intervention->action = (size_t)whole;
    } else if (string_equal(name, "body")) {
        intervention->body_kind = (size_t)whole;
    }
}

static void read_detail(const WorldType *world, Intervention *intervention, char *const *words,
                        Diagnostics *diagnostics) {
    Genome *genome = intervention->genome;
    if (string_equal(words[0], "change")) {
        intervention->parameter = fields_find(&world->parameters, words[1]);
        field_parse(&world->parameters.fields[intervention->parameter], words[2],
                    &intervention->value, diagnostics);
    } else if (string_equal(words[0], "record") && genome == NULL) {
        intervention->genome = genome_new(world, "");
    } else if (string_equal(words[0], "record")) {
        genome_append(genome, (size_t)strtoull(words[2], NULL, 10));
    } else if (string_equal(words[0], "gene") && genome != NULL) {
        const size_t record = genome->records.count - 1;
        const FieldTable *genes = &genome_kind(genome, record)->genes;
        const size_t gene = fields_find(genes, words[1]);
        field_parse(&genes->fields[gene], words[2], &genome->records.items[record].genes[gene],
                    diagnostics);
    } else {
        read_number(intervention, words[1], words[2]);
    }
}

static Experiment *read_experiment(int count, char *const *words, Diagnostics *diagnostics) {
    Experiment *experiment = experiment_new(world_type_find(words[0]));
    experiment->seed = strtoull(words[1], NULL, 10);
    experiment->ticks = strtoll(words[2], NULL, 10);
    for (int i = 3; i + 2 < count; i += 3) {
        if (string_equal(words[i], "set")) {
            experiment_set(experiment, words[i + 1], words[i + 2], diagnostics);
        } else if (string_equal(words[i], "at")) {
            experiment_add(experiment,
                           intervention_new((InterventionKind)strtol(words[i + 2], NULL, 10),
                                            strtoll(words[i + 1], NULL, 10)));
        } else {
            read_detail(experiment->world,
                        &experiment->interventions.items[experiment->interventions.count - 1],
                        words + i, diagnostics);
        }
    }
    return experiment;
}

int main(int argc, char **argv) {
    if (argc < 4 || world_type_find(argv[1]) == NULL) {
        fputs("Usage: replay WORLD SEED TICKS [WORD NAME VALUE]...\n", stderr);
        return 2;
    }
    Diagnostics diagnostics = {0};
    Experiment *experiment = read_experiment(argc - 1, argv + 1, &diagnostics);
    Run *run = diagnostics.count == 0 && experiment_finish(experiment, &diagnostics)
                   ? run_start(experiment, (RunOptions){.threads = 2}, &diagnostics)
                   : NULL;
    while (run != NULL && run->world->tick < experiment->ticks) {
        run_step(run, NULL, &diagnostics);
    }
    if (run != NULL) {
        puts(hash_text(run_hash(run)).text);
    }
    Text messages = {0};
    diagnostics_format(&diagnostics, "replay", &messages);
    fputs(text_string(&messages), stderr);
    const int status = diagnostics.count > 0;
    text_free(&messages);
    diagnostics_free(&diagnostics);
    run_free(run);
    experiment_free(experiment);
    return status;
}
