// Keeps the Lineage tab up to date with the run, and gives its commands.
#include "viewer/lineage/figure.h"
#include "viewer/lineage/panel.h"

static void open_lineage(Viewer *viewer) {
    viewer->lineage = NEW(LineagePanel);
    descent_list_clear(&viewer->lineage->list);
}

static void close_lineage(Viewer *viewer) {
    LineagePanel *panel = viewer->lineage;
    plot_loader_free(&panel->loader);
    descent_list_clear(&panel->list);
    tree_rows_free(&panel->rows);
    figure_dialog_free(&panel->dialog);
    free(panel);
    viewer->lineage = NULL;
}

// A zoomed view turns its page when the cursor leaves it.
static void follow_cursor(Viewer *viewer) {
    const int64_t cursor = player_position(&viewer->player);
    const ChartAxis ticks = lineage_panel_ticks(viewer);
    const double tick = (double)cursor;
    if (cursor != viewer->lineage->cursor && (tick < ticks.low - 1 || tick > ticks.high + 1)) {
        const double shift = tick - chart_axis_value(ticks, tick < ticks.low ? 0.8 : 0.2);
        lineage_panel_zoom(viewer, (ChartAxis){ticks.low + shift, ticks.high + shift});
    }
    viewer->lineage->cursor = cursor;
}

static void list_asked(Viewer *viewer) {
    LineagePanel *panel = viewer->lineage;
    const Lineage *lineage = &panel->loader.shown.lineage;
    Diagnostics messages = {0};
    const size_t taxon = require_stored_genotype(lineage, panel->asked, &messages);
    if (taxon == NOT_FOUND) {
        viewer_report(viewer, &messages);
    } else if (panel->visits_asked) {
        descent_list_visit(viewer, lineage->taxa.items[taxon].ancestry);
    } else {
        descent_list_choose(viewer, panel->asked);
    }
    panel->asked = 0;
}

static void update_lineage(Viewer *viewer) {
    LineagePanel *panel = viewer->lineage;
    if (solo_is_on(&viewer->solo) || !viewer_shows_tab(viewer, TAB_LINEAGE)) {
        return;
    }
    // Another branch gives the same ids to other genotypes.
    if (!string_equal(player_source(&viewer->player).path, panel->loader.path)) {
        descent_list_clear(&panel->list);
        panel->is_zoomed = false;
    }
    plot_loader_update(&panel->loader, viewer);
    if (!panel->loader.is_ready) {
        return;
    }
    if (panel->asked != 0) {
        list_asked(viewer);
    }
    descent_list_update(viewer);
    follow_cursor(viewer);
}

static bool require_run(CommandCall *call) {
    const bool is_solo = solo_is_on(&viewer_of(call)->solo);
    if (is_solo) {
        diagnostic_hint(diagnose_error(call->diagnostics, "a genotype played alone has no lineage"),
                        "go back to the run first");
    }
    return !is_solo;
}

static bool ask_for(CommandCall *call, const char *word, bool visits) {
    uint64_t number = 0;
    if (!number_parse_grouped(word, &number) || number < 1 || number > INT64_MAX) {
        diagnose_error(call->diagnostics, "a genotype is a whole number from 1 on, not \"%s\"",
                       word);
        return false;
    }
    viewer_of(call)->lineage->asked = (Id)number;
    viewer_of(call)->lineage->visits_asked = visits;
    return true;
}

static bool show_lineage(CommandCall *call) {
    Viewer *viewer = viewer_of(call);
    PlotKind kind = viewer->lineage->kind;
    if (!require_run(call) ||
        (call->count > 0 && !plot_kind_parse(call->arguments[0], &kind, call->diagnostics)) ||
        (call->count > 1 && !ask_for(call, call->arguments[1], false))) {
        return false;
    }
    viewer->lineage->kind = kind;
    viewer_show_tab(viewer, TAB_LINEAGE);
    return true;
}

static bool go_to_origin(CommandCall *call) {
    if (!require_run(call) || !ask_for(call, call->arguments[0], true)) {
        return false;
    }
    viewer_show_tab(viewer_of(call), TAB_LINEAGE);
    return true;
}

static bool export_lineage(CommandCall *call) {
    if (!require_run(call)) {
        return false;
    }
    lineage_dialog_open(viewer_of(call));
    return true;
}

static void complete(Viewer *viewer, char *const *before, size_t count, Words *candidates) {
    (void)viewer;
    for (size_t i = 0; count == 1 && string_equal(before[0], "lineage") && i < PLOT_KIND_COUNT;
         i++) {
        LIST_PUSH(candidates, string_copy(PLOT_KIND_NAMES[i]));
    }
}

static void add_menu(Viewer *viewer, MenuName menu, MenuItems *items) {
    if (menu == MENU_EXPORT) {
        LIST_PUSH(items, (MenuItem){.label = "Figure of the lineage…",
                                    .line = "lineage-figure",
                                    .disabled = solo_is_on(&viewer->solo)});
    }
}

static const WindowCommand COMMANDS[] = {
    {"lineage", "[tree|muller [GENOTYPE]]", "show the lineage, and a genotype's line", 0, 2,
     show_lineage},
    {"origin", "GENOTYPE", "go to the birth of a genotype", 1, 1, go_to_origin},
    {"lineage-figure", NULL, "export the lineage as a figure", 0, 0, export_lineage},
};

static const CommandTable LINEAGE_COMMANDS = {COMMANDS, COUNT_OF(COMMANDS)};

const Feature LINEAGE_FEATURE = {
    .open = open_lineage,
    .close = close_lineage,
    .update = update_lineage,
    .tabs[TAB_LINEAGE] = lineage_panel_show,
    .dialogs = lineage_dialog_show,
    .menu = add_menu,
    .commands = &LINEAGE_COMMANDS,
    .complete = complete,
};
