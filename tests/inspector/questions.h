// A recorded run and a creature in it, for the tests of the panels Why, Life and Descent.
#pragma once

#include "core/base/numbers.h"
#include "formats/recording/ancestry.h"
#include "inspector/why/why.h"
#include "tests/inspector/session.h"
#include "ui/command.h"

typedef struct Case {
    Session session;
    int64_t tick;
    Id id;
    Descent descent;
    Document *document;
} Case;

static inline void record_case(const Session *session, const char *world, const char *settings,
                               int64_t ticks) {
    Diagnostics diagnostics = {0};
    Words words = {0};
    Words pairs = {0};
    char *line = string_printf("biotope run %s -o run.biotope --threads 1 --ticks %s", world,
                               number_exact((double)ticks).text);
    REQUIRE(words_split(line, &words, &diagnostics) && words_split(settings, &pairs, &diagnostics));
    for (size_t i = 0; i < pairs.count; i++) {
        LIST_PUSH(&words, string_printf("--set=%s", pairs.items[i]));
    }
    LIST_PUSH(&words, NULL);
    Program program = program_run(
        (Launch){.folder = session->scratch.folder, .words = (const char *const *)words.items});
    assert_status(&program, 0);
    program_free(&program);
    words_free(&words);
    words_free(&pairs);
    free(line);
}

// Of those who decide something at the tick, takes the one with the longest line.
static inline Case case_open(const char *world, const char *settings, int64_t tick) {
    Case one = {.session = prepare(), .tick = tick};
    record_case(&one.session, world, settings, tick + 1);
    Diagnostics diagnostics = {0};
    const char *path = scratch_path(&one.session.scratch, "run.biotope");
    Recording *recording = recording_open(path, &diagnostics);
    REQUIRE(recording != NULL);
    Subjects living = subjects_from_tick(path, tick, &diagnostics);
    for (size_t i = living.count; i-- > 0;) {
        enum { MOST_TRIED = 8 };
        Descent descent = {0};
        if (living.items[i].decisions.count > 0 && (one.id == 0 || i + MOST_TRIED > living.count)) {
            REQUIRE(recording_creature_descent(recording, living.items[i].id, tick,
                                               (SeekOptions){.threads = 1}, &descent,
                                               &diagnostics));
        }
        if (descent.steps.count > one.descent.steps.count) {
            descent_free(&one.descent);
            one.descent = descent;
            one.id = living.items[i].id;
        } else {
            descent_free(&descent);
        }
        subject_free(&living.items[i]);
    }
    LIST_FREE(&living);
    recording_close(recording);
    Subject subject;
    REQUIRE(subject_from_tick(path, tick, one.id, &subject, &diagnostics));
    one.document = document_new(subject);
    assert_no_diagnostics(&diagnostics);
    return one;
}

static inline ScreenWindow *case_inspect(Case *one) {
    return start(&one->session, WORDS("biotope-inspect", "run.biotope", "--tick",
                                      number_exact((double)one->tick).text, "--id",
                                      number_exact((double)one->id).text));
}

static inline void case_close(Case *one) {
    document_free(one->document);
    descent_free(&one->descent);
    finish(&one->session);
}

static inline void case_wait_step(const Case *one, size_t step) {
    char *place = string_printf("Step %zu of %zu", step, one->descent.steps.count - 1);
    screen_wait_value(one->session.window, "descent/place", place);
    free(place);
}

// Both smallest changes are made by a click, and taken back.
static inline void case_check_why(const Case *one) {
    ScreenWindow *window = one->session.window;
    Explanation explanation = why_explain(one->document);
    WhyLines lines = why_lines(one->document, &explanation, NOT_FOUND);
    const Account *account = &explanation.accounts.items[explanation.main];
    const Network *network = &one->document->networks.items[account->network];
    screen_wait_value(window, "why/0/text", lines.items[0].text);
    screen_assert_legible(window);
    if (one->document->networks.count > 1) {
        char *turn = string_printf("net %s", network->name);
        screen_fill(window, "command", turn);
        free(turn);
    }
    for (int is_weight = 0; is_weight < 2; is_weight++) {
        const Flip *flip = is_weight ? &account->by_weight : &account->by_input;
        char *command = string_printf("why %s", is_weight ? "weight" : "input");
        char *button = string_printf("why/%s/%s", network->name, is_weight ? "weight" : "input");
        Text item = {0};
        if (flip->exists) {
            // In a long account the button must be scrolled to.
            screen_scroll(window, "reasons", -30);
            if (screen_has(window, button)) {
                screen_click(window, button);
            } else {
                screen_fill(window, "command", command);
            }
            if (is_weight) {
                text_append(&item, "link ");
                network_link_name(network, flip->index, &item);
            } else {
                text_printf(&item, "node %s", network->nodes.items[flip->index].name);
            }
            if (!network_is_table(network)) {
                screen_wait_value(window, item.bytes, number_exact(flip->to).text);
            }
            screen_click(window, "why/back");
            screen_wait_gone(window, "why/back");
            screen_scroll(window, "reasons", 30);
            screen_wait_value(window, "why/0/text", lines.items[0].text);
        } else {
            assert_false(screen_has(window, button));
        }
        text_free(&item);
        free(button);
        free(command);
    }
    why_lines_free(&lines);
    explanation_free(&explanation);
}
