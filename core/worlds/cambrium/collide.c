#include "core/worlds/cambrium/collide.h"

#include "core/worlds/cambrium/overlaps.h"
#include "core/worlds/cambrium/parting.h"

enum { PASSES = 2 };

// A pair must wait only for the earlier pairs that share a body with it. So it joins the wave after
// theirs: the pairs of a wave can be parted together, and the result is that of the list's order.
static void part_in_waves(Pond *pond, uint32_t pass) {
    const size_t count = pond->overlaps.count;
    const Overlap *pairs = pond->overlaps.items;
    LIST_RESERVE(&pond->tallies, pond->count + 2 * count);
    uint32_t *next_wave = pond->tallies.items;      // by body
    uint32_t *wave_start = next_wave + pond->count; // by wave
    uint32_t *wave_of = wave_start + count;         // by pair
    memset(next_wave, 0, (pond->count + count) * sizeof *next_wave);
    for (size_t i = 0; i < count; i++) {
        const Overlap pair = pairs[i];
        const uint32_t wave = next_wave[pair.newer] > next_wave[pair.older] ? next_wave[pair.newer]
                                                                            : next_wave[pair.older];
        next_wave[pair.newer] = next_wave[pair.older] = wave + 1;
        wave_of[i] = wave;
        wave_start[wave]++;
    }
    size_t wave_count = 0;
    for (uint32_t start = 0; start < count; wave_count++) {
        const uint32_t size = wave_start[wave_count];
        wave_start[wave_count] = start;
        start += size;
    }
    LIST_RESERVE(&pond->waves, count);
    Overlap *waves = pond->waves.items;
    for (size_t i = 0; i < count; i++) {
        waves[wave_start[wave_of[i]]++] = pairs[i];
    }
    // Each start has now moved to its wave's end.
    for (size_t wave = 0, first = 0; wave < wave_count; first = wave_start[wave++]) {
        part_disjoint_pairs(pond, waves + first, wave_start[wave] - first, pass);
    }
}

int64_t collide(Pond *pond) {
    size_t work = 0;
    pond_measure(pond);
    for (uint32_t pass = 0; pass < PASSES; pass++) {
        overlaps_list(pond);
        work += 7 * pond->count + 14 * pond->overlaps.count;
        if (pond->overlaps.count == 0) {
            break;
        }
        if (pond->world.tuning == TUNING_PLAIN) {
            for (size_t i = 0; i < pond->overlaps.count; i++) {
                part_pair(pond, pond->overlaps.items[i], pass);
            }
        } else {
            part_in_waves(pond, pass);
        }
    }
    for (size_t i = 0; i < pond->count; i++) {
        const Ball ball = pond->balls.items[i];
        pond->x[i] = ball.place.x;
        pond->y[i] = ball.place.y;
        pond->vx[i] = ball.velocity.x;
        pond->vy[i] = ball.velocity.y;
    }
    return (int64_t)work;
}
