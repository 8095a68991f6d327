#include "formats/samples.h"
#include "formats/terminal/run_options.h"
#include "ui/window_options.h"
#include "viewer/charts/topic.h"
#include "viewer/export/export_options.h"
#include "viewer/lineage/options.h"
#include "viewer/sweep/options.h"
#include "viewer/twin/pairing.h"
#include "viewer/usage.h"
#include "viewer/window/app.h"

#include <signal.h>

static Overrides overrides_of(const Arguments *arguments) {
    Overrides overrides = {.has_seed = arguments_has(arguments, "seed"),
                           .seed = arguments_seed(arguments, "seed", DEFAULT_SEED),
                           .index = input_index(arguments)};
    const char *text = NULL;
    for (size_t at = 0; (text = arguments_next(arguments, "set", &at)) != NULL;) {
        LIST_PUSH(&overrides.settings, string_copy(text));
    }
    for (size_t at = 0; (text = arguments_next(arguments, "add", &at)) != NULL;) {
        LIST_PUSH(&overrides.additions, string_copy(text));
    }
    return overrides;
}

static bool prepare_live(const Arguments *arguments, Opening *opening, Diagnostics *diagnostics) {
    opening->output = string_copy(arguments_text(arguments, "output"));
    opening->overrides = overrides_of(arguments);
    opening->replaces = arguments_has(arguments, "force");
    opening->plays = !arguments_has(arguments, "paused");
    return run_options_apply(arguments, opening->experiment, diagnostics) &&
           (opening->output == NULL ||
            run_options_check_output(opening->output, opening->source,
                                     opening->replaces ? WRITE_REPLACE : WRITE_NEW, diagnostics));
}

static bool ask_for_charts(const Arguments *arguments, const WorldType *world, Words *lines,
                           Diagnostics *diagnostics) {
    const char *name = NULL;
    for (size_t at = 0; (name = arguments_next(arguments, "chart", &at)) != NULL;) {
        Topic topic;
        if (!topic_parse(world, name, &topic, diagnostics)) {
            return false;
        }
        topic_free(&topic);
        Text line = {0};
        text_append(&line, "chart");
        words_append_quoted(&line, name);
        LIST_PUSH(lines, text_release(&line));
    }
    return true;
}

// The first of two operands. True, with NULL, if there is only one.
static bool open_beside(const Arguments *arguments, const Recording *recording, Recording **beside,
                        Diagnostics *diagnostics) {
    *beside = NULL;
    if (arguments->operands.count < 2) {
        return true;
    }
    *beside = recording_open(arguments->operands.items[0], diagnostics);
    return *beside != NULL && pairing_check(*beside, recording, diagnostics);
}

// A run and its branch open at the fork, since all before it is the same.
static bool prepare_pair(const Arguments *arguments, Opening *opening, Diagnostics *diagnostics) {
    Recording *beside = NULL;
    const bool is_ready = open_beside(arguments, opening->recording, &beside, diagnostics);
    if (is_ready && beside != NULL) {
        opening->beside = string_copy(arguments->operands.items[0]);
        opening->tick =
            arguments_integer(arguments, "tick", pairing_of(beside, opening->recording).tick);
    }
    recording_close(beside);
    return is_ready;
}

// All that can be wrong with it is told here, before there is a window.
static bool prepare(const Arguments *arguments, Sight sight, Opening *opening, Words *lines,
                    Diagnostics *diagnostics) {
    if (!opening_read(arguments->operands.items[arguments->operands.count - 1], opening,
                      diagnostics)) {
        return false;
    }
    opening->sight = sight;
    opening->tick = arguments_integer(arguments, "tick", 0);
    const Recording *recording = opening->recording;
    const WorldType *world =
        (recording != NULL ? recording_experiment(recording) : opening->experiment)->world;
    const bool is_ready = recording != NULL
                              ? prepare_pair(arguments, opening, diagnostics) &&
                                    recording_require_tick(recording, opening->tick, diagnostics)
                              : prepare_live(arguments, opening, diagnostics);
    lineage_options_ask(arguments, lines);
    return is_ready && ask_for_charts(arguments, world, lines, diagnostics);
}

static void show_window(const Arguments *arguments, const char *argv0, UiOptions look, Sight sight,
                        Diagnostics *diagnostics) {
    char *samples = samples_folder(argv0);
    AppSetup setup = {
        .look = look, .samples_folder = samples, .linked = arguments_has(arguments, "linked")};
    Opening opening = {0};
    if (arguments->operands.count == 0 ||
        prepare(arguments, sight, &opening, &setup.lines, diagnostics)) {
        report_diagnostics(VIEWER_PROGRAM, diagnostics);
        app_run(&setup, opening, diagnostics);
    } else {
        opening_free(&opening);
    }
    words_free(&setup.lines);
    free(samples);
}

static void export_run(const Arguments *arguments, UiOptions look, Sight sight,
                       Diagnostics *diagnostics) {
    Recording *recording =
        recording_open(arguments->operands.items[arguments->operands.count - 1], diagnostics);
    Recording *beside = NULL;
    if (recording != NULL && open_beside(arguments, recording, &beside, diagnostics)) {
        report_diagnostics(VIEWER_PROGRAM, diagnostics);
        if (arguments_has(arguments, "lineage")) {
            lineage_export(arguments, recording, diagnostics);
        } else {
            export_as_asked(arguments, recording, beside, look, sight, diagnostics);
        }
    }
    recording_close(beside);
    recording_close(recording);
}

// Returns whether the options were well used.
static bool show_sweep(const Arguments *arguments, const char *argv0, Diagnostics *diagnostics) {
    AppSetup setup = {0};
    if (!ui_options_read(arguments, &setup.look, diagnostics) ||
        !sweep_options_agree(arguments, diagnostics)) {
        return false;
    }
    setup.sweep = sweep_options_follow(arguments, diagnostics);
    if (setup.sweep != NULL) {
        char *samples = samples_folder(argv0);
        setup.samples_folder = samples;
        report_diagnostics(VIEWER_PROGRAM, diagnostics);
        app_run(&setup, (Opening){0}, diagnostics);
        free(samples);
    }
    return true;
}

// Likewise.
static bool show_run(const Arguments *arguments, const char *argv0, Diagnostics *diagnostics) {
    UiOptions look = {0};
    Sight sight = {0};
    const bool well_used = usage_read(arguments, &look, &sight, diagnostics);
    if (well_used && arguments_has(arguments, "export")) {
        export_run(arguments, look, sight, diagnostics);
    } else if (well_used) {
        show_window(arguments, argv0, look, sight, diagnostics);
    }
    return well_used;
}

int main(int argc, char **argv) {
    signal(SIGXFSZ, SIG_IGN); // a save that is too large then fails, and the window stays
    Arguments arguments;
    ExitStatus status = STATUS_DONE;
    if (arguments_parse(&VIEWER_COMMAND, argc, argv, &arguments, &status)) {
        Diagnostics diagnostics = {0};
        const bool is_sweep =
            arguments.operands.count == 1 && study_recognise(arguments.operands.items[0]);
        const bool well_used =
            (is_sweep ? show_sweep : show_run)(&arguments, argv[0], &diagnostics);
        status = report_diagnostics(VIEWER_PROGRAM, &diagnostics);
        status = well_used ? status : STATUS_USAGE;
        arguments_free(&arguments);
    }
    return (int)report_finish(VIEWER_PROGRAM, status);
}
