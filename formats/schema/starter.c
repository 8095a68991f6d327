#include "formats/schema/starter.h"

#include "core/base/field_text.h"
#include "core/base/maths.h"
#include "formats/disk/files.h"
#include "formats/schema/field_help.h"
#include "formats/xml/creature_xml.h"
#include "formats/xml/experiment_fields.h"

#include <inttypes.h>

enum { LINE_WIDTH = 100, INDENT = 2, COMMENT_INDENT = sizeof "<!-- " - 1 };

static void indent(size_t columns, Text *out) {
    text_printf(out, "%*s", (int)columns, "");
}

// A comment cannot hold two hyphens in a row.
static void append_in_comment(const char *text, size_t length, Text *out) {
    for (size_t i = 0; i < length; i++) {
        if (text[i] == '-' && out->length > 0 && out->bytes[out->length - 1] == '-') {
            text_append_char(out, ' ');
        }
        text_append_char(out, text[i]);
    }
}

// Wraps long lines. Where a line has a label, with two blanks after it, they hang past the label.
static void write_comment(const char *text, size_t depth, Text *out) {
    const size_t margin = depth * INDENT + COMMENT_INDENT;
    indent(depth * INDENT, out);
    text_append(out, "<!-- ");
    size_t column = margin;
    size_t hanging = margin;
    while (*text != '\0') {
        const size_t gap = strspn(text, " ");
        const size_t word = strcspn(text + gap, " \n");
        if (*text == '\n') {
            text_append_char(out, *text++);
            indent(*text != '\n' ? margin : 0, out);
            column = hanging = margin;
        } else if (column > hanging && column + gap + word > LINE_WIDTH - sizeof "-->") {
            text_append_char(out, '\n');
            indent(hanging, out);
            column = hanging;
            text += gap;
        } else {
            hanging = gap > 1 ? column + gap : hanging;
            append_in_comment(text, gap + word, out);
            column += gap + word;
            text += gap + word;
        }
    }
    text_append(out, " -->\n");
}

static void flush_comment(Text *comment, size_t depth, Text *out) {
    write_comment(text_string(comment), depth, out);
    text_free(comment);
}

// `told` gathers the genes explained so far, each between line ends, so that none is told twice.
static void explain_kind(const RecordKind *kind, const Genome *genome, Text *told, Text *comment) {
    const bool is_root = kind == &genome->world->genome.kinds[0];
    size_t width = 0;
    for (size_t i = 0; i < kind->genes.count; i++) {
        const size_t length = strlen(kind->genes.fields[i].name);
        width = length > width ? length : width;
    }
    text_printf(comment, "<%s>: %s", kind->name, kind->help);
    for (size_t i = 0; i < kind->genes.count; i++) {
        const Field *field = &kind->genes.fields[i];
        if (is_root && !genome_gene_applies(genome, 0, i)) {
            continue;
        }
        Text help = {0};
        field_help(field, true, &help);
        char *entry = string_printf("\n%s %s\n", field->name, help.bytes);
        text_printf(comment, "\n  %-*s  %s", (int)width,
                    string_equal(field->name, kind->content) ? "inside" : field->name,
                    strstr(text_string(told), entry) != NULL ? "as above" : help.bytes);
        text_append(told, entry);
        free(entry);
        text_free(&help);
    }
}

// Such as links that weigh 0.
static void remove_idle_records(Genome *genome) {
    const uint64_t hash = genome_hash(genome);
    for (size_t record = genome->records.count - 1; record > 0; record--) {
        Genome *without = genome_copy(genome);
        genome_remove(without, record);
        Diagnostics found = {0};
        if (genome_check(without, &found) && found.count == 0 && genome_hash(without) == hash) {
            genome_remove(genome, record);
        }
        diagnostics_free(&found);
        genome_free(without);
    }
}

// States every gene of <creature>, ready to be changed, and has all angles in whole degrees.
static Genome *editable_sample(const WorldType *world, const char *file) {
    Genome *genome = world->genome.sample();
    remove_idle_records(genome);
    free(genome->name);
    genome->name = path_stem(file);
    for (size_t record = 0; record < genome->records.count; record++) {
        const FieldTable *genes = &genome_kind(genome, record)->genes;
        for (size_t i = 0; i < genes->count; i++) {
            Value *value = &genome->records.items[record].genes[i];
            if (genes->fields[i].type == FIELD_ANGLE) {
                value->number = maths_radians(round(maths_degrees(value->number)));
            }
            value->given = value->given || (record == 0 && genome_gene_applies(genome, 0, i));
        }
    }
    return genome;
}

typedef struct StarterWriter {
    Genome *genome;
    Tags tags;          // one for each record
    bool *is_explained; // for each kind
    Text told;
    Text *out;
} StarterWriter;

static void write_start_tag(const Tag *tag, Text *out) {
    // After the version, the world and the name, each gene of <creature> has a line.
    text_printf(out, "<%s", tag->name);
    for (size_t i = 0; i < tag->attributes.count; i++) {
        const TagAttribute *attribute = &tag->attributes.items[i];
        const bool is_gene = fields_find(tag->fields, attribute->name) != NOT_FOUND;
        text_append(out, tag->depth == 0 && is_gene ? "\n    " : " ");
        tag_write_attribute(attribute, &USUAL_TAG_STYLE, out);
    }
    text_append(out, ">\n");
}

static void explain_once(StarterWriter *writer, size_t kind, size_t depth) {
    if (!writer->is_explained[kind]) {
        writer->is_explained[kind] = true;
        Text comment = {0};
        explain_kind(&writer->genome->world->genome.kinds[kind], writer->genome, &writer->told,
                     &comment);
        text_append_char(writer->out, '\n');
        flush_comment(&comment, depth, writer->out);
    }
}

static void write_record(StarterWriter *writer, size_t index) {
    const Tag *tag = &writer->tags.items[index];
    const size_t end = tags_end(&writer->tags, index);
    explain_once(writer, writer->genome->records.items[index].kind, tag->depth);
    indent(tag->depth * INDENT, writer->out);
    if (index > 0 && end == index + 1) {
        tags_write(&writer->tags, index, &USUAL_TAG_STYLE, writer->out);
        text_append_char(writer->out, '\n');
        return;
    }
    write_start_tag(tag, writer->out);
    for (size_t child = index + 1; child < end; child = tags_end(&writer->tags, child)) {
        write_record(writer, child);
    }
    for (size_t kind = 1; index == 0 && kind < writer->genome->world->genome.kind_count; kind++) {
        explain_once(writer, kind, 1);
    }
    indent(tag->depth * INDENT, writer->out);
    text_printf(writer->out, "</%s>\n", tag->name);
}

// A name that a comment or a shell would garble is replaced. The caller frees.
static char *name_for_commands(const char *file) {
    const char *name = path_name(file);
    Text plain = {0};
    xml_escape(name, strlen(name), '"', &plain);
    const bool is_plain = string_equal(text_string(&plain), name) && strstr(name, "--") == NULL &&
                          strpbrk(name, " '()$;*?") == NULL;
    text_free(&plain);
    return string_copy(is_plain ? name : "FILE");
}

void starter_creature(const WorldType *world, const char *file, Text *out) {
    char *name = name_for_commands(file);
    Text comment = {0};
    text_printf(&comment,
                "A creature for %s: %s\n"
                "`biotope check %s` finds its mistakes.\n"
                "`biotope-inspect %s` shows it, and follows each save.",
                world->name, world->summary, name, name);
    flush_comment(&comment, 0, out);
    free(name);
    StarterWriter writer = {.genome = editable_sample(world, file),
                            .is_explained = NEW_ARRAY(bool, world->genome.kind_count),
                            .out = out};
    genome_xml_tags(writer.genome, 0, &writer.tags);
    write_record(&writer, 0);
    tags_free(&writer.tags);
    free(writer.is_explained);
    text_free(&writer.told);
    genome_free(writer.genome);
}

static void append_setting(const Field *parameter, Text *out) {
    Value initial = value_default(parameter);
    Text text = {0};
    field_format(parameter, &initial, &text);
    text_printf(out, "<set name=\"%s\" value=\"", parameter->name);
    xml_escape(text_string(&text), text.length, '"', out);
    text_append(out, "\"/>");
    text_free(&text);
    value_free(&initial);
}

// They are left as comments, since some defaults follow other parameters.
static void write_parameters(const WorldType *world, Text *out) {
    text_append_char(out, '\n');
    write_comment("The parameters, with their defaults. To set one, take its line out of the "
                  "comment marks.",
                  1, out);
    for (size_t i = 0; i < world->parameters.count; i++) {
        Text comment = {0};
        text_append_char(out, '\n');
        field_help(&world->parameters.fields[i], false, &comment);
        flush_comment(&comment, 1, out);
        append_setting(&world->parameters.fields[i], &comment);
        flush_comment(&comment, 1, out);
    }
}

static void write_additions(const WorldType *world, Text *out) {
    Text comment = {0};
    text_printf(&comment, "<add> %s. A path starts at this file's folder.",
                INTERVENTION_KINDS[INTERVENTION_ADD].help);
    text_append_char(out, '\n');
    flush_comment(&comment, 1, out);
    write_comment("<add creature=\"creature.xml\" count=\"5\"/>", 1, out);
    for (const char *const *kind = world->body_kinds; kind != NULL && *kind != NULL; kind++) {
        text_printf(out, "  <!-- <add kind=\"%s\"/> -->\n", *kind);
    }
}

static void write_events(const WorldType *world, Text *out) {
    Text comment = {0};
    text_printf(&comment, "<at> holds %s:", AT_ELEMENT.help);
    for (size_t i = 0; i < INTERVENTION_DO; i++) {
        const RecordKind *kind = &INTERVENTION_KINDS[i];
        text_printf(&comment, "\n  <%s", kind->name);
        for (size_t j = 0; j < kind->genes.count; j++) {
            const Field *field = &kind->genes.fields[j];
            if (field->required || string_equal(field->name, "creature")) {
                text_printf(&comment, " %s=\"...\"", field->name);
            }
        }
        text_printf(&comment, "/>  %s", kind->help);
    }
    for (const Action *action = world->actions; action != NULL && action->name != NULL; action++) {
        text_printf(&comment, "\n  <do action=\"%s\"%s/>  %s", action->name,
                    action->is_placed ? " x=\"...\" y=\"...\"" : "", action->help);
    }
    text_append_char(out, '\n');
    flush_comment(&comment, 1, out);
    text_printf(out, "  <at tick=\"%" PRId64 "\">\n  </at>\n", world->usual_ticks / 2);
}

void starter_experiment(const WorldType *world, const char *file, Text *out) {
    char *name = name_for_commands(file);
    Text comment = {0};
    text_printf(&comment,
                "An experiment in %s: %s\n"
                "`biotope run %s` runs and records it.\n"
                "`biotope-view %s` shows it live.\n"
                "The same seed gives the same run, and `ticks` is its length.",
                world->name, world->summary, name, name);
    flush_comment(&comment, 0, out);
    free(name);
    text_printf(out,
                "<experiment version=\"%d\" world=\"%s\" rules=\"%" PRIu32
                "\" seed=\"1\" ticks=\"%" PRId64 "\">\n",
                XML_FORMAT_VERSION, world->name, world->rules, world->usual_ticks);
    write_additions(world, out);
    write_events(world, out);
    write_parameters(world, out);
    text_append(out, "</experiment>\n");
}
