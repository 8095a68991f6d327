// A monkey uses a window at random. It is linked into copies of the two programs (make/checks.mk),
// reads each settled frame through the probe, and answers with SDL events.
// tests/e2e/long_monkey.c starts those copies, and reads these lines of their output:
//
//     event N WHAT     reached dialog|control|command NAME     made N events
#pragma once

#include "core/base/random.h"
#include "ui/internal.h"

// Holds "SEED EVENTS".
#define MONKEY_VARIABLE "BIOTOPE_MONKEY"

// A line of the probe. Its texts last for one frame.
typedef struct Thing {
    const char *name, *value;
    Rect rect;
} Thing;

typedef LIST(Thing) Things;

typedef struct Visits {
    Id control;
    uint32_t count;
} Visits;

typedef struct Monkey {
    Ui *ui;
    Random random;
    uint64_t made, wanted;  // events
    uint32_t parting_tries; // to close the window
    uint32_t peers;         // other windows started
    bool is_guest;          // another monkey's window started this one
    bool paints;            // in this frame
    uint64_t frames;

    Words seen;      // the words of the probe
    Things controls; // those that the pointer can reach
    Things marks, texts;
    const char *dialog; // its title, or NULL
    LIST(Visits) visits;
    Words reached;

    CommandList commands; // empty until the window has run one
    bool wants_line;      // it has asked for the command line
    char *line;           // to type there
    Words files;          // in its folder at the start
} Monkey;

static inline size_t monkey_pick(Monkey *monkey, size_t count) {
    return random_below(&monkey->random, (uint32_t)count);
}

static inline bool monkey_chance(Monkey *monkey, double chance) {
    return random_chance(&monkey->random, chance);
}

#define MONKEY_ONE_OF(monkey, array) ((array)[monkey_pick((monkey), COUNT_OF(array))])

// sight.c
void monkey_look(Monkey *monkey);
void monkey_note_reached(Monkey *monkey, const char *kind, const char *name);

// gestures.c
void monkey_act(Monkey *monkey);
// Asks the window to close, or answers what it asks in return.
void monkey_part(Monkey *monkey);

// phrases.c: the caller frees each result.
const char *monkey_file(Monkey *monkey);
char *monkey_word(Monkey *monkey);
char *monkey_line(Monkey *monkey, const UiCompleter *completer);
