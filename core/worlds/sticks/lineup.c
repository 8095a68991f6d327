#include "core/worlds/sticks/lineup.h"

#include "core/worlds/sticks/mechanics.h"

enum { MOST_INSERTED = 16 };

static int compare_west_edges(const void *left, const void *right) {
    const Placed *a = left;
    const Placed *b = right;
    if (a->extent.low.x != b->extent.low.x) {
        return a->extent.low.x < b->extent.low.x ? -1 : 1;
    }
    return (a->index > b->index) - (a->index < b->index);
}

static void sort_run(Placed *placed, size_t count) {
    if (count > MOST_INSERTED) {
        qsort(placed, count, sizeof *placed, compare_west_edges);
        return;
    }
    for (size_t i = 1; i < count; i++) {
        const Placed moving = placed[i];
        size_t place = i;
        for (; place > 0 && compare_west_edges(&moving, &placed[place - 1]) < 0; place--) {
            placed[place] = placed[place - 1];
        }
        placed[place] = moving;
    }
}

static size_t strip_of(const Placed *placed, double west, double strips_per_unit) {
    return (size_t)(int64_t)((placed->extent.low.x - west) * strips_per_unit);
}

// Deals them into as many strips of the field as there are figures, and sorts each strip.
static void sort_by_strips(Lineup *lineup) {
    const size_t count = lineup->placed.count;
    Placed *placed = lineup->placed.items;
    double west = placed[0].extent.low.x;
    double east = west;
    for (size_t i = 0; i < count; i++) {
        west = maths_min(west, placed[i].extent.low.x);
        east = maths_max(east, placed[i].extent.low.x);
    }
    const double strips_per_unit = (double)(count - 1) / maths_max(east - west, 1);
    Placed *unsorted = LIST_RESERVE(&lineup->unsorted, count);
    size_t *ends = LIST_RESERVE(&lineup->strip_ends, count + 1);
    memcpy(unsorted, placed, count * sizeof *placed);
    memset(ends, 0, (count + 1) * sizeof *ends);
    for (size_t i = 0; i < count; i++) {
        ends[strip_of(&unsorted[i], west, strips_per_unit) + 1]++;
    }
    for (size_t strip = 1; strip < count; strip++) {
        ends[strip] += ends[strip - 1];
    }
    for (size_t i = 0; i < count; i++) {
        placed[ends[strip_of(&unsorted[i], west, strips_per_unit)]++] = unsorted[i];
    }
    for (size_t strip = 0, first = 0; strip < count; first = ends[strip++]) {
        sort_run(&placed[first], ends[strip] - first);
    }
}

void lineup_build(Lineup *lineup, Figure *const *figures, size_t count, Tuning tuning) {
    Placed *placed = LIST_RESERVE(&lineup->placed, count);
    size_t sound = 0;
    for (size_t i = 0; i < count; i++) {
        if (!figures[i]->has_blown_up) {
            placed[sound++] = (Placed){.extent = figures[i]->extent, .index = i};
        }
    }
    lineup->placed.count = sound;
    if (tuning == TUNING_PLAIN) {
        qsort(placed, sound, sizeof *placed, compare_west_edges);
    } else if (sound > MOST_INSERTED) {
        sort_by_strips(lineup);
    } else {
        sort_run(placed, sound);
    }
    double farthest_east = -HUGE_VAL;
    for (size_t i = 0; i < sound; i++) {
        farthest_east = maths_max(farthest_east, placed[i].extent.high.x);
        placed[i].farthest_east = farthest_east;
    }
}

void lineup_free(Lineup *lineup) {
    LIST_FREE(&lineup->placed);
    LIST_FREE(&lineup->unsorted);
    LIST_FREE(&lineup->strip_ends);
}

// A binary search with no branch on the comparison, which could not be predicted.
size_t lineup_first_reaching(const Lineup *lineup, double x) {
    size_t first = 0;
    for (size_t left = lineup->placed.count; left > 0; left /= 2) {
        const bool falls_short = lineup->placed.items[first + left / 2].farthest_east < x;
        first += (size_t)falls_short * (left - left / 2);
    }
    return first;
}
