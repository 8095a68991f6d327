// A control for each parameter that may change in a run.
#include "core/base/field_text.h"
#include "core/base/numbers.h"
#include "viewer/live/live.h"
#include "viewer/live/slider_range.h"

#include <ctype.h>

enum { VALUE_WIDTH = 76, CHOICE_WIDTH = 128, SLIDER_HEIGHT = 18, FEWEST_FILTERED = 13 };
static const double KEY_REST = 0.4; // seconds without a key, after which a slider has rested
static const double PATIENCE = 1;   // seconds for which a sent value shows before the world has it

static const FieldTable *table_of(const Viewer *viewer) {
    return &viewer->player.experiment->world->parameters;
}

static void send_draft(Viewer *viewer) {
    Draft *draft = &viewer->live->draft;
    const Field *field = &table_of(viewer)->fields[draft->parameter];
    Text text = {0};
    field_format(field, &(Value){.number = draft->value}, &text);
    draft->state =
        LIVE_DO(viewer, "set", field->name, text_string(&text)) ? DRAFT_SENT : DRAFT_NONE;
    draft->until = viewer->time + PATIENCE;
    text_free(&text);
}

void parameters_update(Viewer *viewer) {
    Draft *draft = &viewer->live->draft;
    const bool is_due = viewer->time >= draft->until;
    const double present = viewer->player.frame->run->parameters[draft->parameter].number;
    if (draft->state == DRAFT_KEYED && is_due) {
        send_draft(viewer);
    } else if (draft->state == DRAFT_SENT && (is_due || present == draft->value)) {
        draft->state = DRAFT_NONE;
    }
    if (draft->state == DRAFT_KEYED || draft->state == DRAFT_SENT) {
        ui_request_frame_at(viewer->ui, draft->until);
    }
}

static void show_slider(Viewer *viewer, Rect rect, size_t index, double value) {
    const Player *player = &viewer->player;
    const Field *field = &table_of(viewer)->fields[index];
    Draft *draft = &viewer->live->draft;
    char *name = string_printf("slider:%s", field->name);
    const UiRange range = slider_range(field, player->experiment->parameters[index].number,
                                       player->frame->run->parameters[index].number);
    const UiEdit edit =
        ui_slider(viewer->ui, rect, (UiControl){.name = name, .tip = field->help}, range, &value);
    free(name);
    if (edit.changed && draft->state == DRAFT_KEYED && draft->parameter != index) {
        send_draft(viewer);
    }
    const bool was_dragged = draft->state == DRAFT_DRAGGED && draft->parameter == index;
    if (edit.changed) {
        *draft = (Draft){edit.finished ? DRAFT_KEYED : DRAFT_DRAGGED, index, value,
                         viewer->time + KEY_REST};
    }
    if (edit.finished && was_dragged) {
        send_draft(viewer);
        ui_focus(viewer->ui, NULL); // Home and the arrows go back to moving through time
    }
}

static void show_typed(Viewer *viewer, Rect rect, UiControl control, const Field *field,
                       const Value *value) {
    Text shown = {0};
    (field->type == FIELD_TEXT ? field_format : field_display)(field, value, &shown);
    const UiTyped typed = ui_text_field(viewer->ui, rect, control, text_string(&shown));
    // What is shown may be rounded, so Enter alone must not set it.
    if (typed.committed && !string_equal(typed.text, text_string(&shown))) {
        Diagnostics diagnostics = {0};
        Value parsed = {0};
        if (field_parse(field, typed.text, &parsed, &diagnostics)) {
            LIVE_DO(viewer, "set", field->name, typed.text);
        }
        ui_field_reject_for(viewer->ui, &diagnostics);
        value_free(&parsed);
    }
    text_free(&shown);
}

static void show_choice(Viewer *viewer, Rect rect, UiControl control, const Field *field,
                        size_t chosen) {
    UiChoices choices = {field->choices, 0};
    while (field->choices[choices.count] != NULL) {
        choices.count++;
    }
    if (ui_dropdown(viewer->ui, rect, control, choices, &chosen)) {
        LIVE_DO(viewer, "set", field->name, field->choices[chosen]);
    }
}

// With its unit, if there is room.
static void show_name(Ui *ui, Rect rect, const Field *field) {
    const UiStyle small = {.size = UI_TEXT_SMALL, .color = ui_theme(ui)->muted};
    ui_label(ui, rect, field->name, (UiStyle){0});
    rect_cut_left(&rect, ui_text_width(ui, field->name, (UiStyle){0}) + UI_GAP);
    if (field->unit != NULL && ui_text_width(ui, field->unit, small) < rect.width) {
        ui_label(ui, rect, field->unit, small);
    }
}

static void show_parameter(Viewer *viewer, Rect *content, size_t index) {
    Ui *ui = viewer->ui;
    const Field *field = &table_of(viewer)->fields[index];
    const Draft *draft = &viewer->live->draft;
    Value value = viewer->player.frame->run->parameters[index];
    if (draft->state != DRAFT_NONE && draft->parameter == index) {
        value.number = draft->value;
    }
    char *name = string_printf("parameter:%s", field->name);
    UiControl control = {.name = name, .tip = field->help};
    Rect row = rect_cut_top(content, UI_ROW_HEIGHT);
    if (field->type == FIELD_BOOL) {
        bool is_on = value.number != 0;
        control.label = field->name;
        if (ui_checkbox(ui, row, control, &is_on)) {
            LIVE_DO(viewer, "set", field->name, is_on ? "true" : "false");
        }
    } else if (field->type == FIELD_CHOICE) {
        const double room = row.width - ui_text_width(ui, field->name, (UiStyle){0}) - UI_GAP;
        show_choice(viewer, rect_cut_right(&row, maths_min(CHOICE_WIDTH, room)), control, field,
                    (size_t)value.number);
    } else if (field->type == FIELD_TEXT || field->type == FIELD_COLOR) {
        show_typed(viewer, rect_cut_top(content, UI_ROW_HEIGHT), control, field, &value);
    } else {
        show_typed(viewer, rect_cut_right(&row, VALUE_WIDTH), control, field, &value);
        show_slider(viewer, rect_cut_top(content, SLIDER_HEIGHT), index, value.number);
    }
    if (field->type != FIELD_BOOL) {
        show_name(ui, row, field);
    }
    rect_cut_top(content, UI_GAP / 2.0);
    free(name);
}

static bool holds(const char *text, const char *part) {
    for (; text != NULL && *text != '\0'; text++) {
        size_t length = 0;
        while (part[length] != '\0' &&
               tolower((unsigned char)text[length]) == tolower((unsigned char)part[length])) {
            length++;
        }
        if (part[length] == '\0') {
            return true;
        }
    }
    return false;
}

static void show_filter(Viewer *viewer, Rect *content) {
    Text *filter = &viewer->live->filter;
    const UiTyped typed =
        ui_text_field(viewer->ui, rect_cut_top(content, UI_CONTROL_HEIGHT),
                      (UiControl){.name = "parameter-filter", .label = "Filter by name or meaning"},
                      text_string(filter));
    if (typed.changed || typed.cancelled) {
        text_clear(filter);
        text_append(filter, typed.cancelled ? "" : typed.text);
    }
    rect_cut_top(content, UI_GAP);
}

void parameters_show(Viewer *viewer, Rect *content) {
    const FieldTable *table = table_of(viewer);
    size_t changeable = 0;
    for (size_t i = 0; i < table->count; i++) {
        changeable += !table->fields[i].start_only;
    }
    if (changeable >= FEWEST_FILTERED) {
        show_filter(viewer, content);
    }
    const char *filter = text_string(&viewer->live->filter);
    size_t shown = 0;
    for (size_t i = 0; i < table->count; i++) {
        const Field *field = &table->fields[i];
        if (!field->start_only && (holds(field->name, filter) || holds(field->help, filter))) {
            show_parameter(viewer, content, i);
            shown++;
        }
    }
    if (shown == 0) {
        ui_paragraph(viewer->ui, content, "None of those that may change in a run matches.",
                     (UiStyle){.color = ui_theme(viewer->ui)->muted});
    }
}
