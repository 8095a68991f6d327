// What the monkey makes of a frame's probe, whose lines ui/probe.h describes.
#include "tests/e2e/monkey/monkey.h"

#include <stdio.h>

enum { KIND, NAME, VALUE, X, Y, WIDTH, HEIGHT, FLAGS, WORDS_IN_A_LINE };

void monkey_note_reached(Monkey *monkey, const char *kind, const char *name) {
    if (monkey->is_guest) { // its window is not the one that is being counted
        return;
    }
    // Without its numbers, as in "Bookmark at tick 7".
    char *place = string_printf("%s %.*s", kind, (int)strcspn(name, "0123456789"), name);
    for (size_t i = 0; i < monkey->reached.count; i++) {
        if (string_equal(monkey->reached.items[i], place)) {
            free(place);
            return;
        }
    }
    printf("reached %s\n", place);
    LIST_PUSH(&monkey->reached, place);
}

static bool is_in_front(const Ui *ui, const char *name) {
    const Id id = id_of(name);
    for (size_t i = 0; i < ui->old_regions.count; i++) {
        if (ui->old_regions.items[i].id == id) {
            return ui->old_regions.items[i].level == ui->top_level;
        }
    }
    return false;
}

static void take_in(Monkey *monkey, char *const *line) {
    const Thing thing = {line[NAME],
                         line[VALUE],
                         {strtod(line[X], NULL), strtod(line[Y], NULL), strtod(line[WIDTH], NULL),
                          strtod(line[HEIGHT], NULL)}};
    if (string_equal(line[KIND], "text")) {
        LIST_PUSH(&monkey->texts, thing);
    } else if (string_equal(line[KIND], "mark") && string_equal(thing.name, "dialog")) {
        monkey->dialog = thing.value;
        monkey_note_reached(monkey, "dialog", thing.value);
    } else if (string_equal(line[KIND], "mark") && !rect_is_empty(thing.rect)) {
        LIST_PUSH(&monkey->marks, thing);
    } else if (string_equal(line[KIND], "control") && is_in_front(monkey->ui, thing.name)) {
        LIST_PUSH(&monkey->controls, thing);
        if (string_equal(thing.value, "on")) {
            monkey_note_reached(monkey, "control", thing.name);
        }
    }
}

void monkey_look(Monkey *monkey) {
    words_free(&monkey->seen);
    monkey->controls.count = monkey->marks.count = monkey->texts.count = 0;
    monkey->dialog = NULL;
    char *probe = string_copy(text_string(&monkey->ui->probe));
    char *rest = NULL;
    for (char *line = strtok_r(probe, "\n", &rest); line != NULL;
         line = strtok_r(NULL, "\n", &rest)) {
        const size_t first = monkey->seen.count;
        Diagnostics diagnostics = {0};
        if (words_split(line, &monkey->seen, &diagnostics) &&
            monkey->seen.count == first + WORDS_IN_A_LINE) {
            take_in(monkey, &monkey->seen.items[first]);
        }
        diagnostics_free(&diagnostics);
    }
    free(probe);
}
