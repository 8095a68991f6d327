#include "viewer/start/thumbnail.h"

#include "core/base/numbers.h"
#include "formats/experiment_file.h"
#include "viewer/opening.h"
#include "viewer/spatial.h"

#include <pthread.h>

enum { MOST_TICKS = 1500 };
static const int64_t MOST_WORK = 40000000; // rough nanoseconds
// Bodies are too small to see in a picture of the whole world, so it shows a part.
static const double CLOSENESS = 1.5;

struct ThumbnailJob {
    Ui *ui;
    char *source, *setting;
    Vector size;
    pthread_t thread;
    bool has_thread;
    atomic_bool cancelled, done;
    Thumbnail result;
};

static SceneTransform draw_spatial(const Frame *frame, Sight sight, Vector size, bool dark,
                                   Scene *scene) {
    const World *world = frame->world;
    const size_t best = world_best_body(world);
    OrbitCamera camera = spatial_camera(sight);
    camera.view = (Rect){0, 0, size.x, size.y};
    spatial_draw(frame, &camera, sight, dark, scene);
    spatial_frame(&camera, world, scene, best != NOT_FOUND ? world->type->body(world, best).id : 0,
                  &camera.orbit);
    orbit_camera_project(&camera, scene, dark);
    return orbit_camera_transform(&camera);
}

// Where the living creature nearest to the middle of them all is.
static Vector busy_place(const World *world, Vector otherwise) {
    const size_t count = world->type->body_count(world);
    const double alive = (double)world->type->alive_count(world);
    Vector mean = {0};
    for (size_t i = 0; i < count; i++) {
        const Body body = world->type->body(world, i);
        mean = body.alive ? (Vector){mean.x + body.x / alive, mean.y + body.y / alive} : mean;
    }
    double nearest = (double)INFINITY;
    for (size_t i = 0; i < count; i++) {
        const Body body = world->type->body(world, i);
        const double distance = hypot(body.x - mean.x, body.y - mean.y);
        if (body.alive && distance < nearest) {
            nearest = distance;
            otherwise = (Vector){body.x, body.y};
        }
    }
    return otherwise;
}

static SceneTransform draw_flat(const World *world, Vector size, bool dark, Scene *scene) {
    const Box bounds = world->type->bounds(world);
    const double scale = CLOSENESS * maths_max(size.x / (bounds.right - bounds.left),
                                               size.y / (bounds.bottom - bounds.top));
    const Vector middle = busy_place(
        world, (Vector){(bounds.left + bounds.right) / 2, (bounds.top + bounds.bottom) / 2});
    const SceneTransform transform = {
        scale,
        {maths_clamp(size.x / 2 - scale * middle.x, size.x - scale * bounds.right,
                     -scale * bounds.left),
         maths_clamp(size.y / 2 - scale * middle.y, size.y - scale * bounds.bottom,
                     -scale * bounds.top)}};
    const Viewport viewport =
        scene_transform_viewport(transform, (Box){0, 0, size.x, size.y}, dark);
    world->type->draw(world, &viewport, scene);
    return transform;
}

static cairo_surface_t *paint(Run *run, Sight sight, Vector size, bool dark) {
    Scene scene = {.background = theme_make(dark).canvas};
    const SceneTransform transform =
        world_is_spatial(run->world)
            ? draw_spatial(&(Frame){.world = run->world, .run = run}, sight, size, dark, &scene)
            : draw_flat(run->world, size, dark, &scene);
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)size.x, (int)size.y);
    cairo_t *cairo = cairo_create(surface);
    scene_paint(cairo, &scene, transform, (Box){0, 0, size.x, size.y});
    cairo_destroy(cairo);
    scene_free(&scene);
    return surface;
}

static Run *run_a_moment(ThumbnailJob *job, Experiment *experiment, Diagnostics *diagnostics) {
    if (job->setting != NULL) {
        experiment_apply_set(experiment, job->setting, diagnostics);
    }
    Run *run = experiment_finish(experiment, diagnostics)
                   ? run_start(experiment, (RunOptions){.threads = 1}, diagnostics)
                   : NULL;
    const int64_t end = experiment->ticks / 3 < MOST_TICKS ? experiment->ticks / 3 : MOST_TICKS;
    while (run != NULL && run->world->tick < end && run->work < MOST_WORK && !run_has_ended(run) &&
           !job->cancelled) {
        run_step(run, NULL, NULL);
    }
    return run;
}

static char *tell_of(const Opening *opening, const Run *run, const Diagnostics *diagnostics) {
    if (run == NULL) {
        return string_copy(diagnostics->count > 0 ? diagnostics->items[0].message : "");
    }
    const World *world = run->world;
    if (opening->recording == NULL) {
        return string_printf("starts a new run of %s", world->type->name);
    }
    return string_printf("a recording of %s, with %s alive after %s", world->type->name,
                         number_grouped((int64_t)world->type->alive_count(world)).text,
                         number_counted(world->tick, "tick").text);
}

static void *make(void *argument) {
    ThumbnailJob *job = argument;
    Diagnostics diagnostics = {0};
    Opening opening;
    Run *run = NULL;
    if (opening_read(job->source, &opening, &diagnostics) && opening.recording != NULL) {
        recording_seek(opening.recording, recording_summary(opening.recording)->last_tick, &run,
                       (SeekOptions){.threads = 1, .cancel = &job->cancelled}, &diagnostics);
    } else if (opening.experiment != NULL) {
        run = run_a_moment(job, opening.experiment, &diagnostics);
    }
    job->result.facts = tell_of(&opening, run, &diagnostics);
    if (run != NULL && !job->cancelled) {
        job->result.light = paint(run, opening.sight, job->size, false);
        job->result.dark = paint(run, opening.sight, job->size, true);
    }
    run_free(run);
    opening_free(&opening);
    diagnostics_free(&diagnostics);
    job->done = true;
    ui_wake(job->ui);
    return NULL;
}

ThumbnailJob *thumbnail_start(Ui *ui, const char *source, const char *setting, Vector size) {
    ThumbnailJob *job = NEW(ThumbnailJob);
    job->ui = ui;
    job->source = string_copy(source);
    job->setting = string_copy(setting);
    job->size = size;
    job->has_thread = pthread_create(&job->thread, NULL, make, job) == 0;
    if (!job->has_thread) {
        make(job);
    }
    return job;
}

bool thumbnail_is_done(const ThumbnailJob *job) {
    return job->done;
}

Thumbnail thumbnail_finish(ThumbnailJob *job) {
    job->cancelled = true;
    if (job->has_thread) {
        pthread_join(job->thread, NULL);
    }
    const Thumbnail result = job->result;
    free(job->source);
    free(job->setting);
    free(job);
    return result;
}

void thumbnail_free(Thumbnail *thumbnail) {
    cairo_surface_destroy(thumbnail->light);
    cairo_surface_destroy(thumbnail->dark);
    free(thumbnail->facts);
    *thumbnail = (Thumbnail){0};
}
