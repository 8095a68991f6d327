// What the receptors of a body reach for.
#include "core/worlds/sense_marks.h"
#include "core/worlds/sticks/draw.h"
#include "core/worlds/sticks/rods.h"
#include "core/worlds/sticks/terrarium.h"

#define THREAD_RADIUS (0.15 * STICK_RADIUS)
// A body is tied to a nose if it gives this share of the strongest smell.
#define FAINTEST_SMELL 0.1

static void draw_thread(SensePen pen, Vector3 from, Vector3 span) {
    const Vector3 to = vector3_add(from, span);
    scene_rod(pen.scene, 0, from, to, THREAD_RADIUS, pen.color);
    scene_ball(pen.scene, 0, to, 2.5 * THREAD_RADIUS, pen.color);
}

static double smell_of(const Dweller *source, Vector3 nose) {
    const Vector3 offset = vector3_subtract(figure_centre(source->figure), nose);
    return source->energy / maths_max(vector3_dot(offset, offset), FOOD_RADIUS * FOOD_RADIUS);
}

static void draw_smells(SensePen pen, const Terrarium *terrarium, size_t self, Vector3 nose) {
    const Dweller *dwellers = terrarium->dwellers.items;
    double strongest = 0;
    for (size_t i = 0; i < terrarium->dwellers.count; i++) {
        strongest = maths_max(strongest, i != self ? smell_of(&dwellers[i], nose) : 0);
    }
    for (size_t i = 0; i < terrarium->dwellers.count; i++) {
        if (i != self && smell_of(&dwellers[i], nose) > FAINTEST_SMELL * strongest) {
            draw_thread(pen, nose, vector3_subtract(figure_centre(dwellers[i].figure), nose));
            sense_body(pen, dwellers[i].id);
        }
    }
}

// A pen is named in the key when it is first used.
static SensePen pen_for(SensePen *pens, SenseHue hue, const Viewport *viewport, Scene *scene) {
    static const char *const LABELS[] = {
        [SENSE_BLUE] = "upright, for tilt", [SENSE_ORANGE] = "feeler", [SENSE_GREEN] = "smelt"};
    if (pens[hue].scene == NULL) {
        pens[hue] = sense_pen(scene, viewport, hue, LABELS[hue]);
    }
    return pens[hue];
}

void sticks_draw_senses(const World *world, size_t index, const Viewport *viewport, Scene *scene) {
    const Terrarium *terrarium = (const Terrarium *)world;
    const Dweller *dweller = &terrarium->dwellers.items[index];
    const Figure *figure = dweller->figure;
    const Model *model = &blueprint_of(dweller->genotype)->model;
    const Vector3 upright = {0, 0, 5 * STICK_RADIUS};
    SensePen pens[SENSE_GREEN + 1] = {{0}};
    for (size_t i = 0; !figure->has_blown_up && i < model->neurons.count; i++) {
        const ModelNeuron *neuron = &model->neurons.items[i];
        if (neuron->class_id == CLASS_TILT && neuron->joint != NOT_FOUND) {
            const Rod rod = rod_of(figure, neuron->joint);
            draw_thread(pen_for(pens, SENSE_BLUE, viewport, scene),
                        vector3_add(rod.start, vector3_scale(rod.span, 0.5)), upright);
        }
        if (neuron->part == NOT_FOUND) {
            continue;
        }
        const Vector3 place = figure->parts[neuron->part].position;
        if (neuron->class_id == CLASS_PART_TILT) {
            draw_thread(pen_for(pens, SENSE_BLUE, viewport, scene), place, upright);
        } else if (neuron->class_id == CLASS_TOUCH) {
            draw_thread(pen_for(pens, SENSE_ORANGE, viewport, scene), place,
                        figure_feeler(figure, model, neuron));
        } else if (neuron->class_id == CLASS_SMELL) {
            draw_smells(pen_for(pens, SENSE_GREEN, viewport, scene), terrarium, index, place);
        }
    }
}
