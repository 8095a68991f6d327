#include "viewer/panels/rows.h"

#include "core/base/field_text.h"
#include "core/base/numbers.h"

void row_of_text(Ui *ui, Rect *content, const char *name, const char *text) {
    ui_property(ui, rect_cut_top(content, SIDE_ROW_HEIGHT), name, text);
}

void row_of_count(Ui *ui, Rect *content, const char *name, int64_t count) {
    row_of_text(ui, content, name, number_grouped(count).text);
}

static void format_value(const Field *field, double number, Text *out) {
    const bool is_plain = field->type == FIELD_INTEGER || field->type == FIELD_REAL;
    if (isnan(number)) {
        text_append(out, "–");
        return;
    }
    const size_t start = out->length;
    if (is_plain && fabs(number) >= 1000 && fabs(number) < 1e15) {
        text_append(out, number_grouped(llround(number)).text);
    } else if (is_plain) {
        text_append(out, number_rounded(number, 4).text);
    } else if (field->type == FIELD_ANGLE) {
        text_printf(
            out, "%s°",
            number_rounded(round(1e4 * maths_degrees(maths_wrap_angle(number))) / 1e4 + 0.0, 3)
                .text);
    } else {
        field_display(field, &(Value){.number = number}, out);
    }
    field_append_unit(field, start, out);
}

void row_of_field(Ui *ui, Rect *content, const Field *field, double number) {
    const Rect rect = {content->x, content->y, content->width, SIDE_ROW_HEIGHT};
    char *name = string_printf("help:%s", field->name);
    ui_interact(ui, rect, (UiControl){.name = name, .tip = field->help, .no_focus = true});
    free(name);
    Text text = {0};
    format_value(field, number, &text);
    row_of_text(ui, content, field->name, text_string(&text));
    text_free(&text);
}

void rows_of_fields(Ui *ui, Rect *content, const FieldTable *table, const double *numbers) {
    for (size_t i = 0; i < table->count; i++) {
        if (!isnan(numbers[i])) {
            row_of_field(ui, content, &table->fields[i], numbers[i]);
        }
    }
}
