#include "tests/support/range_ends.h"

#include "core/base/field_text.h"
#include "tests/support/check.h"
#include "tests/support/trial.h"

#include <inttypes.h>
#include <stdio.h>

static const struct {
    const char *world, *setting, *companions;
    bool is_costly;
} SPECIAL_ENDS[] = {
    {"blocks", "founders=1000000", "procedure=dp2 width=100000 height=100000", true},
    {"blocks", "width=40", "founders=4", false},
    {"blocks", "height=40", "founders=8", false},
    {"boids", "founders=1000000", "", true},
    {"cambrium", "plants=1000000", "start-width=100000 start-height=100000", true},
    {"cambrium", "founders=100000", "start-width=1000000 start-height=1000000", true},
    {"critters", "width=4000", "height=10 founders=150", false},
    {"critters", "height=4000", "width=10 founders=150", false},
    {"critters", "growth=1000000", "", true},
    {"critters", "garden-size=4000", "width=4000 height=4000 founders=100", true},
    {"critters", "founders=16000000", "max-critters=16000000 genes=2", true},
    {"critters", "max-critters=0", "founders=0", false},
    {"floys", "founders=1000000", "", true},
    {"floys", "strangers=1000000", "", true},
    {"sticks", "founders=1000", "", true},
    {"sticks", "creatures=1000", "", true},
    {"traffic", "founders=1000000", "length=10000000", true},
    {"traffic", "length=100", "founders=10", false},
    {"traffic", "minimum-gap=20", "founders=20", false},
};

static void add_end(RangeEnds *ends, const WorldType *world, const Field *field, double number) {
    RangeEnd end = {.world = world, .field = field, .companions = ""};
    Text value = {0};
    field_format(field, &(Value){.number = number}, &value);
    snprintf(end.setting, sizeof end.setting, "%s=%s", field->name, text_string(&value));
    text_free(&value);
    for (size_t i = 0; i < COUNT_OF(SPECIAL_ENDS); i++) {
        if (string_equal(SPECIAL_ENDS[i].world, world->name) &&
            string_equal(SPECIAL_ENDS[i].setting, end.setting)) {
            end.companions = SPECIAL_ENDS[i].companions;
            end.is_costly = SPECIAL_ENDS[i].is_costly;
        }
    }
    LIST_PUSH(ends, end);
}

RangeEnds range_ends_of(const WorldType *world) {
    RangeEnds ends = {0};
    for (size_t i = 0; i < world->parameters.count; i++) {
        const Field *field = &world->parameters.fields[i];
        if (field->type == FIELD_CHOICE) {
            for (size_t choice = 0; field->choices[choice] != NULL; choice++) {
                add_end(&ends, world, field, (double)choice);
            }
        } else if (field->type == FIELD_BOOL) {
            add_end(&ends, world, field, 0);
            add_end(&ends, world, field, 1);
        } else if (field->type != FIELD_TEXT) {
            REQUIRE(field_has_range(field));
            add_end(&ends, world, field, field->low);
            add_end(&ends, world, field, field->high);
        }
    }
    return ends;
}

static void require(bool holds, const EndRun *plan, const Run *run, const char *fault) {
    if (!holds) {
        check_fail(__FILE__, __LINE__, "%s %s, then %s: at tick %" PRId64 ", %s", plan->world,
                   plan->settings, plan->change != NULL ? plan->change : "no change",
                   run->world->tick, fault);
    }
}

static void check_numbers(const EndRun *plan, const Run *run) {
    const World *world = run->world;
    const WorldType *type = world->type;
    size_t alive = 0;
    for (size_t i = 0; i < type->body_count(world); i++) {
        const Body body = type->body(world, i);
        alive += body.alive;
        require(isfinite(body.x) && isfinite(body.y) && !isinf(body.heading) &&
                    !isinf(body.energy) && !isinf(body.fitness),
                plan, run, "a body has a number that is not finite");
    }
    require(alive == type->alive_count(world) &&
                (int64_t)alive == world->counters.births - world->counters.deaths,
            plan, run, "births and deaths do not add up to the living");
    double series[MOST_SERIES];
    type->measure(world, series);
    for (size_t i = 0; i < type->series.count; i++) {
        require(!isinf(series[i]), plan, run, "a series is infinite");
    }
}

static void check_drawing(const EndRun *plan, const Run *run) {
    enum { PIXELS = 800 };
    const World *world = run->world;
    const Box box = world->type->bounds(world);
    const double side = maths_max(box.right - box.left, fabs(box.bottom - box.top));
    require(isfinite(side) && side > 0, plan, run, "the camera has nothing to show");
    const Viewport viewport = {.visible = box, .pixels_per_unit = PIXELS / side};
    Scene scene = {0};
    world->type->draw(world, &viewport, &scene);
    const size_t best = world_best_body(world);
    if (best != NOT_FOUND && world->type->draw_senses != NULL) {
        world->type->draw_senses(world, best, &viewport, &scene);
    }
    scene_free(&scene);
}

static void check_going_on(const EndRun *plan, Run *run) {
    const RunOptions options = {.threads = 1,
                                .tuning = plan->is_tuned_only ? run->world->tuning : TUNING_PLAIN};
    Snapshot snapshot = run_save(run);
    Diagnostics diagnostics = {0};
    Run *loaded = run_load(run->experiment, &snapshot, options, &diagnostics);
    snapshot_free(&snapshot);
    require(loaded != NULL, plan, run, loaded != NULL ? "" : diagnostics.items[0].message);
    diagnostics_free(&diagnostics);
    run_step(run, NULL, NULL);
    run_step(loaded, NULL, NULL);
    require(run_hash(run) == run_hash(loaded), plan, run, "the loaded state goes another way");
    run_free(loaded);
}

// At least one tick.
static void advance(const EndRun *plan, Run *run, int64_t thirds) {
    do {
        run_step(run, NULL, NULL);
    } while (run->world->tick < plan->ticks * thirds / 3 && run->work < plan->work * thirds / 3);
    check_numbers(plan, run);
}

static bool add_change(const char *change, Trial *trial, Diagnostics *refusal) {
    const FieldTable *table = &trial->experiment->world->parameters;
    char *name = string_copy_bytes(change, strcspn(change, "="));
    Intervention set = intervention_new(INTERVENTION_SET, trial->run->world->tick + 1);
    set.parameter = fields_find(table, name);
    REQUIRE(
        set.parameter != NOT_FOUND &&
        field_parse(&table->fields[set.parameter], change + strlen(name) + 1, &set.value, refusal));
    free(name);
    experiment_add(trial->experiment, set);
    return experiment_finish(trial->experiment, refusal);
}

bool end_run_is_sound(const EndRun *plan, Diagnostics *refusal) {
    Trial trial = trial_new(plan->world, 1, plan->settings);
    if (experiment_finish(trial.experiment, refusal)) {
        trial.run = run_start(trial.experiment, (RunOptions){.threads = 1}, refusal);
    }
    bool is_accepted = trial.run != NULL;
    if (is_accepted && plan->change != NULL) {
        advance(plan, trial.run, 1);
        is_accepted = add_change(plan->change, &trial, refusal);
    }
    if (is_accepted) {
        advance(plan, trial.run, 3);
        check_drawing(plan, trial.run);
        check_going_on(plan, trial.run);
    }
    trial_free(&trial);
    return is_accepted;
}
