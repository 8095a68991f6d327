// What holds for any save: of every sample in every format and form, and of other programs' files.
#include "core/base/numbers.h"
#include "core/base/random.h"
#include "core/worlds/genome_merge.h"
#include "formats/cam/cam.h"
#include "formats/framsticks/gen.h"
#include "formats/samples.h"
#include "formats/xml/creature_xml.h"
#include "formats/xml/encoding.h"
#include "tests/formats/editing.h"
#include "tests/support/forms.h"

enum { TRIES = 50, LONGEST_VALUE = 40, RESTYLINGS = 2 };

static size_t pick(Random *random, size_t count) {
    return random_below(random, (uint32_t)count);
}

// Chooses quotes and blanks anew for each attribute, and adds comments after tags.
static void restyle(Random *random, const char *text, Text *out) {
    static const char *const EQUALS[] = {"=", " = ", "= "};
    static const char *const GAPS[] = {" ", "  ", "\t", "\n      "};
    bool in_tag = false;
    for (const char *at = text; *at != '\0'; at++) {
        if (string_starts_with(at, "<!--")) {
            const size_t length = (size_t)(strstr(at, "-->") - at);
            text_append_bytes(out, at, length + 1);
            at += length;
        } else if (in_tag && string_starts_with(at, "=\"")) {
            const int length = (int)strcspn(at + 2, "\"");
            const char quote =
                memchr(at + 2, '\'', (size_t)length) == NULL && pick(random, 2) ? '\'' : '"';
            text_printf(out, "%s%c%.*s%c", EQUALS[pick(random, COUNT_OF(EQUALS))], quote, length,
                        at + 2, quote);
            at += length + 2;
        } else if (in_tag && *at == ' ' && at[-1] > ' ') {
            text_append(out, GAPS[pick(random, COUNT_OF(GAPS))]);
        } else {
            text_append_char(out, *at);
            text_append(out, in_tag && *at == '>' && at[-1] == '/' && pick(random, 3) == 0
                                 ? " <!-- a <remark> -->"
                                 : "");
            in_tag = *at == '<' || (in_tag && *at != '>');
        }
    }
}

static bool change_a_number(Random *random, Genome *genome, Diagnostics *refusals) {
    const double number = (double)pick(random, 4000) / (pick(random, 2) ? 1000 : -8);
    Networks networks = genome_networks(genome);
    const Network *network =
        networks.count > 0 ? &networks.items[pick(random, networks.count)] : NULL;
    const size_t record = pick(random, genome->records.count);
    const FieldTable *genes = &genome_kind(genome, record)->genes;
    const size_t gene = genes->count > 0 ? pick(random, genes->count) : NOT_FOUND;
    bool is_changed = false;
    if (network != NULL && network->links.count > 0 && pick(random, 2)) {
        is_changed = genome_set_weight(genome, network, pick(random, network->links.count), number,
                                       refusals);
    } else if (gene != NOT_FOUND && genes->fields[gene].type <= FIELD_INTEGER) {
        is_changed = genome_set_gene(genome, record, gene, number_exact(number).text, refusals);
    } else if (gene != NOT_FOUND && string_equal(genes->fields[gene].name, "x-genes")) {
        char *steps = string_copy(value_text(&genome->records.items[record].genes[gene]));
        steps[0] = steps[0] == '+' ? '-' : '+';
        is_changed = genome_set_gene(genome, record, gene, steps, refusals);
        free(steps);
    }
    networks_free(&networks);
    return is_changed;
}

static void change_the_wiring(Random *random, Genome *genome, Diagnostics *refusals) {
    const GenomeType *type = &genome->world->genome;
    Networks networks = genome_networks(genome);
    const Network *network =
        networks.count > 0 ? &networks.items[pick(random, networks.count)] : NULL;
    const size_t choice = pick(random, 4);
    const size_t record = pick(random, genome->records.count);
    if (choice == 0 && network != NULL && network->nodes.count > 0) {
        const size_t from = pick(random, network->nodes.count);
        genome_add_link(genome, network, from, pick(random, network->nodes.count), -1.125,
                        refusals);
    } else if (choice == 1 && network != NULL && network->links.count > 0) {
        genome_remove_link(genome, network, pick(random, network->links.count), refusals);
    } else if (type->kinds[genome->records.items[record].kind].is_part && choice == 2) {
        genome_add_part(genome, genome->records.items[record].kind, refusals);
    } else if (type->kinds[genome->records.items[record].kind].is_part) {
        genome_remove_part(genome, record, refusals);
    }
    networks_free(&networks);
}

// Checks that the result reads back as edited, and returns it in UTF-8.
static Text save(const CreatureFile *file, size_t place, const Genome *edited) {
    Diagnostics diagnostics = {0};
    Text bytes = {0};
    Text text = {0};
    assert_true(creature_file_splice(file, place, edited, &bytes, &diagnostics));
    encoding_decode(bytes.bytes, bytes.length, &(TextEncoding){0}, &text, &diagnostics);
    CreatureFile *again = creature_file_parse(file->path, bytes.bytes, bytes.length, &diagnostics);
    const Genome *read = again != NULL ? again->creatures.items[place].genome : NULL;
    if (read == NULL || genome_hash(read) != genome_hash(edited) ||
        (file->format != FORMAT_CAM && !genome_equal(read, edited))) {
        check_fail(__FILE__, __LINE__, "%s is misread:\n%.3000s", file->path, text.bytes);
    }
    creature_file_free(again);
    diagnostics_free(&diagnostics);
    text_free(&bytes);
    return text;
}

static void expect_one_value_changed(const Text *old, const Text *new) {
    size_t start = 0;
    size_t end = 0;
    while (start < old->length && old->bytes[start] == new->bytes[start]) {
        start++;
    }
    while (start + end < old->length && start + end < new->length &&
           old->bytes[old->length - 1 - end] == new->bytes[new->length - 1 - end]) {
        end++;
    }
    const size_t length = old->length - start - end;
    if (length > LONGEST_VALUE || strcspn(old->bytes + start, "<>=\"'\r\n[]") < length) {
        check_fail(__FILE__, __LINE__, "\"%.*s\" became \"%.*s\"", (int)length, old->bytes + start,
                   (int)(new->length - start - end), new->bytes + start);
    }
}

static void expect_lone_comments_kept(const char *old, const char *new) {
    for (const char *at = strstr(old, "<!--"); at != NULL; at = strstr(at + 1, "<!--")) {
        const char *before = at;
        while (before > old && (before[-1] == ' ' || before[-1] == '\t')) {
            before--;
        }
        if (before == old || before[-1] == '\n' || before[-1] == '\r') {
            char *comment = string_copy_bytes(at, (size_t)(strstr(at, "-->") - at));
            assert_contains(new, comment);
            free(comment);
        }
    }
}

// In any order: a part that was removed and added again keeps its old place in a merge.
static void expect_same_records(const Genome *merged, const Genome *edited) {
    assert_int_equal(merged->records.count, edited->records.count);
    for (size_t i = 0; i < edited->records.count; i++) {
        const Record *wanted = &edited->records.items[i];
        bool is_there = false;
        for (size_t j = 0; !is_there && j < merged->records.count; j++) {
            const Record *record = &merged->records.items[j];
            is_there = record->kind == wanted->kind;
            for (size_t gene = 0; is_there && gene < genome_kind(edited, i)->genes.count; gene++) {
                is_there = value_equal(&record->genes[gene], &wanted->genes[gene]);
            }
        }
        assert_true(is_there);
    }
}

// Returns whether the creature had a number to change.
static bool try_file(Random *random, const char *name, const Text *bytes) {
    Diagnostics diagnostics = {0};
    CreatureFile *file = creature_file_parse(name, bytes->bytes, bytes->length, &diagnostics);
    if (file == NULL) {
        assert_no_diagnostics(&diagnostics);
    }
    REQUIRE(file != NULL);
    const size_t place = pick(random, file->creatures.count);
    const Genome *opened = file->creatures.items[place].genome;
    Text same = {0};
    assert_true(creature_file_splice(file, place, opened, &same, &diagnostics));
    assert_int_equal(same.length, bytes->length);
    assert_memory_equal(same.bytes, bytes->bytes, same.length);
    text_free(&same);

    Text old = save(file, place, opened);
    Genome *edited = genome_copy(opened);
    for (size_t i = 0; i < TRIES && genome_equal(edited, opened); i++) {
        change_a_number(random, edited, &diagnostics);
    }
    const bool is_changed = !genome_equal(edited, opened);
    Text new = save(file, place, edited);
    if (edited->records.count == opened->records.count) {
        expect_one_value_changed(&old, &new);
    }
    text_free(&new);

    for (size_t i = 0; i < 6; i++) {
        change_the_wiring(random, edited, &diagnostics);
    }
    new = save(file, place, edited);
    expect_lone_comments_kept(old.bytes, new.bytes);

    // A merge with a side that changed nothing is the other side.
    for (size_t side = 0; side < 2; side++) {
        Genome *merged =
            genome_merge(opened, side ? edited : opened, side ? opened : edited, &diagnostics);
        REQUIRE(merged != NULL);
        expect_same_records(merged, edited);
        genome_free(merged);
    }
    text_free(&new);
    text_free(&old);
    genome_free(edited);
    creature_file_free(file);
    diagnostics_free(&diagnostics);
    return is_changed;
}

// Returns in how many a number was changed.
static size_t try_forms(Random *random, const char *name, const char *clean) {
    const bool is_xml = !string_ends_with(name, ".gen");
    size_t changed = 0;
    for (size_t form = 0; form < (is_xml ? FORM_COUNT + RESTYLINGS : FORM_FIRST_OF_XML); form++) {
        Text bytes = {0};
        if (form < FORM_COUNT) {
            form_apply(form, clean, &bytes);
        } else {
            Text restyled = {0};
            restyle(random, clean, &restyled);
            form_apply(pick(random, FORM_FIRST_OF_XML), restyled.bytes, &bytes);
            text_free(&restyled);
        }
        changed += try_file(random, name, &bytes);
        text_free(&bytes);
    }
    return changed;
}

static void try_other_formats(Random *random, const Creature *creature) {
    Diagnostics ignored = {0};
    Text text = {0};
    text_append(&text, "<population>\n");
    for (size_t i = 0; i < 3; i++) {
        creature_to_xml(creature, &text);
    }
    text_append(&text, "</population>\n");
    try_forms(random, "population.xml", text.bytes);
    text_clear(&text);
    if (cam_write(creature->genome, &text, &ignored)) {
        text_splice(&text, text.length - 2, 1, "");
        try_forms(random, "a.cam", text.bytes);
    } else if (gen_write(creature, &text, &ignored)) {
        assert_true(gen_write(creature, &text, &ignored)); // a second record, which must not change
        try_forms(random, "a.gen", text.bytes);
    }
    diagnostics_free(&ignored);
    text_free(&text);
}

TEST(every_sample_in_every_form_keeps_its_text) {
    SampleCreatures samples = samples_read("samples");
    assert_true(samples.count >= 20);
    size_t changed = 0;
    for (size_t i = 0; i < samples.count; i++) {
        const CreatureFile *file = samples.items[i].file;
        Random random = random_stream(1, (int64_t)i, 0, 0);
        Diagnostics diagnostics = {0};
        Text text = {0};
        assert_true(file_read(file->path, &text, &diagnostics));
        changed += try_forms(&random, file->path, text.bytes);
        try_other_formats(&random, &file->creatures.items[0]);
        text_free(&text);
    }
    assert_true(changed > samples.count * FORM_COUNT * 9 / 10);
    samples_free(&samples);
}

TEST(the_files_of_the_original_programs_keep_their_text) {
    static const char *const NAMES[] = {"cambrium/ADAM.cam",         "framsticks/walking.gen",
                                        "framsticks/swimming.gen",   "framsticks/neurons.gen",
                                        "framsticks/demo-chase.gen", "framsticks/velocity10.gen"};
    size_t changed = 0;
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        char *path = corpus_path(NAMES[i]);
        Random random = random_stream(2, (int64_t)i, 0, 0);
        Diagnostics diagnostics = {0};
        Text bytes = {0};
        assert_true(file_read(path, &bytes, &diagnostics));
        for (size_t trial = 0; trial < 6; trial++) {
            changed += try_file(&random, path, &bytes);
        }
        text_free(&bytes);
        free(path);
    }
    assert_true(changed >= 18); // half, as some have no link
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_sample_in_every_form_keeps_its_text),
        cmocka_unit_test(the_files_of_the_original_programs_keep_their_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
