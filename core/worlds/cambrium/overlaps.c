#include "core/worlds/cambrium/overlaps.h"

#include "core/worlds/cambrium/candidates.h"
#include "core/worlds/cambrium/tally.h"
#include "core/worlds/cambrium/twins.h"

#define LEAST_TILE 256.0

enum { TILE_GROUPS = 4, BODIES_IN_A_SHARE = 512, COST_OF_A_BODY = 6 };

static double tiles_in_a_unit(const Pond *pond) {
    const double diameter = 2 * maths_max(pond->plain.largest_radius, pond->others.largest_radius);
    double side = LEAST_TILE;
    while (side <= diameter) {
        side *= 2;
    }
    return 1 / side;
}

TWINNED uint32_t is_in_odd_tile(double tiles) {
    // Shifted by an even number, so that cutting off the fraction rounds down.
    const double shifted = maths_clamp(tiles, -0x1p30, 0x1p30 - 1) + (0x1p31 + 0.5);
    return (uint32_t)(int32_t)(shifted - 0x1p30) & 1;
}

// Of the tile that holds the point of contact.
TWINNED uint32_t tile_group(const Pond *pond, uint32_t newer, uint32_t older, double scale) {
    const double *radius = pond->radius;
    const double share = 1 / (radius[newer] + radius[older]);
    const double x = (pond->x[newer] * radius[older] + pond->x[older] * radius[newer]) * share;
    const double y = (pond->y[newer] * radius[older] + pond->y[older] * radius[newer]) * share;
    return 2 * is_in_odd_tile(y * scale) + is_in_odd_tile(x * scale);
}

TWINNED bool do_overlap(const Pond *pond, uint32_t a, uint32_t b) {
    const double dx = pond->x[a] - pond->x[b];
    const double dy = pond->y[a] - pond->y[b];
    const double reach = pond->radius[a] + pond->radius[b];
    return dx * dx + dy * dy < reach * reach;
}

static void list_from_all_pairs(Pond *pond) {
    const double scale = tiles_in_a_unit(pond);
    Overlaps groups[TILE_GROUPS] = {0};
    for (uint32_t newer = (uint32_t)pond->count; newer-- > 0;) {
        for (uint32_t older = 0; older < newer; older++) {
            if (do_overlap(pond, newer, older)) {
                Overlaps *group = &groups[tile_group(pond, newer, older, scale)];
                LIST_PUSH(group, (Overlap){newer, older});
            }
        }
    }
    pond->overlaps.count = 0;
    for (size_t group = 0; group < TILE_GROUPS; group++) {
        for (size_t i = 0; i < groups[group].count; i++) {
            LIST_PUSH(&pond->overlaps, groups[group].items[i]);
        }
        LIST_FREE(&groups[group]);
    }
}

// Ranks rise with the group and then with the age of the newer body. False candidates come last.
TWINNED void rank_pairs(const Pond *pond, size_t count, uint32_t *restrict newer,
                        uint32_t *restrict older, uint32_t *restrict rank) {
    const double scale = tiles_in_a_unit(pond);
    const uint32_t bodies = (uint32_t)pond->count;
    for (size_t i = 0; i < count; i++) {
        const uint32_t a = newer[i] > older[i] ? newer[i] : older[i];
        const uint32_t b = newer[i] > older[i] ? older[i] : newer[i];
        const uint32_t place = tile_group(pond, a, b, scale) * bodies + (bodies - 1 - a);
        newer[i] = a;
        older[i] = b;
        rank[i] = do_overlap(pond, a, b) ? place : TILE_GROUPS * bodies;
    }
}
WIDE_TWIN(rank_pairs,
          (const Pond *pond, size_t count, uint32_t *restrict newer, uint32_t *restrict older,
           uint32_t *restrict rank),
          (pond, count, newer, older, rank))

typedef struct ListingJob {
    Job job;
    const Pond *pond;
    size_t share_count;
} ListingJob;

static Slots slots_of_share(const Layer *layer, size_t share, size_t share_count) {
    return (Slots){(uint32_t)(layer->members.count * share / share_count),
                   (uint32_t)(layer->members.count * (share + 1) / share_count)};
}

static void list_shares(const Job *job, size_t first, size_t end) {
    const ListingJob *listing = (const ListingJob *)job;
    const Pond *pond = listing->pond;
    const Tuning tuning = pond->world.tuning;
    for (size_t i = first; i < end; i++) {
        Share share = pond->shares.items[i];
        const Slots plain = slots_of_share(&pond->plain, i, listing->share_count);
        const Slots others = slots_of_share(&pond->others, i, listing->share_count);
        share.count = 0;
        candidates_within(&share, &pond->plain, plain, tuning);
        candidates_within(&share, &pond->others, others, tuning);
        candidates_between(&share, pond, &pond->others, others, &pond->plain);
        TWIN(rank_pairs, tuning)(pond, share.count, share.newer, share.older, share.rank);
        pond->shares.items[i] = share;
    }
}

// Two counting sorts: by the older body, and then by rank.
static void sort_shares(Pond *pond, size_t share_count) {
    const size_t last_rank = TILE_GROUPS * pond->count;
    const size_t tally_count = pond->count + last_rank + 1;
    LIST_RESERVE(&pond->tallies, tally_count);
    uint32_t *by_older = memset(pond->tallies.items, 0, tally_count * sizeof *by_older);
    uint32_t *by_rank = by_older + pond->count;
    size_t count = 0;
    for (size_t s = 0; s < share_count; s++) {
        const Share share = pond->shares.items[s];
        for (size_t i = 0; i < share.count; i++) {
            by_older[share.older[i]]++;
            by_rank[share.rank[i]]++;
        }
        count += share.count;
    }
    pond->overlaps.count = count - by_rank[last_rank];
    tallies_accumulate(by_older, pond->count, pond->world.tuning);
    tallies_accumulate(by_rank, last_rank + 1, pond->world.tuning);

    LIST_RESERVE(&pond->half_sorted, count);
    LIST_RESERVE(&pond->overlaps, count);
    RankedOverlap *half_sorted = pond->half_sorted.items;
    for (size_t s = 0; s < share_count; s++) {
        const Share share = pond->shares.items[s];
        for (size_t i = 0; i < share.count; i++) {
            const RankedOverlap ranked = {{share.newer[i], share.older[i]}, share.rank[i]};
            half_sorted[--by_older[ranked.pair.older]] = ranked;
        }
    }
    Overlap *sorted = pond->overlaps.items;
    for (size_t i = count; i-- > 0;) {
        sorted[--by_rank[half_sorted[i].rank]] = half_sorted[i].pair;
    }
}

void overlaps_list(Pond *pond) {
    if (pond->world.tuning == TUNING_PLAIN) {
        list_from_all_pairs(pond);
        return;
    }
    pond_index(pond);
    const ListingJob listing = {{list_shares}, pond, pond->count / BODIES_IN_A_SHARE + 1};
    while (pond->shares.count < listing.share_count) {
        LIST_PUSH(&pond->shares, (Share){0});
    }
    pool_run(pond->world.pool, &listing.job, listing.share_count,
             (double)BODIES_IN_A_SHARE * COST_OF_A_BODY);
    sort_shares(pond, listing.share_count);
}
