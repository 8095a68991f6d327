// Genes by name, and what an edit of each kind leaves in the saved file.
#include "inspector/genome/genes.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

#define BLOCK_HEAD "<creature version='1' world='blocks' name='B' procedure='dp4'>\n"
#define STA_HEAD "\t<network name='sta'> <!-- touch -->\n"
#define EAT "\t\t<link from='dead' to='eat' weight='5' />\n"
#define STA STA_HEAD EAT "\t</network>\n"
#define ANIMAL_HEAD "<creature version='1' world='cambrium' name='A'>\n\t<!-- sight -->\n"
#define EYE "\t<eye id='Eye' at='10deg' />\n"
#define TAIL(formula) "\t<tail id='Tail' formula='" formula "' />\n"
#define END "</creature>\n"

typedef struct Bench {
    Scratch scratch;
    Document *document;
    Diagnostics diagnostics;
} Bench;

static Bench open_text(const char *text) {
    Bench bench = {.scratch = scratch_new()};
    Subject subject;
    REQUIRE(subject_from_file(scratch_write(&bench.scratch, "a.xml", text), NOT_FOUND, &subject,
                              &bench.diagnostics));
    diagnostics_free(&bench.diagnostics);
    bench.document = document_new(subject);
    return bench;
}

static bool set(Bench *bench, const char *name, const char *text) {
    Genes genes = genes_of(bench->document);
    const Gene *gene = genes_require(&genes, name, &bench->diagnostics);
    const bool done = gene != NULL && gene_set(bench->document, gene, text, &bench->diagnostics);
    genes_free(&genes);
    return done;
}

static void assert_saves(Bench *bench, const char *text) {
    REQUIRE(
        document_save(bench->document, bench->document->save_path, WRITE_NEW, &bench->diagnostics));
    assert_string_equal(scratch_read(&bench->scratch, "a.xml"), text);
}

static void finish(Bench *bench) {
    diagnostics_free(&bench->diagnostics);
    document_free(bench->document);
    scratch_free(&bench->scratch);
}

static size_t gene_count(const Bench *bench, bool only_edited) {
    Genes genes = genes_of(bench->document);
    size_t count = 0;
    for (size_t i = 0; i < genes.all.count; i++) {
        count += !only_edited || genes.all.items[i].edited;
    }
    genes_free(&genes);
    return count;
}

TEST(a_block_lists_every_weight_and_no_gene_without_effect) {
    Bench bench = open_text(BLOCK_HEAD STA END);
    assert_int_equal(gene_count(&bench, false), 2 + 94);
    assert_true(set(&bench, "sta.dead->eat", "6"));
    assert_int_equal(gene_count(&bench, true), 1);
    assert_true(set(&bench, "procedure", "dp3"));
    assert_int_equal(gene_count(&bench, false), 2 + 37);
    assert_true(set(&bench, "procedure", "dp1"));
    assert_int_equal(gene_count(&bench, false), 2 + 4);
    finish(&bench);
}

TEST(new_links_and_networks_are_written_like_their_neighbours) {
    Bench bench = open_text(BLOCK_HEAD STA END);
    assert_true(set(&bench, "sta.~dead->fight", "-3"));
    assert_true(set(&bench, "soa.hungry->wander", "2"));
    assert_saves(&bench, BLOCK_HEAD STA_HEAD EAT
                 "\t\t<link from='~dead' to='fight' weight='-3' />\n\t</network>\n"
                 "\t<network name='soa'>\n\t\t<link from='hungry' to='wander' weight='2' />\n"
                 "\t</network>\n" END);
    assert_true(set(&bench, "procedure", "dp1"));
    assert_saves(&bench, "<creature version='1' world='blocks' name='B' procedure='dp1'>\n" END);
    while (document_can_undo(bench.document)) {
        document_undo(bench.document);
    }
    assert_saves(&bench, BLOCK_HEAD STA END);
    finish(&bench);
}

TEST(parts_are_renamed_moved_added_and_removed_in_place) {
    Bench bench = open_text(ANIMAL_HEAD EYE TAIL("Eye.green*2") END);
    assert_true(set(&bench, "Eye.at", "-45"));
    assert_true(set(&bench, "Eye.id", "Look"));
    assert_saves(&bench, ANIMAL_HEAD "\t<eye id='Look' at='-45deg' />\n" TAIL("Look.green*2") END);
    assert_true(
        document_move_part(bench.document, 1, (Vector){0, 9}, EDIT_ALONE, &bench.diagnostics));
    assert_saves(&bench, ANIMAL_HEAD "\t<eye id='Look' at='90deg' />\n" TAIL("Look.green*2") END);
    const size_t eye = document_genome(bench.document)->records.items[1].kind;
    assert_int_equal(document_add_part(bench.document, eye, &bench.diagnostics), 2);
    assert_true(set(&bench, "Tail.formula", "Eye.red*3"));
    assert_saves(&bench, ANIMAL_HEAD
                 "\t<eye id='Look' at='90deg' />\n\t<eye id='Eye' at='0deg' />\n" TAIL("Eye.red*3")
                     END);
    assert_true(document_remove_part(bench.document, 2, &bench.diagnostics));
    assert_true(document_remove_part(bench.document, 1, &bench.diagnostics));
    assert_saves(&bench, ANIMAL_HEAD TAIL("") END);
    finish(&bench);
}

TEST(a_refusal_gives_its_reason_and_changes_nothing) {
    Bench bench = open_text(ANIMAL_HEAD EYE TAIL("Eye.green*2") END);
    assert_false(set(&bench, "radios", "3"));
    assert_diagnosed(&bench.diagnostics, "did you mean \"radius\"");
    assert_false(set(&bench, "radius", "0"));
    assert_diagnosed(&bench.diagnostics, "from 1 to");
    assert_false(set(&bench, "Eye.at", "left"));
    assert_diagnosed(&bench.diagnostics, "in degrees");
    assert_false(set(&bench, "Eye.at", "1,250"));
    assert_diagnosed(&bench.diagnostics, "write 1250 or 1.250");
    assert_false(document_can_undo(bench.document));
    finish(&bench);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_block_lists_every_weight_and_no_gene_without_effect),
        cmocka_unit_test(new_links_and_networks_are_written_like_their_neighbours),
        cmocka_unit_test(parts_are_renamed_moved_added_and_removed_in_place),
        cmocka_unit_test(a_refusal_gives_its_reason_and_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
