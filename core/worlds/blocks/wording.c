#include "core/worlds/blocks/wording.h"

#include "core/worlds/blocks/questions.h"

// While the fact is false, and while it is true.
static const char *const WORDS[FACT_COUNT][2] = {
    [FACT_DIFFERENT] = {"block of its own colour", "stranger"},
    [FACT_BIGGER] = {"smaller", "bigger"},
    [FACT_RELATED] = {"unrelated", "related"},
    [FACT_DEAD] = {"living", "dead"},
    [FACT_HUNGRY] = {"sated", "hungry"},
    [FACT_COMPANY] = {"alone", "in company"},
    [FACT_HAS_200] = {"under 200 energy", "at 200 energy or more"},
    [FACT_HAS_500] = {"under 500 energy", "at 500 energy or more"},
    [FACT_SEES_CORPSE] = {"seeing no corpse", "seeing a corpse"},
    [FACT_SEES_SAME] = {"seeing none of its own colour", "seeing its own colour"},
    [FACT_SEES_OTHER] = {"seeing no stranger", "seeing a stranger"},
};

static void append_subject(const Network *network, const char *const *said, Text *out) {
    Text phrase = {0};
    for (size_t fact = FACT_BIGGER; fact <= FACT_DEAD; fact++) {
        if (said[fact] != NULL) {
            text_printf(&phrase, "%s ", said[fact]);
        }
    }
    text_append(&phrase, said[FACT_DIFFERENT] != NULL ? said[FACT_DIFFERENT] : "block");
    const char *verb = strstr(network->subject, "touching") != NULL  ? "touching"
                       : strstr(network->subject, "nearest") != NULL ? "nearest to"
                                                                     : "seeing";
    text_printf(out, "%s %s %s", verb, phrase.bytes[0] == 'u' ? "an" : "a", phrase.bytes);
    text_free(&phrase);
}

void blocks_word_situation(const Network *network, const Condition *conditions, size_t count,
                           Text *out) {
    const char *said[FACT_COUNT] = {0};
    for (size_t i = 0; i < count; i++) {
        for (size_t fact = 0; fact < FACT_COUNT; fact++) {
            if (string_equal(conditions[i].input, FACT_MEANINGS[fact].name)) {
                said[fact] = WORDS[fact][conditions[i].is_true];
            }
        }
    }
    const char *joint = "";
    if (network->subject != NULL && said[FACT_COMPANY] != WORDS[FACT_COMPANY][false]) {
        append_subject(network, said, out);
        said[FACT_COMPANY] = NULL; // the subject implies it
        joint = " while ";
    }
    for (size_t fact = FACT_HUNGRY; fact < FACT_COUNT; fact++) {
        if (said[fact] != NULL) {
            text_printf(out, "%s%s", joint, said[fact]);
            joint = " and ";
        }
    }
}
