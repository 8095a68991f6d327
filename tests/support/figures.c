#include "tests/support/figures.h"

#include "core/base/numbers.h"
#include "tests/support/program.h"

#define ZLIB_CONST
#include <zlib.h>

char *tool_output(const char *const *words) {
    char *tool = path_of_program(words[0]);
    if (tool == NULL) {
        check_fail(__FILE__, __LINE__, "%s is not installed: run scripts/setup", words[0]);
    }
    LIST(const char *) command = {0};
    LIST_PUSH(&command, tool);
    for (size_t i = 0; words[i] != NULL; i++) {
        LIST_PUSH(&command, words[i + 1]);
    }
    Program done = program_run((Launch){.words = command.items});
    assert_status(&done, 0);
    char *output = string_copy(text_string(&done.out));
    program_free(&done);
    LIST_FREE(&command);
    free(tool);
    return output;
}

static double number_after(const char *text, const char *label) {
    const char *at = strstr(text, label);
    double value = 0;
    REQUIRE(at != NULL && number_scan(at + strlen(label), &value) > 0);
    return value;
}

static void read_words(const char *path, PdfFacts *facts) {
    char *html = tool_output(WORDS("pdftotext", "-bbox", path, "-"));
    for (const char *at = strstr(html, "<page "); at != NULL; at = strstr(at + 1, "<page ")) {
        facts->size = (Vector){number_after(at, "width=\""), number_after(at, "height=\"")};
        facts->pages++;
    }
    for (const char *at = strstr(html, "<word "); at != NULL; at = strstr(at + 1, "<word ")) {
        const char *word = at + strcspn(at, ">") + 1;
        LIST_PUSH(&facts->words,
                  (PdfWord){string_copy_bytes(word, strcspn(word, "<")),
                            {number_after(at, "xMin=\""), number_after(at, "yMin=\""),
                             number_after(at, "xMax=\""), number_after(at, "yMax=\"")}});
    }
    free(html);
}

static void read_fonts(const char *path, PdfFacts *facts) {
    char *table = tool_output(WORDS("pdffonts", path));
    const char *rule = strstr(table, "\n---");
    REQUIRE(rule != NULL);
    // A long name shifts its row, so the column is counted from the row's end.
    const size_t from_end = strlen("emb sub uni object ID");
    for (const char *row = rule + strcspn(rule + 1, "\n") + 2; *row != '\0';) {
        const size_t length = strcspn(row, "\n");
        facts->fonts++;
        facts->embedded_fonts += string_starts_with(row + length - from_end, "yes") ? 1 : 0;
        row += length + 1;
    }
    free(table);
}

// cairo sets each font at size 1, and gives the true size in the text matrix.
static void read_text_matrices(const char *content, PdfFacts *facts) {
    for (const char *end = strstr(content, " Tm\n"); end != NULL; end = strstr(end + 1, " Tm\n")) {
        const char *line = end;
        while (line > content && line[-1] != '\n') {
            line--;
        }
        Vector across = {0};
        const size_t length = number_scan(line, &across.x);
        REQUIRE(length > 0 && number_scan(line + length + 1, &across.y) > 0);
        const double size = hypot(across.x, across.y);
        facts->smallest_text = facts->largest_text == 0 ? size : fmin(facts->smallest_text, size);
        facts->largest_text = fmax(facts->largest_text, size);
    }
}

static Text inflated(const char *bytes, size_t length) {
    Text content = {0};
    z_stream stream = {.next_in = (const Bytef *)bytes, .avail_in = (uInt)length};
    for (int status = inflateInit(&stream); status == Z_OK;) {
        char block[4096];
        stream.next_out = (Bytef *)block;
        stream.avail_out = sizeof block;
        status = inflate(&stream, Z_NO_FLUSH);
        text_append_bytes(&content, block, sizeof block - stream.avail_out);
    }
    inflateEnd(&stream);
    return content;
}

static void read_text_sizes(const char *path, PdfFacts *facts) {
    static const char start[] = "\nstream\n";
    Text file = {0};
    Diagnostics diagnostics = {0};
    REQUIRE(file_read(path, &file, &diagnostics));
    for (size_t at = 0; at < file.length; at++) {
        if (file.bytes[at] == '\n' && string_starts_with(file.bytes + at, start)) {
            at += strlen(start);
            Text content = inflated(file.bytes + at, file.length - at);
            read_text_matrices(text_string(&content), facts);
            text_free(&content);
        }
    }
    text_free(&file);
}

PdfFacts pdf_facts(const char *path) {
    PdfFacts facts = {0};
    read_words(path, &facts);
    read_fonts(path, &facts);
    read_text_sizes(path, &facts);
    char *text = tool_output(WORDS("pdftotext", "-raw", path, "-"));
    text_append(&facts.text, text);
    free(text);
    return facts;
}

void pdf_facts_free(PdfFacts *facts) {
    for (size_t i = 0; i < facts->words.count; i++) {
        free(facts->words.items[i].text);
    }
    LIST_FREE(&facts->words);
    text_free(&facts->text);
}

static char *box_fault(const PdfWord *words, size_t count, Vector size, double slack) {
    for (size_t i = 0; i < count; i++) {
        const Box a = words[i].box;
        if (fmin(fmin(a.left, a.top), fmin(size.x - a.right, size.y - a.bottom)) < -slack) {
            return string_printf("\"%s\" leaves the page", words[i].text);
        }
        for (size_t j = 0; j < i; j++) {
            const Box b = words[j].box;
            if (fmin(a.right, b.right) - fmax(a.left, b.left) > slack &&
                fmin(a.bottom, b.bottom) - fmax(a.top, b.top) > slack) {
                return string_printf("\"%s\" lies on \"%s\" at %ld, %ld pt", words[i].text,
                                     words[j].text, lround(a.left), lround(a.top));
            }
        }
    }
    return NULL;
}

char *pdf_text_fault(const PdfFacts *facts) {
    // A word's box is taller than its letters by at least this much.
    return box_fault(facts->words.items, facts->words.count, facts->size,
                     0.18 * facts->smallest_text);
}

char *page_text_fault(const Page *page) {
    size_t count = 0;
    const PageText *texts = page_texts(page, &count);
    PdfWord *words = NEW_ARRAY(PdfWord, count + 1);
    for (size_t i = 0; i < count; i++) {
        words[i] = (PdfWord){texts[i].text, texts[i].box};
    }
    char *fault = box_fault(words, count, page_size(page), 0.01);
    free(words);
    return fault;
}

static char *measure_fault(const char *what, double actual, double limit) {
    return string_printf("%s is %s pt, against %s", what, number_rounded(actual, 5).text,
                         number_rounded(limit, 5).text);
}

static char *style_fault(const PdfFacts *facts, const FigureStyle *style) {
    const double rounding = 0.01;
    if (facts->pages != 1) {
        return string_printf("it has %zu pages", facts->pages);
    }
    if (style->width > 0 && fabs(facts->size.x - style->width) > POINTS_PER_MM) {
        return measure_fault("the width", facts->size.x, style->width);
    }
    if (style->most_height > 0 && facts->size.y > style->most_height + rounding) {
        return measure_fault("the height", facts->size.y, style->most_height);
    }
    if (facts->fonts == 0 || facts->embedded_fonts != facts->fonts) {
        return string_printf("%zu of %zu fonts are embedded", facts->embedded_fonts, facts->fonts);
    }
    if (facts->smallest_text < style->least_text_size - rounding) {
        return measure_fault("the smallest text", facts->smallest_text, style->least_text_size);
    }
    if (facts->largest_text > style->largest_text_size + rounding) {
        return measure_fault("the largest text", facts->largest_text, style->largest_text_size);
    }
    return pdf_text_fault(facts);
}

char *pdf_style_fault(const char *path, const FigureStyle *style) {
    PdfFacts facts = pdf_facts(path);
    char *fault = style_fault(&facts, style);
    pdf_facts_free(&facts);
    return fault;
}

void check_no_fault(char *fault, const char *subject, const char *file, int line) {
    if (fault != NULL) {
        check_fail(file, line, "%s: %s", subject, fault);
    }
}
