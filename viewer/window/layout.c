// Where the panels stand, and the tabs that hold them.
#include "viewer/panels/panels.h"
#include "viewer/twin/twin.h"
#include "viewer/window/app.h"

enum { SIDE_WIDTH = 292, TAB_BAR_HEIGHT = 36, LEAST_DRAWER = 110, LEAST_STAGE = 120, GRIP = 6 };
static const double DRAWER_SHARE = 0.36;

static const char *const TAB_LABELS[TAB_COUNT] = {"Creature", "World",   "Living",  "Charts",
                                                  "Log",      "Command", "Lineage", "Gene pool"};
static const char *const TAB_KEYS[TAB_COUNT] = {"1", "2", "3", "H", "L", ":", "4", "O"};

void viewer_show_tab(Viewer *viewer, Tab tab) {
    Layout *layout = &viewer->app->layout;
    *(tab < TAB_CHARTS ? &layout->side : &layout->drawer) = tab;
    layout->drawer_open |= tab >= TAB_CHARTS;
    if (tab == TAB_COMMAND) {
        ui_focus(viewer->ui, "command");
    }
    ui_request_frame(viewer->ui);
}

bool viewer_shows_tab(const Viewer *viewer, Tab tab) {
    const Layout *layout = &viewer->app->layout;
    return tab == layout->side || (layout->drawer_open && tab == layout->drawer);
}

void layout_fit_run(Viewer *viewer) {
    Layout *layout = &viewer->app->layout;
    if (layout->drawer == TAB_GENE_POOL) {
        layout->drawer = TAB_CHARTS;
        layout->drawer_open = false;
    }
    if (viewer->experiment->world->gene_pool_size != NULL && !layout->drawer_open &&
        viewer->app->shown.tried == NULL) {
        viewer_show_tab(viewer, TAB_GENE_POOL);
    }
    if (viewer->twin != NULL) {
        viewer_show_tab(viewer, TAB_CHARTS);
    }
    // A live run is there to be steered.
    layout->side = viewer->player.is_live && viewer->selection.id == 0 ? TAB_WORLD : TAB_CREATURE;
}

static bool fill_tab(Viewer *viewer, Tab tab, Rect rect) {
    for (const Feature *const *feature = FEATURES; *feature != NULL; feature++) {
        if ((*feature)->tabs[tab] != NULL) {
            (*feature)->tabs[tab](viewer, rect);
            return true;
        }
    }
    return false;
}

static void show_sections(Viewer *viewer, Tab tab, Rect rect) {
    Ui *ui = viewer->ui;
    Rect content = ui_scroll_begin(ui, rect_inset(rect, UI_PADDING, UI_GAP / 2.0),
                                   tab == TAB_CREATURE ? "side" : "side-world");
    if (tab == TAB_CREATURE) {
        creature_panel(viewer, &content);
    }
    if (tab != TAB_LIVING && !solo_is_on(&viewer->solo) &&
        (tab == TAB_WORLD || viewer->selection.id == 0)) {
        rect_cut_top(&content, tab == TAB_WORLD ? 0 : UI_PADDING);
        run_panel(viewer, &content);
    }
    for (const Feature *const *feature = FEATURES; *feature != NULL; feature++) {
        if ((*feature)->sections[tab] != NULL) {
            (*feature)->sections[tab](viewer, &content);
        }
    }
    ui_scroll_end(ui, content);
}

static void show_side(Viewer *viewer, Rect rect) {
    Ui *ui = viewer->ui;
    Layout *layout = &viewer->app->layout;
    ui_panel(ui, rect, UI_EDGE_LEFT);
    rect_cut_left(&rect, 1);
    size_t chosen = layout->side;
    ui_tabs(ui, rect_inset(rect_cut_top(&rect, UI_BAR_HEIGHT), UI_PADDING, UI_GAP),
            (UiControl){.name = "side-tabs", .tip = "What the side panel shows\t1 2 3"},
            (UiChoices){TAB_LABELS, TAB_CHARTS}, &chosen);
    static const char *const HELP[] = {"Creature tab", "World tab", "Living tab"};
    for (Tab tab = 0; tab < TAB_CHARTS; tab++) {
        chosen = ui_shortcut(ui, TAB_KEYS[tab], HELP[tab]) ? tab : chosen;
    }
    layout->side = (Tab)chosen;
    if (!fill_tab(viewer, layout->side, rect)) {
        show_sections(viewer, layout->side, rect);
    }
}

static double drawer_height(const Layout *layout, double room) {
    const double wanted = layout->drawer_height > 0 ? layout->drawer_height : DRAWER_SHARE * room;
    return TAB_BAR_HEIGHT +
           (layout->drawer_open
                ? round(maths_max(maths_min(wanted, room - TAB_BAR_HEIGHT - LEAST_STAGE),
                                  LEAST_DRAWER))
                : 0);
}

static void drag_drawer(Viewer *viewer, Rect rect) {
    const UiInteraction grip = ui_interact(viewer->ui, (Rect){rect.x, rect.y - 2, rect.width, GRIP},
                                           (UiControl){.name = "drawer-edge", .no_focus = true});
    if (grip.hovered || grip.held) {
        ui_set_cursor(viewer->ui, UI_CURSOR_RESIZE);
    }
    if (grip.dragging) {
        viewer->app->layout.drawer_height =
            maths_max(rect.y + rect.height - grip.pointer.y - TAB_BAR_HEIGHT, LEAST_DRAWER);
    }
}

static void show_drawer_tabs(Viewer *viewer, Rect row) {
    static const char *const NAMES[] = {"charts-tab", "log-tab", "command-tab", "lineage-tab",
                                        "gene-pool"};
    static const char *const TIPS[] = {"Charts", "Log", "Command line", "Lineage", "Gene pool"};
    const Tab end = viewer->experiment->world->gene_pool_size != NULL ? TAB_COUNT : TAB_GENE_POOL;
    for (Tab tab = TAB_CHARTS; tab < end; tab++) {
        const bool shown = viewer_shows_tab(viewer, tab);
        if (!ui_button_left(viewer->ui, &row,
                            (UiControl){.name = NAMES[tab - TAB_CHARTS],
                                        .label = TAB_LABELS[tab],
                                        .tip = TIPS[tab - TAB_CHARTS],
                                        .key = TAB_KEYS[tab],
                                        .selected = shown})) {
            continue;
        }
        if (shown && tab != TAB_COMMAND) {
            viewer->app->layout.drawer_open = false;
        } else {
            viewer_show_tab(viewer, tab);
        }
    }
}

static void show_drawer(Viewer *viewer, Rect rect) {
    Layout *layout = &viewer->app->layout;
    Rect inside = rect;
    ui_panel(viewer->ui, rect, UI_EDGE_TOP);
    show_drawer_tabs(viewer, rect_inset(rect_cut_top(&inside, TAB_BAR_HEIGHT), UI_PADDING, 4));
    if (!layout->drawer_open || rect_is_empty(inside)) {
        return;
    }
    layout->shown_height = inside.height;
    if (layout->drawer == TAB_COMMAND) {
        console_panel(viewer, inside);
    } else if (layout->drawer == TAB_GENE_POOL) {
        gene_pool_panel(viewer, inside);
    } else {
        fill_tab(viewer, layout->drawer, inside);
    }
    drag_drawer(viewer, rect);
}

static void show_stage(Viewer *viewer, Rect area) {
    restart_show(viewer->app, &area);
    if (solo_is_on(&viewer->solo)) {
        solo_panel(viewer, rect_cut_top(&area, UI_BAR_HEIGHT));
    }
    const Rect key = rect_cut_bottom(&area, key_panel_height(viewer, area.width));
    ui_place_toasts(viewer->ui, area);
    twin_show(viewer, &area);
    viewer->stage_rect = area;
    (viewer->stage.is_spatial ? space_panel : stage_panel)(viewer, area);
    for (const Feature *const *feature = FEATURES; *feature != NULL; feature++) {
        if ((*feature)->overlay != NULL) {
            (*feature)->overlay(viewer, area);
        }
    }
    key_panel(viewer, key);
}

void layout_show(Viewer *viewer) {
    Rect area = ui_bounds(viewer->ui);
    const Rect top = rect_cut_top(&area, UI_BAR_HEIGHT);
    const Rect side = rect_cut_right(&area, SIDE_WIDTH);
    const Rect bottom = rect_cut_bottom(&area, TRANSPORT_HEIGHT);
    const Rect drawer = rect_cut_bottom(&area, drawer_height(&viewer->app->layout, area.height));
    transport_panel(viewer, bottom);
    show_stage(viewer, area);
    show_drawer(viewer, drawer);
    show_side(viewer, side);
    title_panel(viewer, top);
    for (const Feature *const *feature = FEATURES; *feature != NULL; feature++) {
        if ((*feature)->dialogs != NULL) {
            (*feature)->dialogs(viewer);
        }
    }
}
