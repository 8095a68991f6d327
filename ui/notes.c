// Small notes over everything else: toasts, tooltips, and a field's error.
#include "ui/internal.h"

static const double TOOLTIP_DELAY = 0.5;
enum { WIDEST_TOAST = 560, WIDEST_NOTE = 320 };

PRINTF_LIKE(3, 0)
static void show_toast(Ui *ui, bool is_error, const char *format, va_list arguments) {
    Toast *toast = &ui->toast;
    text_clear(&toast->message);
    text_vprintf(&toast->message, format, arguments);
    toast->is_error = is_error;
    toast->until = (double)NAN; // the time runs from when it is first drawn
}

void ui_toast(Ui *ui, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    show_toast(ui, false, format, arguments);
    va_end(arguments);
}

void ui_toast_error(Ui *ui, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    show_toast(ui, true, format, arguments);
    va_end(arguments);
}

void diagnostic_append_brief(const Diagnostic *entry, const char *before_hint, Text *out) {
    if (entry->file != NULL && entry->line > 0) {
        text_printf(out, "%s:%u: ", entry->file, entry->line);
    } else if (entry->file != NULL) {
        text_printf(out, "%s: ", entry->file);
    }
    text_append(out, entry->message);
    if (entry->hint != NULL) {
        text_printf(out, "%s%s", before_hint, entry->hint);
    }
}

const Diagnostic *diagnostics_foremost(const Diagnostics *diagnostics) {
    for (size_t i = 0; i < diagnostics->count; i++) {
        if (diagnostics->items[i].severity == SEVERITY_ERROR) {
            return &diagnostics->items[i];
        }
    }
    return diagnostics->count > 0 ? &diagnostics->items[0] : NULL;
}

void ui_toast_diagnostics(Ui *ui, Diagnostics *diagnostics) {
    const Diagnostic *shown = diagnostics_foremost(diagnostics);
    if (shown != NULL) {
        Text message = {0};
        diagnostic_append_brief(shown, "\n", &message);
        ui_toast(ui, "%s", text_string(&message));
        ui->toast.is_error = shown->severity == SEVERITY_ERROR;
        text_free(&message);
    }
    diagnostics_free(diagnostics);
}

void ui_field_reject_for(Ui *ui, Diagnostics *diagnostics) {
    const Diagnostic *shown = diagnostics_foremost(diagnostics);
    if (shown != NULL && ui_is_typing(ui)) {
        Text message = {0};
        diagnostic_append_brief(shown, "\n", &message);
        ui_field_reject(ui, text_string(&message));
        text_free(&message);
        diagnostics_free(diagnostics);
    }
    ui_toast_diagnostics(ui, diagnostics);
}

void ui_place_toasts(Ui *ui, Rect area) {
    ui->toast.area = area;
}

static Vector wrapped_size(Ui *ui, const char *text, UiStyle style, double widest) {
    double width = 0;
    for (const char *line = text; *line != '\0';) {
        const size_t length = strcspn(line, "\n");
        width = maths_max(width, label_width(ui, line, length, style));
        line += length + (line[length] == '\n');
    }
    width = maths_min(ceil(width), maths_min(widest, ui->bounds.width - 6 * UI_PADDING));
    return (Vector){width, ui_paragraph_height(ui, width, text, style)};
}

static void draw_toast(Ui *ui) {
    Toast *toast = &ui->toast;
    if (isnan(toast->until)) {
        const double reading_time = maths_min((double)toast->message.length / 20, 8);
        toast->until = ui->time + (toast->is_error ? 7 : 3) + reading_time;
    }
    if (ui->time >= toast->until) {
        return;
    }
    ui_request_frame_at(ui, toast->until);
    const char *message = text_string(&toast->message);
    const double icon_width = toast->is_error ? UI_ICON_SIZE + UI_GAP : 0;
    const Vector size = wrapped_size(ui, message, (UiStyle){0}, WIDEST_TOAST);
    Rect rect =
        rect_centred(toast->area, size.x + icon_width + 2 * UI_PADDING, size.y + 2 * UI_GAP);
    rect.y = toast->area.y + toast->area.height - rect.height - 2 * UI_PADDING;
    rect = rect_moved_inside(rect, ui->bounds);
    draw_raised(ui, rect, ui->theme.control);
    ui_mark(ui, "toast", rect, message);
    Rect inside = rect_inset(rect, UI_PADDING, UI_GAP);
    if (toast->is_error) {
        const Vector centre = {inside.x + UI_ICON_SIZE / 2.0,
                               inside.y + ui_line_height((UiStyle){0}) / 2};
        ui_icon(ui, UI_ICON_WARNING, centre, ui->theme.error);
    }
    rect_cut_left(&inside, icon_width);
    ui_paragraph(ui, &inside, message, (UiStyle){0});
}

// Under `anchor`, or over it at the foot of the window. What follows a tab is shown as a key.
static void draw_note(Ui *ui, const char *name, const char *text, Rect anchor, Color ink) {
    char *words = string_copy_bytes(text, strcspn(text, "\t"));
    const char *key = text + strlen(words) + (text[strlen(words)] == '\t');
    const UiStyle style = {.size = UI_TEXT_SMALL, .color = ink};
    const UiStyle key_style = {
        .size = UI_TEXT_SMALL, .color = ui->theme.muted, .align = UI_ALIGN_RIGHT};
    const double key_width = *key != '\0' ? ui_text_width(ui, key, key_style) + UI_PADDING : 0;
    const Vector size = wrapped_size(ui, words, style, WIDEST_NOTE);
    Rect rect = {anchor.x, anchor.y + anchor.height + 4, size.x + key_width + 2 * UI_GAP,
                 size.y + UI_GAP + 2};
    if (rect.y + rect.height > ui->bounds.height - 4) {
        rect.y = anchor.y - rect.height - 4;
    }
    rect = rect_moved_inside(rect, rect_inset(ui->bounds, 4, 4));
    draw_raised(ui, rect, ui->theme.control);
    ui_mark(ui, name, rect, words);
    Rect inside = rect_inset(rect, UI_GAP, UI_GAP / 2.0 + 1);
    Rect key_column = rect_cut_right(&inside, key_width);
    ui_label(ui, rect_cut_top(&key_column, ui_line_height(style)), key, key_style);
    ui_paragraph(ui, &inside, words, style);
    free(words);
}

void notes_draw(Ui *ui) {
    draw_toast(ui);
    if (ui->editor.error.length > 0) {
        draw_note(ui, "field-error", ui->editor.error.bytes, ui->editor.rect, ui->theme.error);
    }
    if (ui->tooltip.length == 0 || ui->pointer.held != 0) {
        return;
    }
    const double due = ui->pointer.rest_time + TOOLTIP_DELAY;
    if (ui->time < due) {
        ui_request_frame_at(ui, due);
        return;
    }
    draw_note(ui, "tooltip", ui->tooltip.bytes, ui->tooltip_anchor, ui->theme.text);
}
