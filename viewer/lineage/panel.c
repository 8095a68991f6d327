// The plot in the Lineage tab, and what the pointer does on it.
#include "viewer/lineage/panel.h"

#include "core/base/hash.h"
#include "viewer/lineage/figure.h"

#include <inttypes.h>

enum { LIST_WIDTH = 340, AXIS_HEIGHT = 22, SHARE_WIDTH = 40, ROW_PITCH = 5, REACH = 6 };
enum { LEAST_SPAN = 10, TICK_SPACING = 90 };
static const double WHEEL_ZOOM = 1.3, BUTTON_ZOOM = 2;

static double run_length(const Viewer *viewer) {
    return maths_max((double)viewer->player.last_tick, 1);
}

ChartAxis lineage_panel_ticks(const Viewer *viewer) {
    return viewer->lineage->is_zoomed ? viewer->lineage->zoom : (ChartAxis){0, run_length(viewer)};
}

void lineage_panel_zoom(Viewer *viewer, ChartAxis ticks) {
    const double span = maths_max(ticks.high - ticks.low, LEAST_SPAN);
    const double low = maths_clamp(ticks.low, 0, maths_max(run_length(viewer) - span, 0));
    viewer->lineage->is_zoomed = span < run_length(viewer);
    viewer->lineage->zoom = (ChartAxis){low, low + span};
    ui_request_frame(viewer->ui);
}

static void zoom_about(Viewer *viewer, double tick, double factor) {
    const ChartAxis ticks = lineage_panel_ticks(viewer);
    factor = maths_min(factor, (ticks.high - ticks.low) / LEAST_SPAN);
    lineage_panel_zoom(viewer, (ChartAxis){tick - (tick - ticks.low) / factor,
                                           tick + (ticks.high - tick) / factor});
}

static void show_toolbar(Viewer *viewer, Rect row) {
    static const char *const KINDS[PLOT_KIND_COUNT] = {"Tree", "Muller plot"};
    Ui *ui = viewer->ui;
    LineagePanel *panel = viewer->lineage;
    const UiChoices kinds = {KINDS, PLOT_KIND_COUNT};
    size_t kind = panel->kind;
    ui_tabs(ui, rect_cut_left(&row, ui_tabs_width(ui, kinds)),
            (UiControl){.name = "lineage-kind", .tip = "Who came from whom, or the clades' shares"},
            kinds, &kind);
    panel->kind = (PlotKind)kind;
    if (ui_button_right(ui, &row,
                        (UiControl){.name = "lineage-export",
                                    .icon = UI_ICON_EXPORT,
                                    .tip = "Export this plot as a figure"})) {
        lineage_dialog_open(viewer);
    }
    if (ui_button_right(ui, &row,
                        (UiControl){.name = "lineage-fit",
                                    .icon = UI_ICON_FIT,
                                    .tip = "Show the whole run",
                                    .disabled = !panel->is_zoomed})) {
        panel->is_zoomed = false;
    }
    if (ui_button_right(ui, &row,
                        (UiControl){.name = "lineage-zoom",
                                    .icon = UI_ICON_ZOOM_IN,
                                    .tip = "Zoom in on the present tick"})) {
        zoom_about(viewer, (double)player_position(&viewer->player), BUTTON_ZOOM);
    }
    Text count = {0};
    const size_t genotypes = panel->loader.shown.lineage.taxa.count;
    text_append(&count, number_counted((int64_t)genotypes, "genotype").text);
    if (panel->kind == PLOT_TREE && panel->rows.rows.count < panel->rows.candidates) {
        text_printf(&count, "; the chief %zu of %s lines", panel->rows.rows.count,
                    number_grouped((int64_t)panel->rows.candidates).text);
    }
    const UiStyle style = {.size = UI_TEXT_SMALL, .color = ui_theme(ui)->muted};
    row = rect_inset(row, UI_GAP, 0);
    if (ui_text_width(ui, text_string(&count), style) <= row.width) {
        ui_label(ui, row, text_string(&count), style);
    }
    text_free(&count);
}

static uint64_t version_of(const LineagePanel *panel, const PlotView *view) {
    const double numbers[] = {view->ticks.low, view->ticks.high, (double)view->marked,
                              (double)panel->kind, view->box.bottom - view->box.top};
    uint64_t version = panel->loader.version;
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        version = hash_real(version, numbers[i]);
    }
    return version;
}

static void paint_axes(Ui *ui, const PlotView *view, PlotKind kind) {
    const Box box = view->box;
    UiStyle style = {.size = UI_TEXT_SMALL, .color = ui_theme(ui)->muted, .align = UI_ALIGN_CENTRE};
    const ChartTicks ticks =
        chart_ticks(view->ticks, maths_max((box.right - box.left) / TICK_SPACING, 1), 1);
    ui_line(ui, (Vector){box.left, box.bottom + 0.5}, (Vector){box.right, box.bottom + 0.5}, 1,
            ui_theme(ui)->border);
    for (size_t i = 0; i < ticks.count; i++) {
        const double x = plot_x(view, llround(chart_tick_value(ticks, i)));
        const NumberText label = chart_tick_label_grouped(ticks, i);
        const double half = ui_text_width(ui, label.text, style) / 2;
        ui_line(ui, (Vector){x, box.bottom}, (Vector){x, box.bottom + 4}, 1, style.color);
        ui_text(ui,
                (Vector){maths_clamp(x, box.left - REACH + half, box.right + REACH - half),
                         box.bottom + 13},
                label.text, style);
    }
    if (kind == PLOT_MULLER) {
        style.align = UI_ALIGN_RIGHT;
        ui_text(ui, (Vector){box.left - 4, box.top + 6}, "100%", style);
        ui_text(ui, (Vector){box.left - 4, box.bottom - 6}, "0%", style);
    }
}

static void describe_taxon(const Lineage *lineage, size_t index, Text *out) {
    const Taxon *taxon = &lineage->taxa.items[index];
    text_printf(out, "Genotype %" PRId64 ", %s at tick %s", taxon->ancestry.id,
                taxon->parent == NOT_FOUND ? "a founder" : "born",
                number_grouped(taxon->ancestry.tick).text);
    text_printf(out, "\nIts clade: %s, ",
                number_counted((int64_t)taxon->clade_size, "genotype").text);
    if (taxon->clade_final_count > 0) {
        text_printf(out, "borne by %s at the end", number_grouped(taxon->clade_final_count).text);
    } else {
        text_printf(out, "last seen at tick %s", number_grouped(taxon->clade_last_seen).text);
    }
}

// Tells of what is under the pointer, and returns its taxon or NOT_FOUND.
static size_t point_at(Viewer *viewer, const PlotView *view, Vector pointer) {
    const LineagePanel *panel = viewer->lineage;
    const LineagePlot *plot = &panel->loader.shown;
    const size_t band = panel->kind == PLOT_MULLER ? muller_pick(plot, view, pointer) : NOT_FOUND;
    size_t taxon = band != NOT_FOUND ? plot->shares.bands.items[band].taxon : NOT_FOUND;
    if (panel->kind == PLOT_TREE) {
        Vector origin = {0};
        taxon = tree_pick(plot, &panel->rows, view, pointer, REACH, &origin);
        if (taxon != NOT_FOUND && origin.x >= view->box.left) {
            ui_outline(viewer->ui, rect_around(origin, 12, 12), 6, 2, ui_theme(viewer->ui)->accent);
        }
    }
    Text tip = {0};
    if (taxon != NOT_FOUND) {
        describe_taxon(&plot->lineage, taxon, &tip);
        ui_set_cursor(viewer->ui, UI_CURSOR_HAND);
    }
    if (band != NOT_FOUND) {
        const size_t column = muller_column(plot, plot_tick(view, pointer.x));
        const BandSpan span = lineage_shares_span(&plot->shares, column, band);
        text_printf(
            &tip, "%s\n%s%% of all at tick %s", taxon == NOT_FOUND ? "All other founders" : "",
            number_rounded(100 * (double)(span.high - span.low), 3).text,
            number_grouped(plot->lineage.censuses.items[plot->shares.columns.items[column]].tick)
                .text);
    }
    if (tip.length > 0) {
        ui_tooltip(viewer->ui, text_string(&tip));
    }
    text_free(&tip);
    return taxon;
}

static void seek_to(Viewer *viewer, const PlotView *view, double x) {
    player_seek(&viewer->player,
                llround(maths_clamp(plot_tick(view, x), view->ticks.low, view->ticks.high)));
}

static void handle_pointer(Viewer *viewer, const PlotView *view, Rect rect, Rect axis) {
    Ui *ui = viewer->ui;
    const UiInteraction ruler =
        ui_interact(ui, axis, (UiControl){.name = "lineage-axis", .no_focus = true});
    if (ruler.held) {
        seek_to(viewer, view, ruler.pointer.x);
    }
    const UiInteraction on = ui_interact(ui, rect_inset(rect, -REACH, 0),
                                         (UiControl){.name = "lineage-plot", .no_focus = true});
    if (on.wheel != 0) {
        zoom_about(viewer, plot_tick(view, on.pointer.x), pow(WHEEL_ZOOM, on.wheel));
    } else if (on.dragging) {
        const double shift = -on.drag.x * (view->ticks.high - view->ticks.low) / rect.width;
        lineage_panel_zoom(viewer, (ChartAxis){view->ticks.low + shift, view->ticks.high + shift});
    } else if (on.hovered || on.clicked) {
        const size_t taxon = point_at(viewer, view, on.pointer);
        if (on.clicked && taxon != NOT_FOUND) {
            descent_list_visit(viewer,
                               viewer->lineage->loader.shown.lineage.taxa.items[taxon].ancestry);
        } else if (on.clicked) {
            seek_to(viewer, view, on.pointer.x);
        }
    }
}

static void show_plot(Viewer *viewer, Rect area) {
    Ui *ui = viewer->ui;
    LineagePanel *panel = viewer->lineage;
    const LineagePlot *plot = &panel->loader.shown;
    const Theme *theme = ui_theme(ui);
    Rect rect = rect_inset(area, REACH, 0);
    rect_cut_top(&rect, REACH);
    rect_cut_left(&rect, panel->kind == PLOT_MULLER ? SHARE_WIDTH - REACH : 0);
    const Rect axis = rect_cut_bottom(&rect, AXIS_HEIGHT);
    if (rect_is_empty(rect)) {
        return;
    }
    const PlotView view = {.box = rect_box(rect),
                           .ticks = lineage_panel_ticks(viewer),
                           .marked = last_stored_step(&plot->lineage, &panel->list.descent),
                           .paper = theme->panel,
                           .ink = theme->text,
                           .dark = theme->dark,
                           .line_width = 1,
                           .grain = 3};
    const uint64_t version = version_of(panel, &view);
    if (panel->kind == PLOT_TREE && version != panel->rows_version) {
        tree_rows_free(&panel->rows);
        panel->rows = tree_rows_new(&plot->lineage, &plot->tree, view.ticks,
                                    (size_t)(rect.height / ROW_PITCH) + 1, view.marked);
        panel->rows_version = version;
        ui_request_frame(ui); // the toolbar counts them
    }
    if (ui_layer_begin(ui, "lineage", area, version)) {
        ui_fill(ui, area, 0, theme->panel);
        if (panel->kind == PLOT_TREE) {
            tree_paint(ui_cairo(ui), plot, &panel->rows, &view);
        } else {
            muller_paint(ui_cairo(ui), plot, &view);
        }
        paint_axes(ui, &view, panel->kind);
    }
    ui_layer_end(ui);
    const double x = plot_x(&view, player_position(&viewer->player));
    if (x >= view.box.left && x <= view.box.right) {
        ui_line(ui, (Vector){x, rect.y}, (Vector){x, view.box.bottom}, 3.5, theme->panel);
        ui_line(ui, (Vector){x, rect.y}, (Vector){x, view.box.bottom + 4}, 1.5, theme->accent);
    }
    if (ui_probing(ui)) {
        char *ticks = string_printf("%.0f %.0f", view.ticks.low, view.ticks.high);
        ui_mark(ui, "lineage-ticks", rect, ticks);
        ui_mark(ui, "lineage-genotypes", (Rect){0},
                number_exact((double)plot->lineage.taxa.count).text);
        free(ticks);
    }
    handle_pointer(viewer, &view, rect, axis);
}

static const char *why_empty(const Viewer *viewer) {
    const PlotLoader *loader = &viewer->lineage->loader;
    if (solo_is_on(&viewer->solo)) {
        return "Go back to the run to see its lineage";
    }
    if (!loader->is_ready) {
        return loader->failed ? "The lineage cannot be read" : "Reading the lineage…";
    }
    return loader->shown.lineage.taxa.count == 0 ? "No census has found a creature" : NULL;
}

void lineage_panel_show(Viewer *viewer, Rect rect) {
    Ui *ui = viewer->ui;
    const char *note = why_empty(viewer);
    if (note != NULL) {
        ui_label(ui, rect, note, (UiStyle){.color = ui_theme(ui)->muted, .align = UI_ALIGN_CENTRE});
        return;
    }
    ui_describe_gesture(ui, "Click in the lineage", "Go to that ancestor's birth");
    rect = rect_inset(rect, UI_PADDING - REACH, 2);
    const Rect list = rect_cut_right(&rect, round(maths_min(LIST_WIDTH, 0.42 * rect.width)));
    ui_separator(ui, rect_cut_right(&rect, UI_GAP));
    show_toolbar(viewer, rect_inset(rect_cut_top(&rect, UI_CONTROL_HEIGHT), REACH, 0));
    show_plot(viewer, rect);
    descent_list_show(viewer, list);
}
