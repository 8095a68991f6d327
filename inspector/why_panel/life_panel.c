// The sentences of --life. The life is replayed once, on a thread.
#include "inspector/why_panel/why_panel.h"

#include "core/base/hash.h"
#include "inspector/why/biography.h"
#include "inspector/window/entries.h"
#include "inspector/window/errand.h"

struct LifePanel {
    Errand errand;
    Id id; // 0 until asked
    // The errand's while that is busy:
    bool is_read;
    Biography biography;

    const char *network; // that the lines are about
    WhyLines lines;
    // By link of the shown network as it was opened; NULL if no chapter has that genome.
    bool *never_counted;
    uint64_t version;
};

LifePanel *life_panel_new(void) {
    return NEW(LifePanel);
}

static void forget_lines(LifePanel *panel) {
    why_lines_free(&panel->lines);
    free(panel->never_counted);
    panel->never_counted = NULL;
    panel->network = NULL;
    panel->version++;
}

void life_panel_forget(LifePanel *panel) {
    errand_stop(&panel->errand);
    if (panel->is_read) {
        biography_free(&panel->biography);
    }
    panel->is_read = false;
    panel->id = 0;
    forget_lines(panel);
}

void life_panel_free(LifePanel *panel) {
    life_panel_forget(panel);
    free(panel);
}

static void read_life(Errand *errand, Recording *recording, SeekOptions options) {
    LifePanel *panel = (LifePanel *)errand;
    panel->is_read = biography_read(recording_summary(recording)->path, panel->id, options,
                                    &panel->biography, &errand->trouble);
}

// An intervention may have given it the same genome more than once.
static bool *find_never_counted(const Inspector *inspector, const LifeChapters *chapters) {
    bool *never = NULL;
    for (size_t i = 0; i < chapters->count; i++) {
        const LifeChapter *chapter = &chapters->items[i];
        if (inspector->network >= chapter->networks.count ||
            !genome_equal(chapter->genotype->genome,
                          inspector->document->subject.creature.genome)) {
            continue;
        }
        const size_t count = chapter->networks.items[inspector->network].links.count;
        const bool is_first = never == NULL;
        never = is_first ? NEW_ARRAY(bool, count) : never;
        for (size_t link = 0; link < count; link++) {
            const LinkUse use = life_link_use(chapter, inspector->network, link);
            never[link] =
                (is_first || never[link]) && use != LINK_COUNTED && use != LINK_WEIGHTLESS;
        }
    }
    return never;
}

bool life_panel_marks(const Inspector *inspector, size_t link) {
    const LifePanel *panel = inspector->life_panel;
    if (inspector->side != SIDE_LIFE || panel->never_counted == NULL ||
        panel->id != inspector->document->subject.id ||
        !string_equal(panel->network, inspector_network(inspector)->name)) {
        return false;
    }
    const size_t opened = inspector_trial(inspector)->opened_links[link];
    return opened != NOT_FOUND && panel->never_counted[opened];
}

uint64_t why_marks_version(const Inspector *inspector) {
    const bool marks = inspector->side == SIDE_WHY || inspector->side == SIDE_LIFE;
    return marks ? hash_integer(hash_integer(inspector->life_panel->version, inspector->side),
                                inspector->document->in_gesture)
                 : 0;
}

static void show_lines(Ui *ui, const WhyLines *lines, Rect *area) {
    for (size_t i = 0; i < lines->count; i++) {
        const WhyLine *line = &lines->items[i];
        char *name = string_printf("life/%zu", i);
        if (line->kind == WHY_SUMMARY || line->kind == WHY_HEADING) {
            entries_lead(ui, area, name, line->text);
        } else {
            entries_show(ui, area, name, line->text, NULL, false);
        }
        free(name);
    }
}

void life_panel_show(Inspector *inspector, Rect rect) {
    Ui *ui = inspector->ui;
    LifePanel *panel = inspector->life_panel;
    const Subject *subject = &inspector->document->subject;
    if (subject->id == 0) {
        entries_note(ui, &rect,
                     "Only a creature at a tick of a recording has a life to sum up. Select one in "
                     "the viewer, and press Inspect.");
        return;
    }
    if (!string_equal(panel->errand.path, subject->path)) { // the viewer may turn to a branch
        life_panel_forget(panel);
        panel->id = subject->id;
        errand_start(&panel->errand, ui, subject->path, 0, read_life);
    }
    const bool is_busy = errand_is_busy(&panel->errand);
    if (!is_busy && (!panel->is_read || panel->biography.span.death < 0)) {
        const bool renews = ui_button(ui, rect_cut_bottom(&rect, UI_CONTROL_HEIGHT),
                                      (UiControl){.name = "life/again",
                                                  .label = "Read again",
                                                  .tip = "For a run that has gone on since"});
        rect_cut_bottom(&rect, UI_GAP);
        if (renews) {
            life_panel_forget(panel);
            ui_request_frame(ui);
        }
    }
    if (!errand_show(&panel->errand, ui, &rect, "Replaying its life\u2026") || !panel->is_read) {
        return;
    }
    const Network *network = inspector_network(inspector);
    const char *name = network != NULL ? network->name : NULL;
    if (panel->lines.count == 0 || (name != NULL && !string_equal(name, panel->network))) {
        forget_lines(panel);
        panel->network = name;
        panel->lines = biography_lines(&panel->biography, name);
        panel->never_counted = find_never_counted(inspector, &panel->biography.chapters);
    }
    Rect area = ui_scroll_begin(ui, rect, "life");
    show_lines(ui, &panel->lines, &area);
    entries_note(ui, &area, "A yellow band marks each link with a weight that never counted.");
    ui_scroll_end(ui, area);
}
