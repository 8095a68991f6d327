#include "core/worlds/sticks/model.h"

#include "core/base/printable.h"
#include "core/worlds/sticks/builder.h"

#include <ctype.h>

static const struct {
    const char *name;
    void (*build)(Builder *builder);
} ENCODINGS[ENCODING_COUNT] = {
    [ENCODING_F1] = {"f1", f1_build},
    [ENCODING_F0] = {"f0", f0_build},
    [ENCODING_F9] = {"f9", f9_build},
};

const char *encoding_name(Encoding encoding) {
    return ENCODINGS[encoding].name;
}

static void group_by_receiver(Model *model) {
    const size_t count = model->connections.count;
    if (count == 0) {
        return;
    }
    ModelConnection *loose = memory_copied(model->connections.items, count, sizeof *loose);
    size_t *next = NEW_ARRAY(size_t, model->neurons.count + 1);
    for (size_t i = 0; i < count; i++) {
        next[loose[i].to + 1]++;
    }
    for (size_t i = 1; i < model->neurons.count; i++) {
        next[i] += next[i - 1];
    }
    for (size_t i = 0; i < count; i++) {
        model->connections.items[next[loose[i].to]++] = loose[i];
    }
    free(next);
    free(loose);
}

// The first byte that XML could not hold, so that a recording would store another genotype than the
// one that ran. Returns the length if there is none.
static size_t find_unwritable(const char *text) {
    size_t at = 0;
    while (text[at] != '\0') {
        uint32_t character = (unsigned char)text[at];
        const size_t size = character < 0x80 ? 1 : character_read(text + at, &character);
        if (size == 0 || character == 0xFFFE || character == 0xFFFF ||
            (character < ' ' && strchr(GENE_BLANKS, text[at]) == NULL)) {
            break;
        }
        at += size;
    }
    return at;
}

bool model_build(Encoding encoding, const char *text, Model *model, Diagnostics *diagnostics) {
    *model = (Model){.energy_factor = 1};
    Builder builder = {.text = text, .model = model, .diagnostics = diagnostics};
    const size_t length = strlen(text);
    const size_t unwritable = find_unwritable(text);
    if (length > LONGEST_GENOTYPE) {
        builder_fail(&builder, gene_span_character(text, 0),
                     "a genotype may be at most %d bytes long, and this one has %zu",
                     LONGEST_GENOTYPE, length);
    } else if (unwritable < length && (unsigned char)text[unwritable] < ' ') {
        builder_fail(&builder, (GeneSpan){unwritable, 1},
                     "a genotype cannot hold the control character %d", text[unwritable]);
    } else if (unwritable < length) {
        builder_fail(&builder, (GeneSpan){unwritable, 1},
                     "a genotype is text in UTF-8, and the byte 0x%X begins no character here",
                     (unsigned char)text[unwritable]);
    } else {
        ENCODINGS[encoding].build(&builder);
    }
    if (builder.failed) {
        model_free(model);
        return false;
    }
    if (builder.warning_count > MOST_GENOTYPE_WARNINGS) {
        diagnose_warning(diagnostics, "warnings about this genotype that are not shown: %zu",
                         builder.warning_count - MOST_GENOTYPE_WARNINGS);
    }
    group_by_receiver(model);
    return true;
}

void model_free(Model *model) {
    LIST_FREE(&model->parts);
    LIST_FREE(&model->joints);
    LIST_FREE(&model->neurons);
    LIST_FREE(&model->connections);
    model->energy_factor = 0;
}

// The encoding's name in a prefix such as "//0" or "/*9*/", and the offset of the genes after it.
static bool find_prefix(const char *text, GeneSpan *name, size_t *genes) {
    const size_t start = strspn(text, GENE_BLANKS);
    const bool is_line = string_starts_with(text + start, "//");
    if (!is_line && !string_starts_with(text + start, "/*")) {
        return false;
    }
    size_t end = start + 2;
    while (isalnum((unsigned char)text[end])) {
        end++;
    }
    *name = gene_span(start + 2, end);
    if (!is_line) {
        *genes = end + 2;
        return name->length > 0 && string_starts_with(text + end, "*/");
    }
    end += strspn(text + end, " \t\r");
    *genes = end + (text[end] == '\n');
    return name->length > 0 && (text[end] == '\n' || text[end] == '\0');
}

bool encoding_split(const char *prefixed, Encoding *encoding, const char **genes,
                    Diagnostics *diagnostics) {
    *encoding = ENCODING_F1;
    *genes = prefixed;
    GeneSpan name = {0};
    size_t start = 0;
    if (!find_prefix(prefixed, &name, &start)) {
        return true;
    }
    for (Encoding known = 0; known < ENCODING_COUNT; known++) {
        if (gene_span_is(prefixed, name, ENCODINGS[known].name + 1)) {
            *encoding = known;
            *genes = prefixed + start;
            return true;
        }
    }
    Builder builder = {.text = prefixed, .diagnostics = diagnostics};
    diagnostic_hint(builder_fail(&builder, name, "the encoding f%s is not supported",
                                 gene_span_quote(prefixed, name).text),
                    "Biotope reads f1, f0 and f9; Framsticks can convert any genotype to f0");
    return false;
}
