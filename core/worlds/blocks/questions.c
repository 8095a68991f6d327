#include "core/worlds/blocks/questions.h"

const Meaning FACT_MEANINGS[FACT_COUNT] = {
    [FACT_DIFFERENT] = {"different", "the other block has another colour"},
    [FACT_BIGGER] = {"bigger", "the other block is at least as large as this one"},
    [FACT_RELATED] = {"related", "the other block is this one's parent or child"},
    [FACT_DEAD] = {"dead", "the other block is a corpse"},
    [FACT_HUNGRY] = {"hungry", "this block's energy is below the parameter sated"},
    [FACT_COMPANY] = {"company", "some block is in sight, alive or dead"},
    [FACT_HAS_200] = {"has-200", "this block has at least 200 energy"},
    [FACT_HAS_500] = {"has-500", "this block has at least 500 energy"},
    [FACT_SEES_CORPSE] = {"sees-corpse", "a corpse is in sight"},
    [FACT_SEES_SAME] = {"sees-same", "a block of its own colour is in sight"},
    [FACT_SEES_OTHER] = {"sees-other", "a block of another colour is in sight"},
};

const Meaning ANSWER_MEANINGS[ANSWER_COUNT] = {
    [ANSWER_BLOCK] = {"block",
                      "how interesting the other block is; the most interesting is picked"},
    [ANSWER_MOVE] = {"move", "step away from the other block"},
    [ANSWER_FIGHT] = {"fight", "fight it, and the smaller one dies"},
    [ANSWER_EAT] = {"eat", "take energy from it"},
    [ANSWER_NONE] = {"none", "do nothing about it, and go on to the next stage"},
    [ANSWER_TOWARD] = {"toward", "step toward the other block"},
    [ANSWER_AWAY] = {"away", "step away from the other block"},
    [ANSWER_WANDER] = {"wander", "step in a random direction, which it keeps for a while"},
    [ANSWER_DIVIDE] = {"divide", "have a child, if there is room and 200 energy"},
    [ANSWER_STAY] = {"stay", "do not step"},
    [ANSWER_WAIT] = {"wait", "have no child now"},
    [ANSWER_ATTACK] = {"attack", "fight it if it lives, and then eat its corpse"},
    [ANSWER_LEAVE] = {"leave", "leave it alone"},
    [ANSWER_SCAVENGE] = {"scavenge", "step toward the nearest corpse"},
    [ANSWER_FLEE] = {"flee", "step away from the nearest block of the kind that it shuns"},
    [ANSWER_CHASE] = {"chase", "step toward the nearest block that it seeks and may eat"},
    [ANSWER_JOIN] = {"join", "step toward the middle of the blocks that it seeks"},
};

#define TOUCHING "a touching block"
#define IN_SIGHT "a block in sight"
#define OF_THE_OTHER FACT_DIFFERENT, FACT_BIGGER, FACT_RELATED, FACT_DEAD

#define STB_IS "stb", "which touching block is the most interesting", TOUCHING
#define STA_IS "sta", "what to do with the touching block", TOUCHING
#define SSB_IS "ssb", "which block in sight is the most interesting", IN_SIGHT
#define SSA_IS "ssa", "what to do about the block in sight", IN_SIGHT
#define SOA_IS "soa", "what to do otherwise", NULL

// clang-format off
#define WHEN_TO_DIVIDE                                                                             \
    {"divide", "whether to divide, after its step", NULL, 2, 2,                                    \
     {FACT_HAS_200, FACT_HAS_500}, {ANSWER_DIVIDE, ANSWER_WAIT}}
#define WHEN_TO_ATTACK                                                                             \
    {"attack", "whether to attack a touching block, if it did not divide", TOUCHING, 3, 2,         \
     {FACT_DIFFERENT, FACT_DEAD, FACT_HUNGRY}, {ANSWER_ATTACK, ANSWER_LEAVE}}

const Question QUESTIONS[PROCEDURE_COUNT][STAGE_COUNT] = {
    [DP1] = {
        {"step", "where to step, by the nearest block", "the nearest block", 3, 4,
         {FACT_COMPANY, FACT_DIFFERENT, FACT_DEAD},
         {ANSWER_TOWARD, ANSWER_AWAY, ANSWER_WANDER, ANSWER_STAY}},
        WHEN_TO_DIVIDE,
        WHEN_TO_ATTACK,
    },
    [DP2] = {
        {"step", "where to step, by all blocks in sight", NULL, 4, 6,
         {FACT_SEES_CORPSE, FACT_SEES_SAME, FACT_SEES_OTHER, FACT_HUNGRY},
         {ANSWER_SCAVENGE, ANSWER_FLEE, ANSWER_CHASE, ANSWER_JOIN, ANSWER_WANDER, ANSWER_STAY}},
        WHEN_TO_DIVIDE,
        WHEN_TO_ATTACK,
    },
    [DP3] = {
        {STB_IS, 5, 1, {OF_THE_OTHER, FACT_HUNGRY}, {ANSWER_BLOCK}},
        {STA_IS, 5, 3, {OF_THE_OTHER, FACT_HUNGRY}, {ANSWER_MOVE, ANSWER_FIGHT, ANSWER_EAT}},
        {SSB_IS, 5, 1, {OF_THE_OTHER, FACT_HUNGRY}, {ANSWER_BLOCK}},
        {SSA_IS, 5, 2, {OF_THE_OTHER, FACT_HUNGRY}, {ANSWER_TOWARD, ANSWER_AWAY}},
        {SOA_IS, 1, 2, {FACT_HAS_200}, {ANSWER_WANDER, ANSWER_DIVIDE}},
    },
    [DP4] = {
        {STB_IS, 4, 1, {OF_THE_OTHER}, {ANSWER_BLOCK}},
        {STA_IS, 5, 4, {OF_THE_OTHER, FACT_HUNGRY},
         {ANSWER_MOVE, ANSWER_FIGHT, ANSWER_EAT, ANSWER_NONE}},
        {SSB_IS, 4, 1, {OF_THE_OTHER}, {ANSWER_BLOCK}},
        {SSA_IS, 5, 3, {OF_THE_OTHER, FACT_HUNGRY}, {ANSWER_TOWARD, ANSWER_AWAY, ANSWER_NONE}},
        {SOA_IS, 2, 2, {FACT_HUNGRY, FACT_COMPANY}, {ANSWER_WANDER, ANSWER_DIVIDE}},
    },
};
// clang-format on

BlockFacts facts_of(const Question *question, uint32_t situation) {
    BlockFacts facts = 0;
    for (size_t i = 0; i < question->fact_count; i++) {
        facts |= (situation >> i & 1) << question->facts[i];
    }
    return facts;
}
