#include "viewer/charts/topic.h"

static const Field COUNTS[] = {
    {.name = "alive", .help = "living creatures"},
    {.name = "births", .help = "births so far, with the founders"},
    {.name = "deaths", .help = "deaths so far"},
    {.name = "mutations", .help = "mutant births so far"},
};

static size_t topic_series_count(const WorldType *world) {
    return COUNT_OF(COUNTS) + world->series.count;
}

const Field *topic_series(const WorldType *world, size_t index) {
    return index < COUNT_OF(COUNTS) ? &COUNTS[index]
                                    : &world->series.fields[index - COUNT_OF(COUNTS)];
}

static double series_value(const Sample *sample, size_t index) {
    const int64_t counts[] = {sample->alive, sample->births, sample->deaths, sample->mutations};
    return index < COUNT_OF(counts) ? (double)counts[index]
                                    : sample->series[index - COUNT_OF(counts)];
}

void topic_list(const WorldType *world, TopicKind kind, Words *names) {
    if (kind == TOPIC_SERIES) {
        for (size_t i = 0; i < topic_series_count(world); i++) {
            LIST_PUSH(names, string_copy(topic_series(world, i)->name));
        }
    } else if (kind == TOPIC_GENE) {
        SharedGenes genes = shared_genes_of(world);
        for (size_t i = 0; i < genes.count; i++) {
            LIST_PUSH(names, string_printf("gene:%s", genes.items[i].name));
        }
        shared_genes_free(&genes);
    } else if (kind == TOPIC_SYSTEM) {
        LIST_PUSH(names, string_copy("system"));
    } else {
        LIST_PUSH(names, string_copy(kind == TOPIC_WEIGHTS ? "weights" : "actions"));
    }
}

// With the nearest of all names, or else a list of those of this kind.
static bool refuse(const WorldType *world, TopicKind kind, const char *name,
                   Diagnostics *diagnostics) {
    Diagnostic *error = diagnose_error(diagnostics, "%s has no %s named \"%s\"", world->name,
                                       kind == TOPIC_GENE ? "gene" : "series", name);
    NearestName nearest = {.wanted = name};
    NearestName nearest_gene = {.wanted = name};
    Words names = {0};
    Text known = {0};
    for (TopicKind each = TOPIC_SERIES; each <= TOPIC_SYSTEM; each++) {
        const size_t first = names.count;
        topic_list(world, each, &names);
        for (size_t i = first; i < names.count; i++) {
            const char *bare = names.items[i] + (each == TOPIC_GENE ? strlen("gene:") : 0);
            nearest_name_offer(each == TOPIC_GENE ? &nearest_gene : &nearest, bare);
            if ((each == TOPIC_GENE) == (kind == TOPIC_GENE)) {
                text_printf(&known, "%s%s", known.length > 0 ? ", " : "", bare);
            }
        }
    }
    if (nearest_gene.best != NULL &&
        (kind == TOPIC_GENE || nearest.best == NULL || nearest_gene.distance < nearest.distance)) {
        diagnostic_hint(error, "did you mean \"gene:%s\"?", nearest_gene.best);
    } else if (nearest.best != NULL) {
        diagnostic_suggest(error, &nearest);
    } else {
        diagnostic_hint(error, "there are %s%s", text_string(&known),
                        kind == TOPIC_GENE ? "" : " and gene:NAME");
    }
    text_free(&known);
    words_free(&names);
    return false;
}

size_t topic_find_series(const Topic *topic, size_t series) {
    for (size_t i = 0; i < topic->series.count; i++) {
        if (topic->series.items[i] == series) {
            return i;
        }
    }
    return NOT_FOUND;
}

static void name_series(Topic *topic, const WorldType *world) {
    Text name = {0};
    for (size_t i = 0; i < topic->series.count; i++) {
        text_printf(&name, "%s%s", i > 0 ? "," : "",
                    topic_series(world, topic->series.items[i])->name);
    }
    free(topic->name);
    topic->name = text_release(&name);
}

void topic_toggle_series(Topic *topic, const WorldType *world, const Topic *change) {
    for (size_t i = 0; i < change->series.count; i++) {
        const size_t place = topic_find_series(topic, change->series.items[i]);
        if (place == NOT_FOUND) {
            LIST_PUSH(&topic->series, change->series.items[i]);
        } else {
            LIST_REMOVE(&topic->series, place);
        }
    }
    name_series(topic, world);
}

static bool add_series(const WorldType *world, const char *name, Topic *topic,
                       Diagnostics *diagnostics) {
    size_t index = fields_find(&(FieldTable)FIELD_TABLE(COUNTS), name);
    if (index == NOT_FOUND) {
        index = fields_find(&world->series, name);
        if (index == NOT_FOUND) {
            return refuse(world, TOPIC_SERIES, name, diagnostics);
        }
        index += COUNT_OF(COUNTS);
    }
    if (topic_find_series(topic, index) == NOT_FOUND) {
        LIST_PUSH(&topic->series, index);
    }
    return true;
}

static bool parse_series(const WorldType *world, const char *list, Topic *topic,
                         Diagnostics *diagnostics) {
    static const char SEPARATORS[] = ", ";
    bool good = true;
    list += strspn(list, SEPARATORS);
    do {
        const size_t length = strcspn(list, SEPARATORS);
        char *name = string_copy_bytes(list, length);
        good = add_series(world, name, topic, diagnostics);
        free(name);
        list += length + strspn(list + length, SEPARATORS);
    } while (good && *list != '\0');
    name_series(topic, world);
    return good;
}

static bool parse_gene(const WorldType *world, const char *name, Topic *topic,
                       Diagnostics *diagnostics) {
    SharedGenes genes = shared_genes_of(world);
    for (size_t i = 0; i < genes.count && topic->name == NULL; i++) {
        if (string_equal_loosely(genes.items[i].name, name)) {
            topic->name = string_printf("gene:%s", genes.items[i].name);
            topic->gene = genes.items[i];
            topic->gene.name = topic->name + strlen("gene:");
        }
    }
    shared_genes_free(&genes);
    return topic->name != NULL || refuse(world, TOPIC_GENE, name, diagnostics);
}

static void name_networks(const char *filter, Topic *topic) {
    const char *word = topic->kind == TOPIC_WEIGHTS ? "weights" : "actions";
    topic->name = string_printf("%s%s%s", word, *filter != '\0' ? ":" : "", filter);
    topic->filter = topic->name + strlen(topic->name) - strlen(filter);
}

bool topic_parse(const WorldType *world, const char *name, Topic *topic, Diagnostics *diagnostics) {
    const size_t length = strcspn(name, ":");
    char *word = string_copy_bytes(name, length);
    const char *rest = name + length + (name[length] == ':');
    bool good = true;
    *topic = (Topic){0};
    if (string_equal_loosely(word, "gene") || string_equal_loosely(word, "genes")) {
        topic->kind = TOPIC_GENE;
        good = parse_gene(world, rest, topic, diagnostics);
    } else if (string_equal_loosely(word, "weights") || string_equal_loosely(word, "actions")) {
        topic->kind = string_equal_loosely(word, "weights") ? TOPIC_WEIGHTS : TOPIC_ACTIONS;
        name_networks(rest, topic);
    } else if (string_equal_loosely(name, "system")) {
        *topic = (Topic){.kind = TOPIC_SYSTEM, .name = string_copy("system")};
    } else {
        good = parse_series(world, name, topic, diagnostics);
    }
    free(word);
    if (!good) {
        topic_free(topic);
    }
    return good;
}

void topic_free(Topic *topic) {
    free(topic->name);
    LIST_FREE(&topic->series);
    *topic = (Topic){0};
}

void topic_chart_samples(const Topic *topic, const WorldType *world, const Samples *samples,
                         ChartList *charts) {
    Chart *chart = charts_add(charts, CHART_LINES, samples->count);
    for (size_t i = 0; i < samples->count; i++) {
        chart->places[i] = (double)samples->items[i].tick;
    }
    chart->note = "No sample has a value for this";
    for (size_t k = 0; k < topic->series.count; k++) {
        const Field *field = topic_series(world, topic->series.items[k]);
        ChartRow *row = chart_add_row(chart, field->name, field->unit);
        row->help = field->help;
        double *values = row->values;
        for (size_t i = 0; i < samples->count; i++) {
            values[i] = series_value(&samples->items[i], topic->series.items[k]);
            chart->note = isnan(values[i]) ? chart->note : NULL;
        }
    }
    charts_part_scales(charts);
}
