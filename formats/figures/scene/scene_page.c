#include "formats/figures/scene/scene_page.h"

#include "formats/figures/scene/scene_greys.h"

static SceneTransform in_dots(SceneTransform transform) {
    return (SceneTransform){
        transform.scale * SCENE_DOTS_PER_POINT,
        {transform.offset.x * SCENE_DOTS_PER_POINT, transform.offset.y * SCENE_DOTS_PER_POINT}};
}

static Box box_in_dots(Box box) {
    return scene_transform_box((SceneTransform){.scale = SCENE_DOTS_PER_POINT}, box);
}

// Only its shapes and rasters are its own; the points and the rasters' cells are borrowed.
static Scene recolored(const Scene *scene, const FigureStyle *style) {
    const SceneGreys greys = scene_greys(scene, style);
    Scene copy = {.background = scene_greys_apply(&greys, scene->background),
                  .points = scene->points};
    for (size_t i = 0; i < scene->shapes.count; i++) {
        Shape shape = scene->shapes.items[i];
        shape.fill = scene_greys_apply(&greys, shape.fill);
        shape.stroke = scene_greys_apply(&greys, shape.stroke);
        LIST_PUSH(&copy.shapes, shape);
    }
    for (size_t i = 0; i < scene->rasters.count; i++) {
        Raster raster = scene->rasters.items[i];
        for (size_t k = 0; k < RASTER_COLORS; k++) {
            raster.palette[k] = scene_greys_apply(&greys, raster.palette[k]);
        }
        LIST_PUSH(&copy.rasters, raster);
    }
    return copy;
}

void scene_page_paint(Page *page, const Scene *scene, SceneTransform transform, Box area) {
    Scene shown = recolored(scene, page_style(page));
    cairo_t *cairo = page_cairo(page);
    cairo_save(cairo);
    cairo_new_path(cairo);
    cairo_scale(cairo, 1.0 / SCENE_DOTS_PER_POINT, 1.0 / SCENE_DOTS_PER_POINT);
    scene_paint(cairo, &shown, in_dots(transform), box_in_dots(area));
    cairo_restore(cairo);
    LIST_FREE(&shown.shapes);
    LIST_FREE(&shown.rasters);
}
