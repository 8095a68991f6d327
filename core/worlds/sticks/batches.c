#include "core/worlds/sticks/batches.h"

static void put_vector(double values[3][LANES], size_t lane, Vector3 vector) {
    values[0][lane] = vector.x;
    values[1][lane] = vector.y;
    values[2][lane] = vector.z;
}

static void put_hinge(HingeBatch *batch, size_t lane, const Skeleton *skeleton, size_t index) {
    if (index == NOT_FOUND) {
        batch->index[lane] = skeleton->hinges.count;
        return;
    }
    const Hinge *hinge = &skeleton->hinges.items[index];
    batch->is_used = true;
    batch->index[lane] = index;
    put_vector(batch->axis, lane, hinge->axis);
    batch->power[lane] = hinge->power;
    batch->strength[lane] = hinge->strength;
    batch->viscosity[lane] = hinge->viscosity;
    batch->slowness[lane] = hinge->slowness;
}

static void put_stick(StickBatch *batch, size_t lane, const Skeleton *skeleton, size_t index) {
    const Stick *stick = &skeleton->sticks.items[index];
    batch->index[lane] = index;
    batch->first[lane] = stick->first;
    batch->second[lane] = stick->second;
    put_vector(batch->half, lane, stick->half);
    batch->length[lane] = stick->length;
    batch->stiffness[lane] = stick->stiffness;
    batch->turning_stiffness[lane] = stick->turning_stiffness;
    batch->length_stiffness[lane] = stick->length_stiffness;
    for (size_t kind = 0; kind < HINGE_KIND_COUNT; kind++) {
        put_hinge(&batch->hinges[kind], lane, skeleton, stick->hinges[kind]);
    }
}

static void put_knot(KnotBatch *batch, size_t lane, const Skeleton *skeleton, size_t index) {
    const Knot *knot = &skeleton->knots.items[index];
    batch->index[lane] = index;
    batch->mass[lane] = knot->mass;
    batch->inverse_mass[lane] = knot->inverse_mass;
    batch->friction[lane] = knot->friction;
    batch->buoyancy[lane] = knot->buoyancy;
}

// In this order the sticks with each kind of hinge lie together, so few batches pay for that kind.
typedef enum Hinging { ONLY_BENDS, BENDS_AND_TWISTS, ONLY_TWISTS, RIGID, HINGING_COUNT } Hinging;

static Hinging hinging_of(const Stick *stick) {
    const bool twists = stick->hinges[HINGE_TWIST] != NOT_FOUND;
    if (stick->hinges[HINGE_BEND] != NOT_FOUND) {
        return twists ? BENDS_AND_TWISTS : ONLY_BENDS;
    }
    return twists ? ONLY_TWISTS : RIGID;
}

static void batch_sticks(Skeleton *skeleton) {
    skeleton->stick_batch_count = (skeleton->sticks.count + LANES - 1) / LANES;
    skeleton->stick_batches = NEW_ARRAY(StickBatch, skeleton->stick_batch_count);
    size_t place = 0;
    size_t last = 0;
    for (Hinging hinging = ONLY_BENDS; hinging < HINGING_COUNT; hinging++) {
        for (size_t i = 0; i < skeleton->sticks.count; i++) {
            if (hinging_of(&skeleton->sticks.items[i]) == hinging) {
                put_stick(&skeleton->stick_batches[place / LANES], place % LANES, skeleton, i);
                place++;
                last = i;
            }
        }
    }
    for (; place % LANES != 0; place++) {
        put_stick(&skeleton->stick_batches[place / LANES], place % LANES, skeleton, last);
    }
}

static void batch_knots(Skeleton *skeleton) {
    const size_t count = skeleton->knots.count;
    skeleton->knot_batch_count = (count + LANES - 1) / LANES;
    skeleton->knot_batches = NEW_ARRAY(KnotBatch, skeleton->knot_batch_count);
    for (size_t place = 0; place < skeleton->knot_batch_count * LANES; place++) {
        put_knot(&skeleton->knot_batches[place / LANES], place % LANES, skeleton,
                 place < count ? place : count - 1);
    }
}

// `counts` is by part: how many loads it has so far.
static void add_load(Skeleton *skeleton, size_t part, size_t load, size_t *counts) {
    KnotBatch *batch = &skeleton->knot_batches[part / LANES];
    const size_t round = counts[part]++;
    if (round == batch->rounds.count) {
        const size_t none = ENDS * skeleton->sticks.count;
        LIST_PUSH(&batch->rounds, (LoadRound){{none, none, none, none}});
    }
    for (size_t lane = 0; lane < LANES; lane++) {
        if (batch->index[lane] == part) {
            batch->rounds.items[round].index[lane] = load;
        }
    }
}

// A sum depends on its order, so loads and efforts are added in the plain path's.
static void order_sums(Skeleton *skeleton) {
    size_t *counts = NEW_ARRAY(size_t, skeleton->knots.count);
    skeleton->hinges_by_stick = NEW_ARRAY(size_t, skeleton->hinges.count);
    size_t hinges = 0;
    for (size_t i = 0; i < skeleton->sticks.count; i++) {
        const Stick *stick = &skeleton->sticks.items[i];
        add_load(skeleton, stick->first, ENDS * i, counts);
        add_load(skeleton, stick->second, ENDS * i + 1, counts);
        for (size_t kind = 0; kind < HINGE_KIND_COUNT; kind++) {
            if (stick->hinges[kind] != NOT_FOUND) {
                skeleton->hinges_by_stick[hinges++] = stick->hinges[kind];
            }
        }
    }
    free(counts);
}

void skeleton_batch(Skeleton *skeleton) {
    batch_sticks(skeleton);
    batch_knots(skeleton);
    order_sums(skeleton);
}

void skeleton_free_batches(Skeleton *skeleton) {
    for (size_t i = 0; i < skeleton->knot_batch_count; i++) {
        LIST_FREE(&skeleton->knot_batches[i].rounds);
    }
    free(skeleton->knot_batches);
    free(skeleton->stick_batches);
    free(skeleton->hinges_by_stick);
}
