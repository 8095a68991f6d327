// What a journal would check in a figure, read back from the file by poppler's programs.
#pragma once

#include "formats/figures/page/page.h"
#include "tests/support/check.h"

typedef struct PdfWord {
    char *text;
    Box box; // in points with y down, from the font's ascent to its descent
} PdfWord;

typedef struct PdfFacts {
    Vector size; // in points
    size_t pages;
    size_t fonts, embedded_fonts;
    double smallest_text, largest_text; // 0 without text
    Text text;                          // in the order in which it was set
    LIST(PdfWord) words;
} PdfFacts;

PdfFacts pdf_facts(const char *path);
void pdf_facts_free(PdfFacts *facts);

// Each describes the first text that lies on another or leaves the page, or gives NULL. The caller
// frees it.
char *pdf_text_fault(const PdfFacts *facts);
char *page_text_fault(const Page *page);
// The same for all that a style asks of a PDF: one page, its width to within 1 mm, its height, the
// sizes of its text, embedded fonts, and no text on another.
char *pdf_style_fault(const char *path, const FigureStyle *style);

#define assert_pdf_in_style(path, style)                                                           \
    check_no_fault(pdf_style_fault((path), (style)), (path), __FILE__, __LINE__)
#define assert_texts_apart(page)                                                                   \
    check_no_fault(page_text_fault(page), "the page", __FILE__, __LINE__)

void check_no_fault(char *fault, const char *subject, const char *file, int line);
// What a program on the PATH prints. Fails the test unless it succeeds. The caller frees it.
char *tool_output(const char *const *words);
