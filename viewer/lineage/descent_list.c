// The line of descent beside the plot: of the selected creature, or of a chosen genotype.
#include "formats/recording/ancestry.h"
#include "viewer/lineage/panel.h"

#include <inttypes.h>

enum { TICK_WIDTH = 64, INDENT = 6, LONGEST_DETAILS = 4000 };
static const double POLL_SECONDS = 0.03;

static void drop_steps(DescentList *list) {
    for (size_t i = 0; i < list->descent.steps.count; i++) {
        free(list->summaries[i]);
    }
    free((void *)list->summaries);
    free(list->details);
    free(list->failure);
    descent_free(&list->descent);
    list->descent = (Descent){0};
    list->summaries = NULL;
    list->details = list->failure = NULL;
    list->open_step = NOT_FOUND;
}

void descent_list_clear(DescentList *list) {
    job_free(list->job);
    descent_free(&list->found);
    drop_steps(list);
    *list = (DescentList){.open_step = NOT_FOUND};
}

static void trace(BackgroundJob *job, Recording *recording, void *context,
                  Diagnostics *diagnostics) {
    DescentList *list = context;
    if (list->is_stored) {
        recording_descent(recording, list->sought.genotype, &list->found, diagnostics);
    } else {
        recording_creature_descent(recording, list->sought.creature, list->sought.tick,
                                   job_seek_options(job), &list->found, diagnostics);
    }
}

static void seek(Viewer *viewer, Subject subject) {
    DescentList *list = &viewer->lineage->list;
    job_free(list->job);
    descent_free(&list->found);
    list->found = (Descent){0};
    list->sought = subject;
    list->is_stored =
        lineage_find(&viewer->lineage->loader.shown.lineage, subject.genotype) != NOT_FOUND;
    JobSource source = player_source(&viewer->player);
    source.last_tick = list->is_stored ? 0 : source.last_tick;
    list->job = job_start(source, trace, list);
    ui_request_frame(viewer->ui);
}

static void note_selection(DescentList *list, const Selection *selection) {
    list->seen_creature = selection->id;
    list->seen_genotype =
        selection_is_creature(selection) ? selection->body.genotype->ancestry.id : 0;
}

void descent_list_choose(Viewer *viewer, Id genotype) {
    note_selection(&viewer->lineage->list, &viewer->selection);
    seek(viewer, (Subject){.genotype = genotype});
}

// The step that has this genotype, or NOT_FOUND.
static size_t descent_list_find(const DescentList *list, Id genotype) {
    for (size_t i = 0; i < list->descent.steps.count; i++) {
        if (list->descent.steps.items[i]->ancestry.id == genotype) {
            return i;
        }
    }
    return NOT_FOUND;
}

static void open_step(DescentList *list, size_t step) {
    Text text = {0};
    descent_describe_step(&list->descent, step, &text);
    text.bytes[0] = 'G';
    text_append_char(&text, '.');
    if (step > 0) {
        Comparison comparison = descent_compare(&list->descent, step);
        comparison_find_behaviour(&comparison);
        text_append_char(&text, '\n');
        comparison_describe(&comparison, &text);
        comparison_free(&comparison);
    }
    if (text.length > LONGEST_DETAILS) {
        size_t length = LONGEST_DETAILS;
        while (length > 0 && text.bytes[length] != '\n') {
            length--;
        }
        text_splice(&text, length, text.length - length, "\n… \"biotope lineage\" gives the rest.");
    }
    free(list->details);
    list->details = text_release(&text);
    list->open_step = step;
}

void descent_list_visit(Viewer *viewer, Ancestry ancestry) {
    DescentList *list = &viewer->lineage->list;
    player_pause(&viewer->player);
    player_seek(&viewer->player, ancestry.tick);
    selection_set(&viewer->selection, viewer->player.frame, ancestry.first_bearer);
    viewer->selection.awaited = ancestry.first_bearer != 0;
    list->visited = ancestry.first_bearer;
    note_selection(list, &viewer->selection);
    const size_t step = list->job == NULL ? descent_list_find(list, ancestry.id) : NOT_FOUND;
    if (step == NOT_FOUND) {
        seek(viewer, (Subject){.genotype = ancestry.id});
        return;
    }
    list->subject.is_default = list->sought.is_default = false;
    open_step(list, step);
    list->reveals = true;
    ui_request_frame(viewer->ui);
}

static void take_found(DescentList *list) {
    Diagnostics messages = {0};
    const bool is_found = job_finish(list->job, &messages);
    list->job = NULL;
    drop_steps(list);
    list->subject = list->sought;
    list->descent = list->found;
    list->found = (Descent){0};
    list->summaries = NEW_ARRAY(char *, list->descent.steps.count);
    if (!is_found && messages.count > 0) {
        list->failure = string_copy(messages.items[messages.count - 1].message);
    }
    diagnostics_free(&messages);
}

static void heed_selection(Viewer *viewer) {
    DescentList *list = &viewer->lineage->list;
    const Selection *selection = &viewer->selection;
    const Lineage *lineage = &viewer->lineage->loader.shown.lineage;
    const bool is_deselected = selection->id == 0 && list->seen_creature != 0;
    if (selection_is_creature(selection) && selection->id != list->visited) {
        const Id genotype = selection->body.genotype->ancestry.id;
        if (selection->id != list->seen_creature ||
            (genotype != list->seen_genotype && list->job == NULL)) {
            list->visited = 0;
            note_selection(list, selection);
            seek(viewer,
                 (Subject){genotype, selection->id, viewer->player.frame->world->tick, false});
        }
    } else if (is_deselected ||
               (list->job == NULL && (list->sought.genotype == 0 || list->sought.is_default))) {
        list->visited = 0;
        note_selection(list, selection);
        const size_t commonest = lineage_commonest(lineage);
        const Id genotype = commonest != NOT_FOUND ? lineage->taxa.items[commonest].ancestry.id : 0;
        if (genotype != 0 && (genotype != list->sought.genotype || is_deselected)) {
            seek(viewer, (Subject){.genotype = genotype, .is_default = true});
        }
    }
}

void descent_list_update(Viewer *viewer) {
    DescentList *list = &viewer->lineage->list;
    if (list->job != NULL && job_is_done(list->job)) {
        take_found(list);
    }
    heed_selection(viewer);
    if (list->job != NULL) {
        ui_request_frame_at(viewer->ui, viewer->time + POLL_SECONDS);
    }
}

static const char *summary_of(DescentList *list, size_t step) {
    if (list->summaries[step] == NULL) {
        Text text = {0};
        descent_summarise_step(&list->descent, step, &text);
        list->summaries[step] = text_release(&text);
    }
    return list->summaries[step];
}

// The steps from `end` - 1 down to `first`. Sets `*chosen` to one that is clicked.
static void show_steps(Viewer *viewer, Rect *content, size_t first, size_t end, size_t *chosen) {
    Ui *ui = viewer->ui;
    DescentList *list = &viewer->lineage->list;
    const UiRows rows = ui_rows(ui, content, end - first, UI_ROW_HEIGHT);
    for (size_t i = rows.first; i < rows.end; i++) {
        const size_t step = end - 1 - i;
        const Ancestry *ancestry = &list->descent.steps.items[step]->ancestry;
        char *name = string_printf("descent-step/%zu", step);
        Rect row = ui_row_rect(rows, i);
        if (ui_row(ui, row,
                   (UiControl){.name = name,
                               .tip = "Go to this birth, and tell what changed",
                               .selected = step == list->open_step})) {
            *chosen = step;
        }
        free(name);
        const bool is_past = ancestry->tick <= player_position(&viewer->player);
        const Color muted = ui_theme(ui)->muted;
        ui_label(ui, rect_cut_left(&row, TICK_WIDTH), number_grouped(ancestry->tick).text,
                 (UiStyle){.size = UI_TEXT_SMALL, .color = muted, .align = UI_ALIGN_RIGHT});
        ui_label(ui, rect_inset(row, UI_GAP, 0), summary_of(list, step),
                 (UiStyle){.size = UI_TEXT_SMALL, .color = is_past ? ui_theme(ui)->text : muted});
    }
}

static void show_title(Ui *ui, const DescentList *list, Rect rect) {
    const Subject *subject = &list->subject;
    const size_t changes = list->descent.steps.count - 1;
    Text title = {0};
    text_printf(&title, "%s %" PRId64,
                subject->creature != 0 ? "Creature"
                : subject->is_default  ? "Commonest genotype,"
                                       : "Genotype",
                subject->creature != 0 ? subject->creature : subject->genotype);
    if (changes == 0) {
        text_append(&title, subject->creature != 0 ? ": a founder's genes" : ": a founder");
    } else {
        text_printf(&title, ": %s", number_counted((int64_t)changes, "step").text);
    }
    ui_label(ui, rect, text_string(&title), (UiStyle){.font = UI_FONT_BOLD});
    ui_mark(ui, "descent-title", rect, text_string(&title));
    text_free(&title);
}

void descent_list_show(Viewer *viewer, Rect rect) {
    Ui *ui = viewer->ui;
    DescentList *list = &viewer->lineage->list;
    const size_t count = list->descent.steps.count;
    if (count == 0 || (list->job != NULL && !list->sought.is_default)) {
        rect = rect_inset(rect, INDENT, INDENT);
        ui_paragraph(ui, &rect,
                     list->job != NULL       ? "Tracing the line of descent…"
                     : list->failure != NULL ? list->failure
                                             : "Select a creature to see its line of descent.",
                     (UiStyle){.color = ui_theme(ui)->muted});
        return;
    }
    show_title(ui, list, rect_inset(rect_cut_top(&rect, UI_CONTROL_HEIGHT), INDENT, 0));
    Rect content = ui_scroll_begin(ui, rect, "descent");
    size_t chosen = NOT_FOUND;
    const size_t split = list->open_step != NOT_FOUND ? list->open_step : 0;
    show_steps(viewer, &content, split, count, &chosen);
    if (list->open_step != NOT_FOUND) {
        const UiStyle style = {.size = UI_TEXT_SMALL};
        const double height =
            ui_paragraph_height(ui, content.width - 2 * INDENT, list->details, style) + UI_GAP;
        Rect room = rect_inset(rect_cut_top(&content, height), INDENT, UI_GAP / 2.0);
        if (list->reveals) {
            ui_scroll_reveal(ui, (Rect){room.x, room.y - UI_ROW_HEIGHT - UI_GAP, room.width,
                                        maths_min(height + UI_ROW_HEIGHT, rect.height)});
        }
        ui_mark(ui, "descent-details", room, list->details);
        ui_paragraph(ui, &room, list->details, style);
    }
    list->reveals = false;
    show_steps(viewer, &content, 0, split, &chosen);
    ui_scroll_end(ui, content);
    if (chosen != NOT_FOUND && chosen == list->open_step) {
        list->open_step = NOT_FOUND;
        ui_request_frame(ui);
    } else if (chosen != NOT_FOUND) {
        descent_list_visit(viewer, list->descent.steps.items[chosen]->ancestry);
    }
}
