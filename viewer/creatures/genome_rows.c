// A genome in the side panel: a row for each gene of the creature, and a line for each part.
#include "core/base/field_text.h"
#include "viewer/creatures/tools.h"
#include "viewer/panels/rows.h"

// The inspector shows the rest.
enum { MOST_RECORDS = 80, LONGEST_LINE = 600, INDENT = 10 };
static const UiStyle LINE_STYLE = {.font = UI_FONT_MONO, .size = UI_TEXT_SMALL};

static void show_line(Ui *ui, Rect *content, Text *line, double indent) {
    if (line->length > LONGEST_LINE) {
        const size_t length = string_character_start(line->bytes, LONGEST_LINE);
        text_splice(line, length, line->length - length, " …");
    }
    Rect area = *content;
    rect_cut_left(&area, indent);
    ui_paragraph(ui, &area, text_string(line), LINE_STYLE);
    rect_cut_top(content, area.y - content->y + 3);
}

static void show_own_genes(Ui *ui, Rect *content, const Genome *genome, Text *text) {
    const FieldTable *genes = &genome_kind(genome, 0)->genes;
    for (size_t i = 0; i < genes->count; i++) {
        const Field *field = &genes->fields[i];
        const Value *value = &genome->records.items[0].genes[i];
        if (!genome_gene_applies(genome, 0, i)) {
            continue;
        }
        if (field->type != FIELD_TEXT) {
            row_of_field(ui, content, field, value->number);
            continue;
        }
        text_clear(text);
        text_append(text, value_text(value));
        const bool fits = ui_text_width(ui, text_string(text), (UiStyle){0}) < content->width / 2;
        row_of_text(ui, content, field->name, fits ? text_string(text) : "");
        if (!fits) {
            show_line(ui, content, text, INDENT);
        }
    }
}

static void describe_record(const Genome *genome, size_t index, Text *line) {
    const RecordKind *kind = genome_kind(genome, index);
    text_clear(line);
    text_append(line, kind->name);
    for (size_t i = 0; i < kind->genes.count; i++) {
        const Field *field = &kind->genes.fields[i];
        const Value *value = &genome->records.items[index].genes[i];
        if (value->given && genome_gene_applies(genome, index, i)) {
            text_append_char(line, ' ');
            if (field->type != FIELD_TEXT && field->type != FIELD_CHOICE) {
                text_printf(line, "%s=", field->name);
            }
            field_display(field, value, line);
        }
    }
}

void genome_rows(Ui *ui, Rect *content, const Genome *genome) {
    Text line = {0};
    show_own_genes(ui, content, genome, &line);
    for (size_t i = 1; i < genome->records.count && i <= MOST_RECORDS; i++) {
        describe_record(genome, i, &line);
        show_line(ui, content, &line, genome_kind(genome, i)->parent != 0 ? INDENT : 0);
    }
    if (genome->records.count > MOST_RECORDS + 1) {
        text_clear(&line);
        text_printf(&line, "and %zu more, in the inspector",
                    genome->records.count - MOST_RECORDS - 1);
        show_line(ui, content, &line, 0);
    }
    text_free(&line);
}
