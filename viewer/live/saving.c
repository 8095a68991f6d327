// Saving a run, and asking about unsaved ones before they go.
#include "core/base/numbers.h"
#include "formats/experiment_file.h"
#include "formats/recording/recorder.h"
#include "formats/schema/reference.h"
#include "viewer/live/live.h"
#include "viewer/start/recent.h"

static bool choose_file(CommandCall *call, const char *title, const char *extension,
                        const char *line) {
    Viewer *viewer = viewer_of(call);
    const char *const extensions[] = {extension, NULL};
    char *path = path_unused(viewer->player.experiment->world->name, extension);
    viewer_choose_file(
        viewer,
        &(UiChooserSetup){
            .title = title, .verb = "Save", .saves = true, .path = path, .extensions = extensions},
        line);
    free(path);
    return true;
}

bool command_save(CommandCall *call) {
    Player *player = &viewer_of(call)->player;
    if (!live_require_run(call)) {
        return false;
    }
    if (call->count == 0) {
        return choose_file(call, "Save the run", RECORDING_EXTENSION, "save");
    }
    const char *path = call->arguments[0];
    for (size_t i = 0; i < player->lines.count; i++) {
        if (file_is_same(path, player->lines.items[i].path)) {
            diagnostic_hint(diagnose_file(call->diagnostics, path, "it is open in this window"),
                            "choose another name");
            return false;
        }
    }
    if (!viewer_may_write(call, path)) {
        return true;
    }
    if (!player_save_as(player, path, true, call->diagnostics)) {
        return false;
    }
    recent_add(path);
    text_printf(&call->reply, "Saved the run as %s", path_name(path));
    return true;
}

bool command_save_experiment(CommandCall *call) {
    if (!live_require_run(call)) {
        return false;
    }
    if (call->count == 0) {
        return choose_file(call, "Save as an experiment", ".xml", "save-experiment");
    }
    const char *path = call->arguments[0];
    if (!viewer_may_write(call, path)) {
        return true;
    }
    Experiment *experiment = player_experiment_so_far(&viewer_of(call)->player);
    Text xml = {0};
    experiment_to_xml(experiment, &xml);
    schema_refer(&xml, experiment->world);
    const bool is_saved =
        file_write(path, text_string(&xml), xml.length, WRITE_REPLACE, call->diagnostics);
    if (is_saved) {
        text_printf(&call->reply, "Saved an experiment of %s as %s",
                    number_counted(experiment->ticks, "tick").text, path_name(path));
    }
    text_free(&xml);
    experiment_free(experiment);
    return is_saved;
}

static bool is_at_risk(const Viewer *viewer, size_t line) {
    const Live *live = viewer->live;
    for (size_t i = 0; i < live->discarded.count; i++) {
        if (live->discarded.items[i] == line) {
            return false;
        }
    }
    return branch_is_unsaved(&viewer->player, line);
}

static UiChoice ask(Viewer *viewer, size_t others) {
    static const char *const ONE[] = {"Save…", "Discard", "Cancel"};
    static const char *const SEVERAL[] = {"Save…", "Discard", "Discard all", "Cancel"};
    const Player *player = &viewer->player;
    const size_t count = others > 0 ? COUNT_OF(SEVERAL) : COUNT_OF(ONE);
    char *name = player->lines.count > 1 ? branch_name(player, player->line) : NULL;
    Text message = {0};
    text_printf(&message, "%s has reached tick %s, and is not saved.",
                name != NULL ? name : "This live run", number_grouped(player->last_tick).text);
    if (others > 0) {
        text_printf(&message, " Nor %s %zu more.", others == 1 ? "is" : "are", others);
    }
    const size_t answer = ui_ask(viewer->ui, "Keep this run?", text_string(&message),
                                 others > 0 ? SEVERAL : ONE, count);
    text_free(&message);
    free(name);
    if (answer == 0) {
        viewer_do(viewer, "save");
    } else if (answer == 1) {
        LIST_PUSH(&viewer->live->discarded, player->line);
    }
    return answer == count - 1 ? UI_CHOICE_CANCELLED
           : answer == 2       ? UI_CHOICE_MADE
                               : UI_CHOICE_PENDING;
}

// Each unsaved branch takes the stage in turn, so that the user sees what the question is about.
UiChoice live_may_close(Viewer *viewer) {
    solo_end(viewer);
    Player *player = &viewer->player;
    player_pause(player);
    size_t count = 0;
    size_t line = player->line;
    for (size_t i = 0; i < player->lines.count; i++) {
        if (is_at_risk(viewer, i)) {
            count++;
            line = is_at_risk(viewer, line) ? line : i;
        }
    }
    UiChoice choice = UI_CHOICE_MADE;
    if (count > 0) {
        Diagnostics diagnostics = {0};
        if (line != player->line && player_switch(player, line, &diagnostics)) {
            char *name = branch_name(player, line);
            viewer_tell(viewer, "Now showing: %s", name);
            free(name);
        }
        if (line == player->line) {
            choice = ask(viewer, count - 1);
        } else { // it cannot be saved, and must not keep the window open for ever
            LIST_PUSH(&viewer->live->discarded, line);
            choice = UI_CHOICE_CANCELLED;
        }
        viewer_report(viewer, &diagnostics);
    }
    if (choice == UI_CHOICE_MADE || (choice == UI_CHOICE_CANCELLED && line == player->line)) {
        viewer->live->discarded.count = 0;
    }
    return choice;
}
