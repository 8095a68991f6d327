#include "inspector/genome/drawing.h"

#include "core/worlds/world.h"

Scene portrait_scene(const Ui *ui, const Genome *genome) {
    const Viewport viewport = {
        .visible = {-1e9, -1e9, 1e9, 1e9}, .pixels_per_unit = 100, .dark = ui_theme(ui)->dark};
    Scene scene = {0};
    if (genome->world->genome.portrait != NULL) {
        genome->world->genome.portrait(genome, &viewport, &scene);
    }
    scene.background = (Color){0};
    return scene;
}

SceneTransform portrait_fitting(const Scene *scene, Rect rect) {
    const double margin = maths_min(rect.width, rect.height) / 10;
    return scene_transform_fitting(scene_bounds(scene), rect_box(rect_inset(rect, margin, margin)));
}

void portrait_paint_scene(Ui *ui, const Scene *scene, SceneTransform transform, Rect rect) {
    scene_paint(ui_cairo(ui), scene, transform, rect_box(rect));
}

void portrait_paint(Ui *ui, const Genome *genome, Rect rect) {
    Scene scene = portrait_scene(ui, genome);
    portrait_paint_scene(ui, &scene, portrait_fitting(&scene, rect), rect);
    scene_free(&scene);
}
