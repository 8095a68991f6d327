#include "formats/results/csv.h"
#include "simulator/commands.h"
#include "simulator/shared/inputs.h"

static const Option OPTIONS[] = {TICK_OPTION};

static void write_body(Csv *csv, const Body *body, const FieldTable *values) {
    csv_integer(csv, body->id);
    csv_string(csv, body->kind);
    csv_real(csv, body->x);
    csv_real(csv, body->y);
    csv_real(csv, body->heading);
    csv_real(csv, body->energy);
    csv_integer(csv, body->parent);
    csv_integer(csv, body->genotype != NULL ? body->genotype->ancestry.id : 0);
    csv_integer(csv, body->born);
    csv_integer(csv, body->generation);
    csv_integer(csv, body->children);
    csv_real(csv, body->fitness);
    csv_integer(csv, body->other_parent);
    for (size_t i = 0; i < values->count; i++) {
        csv_field_number(csv, &values->fields[i], body->values[i]);
    }
    csv_end_row(csv);
}

static bool print_state(Recording *recording, const Arguments *arguments,
                        Diagnostics *diagnostics) {
    Run *run = input_run_at_tick(arguments, recording, diagnostics);
    if (run == NULL) {
        return false;
    }
    const WorldType *type = run->world->type;
    Text text = {0};
    Csv csv = {.out = &text, .follows_cell = true};
    text_append(&text, "id,kind,x,y,heading,energy,parent,genotype,born,generation,children,"
                       "fitness,second_parent");
    csv_field_names(&csv, &type->body_values);
    csv_end_row(&csv);
    report_result(&text);
    for (size_t i = 0; i < type->body_count(run->world); i++) {
        const Body body = type->body(run->world, i);
        write_body(&csv, &body, &type->body_values);
        report_result(&text);
    }
    run_free(run);
    return true;
}

static ExitStatus state(const Arguments *arguments, Diagnostics *diagnostics) {
    return input_with_recording(arguments, print_state, diagnostics);
}

const Subcommand STATE_COMMAND = {
    {
        .name = "biotope state",
        .usage = "RUN [--tick T]",
        .summary = "Print every body at one tick, as CSV",
        .details = "A parent or genotype of 0 is none. \"biotope worlds NAME\" explains the\n"
                   "world's own columns.",
        .examples = "biotope state pond.biotope --tick 5000 > bodies.csv",
        COMMAND_OPTIONS(OPTIONS),
        ONE_OPERAND("a recording"),
    },
    state,
};
