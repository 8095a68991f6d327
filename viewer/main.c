#include "core/base/numbers.h"
#include "ui/window_options.h"
#include "viewer/export/export_options.h"
#include "viewer/window/app.h"

static const Option OPTIONS[] = {
    {.name = "tick",
     .value = "T",
     .type = OPTION_INTEGER,
     .help = "the tick to show (default: 0 in the window, the last in an export)"},
    EXPORT_OPTIONS,
    {.name = "chart",
     .value = "SERIES",
     .type = OPTION_TEXT,
     .repeats = true,
     .help = "chart these series, such as alive,food; --export then writes the chart"},
    {.name = "trails",
     .value = "N",
     .type = OPTION_INTEGER,
     .high = LONGEST_TRAIL_TICKS,
     .help = "show where each creature was in the last N ticks"},
    {.name = "palette", .value = "NAME", .type = OPTION_TEXT, .help = "original or colour-blind"},
    {.name = "colour-by",
     .value = "FIELD",
     .type = OPTION_TEXT,
     .help = "colour creatures by a gene, or by age, energy, founder or another field"},
    {.name = "senses",
     .type = OPTION_FLAG,
     .help = "with --id, draw what that creature senses in an export"},
    {.name = "id",
     .value = "N",
     .type = OPTION_INTEGER,
     .help = "follow this creature; an export shows it close up"},
    {.name = "angle",
     .value = "ROUND,UP",
     .type = OPTION_TEXT,
     .help = "where the camera on a 3D world stands, in degrees (default: 25,18)"},
    UI_OPTIONS,
};

static const Command COMMAND = {
    .name = VIEWER_PROGRAM,
    .usage = "RUN [--tick T] [--trails N] [--export FILE [--force]]",
    .summary = "Replay a recorded run, or export a picture, a chart or a video of it.",
    .details = "In the window, Space plays, a click selects a creature, I opens it in the\n"
               "inspector, and ? lists all keys. --trails, --palette, --id, --angle, --theme\n"
               "and --size apply to an export too.",
    .examples = "biotope-view pond.biotope\n"
                "biotope-view pond.biotope --tick 5000 --export pond.pdf\n"
                "biotope-view pond.biotope --to 5000 --every 10 --export pond.mp4",
    COMMAND_OPTIONS(OPTIONS),
    .operand = "a recording",
    .least_operands = 1,
    .most_operands = 1,
};

static bool read_angle(const char *text, Sight *sight, Diagnostics *diagnostics) {
    sight->azimuth = ORBIT_USUAL.azimuth;
    sight->elevation = ORBIT_USUAL.elevation;
    if (text == NULL) {
        return true;
    }
    double round = 0;
    double up = 0;
    const size_t length = number_scan(text, &round);
    const char *second = length > 0 && text[length] == ',' ? text + length + 1 : "";
    const bool valid =
        number_scan(second, &up) == strlen(second) && fabs(round) <= 360 && up >= 2 && up <= 90;
    if (!valid) {
        diagnostic_hint(diagnose_error(diagnostics, "--angle cannot be \"%s\"", text),
                        "give degrees round (-360 to 360) and up (2 to 90), as in 25,18");
        return false;
    }
    sight->azimuth = maths_wrap_angle(maths_radians(round));
    sight->elevation = maths_radians(up);
    return true;
}

static bool read_sight(const Arguments *arguments, Sight *sight, Diagnostics *diagnostics) {
    sight->trail_ticks = arguments_integer(arguments, "trails", 0);
    const char *name = arguments_text(arguments, "palette");
    if (name == NULL || string_equal(name, "original")) {
        sight->palette = PALETTE_ORIGINAL;
    } else if (string_equal(name, "colour-blind") || string_equal(name, "color-blind")) {
        sight->palette = PALETTE_COLOR_BLIND;
    } else {
        diagnose_error(diagnostics, "--palette must be original or colour-blind, not \"%s\"", name);
        return false;
    }
    sight->id = arguments_integer(arguments, "id", 0);
    sight->shows_senses = arguments_has(arguments, "senses");
    if (sight->shows_senses && sight->id == 0) {
        diagnose_error(diagnostics, "--senses needs --id");
        return false;
    }
    const char *facet = arguments_text(arguments, "colour-by");
    if (facet != NULL && strlen(facet) >= sizeof sight->color_by) {
        diagnose_error(diagnostics, "--colour-by names no field or gene: \"%s\"", facet);
        return false;
    }
    if (facet != NULL && !string_equal(facet, "none")) {
        memcpy(sight->color_by, facet, strlen(facet) + 1);
    }
    return read_angle(arguments_text(arguments, "angle"), sight, diagnostics);
}

static void view(const Arguments *arguments, UiOptions look, Sight sight,
                 Diagnostics *diagnostics) {
    Recording *recording = recording_open(arguments->operands.items[0], diagnostics);
    if (recording == NULL) {
        return;
    }
    // What opening had to say is not about the replay, so it does not belong in the window.
    report_diagnostics(VIEWER_PROGRAM, diagnostics);
    const int64_t tick = arguments_integer(arguments, "tick", 0);
    if (arguments_has(arguments, "export")) {
        export_as_asked(arguments, recording, look, sight, diagnostics);
    } else if (recording_require_tick(recording, tick, diagnostics)) {
        app_run(recording, tick, look, sight, diagnostics);
    }
    recording_close(recording);
}

int main(int argc, char **argv) {
    Arguments arguments;
    ExitStatus status = STATUS_DONE;
    if (arguments_parse(&COMMAND, argc, argv, &arguments, &status)) {
        Diagnostics diagnostics = {0};
        UiOptions look = {0};
        Sight sight = {0};
        const bool well_used = ui_options_read(&arguments, &look, &diagnostics) &&
                               read_sight(&arguments, &sight, &diagnostics) &&
                               export_options_agree(&arguments, &diagnostics);
        if (well_used) {
            view(&arguments, look, sight, &diagnostics);
        }
        status = report_diagnostics(VIEWER_PROGRAM, &diagnostics);
        status = well_used ? status : STATUS_USAGE;
        arguments_free(&arguments);
    }
    return (int)report_finish(VIEWER_PROGRAM, status);
}
