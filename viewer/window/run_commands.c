// The commands that choose what the window shows. They work on the start screen too.
#include "core/base/numbers.h"
#include "core/worlds/registry.h"
#include "formats/experiment_file.h"
#include "viewer/start/recent.h"
#include "viewer/window/app.h"

static App *app_of(const CommandCall *call) {
    return ((const ViewerCall *)call)->app;
}

static bool apply_setting(Opening *opening, const char *word, Diagnostics *diagnostics) {
    const char *equals = strchr(word, '=');
    if (equals == NULL) {
        diagnose_error(diagnostics, "write NAME=VALUE, and not \"%s\"", word);
        return false;
    }
    char *name = string_copy_bytes(word, (size_t)(equals - word));
    const bool is_recording = opening->recording != NULL;
    const bool is_own = string_equal_loosely(name, is_recording ? "tick" : "seed");
    uint64_t number = 0;
    bool done = false;
    if (is_own &&
        (!number_parse_unsigned(equals + 1, &number) || (is_recording && number > INT64_MAX))) {
        diagnose_error(diagnostics, "the %s must be a whole number, and not \"%s\"", name,
                       equals + 1);
    } else if (is_own && is_recording) {
        opening->tick = (int64_t)number;
        done = recording_require_tick(opening->recording, opening->tick, diagnostics);
    } else if (is_own) {
        opening->experiment->seed = opening->overrides.seed = number;
        opening->overrides.has_seed = true;
        done = true;
    } else if (is_recording) {
        diagnose_file(diagnostics, opening->source, "a recording takes only tick=T");
    } else {
        done = experiment_set(opening->experiment, name, equals + 1, diagnostics);
        LIST_PUSH(&opening->overrides.settings, string_copy(word));
    }
    free(name);
    return done;
}

static bool read_arguments(CommandCall *call, Opening *opening) {
    bool done = opening_read(call->arguments[0], opening, call->diagnostics);
    for (size_t i = 1; done && i < call->count; i++) {
        done = apply_setting(opening, call->arguments[i], call->diagnostics);
    }
    if (call->count > 0 && viewer_of(call) != NULL) {
        opening->sight.palette = viewer_of(call)->sight.palette;
    }
    return done;
}

static bool open_sweep(CommandCall *call) {
    if (call->count > 1) {
        diagnose_file(call->diagnostics, call->arguments[0], "a sweep's folder takes no settings");
        return false;
    }
    Study *study = study_open(call->arguments[0], call->diagnostics);
    if (study == NULL) {
        return false;
    }
    App *app = app_of(call);
    sweep_screen_free(app->sweep);
    app->sweep = sweep_screen_new(study, query_default(study), NOT_FOUND);
    app_leave(app, GOING_TO_START, (Opening){0});
    return true;
}

static bool open_run(CommandCall *call) {
    static const char *const EXTENSIONS[] = {".biotope", ".xml", ".sim", ".expt",
                                             ".gen",     ".cam", NULL};
    if (call->count == 0) {
        app_choose_file(
            app_of(call),
            &(UiChooserSetup){.title = "Open a file",
                              .verb = "Open",
                              .extensions = EXTENSIONS,
                              .note = "A recording, an experiment, creatures or a sweep's folder"},
            "open");
        ui_chooser_accept_folders(app_of(call)->question.chooser, sweep_folder_recognise);
        return true;
    }
    if (study_recognise(call->arguments[0])) {
        return open_sweep(call);
    }
    Opening opening;
    if (!read_arguments(call, &opening) ||
        (opening.experiment != NULL && !experiment_finish(opening.experiment, call->diagnostics))) {
        opening_free(&opening);
        return false;
    }
    app_leave(app_of(call), GOING_TO_RUN, opening);
    return true;
}

// Its start, without what was done to it later.
static Opening opening_like(const Viewer *viewer) {
    Experiment *experiment = experiment_copy(solo_run_player(viewer)->experiment);
    const size_t kept = experiment_first_intervention(experiment, 1);
    while (experiment->interventions.count > kept) {
        intervention_free(&experiment->interventions.items[--experiment->interventions.count]);
    }
    const Sight shown = viewer->app->shown.sight;
    return (Opening){.source = string_copy(experiment->world->name),
                     .experiment = experiment,
                     .plays = true,
                     .sight = {.palette = viewer->sight.palette,
                               .azimuth = shown.azimuth,
                               .elevation = shown.elevation}};
}

static bool set_up(CommandCall *call) {
    App *app = app_of(call);
    Opening opening = {0};
    bool done = call->count == 0 || read_arguments(call, &opening);
    if (call->count == 0 && app->viewer != NULL) {
        opening = opening_like(app->viewer);
    }
    if (done && opening.experiment == NULL) {
        diagnose_error(call->diagnostics, "only a world, an experiment or creatures can be set up");
        done = false;
    }
    if (!done) {
        opening_free(&opening);
        return false;
    }
    form_free(app->form);
    app->form = form_new(opening);
    return true;
}

static bool go_home(CommandCall *call) {
    app_leave(app_of(call), GOING_TO_START, (Opening){0});
    return true;
}

static bool forget_recent(CommandCall *call) {
    recent_clear();
    return viewer_of(call) != NULL || go_home(call);
}

static bool quit(CommandCall *call) {
    app_leave(app_of(call), GOING_OUT, (Opening){0});
    return true;
}

static const WindowCommand COMMANDS[] = {
    {"open", "[SOURCE [NAME=VALUE]...]",
     "open a file or a sweep, or start a world; also seed=S or tick=T", 0, SIZE_MAX, open_run},
    {"set-up", "[SOURCE [NAME=VALUE]...]", "fill in a form for a new run, like this one or SOURCE",
     0, SIZE_MAX, set_up},
    {"home", NULL, "go back to the sweep, or else to the start screen", 0, 0, go_home},
    {"forget-recent", NULL, "clear the list of recent files", 0, 0, forget_recent},
    {"quit", NULL, "close the window", 0, 0, quit},
};

const CommandTable RUN_COMMANDS = {COMMANDS, COUNT_OF(COMMANDS)};

void run_commands_complete(char *const *before, size_t count, Words *candidates) {
    if (!string_equal_loosely(before[0], "open") && !string_equal_loosely(before[0], "set-up")) {
        return;
    }
    if (count == 1) {
        *candidates = recent_files();
        for (size_t i = 0; i < world_type_count(); i++) {
            LIST_PUSH(candidates, string_copy(world_type_at(i)->name));
        }
        return;
    }
    const WorldType *world = world_type_find(before[1]);
    LIST_PUSH(candidates, string_copy(recording_recognise(before[1]) ? "tick=" : "seed="));
    for (size_t i = 0; world != NULL && i < world->parameters.count; i++) {
        LIST_PUSH(candidates, string_printf("%s=", world->parameters.fields[i].name));
    }
}
