#include "formats/results/latex.h"

#include "formats/results/latex_letters.h"
#include "formats/xml/encoding.h"

// A tabular cannot break across pages, so a longer table becomes several.
enum { MOST_ROWS = 32 };
// In points. A letter's is a generous mean for Computer Modern at \footnotesize.
static const double ARTICLE_WIDTH = 345, LETTER_WIDTH = 4.3, COLUMN_GAP = 6;

// NULL for a character that stands for itself.
static const char *escaped(uint32_t character) {
    static const char *const ESCAPES[] = {
        ['#'] = "\\#",
        ['$'] = "\\$",
        ['%'] = "\\%",
        ['&'] = "\\&",
        ['_'] = "\\_",
        ['{'] = "\\{",
        ['}'] = "\\}",
        ['\\'] = "\\textbackslash{}",
        ['~'] = "\\textasciitilde{}",
        ['^'] = "\\textasciicircum{}",
        ['<'] = "\\textless{}",
        ['>'] = "\\textgreater{}",
        ['|'] = "\\textbar{}",
        ['`'] = "\\textasciigrave{}",
        ['"'] = "\\texttt{\\char34}", // the default text fonts have no straight one
        // At the start of a row, these would belong to the \\ or the rule before them.
        ['['] = "{[}",
        ['*'] = "{*}",
    };
    if (character < ' ' || (character >= 0x7F && character < 0xA0)) {
        return " ";
    }
    return character < COUNT_OF(ESCAPES) ? ESCAPES[character] : NULL;
}

void latex_escape(const char *text, Text *out) {
    for (const char *at = text; *at != '\0';) {
        const bool joins_next = strchr("-',", *at) != NULL && at[1] == *at;
        uint32_t character = 0;
        at += utf8_read(at, &character);
        if (escaped(character) != NULL) {
            text_append(out, escaped(character));
        } else {
            utf8_append(out, character);
        }
        text_append(out, joins_next ? "{}" : "");
    }
}

void latex_comment(const char *text, Text *out) {
    text_append(out, "% ");
    text_append_printable(out, text);
    text_append_char(out, '\n');
}

static double text_width(const char *text) {
    return LETTER_WIDTH * (double)string_character_count(text, strlen(text));
}

static double table_width(const PlainTable *table) {
    double sum = 0;
    for (size_t c = 0; c < table->columns.count; c++) {
        double widest = text_width(table->columns.items[c].heading);
        for (size_t row = 0; row < plain_table_row_count(table); row++) {
            const double width = text_width(plain_table_cell(table, row, c)->text);
            widest = width > widest ? width : widest;
        }
        sum += widest + COLUMN_GAP;
    }
    return sum;
}

static void append_groups(const PlainTable *table, Text *out) {
    const PlainColumn *columns = table->columns.items;
    Text row = {0}, rules = {0};
    for (size_t first = 0, end = 0; first < table->columns.count; first = end) {
        const char *group = columns[first].group;
        do {
            end++;
        } while (group != NULL && end < table->columns.count &&
                 string_equal(columns[end].group, group));
        text_append(&row, first > 0 ? " & " : "");
        if (group != NULL) {
            text_printf(&row, "\\multicolumn{%zu}{c}{", end - first);
            latex_escape(group, &row);
            text_append_char(&row, '}');
            text_printf(&rules, "\\cmidrule(lr){%zu-%zu}", first + 1, end);
        }
    }
    if (rules.length > 0) {
        text_printf(out, "%s \\\\\n%s\n", text_string(&row), rules.bytes);
    }
    text_free(&row);
    text_free(&rules);
}

static void append_head(const PlainTable *table, bool turned, Text *out) {
    static const char ALIGNMENTS[] = {
        [COLUMN_OF_WORDS] = 'l', [COLUMN_OF_FLAGS] = 'c', [COLUMN_OF_NUMBERS] = 'r'};
    text_append(out, "\\begin{tabular}{");
    for (size_t c = 0; c < table->columns.count; c++) {
        text_append_char(out, ALIGNMENTS[table->columns.items[c].kind]);
    }
    text_append(out, "}\n");
    text_append(out, "\\toprule\n");
    append_groups(table, out);
    for (size_t c = 0; c < table->columns.count; c++) {
        const bool turns = turned && table->columns.items[c].kind != COLUMN_OF_WORDS;
        text_append(out, c > 0 ? " & " : "");
        text_append(out, turns ? "\\rotatebox{90}{" : "");
        latex_escape(table->columns.items[c].heading, out);
        text_append(out, turns ? "}" : "");
    }
    text_append(out, " \\\\\n\\midrule\n");
}

static void append_row(const PlainTable *table, size_t row, Text *out) {
    for (size_t c = 0; c < table->columns.count; c++) {
        const PlainCell *cell = plain_table_cell(table, row, c);
        const bool is_negative =
            table->columns.items[c].kind == COLUMN_OF_NUMBERS && cell->text[0] == '-';
        text_append(out, c > 0 ? " & " : "");
        text_append(out, cell->bold ? "\\textbf{" : "");
        text_append(out, is_negative ? "$-$" : "");
        latex_escape(is_negative ? cell->text + 1 : cell->text, out);
        text_append(out, cell->bold ? "}" : "");
    }
    text_append(out, " \\\\\n");
}

static void append_table(const PlainTable *table, double width, Text *out) {
    const size_t rows = plain_table_row_count(table);
    const bool turned = table_width(table) > width;
    for (size_t first = 0; first < rows; first += MOST_ROWS) {
        text_append(out, out->length > 0 ? "\\par\\bigskip\\noindent\n" : "\\noindent\n");
        if (table->title != NULL) {
            // Outside the tabular, where a long one can wrap.
            text_append(out, "\\textbf{");
            latex_escape(table->title, out);
            text_append(out, "}\\par\\nopagebreak\\smallskip\\noindent\n");
        }
        append_head(table, turned, out);
        for (size_t row = first; row < rows && row < first + MOST_ROWS; row++) {
            append_row(table, row, out);
        }
        text_append(out, "\\bottomrule\n\\end{tabular}%\n");
    }
}

void latex_tables(const PlainTable *tables, size_t count, double width, Text *out,
                  Diagnostics *diagnostics) {
    Text body = {0};
    for (size_t i = 0; i < count; i++) {
        append_table(&tables[i], width > 0 ? width : ARTICLE_WIDTH, &body);
    }
    text_append(out, "\\begingroup\\footnotesize\\setlength{\\tabcolsep}{3pt}%\n"
                     "\\ifdefined\\toprule\\else % the rules look better with booktabs\n"
                     "  \\let\\toprule\\hline \\let\\midrule\\hline \\let\\bottomrule\\hline\n"
                     "  \\def\\cmidrule(#1){\\cline}%\n"
                     "\\fi\n");
    if (strstr(text_string(&body), "\\rotatebox") != NULL) {
        text_append(out, "\\providecommand{\\rotatebox}[2]{#2}% turning needs graphicx\n");
    }
    latex_provide_letters(text_string(&body), out, diagnostics);
    text_printf(out, "%s\\endgroup\n", text_string(&body));
    text_free(&body);
}
