#include "core/worlds/sticks/gene_span.h"

#include "core/base/numbers.h"

static bool is_blank(char character) {
    return character != '\0' && strchr(GENE_BLANKS, character) != NULL;
}

GeneSpan gene_span_trimmed(const char *text, GeneSpan span) {
    size_t end = gene_span_end(span);
    while (span.start < end && is_blank(text[span.start])) {
        span.start++;
    }
    while (end > span.start && is_blank(text[end - 1])) {
        end--;
    }
    return gene_span(span.start, end);
}

bool gene_span_is(const char *text, GeneSpan span, const char *word) {
    return strlen(word) == span.length && memcmp(text + span.start, word, span.length) == 0;
}

bool gene_span_number(const char *text, GeneSpan span, double *number) {
    span = gene_span_trimmed(text, span);
    return span.length > 0 && number_scan(text + span.start, number) == span.length;
}

GeneSpan gene_span_character(const char *text, size_t at) {
    size_t end = at + 1;
    while (byte_continues_character(text[end])) {
        end++;
    }
    return gene_span(at, end);
}

GeneQuote gene_span_quote(const char *text, GeneSpan span) {
    GeneQuote quote = {{0}};
    size_t kept = span.length;
    if (kept >= sizeof quote.text) {
        kept = sizeof quote.text - sizeof "...";
        while (kept > 0 && byte_continues_character(text[span.start + kept])) {
            kept--;
        }
        memcpy(quote.text + kept, "...", sizeof "...");
    }
    for (size_t i = 0; i < kept; i++) {
        const unsigned char byte = (unsigned char)text[span.start + i];
        quote.text[i] = (char)(byte < ' ' || byte == 0x7F ? '?' : byte);
    }
    return quote;
}
