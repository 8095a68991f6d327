#include "formats/xml/experiment_xml.h"

#include "core/base/field_text.h"
#include "formats/xml/creature_xml.h"

#include <inttypes.h>
#include <stdio.h>

static void add_whole(Tag *tag, const char *name, uint64_t number) {
    char digits[24];
    snprintf(digits, sizeof digits, "%" PRIu64, number);
    tag_add(tag, name, digits);
}

static void add_setting(Tag *tag, const Field *parameter, const Value *value) {
    Text text = {0};
    field_format(parameter, value, &text);
    tag_add(tag, "name", parameter->name);
    tag_add(tag, "value", text_string(&text));
    text_free(&text);
}

static void add_placement(Tag *tag, Placement placement) {
    const double numbers[] = {[ADD_X] = placement.x,
                              [ADD_Y] = placement.y,
                              [ADD_HEADING] = placement.heading,
                              [ADD_ENERGY] = placement.energy,
                              [ADD_RADIUS] = placement.radius > 0 ? placement.radius : (double)NAN};
    for (size_t field = ADD_X; field <= ADD_RADIUS; field++) {
        if (!isnan(numbers[field])) {
            tag_add_value(tag, &ADD_FIELDS[field], &(Value){.number = numbers[field]});
        }
    }
}

static void add_addition(Tag *tag, const WorldType *world, const Intervention *add) {
    if (add->genome == NULL) {
        tag_add(tag, ADD_FIELDS[ADD_KIND].name, world->body_kinds[add->body_kind]);
    }
    add_whole(tag, ADD_FIELDS[ADD_COUNT].name, (uint64_t)add->count);
    add_placement(tag, add->placement);
}

static void add_intervention(const WorldType *world, const Intervention *intervention, size_t depth,
                             Tags *tags) {
    Tag *tag = tags_add(tags, INTERVENTION_ELEMENTS[intervention->kind], depth);
    switch (intervention->kind) {
    case INTERVENTION_SET:
        add_setting(tag, &world->parameters.fields[intervention->parameter], &intervention->value);
        break;
    case INTERVENTION_ADD:
        add_addition(tag, world, intervention);
        break;
    case INTERVENTION_REPLACE:
    case INTERVENTION_REMOVE:
        add_whole(tag, "id", (uint64_t)intervention->id);
        break;
    case INTERVENTION_RESEED:
        add_whole(tag, "seed", intervention->seed);
        break;
    case INTERVENTION_DO:
        tag_add(tag, "action", world->actions[intervention->action].name);
        add_placement(tag, intervention->placement);
        break;
    }
    if (intervention->genome != NULL) {
        Creature borrowed = creature_from_genome(intervention->genome);
        if (intervention->joins_pool) {
            creature_note_pool_entry(&borrowed, &intervention->pool_entry);
        }
        creature_xml_tags(&borrowed, depth + 1, tags);
    }
}

static void add_experiment(const Experiment *experiment, bool with_defaults, Tags *tags) {
    const WorldType *world = experiment->world;
    Tag *root = tags_add_root(tags, "experiment");
    tag_add(root, "world", world->name);
    add_whole(root, "rules", world->rules);
    add_whole(root, "seed", experiment->seed);
    add_whole(root, "ticks", (uint64_t)experiment->ticks);
    for (size_t i = 0; i < world->parameters.count; i++) {
        if (with_defaults || experiment->parameters[i].given) {
            add_setting(tags_add(tags, "set", 1), &world->parameters.fields[i],
                        &experiment->parameters[i]);
        }
    }
    int64_t open_tick = -1; // of the last <at>
    for (size_t i = 0; i < experiment->interventions.count; i++) {
        const Intervention *intervention = &experiment->interventions.items[i];
        const bool is_founding =
            open_tick < 0 && intervention->tick == 0 && intervention->kind == INTERVENTION_ADD;
        if (!is_founding && intervention->tick != open_tick) {
            open_tick = intervention->tick;
            add_whole(tags_add(tags, "at", 1), "tick", (uint64_t)open_tick);
        }
        add_intervention(world, intervention, is_founding ? 1 : 2, tags);
    }
}

void experiment_xml_tags(const Experiment *experiment, Tags *tags) {
    add_experiment(experiment, true, tags);
}

void experiment_xml_given_tags(const Experiment *experiment, Tags *tags) {
    add_experiment(experiment, false, tags);
}
