// The gene pool at the run's tick, as a table. Choosing a row plays that genotype alone.
#include "core/base/numbers.h"
#include "viewer/panels/panels.h"

#include <inttypes.h>

enum { LEAST_COLUMN = 30 };
static const double MEASURING_SECONDS = 0.5;

// What a column shows. A body value is POOL_VALUES plus its index.
enum { POOL_GENOTYPE, POOL_FITNESS, POOL_NAME, POOL_INSTANCES, POOL_GENERATION, POOL_VALUES };
enum { MOST_COLUMNS = POOL_VALUES + MOST_BODY_VALUES, WIDEST_NAME = 260, MOST_MEASURED = 200 };

typedef struct PoolSource {
    UiTableSource source;
    const World *world;
    UiColumn columns[MOST_COLUMNS];
    size_t contents[MOST_COLUMNS];
    double *widths; // for each content
    bool measures;  // the cells, in this frame
} PoolSource;

static GenePoolEntry entry_at(const PoolSource *pool, size_t row) {
    return pool->world->type->gene_pool_entry(pool->world, row);
}

static double number_of(const GenePoolEntry *entry, size_t content) {
    switch (content) {
    case POOL_GENOTYPE:
        return (double)entry->genotype->ancestry.id;
    case POOL_FITNESS:
        return entry->fitness;
    case POOL_NAME:
        return (double)NAN;
    case POOL_INSTANCES:
        return (double)entry->instances;
    case POOL_GENERATION:
        return (double)entry->generation;
    default:
        return entry->values[content - POOL_VALUES];
    }
}

static void fill_cell(const UiTableSource *source, size_t row, size_t column, UiCell *cell) {
    const PoolSource *pool = (const PoolSource *)source;
    const GenePoolEntry entry = entry_at(pool, row);
    if (pool->contents[column] == POOL_NAME) {
        const char *name = entry.genotype->genome->name;
        const bool is_heir = entry.genotype->ancestry.parents[0] != 0 && *name != '\0';
        text_printf(&cell->text, "%s%s", is_heir ? "from " : "", name);
    }
    const double number = number_of(&entry, pool->contents[column]);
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

static void add_column(Ui *ui, PoolSource *pool, size_t content, const char *title,
                       const char *tip) {
    const UiStyle style = {.font = UI_FONT_BOLD, .size = UI_TEXT_SMALL};
    const size_t column = pool->source.column_count++;
    pool->contents[column] = content;
    // A column only grows, so that the table does not twitch while the run plays.
    double *width = &pool->widths[content];
    *width = maths_max(*width, maths_max(ui_text_width(ui, title, style), LEAST_COLUMN));
    for (size_t row = 0; pool->measures && row < pool->source.row_count && row < MOST_MEASURED;
         row++) {
        UiCell cell = {0};
        fill_cell(&pool->source, row, column, &cell);
        *width = maths_max(*width, ui_text_width(ui, text_string(&cell.text), (UiStyle){0}));
        text_free(&cell.text);
    }
    pool->columns[column] =
        (UiColumn){.title = title,
                   .tip = tip,
                   .width = ceil(maths_min(*width, WIDEST_NAME)) + 1 + 2 * UI_GAP,
                   .align = content == POOL_NAME ? UI_ALIGN_LEFT : UI_ALIGN_RIGHT};
}

// A column appears when it first has something to tell, and then stays.
static void note_telling_columns(const PoolSource *pool, uint32_t *telling) {
    for (size_t row = 0; row < pool->source.row_count; row++) {
        const GenePoolEntry entry = entry_at(pool, row);
        if (!string_equal(entry.genotype->genome->name, entry_at(pool, 0).genotype->genome->name)) {
            *telling |= 1U << POOL_NAME;
        }
        for (size_t i = 0; i < pool->world->type->body_values.count; i++) {
            *telling |= isnan(entry.values[i]) ? 0 : 1U << (POOL_VALUES + i);
        }
    }
}

static void add_columns(Ui *ui, PoolSource *pool, uint32_t telling) {
    const FieldTable *values = &pool->world->type->body_values;
    add_column(ui, pool, POOL_GENOTYPE, "genotype", "Its id in this run");
    add_column(ui, pool, POOL_FITNESS, "fitness", "Empty until a bearer has been measured");
    if ((telling >> POOL_NAME & 1) != 0) {
        add_column(ui, pool, POOL_NAME, "name",
                   "\"from\" marks a descendant of the creature of that name");
    }
    add_column(ui, pool, POOL_INSTANCES, "instances",
               "The lives that its measures are the mean of");
    add_column(ui, pool, POOL_GENERATION, "generation",
               "Mutations and crossings since the first genotype");
    for (size_t i = 0; i < values->count; i++) {
        if ((telling >> (POOL_VALUES + i) & 1) != 0) {
            add_column(ui, pool, POOL_VALUES + i, values->fields[i].name, values->fields[i].help);
        }
    }
}

// Rows come and go as the run plays, so the marked one is kept by its genotype.
static void find_marked_row(const PoolSource *pool, GenePoolView *view) {
    view->table.has_selection = false;
    for (size_t row = 0; row < pool->source.row_count; row++) {
        if (entry_at(pool, row).genotype->ancestry.id == view->marked) {
            view->table.has_selection = true;
            view->table.selected = row;
        }
    }
}

static void show_heading(Ui *ui, Rect row, const PoolSource *pool) {
    const size_t count = pool->source.row_count;
    rect_cut_left(&row, UI_GAP);
    char *facts = string_printf("%s at tick %s%s", number_counted((int64_t)count, "genotype").text,
                                number_grouped(pool->world->tick).text,
                                count > 0 ? "  ·  click one to play it alone" : "");
    ui_label(ui, row, facts, (UiStyle){.color = ui_theme(ui)->muted});
    free(facts);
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
                       .world = world,
                       .widths = view->widths,
                       .measures = viewer->player.direction == DIRECTION_PAUSED ||
                                   viewer->time >= view->next_measuring};
    if (pool.measures) {
        view->next_measuring = viewer->time + MEASURING_SECONDS;
    }
    pool.source.columns = pool.columns;
    note_telling_columns(&pool, &view->telling_columns);
    add_columns(ui, &pool, view->telling_columns);
    if (!view->table.sorted) {
        ui_table_sort(&view->table, POOL_FITNESS, true);
    }
    find_marked_row(&pool, view);
    Rect inside = rect_inset(rect, UI_GAP / 2.0, 2);
    show_heading(ui, rect_cut_top(&inside, SIDE_ROW_HEIGHT), &pool);
    const size_t chosen =
        ui_table(ui, inside, (UiControl){.name = "pool"}, &view->table, &pool.source);
    if (view->table.has_selection) {
        view->marked = entry_at(&pool, view->table.selected).genotype->ancestry.id;
    }
    Diagnostics diagnostics = {0};
    if (chosen != NOT_FOUND && !solo_begin(viewer, chosen, &diagnostics)) {
        ui_toast_diagnostics(ui, &diagnostics);
    }
    diagnostics_free(&diagnostics);
}
