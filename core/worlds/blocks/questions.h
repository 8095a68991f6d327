// A decision procedure is a few questions. Each is asked about some facts, and has some answers.
// To the rest of the program a question is a network.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum Procedure { DP1, DP2, DP3, DP4, PROCEDURE_COUNT } Procedure;

typedef enum BlockFact {
    FACT_DIFFERENT,
    FACT_BIGGER,
    FACT_RELATED,
    FACT_DEAD,
    FACT_HUNGRY,
    FACT_COMPANY,
    WEIGHED_FACTS, // those above can have links in a genome
    FACT_HAS_200 = WEIGHED_FACTS,
    FACT_HAS_500,
    FACT_SEES_CORPSE,
    FACT_SEES_SAME,
    FACT_SEES_OTHER,
    FACT_COUNT,
} BlockFact;

typedef uint32_t BlockFacts; // a bit for each that is true

typedef enum Answer {
    ANSWER_BLOCK,
    ANSWER_MOVE,
    ANSWER_FIGHT,
    ANSWER_EAT,
    ANSWER_NONE,
    ANSWER_TOWARD,
    ANSWER_AWAY,
    ANSWER_WANDER,
    ANSWER_DIVIDE,
    WEIGHED_ANSWERS,
    ANSWER_STAY = WEIGHED_ANSWERS,
    ANSWER_WAIT,
    ANSWER_ATTACK,
    ANSWER_LEAVE,
    ANSWER_SCAVENGE,
    ANSWER_FLEE,
    ANSWER_CHASE,
    ANSWER_JOIN,
    ANSWER_COUNT,
} Answer;

// The questions of DP1 and DP2, and those of DP3 and DP4.
typedef enum Reflex { REFLEX_STEP, REFLEX_DIVIDE, REFLEX_ATTACK, REFLEX_COUNT } Reflex;
typedef enum Stage { STB, STA, SSB, SSA, SOA, STAGE_COUNT } Stage;

enum { MOST_FACTS = 5, MOST_SITUATIONS = 1 << MOST_FACTS, MOST_ANSWERS = 6 };

typedef struct Question {
    const char *name, *purpose, *subject;
    size_t fact_count, answer_count;
    BlockFact facts[MOST_FACTS];
    Answer answers[MOST_ANSWERS];
} Question;

typedef struct Meaning {
    const char *name, *help;
} Meaning;

extern const Meaning FACT_MEANINGS[FACT_COUNT];
extern const Meaning ANSWER_MEANINGS[ANSWER_COUNT];
extern const Question QUESTIONS[PROCEDURE_COUNT][STAGE_COUNT];

static inline bool has_stages(Procedure procedure) {
    return procedure >= DP3;
}

static inline size_t question_count(Procedure procedure) {
    return has_stages(procedure) ? STAGE_COUNT : REFLEX_COUNT;
}

// Whether weights answer this question, and not a fixed rule.
static inline bool is_weighed(Procedure procedure, size_t question) {
    return procedure == DP4 || (procedure == DP3 && question != SOA);
}

// Whether this stage picks a block for the next one to act on.
static inline bool is_picking(size_t stage) {
    return stage == STB || stage == SSB;
}

// DP4 gives each fact a second input, "~name", which counts when the fact is false.
static inline size_t inputs_of_a_fact(Procedure procedure) {
    return procedure == DP4 ? 2 : 1;
}

static inline BlockFacts fact_if(BlockFact fact, bool is_true) {
    return (BlockFacts)is_true << fact;
}

static inline bool holds(BlockFacts facts, BlockFact fact) {
    return (facts >> fact & 1) != 0;
}

// A situation has a bit for each of the question's own facts, in their order.
static inline uint32_t situation_of(const Question *question, BlockFacts facts) {
    uint32_t situation = 0;
    for (size_t i = 0; i < MOST_FACTS; i++) {
        situation |= (facts >> question->facts[i] & 1) << i;
    }
    return situation & ((1U << question->fact_count) - 1);
}

BlockFacts facts_of(const Question *question, uint32_t situation);
