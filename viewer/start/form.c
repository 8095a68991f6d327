#include "viewer/start/form.h"

#include "core/base/field_text.h"
#include "core/base/numbers.h"
#include "formats/disk/files.h"

#include <inttypes.h>

enum { FORM_WIDTH = 760, NAME_WIDTH = 170, CONTROL_WIDTH = 150, OUTER_HEIGHT = 130 };
enum { USUAL_HEIGHT = 640, FOOT_HEIGHT = 44 };

struct Form {
    Opening opening;
    Experiment *original;
    Diagnostics problems; // of values that do not go together
    bool reveals_problem;
    double rows_height; // as last drawn; 0 before that
};

Form *form_new(Opening opening) {
    Form *form = NEW(Form);
    form->opening = opening;
    form->original = experiment_copy(opening.experiment);
    return form;
}

void form_free(Form *form) {
    if (form != NULL) {
        opening_free(&form->opening);
        experiment_free(form->original);
        diagnostics_free(&form->problems);
        free(form);
    }
}

// Cuts a row off `*content`, draws its name and help, and returns the place of its control.
static Rect begin_row(Ui *ui, Rect *content, const char *name, const char *help, bool changed) {
    const UiStyle small = {.size = UI_TEXT_SMALL, .color = ui_theme(ui)->muted};
    const double help_width = content->width - NAME_WIDTH - CONTROL_WIDTH - UI_PADDING;
    const double help_height = ui_paragraph_height(ui, help_width, help, small);
    Rect row = rect_cut_top(content, maths_max(help_height, UI_CONTROL_HEIGHT) + 6);
    ui_label(ui, rect_cut_left(&row, NAME_WIDTH), name,
             (UiStyle){.font = changed ? UI_FONT_BOLD : UI_FONT_REGULAR});
    const Rect control = rect_cut_left(&row, CONTROL_WIDTH);
    rect_cut_left(&row, UI_PADDING);
    row = rect_centred(row, row.width, help_height);
    ui_paragraph(ui, &row, help, small);
    return rect_centred(control, CONTROL_WIDTH, UI_CONTROL_HEIGHT);
}

static void show_seed(Ui *ui, Form *form, Rect *content) {
    uint64_t *seed = &form->opening.experiment->seed;
    char *shown = string_printf("%" PRIu64, *seed);
    const Rect rect = begin_row(ui, content, "seed", "the same seed gives the same run",
                                *seed != form->original->seed);
    const UiTyped typed = ui_text_field(ui, rect, (UiControl){.name = "form/seed"}, shown);
    uint64_t number = 0;
    if (typed.committed && number_parse_unsigned(typed.text, &number)) {
        *seed = number;
    } else if (typed.committed) {
        ui_field_reject(ui, "Type a whole number, 0 or more");
    }
    free(shown);
}

static bool type_value(Ui *ui, Rect rect, UiControl control, const Field *field, const Value *shown,
                       Value *value) {
    Text text = {0};
    (field->type == FIELD_ANGLE ? field_display : field_format)(field, shown, &text);
    const UiTyped typed = field->type == FIELD_COLOR
                              ? ui_color_field(ui, rect, control, (uint32_t)shown->number)
                              : ui_text_field(ui, rect, control, text_string(&text));
    Diagnostics diagnostics = {0};
    const bool differs = typed.committed && !string_equal(typed.text, text_string(&text));
    const bool changed = differs && field_parse(field, typed.text, value, &diagnostics);
    if (differs && !changed) {
        ui_field_reject_for(ui, &diagnostics);
    }
    diagnostics_free(&diagnostics);
    text_free(&text);
    return changed;
}

static bool choose_value(Ui *ui, Rect rect, UiControl control, const Field *field,
                         const Value *shown, Value *value) {
    size_t chosen = (size_t)shown->number;
    bool on = chosen != 0;
    UiChoices choices = {field->choices, 0};
    while (field->choices != NULL && field->choices[choices.count] != NULL) {
        choices.count++;
    }
    const bool is_bool = field->type == FIELD_BOOL;
    const bool changed = is_bool ? ui_checkbox(ui, rect, control, &on)
                                 : ui_dropdown(ui, rect, control, choices, &chosen);
    if (changed) {
        value_set_number(value, (double)(is_bool ? on : chosen));
    }
    return changed;
}

static const Diagnostic *first_problem(const Form *form) {
    for (size_t i = 0; i < form->problems.count; i++) {
        if (form->problems.items[i].severity == SEVERITY_ERROR) {
            return &form->problems.items[i];
        }
    }
    return NULL;
}

static void show_parameter(Ui *ui, Form *form, Rect *content, size_t index, const Value *shown) {
    const Field *field = &form->original->world->parameters.fields[index];
    Value *value = &form->opening.experiment->parameters[index];
    char *name = string_printf("form/%s", field->name);
    char *help = field->unit != NULL ? string_printf("%s (%s)", field->help, field->unit)
                                     : string_copy(field->help);
    Text legal = {0};
    field_describe_legal(field, &legal);
    const Rect rect = begin_row(ui, content, field->name, help,
                                !value_equal(value, &form->original->parameters[index]));
    const bool is_chosen = field->type == FIELD_BOOL || field->type == FIELD_CHOICE;
    if ((is_chosen ? choose_value : type_value)(
            ui, rect, (UiControl){.name = name, .tip = text_string(&legal)}, field, shown, value)) {
        diagnostics_free(&form->problems);
    }
    const Diagnostic *problem = first_problem(form);
    if (problem != NULL && problem->value.known && problem->value.field == index) {
        ui_outline(ui, rect, UI_RADIUS, 2, ui_theme(ui)->error);
        if (form->reveals_problem) {
            ui_scroll_reveal(ui, rect);
        }
    }
    text_free(&legal);
    free(help);
    free(name);
}

// Defaults that depend on other parameters show as they would be in the run.
static void show_rows(Ui *ui, Form *form, Rect rect) {
    const WorldType *world = form->original->world;
    Value *shown = values_copy(form->opening.experiment->parameters, world->parameters.count);
    if (world->complete_parameters != NULL) {
        world->complete_parameters(shown);
    }
    Rect content = ui_scroll_begin(ui, rect, "form/rows");
    const double top = content.y;
    show_seed(ui, form, &content);
    for (size_t i = 0; i < world->parameters.count; i++) {
        show_parameter(ui, form, &content, i, &shown[i]);
    }
    form->rows_height = content.y - top;
    ui_scroll_end(ui, content);
    form->reveals_problem = false;
    values_free(shown, world->parameters.count);
}

static void note_overrides(Form *form) {
    const Experiment *filled = form->opening.experiment;
    Overrides *overrides = &form->opening.overrides;
    if (filled->seed != form->original->seed) {
        overrides->has_seed = true;
        overrides->seed = filled->seed;
    }
    for (size_t i = 0; i < filled->world->parameters.count; i++) {
        const Field *field = &filled->world->parameters.fields[i];
        const Value *value = &filled->parameters[i];
        const Value *original = &form->original->parameters[i];
        if (!value_equal(value, original) || value->given != original->given) {
            Text setting = {0};
            text_printf(&setting, "%s=", field->name);
            field_format(field, value, &setting);
            LIST_PUSH(&overrides->settings, text_release(&setting));
        }
    }
}

// Some mistakes, such as a body that does not fit, show only when the world is set up.
static bool finish(Form *form, Opening *opening) {
    Experiment *experiment = experiment_copy(form->opening.experiment);
    diagnostics_free(&form->problems);
    Run *run = experiment_finish(experiment, &form->problems)
                   ? run_start(experiment, (RunOptions){.threads = 1}, &form->problems)
                   : NULL;
    if (run == NULL) {
        experiment_free(experiment);
        form->reveals_problem = true;
        return false;
    }
    run_free(run);
    note_overrides(form);
    experiment_free(form->opening.experiment);
    *opening = form->opening;
    opening->experiment = experiment;
    form->opening = (Opening){0};
    return true;
}

static void show_problem(Ui *ui, Rect rect, const char *message) {
    const UiStyle style = {.size = UI_TEXT_SMALL, .color = ui_theme(ui)->error};
    ui_mark(ui, "form/problem", rect, message);
    rect = rect_centred(rect, rect.width, ui_paragraph_height(ui, rect.width, message, style));
    ui_paragraph(ui, &rect, message, style);
}

UiChoice form_show(Ui *ui, Form *form, Opening *opening) {
    char *title = string_printf("Set up %s", path_name(form->opening.source));
    const double wanted =
        form->rows_height > 0 ? ceil(form->rows_height) + UI_GAP + FOOT_HEIGHT : USUAL_HEIGHT;
    Rect inside = ui_dialog_begin(ui, title, FORM_WIDTH,
                                  maths_min(ui_bounds(ui).height - OUTER_HEIGHT, wanted));
    free(title);
    if (form->rows_height == 0) {
        ui_focus(ui, "form/seed");
    }
    Rect foot = rect_cut_bottom(&inside, FOOT_HEIGHT);
    ui_separator(ui, rect_cut_top(&foot, 1));
    show_rows(ui, form, inside);
    Rect row = rect_cut_bottom(&foot, UI_CONTROL_HEIGHT);
    if (ui_button_left(ui, &row, (UiControl){.name = "form/defaults", .label = "Defaults"})) {
        experiment_free(form->opening.experiment);
        form->opening.experiment = experiment_copy(form->original);
        diagnostics_free(&form->problems);
    }
    const bool cancels =
        ui_button_right(ui, &row, (UiControl){.name = "form/cancel", .label = "Cancel"});
    const bool starts = ui_button_right(ui, &row,
                                        (UiControl){.name = "form/start",
                                                    .label = "Start",
                                                    .icon = UI_ICON_PLAY,
                                                    .key = "Ctrl+Enter",
                                                    .primary = true});
    const Diagnostic *problem = first_problem(form);
    if (problem != NULL) {
        show_problem(ui, row, problem->message);
    }
    if (ui_dialog_end(ui) || cancels) {
        return UI_CHOICE_CANCELLED;
    }
    return starts && finish(form, opening) ? UI_CHOICE_MADE : UI_CHOICE_PENDING;
}
