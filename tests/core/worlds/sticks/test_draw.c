#include "tests/support/check.h"

#include "core/worlds/sticks/draw.h"

enum { BODY = 7 };

static Scene draw(const char *genotype, Palette palette, size_t marked) {
    Model model = {0};
    Diagnostics diagnostics = {0};
    REQUIRE(model_build(ENCODING_F1, genotype, &model, &diagnostics));
    diagnostics_free(&diagnostics);
    Skeleton *skeleton = skeleton_new(&model);
    Figure *figure = figure_new(skeleton, (Vector3){0, 0, 0}, 0);
    Scene scene = {0};
    sticks_draw_alone(figure, &model, &(Habitat){.water_level = 2}, BODY, marked,
                      &(Viewport){.palette = palette}, &scene);
    figure_free(figure);
    skeleton_free(skeleton);
    model_free(&model);
    return scene;
}

// The solids that have the colour which the key gives for this label.
static size_t count_marks(const Scene *scene, const char *label) {
    size_t count = 0;
    for (size_t entry = 0; entry < scene->key.count; entry++) {
        const KeyEntry *key = &scene->key.items[entry];
        for (size_t i = 0; i < scene->solids.count && string_equal(key->label, label); i++) {
            const Solid *solid = &scene->solids.items[i];
            count += solid->id == BODY && memcmp(&solid->color, &key->color, sizeof(Color)) == 0;
        }
    }
    return count;
}

TEST(each_muscle_and_receptor_has_the_colour_of_its_key) {
    for (Palette palette = PALETTE_ORIGINAL; palette <= PALETTE_COLOR_BLIND; palette++) {
        Scene scene = draw("X[T]X[|][@][G]X[|][T][S]", palette, NOT_FOUND);
        assert_int_equal(count_marks(&scene, "bending muscle"), 2);
        assert_int_equal(count_marks(&scene, "twisting muscle"), 1);
        assert_int_equal(count_marks(&scene, "touch"), 2);
        assert_int_equal(count_marks(&scene, "tilt"), 1);
        assert_int_equal(count_marks(&scene, "smell"), 1);
        assert_same_real(scene.landscape.water_level, 2);
        scene_free(&scene);
    }
}

TEST(a_marked_receptor_gets_a_halo_at_its_part) {
    Scene plain = draw("XX[T]", PALETTE_ORIGINAL, NOT_FOUND);
    Scene marked = draw("XX[T]", PALETTE_ORIGINAL, 0);
    REQUIRE(marked.solids.count == plain.solids.count + 1);
    const Solid halo = marked.solids.items[plain.solids.count];
    assert_near(halo.from.x, 1, 1e-9);
    assert_in_range(halo.color.alpha, 1, 254);
    scene_free(&marked);
    scene_free(&plain);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_muscle_and_receptor_has_the_colour_of_its_key),
        cmocka_unit_test(a_marked_receptor_gets_a_halo_at_its_part),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
