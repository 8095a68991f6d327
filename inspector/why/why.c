#include "inspector/why/why.h"

#include "formats/terminal/report.h"
#include "inspector/printing/verdict.h"

enum { COLUMNS = 100, INDENT = 2 };

// No chance is at hand to settle a tie, so the first winner stands for all.
static KeptDecision decision_of_trial(const Document *document, size_t index) {
    const Network *network = &document->networks.items[index];
    const NetworkTrial *trial = &document->trials[index];
    const Contest contest = network_contest(network, &trial->result);
    KeptDecision decision = {0, index, network_state_copy(&trial->start), contest.winner,
                             contest.winner_count > 1};
    for (int64_t step = 1; step < document->steps; step++) {
        network_step(network, &decision.before);
    }
    return decision;
}

Explanation why_explain(const Document *document) {
    if (document_is_as_in_run(document)) {
        return explanation_new(&document->networks, &document->subject.decisions);
    }
    StageView *stages = networks_are_stages(&document->networks) ? verdict_stages(document) : NULL;
    KeptDecisions decisions = {0};
    for (size_t i = 0; i < document->networks.count; i++) {
        if (stages == NULL ||
            (stages[i].fate != STAGE_NOT_REACHED && stages[i].fate != STAGE_NO_SUBJECT)) {
            LIST_PUSH(&decisions, decision_of_trial(document, i));
        }
    }
    const Explanation explanation = explanation_new(&document->networks, &decisions);
    decisions_free(&decisions);
    free(stages);
    return explanation;
}

void why_lines_add(WhyLines *lines, WhyLineKind kind, size_t network, size_t account, Text *text) {
    if (text->length > 0) {
        LIST_PUSH(lines, (WhyLine){kind, network, account, text_release(text)});
    }
    text_free(text);
}

static void append_wrapped(const char *text, int indent, Text *out) {
    Text printable = {0};
    text_append_printable(&printable, text);
    text_printf(out, "%*s", indent, "");
    size_t column = (size_t)indent;
    const char *word = text_string(&printable);
    for (bool is_first = true; *word != '\0'; is_first = false) {
        const size_t length = strcspn(word, " ");
        const size_t width = string_character_count(word, length);
        if (!is_first && column + 1 + width > COLUMNS) {
            text_printf(out, "\n%*s", indent + INDENT, "");
            column = (size_t)indent + INDENT;
        } else if (!is_first) {
            text_append_char(out, ' ');
            column++;
        }
        text_append_bytes(out, word, length);
        column += width;
        word += length + (word[length] == ' ');
    }
    text_append_char(out, '\n');
    text_free(&printable);
}

void why_lines_append(const WhyLines *lines, Text *out) {
    for (size_t i = 0; i < lines->count; i++) {
        const WhyLine *line = &lines->items[i];
        const WhyLineKind last = i > 0 ? lines->items[i - 1].kind : WHY_SUMMARY;
        if (i > 0 &&
            (line->kind == WHY_HEADING || (line->kind == WHY_SUMMARY) != (last == WHY_SUMMARY))) {
            text_append_char(out, '\n');
        }
        append_wrapped(line->text, line->kind > WHY_HEADING ? INDENT : 0, out);
    }
}

void why_lines_free(WhyLines *lines) {
    for (size_t i = 0; i < lines->count; i++) {
        free(lines->items[i].text);
    }
    LIST_FREE(lines);
}

void why_print(const Document *document, size_t network, bool as_json) {
    Explanation explanation = why_explain(document);
    Text out = {0};
    if (as_json) {
        why_to_json(document, &explanation, network, &out);
    } else {
        WhyLines lines = why_lines(document, &explanation, network);
        why_lines_append(&lines, &out);
        why_lines_free(&lines);
    }
    report_result(&out);
    explanation_free(&explanation);
}
