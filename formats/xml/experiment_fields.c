#include "formats/xml/experiment_fields.h"

#include "formats/xml/experiment_xml.h"

#define TICKS .type = FIELD_INTEGER, .low = 0, .high = (double)LAST_POSSIBLE_TICK
#define NEEDED_TEXT .type = FIELD_TEXT, .required = true
#define BODY_ID                                                                                    \
    { "id", FIELD_INTEGER, .low = 1, .high = 0x1p53, .required = true, .help = "the body's id" }
#define CREATURE_PATH                                                                              \
    { "creature", FIELD_TEXT, .help = "a creature's file, by its path from this file's folder" }
#define CREATURE_INDEX                                                                             \
    { "index", FIELD_INTEGER, .high = 1e9, .help = "picks one of a population, counting from 0" }

const Field ADD_FIELDS[ADD_FIELD_COUNT] = {
    [ADD_CREATURE] = CREATURE_PATH,
    [ADD_INDEX] = CREATURE_INDEX,
    [ADD_KIND] = {"kind", FIELD_TEXT, .help = "a body without genes, in place of a creature"},
    [ADD_COUNT] = {"count", FIELD_INTEGER, .low = 1, .high = MOST_ADDED_AT_ONCE, .initial = 1,
                   .help = "how many copies; one if left out"},
    [ADD_X] = {"x", FIELD_REAL, .help = "where it starts, to the right; else the world chooses"},
    [ADD_Y] = {"y", FIELD_REAL, .help = "where it starts, down the screen; else the world chooses"},
    [ADD_HEADING] = {"heading", FIELD_ANGLE, .help = "where it faces; 0 is to the right"},
    [ADD_ENERGY] = {"energy", FIELD_REAL, .help = "its energy; else the world chooses"},
    [ADD_RADIUS] = {"radius", FIELD_REAL, .low = 0.001, .high = 1e9,
                    .help = "the size of a kind of body, such as an obstacle"},
};
static const Field ROOT[] = {
    [ROOT_SEED] = {"seed", FIELD_TEXT, .help = "decides every random draw; 1 if left out"},
    [ROOT_TICKS] = {"ticks", TICKS, .help = "how long it runs; else the world's usual length"},
    [ROOT_RULES] = {"rules", FIELD_INTEGER, .low = 1, .high = 1e6, .initial = 1,
                    .help = "which version of the world's behaviour"},
    {"version", FIELD_TEXT, .help = "of the file format; 1 if left out"},
    {"world", FIELD_TEXT, .help = "the world to run"},
};
static const Field SET[] = {[SET_NAME] = {"name", NEEDED_TEXT, .help = "the parameter"},
                            [SET_VALUE] = {"value", NEEDED_TEXT, .help = "its new value"}};
static const Field REPLACE[] = {
    [ADD_CREATURE] = CREATURE_PATH, [ADD_INDEX] = CREATURE_INDEX, [REPLACE_ID] = BODY_ID};
static const Field REMOVE[] = {BODY_ID};
static const Field RESEED[] = {{"seed", NEEDED_TEXT, .help = "the new seed"}};
static const Field DO[] = {
    [DO_ACTION] = {"action", NEEDED_TEXT, .help = "what to do"},
    [DO_X] = {"x", FIELD_REAL, .help = "for an action with a place: where, to the right"},
    [DO_Y] = {"y", FIELD_REAL, .help = "for an action with a place: where, down the screen"}};
static const Field AT[] = {{"tick", TICKS, .required = true, .help = "when; 0 is the start"}};

const RecordKind EXPERIMENT_ELEMENT = {
    "experiment", "a world, its parameters, and what is done to it", .genes = FIELD_TABLE(ROOT)};
const RecordKind AT_ELEMENT = {"at", "what happens after one tick's step, in file order",
                               .genes = FIELD_TABLE(AT)};
const RecordKind INTERVENTION_KINDS[INTERVENTION_DO + 1] = {
    [INTERVENTION_SET] = {"set", "sets a parameter", .genes = FIELD_TABLE(SET)},
    [INTERVENTION_ADD] = {"add", "adds bodies, after the built-in ones",
                          .genes = FIELD_TABLE(ADD_FIELDS)},
    [INTERVENTION_REPLACE] = {"replace", "gives a living creature another genome",
                              .genes = FIELD_TABLE(REPLACE)},
    [INTERVENTION_REMOVE] = {"remove", "removes a body", .genes = FIELD_TABLE(REMOVE)},
    [INTERVENTION_RESEED] = {"reseed", "changes the seed of all later random draws",
                             .genes = FIELD_TABLE(RESEED)},
    [INTERVENTION_DO] = {"do", "does one of the world's actions", .genes = FIELD_TABLE(DO)},
};
