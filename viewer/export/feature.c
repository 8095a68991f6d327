#include "viewer/export/exports.h"

#include "core/base/numbers.h"
#include "viewer/charts/charts.h"
#include "viewer/panels/panels.h"
#include "viewer/twin/twin.h"

enum { PROGRESS_WIDTH = 110, PROGRESS_HEIGHT = 3 };
static const double PROGRESS_SECONDS = 0.1;

const char *const FRAMING_NAMES[FRAMING_COUNT] = {"camera", "world", "creature"};
const char *const FRAMING_LABELS[FRAMING_COUNT] = {"As on screen", "The whole world",
                                                   "The selected creature"};
static const char *const FIGURE_NAMES[FIGURE_KIND_COUNT] = {"scene", "strip", "charts"};
static const char *const KIND_NAMES[KIND_COUNT] = {"scene", "chart", "frames", "video"};

Shot exports_shot(const Viewer *viewer, Framing framing, Vector size) {
    const Stage *stage = &viewer->stage;
    Shot shot = {.sight = stage_sight(viewer), .dark = ui_theme(viewer->ui)->dark, .size = size};
    shot.sight.id = framing == FRAMING_CREATURE ? viewer->selection.id : shot.sight.id;
    shot.sight.azimuth = stage->space.camera.orbit.azimuth;
    shot.sight.elevation = stage->space.camera.orbit.elevation;
    shot.follows = framing == FRAMING_CREATURE;
    if (framing == FRAMING_CAMERA) {
        shot.follows = viewer->selection.followed && viewer->selection.present;
        shot.is_aimed = true;
        shot.is_spatial = stage->is_spatial;
        if (stage->is_spatial) {
            shot.orbit = orbit_camera_orbit(&stage->space.camera);
        } else {
            shot.box = camera_visible(&stage->camera);
        }
    }
    return shot;
}

static size_t find_name(const char *const *names, size_t count, const char *name,
                        Diagnostics *diagnostics) {
    Text known = {0};
    for (size_t i = 0; i < count; i++) {
        if (string_equal_loosely(names[i], name)) {
            text_free(&known);
            return i;
        }
        text_printf(&known, "%s%s", i == 0 ? "" : i + 1 < count ? ", " : " or ", names[i]);
    }
    diagnose_error(diagnostics, "\"%s\" is not one of %s", name, text_string(&known));
    text_free(&known);
    return NOT_FOUND;
}

typedef enum Setting { FROM, TO, EVERY, FPS, SIZE, VIEW, SETTING_COUNT } Setting;
static const char *const SETTINGS[SETTING_COUNT] = {"from", "to", "every", "fps", "size", "view"};

typedef struct ExportRequest {
    const char *path;
    bool has[SETTING_COUNT];
    int64_t numbers[SETTING_COUNT];
    UiOptions look;
    size_t framing;
} ExportRequest;

static bool read_value(ExportRequest *request, size_t setting, const char *value,
                       Diagnostics *diagnostics) {
    request->has[setting] = true;
    if (setting == SIZE) {
        return ui_options_set(&request->look, "size", value, diagnostics);
    }
    if (setting == VIEW) {
        request->framing = find_name(FRAMING_NAMES, FRAMING_COUNT, value, diagnostics);
        return request->framing != NOT_FOUND;
    }
    uint64_t number = 0;
    if (!number_parse_grouped(value, &number) ||
        number > (setting == FPS ? (uint64_t)INT32_MAX : (uint64_t)INT64_MAX)) {
        diagnose_error(diagnostics, "%s takes a whole number from 0 up, not \"%s\"",
                       SETTINGS[setting], value);
        return false;
    }
    request->numbers[setting] = (int64_t)number;
    return true;
}

// The file comes last, so its name may hold anything.
static bool read_request(const CommandCall *call, ExportRequest *request) {
    request->path = call->arguments[call->count - 1];
    for (size_t i = 0; i + 1 < call->count; i++) {
        const char *word = call->arguments[i];
        const size_t length = strcspn(word, "=");
        if (word[length] != '=') {
            diagnose_error(call->diagnostics,
                           "\"%s\" is not NAME=VALUE; the file's name comes last", word);
            return false;
        }
        char *name = string_copy_bytes(word, length);
        const size_t setting = find_name(SETTINGS, SETTING_COUNT, name, call->diagnostics);
        free(name);
        if (setting == NOT_FOUND ||
            !read_value(request, setting, word + length + 1, call->diagnostics)) {
            return false;
        }
    }
    return true;
}

static ExportPlan plan_of(const Viewer *viewer, const ExportRequest *request) {
    const Vector size = {request->look.width, request->look.height};
    ExportPlan plan = {.path = request->path,
                       .mode = WRITE_REPLACE,
                       .beside = twin_source(viewer),
                       .is_range = video_is_named(request->path) || request->has[FROM] ||
                                   request->has[TO] || request->has[EVERY],
                       .first = request->numbers[FROM],
                       .last = request->has[TO] ? request->numbers[TO] : viewer->player.last_tick,
                       .every = request->has[EVERY] ? request->numbers[EVERY] : 1,
                       .rate =
                           request->has[FPS] ? (int32_t)request->numbers[FPS] : VIDEO_USUAL_RATE,
                       .shot = exports_shot(viewer, (Framing)request->framing, size)};
    if (!plan.is_range) {
        plan.first = plan.last = viewer->player.frame->world->tick;
    }
    return plan;
}

static bool may_begin(const Viewer *viewer, const ExportPlan *plan, Diagnostics *diagnostics) {
    if (viewer->exports->job != NULL) {
        diagnostic_hint(diagnose_error(diagnostics, "another export is under way"),
                        "wait for it, or cancel it");
        return false;
    }
    if (plan->shot.follows && plan->shot.sight.id == 0) {
        diagnose_error(diagnostics, "no creature is selected");
        return false;
    }
    return export_check(plan, viewer->player.last_tick, diagnostics);
}

static bool run_export(CommandCall *call) {
    Viewer *viewer = viewer_of(call);
    Exports *exports = viewer->exports;
    if (call->count == 0) {
        export_dialog_open(viewer, (ExportKind)exports->form.kind);
        return true;
    }
    ExportRequest request = {0};
    if (!read_request(call, &request)) {
        return false;
    }
    ExportPlan plan = plan_of(viewer, &request);
    if (!may_begin(viewer, &plan, call->diagnostics)) {
        return false;
    }
    char *existing = export_first_existing(&plan);
    plan.mode = existing != NULL ? WRITE_REPLACE : WRITE_NEW;
    if (existing == NULL || viewer_may_write(call, existing)) {
        free(exports->path);
        plan.path = exports->path = string_copy(plan.path);
        free(exports->beside);
        plan.beside.path = exports->beside = string_copy(plan.beside.path);
        plan.shot = export_typed_shot(&plan.shot);
        exports->plan = plan;
        exports->job = export_start(&exports->plan, player_source(&viewer->player));
    }
    free(existing);
    return true;
}

static bool run_export_chart(CommandCall *call) {
    Viewer *viewer = viewer_of(call);
    if (call->count == 0) {
        export_dialog_open(viewer, KIND_CHART);
        return true;
    }
    ExportRequest request = {0};
    if (!read_request(call, &request)) {
        return false;
    }
    if (request.has[EVERY] || request.has[FPS] || request.has[VIEW]) {
        diagnose_error(call->diagnostics, "a chart takes only from, to and size");
        return false;
    }
    const ExportPlan plan = plan_of(viewer, &request);
    ChartFile file = {
        .path = plan.path, .mode = WRITE_REPLACE, .size = plan.shot.size, .dark = plan.shot.dark};
    if (!chart_file_check(&file, call->diagnostics) ||
        (plan.is_range && !export_chart_range(plan.first, plan.last, viewer->player.last_tick,
                                              &file, call->diagnostics))) {
        return false;
    }
    if (!viewer_may_write(call, file.path)) {
        return true;
    }
    const bool written = charts_export(viewer, file, call->diagnostics);
    if (written) {
        text_printf(&call->reply, "Exported %s", path_name(file.path));
    }
    return written;
}

static bool run_dialog(CommandCall *call) {
    const size_t kind = find_name(KIND_NAMES, KIND_COUNT, call->arguments[0], call->diagnostics);
    if (kind != NOT_FOUND) {
        export_dialog_open(viewer_of(call), (ExportKind)kind);
    }
    return kind != NOT_FOUND;
}

static bool run_figure(CommandCall *call) {
    const size_t kind = call->count == 0 ? FIGURE_KIND_COUNT
                                         : find_name(FIGURE_NAMES, FIGURE_KIND_COUNT,
                                                     call->arguments[0], call->diagnostics);
    if (kind != NOT_FOUND) {
        figure_form_open(viewer_of(call), (FigureKind)kind);
    }
    return kind != NOT_FOUND;
}

static bool run_cancel(CommandCall *call) {
    BackgroundJob *job = viewer_of(call)->exports->job;
    if (job == NULL) {
        diagnose_error(call->diagnostics, "no export is under way");
        return false;
    }
    job_cancel(job);
    return true;
}

static const WindowCommand COMMANDS[] = {
    {"export", "[from=T] [to=T] [every=N] [fps=N] [size=WxH] [view=camera|world|creature] [FILE]",
     "Write the scene as a picture, numbered frames or a video", 0, SETTING_COUNT + 1, run_export},
    {"export-chart", "[from=T] [to=T] [size=WxH] [FILE]",
     "Write the drawer's charts as a picture, or as CSV", 0, 4, run_export_chart},
    {"export-dialog", "scene|chart|frames|video", "Set up an export, with a preview", 1, 1,
     run_dialog},
    {"export-figure", "[scene|strip|charts]", "Set up a figure for a paper", 0, 1, run_figure},
    {"export-cancel", NULL, "Stop the export that is under way", 0, 0, run_cancel},
};
static const CommandTable COMMAND_TABLE = {COMMANDS, COUNT_OF(COMMANDS)};

static void complete(Viewer *viewer, char *const *before, size_t count, Words *candidates) {
    (void)viewer;
    if (count == 1 && string_equal(before[0], "export-dialog")) {
        for (size_t i = 0; i < KIND_COUNT; i++) {
            LIST_PUSH(candidates, string_copy(KIND_NAMES[i]));
        }
    } else if (count == 1 && string_equal(before[0], "export-figure")) {
        for (size_t i = 0; i < FIGURE_KIND_COUNT; i++) {
            LIST_PUSH(candidates, string_copy(FIGURE_NAMES[i]));
        }
    }
}

static void open_exports(Viewer *viewer) {
    viewer->exports = NEW(Exports);
    viewer->exports->form = (ExportForm){.every = 1, .rate = VIDEO_USUAL_RATE};
    viewer->exports->figure = figure_form_new();
}

static void close_exports(Viewer *viewer) {
    job_free(viewer->exports->job);
    figure_form_free(viewer->exports->figure);
    free(viewer->exports->path);
    free(viewer->exports->beside);
    free(viewer->exports);
}

static void tell_done(Viewer *viewer, const ExportPlan *plan) {
    char *first = export_frame_path(plan, 0);
    if (string_equal(first, plan->path)) {
        viewer_tell(viewer, "Exported %s", path_name(first));
    } else {
        viewer_tell(viewer, "Exported %s, from %s on",
                    number_counted(export_frame_count(plan), "frame").text, path_name(first));
    }
    free(first);
}

static void update(Viewer *viewer) {
    Exports *exports = viewer->exports;
    if (exports->job == NULL) {
        return;
    }
    if (!job_is_done(exports->job)) {
        ui_request_frame_at(viewer->ui, viewer->time + PROGRESS_SECONDS);
        return;
    }
    Diagnostics messages = {0};
    if (job_finish(exports->job, &messages)) {
        tell_done(viewer, &exports->plan);
    } else if (!diagnostics_failed(&messages, 0)) {
        viewer_tell(viewer, "The export was cancelled");
    }
    exports->job = NULL;
    viewer_report(viewer, &messages);
}

static void show_progress(Viewer *viewer, Rect *row) {
    Ui *ui = viewer->ui;
    const BackgroundJob *job = viewer->exports->job;
    if (job == NULL) {
        return;
    }
    const UiControl cancel = {.name = "export-cancel", .label = "Cancel", .tip = "Stop the export"};
    if (ui_button_right(ui, row, cancel)) {
        viewer_do(viewer, "export-cancel");
    }
    Rect rect = rect_cut_right(row, PROGRESS_WIDTH);
    rect_cut_right(row, UI_GAP);
    Rect bar = rect_cut_bottom(&rect, PROGRESS_HEIGHT);
    const double progress = job_progress(job);
    char *text = progress < 1 ? string_printf("Exporting %d%%", (int)(100 * progress))
                              : string_copy("Finishing");
    ui_label(ui, rect, text, (UiStyle){.size = UI_TEXT_SMALL});
    ui_mark(ui, "export-progress", rect, text);
    free(text);
    ui_fill(ui, bar, 1, ui_theme(ui)->border);
    bar.width *= progress;
    ui_fill(ui, bar, 1, ui_theme(ui)->accent);
}

static void add_menu(Viewer *viewer, MenuName menu, MenuItems *items) {
    if (menu != MENU_EXPORT) {
        return;
    }
    const MenuItem entries[] = {
        {.label = "Picture of the scene...", .line = "export-dialog scene", .key = "Ctrl+E"},
        {.label = "Figure for a paper...", .line = "export-figure", .key = "Ctrl+Shift+E"},
        {.label = "Chart...", .line = "export-dialog chart"},
        {.label = "Numbered frames...", .line = "export-dialog frames"},
        {.label = "Video...", .line = "export-dialog video"},
        {.label = "Cancel the export",
         .line = "export-cancel",
         .disabled = viewer->exports->job == NULL}};
    for (size_t i = 0; i < COUNT_OF(entries); i++) {
        LIST_PUSH(items, entries[i]);
    }
}

static UiChoice may_close(Viewer *viewer) {
    static const char *const ANSWERS[] = {"Stop it and close", "Keep exporting"};
    Exports *exports = viewer->exports;
    exports->form.is_open = false;
    figure_form_close(exports->figure);
    if (exports->job == NULL) {
        return UI_CHOICE_MADE;
    }
    const size_t answer = ui_ask(viewer->ui, "An export is under way", "Closing the run stops it.",
                                 ANSWERS, COUNT_OF(ANSWERS));
    if (answer == 0) {
        job_free(exports->job);
        exports->job = NULL;
        return UI_CHOICE_MADE;
    }
    return answer == NOT_FOUND ? UI_CHOICE_PENDING : UI_CHOICE_CANCELLED;
}

static void show_dialogs(Viewer *viewer) {
    figure_form_show(viewer);
    export_dialog(viewer);
}

const Feature EXPORT_FEATURE = {.open = open_exports,
                                .close = close_exports,
                                .update = update,
                                .title = show_progress,
                                .dialogs = show_dialogs,
                                .menu = add_menu,
                                .may_close = may_close,
                                .commands = &COMMAND_TABLE,
                                .complete = complete};
