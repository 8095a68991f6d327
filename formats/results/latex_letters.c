#include "formats/results/latex_letters.h"

#include "formats/xml/encoding.h"

enum { CAPITAL_ALPHA = 0x391, SMALL_ALPHA = 0x3B1 };

// clang-format off
static const char *const GREEK_CAPITALS[] = {
    "\\mathrm{A}", "\\mathrm{B}", "\\Gamma", "\\Delta", "\\mathrm{E}", "\\mathrm{Z}", "\\mathrm{H}",
    "\\Theta", "\\mathrm{I}", "\\mathrm{K}", "\\Lambda", "\\mathrm{M}", "\\mathrm{N}", "\\Xi",
    "\\mathrm{O}", "\\Pi", "\\mathrm{P}", NULL, "\\Sigma", "\\mathrm{T}", "\\Upsilon", "\\Phi",
    "\\mathrm{X}", "\\Psi", "\\Omega"};
static const char *const GREEK_SMALL[] = {
    "\\alpha", "\\beta", "\\gamma", "\\delta", "\\varepsilon", "\\zeta", "\\eta", "\\theta",
    "\\iota", "\\kappa", "\\lambda", "\\mu", "\\nu", "\\xi", "o", "\\pi", "\\rho", "\\varsigma",
    "\\sigma", "\\tau", "\\upsilon", "\\varphi", "\\chi", "\\psi", "\\omega"};
// clang-format on

// LaTeX knows these, but its default encoding has no place for them.
static const char ONLY_IN_T1[] = "«»‹›‚„ÐðÞþĄąĐđĘęĮįŊŋŲųǪǫ˛";
static const char LATIN_GAPS[] = "ĦħĸĿŀŉŦŧſ";
static const char KNOWN_BEYOND_LATIN[] = "ȘșȚț–—‘’“”†‡•…‰€™←↑→↓";

// NULL if the maths fonts do not have it.
static const char *maths_for(uint32_t code) {
    if (code >= CAPITAL_ALPHA && code - CAPITAL_ALPHA < COUNT_OF(GREEK_CAPITALS)) {
        return GREEK_CAPITALS[code - CAPITAL_ALPHA];
    }
    if (code >= SMALL_ALPHA && code - SMALL_ALPHA < COUNT_OF(GREEK_SMALL)) {
        return GREEK_SMALL[code - SMALL_ALPHA];
    }
    switch (code) {
    case 0x2212:
        return "-";
    case 0x2264:
        return "\\leq";
    case 0x2265:
        return "\\geq";
    default:
        return NULL;
    }
}

static bool latex_knows(uint32_t code, const char *letter) {
    enum { LAST_LATIN_EXTENDED_A = 0x17F };
    return code <= LAST_LATIN_EXTENDED_A ? strstr(LATIN_GAPS, letter) == NULL
                                         : strstr(KNOWN_BEYOND_LATIN, letter) != NULL;
}

static void provide(uint32_t code, const char *letter, Text *lines, Text *lacking) {
    if (strstr(ONLY_IN_T1, letter) != NULL) {
        if (strstr(text_string(lines), "{T1}") == NULL) {
            text_append(lines, "  \\fontencoding{T1}\\selectfont\n");
        }
        return;
    }
    if (latex_knows(code, letter)) {
        return;
    }
    text_printf(lines, "  \\expandafter\\providecommand\\csname u8:\\detokenize{%s}\\endcsname",
                letter);
    if (maths_for(code) != NULL) {
        text_printf(lines, "{\\ensuremath{%s}}%%\n", maths_for(code));
    } else {
        text_printf(lines, "{{[U+%04X]}}%%\n", (unsigned)code);
        text_append(lacking, letter);
    }
}

void latex_provide_letters(const char *body, Text *out, Diagnostics *diagnostics) {
    Text seen = {0}, lines = {0}, lacking = {0}, letter = {0};
    for (const char *at = body; *at != '\0';) {
        uint32_t code = 0;
        at += utf8_read(at, &code);
        text_clear(&letter);
        utf8_append(&letter, code);
        if (letter.length > 1 && strstr(text_string(&seen), letter.bytes) == NULL) {
            text_append(&seen, letter.bytes);
            provide(code, letter.bytes, &lines, &lacking);
        }
    }
    if (lines.length > 0) {
        text_printf(out,
                    "\\ifdefined\\pdftexversion %% for letters that the document has not set up\n"
                    "%s\\fi\n",
                    lines.bytes);
    }
    if (lacking.length > 0) {
        diagnostic_hint(diagnose_warning(diagnostics,
                                         "pdflatex prints the letters %s as their codes, unless "
                                         "the document sets them up",
                                         lacking.bytes),
                        "use lualatex or xelatex, with a font that has them");
    }
    text_free(&seen);
    text_free(&lines);
    text_free(&lacking);
    text_free(&letter);
}
