#include "core/base/numbers.h"
#include "formats/creature_writing.h"
#include "formats/recording/lifespan.h"
#include "simulator/commands.h"
#include "simulator/shared/inputs.h"

#include <inttypes.h>

static const Option OPTIONS[] = {
    TICK_OPTION,
    {.name = "id", .type = OPTION_INTEGER, .value = "N", .help = "the creature with this id"},
    {.name = "genotype",
     .type = OPTION_INTEGER,
     .value = "G",
     .help = "this genotype, living or not"},
    {.name = "best", .help = "the fittest, or the one with the most children"},
    {.name = "all", .help = "the gene pool, or else all living creatures"},
    OUTPUT_OPTION,
    FORCE_OPTION,
};

static void refuse_empty_world(Recording *recording, int64_t tick, Diagnostics *diagnostics) {
    Samples samples = {0};
    recording_samples(recording, &samples, diagnostics);
    Diagnostic *error = diagnose_file(diagnostics, recording_summary(recording)->path,
                                      "no creature is alive at tick %s", number_grouped(tick).text);
    for (size_t i = samples.count; i-- > 0 && error->hint == NULL;) {
        if (samples.items[i].alive > 0) {
            diagnostic_hint(error, "some are with --tick %" PRId64, samples.items[i].tick);
        }
    }
    LIST_FREE(&samples);
}

// One that came and went between two samples is not stored, but its bearers or the pool have it.
static Genotype *find_genotype(Recording *recording, const World *world, Id id,
                               Diagnostics *diagnostics) {
    for (size_t i = 0; i < world->type->body_count(world); i++) {
        Genotype *genotype = world->type->body(world, i).genotype;
        if (genotype != NULL && genotype->ancestry.id == id) {
            return genotype_retain(genotype);
        }
    }
    for (size_t i = 0; i < world_gene_pool_size(world); i++) {
        Genotype *genotype = world->type->gene_pool_entry(world, i).genotype;
        if (genotype->ancestry.id == id) {
            return genotype_retain(genotype);
        }
    }
    return recording_genotype(recording, id, diagnostics);
}

static void choose_living(const Run *run, bool only_best, Creatures *chosen) {
    const World *world = run->world;
    const size_t best = world_best_body(world);
    for (size_t i = 0; i < world->type->body_count(world); i++) {
        const Body body = world->type->body(world, i);
        if (body.genotype != NULL && (only_best ? i == best : body.alive)) {
            LIST_PUSH(chosen, creature_from_body(world, &body, run->experiment->seed));
        }
    }
}

static void choose_from_pool(const Run *run, bool only_best, Creatures *chosen) {
    const World *world = run->world;
    const size_t best = world_best_pool_entry(world);
    for (size_t i = 0; i < world_gene_pool_size(world); i++) {
        if (only_best && i != best) {
            continue;
        }
        const GenePoolEntry entry = world->type->gene_pool_entry(world, i);
        Creature creature = creature_from_pool_entry(&entry, run->experiment->seed);
        // So that the best gets a body when it is added to a run.
        creature.state[STATE_INSTANCES].given = !only_best;
        LIST_PUSH(chosen, creature);
    }
}

// Chooses none after an error.
static void choose(Recording *recording, const Run *run, const Arguments *arguments,
                   Creatures *chosen, Diagnostics *diagnostics) {
    if (arguments_has(arguments, "genotype")) {
        Genotype *genotype = find_genotype(
            recording, run->world, arguments_integer(arguments, "genotype", 0), diagnostics);
        if (genotype != NULL) {
            LIST_PUSH(chosen, creature_from_genotype(genotype, run->experiment->seed));
        }
        genotype_release(genotype);
    } else if (arguments_has(arguments, "id")) {
        Creature creature;
        if (recording_creature(recording, run, arguments_integer(arguments, "id", 0), &creature,
                               diagnostics)) {
            LIST_PUSH(chosen, creature);
        } else {
            recording_hint_lifespan(recording, arguments_integer(arguments, "id", 0), diagnostics);
        }
    } else {
        choose_from_pool(run, arguments_has(arguments, "best"), chosen);
        if (chosen->count == 0) {
            choose_living(run, arguments_has(arguments, "best"), chosen);
        }
        if (chosen->count == 0) {
            refuse_empty_world(recording, run->world->tick, diagnostics);
        }
    }
}

static void say_what_was_written(const Arguments *arguments, const Creatures *chosen,
                                 const World *world) {
    const int64_t tick = world->tick;
    Text text = {0};
    if (arguments_has(arguments, "genotype")) {
        text_printf(&text, "Wrote genotype %s", arguments_text(arguments, "genotype"));
    } else if (arguments_has(arguments, "all") && world_gene_pool_size(world) > 0) {
        text_printf(&text, "Wrote the gene pool of tick %s (%zu genotype%s)",
                    number_grouped(tick).text, chosen->count, chosen->count == 1 ? "" : "s");
    } else if (arguments_has(arguments, "best") && world_best_pool_entry(world) != NOT_FOUND) {
        const Creature *best = &chosen->items[0];
        text_printf(&text,
                    "Wrote genotype %" PRId64 " (generation %" PRId64 ", fitness %.4g) of tick %s",
                    (int64_t)best->origin[ORIGIN_GENOTYPE].number,
                    (int64_t)best->origin[ORIGIN_GENERATION].number,
                    best->state[STATE_FITNESS].number, number_grouped(tick).text);
    } else if (arguments_has(arguments, "all")) {
        text_printf(&text, "Wrote %zu creature%s of tick %s", chosen->count,
                    chosen->count == 1 ? "" : "s", number_grouped(tick).text);
    } else {
        const Value *origin = chosen->items[0].origin;
        text_printf(&text, "Wrote creature %" PRId64 " (generation %" PRId64 ") of tick %s",
                    (int64_t)origin[ORIGIN_ID].number, (int64_t)origin[ORIGIN_GENERATION].number,
                    number_grouped(tick).text);
    }
    if (chosen->count == 1 && chosen->items[0].genome->name[0] != '\0') {
        text_append(&text, ", named ");
        text_append_printable(&text, chosen->items[0].genome->name);
        text_append_char(&text, ',');
    }
    text_append(&text, " to ");
    text_append_printable(&text, arguments_text(arguments, "output"));
    text_append(&text, ".\n");
    const Value *generation = &chosen->items[0].origin[ORIGIN_GENERATION];
    if (arguments_has(arguments, "best") && generation->number == 0 &&
        world->counters.mutations > 0) {
        text_append(
            &text,
            "It is a founder, and has not evolved. A longer run, or --all, gives descendants.\n");
    }
    report_message(&text);
}

static bool write_chosen(Recording *recording, const Arguments *arguments,
                         Diagnostics *diagnostics) {
    const char *path = arguments_text(arguments, "output");
    const WriteMode mode = input_write_mode(arguments);
    Run *run = input_run_at_tick(arguments, recording, diagnostics);
    if (run == NULL) {
        return false;
    }
    Creatures chosen = {0};
    choose(recording, run, arguments, &chosen, diagnostics);
    const bool written =
        chosen.count > 0 && (arguments_has(arguments, "all")
                                 ? population_write(&chosen, path, mode, diagnostics)
                                 : creature_write(&chosen.items[0], path, mode, diagnostics));
    if (written) {
        say_what_was_written(arguments, &chosen, run->world);
    }
    creatures_free(&chosen);
    run_free(run);
    return written;
}

static ExitStatus extract(const Arguments *arguments, Diagnostics *diagnostics) {
    const int choices = arguments_has(arguments, "id") + arguments_has(arguments, "genotype") +
                        arguments_has(arguments, "best") + arguments_has(arguments, "all");
    if (choices != 1) {
        return command_misused(arguments->command,
                               "give exactly one of --id, --genotype, --best and --all");
    }
    return input_with_recording(arguments, write_chosen, diagnostics);
}

const Subcommand EXTRACT_COMMAND = {
    {
        .name = "biotope extract",
        .usage = "RUN [--tick T] (--id N | --genotype G | --best | --all) -o FILE",
        .summary = "Save creatures from a recording",
        .examples = "biotope extract pond.biotope --best -o best.xml\n"
                    "biotope extract pond.biotope --tick 5000 --all -o everyone.xml",
        COMMAND_OPTIONS(OPTIONS),
        ONE_OPERAND("a recording"),
    },
    extract,
};
