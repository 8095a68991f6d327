#include "core/worlds/traffic/road.h"

void road_append(Road *road, Car car) {
    genotype_retain(car.genotype);
    LIST_PUSH(&road->cars, car);
}

void road_remove(Road *road, size_t index) {
    genotype_release(road->cars.items[index].genotype);
    LIST_REMOVE(&road->cars, index);
    road->ranks.count = 0;
    road->openings.count = 0;
}

void road_free(Road *road) {
    for (size_t i = 0; i < road->cars.count; i++) {
        genotype_release(road->cars.items[i].genotype);
    }
    LIST_FREE(&road->cars);
    LIST_FREE(&road->ranks);
    LIST_FREE(&road->neighbours);
    LIST_FREE(&road->openings);
    LIST_FREE(&road->taken);
    LIST_FREE(&road->glimpses);
    LIST_FREE(&road->intents);
    free(road);
}

static bool ranks_before(Rank a, Rank b) {
    return a.position != b.position ? a.position < b.position : a.car < b.car;
}

static int compare_ranks(const void *first, const void *second) {
    const Rank *a = first;
    const Rank *b = second;
    return (int)ranks_before(*b, *a) - (int)ranks_before(*a, *b);
}

static Rank rank_of(const Road *road, uint32_t index) {
    const Car *car = &road->cars.items[index];
    return (Rank){car->position, index, (uint32_t)car->lane};
}

static void rank_afresh(Road *road) {
    road->ranks.count = 0;
    for (uint32_t i = 0; i < road->cars.count; i++) {
        LIST_PUSH(&road->ranks, rank_of(road, i));
    }
    qsort(road->ranks.items, road->ranks.count, sizeof(Rank), compare_ranks);
}

// Insertion takes linear time here: in a tick a car passes only a few others, and at most one in
// each lane crosses the start.
static void mend_ranks(Road *road) {
    Rank *ranks = road->ranks.items;
    for (size_t i = 0; i < road->ranks.count; i++) {
        const Rank rank = rank_of(road, ranks[i].car);
        size_t place = i;
        for (; place > 0 && ranks_before(rank, ranks[place - 1]); place--) {
            ranks[place] = ranks[place - 1];
        }
        ranks[place] = rank;
    }
}

// Goes once around the ring, remembering the last car met in each lane.
static void sweep(Road *road, bool forward) {
    const size_t count = road->ranks.count;
    uint32_t met[MOST_LANES + SIDE_COUNT]; // by lane + 1, with an empty lane at either edge
    memset(met, 0xFF, sizeof met);
    for (size_t i = 0; i < count; i++) {
        const Rank rank = road->ranks.items[forward ? i : count - 1 - i];
        met[rank.lane + SIDE_OWN] = rank.car;
    }
    for (size_t i = 0; i < count; i++) {
        const Rank rank = road->ranks.items[forward ? i : count - 1 - i];
        Neighbours *near = &road->neighbours.items[rank.car];
        for (size_t side = 0; side < SIDE_COUNT; side++) {
            (forward ? near->behind : near->ahead)[side] = met[rank.lane + side];
        }
        met[rank.lane + SIDE_OWN] = rank.car;
    }
}

void road_survey(Road *road) {
    if (road->ranks.count == road->cars.count) {
        mend_ranks(road);
    } else {
        rank_afresh(road);
    }
    LIST_RESERVE(&road->neighbours, road->cars.count);
    sweep(road, true);
    sweep(road, false);
}
