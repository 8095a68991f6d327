#include "core/worlds/traffic/placing.h"

#include "core/base/numbers.h"
#include "core/worlds/traffic/track.h"

#include <inttypes.h>

enum { BRAKE_TICKS = 25 };

static void put_car(Road *road, Genotype *genotype, int64_t lane, int64_t position, double speed) {
    const Id id = world_take_id(&road->world);
    road_append(road, (Car){.position = position % traffic_lap(&road->rules),
                            .lane = lane,
                            .from_lane = lane,
                            .speed = speed,
                            .genotype = genotype,
                            .id = id,
                            .born = road->world.tick});
    world_note_birth(&road->world, id, 0, false);
}

// Founders are dealt to the lanes in turn. Each is a little out of step, which seeds the waves.
static void put_founder(Road *road, Genotype *genotype, int64_t index, Random *random) {
    const TrafficRules *rules = &road->rules;
    const int64_t lane = index % rules->lanes;
    const int64_t in_lane = (rules->founders - lane + rules->lanes - 1) / rules->lanes;
    const int64_t spacing = traffic_lap(rules) / in_lane;
    const double slack = (double)(spacing - traffic_slot(rules));
    const int64_t position = spacing * (index / rules->lanes) + spacing * lane / rules->lanes +
                             (int64_t)(random_unit(random) * slack / 2);
    put_car(road, genotype, lane + 1, position, 0);
}

bool traffic_start(World *world, Diagnostics *diagnostics) {
    (void)diagnostics; // that the founders fit is checked with the parameters
    Road *road = (Road *)world;
    const TrafficRules *rules = &road->rules;
    Genotype *genotypes[2] = {NULL};
    uint32_t to_come = (uint32_t)floor(rules->aggressive_share * (double)rules->founders + 0.5);
    for (int64_t i = 0; i < rules->founders; i++) {
        Random random = world_random(world, world_next_id(world), DRAW_FOUNDER);
        const bool is_aggressive = random_below(&random, (uint32_t)(rules->founders - i)) < to_come;
        to_come -= is_aggressive;
        if (genotypes[is_aggressive] == NULL) {
            Genome *genome = is_aggressive ? driver_genome("Aggressive", rules->high_aggression)
                                           : driver_genome("Calm", rules->calm_aggression);
            genotypes[is_aggressive] =
                world_new_genotype(world, genome, world_next_id(world), NULL, NULL);
        }
        put_founder(road, genotypes[is_aggressive], i, &random);
    }
    genotype_release(genotypes[0]);
    genotype_release(genotypes[1]);
    return true;
}

// A total order, so that the widest does not depend on how the heap was built.
static bool is_wider(const Opening *a, const Opening *b) {
    if (a->span != b->span || a->is_whole_lane != b->is_whole_lane) {
        return a->span != b->span ? a->span > b->span : a->is_whole_lane;
    }
    return a->lane != b->lane ? a->lane < b->lane : a->start < b->start;
}

static void push_opening(Road *road, Opening opening) {
    LIST_PUSH(&road->openings, opening);
    Opening *heap = road->openings.items;
    size_t place = road->openings.count - 1;
    for (; place > 0 && is_wider(&opening, &heap[(place - 1) / 2]); place = (place - 1) / 2) {
        heap[place] = heap[(place - 1) / 2];
    }
    heap[place] = opening;
}

static void replace_widest(Road *road, Opening opening) {
    Opening *heap = road->openings.items;
    size_t place = 0;
    for (size_t child = 1; child < road->openings.count; child = 2 * place + 1) {
        child += child + 1 < road->openings.count && is_wider(&heap[child + 1], &heap[child]);
        if (!is_wider(&heap[child], &opening)) {
            break;
        }
        heap[place] = heap[child];
        place = child;
    }
    heap[place] = opening;
}

static void list_openings(Road *road) {
    road_survey(road);
    bool is_used[MOST_LANES + 1] = {false};
    for (size_t i = 0; i < road->cars.count; i++) {
        const Car *car = &road->cars.items[i];
        const Car *ahead = &road->cars.items[road->neighbours.items[i].ahead[SIDE_OWN]];
        is_used[car->lane] = true;
        if (car->lane != SHOULDER_LANE) {
            const int64_t span = road_gap(road, car, ahead) + CAR_LENGTH;
            push_opening(road, (Opening){car->lane, car->position, span, ahead->speed, false});
        }
    }
    for (int64_t lane = 1; lane <= road->rules.lanes; lane++) {
        if (!is_used[lane]) {
            push_opening(road, (Opening){lane, 0, traffic_lap(&road->rules), 0, true});
        }
    }
}

// Near the middle of the widest opening, at a place that wastes no room for later cars.
static bool add_anywhere(Road *road, Genotype *genotype, Diagnostics *diagnostics) {
    if (road->openings.count == 0) {
        list_openings(road);
    }
    const Opening widest = road->openings.items[0];
    const int64_t slots = widest.span / traffic_slot(&road->rules);
    if (slots < 2) {
        Diagnostic *error = diagnose_error(
            diagnostics, "no more cars fit on the road: with its gaps as they are, it holds %zu",
            road->cars.count);
        diagnostic_hint(error, "add fewer cars, or raise length or lanes");
        return false;
    }
    const int64_t offset = widest.is_whole_lane ? 0 : widest.span / slots * (slots / 2);
    const int64_t position = (widest.start + offset) % traffic_lap(&road->rules);
    put_car(road, genotype, widest.lane, position, widest.speed);
    replace_widest(road,
                   (Opening){widest.lane, position, widest.span - offset, widest.speed, false});
    if (!widest.is_whole_lane) {
        push_opening(road, (Opening){widest.lane, widest.start, offset, widest.speed, false});
    }
    return true;
}

// At the point of a lane that is nearest to `point`.
static bool add_at(Road *road, Genotype *genotype, Vector point, Diagnostics *diagnostics) {
    const Track track = track_of(&road->rules);
    const Spot spot = track_spot(&track, point);
    const double lanes = (double)track.lanes;
    const int64_t lane = (int64_t)maths_clamp(lanes - floor(spot.outward / track.lane_width),
                                              road->rules.shoulder ? SHOULDER_LANE : 1, lanes);
    const int64_t lap = traffic_lap(&road->rules);
    const int64_t position = (int64_t)maths_clamp(spot.along * METRE, 0, (double)(lap - 1));
    int64_t nearest = lap;
    double speed = 0;
    for (size_t i = 0; i < road->cars.count; i++) {
        const Car *car = &road->cars.items[i];
        const int64_t distance = road_distance(road, position, car->position);
        if (car->lane == lane && (distance < CAR_LENGTH || lap - distance < CAR_LENGTH)) {
            Diagnostic *error = diagnose_error(
                diagnostics, "a car at (%s, %s) would overlap car %" PRId64,
                number_rounded(point.x, 6).text, number_rounded(point.y, 6).text, car->id);
            diagnostic_hint(error, "leave out x and y, and it takes the widest gap");
            return false;
        }
        if (car->lane == lane && distance < nearest) {
            nearest = distance;
            speed = car->speed;
        }
    }
    put_car(road, genotype, lane, position, speed);
    road->openings.count = 0;
    return true;
}

static bool require_point_or_none(Placement placement, Diagnostics *diagnostics) {
    if (!isnan(placement.x) != !isnan(placement.y)) {
        diagnose_error(diagnostics, "a place on the road needs both x and y");
        return false;
    }
    const Range legal = {-1e9, 1e9, 0};
    return placement_require(placement.x, legal, "x", diagnostics) &&
           placement_require(placement.y, legal, "y", diagnostics);
}

bool traffic_add(World *world, Genotype *genotype, Placement placement, Diagnostics *diagnostics) {
    if (!require_point_or_none(placement, diagnostics)) {
        return false;
    }
    return isnan(placement.x)
               ? add_anywhere((Road *)world, genotype, diagnostics)
               : add_at((Road *)world, genotype, (Vector){placement.x, placement.y}, diagnostics);
}

static size_t pick_car(const Road *road, Placement placement) {
    if (isnan(placement.x)) {
        Random random = world_random(&road->world, 0, DRAW_BRAKER);
        return random_below(&random, (uint32_t)road->cars.count);
    }
    const Track track = track_of(&road->rules);
    size_t nearest = 0;
    double least = HUGE_VAL;
    for (size_t i = 0; i < road->cars.count; i++) {
        const Vector point = track_car_pose(&track, &road->cars.items[i]).point;
        const Vector offset = {point.x - placement.x, point.y - placement.y};
        const double squared = offset.x * offset.x + offset.y * offset.y;
        if (squared < least) {
            least = squared;
            nearest = i;
        }
    }
    return nearest;
}

bool traffic_act(World *world, size_t action, Placement placement, Diagnostics *diagnostics) {
    Road *road = (Road *)world;
    if (!require_point_or_none(placement, diagnostics)) {
        return false;
    }
    if (road->cars.count == 0) {
        diagnose_error(diagnostics, "there is no car on the road to stop");
        return false;
    }
    Car *car = &road->cars.items[pick_car(road, placement)];
    const int64_t ticks = action == TRAFFIC_BRAKE ? BRAKE_TICKS : LONGEST_HALT;
    car->halt = car->halt > ticks ? car->halt : ticks;
    return true;
}
