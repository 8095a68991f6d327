// Sorting 100,000 creatures, as the Living tab does in each frame, beside qsort on the same values.
#include "core/run/run.h"
#include "core/worlds/registry.h"
#include "viewer/creatures/ranking.h"

#include <stdio.h>
#include <time.h>

static int compare(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double milliseconds_since(clock_t start) {
    return 1e3 * (double)(clock() - start) / CLOCKS_PER_SEC;
}

int main(void) {
    Diagnostics diagnostics = {0};
    Experiment *experiment = experiment_new(world_type_find("boids"));
    Run *run = experiment_set(experiment, "founders", "100000", &diagnostics) &&
                       experiment_finish(experiment, &diagnostics)
                   ? run_start(experiment, (RunOptions){.threads = 1}, &diagnostics)
                   : NULL;
    Facet facet;
    if (run == NULL || !facet_find(experiment->world, "x", &facet)) {
        return 1;
    }
    const World *world = run->world;
    const size_t count = world->type->body_count(world);
    size_t *bodies = NEW_ARRAY(size_t, 2 * count);
    double *values = NEW_ARRAY(double, count);
    clock_t start = clock();
    for (size_t i = 0; i < count; i++) {
        bodies[i] = i;
        values[i] = world->type->body(world, i).x;
    }
    qsort(values, count, sizeof *values, compare);
    const double baseline = milliseconds_since(start);
    start = clock();
    ranking_sort(world, bodies, count, &facet, false, bodies + count);
    printf("%zu creatures: sorted in %.1f ms; with qsort %.1f ms\n", count,
           milliseconds_since(start), baseline);
    free(values);
    free(bodies);
    run_free(run);
    experiment_free(experiment);
    return 0;
}
