// A map of where blocks are. They move, divide and are placed one at a time, each seeing the result
// of the last. So they are filed in cells that can change at once, and not sorted as in a Grid.
#pragma once

#include "core/worlds/blocks/aligned_list.h"
#include "core/worlds/blocks/block.h"

enum { PACKET_LANES = 8 };

// Eight blocks of one cell, laid out for comparing all at once. A free lane is far to the left.
typedef struct Packet {
    int32_t left[PACKET_LANES];
    int32_t top[PACKET_LANES], side[PACKET_LANES], color[PACKET_LANES];
    uint32_t index[PACKET_LANES];
    uint32_t id[PACKET_LANES], parent[PACKET_LANES]; // their low halves
    uint8_t is_dead[PACKET_LANES];
    uint32_t taken;      // a bit for each lane
    uint32_t next;       // of the same cell, or 0
    uint32_t padding[4]; // to whole cache lines
} Packet;

// A block is in the cell of its top left corner. A slot is 8 times a packet, plus a lane.
typedef struct Cells {
    int64_t columns, rows;
    int64_t scale; // cells to 2^32 units
    int64_t largest_side;
    LIST(Packet) packets; // the first of each cell, row by row, and then the others
} Cells;

// The cells that a search must visit, ends included.
typedef struct CellSpan {
    int64_t left, top, right, bottom;
} CellSpan;

// Empties the cells, and sizes them for this many blocks in a field.
void cells_lay_out(Cells *cells, int64_t width, int64_t height, size_t count);
void cells_add(Cells *cells, Block *block, size_t index);
void cells_remove(Cells *cells, const Block *block);

static inline int64_t cell_along(const Cells *cells, int64_t coordinate, int64_t count) {
    return least_of((most_of(coordinate, 0) * cells->scale) >> 32, count - 1);
}

static inline uint32_t cell_of(const Cells *cells, Square square) {
    return (uint32_t)(cell_along(cells, square.y, cells->rows) * cells->columns +
                      cell_along(cells, square.x, cells->columns));
}

static inline CellSpan cells_around(const Cells *cells, Square square, int64_t reach) {
    if (cells->scale == 0) {
        return (CellSpan){0};
    }
    const int64_t before = reach + cells->largest_side;
    const int64_t after = reach + square.side;
    return (CellSpan){cell_along(cells, square.x - before, cells->columns),
                      cell_along(cells, square.y - before, cells->rows),
                      cell_along(cells, square.x + after, cells->columns),
                      cell_along(cells, square.y + after, cells->rows)};
}

// For a block whose corner has moved.
static inline void cells_move(Cells *cells, Block *block, size_t index) {
    if (cells->scale != 0 && cell_of(cells, block->square) != block->cell) {
        cells_remove(cells, block);
        cells_add(cells, block, index);
        return;
    }
    Packet *packet = &cells->packets.items[block->slot / PACKET_LANES];
    packet->left[block->slot % PACKET_LANES] = (int32_t)block->square.x;
    packet->top[block->slot % PACKET_LANES] = (int32_t)block->square.y;
}

static inline void cells_renumber(Cells *cells, const Block *block, size_t index) {
    cells->packets.items[block->slot / PACKET_LANES].index[block->slot % PACKET_LANES] =
        (uint32_t)index;
}
