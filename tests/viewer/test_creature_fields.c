// What the tools for creatures work out without a window.
#include "tests/support/recordings.h"
#include "tests/viewer/recorded.h"

#include "formats/recording/lifespan.h"
#include "viewer/creatures/coloring.h"
#include "viewer/creatures/hover.h"
#include "viewer/creatures/ranking.h"
#include "viewer/sight.h"
#include "viewer/stage.h"

static const Viewport ALL = {.visible = {-1e6, -1e6, 1e6, 1e6}, .pixels_per_unit = 4};

static Run *start(const Experiment *experiment, int64_t ticks) {
    Diagnostics diagnostics = {0};
    Run *run = run_start(experiment, (RunOptions){.threads = 1}, &diagnostics);
    REQUIRE(run != NULL);
    while (run->world->tick < ticks) {
        run_step(run, NULL, NULL);
    }
    diagnostics_free(&diagnostics);
    return run;
}

static void assert_ranked(const World *world, const Facet *facet, bool descending) {
    const size_t count = world->type->body_count(world);
    size_t *bodies = NEW_ARRAY(size_t, 2 * count);
    size_t *order = bodies + count;
    for (size_t i = 0; i < count; i++) {
        bodies[i] = i;
    }
    ranking_sort(world, bodies, count, facet, descending, order);
    FacetValue last = {0};
    for (size_t i = 0; i < count; i++) {
        const Body body = world->type->body(world, order[i]);
        FacetValue value = facet_value(facet, world, &body);
        value.number =
            facet->field->type == FIELD_ANGLE ? maths_wrap_angle(value.number) : value.number;
        if (i > 0 && facet_value_exists(value)) {
            REQUIRE(facet_value_exists(last));
            const double rise = value.text != NULL && last.text != NULL
                                    ? (double)(strcmp(value.text, last.text) > 0) -
                                          (double)(strcmp(value.text, last.text) < 0)
                                    : value.number - last.number;
            assert_true(rise == 0 ? order[i] > order[i - 1] : (rise < 0) == descending);
        }
        last = value;
    }
    free(bodies);
}

TEST(in_every_world_each_listed_field_can_be_found_sorted_and_coloured_by) {
    for (size_t w = 0; w < world_type_count(); w++) {
        Experiment *experiment = small_experiment(world_type_at(w), 1);
        Run *run = start(experiment, 30);
        const World *world = run->world;
        const Body best = world->type->body(world, world_best_body(world));
        Facets facets = {0};
        facets_list(world, &best, &facets);
        assert_true(facets.count > 8);
        for (size_t i = 0; i < facets.count && i < 30; i++) {
            Facet found;
            Diagnostics diagnostics = {0};
            REQUIRE(facet_require(world, facets.items[i].name, &found, &diagnostics));
            assert_ptr_equal(found.field, facets.items[i].field);
            assert_ranked(world, &found, i % 2 == 0);
            Scene scene = {0};
            world->type->draw(world, &ALL, &scene);
            coloring_apply(&found, world, (ChartAxis){0}, false, &scene);
            assert_true(scene.key.count >= 2);
            assert_int_equal(scene.key.items[0].color.alpha, 0);
            scene_free(&scene);
        }
        LIST_FREE(&facets);
        run_free(run);
        experiment_free(experiment);
    }
}

static size_t count_sense_marks(const World *world, Id id) {
    size_t counts[2];
    for (size_t i = 0; i < 2; i++) {
        Scene scene = {0};
        sight_draw(&(Sight){.id = id, .shows_senses = i == 1}, world, &(Trails){0}, &ALL, &scene);
        counts[i] = scene.shapes.count + scene.solids.count;
        scene_free(&scene);
    }
    return counts[1] - counts[0];
}

static void give_receptors(World *world) {
    Genome *genome = world->type->genome.sample();
    const size_t last = genome->records.count - 1;
    const RecordKind *kind = genome_kind(genome, last);
    value_set_text(&genome->records.items[last].genes[fields_find(&kind->genes, kind->content)],
                   "X[T]X[G]X[S]");
    Genotype *genotype = world_new_genotype(world, genome, 0, NULL, NULL);
    world->type->replace(world, world_best_body(world), genotype);
    genotype_release(genotype);
}

TEST(every_world_draws_senses_and_only_those_of_the_living) {
    for (size_t w = 0; w < world_type_count(); w++) {
        Experiment *experiment = small_experiment(world_type_at(w), 1);
        Run *run = start(experiment, 5);
        const World *world = run->world;
        const size_t index = world_best_body(world);
        if (string_equal(world->type->name, "sticks")) {
            give_receptors(run->world);
        }
        const uint64_t hash = run_hash(run);
        const Body best = world->type->body(world, index);
        assert_true(count_sense_marks(world, best.id) > 0);
        assert_int_equal(count_sense_marks(world, world->last_id + 1), 0);
        assert_int_equal(run_hash(run), hash);
        run_free(run);
        experiment_free(experiment);
    }
}

TEST(more_energy_is_a_lighter_colour_and_a_mistyped_field_gets_a_hint) {
    Experiment *experiment = small_experiment(world_type_find("critters"), 1);
    Run *run = start(experiment, 30);
    const World *world = run->world;
    Scene scene = {0};
    sight_draw(&(Sight){.color_by = "energy"}, world, &(Trails){0}, &ALL, &scene);
    double energies[2] = {HUGE_VAL, -HUGE_VAL};
    uint8_t greens[2] = {0};
    for (size_t i = 0; i < scene.shapes.count; i++) {
        const Shape *shape = &scene.shapes.items[i];
        const double energy =
            shape->id != 0 ? world->type->body(world, world_find_body(world, shape->id)).energy
                           : (double)NAN;
        for (size_t end = 0; end < 2; end++) {
            if (end == 0 ? energy < energies[0] : energy > energies[1]) {
                energies[end] = energy;
                greens[end] = shape->fill.green;
            }
        }
    }
    assert_true(greens[1] > greens[0] + 100);
    assert_true(scene.key.items[1].is_on_scale);
    Diagnostics diagnostics = {0};
    assert_false(sight_check(&(Sight){.color_by = "enrgy"}, world, &diagnostics));
    assert_non_null(strstr(diagnostics.items[0].hint, "\"energy\""));
    assert_false(sight_check(&(Sight){.color_by = "a->b"}, world, &diagnostics));
    diagnostics_free(&diagnostics);
    scene_free(&scene);
    run_free(run);
    experiment_free(experiment);
}

TEST(lifespans_are_those_seen_by_stepping_through_the_whole_run) {
    Scratch scratch = scratch_new();
    Diagnostics diagnostics = {0};
    const char *path = scratch_path(&scratch, "meadow.biotope");
    Experiment *experiment = small_experiment(world_type_find("critters"), 1);
    for (int part = 0; part < 4; part++) { // each ends with a keyframe
        Recorder *recorder = part == 0 ? recorder_create(path, experiment, 1, false, &diagnostics)
                                       : recorder_resume(path, 1, &diagnostics);
        for (int i = 0; i < 100; i++) {
            REQUIRE(recorder != NULL && recorder_step(recorder, &diagnostics));
        }
        REQUIRE(recorder_close(recorder, &diagnostics));
    }
    Run *run = start(experiment, 0);
    LIST(Lifespan) seen = {0};
    for (; run->world->tick <= 400; run_step(run, NULL, NULL)) {
        while ((Id)seen.count < run->world->last_id) {
            LIST_PUSH(&seen, (Lifespan){.birth = run->world->tick, .death = -1});
        }
        for (size_t i = 0; i < seen.count; i++) {
            if (seen.items[i].death < 0 && world_find_body(run->world, (Id)i + 1) == NOT_FOUND) {
                seen.items[i].death = run->world->tick;
            }
        }
    }
    Recording *recording = recording_open(path, &diagnostics);
    REQUIRE(recording != NULL);
    size_t dead = 0;
    Lifespan span;
    for (size_t i = 0; i < seen.count; i += 1 + seen.count / 8) {
        REQUIRE(recording_lifespan(recording, (Id)i + 1, (SeekOptions){.threads = 1}, &span,
                                   &diagnostics));
        assert_int_equal(span.birth, seen.items[i].birth);
        assert_int_equal(span.death, seen.items[i].death);
        assert_int_equal(span.cause != NULL, span.death >= 0);
        dead += span.death >= 0 && span.birth > 0;
    }
    assert_true(dead > 0);
    assert_false(
        recording_lifespan(recording, (Id)seen.count + 1, (SeekOptions){0}, &span, &diagnostics));
    assert_non_null(strstr(diagnostics.items[0].message, "ids have only reached"));
    diagnostics_free(&diagnostics);
    LIST_FREE(&seen);
    recording_close(recording);
    run_free(run);
    experiment_free(experiment);
    scratch_free(&scratch);
}

TEST(a_place_on_the_ground_is_found_again_from_the_window) {
    const Stage stage = {.is_spatial = true,
                         .space.camera = {{10, 40, 700, 400}, ORBIT_USUAL, 0.3}};
    Vector point;
    Vector place;
    const Orbit orbit = orbit_camera_orbit(&stage.space.camera);
    assert_true(orbit_project(&orbit, (Vector3){0.4, -0.3, 0}, &point));
    point = scene_transform_apply(orbit_camera_transform(&stage.space.camera), point);
    assert_true(stage_to_world(&stage, point, &place));
    assert_near(place.x, 0.4, 1e-9);
    assert_near(place.y, -0.3, 1e-9);
    assert_false(stage_to_world(&stage, (Vector){300, -400}, &place));
}

TEST(a_summary_stays_a_while_with_a_creature_that_has_moved_on) {
    Hover hover = {0};
    const Vector here = {10, 20}, there = {11, 20};
    assert_int_equal(hover_subject(&hover, here, 7, 100), 7);
    assert_int_equal(hover_subject(&hover, here, 0, 101), 7);
    assert_int_equal(hover_subject(&hover, here, 8, 102), 7);
    assert_int_equal(hover_subject(&hover, here, 8, 104), 8);
    assert_int_equal(hover_subject(&hover, there, 9, 105), 9);
    assert_int_equal(hover_subject(&hover, here, 0, 105.1), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_every_world_each_listed_field_can_be_found_sorted_and_coloured_by),
        cmocka_unit_test(every_world_draws_senses_and_only_those_of_the_living),
        cmocka_unit_test(more_energy_is_a_lighter_colour_and_a_mistyped_field_gets_a_hint),
        cmocka_unit_test(lifespans_are_those_seen_by_stepping_through_the_whole_run),
        cmocka_unit_test(a_place_on_the_ground_is_found_again_from_the_window),
        cmocka_unit_test(a_summary_stays_a_while_with_a_creature_that_has_moved_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
