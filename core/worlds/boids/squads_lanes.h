// The code of squads.h, compiled once for each width of vector. Define LANES, and LANES_TARGET as
// the attribute of its instruction set. Each lane does just what neighbours_plain.c does.
#pragma once

#include "core/worlds/boids/gaze.h"
#include "core/worlds/boids/lanes.h"
#include "core/worlds/boids/squads.h"

// The sum of so many summands fits in 32 bits.
enum { MOST_SUMMANDS = 1024 };

// What follows from the genes. It is kept from squad to squad, as it seldom changes.
typedef struct Gazes {
    Floats all_round, ranges[TERM_OBSTACLE], cosines[TERM_OBSTACLE];
    Floats offset_scale, push_scale, softening;
    double reach[LANES], weights[STEERING_TERMS][LANES];
    const Instincts *instincts[LANES];
    uint32_t reach_x, reach_y; // the longest, in steps of a place
    bool has_steering[STEERING_SIMPLE + 1];
} Gazes;

// Lanes beyond its size repeat the last boid.
typedef struct Squad {
    Places x, y;
    Ints course_x, course_y;
    Gazes gazes;
    float step_x, step_y;
    uint32_t first, size;
    Lines rows, columns; // that hold all its neighbours
} Squad;

typedef struct Tallies {
    Doubles sums[SUMS];
} Tallies;

IN_LANES void meet_simply(const Squad *squad, const Sighting *other, Ints *sums) {
    const Gazes *gazes = &squad->gazes;
    const Floats x = to_floats((Ints)(other->x - squad->x)) * squad->step_x;
    const Floats y = to_floats((Ints)(other->y - squad->y)) * squad->step_y;
    const Floats squared = x * x + y * y;
    const Mask is_seen = at_most(squared, gazes->ranges[TERM_COHESION]);
    const Mask is_close = below(squared, gazes->ranges[TERM_SEPARATION]);
    const Ints away_x = ints_where(is_seen, x * -gazes->offset_scale);
    const Ints away_y = ints_where(is_seen, y * -gazes->offset_scale);
    add_where(&sums[SUM_CLOSE], is_close, away_x);
    add_where(&sums[SUM_CLOSE + 1], is_close, away_y);
    add_where(&sums[SUM_COURSE], is_seen, (Ints){0} + other->course_x);
    add_where(&sums[SUM_COURSE + 1], is_seen, (Ints){0} + other->course_y);
    sums[SUM_OFFSET] -= away_x;
    sums[SUM_OFFSET + 1] -= away_y;
    count_where(&sums[SUM_COUNTED], is_seen);
}

IN_LANES Mask counts_for(const Gazes *gazes, SteeringTerm term, Floats squared, Floats facing) {
    const Mask is_in_view =
        at_most(squared, gazes->ranges[term]) & at_most(gazes->cosines[term] * squared, facing);
    return below(squared, gazes->all_round) | is_in_view;
}

IN_LANES void meet_as_reynolds(const Squad *squad, const Sighting *other, Ints *sums) {
    const Gazes *gazes = &squad->gazes;
    const Floats x = to_floats((Ints)(other->x - squad->x)) * squad->step_x;
    const Floats y = to_floats((Ints)(other->y - squad->y)) * squad->step_y;
    const Floats squared = x * x + y * y;
    const Floats ahead = x * (to_floats(squad->course_x) / (float)GAZE_ONE) +
                         y * (to_floats(squad->course_y) / (float)GAZE_ONE);
    const Floats facing = ahead * (Floats)((Ints)ahead & INT32_MAX);
    const Floats push = gazes->push_scale / (squared + gazes->softening);
    const Mask repels = counts_for(gazes, TERM_SEPARATION, squared, facing);
    const Mask leads = counts_for(gazes, TERM_ALIGNMENT, squared, facing);
    const Mask attracts = counts_for(gazes, TERM_COHESION, squared, facing);
    sums[SUM_CLOSE] -= ints_where(repels, x * push);
    sums[SUM_CLOSE + 1] -= ints_where(repels, y * push);
    add_where(&sums[SUM_COURSE], leads, (other->course_x - squad->course_x) / 2);
    add_where(&sums[SUM_COURSE + 1], leads, (other->course_y - squad->course_y) / 2);
    sums[SUM_OFFSET] += ints_where(attracts, x * gazes->offset_scale);
    sums[SUM_OFFSET + 1] += ints_where(attracts, y * gazes->offset_scale);
    count_where(&sums[SUM_COUNTED], at_most(squared, (Floats){0}));
}

// The sums in 32 bits, and how many more summands they can take.
typedef struct Counting {
    Ints sums[SUMS];
    uint32_t room;
    bool was_emptied; // until then the tallies are unset, as clearing them takes long
} Counting;

IN_LANES void empty_into(Tallies *tallies, Counting *counting) {
#pragma GCC unroll 8
    for (size_t sum = 0; sum < SUMS; sum++) {
        const Doubles lanes = __builtin_convertvector(counting->sums[sum], Doubles);
        if (counting->was_emptied) {
            tallies->sums[sum] += lanes;
        } else {
            tallies->sums[sum] = lanes;
        }
        counting->sums[sum] = (Ints){0};
    }
    counting->room = MOST_SUMMANDS;
    counting->was_emptied = true;
}

IN_LANES void meet_run(const Squad *squad, Steering steering, const Sighting *sightings,
                       SlotRun run, Counting *counting, Tallies *tallies) {
    while (true) {
        const bool fits = run.end - run.first <= counting->room;
        const uint32_t end = fits ? run.end : run.first + counting->room;
        for (const Sighting *other = &sightings[run.first]; other < &sightings[end]; other++) {
            if (steering == STEERING_SIMPLE) {
                meet_simply(squad, other, counting->sums);
            } else {
                meet_as_reynolds(squad, other, counting->sums);
            }
        }
        if (fits) {
            counting->room -= end - run.first;
            return;
        }
        empty_into(tallies, counting);
        run.first = end;
    }
}

IN_LANES void look_around(const Crowd *crowd, const Squad *squad, Steering steering,
                          Tallies *tallies) {
    Counting counting = {.room = MOST_SUMMANDS};
    const uint32_t past = squad->columns.first + squad->columns.count;
    const bool wraps = past > crowd->columns;
    uint32_t row = squad->rows.first;
    for (uint32_t i = 0; i < squad->rows.count; i++) {
        const uint32_t *start = &crowd->cell_start.items[(size_t)row * crowd->columns];
        const SlotRun run = {start[squad->columns.first], start[wraps ? crowd->columns : past]};
        meet_run(squad, steering, crowd->sightings.items, run, &counting, tallies);
        if (wraps) {
            const SlotRun rest = {start[0], start[past - crowd->columns]};
            meet_run(squad, steering, crowd->sightings.items, rest, &counting, tallies);
        }
        row = row + 1 < crowd->rows ? row + 1 : 0;
    }
    empty_into(tallies, &counting);
}

IN_LANES Tally tally_of(const Tallies *tallies, size_t lane) {
    const Doubles *sums = tallies->sums;
    return (Tally){{sums[SUM_CLOSE][lane], sums[SUM_CLOSE + 1][lane]},
                   {sums[SUM_COURSE][lane], sums[SUM_COURSE + 1][lane]},
                   {sums[SUM_OFFSET][lane], sums[SUM_OFFSET + 1][lane]},
                   sums[SUM_COUNTED][lane]};
}

// For a boid that is watched, or that shares its place with another.
LANES_TARGET static void sense_alone(const Sensing *sensing, uint32_t slot, Tally tally) {
    const Sky *sky = sensing->sky;
    const uint32_t index = sky->crowd.body.items[slot];
    const SkyBody *boid = &sky->bodies.items[index];
    const Urges urges = tally_urges(sky, boid, sky->crowd.sightings.items[slot], tally);
    sensing->forces[index] = urges_weigh(&urges, instincts_of(boid->genotype));
    if (sensing->urges != NULL) {
        sensing->urges[index] = urges;
    }
}

// Serves those of the squad that have this steering.
IN_LANES void sense_with(const Sensing *sensing, const Squad *squad, Steering steering) {
    const Crowd *crowd = &sensing->sky->crowd;
    const Gazes *gazes = &squad->gazes;
    // The forces are scattered, and another thread may hold their lines: fetch them meanwhile.
    for (uint32_t lane = 0; lane < squad->size; lane++) {
        __builtin_prefetch(&sensing->forces[crowd->body.items[squad->first + lane]], 1);
    }
    Tallies tallies;
    look_around(crowd, squad, steering, &tallies);
    double force_x[LANES];
    double force_y[LANES];
    for (size_t lane = 0; lane < LANES; lane++) {
        const Tally tally = tally_of(&tallies, lane);
        const Vector course = {squad->course_x[lane], squad->course_y[lane]};
        const Urges urges = steering == STEERING_SIMPLE
                                ? tally_simple_urges(tally, course, gazes->reach[lane])
                                : tally_reynolds_urges(tally);
        Vector force = {0, 0};
        for (size_t term = 0; term < STEERING_TERMS; term++) {
            force = sky_along(force, urges.terms[term], gazes->weights[term][lane]);
        }
        force_x[lane] = force.x;
        force_y[lane] = force.y;
    }
    const bool is_mixed =
        gazes->has_steering[STEERING_SIMPLE] && gazes->has_steering[STEERING_REYNOLDS];
    for (uint32_t lane = 0; lane < squad->size; lane++) {
        if (is_mixed && gazes->instincts[lane]->steering != steering) {
            continue;
        }
        const uint32_t slot = squad->first + lane;
        if (sensing->urges != NULL ||
            (steering == STEERING_REYNOLDS && tallies.sums[SUM_COUNTED][lane] > 1)) {
            sense_alone(sensing, slot, tally_of(&tallies, lane));
        } else {
            sensing->forces[crowd->body.items[slot]] = (Vector){force_x[lane], force_y[lane]};
        }
    }
}

LANES_TARGET static void set_gaze(Gazes *gazes, size_t lane, const BoidsRules *rules,
                                  const Instincts *instincts) {
    const Gaze gaze = gaze_of(rules, instincts);
    gazes->instincts[lane] = instincts;
    gazes->reach[lane] = gaze.reach;
    gazes->all_round[lane] = gaze.all_round;
    gazes->offset_scale[lane] = gaze.offset_scale;
    gazes->push_scale[lane] = gaze.push_scale;
    gazes->softening[lane] = gaze.softening;
    for (size_t term = 0; term < TERM_OBSTACLE; term++) {
        gazes->ranges[term][lane] = gaze.ranges[term];
        gazes->cosines[term][lane] = gaze.cosines[term];
    }
    for (size_t term = 0; term < STEERING_TERMS; term++) {
        gazes->weights[term][lane] = instincts->weights[term];
    }
}

IN_LANES uint32_t slot_in_lane(const Squad *squad, uint32_t lane) {
    return squad->first + (lane < squad->size ? lane : squad->size - 1);
}

LANES_TARGET static void read_genes(const Sky *sky, Squad *squad) {
    Gazes *gazes = &squad->gazes;
    double reach = 0;
    gazes->has_steering[STEERING_REYNOLDS] = gazes->has_steering[STEERING_SIMPLE] = false;
    for (uint32_t lane = 0; lane < LANES; lane++) {
        const SkyBody *boid = &sky->bodies.items[sky->crowd.body.items[slot_in_lane(squad, lane)]];
        const Instincts *instincts = instincts_of(boid->genotype);
        if (gazes->instincts[lane] != instincts) {
            set_gaze(gazes, lane, &sky->rules, instincts);
        }
        gazes->has_steering[instincts->steering] = true;
        reach = maths_max(reach, gazes->reach[lane]);
    }
    const Vector steps = sky_scaled(sighting_scale(&sky->rules), gaze_with_margin(reach));
    gazes->reach_x = (uint32_t)maths_min(steps.x, UINT32_MAX);
    gazes->reach_y = (uint32_t)maths_min(steps.y, UINT32_MAX);
}

IN_LANES void read_places(const Crowd *crowd, Squad *squad) {
    const Sighting *own = &crowd->sightings.items[squad->first];
    Sighting padded[LANES];
    if (squad->size < LANES) {
        for (uint32_t lane = 0; lane < LANES; lane++) {
            padded[lane] = crowd->sightings.items[slot_in_lane(squad, lane)];
        }
        own = padded;
    }
    uint32_t x[LANES];
    uint32_t y[LANES];
    int32_t course_x[LANES];
    int32_t course_y[LANES];
    uint32_t top = UINT32_MAX;
    uint32_t bottom = 0;
    uint32_t left = UINT32_MAX;
    uint32_t right = 0;
#pragma GCC unroll 1 // so that it is vectorised
    for (size_t lane = 0; lane < LANES; lane++) {
        x[lane] = own[lane].x;
        y[lane] = own[lane].y;
        course_x[lane] = own[lane].course_x;
        course_y[lane] = own[lane].course_y;
        left = x[lane] < left ? x[lane] : left;
        right = x[lane] > right ? x[lane] : right;
        top = y[lane] < top ? y[lane] : top;
        bottom = y[lane] > bottom ? y[lane] : bottom;
    }
    memcpy(&squad->x, x, sizeof x);
    memcpy(&squad->y, y, sizeof y);
    memcpy(&squad->course_x, course_x, sizeof course_x);
    memcpy(&squad->course_y, course_y, sizeof course_y);
    squad->columns = crowd_lines_near(left, right, squad->gazes.reach_x, crowd->columns);
    squad->rows = crowd_lines_near(top, bottom, squad->gazes.reach_y, crowd->rows);
}

LANES_TARGET static void sense_slots(const Job *job, size_t first, size_t end) {
    const Sensing *sensing = (const Sensing *)job;
    const Sky *sky = sensing->sky;
    const Crowd *crowd = &sky->crowd;
    Squad squad = {.step_x = sighting_step(sky->rules.width),
                   .step_y = sighting_step(sky->rules.height)};
    for (squad.first = (uint32_t)first; squad.first < end; squad.first += squad.size) {
        // A squad keeps to one row.
        const size_t row = crowd_line(crowd->sightings.items[squad.first].y, crowd->rows);
        const size_t row_end = crowd->cell_start.items[(row + 1) * crowd->columns];
        const size_t left = (row_end < end ? row_end : end) - squad.first;
        squad.size = left < LANES ? (uint32_t)left : LANES;
        if (crowd->common_instincts == NULL || squad.first == first) {
            read_genes(sky, &squad);
        }
        read_places(crowd, &squad);
        if (squad.gazes.has_steering[STEERING_SIMPLE]) {
            sense_with(sensing, &squad, STEERING_SIMPLE);
        }
        if (squad.gazes.has_steering[STEERING_REYNOLDS]) {
            sense_with(sensing, &squad, STEERING_REYNOLDS);
        }
    }
}
