#include "formats/cam/cam.h"

#include "core/base/numbers.h"
#include "core/base/typed.h"
#include "core/worlds/cambrium/formula.h"
#include "formats/xml/splice.h"

// The original sets this bit in every colour that it writes.
enum { COLOR_FLAG = 2 << 24 };

// The original wrote numbers as Windows was set to, and reads them back only that way.
typedef struct Commas {
    bool in_numbers, in_formulas;
} Commas;

typedef struct CamWriter {
    const Genome *genome;
    Commas commas;
    Tags tags;
    Diagnostics obstacles;
} CamWriter;

static void append_number(Text *out, const char *digits, size_t length, bool with_comma) {
    for (size_t i = 0; i < length; i++) {
        text_append_bytes(out, with_comma && digits[i] == '.' ? "," : digits + i, 1);
    }
}

// The factor keeps its spelling, if that alone gives its value.
static void append_term(const CamWriter *writer, const char *formula, const Term *term, Text *out) {
    text_printf(out, "%s.%zu*", part_id(writer->genome, term->source), term->channel);
    const char *written = formula + term->number.offset;
    double value = 0;
    if (term->number.length > 0 && number_scan(written, &value) == term->number.length &&
        value == term->factor && memchr(written, '+', term->number.length) == NULL) {
        append_number(out, written, term->number.length, writer->commas.in_formulas);
    } else {
        const NumberText factor = number_exact(term->factor);
        append_number(out, factor.text, strlen(factor.text), writer->commas.in_formulas);
    }
}

static void append_plus(const char *formula, const Term *previous, const Term *term, Text *out) {
    const char *gap = formula + previous->whole.offset + previous->whole.length;
    for (; gap < formula + term->whole.offset; gap++) {
        text_append_bytes(out, gap, *gap == ' ');
        text_append(out, gap == formula + term->sign.offset ? "+" : "");
    }
}

static void add_formula(CamWriter *writer, Tag *tag, size_t record) {
    const char *formula = value_text(&writer->genome->records.items[record].genes[GENE_FORMULA]);
    Terms terms = {0};
    formula_parse(writer->genome, record, &terms, NULL);
    Text text = {0};
    for (size_t i = 0; i < terms.count; i++) {
        const Term *term = &terms.items[i];
        if (i > 0) {
            append_plus(formula, term - 1, term, &text);
        }
        if (term->source != NOT_FOUND) {
            append_term(writer, formula, term, &text);
            continue;
        }
        const NumberText number = number_exact(term->factor);
        text_append(&text, number.text);
        diagnostic_hint(diagnose_error(&writer->obstacles,
                                       "a .cam file cannot hold the bare number %s in the formula "
                                       "of \"%s\"",
                                       number.text, part_id(writer->genome, record)),
                        "multiply it by a brain cell with constant=\"1\", or save as .xml");
    }
    tag_add(tag, "formula", text_string(&text));
    text_free(&text);
    LIST_FREE(&terms);
}

static void add_number(const CamWriter *writer, Tag *tag, const Record *record, size_t gene) {
    const NumberText number = number_exact(record->genes[gene].number);
    Text text = {0};
    append_number(&text, number.text, strlen(number.text), writer->commas.in_numbers);
    tag_add(tag, cam_gene_name(record->kind, gene), text.bytes);
    text_free(&text);
}

static void add_part(CamWriter *writer, size_t index) {
    const Record *record = &writer->genome->records.items[index];
    Tag *tag = tags_add(&writer->tags, "part", 2);
    tag->source = record->source;
    tag_add(tag, "type", cam_part_type(record->kind));
    tag_add(tag, "id", part_id(writer->genome, index));
    add_number(writer, tag, record, GENE_DISTANCE);
    add_number(writer, tag, record, GENE_AT);
    if (record->kind == PART_TAIL) {
        add_number(writer, tag, record, GENE_TAIL_ANGLE);
    } else if (record->kind == PART_BRAIN) {
        add_number(writer, tag, record, GENE_BRAIN_RANDOM);
        add_number(writer, tag, record, GENE_BRAIN_CONSTANT);
    }
    if (part_has_formula(record->kind)) {
        add_formula(writer, tag, index);
    }
}

// In a file, the root is element 0, and <parts> is element 1 if it is there.
static CamWriter make_tags(const Genome *genome, Commas commas, bool has_part_list) {
    CamWriter writer = {.genome = genome, .commas = commas};
    const Record *root = &genome->records.items[0];
    Tag *tag = tags_add(&writer.tags, "cambrium", 0);
    tag->source = 0;
    tag_add(tag, "vegetable", root->genes[GENE_VEGETABLE].number != 0 ? "True" : "False");
    add_number(&writer, tag, root, GENE_RADIUS);
    add_number(&writer, tag, root, GENE_SPLIT_ENERGY);
    const uint32_t color = COLOR_FLAG | cam_swap_color((uint32_t)root->genes[GENE_COLOR].number);
    tag_add(tag, "color", number_exact(color).text);
    if (has_part_list || genome->records.count > 1) {
        tags_add(&writer.tags, "parts", 1)->source = 1;
    }
    for (size_t i = 1; i < genome->records.count; i++) {
        add_part(&writer, i);
    }
    return writer;
}

static void writer_free(CamWriter *writer) {
    tags_free(&writer->tags);
    diagnostics_free(&writer->obstacles);
}

static bool report_obstacles(CamWriter *writer, Diagnostics *diagnostics) {
    const size_t count = writer->obstacles.count;
    for (size_t i = 0; i < count; i++) {
        LIST_PUSH(diagnostics, writer->obstacles.items[i]);
    }
    writer->obstacles.count = 0;
    return count == 0;
}

bool cam_write(const Genome *genome, Text *out, Diagnostics *diagnostics) {
    if (genome->world->genome.kinds != CAMBRIUM_KINDS) {
        diagnose_error(diagnostics, "a .cam file holds a cambrium creature, and not one of %s",
                       genome->world->name);
        return false;
    }
    CamWriter writer = make_tags(genome, (Commas){0}, true);
    const bool is_writable = report_obstacles(&writer, diagnostics);
    if (is_writable) {
        TagStyle style = USUAL_TAG_STYLE;
        style.line_end = style.indent = "";
        tags_write(&writer.tags, 0, &style, out);
        text_append(out, "\r\n");
    }
    writer_free(&writer);
    return is_writable;
}

static Commas find_commas(const XmlDocument *document) {
    Commas commas = {0};
    for (size_t i = 0; i < document->elements.count; i++) {
        const XmlElement *element = xml_element(document, i);
        for (size_t j = 0; j < element->attributes.count; j++) {
            const XmlAttribute *attribute = &element->attributes.items[j];
            const bool is_formula = string_equal_loosely(attribute->name, "formula");
            *(is_formula ? &commas.in_formulas : &commas.in_numbers) |=
                strchr(attribute->value, ',') != NULL;
        }
    }
    return commas;
}

// A part that was renamed on reading keeps its old id in the file, until a formula reads it.
static void expose_renamed_sources(const XmlDocument *document, const Genome *edited,
                                   Tags *before) {
    bool *is_read = NEW_ARRAY(bool, document->elements.count);
    Terms terms = {0};
    for (size_t record = 1; record < edited->records.count; record++) {
        if (!part_has_formula(edited->records.items[record].kind)) {
            continue;
        }
        formula_parse(edited, record, &terms, NULL);
        for (size_t i = 0; i < terms.count; i++) {
            const size_t part = terms.items[i].source;
            if (part != NOT_FOUND &&
                edited->records.items[part].source < document->elements.count) {
                is_read[edited->records.items[part].source] = true;
            }
        }
    }
    for (size_t i = 0; i < before->count; i++) {
        Tag *tag = &before->items[i];
        const XmlAttribute *id = xml_attribute(xml_element(document, tag->source), NULL, "id");
        if (id != NULL && is_read[tag->source]) {
            char *in_file = typed_trimmed(id->value); // as it was read
            tag_set(tag, "id", in_file);
            free(in_file);
        }
    }
    LIST_FREE(&terms);
    free(is_read);
}

static Tag *tag_from(Tags *tags, size_t source) {
    for (size_t i = 0; i < tags->count; i++) {
        if (tags->items[i].source == source) {
            return &tags->items[i];
        }
    }
    return NULL;
}

// Appends a term's part and channel as `typed` names them, best in the term of the same number.
static void append_name_as_typed(const Genome *typed, size_t record, const char *id, size_t channel,
                                 size_t number, Text *out) {
    Terms terms = {0};
    formula_parse(typed, record, &terms, NULL);
    const Term *found = NULL;
    for (size_t i = 0; i < terms.count && (found == NULL || i <= number); i++) {
        const Term *term = &terms.items[i];
        if (term->source != NOT_FOUND && term->channel == channel &&
            string_equal(part_id(typed, term->source), id)) {
            found = term;
        }
    }
    if (found != NULL) {
        const char *text = value_text(&typed->records.items[record].genes[GENE_FORMULA]);
        text_append_bytes(out, text + found->name.offset, found->name.length);
    } else {
        text_printf(out, "%s.%zu", id, channel);
    }
    LIST_FREE(&terms);
}

// The edited formula, with the names and the decimal mark of the text that the file has.
static void append_as_typed(const Genome *opened, size_t old, const char *in_file,
                            const Genome *edited, size_t record, Text *out) {
    Genome *typed = genome_copy(opened);
    Value *gene = &typed->records.items[old].genes[GENE_FORMULA];
    value_set_text(gene, in_file);
    for (char *comma = strchr(gene->text, ','); comma != NULL; comma = strchr(comma, ',')) {
        *comma = '.';
    }
    const char *formula = value_text(&edited->records.items[record].genes[GENE_FORMULA]);
    const bool with_comma = strchr(in_file, ',') != NULL;
    Terms terms = {0};
    formula_parse(edited, record, &terms, NULL);
    size_t done = 0;
    for (size_t i = 0; i < terms.count; i++) {
        const Term *term = &terms.items[i];
        if (term->source != NOT_FOUND) {
            append_number(out, formula + done, term->name.offset - done, with_comma);
            append_name_as_typed(typed, old, part_id(edited, term->source), term->channel, i, out);
            done = term->name.offset + term->name.length;
        }
    }
    append_number(out, formula + done, strlen(formula + done), with_comma);
    LIST_FREE(&terms);
    genome_free(typed);
}

// A formula that someone typed in another form than the original's is not rewritten in that form.
static void keep_typed_formulas(const XmlDocument *document, const Genome *opened,
                                const Genome *edited, Tags *before, Tags *after) {
    for (size_t old = 1; old < opened->records.count; old++) {
        const size_t source = opened->records.items[old].source;
        const XmlAttribute *typed = xml_attribute(xml_element(document, source), NULL, "formula");
        const char *usual = tag_value(tag_from(before, source), "formula");
        for (size_t i = 1; typed != NULL && usual != NULL && i < edited->records.count; i++) {
            Tag *tag = edited->records.items[i].source == source ? tag_from(after, source) : NULL;
            if (tag != NULL && tag_value(tag, "formula") != NULL &&
                !string_equal(typed->value, usual) &&
                !string_equal(tag_value(tag, "formula"), usual)) {
                Text formula = {0};
                append_as_typed(opened, old, typed->value, edited, i, &formula);
                tag_set(tag, "formula", text_string(&formula));
                text_free(&formula);
            }
        }
    }
}

bool cam_splice(const XmlDocument *document, const Genome *opened, const Genome *edited, Text *out,
                Diagnostics *diagnostics) {
    const Commas commas = find_commas(document);
    CamWriter before = make_tags(opened, commas, document->elements.count > 1);
    CamWriter after = make_tags(edited, commas, document->elements.count > 1);
    // A file that already goes beyond the original's form may stay that way.
    const bool is_writable = before.obstacles.count > 0 || report_obstacles(&after, diagnostics);
    if (is_writable) {
        expose_renamed_sources(document, edited, &before.tags);
        keep_typed_formulas(document, opened, edited, &before.tags, &after.tags);
        xml_splice(document, &before.tags, &after.tags, out);
    }
    writer_free(&before);
    writer_free(&after);
    return is_writable;
}
