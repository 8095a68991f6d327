// A boid's fields of view, and the neighbours in them.
#include "core/worlds/boids/draw.h"
#include "core/worlds/boids/gaze.h"
#include "core/worlds/sense_marks.h"

// Whether a neighbour at this offset counts for a term.
static bool counts(const Sky *sky, const SkyBody *boid, size_t term, Vector offset) {
    const Instincts *instincts = instincts_of(boid->genotype);
    const double distance = sky_length(offset);
    if (instincts->steering == STEERING_SIMPLE) {
        return distance <= instincts->ranges[TERM_COHESION] &&
               (term != TERM_SEPARATION || distance < instincts->ranges[term]);
    }
    return distance < RADII_SEEN_ALL_ROUND * sky->rules.body_radius ||
           (distance <= instincts->ranges[term] &&
            sky_dot(offset, sky_heading(boid)) >= instincts->cosines[term] * distance);
}

void boids_draw_senses(const World *world, size_t index, const Viewport *viewport, Scene *scene) {
    static const char *const TERMS[TERM_OBSTACLE] = {"separation", "alignment", "cohesion"};
    static const SenseHue HUES[TERM_OBSTACLE] = {SENSE_ORANGE, SENSE_GREEN, SENSE_BLUE};
    const Sky *sky = (const Sky *)world;
    const SkyBody *boid = &sky->bodies.items[index];
    const Instincts *instincts = instincts_of(boid->genotype);
    const Vector place = sky_place(sky, index);
    const Vector heading = sky_heading(boid);
    SensePen pens[TERM_OBSTACLE];
    for (size_t term = 0; term < TERM_OBSTACLE; term++) {
        const double cosine =
            instincts->steering == STEERING_SIMPLE ? -1 : instincts->cosines[term];
        pens[term] = sense_pen(scene, viewport, HUES[term], TERMS[term]);
        sense_sector(pens[term], place, instincts->ranges[term], maths_atan2(heading.y, heading.x),
                     cosine > -1 ? maths_atan2(sqrt(1 - cosine * cosine), cosine) : PI);
    }
    for (size_t i = 0; i < sky->boids.count; i++) {
        const Vector offset = sky_offset(sky, place, sky_place(sky, sky->boids.items[i]));
        bool is_tied = false; // one line will do, though it may count for every term
        for (size_t term = 0; sky->boids.items[i] != index && term < TERM_OBSTACLE; term++) {
            if (counts(sky, boid, term, offset)) {
                if (!is_tied) {
                    sense_tie(pens[term], place, sky_along(place, offset, 1));
                }
                is_tied = true;
                sense_body(pens[term], sky->bodies.items[sky->boids.items[i]].id);
            }
        }
    }
}
