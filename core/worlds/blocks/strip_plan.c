#include "core/worlds/blocks/strip_plan.h"

enum { LEAST_BLOCKS_OF_A_STRIP = 1000, LEAST_REACHES_OF_A_STRIP = 12 };

// From a block's corner to any corner that its move reads or changes. It may be brought back over
// a wall, step, and bite a neighbour, which then looks for room.
static int64_t reach_of_a_move(const Arena *arena, int64_t largest_side) {
    return largest_side + most_of(arena->rules.vision, 2 * (largest_side + LEAST_SIDE));
}

static size_t strips_that_pay(Arena *arena) {
    const World *world = &arena->world;
    const int64_t count = (int64_t)arena->blocks.count;
    if (count / LEAST_BLOCKS_OF_A_STRIP < 2 || arena_is_plain(arena) || world->observer != NULL ||
        world->last_id > UINT32_MAX - count) {
        return 1;
    }
    // Strips wait for each other all the time, so each needs a processor.
    if (arena->most_strips == 0) {
        arena->most_strips =
            least_of(least_of(pool_threads(world->pool), pool_processors()), MOST_STRIPS);
    }
    const int64_t side = most_of(arena->cells.largest_side, whole_root(arena->rules.sated));
    const int64_t by_width =
        arena->rules.width / (LEAST_REACHES_OF_A_STRIP * reach_of_a_move(arena, side));
    return (size_t)most_of(
        least_of(least_of(count / LEAST_BLOCKS_OF_A_STRIP, by_width), arena->most_strips), 1);
}

// Returns the largest side that a block can have by the end of the tick, or 0 if one of them sees
// without limit. Adds up the living in each column of cells.
static int64_t survey(const Arena *arena, uint32_t *living) {
    int64_t energy = arena->rules.sated;
    for (size_t i = 0; i < arena->blocks.count; i++) {
        const Block *block = &arena->blocks.items[i];
        if (block->procedure == DP1 && !block->is_dead) {
            return 0;
        }
        energy = most_of(energy, block->energy);
        living[cell_along(&arena->cells, block->square.x, arena->cells.columns)] += !block->is_dead;
    }
    return most_of(arena->cells.largest_side, whole_root(energy));
}

// Turns the number of living in each column into its strip, so that the strips have equal shares.
static void share_columns(uint32_t *columns, size_t count, size_t strips) {
    size_t all = 1;
    for (size_t i = 0; i < count; i++) {
        all += columns[i];
    }
    for (size_t i = 0, before = 0; i < count; i++) {
        const size_t living = columns[i];
        columns[i] = (uint32_t)((before + living / 2) * strips / all);
        before += living;
    }
}

static CellSpan cells_near_corner(const Cells *cells, Square square, int64_t reach) {
    return (CellSpan){cell_along(cells, square.x - reach, cells->columns),
                      cell_along(cells, square.y - reach, cells->rows),
                      cell_along(cells, square.x + reach, cells->columns),
                      cell_along(cells, square.y + reach, cells->rows)};
}

// For each strip: 1 more than the youngest block so far that touches a row of cells at a border.
typedef struct BorderRow {
    uint32_t after[MOST_STRIPS];
} BorderRow;

// Enters a move in the rows that it touches, and returns what it must wait for.
static uint32_t queue_at_border(BorderRow *rows, CellSpan touched, size_t strip, uint32_t block) {
    uint32_t after = 0;
    for (int64_t row = touched.top; row <= touched.bottom; row++) {
        for (size_t other = 0; other < MOST_STRIPS; other++) {
            after = (uint32_t)most_of(after, other != strip ? rows[row].after[other] : 0);
        }
        rows[row].after[strip] = block + 1;
    }
    return after;
}

static void list_turns(Arena *arena, const uint32_t *strip_of, size_t strips, int64_t reach) {
    const Cells cells = arena->cells;
    for (size_t i = 0; i < strips; i++) {
        Strip *strip = &arena->strips[i];
        strip_widen_sight(strip, arena->room);
        LIST_RESERVE(&strip->turns, arena->blocks.count + 1);
        strip->turns.count = strip->turns_done = 0;
    }
    // Another move that touches a column starts at most this many columns from it.
    const int64_t margin = ((reach * cells.scale) >> 32) + 1;
    BorderRow *rows = NEW_ARRAY(BorderRow, (size_t)cells.rows);
    for (uint32_t i = 0; i < arena->blocks.count; i++) {
        const Block *block = &arena->blocks.items[i];
        const CellSpan touched = cells_near_corner(&cells, block->square, reach);
        const uint32_t own = strip_of[cell_along(&cells, block->square.x, cells.columns)];
        const bool is_at_border = strip_of[most_of(touched.left - margin, 0)] !=
                                  strip_of[least_of(touched.right + margin, cells.columns - 1)];
        Strip *strip = &arena->strips[own];
        strip->turns.items[strip->turns.count] =
            (Turn){i, is_at_border && !block->is_dead ? queue_at_border(rows, touched, own, i) : 0};
        strip->turns.count += !block->is_dead;
    }
    free(rows);
    for (size_t i = 0; i < strips; i++) {
        Strip *strip = &arena->strips[i];
        LIST_PUSH(&strip->turns, (Turn){NO_TURN, 0});
        strip->next.value = strip->turns.items[0].block;
    }
}

size_t strips_plan(Arena *arena) {
    const size_t strips = strips_that_pay(arena);
    if (strips == 1) {
        return 1;
    }
    if (2 * arena->blocks.count > arena->room) {
        arena_file_anew(arena);
    }
    Cells *cells = &arena->cells;
    uint32_t *columns = NEW_ARRAY(uint32_t, (size_t)cells->columns);
    const int64_t largest_side = survey(arena, columns);
    if (largest_side > 0) {
        cells->largest_side = largest_side;
        // A move brings one block into a cell, and perhaps a child.
        ALIGNED_RESERVE(&cells->packets, cells->packets.count + 2 * arena->blocks.count);
        share_columns(columns, (size_t)cells->columns, strips);
        list_turns(arena, columns, strips, reach_of_a_move(arena, largest_side));
    }
    free(columns);
    return largest_side > 0 ? strips : 1;
}
