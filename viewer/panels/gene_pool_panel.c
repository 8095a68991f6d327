// The gene pool at the run's tick, as a table. Choosing a row plays that genotype alone.
#include "core/base/numbers.h"
#include "viewer/panels/panels.h"

#include <inttypes.h>

enum { LEAST_HEIGHT = 120, MOST_HEIGHT = 250, LEAST_COLUMN = 46 };
static const double HEIGHT_SHARE = 0.34;

enum { POOL_GENOTYPE, POOL_FITNESS, POOL_INSTANCES, POOL_GENERATION, FIXED_COLUMNS };

typedef struct PoolSource {
    UiTableSource source;
    const World *world;
    UiColumn columns[FIXED_COLUMNS + MOST_BODY_VALUES];
    size_t values[MOST_BODY_VALUES]; // which one each further column shows
} PoolSource;

static double number_at(const PoolSource *pool, size_t row, size_t column) {
    const GenePoolEntry entry = pool->world->type->gene_pool_entry(pool->world, row);
    switch (column) {
    case POOL_GENOTYPE:
        return (double)entry.genotype->ancestry.id;
    case POOL_FITNESS:
        return entry.fitness;
    case POOL_INSTANCES:
        return (double)entry.instances;
    case POOL_GENERATION:
        return (double)entry.generation;
    default:
        return entry.values[pool->values[column - FIXED_COLUMNS]];
    }
}

static void fill_cell(const UiTableSource *source, size_t row, size_t column, UiCell *cell) {
    const double number = number_at((const PoolSource *)source, row, column);
    const double size = fabs(number);
    cell->number = number;
    if (isnan(number)) {
        return;
    }
    if (size < 1e9 && (size >= 1000 || number == floor(number))) {
        text_printf(&cell->text, "%.0f", number);
    } else {
        text_printf(&cell->text, size < 1 ? "%.4f" : "%#.4g", number);
    }
}

static void add_column(Ui *ui, PoolSource *pool, const char *title, const char *tip) {
    const UiStyle style = {.font = UI_FONT_BOLD, .size = UI_TEXT_SMALL};
    const double width = maths_max(ui_text_width(ui, title, style) + 1, LEAST_COLUMN);
    pool->columns[pool->source.column_count++] = (UiColumn){
        .title = title, .tip = tip, .width = ceil(width) + 2 * UI_GAP, .align = UI_ALIGN_RIGHT};
}

// Of the world's body values, those that a pool keeps.
static void add_columns(Ui *ui, PoolSource *pool, uint32_t *kept) {
    const WorldType *type = pool->world->type;
    add_column(ui, pool, "genotype", "Its id in this run");
    add_column(ui, pool, "fitness", "Empty until a bearer has been measured");
    add_column(ui, pool, "instances", "The lives that its measures are the mean of");
    add_column(ui, pool, "generation", "Mutations and crossings since the first genotype");
    for (size_t row = 0; row < pool->source.row_count; row++) {
        const GenePoolEntry entry = type->gene_pool_entry(pool->world, row);
        for (size_t i = 0; i < type->body_values.count; i++) {
            *kept |= isnan(entry.values[i]) ? 0 : 1U << i;
        }
    }
    for (size_t i = 0; i < type->body_values.count; i++) {
        if ((*kept >> i & 1) != 0) {
            pool->values[pool->source.column_count - FIXED_COLUMNS] = i;
            add_column(ui, pool, type->body_values.fields[i].name,
                       type->body_values.fields[i].help);
        }
    }
}

// Rows come and go as the run plays, so the marked one is kept by its genotype.
static void find_marked_row(const PoolSource *pool, GenePoolView *view) {
    view->table.has_selection = false;
    for (size_t row = 0; row < pool->source.row_count; row++) {
        if (number_at(pool, row, POOL_GENOTYPE) == (double)view->marked) {
            view->table.has_selection = true;
            view->table.selected = row;
        }
    }
}

static void show_heading(Ui *ui, Rect row, const PoolSource *pool) {
    const size_t count = pool->source.row_count;
    const UiStyle bold = {.font = UI_FONT_BOLD};
    rect_cut_left(&row, UI_GAP);
    ui_label(ui, rect_cut_left(&row, ui_text_width(ui, "Gene pool", bold) + UI_PADDING),
             "Gene pool", bold);
    char *facts = string_printf("%s genotype%s at tick %s%s", number_grouped((int64_t)count).text,
                                count == 1 ? "" : "s", number_grouped(pool->world->tick).text,
                                count > 0 ? "  ·  click one to play it alone" : "");
    ui_label(ui, row, facts, (UiStyle){.color = ui_theme(ui)->muted});
    free(facts);
}

double gene_pool_panel_height(const Viewer *viewer, double room) {
    return viewer->experiment->world->gene_pool_size == NULL || viewer->gene_pool.hidden
               ? 0
               : round(maths_clamp(HEIGHT_SHARE * room, LEAST_HEIGHT, MOST_HEIGHT));
}

void gene_pool_panel(Viewer *viewer, Rect rect) {
    Ui *ui = viewer->ui;
    GenePoolView *view = &viewer->gene_pool;
    if (rect_is_empty(rect)) {
        return;
    }
    const World *world = solo_run_player(viewer)->frame->world;
    PoolSource pool = {.source = {.row_count = world->type->gene_pool_size(world),
                                  .row_height = SIDE_ROW_HEIGHT,
                                  .version = (uint64_t)world->tick,
                                  .cell = fill_cell},
                       .world = world};
    pool.source.columns = pool.columns;
    add_columns(ui, &pool, &view->kept_values);
    if (!view->table.sorted) {
        ui_table_sort(&view->table, POOL_FITNESS, true);
    }
    find_marked_row(&pool, view);
    ui_panel(ui, rect, UI_EDGE_TOP);
    Rect inside = rect_inset(rect, UI_GAP / 2.0, 2);
    show_heading(ui, rect_cut_top(&inside, UI_CONTROL_HEIGHT), &pool);
    const size_t chosen =
        ui_table(ui, inside, (UiControl){.name = "pool"}, &view->table, &pool.source);
    if (view->table.has_selection) {
        view->marked = (Id)number_at(&pool, view->table.selected, POOL_GENOTYPE);
    }
    Diagnostics diagnostics = {0};
    if (chosen != NOT_FOUND && !solo_begin(viewer, chosen, &diagnostics)) {
        ui_toast_diagnostics(ui, &diagnostics);
    }
    diagnostics_free(&diagnostics);
}
