#include "core/base/numbers.h"
#include "formats/disk/files.h"
#include "viewer/logs/logs.h"

#include <inttypes.h>

const char *const EVENT_KIND_WORDS[EVENT_KIND_COUNT] = {"births", "mutations", "deaths", "bites",
                                                        "interventions"};

static bool parse_kinds(const char *word, uint32_t *kinds, Diagnostics *diagnostics) {
    if (string_equal_loosely(word, "all") || string_equal_loosely(word, "none")) {
        *kinds |= string_equal_loosely(word, "all") ? ALL_ENTRY_KINDS : 0;
        return true;
    }
    for (size_t i = 0; i < EVENT_KIND_COUNT; i++) {
        if (string_equal_loosely(word, EVENT_KIND_WORDS[i]) ||
            string_equal_loosely(word, ENTRY_KIND_NAMES[i])) {
            *kinds |= 1U << i;
            return true;
        }
    }
    diagnostic_hint(diagnose_error(diagnostics, "no kind of event is named \"%s\"", word),
                    "there are births, mutations, deaths, bites, interventions, all and none");
    return false;
}

static void show_pane(Viewer *viewer, size_t index) {
    viewer->logs->wanted = index;
    viewer_show_tab(viewer, TAB_LOG);
}

static bool show_events(CommandCall *call) {
    Viewer *viewer = viewer_of(call);
    LogPane *pane = viewer->logs->panes.items[0];
    JournalTopic topic = {.brief = true};
    for (size_t i = 0; i < call->count; i++) {
        if (!parse_kinds(call->arguments[i], &topic.kinds, call->diagnostics)) {
            return false;
        }
    }
    if (call->count > 0) {
        excerpt_restart(&pane->excerpt, topic);
        pane->browsing = false;
    }
    show_pane(viewer, 0);
    return true;
}

// That of the first argument, or else of the selection.
static bool parse_creature(CommandCall *call, Id *id) {
    const Viewer *viewer = viewer_of(call);
    uint64_t number = (uint64_t)viewer->selection.id;
    if (call->count == 0 && number == 0) {
        diagnostic_hint(diagnose_error(call->diagnostics, "no creature is selected"),
                        "click one, or give its id");
        return false;
    }
    if (call->count > 0 && (!number_parse_unsigned(call->arguments[0], &number) || number == 0 ||
                            number > INT64_MAX)) {
        diagnose_error(call->diagnostics, "\"%s\" is no creature's id", call->arguments[0]);
        return false;
    }
    *id = (Id)number;
    return true;
}

// The dead have logs too, so only what never was a creature is refused.
static bool require_creature(CommandCall *call, Id id) {
    const Viewer *viewer = viewer_of(call);
    const Frame *frame = viewer->player.frame;
    Body body = {0};
    if (frame_find_body(frame, id, &body) && !body.alive && !string_equal(body.kind, "corpse")) {
        diagnose_error(call->diagnostics, "%s %" PRId64 " is no creature, and has no log",
                       body.kind, id);
        return false;
    }
    if (id > frame->world->last_id && id != viewer->selection.id) {
        diagnose_error(call->diagnostics, "no creature has had the id %" PRId64 " by tick %s", id,
                       number_grouped(frame->world->tick).text);
        return false;
    }
    return true;
}

static bool watch(CommandCall *call) {
    Viewer *viewer = viewer_of(call);
    LogPanes *panes = &viewer->logs->panes;
    Id id = 0;
    if (!parse_creature(call, &id)) {
        return false;
    }
    if (log_panes_find(panes, id) == NOT_FOUND) {
        if (!require_creature(call, id)) {
            return false;
        }
        if (panes->count > MOST_WATCHED) {
            diagnostic_hint(
                diagnose_error(call->diagnostics, "%d creatures' logs are open", MOST_WATCHED),
                "close one first");
            return false;
        }
        LIST_PUSH(panes, log_pane_new(id));
    }
    show_pane(viewer, log_panes_find(panes, id));
    return true;
}

static bool unwatch(CommandCall *call) {
    LogPanes *panes = &viewer_of(call)->logs->panes;
    if (call->count > 0 && string_equal_loosely(call->arguments[0], "all")) {
        log_panes_free(panes, 1);
        return true;
    }
    Id id = 0;
    if (!parse_creature(call, &id)) {
        return false;
    }
    const size_t index = log_panes_find(panes, id);
    if (index == NOT_FOUND) {
        diagnose_error(call->diagnostics, "creature %" PRId64 " has no log open", id);
        return false;
    }
    log_pane_free(panes->items[index]);
    LIST_REMOVE(panes, index);
    return true;
}

bool log_may_write(CommandCall *call, const char *path, bool *result) {
    const Viewer *viewer = viewer_of(call);
    const SeriesLog *series = viewer->logs->series;
    *result = false;
    if (file_is_same(path, player_source(solo_run_player(viewer)).path) ||
        (series != NULL && !series_log_is_complete(series) && file_is_same(path, series->path))) {
        diagnostic_hint(diagnose_file(call->diagnostics, path, "this window is using that file"),
                        "choose another name");
        return false;
    }
    *result = file_check_writable(path, WRITE_REPLACE, call->diagnostics);
    return *result && viewer_may_write(call, path);
}

static void choose_file(Viewer *viewer, Id creature) {
    static const char *const EXTENSIONS[] = {".csv", NULL};
    const char *world = viewer->experiment->world->name;
    char *name = creature != 0 ? string_printf("%s-creature-%" PRId64 ".csv", world, creature)
                               : string_printf("%s-events.csv", world);
    char *line =
        creature != 0 ? string_printf("save-watch %" PRId64, creature) : string_copy("save-events");
    const char *note = creature != 0 ? "Its whole life." : "The kinds shown, for the whole run.";
    viewer_choose_file(
        viewer, &(UiChooserSetup){"Save the log", "Save", true, name, EXTENSIONS, note}, line);
    free(line);
    free(name);
}

static bool save(CommandCall *call, JournalTopic topic, const char *path) {
    Viewer *viewer = viewer_of(call);
    Logs *logs = viewer->logs;
    bool result = true;
    if (logs->saving != NULL) {
        diagnostic_hint(
            diagnose_error(call->diagnostics, "%s is still being saved", logs->saved.path),
            "wait, or use `cancel-save`");
        return false;
    }
    if (path == NULL) {
        choose_file(viewer, topic.creature);
    } else if (log_may_write(call, path, &result)) {
        const JobSource source = player_source(&viewer->player);
        logs->saved = (JournalFile){string_copy(path), topic, .last_tick = source.last_tick};
        logs->saving = job_start(source, journal_file_write, &logs->saved);
        ui_request_frame(viewer->ui);
    }
    return result;
}

static bool save_events(CommandCall *call) {
    const uint32_t kinds = viewer_of(call)->logs->panes.items[0]->excerpt.topic.kinds;
    return save(call, (JournalTopic){.kinds = kinds}, call->count > 0 ? call->arguments[0] : NULL);
}

static bool save_watch(CommandCall *call) {
    Id id = 0;
    return parse_creature(call, &id) &&
           (log_panes_find(&viewer_of(call)->logs->panes, id) != NOT_FOUND ||
            require_creature(call, id)) &&
           save(call, (JournalTopic){.kinds = ALL_ENTRY_KINDS, .creature = id},
                call->count > 1 ? call->arguments[1] : NULL);
}

static bool cancel_save(CommandCall *call) {
    Logs *logs = viewer_of(call)->logs;
    if (logs->saving == NULL) {
        diagnose_error(call->diagnostics, "no log is being saved");
        return false;
    }
    job_cancel(logs->saving);
    return true;
}

static const WindowCommand COMMANDS[] = {
    {"events", "[KIND]...",
     "Show the log of births, mutations, deaths, bites, interventions or all", 0, EVENT_KIND_COUNT,
     show_events},
    {"watch", "[ID]", "Open a creature's own log", 0, 1, watch},
    {"unwatch", "[ID|all]", "Close a creature's log", 0, 1, unwatch},
    {"save-events", "[FILE]", "Save the whole run's events of the kinds shown, as CSV", 0, 1,
     save_events},
    {"save-watch", "ID [FILE]", "Save the log of a creature's whole life, as CSV", 1, 2,
     save_watch},
    {"cancel-save", NULL, "Give up saving a log", 0, 0, cancel_save},
    {"log", "[EVERY COUNT [stop] [FILE] | off]",
     "Sample the series every so many ticks, into the charts and a CSV file", 0, 4,
     sampling_command},
};

const CommandTable LOG_COMMANDS = {COMMANDS, COUNT_OF(COMMANDS)};

void log_commands_complete(Viewer *viewer, char *const *before, size_t count, Words *candidates) {
    const char *command = count > 0 ? before[0] : "";
    const LogPanes *panes = &viewer->logs->panes;
    const bool of_events = string_equal(command, "events");
    const bool closes = count == 1 && string_equal(command, "unwatch");
    for (size_t i = 0; of_events && i < EVENT_KIND_COUNT; i++) {
        LIST_PUSH(candidates, string_copy(EVENT_KIND_WORDS[i]));
    }
    if (closes || (count == 1 && string_equal(command, "save-watch"))) {
        for (size_t i = 1; i < panes->count; i++) {
            LIST_PUSH(candidates,
                      string_printf("%" PRId64, panes->items[i]->excerpt.topic.creature));
        }
    }
    if (of_events || closes) {
        LIST_PUSH(candidates, string_copy("all"));
    }
    if (string_equal(command, "log") && (count == 1 || count == 3)) {
        LIST_PUSH(candidates, string_copy(count == 1 ? "off" : "stop"));
    }
}
