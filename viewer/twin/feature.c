// The commands of a comparison, and the bar above its two stages.
#include "core/base/numbers.h"
#include "formats/recording/recorder.h"
#include "viewer/live/live.h"
#include "viewer/twin/lookout.h"
#include "viewer/twin/trials.h"

static bool require_twin(CommandCall *call) {
    if (twin_shown(viewer_of(call)) == NULL) {
        diagnostic_hint(diagnose_error(call->diagnostics, "no second run is shown"),
                        "open one with \"compare\"");
        return false;
    }
    return true;
}

static bool run_compare(CommandCall *call) {
    static const char *const EXTENSIONS[] = {RECORDING_EXTENSION, NULL};
    Viewer *viewer = viewer_of(call);
    const Player *player = &viewer->player;
    if (!live_require_run(call)) {
        return false;
    }
    if (call->count == 0) {
        viewer_choose_file(viewer,
                           &(UiChooserSetup){.title = "Compare with a run",
                                             .verb = "Compare",
                                             .extensions = EXTENSIONS},
                           "compare");
        return true;
    }
    const char *path = call->arguments[0];
    if (string_equal(path, "off")) {
        twin_close(viewer);
        return true;
    }
    if (string_equal(path, "original")) {
        const size_t parent = player->lines.items[player->line].parent;
        if (parent == NOT_FOUND) {
            diagnostic_hint(
                diagnose_error(call->diagnostics, "this run was not branched in this window"),
                "name the file to compare it with");
            return false;
        }
        path = player->lines.items[parent].path;
    }
    return twin_open(viewer, path, call->diagnostics);
}

static bool run_parting(CommandCall *call) {
    Viewer *viewer = viewer_of(call);
    if (!require_twin(call)) {
        return false;
    }
    const PartingFinding finding = lookout_finding(viewer->twin->lookout);
    if (finding.tick >= 0) {
        // A changed parameter or gene may tell in the very first step.
        const bool goes_on = player_position(&viewer->player) == finding.tick && finding.acted >= 0;
        live_go_to(viewer, goes_on ? finding.acted : finding.tick);
        if (goes_on) {
            selection_set(&viewer->selection, viewer->player.frame, finding.actor);
        }
    }
    parting_describe(finding, &call->reply);
    return true;
}

static bool run_replicates(CommandCall *call) {
    uint64_t count = USUAL_REPLICATES;
    if (call->count > 0 && (!number_parse_grouped(call->arguments[0], &count) || count < 2 ||
                            count > MOST_REPLICATES)) {
        diagnose_error(call->diagnostics,
                       "replicates takes a whole number from 2 to %s, not \"%s\"",
                       number_grouped(MOST_REPLICATES).text, call->arguments[0]);
        return false;
    }
    uint64_t ticks = 0;
    if (call->count > 1 && (!number_parse_grouped(call->arguments[1], &ticks) || ticks < 1 ||
                            ticks > MOST_REPLICATE_TICKS)) {
        diagnose_error(call->diagnostics, "replicates run for 1 to %s ticks, not \"%s\"",
                       number_grouped(MOST_REPLICATE_TICKS).text, call->arguments[1]);
        return false;
    }
    return require_twin(call) &&
           ((call->count == 0 && trials_reopen(viewer_of(call))) ||
            trials_start(viewer_of(call), (size_t)count, (int64_t)ticks, call->diagnostics));
}

static const WindowCommand COMMANDS[] = {
    {"compare", "[FILE|original|off]", "show another run beside this one", 0, 1, run_compare},
    {"parting", NULL, "go to where the two runs part; again, to who first acts differently", 0, 0,
     run_parting},
    {"replicates", "[N [TICKS]]", "repeat the branch and its original under N random futures", 0, 2,
     run_replicates},
};
static const CommandTable COMMAND_TABLE = {COMMANDS, COUNT_OF(COMMANDS)};

void twin_bar(Viewer *viewer, Rect rect) {
    Ui *ui = viewer->ui;
    const Twin *twin = viewer->twin;
    const PartingFinding finding = lookout_finding(twin->lookout);
    Rect row = ui_panel(ui, rect, UI_EDGE_BOTTOM);
    const char *line = NULL;
    if (ui_button_right(ui, &row,
                        (UiControl){.name = "compare-close",
                                    .icon = UI_ICON_CLOSE,
                                    .tip = "End the comparison"})) {
        line = "compare off";
    }
    if (viewer->player.is_temporary &&
        ui_button_right(ui, &row,
                        (UiControl){.name = "save-branch",
                                    .label = "Save…",
                                    .tip = "Save the run on the right\tCtrl+S"})) {
        line = "save";
    }
    if (twin->pairing.change_count > 0 &&
        ui_button_right(ui, &row,
                        (UiControl){.name = "replicates",
                                    .label = "Replicates…",
                                    .tip = "Repeat both under many random futures\tShift+R"})) {
        line = "replicates";
    }
    if (finding.tick >= 0 &&
        ui_button_right(
            ui, &row,
            (UiControl){
                .name = "parting-go",
                .label = "Go there",
                .tip = "Go to where they part; again, to who first acts differently\tShift+P"})) {
        line = "parting";
    }
    Text text = {0};
    parting_describe(finding, &text);
    const UiStyle style = {.size = UI_TEXT_SMALL};
    const double height = ui_paragraph_height(ui, row.width, text_string(&text), style);
    Rect lines = rect_centred((Rect){row.x, rect.y, row.width, rect.height}, row.width,
                              maths_min(height, rect.height));
    ui_mark(ui, "parting", lines, text_string(&text));
    ui_clip_begin(ui, rect);
    ui_paragraph(ui, &lines, text_string(&text), style);
    ui_clip_end(ui);
    text_free(&text);
    if (line != NULL) {
        viewer_do(viewer, line);
    }
}

static void menu(Viewer *viewer, MenuName name, MenuItems *items) {
    const Player *player = &viewer->player;
    const Twin *twin = twin_shown(viewer);
    const MenuItem own[] = {
        {"Compare with a file…", "compare", .disabled = solo_is_on(&viewer->solo)},
        {twin != NULL ? "End the comparison" : "Compare with the original",
         twin != NULL ? "compare off" : "compare original", "Shift+C",
         .disabled = twin == NULL && player->lines.items[player->line].parent == NOT_FOUND},
        {"Go to the parting", "parting", "Shift+P", .disabled = twin == NULL},
        {"Replicates…", "replicates", "Shift+R",
         .disabled = twin == NULL || twin->pairing.change_count == 0},
    };
    for (size_t i = 0; name == MENU_RUN && i < (twin != NULL ? COUNT_OF(own) : 2); i++) {
        LIST_PUSH(items, own[i]);
    }
}

static void complete(Viewer *viewer, char *const *before, size_t count, Words *candidates) {
    (void)viewer;
    if (count == 1 && string_equal(before[0], "compare")) {
        LIST_PUSH(candidates, string_copy("original"));
        LIST_PUSH(candidates, string_copy("off"));
    }
}

const Feature TWIN_FEATURE = {.close = twin_close,
                              .update = twin_update,
                              .overlay = twin_overlay,
                              .dialogs = trials_dialog,
                              .menu = menu,
                              .commands = &COMMAND_TABLE,
                              .complete = complete};
