// The Living tab: a table of the creatures of this tick.
#include "core/base/numbers.h"
#include "viewer/creatures/coloring.h"
#include "viewer/creatures/ranking.h"
#include "viewer/creatures/tools.h"
#include "viewer/panels/panels.h"

enum { ID_WIDTH = 76, AGE_WIDTH = 68, CHOSEN = LIVING_COLUMNS - 1 };

typedef struct LivingSource {
    UiTableSource source;
    const Living *living;
    const World *world;
} LivingSource;

void living_open(Viewer *viewer) {
    const World *world = viewer->player.frame->world;
    Facet *columns = viewer->creatures->living.columns;
    facet_find(world->type, "id", &columns[0]);
    facet_find(world->type, "age", &columns[1]);
    const size_t best = world_best_body(world);
    const Body body = best != NOT_FOUND ? world->type->body(world, best) : (Body){0};
    const FieldTable *own = &world->type->body_values;
    facet_find(world->type,
               !isnan(body.energy) ? "energy"
               : own->count > 0    ? own->fields[0].name
                                   : "x",
               &columns[CHOSEN]);
}

void living_sort(Living *living, const Facet *facet, bool descending) {
    size_t column = 0;
    while (column < CHOSEN && !string_equal(living->columns[column].name, facet->name)) {
        column++;
    }
    living->columns[column] = *facet;
    ui_table_sort(&living->table, column, descending);
}

static Body body_in_row(const LivingSource *source, size_t row) {
    return source->world->type->body(source->world, source->living->bodies.items[row]);
}

static void fill_cell(const UiTableSource *table, size_t row, size_t column, UiCell *cell) {
    const LivingSource *source = (const LivingSource *)table;
    const Facet *facet = &source->living->columns[column];
    const Body body = body_in_row(source, row);
    facet_display(facet, facet_value(facet, source->world, &body), &cell->text);
}

static void sort_rows(const UiTableSource *table, size_t column, bool descending, size_t *order) {
    const LivingSource *source = (const LivingSource *)table;
    ranking_sort(source->world, source->living->bodies.items, table->row_count,
                 &source->living->columns[column], descending, order);
}

// Rows shift as creatures come and go, so the selected one is found anew by its id.
static void list_living(Viewer *viewer, Living *living) {
    const World *world = viewer->player.frame->world;
    const uint64_t version = stage_frame_version(viewer);
    const Id selected = viewer->selection.id;
    if (living->version == version && living->marked == selected) {
        return;
    }
    living->bodies.count = 0;
    living->table.has_selection = false;
    const size_t count = world->type->body_count(world);
    for (size_t i = 0; i < count; i++) {
        const Body body = world->type->body(world, i);
        if (body.alive && body.id == selected) {
            ui_table_select(&living->table, living->bodies.count);
            living->table.reveals = living->marked != selected;
        }
        if (body.alive) {
            LIST_PUSH(&living->bodies, i);
        }
    }
    living->version = version;
    living->marked = selected;
}

void living_panel(Viewer *viewer, Rect rect) {
    Ui *ui = viewer->ui;
    Living *living = &viewer->creatures->living;
    list_living(viewer, living);
    Rect row =
        rect_inset(rect_cut_top(&rect, UI_CONTROL_HEIGHT + UI_GAP), UI_PADDING, UI_GAP / 2.0);
    if (ui_button_right(ui, &row,
                        (UiControl){.name = "sort-by",
                                    .label = "Sort by…",
                                    .tip = "Sort by any field or gene"})) {
        viewer_do(viewer, "sort");
    }
    char *count = string_printf("%s alive", number_grouped((int64_t)living->bodies.count).text);
    ui_label(ui, row, count, (UiStyle){.font = UI_FONT_BOLD});
    ui_mark(ui, "living-count", row, count);
    free(count);
    static const double WIDTHS[LIVING_COLUMNS] = {ID_WIDTH, AGE_WIDTH, 0};
    UiColumn columns[LIVING_COLUMNS];
    for (size_t i = 0; i < LIVING_COLUMNS; i++) {
        const Facet *facet = &living->columns[i];
        columns[i] =
            (UiColumn){facet->name, facet->field->help, WIDTHS[i], .align = UI_ALIGN_RIGHT};
    }
    const LivingSource source = {{columns, LIVING_COLUMNS, living->bodies.count, SIDE_ROW_HEIGHT,
                                  living->version, fill_cell, .sort = sort_rows},
                                 living,
                                 viewer->player.frame->world};
    const size_t chosen = ui_table(ui, rect_inset(rect, 4, 4), (UiControl){.name = "living"},
                                   &living->table, &source.source);
    if (chosen != NOT_FOUND) {
        creature_do(viewer, "select", body_in_row(&source, chosen).id);
    }
}
