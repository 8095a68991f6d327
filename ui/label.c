#include "ui/internal.h"

static const char ELLIPSIS[] = "…";

static double size_of(UiStyle style) {
    return style.size > 0 ? style.size : UI_TEXT_NORMAL;
}

static TextRun run_of(const Ui *ui, const char *bytes, size_t length, UiStyle style) {
    return (TextRun){style.font, size_of(style) * ui_scale(ui), bytes, length};
}

size_t character_before(const char *bytes, size_t offset) {
    while (offset > 0 && byte_continues_character(bytes[--offset])) {
    }
    return offset;
}

size_t character_after(const char *bytes, size_t offset) {
    while (bytes[offset] != '\0' && byte_continues_character(bytes[++offset])) {
    }
    return offset;
}

double label_width(Ui *ui, const char *bytes, size_t length, UiStyle style) {
    return fonts_width(ui->fonts, run_of(ui, bytes, length, style)) / ui_scale(ui);
}

size_t label_fit(Ui *ui, const char *bytes, size_t length, UiStyle style, double width) {
    // No text is so narrow that more than this could fit, so a long one is never measured whole.
    const size_t most = (size_t)maths_clamp(12 * width / size_of(style), 0, 1e4) + 4;
    const double room = width + 0.01;
    if (length <= most && label_width(ui, bytes, length, style) <= room) {
        return length;
    }
    size_t fits = 0;
    size_t too_long = length <= most ? length : character_before(bytes, most);
    while (character_after(bytes, fits) < too_long) {
        size_t middle = character_before(bytes, (fits + too_long) / 2 + 1);
        middle = middle > fits ? middle : character_after(bytes, fits);
        if (label_width(ui, bytes, middle, style) <= room) {
            fits = middle;
        } else {
            too_long = middle;
        }
    }
    return fits;
}

double ui_text_width(Ui *ui, const char *text, UiStyle style) {
    return label_width(ui, text, strlen(text), style);
}

double ui_line_height(UiStyle style) {
    return round(size_of(style) * 1.45);
}

static double share_before(UiAlign align) {
    return align == UI_ALIGN_LEFT ? 0 : align == UI_ALIGN_CENTRE ? 0.5 : 1;
}

static Rect draw_line(Ui *ui, Vector at, const char *bytes, size_t length, UiStyle style,
                      bool ellipsised) {
    const double size = size_of(style);
    const double width = label_width(ui, bytes, length, style);
    const Rect rect = {at.x - width * share_before(style.align), at.y - size / 2, width, size};
    if (length == 0 ||
        rect_is_empty(rect_intersection(rect_inset(rect, 0, -size / 4), draw_clip(ui)))) {
        return rect;
    }
    const double scale = ui_scale(ui);
    cairo_matrix_t matrix;
    cairo_get_matrix(ui->cairo, &matrix);
    cairo_identity_matrix(ui->cairo);
    ui_set_color(ui, style.color.alpha > 0 ? style.color : ui->theme.text);
    fonts_paint(ui->fonts, run_of(ui, bytes, length, style), ui->cairo,
                (Vector){rect.x * scale, at.y * scale});
    cairo_set_matrix(ui->cairo, &matrix);
    probe_text(ui, bytes, length, rect, ellipsised);
    return rect;
}

Rect ui_text(Ui *ui, Vector at, const char *text, UiStyle style) {
    return draw_line(ui, at, text, strlen(text), style, false);
}

static Vector anchor_in(Rect rect, UiStyle style) {
    return (Vector){rect.x + rect.width * share_before(style.align), rect.y + rect.height / 2};
}

void ui_label(Ui *ui, Rect rect, const char *text, UiStyle style) {
    const size_t length = strlen(text);
    if (label_fit(ui, text, length, style, rect.width) == length) {
        draw_line(ui, anchor_in(rect, style), text, length, style, false);
        return;
    }
    const double room = rect.width - ui_text_width(ui, ELLIPSIS, style);
    Text shortened = {0};
    text_append_bytes(&shortened, text, label_fit(ui, text, length, style, room));
    text_append(&shortened, ELLIPSIS);
    draw_line(ui, anchor_in(rect, style), shortened.bytes, shortened.length, style, true);
    text_free(&shortened);
    if (ui->tooltip.length == 0 && ui->level == ui->top_level && ui->open_layer == NOT_FOUND &&
        rect_contains(rect_intersection(rect, draw_clip(ui)), ui->pointer.position)) {
        ui_tooltip(ui, text);
    }
}

size_t label_wrap(Ui *ui, const char *text, UiStyle style, double width) {
    const size_t length = strcspn(text, "\n");
    const size_t fits = label_fit(ui, text, length, style, width);
    if (fits == length) {
        return length;
    }
    for (size_t end = fits; end > 0; end--) {
        if (text[end] == ' ') {
            return end;
        }
    }
    return fits > 0 ? fits : character_after(text, 0);
}

// Returns the height, and draws only if `visibly`.
static double flow(Ui *ui, Rect area, const char *text, UiStyle style, bool visibly) {
    Rect line = {area.x, area.y, area.width, ui_line_height(style)};
    while (*text != '\0') {
        const size_t length = label_wrap(ui, text, style, area.width);
        if (visibly) {
            draw_line(ui, anchor_in(line, style), text, length, style, false);
        }
        line.y += line.height;
        text += length + (text[length] == ' ' || text[length] == '\n');
    }
    return line.y - area.y;
}

void ui_paragraph(Ui *ui, Rect *area, const char *text, UiStyle style) {
    rect_cut_top(area, flow(ui, *area, text, style, true));
}

double ui_paragraph_height(Ui *ui, double width, const char *text, UiStyle style) {
    return flow(ui, (Rect){.width = width}, text, style, false);
}
