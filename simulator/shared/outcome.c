#include "simulator/shared/outcome.h"

#include "core/base/field_text.h"
#include "core/base/numbers.h"
#include "core/run/census.h"

#include <inttypes.h>

void outcome_to_json(const Outcome *outcome, Json *json) {
    const WorldType *world = outcome->experiment->world;
    json_string(json, "file", outcome->path);
    json_string(json, "world", world->name);
    json_unsigned(json, "seed", outcome->experiment->seed);
    json_integer(json, "ticks", outcome->last.tick);
    json_string(json, "hash", hash_text(outcome->hash).text);
    json_integer(json, "alive", outcome->last.alive);
    json_integer(json, "births", outcome->last.births);
    json_integer(json, "deaths", outcome->last.deaths);
    json_integer(json, "mutations", outcome->last.mutations);
    json_begin_object(json, "series");
    for (size_t i = 0; i < world->series.count; i++) {
        json_real(json, world->series.fields[i].name, outcome->last.series[i]);
    }
    json_end_object(json);
}

void origin_to_json(const Origin *origin, Json *json) {
    if (origin->file != NULL) {
        json_begin_object(json, "origin");
        json_string(json, "file", origin->file);
        json_integer(json, "tick", origin->tick);
        json_string(json, "hash", hash_text(origin->hash).text);
        json_end_object(json);
    }
}

void outcome_to_table(const Outcome *outcome, Table *table) {
    const Sample *last = &outcome->last;
    table_add_printf(table, "alive", "%s (births %s, deaths %s, mutations %s)",
                     number_grouped(last->alive).text, number_grouped(last->births).text,
                     number_grouped(last->deaths).text, number_grouped(last->mutations).text);
    const FieldTable *series = &outcome->experiment->world->series;
    for (size_t i = 0; i < series->count; i++) {
        if (isnan(last->series[i])) {
            continue;
        }
        Text value = {0};
        field_display_with_unit(&series->fields[i], &(Value){.number = last->series[i]}, &value);
        table_add(table, series->fields[i].name, text_string(&value), NULL);
        text_free(&value);
    }
    table_add(table, "hash", hash_text(outcome->hash).text, NULL);
}

void outcome_append_lines(const Run *run, Text *out) {
    enum { MOST_LISTED = 8 };
    Census lines = {0};
    census_take_lines(run->world, &lines);
    Table table = {0};
    const bool has_rivals = lines.count > 1 || run->experiment->interventions.count > 0;
    for (size_t i = 0; has_rivals && i < lines.count && i < MOST_LISTED; i++) {
        const Genotype *genotype = lines.items[i].genotype;
        char *founder = string_printf("genotype %" PRId64, genotype->ancestry.founder);
        table_add(&table, number_grouped(lines.items[i].count).text, founder,
                  genotype->genome->name);
        free(founder);
    }
    if (lines.count > MOST_LISTED) {
        table_add_printf(&table, "...", "%zu more", lines.count - MOST_LISTED);
    }
    table_flush(&table, "The living, by founder", out);
    LIST_FREE(&lines);
}
