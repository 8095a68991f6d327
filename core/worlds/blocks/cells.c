#include "core/worlds/blocks/cells.h"

#include "core/worlds/blocks/parameters.h"

enum {
    LEAST_CELL = 64,
    BLOCKS_TO_A_CELL = 6,
    MOST_IN_ONE_CELL = 56, // so few are quicker to compare than to find cells for
    FAR_LEFT = -8 * LARGEST_FIELD,
    ALL_LANES = (1 << PACKET_LANES) - 1,
};

static const Packet EMPTY = {
    .left = {FAR_LEFT, FAR_LEFT, FAR_LEFT, FAR_LEFT, FAR_LEFT, FAR_LEFT, FAR_LEFT, FAR_LEFT}};

void cells_lay_out(Cells *cells, int64_t width, int64_t height, size_t count) {
    const int64_t size =
        most_of(whole_root(BLOCKS_TO_A_CELL * width * height / (int64_t)(count + 1)), LEAST_CELL);
    cells->scale = count <= MOST_IN_ONE_CELL ? 0 : (INT64_C(1) << 32) / size;
    cells->columns = ((width * cells->scale) >> 32) + 1;
    cells->rows = ((height * cells->scale) >> 32) + 1;
    cells->largest_side = 0;
    const size_t firsts = (size_t)(cells->columns * cells->rows);
    ALIGNED_RESERVE(&cells->packets, firsts);
    for (size_t i = 0; i < firsts; i++) {
        cells->packets.items[i] = EMPTY;
    }
    cells->packets.count = firsts;
}

static uint32_t packet_with_room(Cells *cells, uint32_t cell) {
    uint32_t packet = cell;
    while (cells->packets.items[packet].taken == ALL_LANES) {
        if (cells->packets.items[packet].next == 0) {
            // Threads may do this at once for different cells, within the reserved capacity.
            const size_t added = __atomic_fetch_add(&cells->packets.count, 1, __ATOMIC_RELAXED);
            if (added == cells->packets.capacity) {
                cells->packets.capacity *= 2;
                cells->packets.items =
                    aligned_moved(cells->packets.items, added, 2 * added, sizeof(Packet));
            }
            cells->packets.items[added] = EMPTY;
            cells->packets.items[packet].next = (uint32_t)added;
        }
        packet = cells->packets.items[packet].next;
    }
    return packet;
}

void cells_add(Cells *cells, Block *block, size_t index) {
    block->cell = cell_of(cells, block->square);
    const uint32_t place = packet_with_room(cells, block->cell);
    Packet *packet = &cells->packets.items[place];
    const uint32_t lane = (uint32_t)__builtin_ctz(~packet->taken);
    block->slot = place * PACKET_LANES + lane;
    packet->taken |= 1U << lane;
    packet->left[lane] = (int32_t)block->square.x;
    packet->top[lane] = (int32_t)block->square.y;
    packet->side[lane] = (int32_t)block->square.side;
    packet->color[lane] = block->color;
    packet->index[lane] = (uint32_t)index;
    packet->id[lane] = (uint32_t)block->id;
    packet->parent[lane] = (uint32_t)block->parent;
    packet->is_dead[lane] = block->is_dead;
    if (block->square.side > cells->largest_side) {
        cells->largest_side = block->square.side;
    }
}

void cells_remove(Cells *cells, const Block *block) {
    Packet *packet = &cells->packets.items[block->slot / PACKET_LANES];
    const uint32_t lane = block->slot % PACKET_LANES;
    packet->taken &= ~(1U << lane);
    packet->left[lane] = FAR_LEFT;
}
