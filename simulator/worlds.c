#include "core/base/field_text.h"
#include "core/base/numbers.h"
#include "core/worlds/registry.h"
#include "simulator/commands.h"
#include "simulator/shared/table.h"

static void append_list(Text *out) {
    Table table = {0};
    for (size_t i = 0; i < world_type_count(); i++) {
        table_add(&table, world_type_at(i)->name, world_type_at(i)->summary, NULL);
    }
    table_flush(&table, NULL, out);
}

static void append_aliases(const FieldTable *fields, const Field *field, Text *out) {
    const char *lead = out->length > 0 ? "; also named " : "also named ";
    for (const Alias *alias = fields->aliases; alias != NULL && alias->name != NULL; alias++) {
        if (string_equal(alias->means, field->name)) {
            text_printf(out, "%s%s", lead, alias->name);
            lead = " or ";
        }
    }
}

// What people can set: with the default, and the legal values and other names on a line below.
static void append_settings(const FieldTable *fields, const char *title, Text *out) {
    Table table = {0};
    for (size_t i = 0; i < fields->count; i++) {
        const Field *field = &fields->fields[i];
        Value initial = value_default(field);
        Text text = {0};
        if (field->required) {
            text_append(&text, "(needed)");
        } else {
            field_display(field, &initial, &text);
        }
        value_free(&initial);
        table_add(&table, field->name, text_string(&text), field->help);
        text_clear(&text);
        if (field->type != FIELD_TEXT) {
            field_describe_legal(field, &text);
            if (field->unit != NULL) {
                text_printf(&text, " (%s)", field->unit);
            }
            text_append(&text, field->start_only ? "; only at the start" : "");
        }
        append_aliases(fields, field, &text);
        if (text.length > 0) {
            table_add(&table, "", "", text_string(&text));
        }
        text_free(&text);
    }
    table_flush(&table, title, out);
}

static void append_measures(const FieldTable *fields, const char *title, Text *out) {
    Table table = {0};
    for (size_t i = 0; i < fields->count; i++) {
        table_add(&table, fields->fields[i].name, fields->fields[i].help, NULL);
    }
    table_flush(&table, title, out);
}

static void append_world(const WorldType *world, Text *out) {
    text_printf(out, "%s: %s\nOriginal: %s\nA run lasts %s ticks unless told otherwise.\n",
                world->name, world->summary, world->credit,
                number_grouped(world->usual_ticks).text);
    append_settings(&world->parameters, "Parameters and defaults, for --set NAME=VALUE", out);
    Table table = {0};
    for (const Preset *preset = world->presets; preset != NULL && preset->name != NULL; preset++) {
        table_add_printf(&table, preset->name, "--set %s: %s", preset->setting, preset->summary);
    }
    table_flush(&table, "Presets", out);
    for (const Action *action = world->actions; action != NULL && action->name != NULL; action++) {
        table_add_printf(&table, action->name, "%s%s", action->help,
                         action->is_placed ? "; takes x and y" : "");
    }
    table_flush(&table, "Actions, for <do action=\"NAME\"/>", out);
    for (const char *const *kind = world->body_kinds; kind != NULL && *kind != NULL; kind++) {
        table_add(&table, *kind, NULL, NULL);
    }
    table_flush(&table, "Bodies, for <add kind=\"NAME\"/>", out);
    append_measures(&world->series, "Series, in \"biotope stats\"", out);
    append_measures(&world->body_values, "Its own columns in \"biotope state\"", out);
    for (size_t i = 0; i < world->genome.kind_count; i++) {
        char *title = string_printf("Genes of <%s>", world->genome.kinds[i].name);
        append_settings(&world->genome.kinds[i].genes, title, out);
        free(title);
    }
}

static ExitStatus worlds(const Arguments *arguments, Diagnostics *diagnostics) {
    Text text = {0};
    if (arguments->operands.count == 0) {
        append_list(&text);
    } else {
        const WorldType *world = world_type_require(arguments->operands.items[0], diagnostics);
        if (world == NULL) {
            return STATUS_FAILED;
        }
        append_world(world, &text);
    }
    report_result(&text);
    return STATUS_DONE;
}

const Subcommand WORLDS_COMMAND = {
    {
        .name = "biotope worlds",
        .usage = "[NAME]",
        .summary = "List the worlds, or one's parameters, actions and series",
        .examples = "biotope worlds",
        .most_operands = 1,
    },
    worlds,
};
