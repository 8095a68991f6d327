#include "core/base/field_text.h"
#include "core/base/numbers.h"
#include "core/network/rules.h"
#include "core/network/stages.h"
#include "formats/results/json.h"
#include "simulator/commands.h"
#include "simulator/shared/inputs.h"
#include "simulator/shared/table.h"

enum { SHOWN_DIGITS = 6 };

static const Option OPTIONS[] = {INDEX_OPTION, JSON_OPTION};

static void add_value_row(Table *table, const Field *field, const Value *value) {
    Text text = {0};
    field_display_with_unit(field, value, &text);
    table_add(table, field->name, text_string(&text), NULL);
    text_free(&text);
}

static void add_given_rows(Table *table, const FieldTable *fields, const Value *values) {
    for (size_t i = 0; i < fields->count; i++) {
        if (values[i].given) {
            add_value_row(table, &fields->fields[i], &values[i]);
        }
    }
}

static void add_record_row(Table *table, const Genome *genome, size_t index) {
    const RecordKind *kind = genome_kind(genome, index);
    Text genes = {0};
    for (size_t i = 0; i < kind->genes.count; i++) {
        const Field *field = &kind->genes.fields[i];
        const Value *value = &genome->records.items[index].genes[i];
        if (genome_gene_applies(genome, index, i) &&
            (field->type != FIELD_TEXT || value_text(value)[0] != '\0')) {
            text_printf(&genes, "%s%s ", genes.length > 0 ? ", " : "", field->name);
            field_display(field, value, &genes);
        }
    }
    table_add(table, kind->name, genes.bytes, NULL);
    text_free(&genes);
}

// For a record that is mainly a text, such as "genotype f0": a row for each of its lines.
static void add_content_rows(Table *table, const Genome *genome, size_t index) {
    const RecordKind *kind = genome_kind(genome, index);
    const Value *genes = genome->records.items[index].genes;
    const size_t content = fields_find(&kind->genes, kind->content);
    Text label = {0};
    text_append(&label, kind->name);
    for (size_t i = 0; i < kind->genes.count; i++) {
        if (i != content) {
            text_append_char(&label, ' ');
            field_display(&kind->genes.fields[i], &genes[i], &label);
        }
    }
    for (const char *at = value_text(&genes[content]); *at != '\0'; text_clear(&label)) {
        const size_t length = strcspn(at, "\n");
        char *line = string_copy_bytes(at, length);
        table_add(table, text_string(&label), line, NULL);
        free(line);
        at += length + (at[length] == '\n');
    }
    text_free(&label);
}

static void add_rule_rows(Table *table, const Network *network) {
    Tabulation tabulation = tabulation_new(network, NULL, 1);
    Rules rules = rules_find(&tabulation);
    for (size_t i = 0; i < rules.count; i++) {
        Text line = {0};
        rule_describe(&tabulation, &rules.items[i], &line);
        table_add(table, text_string(&line), NULL, NULL);
        text_free(&line);
    }
    rules_free(&rules);
    tabulation_free(&tabulation);
}

static void add_threshold_rows(Table *table, const Network *network) {
    for (size_t i = 0; i < network->nodes.count; i++) {
        const NodeProperty *threshold = &network->nodes.items[i].properties[PROPERTY_THRESHOLD];
        if (threshold->name != NULL) {
            char *line =
                string_printf("threshold: %s must be above %s", network->nodes.items[i].name,
                              number_rounded(threshold->value, SHOWN_DIGITS).text);
            table_add(table, line, NULL, NULL);
            free(line);
        }
    }
}

static void append_network(const Network *network, Text *out) {
    Table table = {0};
    size_t left_out = 0;
    for (size_t i = 0; i < network->links.count; i++) {
        const Link *link = &network->links.items[i];
        if (link_is_left_out(link)) {
            left_out++;
            continue;
        }
        char *line = string_printf("%s --(%s)--> %s", network->nodes.items[link->from].name,
                                   number_rounded(link->weight, SHOWN_DIGITS).text,
                                   network->nodes.items[link->to].name);
        table_add(&table, line, NULL, NULL);
        free(line);
    }
    if (left_out > 0) {
        table_add(&table, table.count > 0 ? "all other links weigh 0" : "all links weigh 0", NULL,
                  NULL);
    }
    add_threshold_rows(&table, network);
    if (network_is_table(network)) {
        add_rule_rows(&table, network);
    }
    if (table.count == 0) {
        table_add(&table, "no links", NULL, NULL);
    }
    char *title = string_printf("Network \"%s\" (%s)", network->name, network->purpose);
    table_flush(&table, title, out);
    free(title);
}

// A creature of stages has no records but those of its networks, which are listed by themselves.
static bool is_told_by_networks(const Genome *genome, size_t record, const Networks *networks) {
    return networks_are_stages(networks) && !genome_kind(genome, record)->is_part;
}

static GenomeFacts find_facts(const Genome *genome) {
    GenomeFacts facts = {0};
    if (genome->world->genome.facts != NULL) {
        genome->world->genome.facts(genome, &facts);
    }
    return facts;
}

static void facts_free(GenomeFacts *facts) {
    for (size_t i = 0; i < facts->count; i++) {
        free(facts->items[i].points);
    }
    LIST_FREE(facts);
}

static void append_facts(const Genome *genome, Text *out) {
    GenomeFacts facts = find_facts(genome);
    Table table = {0};
    for (size_t i = 0; i < facts.count; i++) {
        table_add_printf(&table, facts.items[i].name, "%zu", facts.items[i].count);
    }
    table_flush(&table, "Counts", out);
    facts_free(&facts);
}

static void append_text(const Creature *creature, const Networks *networks, Text *out) {
    const Genome *genome = creature->genome;
    text_append_printable(out, genome->name[0] != '\0' ? genome->name : "(no name)");
    text_printf(out, ", a %s creature\n", genome->world->name);
    Table table = {0};
    const FieldTable *genes = &genome_kind(genome, 0)->genes;
    for (size_t i = 0; i < genes->count; i++) {
        if (genome_gene_applies(genome, 0, i)) {
            add_value_row(&table, &genes->fields[i], &genome->records.items[0].genes[i]);
        }
    }
    table_flush(&table, "Genes", out);
    for (size_t i = 1; i < genome->records.count; i++) {
        if (!is_told_by_networks(genome, i, networks)) {
            const bool is_text = genome_kind(genome, i)->content != NULL;
            (is_text ? add_content_rows : add_record_row)(&table, genome, i);
        }
    }
    table_flush(&table, "Made of", out);
    append_facts(genome, out);
    for (size_t i = 0; i < networks->count; i++) {
        append_network(&networks->items[i], out);
    }
    add_given_rows(&table, &ORIGIN_FIELDS, creature->origin);
    table_flush(&table, "Origin", out);
    add_given_rows(&table, &STATE_FIELDS, creature->state);
    add_given_rows(&table, &genome->world->body_values, creature->body_values);
    table_flush(&table, "State", out);
}

static void write_genes(Json *json, const Genome *genome, size_t index) {
    const FieldTable *genes = &genome_kind(genome, index)->genes;
    json_begin_object(json, "genes");
    for (size_t i = 0; i < genes->count; i++) {
        if (genome_gene_applies(genome, index, i)) {
            json_value(json, genes->fields[i].name, &genes->fields[i],
                       &genome->records.items[index].genes[i]);
        }
    }
    json_end_object(json);
}

static void write_points(Json *json, const GenomeFact *fact) {
    json_begin_list(json, fact->name);
    for (size_t i = 0; i < fact->count; i++) {
        json_begin_list(json, NULL);
        json_real(json, NULL, fact->points[i].x);
        json_real(json, NULL, fact->points[i].y);
        json_real(json, NULL, fact->points[i].z);
        json_end_list(json);
    }
    json_end_list(json);
}

static void write_facts(Json *json, const Genome *genome) {
    GenomeFacts facts = find_facts(genome);
    for (size_t i = 0; i < facts.count; i++) {
        if (facts.items[i].points != NULL) {
            write_points(json, &facts.items[i]);
        } else {
            json_unsigned(json, facts.items[i].name, facts.items[i].count);
        }
    }
    facts_free(&facts);
}

static void write_network(Json *json, const Network *network) {
    json_begin_object(json, NULL);
    json_string(json, "name", network->name);
    json_begin_list(json, "nodes");
    for (size_t i = 0; i < network->nodes.count; i++) {
        const Node *node = &network->nodes.items[i];
        json_begin_object(json, NULL);
        json_string(json, "name", node->name);
        json_string(json, "kind", node->kind);
        json_string(json, "role",
                    node_is_input(node)    ? "input"
                    : node_is_output(node) ? "output"
                                           : "inner");
        if (node->properties[PROPERTY_THRESHOLD].name != NULL) {
            json_real(json, "threshold", node->properties[PROPERTY_THRESHOLD].value);
        }
        json_end_object(json);
    }
    json_end_list(json);
    json_begin_list(json, "links");
    for (size_t i = 0; i < network->links.count; i++) {
        const Link *link = &network->links.items[i];
        json_begin_object(json, NULL);
        json_string(json, "from", network->nodes.items[link->from].name);
        json_string(json, "to", network->nodes.items[link->to].name);
        json_real(json, "weight", link->weight);
        json_end_object(json);
    }
    json_end_list(json);
    json_end_object(json);
}

static void append_json(const Creature *creature, const Networks *networks, Text *out) {
    const Genome *genome = creature->genome;
    Json json = {.out = out};
    json_begin_object(&json, NULL);
    json_string(&json, "world", genome->world->name);
    json_string(&json, "name", genome->name);
    write_genes(&json, genome, 0);
    json_begin_list(&json, "records");
    for (size_t i = 1; i < genome->records.count; i++) {
        if (is_told_by_networks(genome, i, networks)) {
            continue;
        }
        json_begin_object(&json, NULL);
        json_string(&json, "kind", genome_kind(genome, i)->name);
        write_genes(&json, genome, i);
        json_end_object(&json);
    }
    json_end_list(&json);
    write_facts(&json, genome);
    json_begin_list(&json, "networks");
    for (size_t i = 0; i < networks->count; i++) {
        write_network(&json, &networks->items[i]);
    }
    json_end_list(&json);
    json_end_object(&json);
}

static void list_creatures(const CreatureFile *file) {
    Table table = {0};
    for (size_t place = 0; place < file->creatures.count; place++) {
        const char *name = file->creatures.items[place].genome->name;
        char *index = string_printf("%zu", creature_file_index(file, place));
        table_add(&table, index, name[0] != '\0' ? name : "(no name)", NULL);
        free(index);
    }
    Text text = {0};
    text_printf(&text, "A population of %zu\n", file->creatures.count);
    table_flush(&table, "Choose one with --index", &text);
    report_result(&text);
}

static ExitStatus describe(const Arguments *arguments, Diagnostics *diagnostics) {
    CreatureFile *file = input_creature_file(arguments, diagnostics);
    if (file == NULL) {
        return STATUS_FAILED;
    }
    if (input_index(arguments) == NOT_FOUND && creature_file_record_count(file) > 1 &&
        !arguments_has(arguments, "json")) {
        list_creatures(file);
        creature_file_free(file);
        return STATUS_DONE;
    }
    const size_t index = creature_file_pick(file, input_index(arguments), diagnostics);
    if (index != NOT_FOUND) {
        const Creature *creature = &file->creatures.items[index];
        Networks networks = genome_networks(creature->genome);
        Text text = {0};
        (arguments_has(arguments, "json") ? append_json : append_text)(creature, &networks, &text);
        report_result(&text);
        networks_free(&networks);
    }
    creature_file_free(file);
    return index != NOT_FOUND ? STATUS_DONE : STATUS_FAILED;
}

const Subcommand DESCRIBE_COMMAND = {
    {
        .name = "biotope describe",
        .usage = "CREATURE [--index N] [--json]",
        .summary = "Print a creature's genes and wiring",
        .examples = "biotope describe best.xml",
        COMMAND_OPTIONS(OPTIONS),
        ONE_OPERAND("a creature file"),
    },
    describe,
};
