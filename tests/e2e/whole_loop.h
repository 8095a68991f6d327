// The loop that must never break, with real clicks and keys: record, scrub, click a creature, see
// why, edit, try, compare and export. What the windows show is held against the command line.
#pragma once

#include "core/base/numbers.h"
#include "formats/recording/recording.h"
#include "tests/inspector/session.h"
#include "tests/support/figures.h"

#include <inttypes.h>

typedef struct LoopPlan {
    const char *world;
    const char *reason;       // what the explanation of a creature must say for it to be taken
    const char *gene, *value; // or NULL, for the change of a weight that the Why panel offers
} LoopPlan;

typedef struct WholeLoop {
    LoopPlan plan;
    Session session;
    ScreenWindow *viewer, *inspector;
    NumberText tick, id;
} WholeLoop;

// The caller frees it.
static inline char *loop_output(const WholeLoop *loop, const char *const *words) {
    Program done = program_run((Launch){.folder = loop->session.scratch.folder, .words = words});
    assert_status(&done, 0);
    char *output = string_copy(text_string(&done.out));
    program_free(&done);
    return output;
}

static inline void loop_shoot(const WholeLoop *loop, ScreenWindow *window, const char *step) {
    char *name = string_printf("loop-%s-%s", loop->plan.world, step);
    screen_shoot(window, name);
    free(name);
}

static inline int64_t loop_number(const char *text) {
    double number = 0;
    REQUIRE(number_scan(text, &number) == strlen(text));
    return (int64_t)number;
}

// The terminal and the panel break their lines at different places.
static inline char *loop_without_spaces(char *text) {
    size_t kept = 0;
    for (size_t i = 0; text[i] != '\0'; i++) {
        if (text[i] != ' ' && text[i] != '\n') {
            text[kept++] = text[i];
        }
    }
    text[kept] = '\0';
    return text;
}

static inline void loop_record_and_scrub(WholeLoop *loop) {
    free(loop_output(
        loop, WORDS("biotope", "run", loop->plan.world, "--ticks", "400", "-o", "run.biotope")));
    loop->viewer = start(&loop->session, WORDS("biotope-view", "run.biotope"));
    screen_drag(loop->viewer, "timeline", (Vector){0.9, 0.4}, (Vector){0.5, 0.4});
    screen_wait_value(loop->viewer, "player", "still");
    const int64_t tick = loop_number(screen_value(loop->viewer, "shown-tick"));
    assert_in_range(tick, 199, 201);
    loop->tick = number_exact((double)tick);
}

static inline char *loop_why(const WholeLoop *loop) {
    return loop_output(loop, WORDS("biotope-inspect", "run.biotope", "--tick", loop->tick.text,
                                   "--id", loop->id.text, "--why"));
}

static inline void loop_click_creature(WholeLoop *loop) {
    bool suits = false;
    for (size_t index = 0; !suits; index++) {
        char *name = screen_find(loop->viewer, "creature ", index);
        REQUIRE(name != NULL);
        screen_click(loop->viewer, name);
        free(name);
        loop->id = number_exact((double)loop_number(screen_value(loop->viewer, "selected")));
        char *why = loop_why(loop);
        suits = strstr(why, loop->plan.reason) != NULL;
        free(why);
    }
    loop_shoot(loop, loop->viewer, "1-selected");
}

static inline void loop_see_why(WholeLoop *loop) {
    screen_keys(loop->viewer, "y");
    loop->inspector = screen_attach(loop->session.screen, "biotope-inspect");

    char *shown = string_copy(screen_value(loop->inspector, "why/0/text"));
    loop_shoot(loop, loop->inspector, "2-why");
    char *subject = string_printf("At tick %s, creature %s ", loop->tick.text, loop->id.text);
    assert_contains(shown, subject);
    char *printed = loop_why(loop);
    assert_contains(loop_without_spaces(printed), loop_without_spaces(shown));
    free(printed);
    free(subject);
    free(shown);
}

static inline void loop_edit(WholeLoop *loop) {
    ScreenWindow *inspector = loop->inspector;
    if (loop->plan.gene == NULL) {
        char *button = string_printf("why/%s/weight", screen_value(inspector, "network"));
        screen_scroll(inspector, "why/0/text", -10);
        screen_click(inspector, button);
        free(button);
    } else {
        screen_click(inspector, "panel/Genome");
        screen_fill(inspector, loop->plan.gene, loop->plan.value);
    }
    screen_wait_value(inspector, "edits", "unsaved");
    loop_shoot(loop, inspector, "3-edited");
}

static inline void loop_try_and_compare(WholeLoop *loop) {
    ScreenWindow *viewer = loop->viewer;
    screen_click(loop->inspector, "try");
    char *parting = string_printf("They part at tick %s.", loop->tick.text);
    screen_wait_text(viewer, parting);
    free(parting);
    screen_command(viewer, "pause");
    screen_command(viewer, "step 200");
    screen_wait_value(viewer, "player", "still");
    char *actor = string_printf("Creature %s acts differently", loop->id.text);
    screen_wait_text(viewer, actor);
    free(actor);
    loop_shoot(loop, viewer, "4-compared");
    screen_click(viewer, "save-branch");
    screen_fill(viewer, "file-name", "tried.biotope");
    screen_wait_text(viewer, "Saved the run");
    screen_click(viewer, "parting-go");
    screen_wait_value(viewer, "shown-tick", loop->tick.text);
    screen_wait_value(viewer, "left-marked", "1");
    screen_wait_value(viewer, "right-marked", "1");
}

static inline void loop_export(WholeLoop *loop) {
    ScreenWindow *viewer = loop->viewer;
    screen_command(viewer, "goto 390");
    screen_wait_value(viewer, "shown-tick", "390");
    screen_keys(viewer, "ctrl+shift+e");
    screen_fill(viewer, "figure-file", "both.pdf");
    screen_rect(viewer, "figure-page");
    loop_shoot(loop, viewer, "5-figure");
    screen_click(viewer, "figure-accept");
    screen_wait_text(viewer, "Exported both.pdf");
    PdfFacts facts = pdf_facts(scratch_path(&loop->session.scratch, "both.pdf"));
    assert_contains(text_string(&facts.text), "original, tick 390");
    assert_contains(text_string(&facts.text), "branch, tick 390");
    check_no_fault(pdf_text_fault(&facts), "both.pdf", __FILE__, __LINE__);
    pdf_facts_free(&facts);
}

typedef struct LoopEnd {
    int64_t tick;
    uint64_t hash;
} LoopEnd;

static inline LoopEnd loop_end_of(WholeLoop *loop, const char *file) {
    Diagnostics diagnostics = {0};
    Recording *recording = recording_open(scratch_path(&loop->session.scratch, file), &diagnostics);
    REQUIRE(recording != NULL);
    const RecordingSummary *summary = recording_summary(recording);
    const LoopEnd end = {summary->last_tick, summary->hash};
    recording_close(recording);
    assert_no_diagnostics(&diagnostics);
    return end;
}

// The window's branch must be, to the bit, what `biotope fork` makes of the saved creature.
static inline void loop_check_branch(WholeLoop *loop) {
    screen_click(loop->inspector, "save");
    screen_fill(loop->inspector, "file-name", "edited.xml");
    screen_wait_value(loop->inspector, "edits", "none");
    const LoopEnd tried = loop_end_of(loop, "tried.biotope");
    assert_true(tried.tick >= loop_number(loop->tick.text) + 200);
    char *change = string_printf("%s=edited.xml", loop->id.text);
    const NumberText ticks = number_exact((double)(tried.tick - loop_number(loop->tick.text)));
    free(
        loop_output(loop, WORDS("biotope", "fork", "run.biotope", "--tick", loop->tick.text,
                                "--replace", change, "--ticks", ticks.text, "-o", "fork.biotope")));
    assert_int_equal(loop_end_of(loop, "fork.biotope").hash, tried.hash);
    free(change);
}

static inline void whole_loop(LoopPlan plan) {
    WholeLoop loop = {.plan = plan, .session = prepare()};
    loop_record_and_scrub(&loop);
    loop_click_creature(&loop);
    loop_see_why(&loop);
    loop_edit(&loop);
    loop_try_and_compare(&loop);
    loop_export(&loop);
    loop_check_branch(&loop);
    finish(&loop.session);
}
