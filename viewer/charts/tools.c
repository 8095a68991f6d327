#include "viewer/charts/tools.h"

// Lists the charts of the kinds from `first` to `last`.
static void show_menu(Viewer *viewer, Text *line, Rect *column, UiControl control, TopicKind first,
                      TopicKind last) {
    const Charts *board = viewer->charts;
    const size_t prefix = first == TOPIC_GENE ? strlen("gene:") : 0;
    LIST(const char *) labels = {0};
    for (TopicKind kind = first; kind <= last; kind++) {
        for (size_t i = 0; i < board->names[kind].count; i++) {
            LIST_PUSH(&labels, board->names[kind].items[i] + prefix);
        }
    }
    const size_t chosen = ui_menu(viewer->ui, rect_cut_top(column, CHART_BUTTON), control,
                                  (UiChoices){labels.items, labels.count});
    if (chosen < labels.count) {
        text_printf(line, "chart %s", labels.items[chosen] - prefix);
    }
    rect_cut_top(column, UI_GAP / 2.0);
    LIST_FREE(&labels);
}

static const struct {
    UiControl control;
    const char *line;
} ZOOMS[] = {
    {{"chart-out", .tip = "Zoom the charts out", .key = "Alt+Down", .icon = UI_ICON_ZOOM_OUT},
     "chart-zoom out"},
    {{"chart-in", .tip = "Zoom the charts in", .key = "Alt+Up", .icon = UI_ICON_ZOOM_IN},
     "chart-zoom in"},
    {{"chart-all", .tip = "Chart the whole run", .key = "Alt+0", .icon = UI_ICON_FIT},
     "chart-zoom all"},
};

static const char *const KEYS[][3] = {
    {"Alt+Left", "Pan the charts left", "chart-pan left"},
    {"Alt+Right", "Pan the charts right", "chart-pan right"},
    {"Alt+J", "Read the charts' next row", "chart-row next"},
    {"Alt+K", "Read their previous row", "chart-row previous"},
    {"Alt+N", "Go to its next sample", "chart-go next"},
    {"Alt+P", "Go to its previous sample", "chart-go previous"},
    {"Alt+H", "Go to its highest in view", "chart-go highest"},
    {"Alt+L", "Go to its lowest in view", "chart-go lowest"},
};
static const char VALUES_KEY[] = "Alt+V";

void charts_list_keys(Viewer *viewer) {
    for (size_t i = 0; i < COUNT_OF(ZOOMS); i++) {
        ui_describe_gesture(viewer->ui, ZOOMS[i].control.key, ZOOMS[i].control.tip);
    }
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        ui_describe_gesture(viewer->ui, KEYS[i][0], KEYS[i][1]);
    }
    ui_describe_gesture(viewer->ui, VALUES_KEY, "Show or hide the charts' values");
}

void charts_show_tools(Viewer *viewer, Text *line, Rect column) {
    show_menu(viewer, line, &column,
              (UiControl){.name = "chart-series", .label = "Series", .tip = "Chart a series"},
              TOPIC_SERIES, TOPIC_SERIES);
    show_menu(viewer, line, &column,
              (UiControl){.name = "chart-genes",
                          .label = "Genes",
                          .tip = "Chart the shares of a gene's values"},
              TOPIC_GENE, TOPIC_GENE);
    show_menu(viewer, line, &column,
              (UiControl){.name = "chart-more",
                          .label = "More",
                          .tip = "Chart the networks, or the system"},
              TOPIC_WEIGHTS, TOPIC_SYSTEM);
    Rect row = rect_cut_top(&column, CHART_BUTTON);
    const double width = (row.width - UI_GAP) / 3;
    for (size_t i = 0; i < COUNT_OF(ZOOMS); i++) {
        if (ui_button(viewer->ui, rect_cut_left(&row, width), ZOOMS[i].control)) {
            text_append(line, ZOOMS[i].line);
        }
        rect_cut_left(&row, UI_GAP / 2.0);
    }
}

void charts_take_keys(Viewer *viewer, Text *line) {
    Ui *ui = viewer->ui;
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        if (ui_shortcut(ui, KEYS[i][0], KEYS[i][1])) {
            text_append(line, KEYS[i][2]);
        }
    }
    if (ui_shortcut(ui, VALUES_KEY, NULL)) {
        viewer->charts->reads_at_cursor ^= true;
    }
    ui_describe_gesture(ui, "Click a chart", "Go to that tick");
    ui_describe_gesture(ui, "Wheel or drag a chart", "Zoom or pan");
}
