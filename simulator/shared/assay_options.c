#include "simulator/shared/assay_options.h"

#include "core/base/numbers.h"
#include "simulator/shared/inputs.h"

Genome *assay_read_genome(const char *path, size_t index, Diagnostics *diagnostics) {
    CreatureFile *file = input_creatures_at(path, index, diagnostics);
    if (file == NULL) {
        return NULL;
    }
    const size_t place = creature_file_pick(file, index, diagnostics);
    Genome *genome = place != NOT_FOUND ? genome_copy(file->creatures.items[place].genome) : NULL;
    creature_file_free(file);
    return genome;
}

Experiment *assay_read(const Arguments *arguments, const WorldType *world,
                       const char *usual_measure, Assay *assay, Diagnostics *diagnostics) {
    const char *source = arguments_text(arguments, "in");
    Experiment *arena =
        source != NULL ? experiment_from_source(source, diagnostics) : assay_arena(world);
    if (arena == NULL) {
        return NULL;
    }
    if (arena->world != world) {
        diagnose_file(diagnostics, arguments->operands.items[0],
                      "this is a %s creature, and --in %s is the world \"%s\"", world->name, source,
                      arena->world->name);
    }
    arena->seed = arguments_seed(arguments, "seed", arena->seed);
    const char *text = NULL;
    for (size_t at = 0; (text = arguments_next(arguments, "set", &at)) != NULL;) {
        experiment_apply_set(arena, text, diagnostics);
    }
    *assay = (Assay){.arena = arena,
                     .count = arguments_integer(arguments, "count", world->assay.count),
                     .ticks = arguments_integer(arguments, "ticks", world->assay.ticks)};
    const char *measure = arguments_text(arguments, "measure");
    if (diagnostics_failed(diagnostics, 0) || !experiment_finish(arena, diagnostics) ||
        !measure_find(world, measure != NULL ? measure : usual_measure, &assay->measure,
                      diagnostics)) {
        experiment_free(arena);
        return NULL;
    }
    arena->ticks = assay->ticks;
    experiment_warn_of_unreached(arena, diagnostics);
    return arena;
}

void assay_describe(const Assay *assay, const Arguments *arguments, Text *out) {
    text_printf(out, "%s %s for %s, in ", number_grouped(assay->count).text,
                assay->count == 1 ? "copy" : "copies", number_counted(assay->ticks, "tick").text);
    if (arguments_has(arguments, "in")) {
        text_append_printable(out, arguments_text(arguments, "in"));
    } else {
        text_printf(out, "the small %s arena", assay->arena->world->name);
    }
}

void assay_write_json(const Assay *assay, Json *json) {
    const WorldType *world = assay->arena->world;
    json_string(json, "world", world->name);
    json_string(json, "measure", assay->measure.name);
    json_unsigned(json, "seed", assay->arena->seed);
    json_integer(json, "count", assay->count);
    json_integer(json, "ticks", assay->ticks);
    json_real(json, "confidence", CONFIDENCE_LEVEL);
    json_begin_object(json, "parameters");
    for (size_t i = 0; i < world->parameters.count; i++) {
        const Field *field = &world->parameters.fields[i];
        json_value(json, field->name, field, &assay->arena->parameters[i]);
    }
    json_end_object(json);
}

void assay_write_replicates(const Assay *assay, size_t done, bool futures_differ, Json *json) {
    json_unsigned(json, "replicates", done);
    json_bool(json, "futures_differ", futures_differ);
    json_begin_list(json, "seeds");
    for (size_t i = 0; i < done; i++) {
        json_unsigned(json, NULL, replicate_seed(assay->arena->seed, i));
    }
    json_end_list(json);
}

void assay_write_estimate(Json *json, const char *key, Estimate estimate) {
    json_real(json, key, estimate.mean);
    json_real(json, "low", estimate.low);
    json_real(json, "high", estimate.high);
}
