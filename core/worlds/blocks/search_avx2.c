#include "core/worlds/blocks/search_avx2.h"

#include "core/base/lane_packing.h"

#if TUNING_HAS_AVX2

// A square, in every lane.
typedef struct Edges {
    __m256i left, top, right, bottom;
} Edges;

TARGET_AVX2 static inline __m256i all(int64_t number) {
    return _mm256_set1_epi32((int32_t)number);
}

TARGET_AVX2 static inline Edges edges_of(Square square) {
    return (Edges){all(square.x), all(square.y), all(square.x + square.side),
                   all(square.y + square.side)};
}

// Along one axis; at most 0 where they overlap.
TARGET_AVX2 static inline __m256i gaps(__m256i low, __m256i high, const int32_t *corners,
                                       __m256i sides) {
    const __m256i corner = load_eight(corners);
    return _mm256_max_epi32(_mm256_sub_epi32(corner, high),
                            _mm256_sub_epi32(low, _mm256_add_epi32(corner, sides)));
}

TARGET_AVX2 bool has_room_avx2(const Cells *cells, const Square *square, uint32_t self) {
    const CellSpan span = cells_around(cells, *square, 0);
    const Edges edges = edges_of(*square);
    uint32_t overlapped = 0;
    for (int64_t row = span.top; row <= span.bottom; row++) {
        for (int64_t column = span.left; column <= span.right; column++) {
            size_t next = (size_t)(row * cells->columns + column);
            do {
                const Packet *packet = &cells->packets.items[next];
                const __m256i sides = load_eight(packet->side);
                const __m256i gap =
                    _mm256_max_epi32(gaps(edges.left, edges.right, packet->left, sides),
                                     gaps(edges.top, edges.bottom, packet->top, sides));
                const __m256i is_self = _mm256_cmpeq_epi32(load_eight(packet->index), all(self));
                overlapped |=
                    true_lanes(_mm256_andnot_si256(is_self, _mm256_cmpgt_epi32(all(1), gap)));
                next = packet->next;
            } while (next != 0);
        }
    }
    return overlapped == 0;
}

// A bit for each lane that overlaps along one axis.
TARGET_AVX2 static inline uint32_t overlapping(__m256i low, __m256i high, const int32_t *corners,
                                               __m256i sides) {
    return true_lanes(_mm256_cmpgt_epi32(all(1), gaps(low, high, corners, sides)));
}

TARGET_AVX2 Offset slide_avx2(const Cells *cells, const Block *self, int64_t x, int64_t y) {
    const Square from = self->square;
    const int64_t reach = most_of(llabs(x - from.x), llabs(y - from.y));
    const CellSpan span = cells_around(cells, from, reach);
    const Edges old = edges_of(from);
    const Edges new = edges_of((Square){x, y, from.side});
    uint32_t stop_x = 0;
    uint32_t stop_y = 0;
    uint32_t stop_both = 0;
    for (int64_t row = span.top; row <= span.bottom; row++) {
        for (int64_t column = span.left; column <= span.right; column++) {
            size_t next = (size_t)(row * cells->columns + column);
            do {
                const Packet *packet = &cells->packets.items[next];
                const __m256i sides = load_eight(packet->side);
                const uint32_t others =
                    ~((uint32_t)(next == self->slot / PACKET_LANES) << self->slot % PACKET_LANES);
                const uint32_t new_x =
                    overlapping(new.left, new.right, packet->left, sides) & others;
                const uint32_t new_y =
                    overlapping(new.top, new.bottom, packet->top, sides) & others;
                stop_x |= new_x & overlapping(old.top, old.bottom, packet->top, sides);
                stop_y |= new_y & overlapping(old.left, old.right, packet->left, sides);
                stop_both |= new_x & new_y;
                next = packet->next;
            } while (next != 0);
        }
    }
    const int64_t goes_x = stop_x == 0;
    const int64_t goes_y = (goes_x & (stop_both == 0)) | ((1 - goes_x) & (stop_y == 0));
    return (Offset){from.x + goes_x * (x - from.x), from.y + goes_y * (y - from.y)};
}

// Each gap is cut to 15 bits, so that one instruction squares and adds the two.
TARGET_AVX2 static inline __m256i squared_distances(const Edges *edges, const Packet *packet) {
    const __m256i sides = load_eight(packet->side);
    const __m256i both =
        _mm256_max_epi16(_mm256_packs_epi32(gaps(edges->left, edges->right, packet->left, sides),
                                            gaps(edges->top, edges->bottom, packet->top, sides)),
                         all(0));
    const __m256i pairs = _mm256_unpacklo_epi16(both, _mm256_unpackhi_epi64(both, both));
    return _mm256_madd_epi16(pairs, pairs);
}

TARGET_AVX2 static inline __m256i fact_where(BlockFact fact, __m256i is_true) {
    return _mm256_and_si256(is_true, all(1 << fact));
}

// What facts_between() compares, in every lane.
typedef struct Looker {
    __m256i color, side_less_one, id, parent;
} Looker;

TARGET_AVX2 static inline __m256i facts_of_packet(const Looker *self, const Packet *packet) {
    const __m256i same = _mm256_cmpeq_epi32(load_eight(packet->color), self->color);
    const __m256i bigger = _mm256_cmpgt_epi32(load_eight(packet->side), self->side_less_one);
    const __m256i related =
        _mm256_or_si256(_mm256_cmpeq_epi32(load_eight(packet->parent), self->id),
                        _mm256_cmpeq_epi32(load_eight(packet->id), self->parent));
    const __m256i dead = _mm256_cvtepu8_epi32(_mm_loadl_epi64((const __m128i *)packet->is_dead));
    return _mm256_andnot_si256(same, all(1 << FACT_DIFFERENT)) | fact_where(FACT_BIGGER, bigger) |
           fact_where(FACT_RELATED, related) | _mm256_slli_epi32(dead, FACT_DEAD);
}

TARGET_AVX2 void look_avx2(const Cells *cells, const Block *self, int64_t reach, Sight *sight) {
    const CellSpan span = cells_around(cells, self->square, reach);
    const Edges edges = edges_of(self->square);
    const Looker looker = {all(self->color), all(self->square.side - 1), all(self->id),
                           all(self->parent)};
    const __m256i beyond = all((reach + 1) * (reach + 1));
    // Copies, as the compiler must assume that a vector's store changes anything.
    const Packet *packets = cells->packets.items;
    const int64_t columns = cells->columns;
    const Sight out = *sight;
    size_t count = 0;
    __m256i least = all(reach + 1);
    for (int64_t row = span.top; row <= span.bottom; row++) {
        for (int64_t column = span.left; column <= span.right; column++) {
            size_t next = (size_t)(row * columns + column);
            do {
                const Packet *packet = &packets[next];
                const __m256i is_self = _mm256_cmpeq_epi32(load_eight(packet->id), looker.id);
                const __m256i squared =
                    _mm256_blendv_epi8(squared_distances(&edges, packet), beyond, is_self);
                const uint32_t seen = true_lanes(_mm256_cmpgt_epi32(beyond, squared));
                const __m256i order = packing_order(seen);
                const __m256i distances =
                    _mm256_cvttps_epi32(_mm256_sqrt_ps(_mm256_cvtepi32_ps(squared)));
                least = _mm256_min_epi32(least, distances);
                store_packed(out.facts + count, facts_of_packet(&looker, packet), order);
                store_packed(out.indices + count, load_eight(packet->index), order);
                store_packed(out.distances + count, distances, order);
                count += (size_t)__builtin_popcount(seen);
                next = packet->next;
            } while (next != 0);
        }
    }
    sight->count = count;
    least = _mm256_min_epi32(least, _mm256_permute2x128_si256(least, least, 1));
    least = _mm256_min_epi32(least, _mm256_shuffle_epi32(least, _MM_SHUFFLE(1, 0, 3, 2)));
    least = _mm256_min_epi32(least, _mm256_shuffle_epi32(least, _MM_SHUFFLE(2, 3, 0, 1)));
    sight->clearance = _mm256_cvtsi256_si32(least);
}

TARGET_AVX2 static inline __m256i widened(const uint16_t *eight) {
    return _mm256_cvtepu16_epi32(_mm_loadu_si128((const __m128i *)eight));
}

TARGET_AVX2 size_t shortlist_avx2(const Sight *sight, const uint16_t *interests, bool touching) {
    const Sight near = *sight;
    const __m256i of_living = widened(interests);
    const __m256i of_dead = widened(interests + (1 << FACT_DEAD));
    const __m256i lanes = _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
    __m256i best = all(1);
    for (size_t i = 0; i < near.count; i += PACKET_LANES) {
        const __m256i facts = load_eight(near.facts + i);
        const __m256i interest = _mm256_blendv_epi8(_mm256_permutevar8x32_epi32(of_living, facts),
                                                    _mm256_permutevar8x32_epi32(of_dead, facts),
                                                    _mm256_cmpgt_epi32(facts, all(7)));
        const __m256i is_apart = _mm256_cmpgt_epi32(load_eight(near.distances + i), all(1));
        const __m256i is_there = _mm256_cmpgt_epi32(all((int64_t)(near.count - i)), lanes);
        const __m256i counted = interest & is_there & (is_apart ^ all(touching ? -1 : 0));
        _mm256_storeu_si256((__m256i *)(near.shortlist + i), counted);
        best = _mm256_max_epi32(best, counted);
    }
    best = _mm256_max_epi32(best, _mm256_permute2x128_si256(best, best, 1));
    best = _mm256_max_epi32(best, _mm256_shuffle_epi32(best, _MM_SHUFFLE(1, 0, 3, 2)));
    best = _mm256_max_epi32(best, _mm256_shuffle_epi32(best, _MM_SHUFFLE(2, 3, 0, 1)));
    // The indices take the place of interests that have been read.
    size_t count = 0;
    for (size_t i = 0; i < near.count; i += PACKET_LANES) {
        const uint32_t equals =
            true_lanes(_mm256_cmpeq_epi32(load_eight(near.shortlist + i), best));
        store_packed(near.shortlist + count, load_eight(near.indices + i), packing_order(equals));
        count += (size_t)__builtin_popcount(equals);
    }
    return count;
}

#endif
