#include "viewer/usage.h"

#include "core/base/numbers.h"
#include "core/worlds/registry.h"
#include "formats/terminal/run_options.h"
#include "viewer/export/export_options.h"
#include "viewer/lineage/options.h"
#include "viewer/sweep/options.h"
#include "viewer/window/app.h"

static const Option OPTIONS[] = {
    RUN_OPTIONS,
    {.name = "output",
     .letter = 'o',
     .type = OPTION_TEXT,
     .value = "RUN",
     .help = "record a live run here (default: ask on closing)"},
    {.name = "paused", .help = "do not start a live run playing"},
    {.name = "tick",
     .value = "T",
     .type = OPTION_INTEGER,
     .help = "the tick to show (default: 0 or the fork in the window, the last in an export)"},
    EXPORT_OPTIONS,
    LINEAGE_OPTIONS,
    SWEEP_VIEW_OPTIONS,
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
    {.name = "lone-trail", .help = "with --id and --trails, only that creature has a trail"},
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
    {.name = "linked", .help = "try the creatures of biotope-inspect, which gives this option"},
};

const Command VIEWER_COMMAND = {
    .name = VIEWER_PROGRAM,
    .usage = "[SOURCE [--seed S] [--set NAME=VALUE]... [--add CREATURE]... [-o RUN]]\n"
             "RUN [BRANCH] [--tick T] [--trails N] [--export FILE [--force]]\n"
             "DIR [--chart SERIES] [--across NAME] [--run N] [--export FILE [--force]]",
    .summary =
        "Run a world live, replay a recorded run, or export a picture, chart or video of it.",
    .details =
        "Without an argument it shows worlds, samples and recent files. SOURCE is a name from\n"
        "\"biotope worlds\", an experiment file or a file of creatures.\n"
        "Two recordings, such as a run and its branch, play side by side and export together.\n"
        "DIR is the folder of a sweep, whose means are charted with their intervals.\n"
        "In the window, Space plays, a click selects a creature, I opens it in the\n"
        "inspector, and ? lists all keys. --trails, --palette, --id, --angle, --theme\n"
        "and --size apply to an export too. With --strip, a name that ends with .eps, or any\n"
        "option from --preset to --caption, the export is a figure for a paper: it has its\n"
        "final size and embedded fonts, and a scene has a scale bar.",
    .examples = "biotope-view\n"
                "biotope-view WORLD --seed 7 --set founders=20\n"
                "biotope-view pond.biotope\n"
                "biotope-view pond.biotope branch.biotope\n"
                "biotope-view pond.biotope --tick 5000 --export pond.pdf\n"
                "biotope-view pond.biotope --chart alive --preset nature-1col --export alive.pdf\n"
                "biotope-view pond.biotope --strip 0:3000:1000 --preset plos --export strip.eps\n"
                "biotope-view pond.biotope --lineage muller --export clades.pdf\n"
                "biotope-view pond.biotope --to 500 --every 10 --export pond.mp4\n"
                "biotope-view study --chart alive --across tick --export study.pdf",
    COMMAND_OPTIONS(OPTIONS),
    .most_operands = 2,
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
    sight->has_lone_trail = arguments_has(arguments, "lone-trail");
    if (sight->has_lone_trail && (sight->id == 0 || sight->trail_ticks == 0)) {
        diagnose_error(diagnostics, "--lone-trail needs --id and --trails");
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

// `options` ends with NULL.
static bool refuse_options(const Arguments *arguments, const char *const *options, const char *need,
                           Diagnostics *diagnostics) {
    for (; *options != NULL; options++) {
        if (arguments_has(arguments, *options)) {
            diagnose_error(diagnostics, "--%s needs %s", *options, need);
            return false;
        }
    }
    return true;
}

static bool options_fit_operand(const Arguments *arguments, Diagnostics *diagnostics) {
    static const char *const LIVE[] = {"seed", "set", "add", "index", "output", "paused", NULL};
    static const char *const SHOWN[] = {"tick",  "chart",     "trails",  "palette", "id",
                                        "angle", "colour-by", "lineage", NULL};
    const char *source = arguments->operands.count > 0 ? arguments->operands.items[0] : NULL;
    const bool is_live = source != NULL && !recording_recognise(source);
    for (size_t i = 0; arguments->operands.count > 1 && i < arguments->operands.count; i++) {
        if (!recording_recognise(arguments->operands.items[i])) {
            diagnose_error(diagnostics,
                           "only recordings can be shown side by side, and \"%s\" is none",
                           arguments->operands.items[i]);
            return false;
        }
    }
    if (arguments->operands.count > 1 &&
        !refuse_options(arguments, (const char *const[]){"lineage", NULL}, "a single run",
                        diagnostics)) {
        return false;
    }
    const bool is_file = source != NULL && world_type_find(source) == NULL;
    return (is_live ||
            refuse_options(arguments, LIVE, "a world or an experiment to run", diagnostics)) &&
           (source != NULL ||
            refuse_options(arguments, SHOWN, "a recording or a world", diagnostics)) &&
           (is_file || refuse_options(arguments, (const char *const[]){"export", NULL},
                                      "a recording, which \"biotope run\" makes", diagnostics)) &&
           (arguments_has(arguments, "add") ||
            refuse_options(arguments, (const char *const[]){"index", NULL}, "an --add",
                           diagnostics));
}

bool usage_read(const Arguments *arguments, UiOptions *look, Sight *sight,
                Diagnostics *diagnostics) {
    return ui_options_read(arguments, look, diagnostics) &&
           refuse_options(arguments, SWEEP_VIEW_OPTION_NAMES, "the folder of a sweep",
                          diagnostics) &&
           read_sight(arguments, sight, diagnostics) &&
           lineage_options_agree(arguments, diagnostics) &&
           options_fit_operand(arguments, diagnostics);
}
