#include "core/worlds/sticks/kinship.h"

#include "core/base/maths.h"

#define UNITS_IN_ONE 1e6
// So that a sum over a million instances fits in 64 bits.
#define GREATEST_DISSIMILARITY 1e6

enum { NOT_COMPUTED = -1 };

typedef struct Member {
    const Model *model;
    size_t slot; // in the triangle, or NOT_FOUND
    bool is_counted;
    int64_t instances; // as the others' sums have them
    int64_t sum;
} Member;

struct Kinship {
    DissimilarityWeights weights;
    LIST(Member) members;
    LIST(int64_t) triangle;
    LIST(size_t) free_slots;
    size_t slot_count, most_slots;
    int64_t computations;
};

Kinship *kinship_new(size_t most_kept) {
    Kinship *kinship = NEW(Kinship);
    kinship->most_slots = most_kept;
    return kinship;
}

void kinship_free(Kinship *kinship) {
    LIST_FREE(&kinship->members);
    LIST_FREE(&kinship->triangle);
    LIST_FREE(&kinship->free_slots);
    free(kinship);
}

void kinship_restart(Kinship *kinship, DissimilarityWeights weights) {
    kinship->weights = weights;
    kinship->slot_count = kinship->free_slots.count = 0;
    for (size_t i = 0; i < kinship->members.count; i++) {
        Member *member = &kinship->members.items[i];
        *member = (Member){.model = member->model, .slot = NOT_FOUND};
    }
}

static int64_t *cell(const Kinship *kinship, size_t a, size_t b) {
    const size_t row = a > b ? a : b;
    return &kinship->triangle.items[row * (row + 1) / 2 + (a + b - row)];
}

static bool find_slot(Kinship *kinship, Member *member) {
    if (member->slot != NOT_FOUND) {
        return true;
    }
    if (kinship->free_slots.count > 0) {
        member->slot = kinship->free_slots.items[--kinship->free_slots.count];
    } else if (kinship->slot_count < kinship->most_slots) {
        member->slot = kinship->slot_count++;
        LIST_RESERVE(&kinship->triangle, kinship->slot_count * (kinship->slot_count + 1) / 2);
    } else {
        return false;
    }
    for (size_t other = 0; other < kinship->slot_count; other++) {
        *cell(kinship, member->slot, other) = NOT_COMPUTED;
    }
    return true;
}

static int64_t units_between(Kinship *kinship, Member *a, Member *b) {
    if (a == b) {
        return 0;
    }
    int64_t unkept = NOT_COMPUTED;
    int64_t *units =
        find_slot(kinship, a) && find_slot(kinship, b) ? cell(kinship, a->slot, b->slot) : &unkept;
    if (*units == NOT_COMPUTED) {
        const double exact = model_dissimilarity(a->model, b->model, kinship->weights);
        *units = (int64_t)floor(maths_clamp(exact, 0, GREATEST_DISSIMILARITY) * UNITS_IN_ONE + 0.5);
        kinship->computations++;
    }
    return *units;
}

double kinship_between(Kinship *kinship, size_t a, size_t b) {
    Member *members = kinship->members.items;
    return (double)units_between(kinship, &members[a], &members[b]) / UNITS_IN_ONE;
}

void kinship_count_instances(Kinship *kinship, size_t index, int64_t instances) {
    Member *member = &kinship->members.items[index];
    const int64_t change = instances - member->instances;
    if (member->is_counted && change == 0) {
        return;
    }
    for (size_t i = 0; i < kinship->members.count; i++) {
        Member *other = &kinship->members.items[i];
        if (other->is_counted) {
            const int64_t units = units_between(kinship, member, other);
            other->sum += change * units;
            member->sum += member->is_counted ? 0 : other->instances * units;
        }
    }
    member->instances = instances;
    member->is_counted = true;
}

double kinship_sum(const Kinship *kinship, size_t index) {
    return (double)kinship->members.items[index].sum / UNITS_IN_ONE;
}

void kinship_insert(Kinship *kinship, size_t index, const Model *model) {
    LIST_INSERT(&kinship->members, index, (Member){.model = model, .slot = NOT_FOUND});
}

void kinship_remove(Kinship *kinship, size_t index) {
    const Member *member = &kinship->members.items[index];
    if (member->is_counted) {
        kinship_count_instances(kinship, index, 0);
    }
    if (member->slot != NOT_FOUND) {
        LIST_PUSH(&kinship->free_slots, member->slot);
    }
    LIST_REMOVE(&kinship->members, index);
}

int64_t kinship_computations(const Kinship *kinship) {
    return kinship->computations;
}
