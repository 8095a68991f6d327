// A population file as a list.
#include "core/base/field_text.h"
#include "core/base/numbers.h"
#include "inspector/genome/drawing.h"
#include "inspector/start/state.h"

enum { ROW_HEIGHT = 34, MOST_ROWS_MEASURED = 200, WIDEST_COLUMN = 260 };

typedef struct PopulationSource {
    UiTableSource source;
    const Population *population;
} PopulationSource;

void population_free(Population *population) {
    if (population->file != NULL) {
        creature_file_free(population->file);
    }
    LIST_FREE(&population->columns);
    LIST_FREE(&population->headings);
    ui_table_free(&population->table);
    *population = (Population){0};
}

static const Value *value_in(const Creature *creature, PopulationColumn column) {
    return column.kind == COLUMN_ORIGIN  ? &creature->origin[column.index]
           : column.kind == COLUMN_STATE ? &creature->state[column.index]
                                         : &creature->body_values[column.index];
}

// Worlds differ in their body values.
static bool has_value(const Creature *creature, PopulationColumn column) {
    return value_in(creature, column)->given &&
           (column.kind != COLUMN_BODY ||
            column.field == &creature->genome->world->body_values.fields[column.index]);
}

static void add_column(Population *population, PopulationColumn column, UiColumn heading) {
    LIST_PUSH(&population->columns, column);
    LIST_PUSH(&population->headings, heading);
}

static void add_known_columns(Population *population, ColumnKind kind, const FieldTable *table) {
    const Creatures *creatures = &population->file->creatures;
    for (size_t i = 0; i < table->count; i++) {
        const PopulationColumn column = {kind, i, &table->fields[i]};
        size_t row = 0;
        while (row < creatures->count && !has_value(&creatures->items[row], column)) {
            row++;
        }
        if (row < creatures->count) {
            add_column(population, column,
                       (UiColumn){column.field->name, column.field->help, .align = UI_ALIGN_RIGHT});
        }
    }
}

bool start_list_population(Start *start, const char *path, Diagnostics *diagnostics) {
    Population fresh = {.file = path != NULL ? creature_file_open(path, diagnostics) : NULL};
    if (path != NULL && fresh.file == NULL) {
        return false;
    }
    Population *old = &start->population;
    if (path != NULL) {
        add_column(
            &fresh, (PopulationColumn){.kind = COLUMN_INDEX},
            (UiColumn){"index", "its place in the file, as for --index", .align = UI_ALIGN_RIGHT});
        add_column(&fresh, (PopulationColumn){.kind = COLUMN_PORTRAIT},
                   (UiColumn){"body", .align = UI_ALIGN_CENTRE, .unsorted = true});
        add_column(&fresh, (PopulationColumn){.kind = COLUMN_NAME}, (UiColumn){.title = "name"});
        add_known_columns(&fresh, COLUMN_ORIGIN, &ORIGIN_FIELDS);
        add_known_columns(&fresh, COLUMN_STATE, &STATE_FIELDS);
    }
    if (path != NULL && fresh.file->creatures.count > 0) {
        add_known_columns(&fresh, COLUMN_BODY,
                          &fresh.file->creatures.items[0].genome->world->body_values);
    }
    if (path != NULL && old->file != NULL && file_is_same(path, old->file->path)) {
        ui_table_select(&fresh.table, old->table.has_selection ? old->table.selected : NOT_FOUND);
        if (old->table.sorted) {
            ui_table_sort(&fresh.table, old->table.sort_column, old->table.descending);
        }
    }
    population_free(old);
    *old = fresh;
    return true;
}

static void fill_cell(const UiTableSource *source, size_t row, size_t index, UiCell *cell) {
    const Population *population = ((const PopulationSource *)source)->population;
    const Creature *creature = &population->file->creatures.items[row];
    const PopulationColumn column = population->columns.items[index];
    if (column.kind == COLUMN_INDEX) {
        cell->number = (double)creature_file_index(population->file, row);
        text_printf(&cell->text, "%zu", creature_file_index(population->file, row));
    } else if (column.kind == COLUMN_NAME) {
        text_append(&cell->text, creature->genome->name);
    } else if (column.field != NULL && has_value(creature, column)) {
        const Value *value = value_in(creature, column);
        field_display(column.field, value, &cell->text);
        if (column.field->type != FIELD_TEXT) {
            cell->number = value->number;
        } else if (number_scan(value_text(value), &cell->number) == 0) { // seeds and ids are texts
            cell->number = (double)NAN;
        }
    }
}

static void paint_cell(const UiTableSource *source, Ui *ui, Rect rect, size_t row, size_t index) {
    const Population *population = ((const PopulationSource *)source)->population;
    if (population->columns.items[index].kind == COLUMN_PORTRAIT) {
        portrait_paint(ui, population->file->creatures.items[row].genome, rect);
    }
}

// From rows spread over the file, with room for one more digit.
static void measure_columns(Ui *ui, Population *population, const UiTableSource *source) {
    population->measured_scale = ui_scale(ui);
    for (size_t i = 0; i < source->column_count; i++) {
        UiColumn *heading = &population->headings.items[i];
        double width = ui_text_width(ui, heading->title,
                                     (UiStyle){.font = UI_FONT_BOLD, .size = UI_TEXT_SMALL});
        for (size_t row = 0; row < source->row_count;
             row += 1 + source->row_count / MOST_ROWS_MEASURED) {
            UiCell cell = {0};
            fill_cell(source, row, i, &cell);
            width = maths_max(width, ui_text_width(ui, text_string(&cell.text), (UiStyle){0}));
            text_free(&cell.text);
        }
        heading->width = maths_min(ceil(width) + 3 * UI_GAP, WIDEST_COLUMN);
    }
}

static void population_open(Inspector *inspector, size_t row) {
    Population *population = &inspector->start->population;
    char *path = string_copy(population->file->path); // opening may close the list
    ui_table_select(&population->table, row);
    inspector_open_file(inspector, path, creature_file_index(population->file, row));
    free(path);
}

void population_show(Inspector *inspector, Rect rect) {
    Ui *ui = inspector->ui;
    Population *population = &inspector->start->population;
    const PopulationSource source = {{population->headings.items, population->headings.count,
                                      population->file->creatures.count, ROW_HEIGHT,
                                      .cell = fill_cell, .paint = paint_cell},
                                     population};
    if (population->measured_scale != ui_scale(ui)) {
        measure_columns(ui, population, &source.source);
    }
    if (!population->focused) {
        population->focused = true;
        ui_focus(ui, "population");
    }
    const size_t chosen =
        ui_table(ui, rect, (UiControl){.name = "population"}, &population->table, &source.source);
    if (chosen != NOT_FOUND) {
        population_open(inspector, chosen);
    }
}
