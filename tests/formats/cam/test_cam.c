#include "core/run/run.h"
#include "core/worlds/cambrium/formula.h"
#include "formats/cam/cam.h"
#include "formats/creature_file.h"
#include "formats/experiment_file.h"
#include "tests/support/check.h"

#define CAM(parts)                                                                                 \
    "<cambrium vegetable=\"False\" radius=\"12,125\" maxenergy=\"2E3\" color=\"33752577\">"        \
    "<parts>" parts "</parts></cambrium>\r\n"
#define EYE(id) "<part type=\"eye\" id=\"" id "\" r=\"1\" phi=\"1,5E-5\"/>"
#define ENGINE(formula)                                                                            \
    "<part type=\"engine\" id=\"T\" r=\"1\" phi=\"3,142\" angle=\"0\" formula=\"" formula "\"/>"

static CreatureFile *parse(const char *text, Diagnostics *diagnostics) {
    return creature_file_parse("zoo/Eve.cam", text, strlen(text), diagnostics);
}

TEST(commas_exponents_and_the_colour_are_read_as_the_original_wrote_them) {
    Diagnostics diagnostics = {0};
    CreatureFile *file = parse(CAM(EYE("E") ENGINE("E.1*-1,250")), &diagnostics);
    assert_no_diagnostics(&diagnostics);
    const Genome *genome = file->creatures.items[0].genome;
    const Record *records = genome->records.items;
    assert_string_equal(genome->name, "Eve");
    assert_same_real(records[0].genes[GENE_RADIUS].number, 12.125);
    assert_same_real(records[0].genes[GENE_SPLIT_ENERGY].number, 2000);
    assert_same_real(records[0].genes[GENE_COLOR].number, 0x010603); // from 0x02030601
    assert_same_real(records[1].genes[GENE_AT].number, 1.5e-5);
    assert_int_equal(records[2].kind, PART_TAIL);
    assert_string_equal(records[2].genes[GENE_FORMULA].text, "E.green*-1.250");
    creature_file_free(file);

    file = parse("<cambrium vegetable='True' radius='10' maxenergy='160'/>", &diagnostics);
    assert_no_diagnostics(&diagnostics);
    assert_same_real(file->creatures.items[0].genome->records.items[0].genes[GENE_VEGETABLE].number,
                     1);
    creature_file_free(file);
}

TEST(mistakes_have_their_columns) {
    static const char *const CASES[][2] = {
        {CAM(EYE("E") ENGINE("E.1*2+F.1*2")), ":1:199: error: no part is named \"F\""},
        {CAM(EYE("E") EYE("E") ENGINE("E2.1*2")), "error: no part is named \"E2\""},
        {CAM("<part type='fin' id='F'/>"), ":1:97: error: type must be one of"},
        {CAM("<part id='F'/>"), ":1:86: error: <part> needs the attribute \"type\""},
        {CAM("<part type='eye' id='F' ph='1'/>"), "did you mean \"phi\"?"},
        {"<cambrium maxenergy='-1'/>", ":1:22: error: maxenergy must be"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Diagnostics diagnostics = {0};
        assert_null(parse(CASES[i][0], &diagnostics));
        assert_diagnosed(&diagnostics, CASES[i][1]);
    }
}

static void expect_saved(const CreatureFile *file, const Genome *edited, const char *expected) {
    Text saved = {0};
    Diagnostics diagnostics = {0};
    assert_true(creature_file_splice(file, 0, edited, &saved, &diagnostics));
    assert_string_equal(saved.bytes, expected);
    text_free(&saved);
}

TEST(an_edit_keeps_the_text_and_renames_only_what_it_must) {
    Diagnostics diagnostics = {0};
    CreatureFile *file = parse(CAM(EYE("E") EYE("E") EYE("E") ENGINE("E.1*0,50")), &diagnostics);
    assert_diagnosed(&diagnostics, "note: renamed 2 parts with the id of an earlier one: E to E2, "
                                   "E to E3");
    Genome *edited = genome_copy(file->creatures.items[0].genome);
    expect_saved(file, edited, CAM(EYE("E") EYE("E") EYE("E") ENGINE("E.1*0,50")));
    formula_set_factor(edited, 4, 0, -2.25);
    expect_saved(file, edited, CAM(EYE("E") EYE("E") EYE("E") ENGINE("E.1*-2,25")));
    formula_add_term(edited, 4, 3, 2, -4);
    expect_saved(file, edited, CAM(EYE("E") EYE("E") EYE("E3") ENGINE("E.1*-2,25 + E3.2*-4")));
    genome_remove(edited, 2);
    expect_saved(file, edited, CAM(EYE("E") EYE("E3") ENGINE("E.1*-2,25 + E3.2*-4")));
    genome_free(edited);
    creature_file_free(file);
}

TEST(a_new_file_has_only_the_original_form) {
    Genome *adam = cambrium_adam();
    Value *formula = &adam->records.items[8].genes[GENE_FORMULA];
    value_set_text(formula, "-3*lefteye.blue-Brain+ LeftMouth*1e+2");
    Text text = {0};
    Diagnostics diagnostics = {0};
    assert_true(cam_write(adam, &text, &diagnostics));
    assert_contains(text.bytes, "<cambrium vegetable=\"False\" radius=\"40\" maxenergy=\"2000\" "
                                "color=\"33574992\"><parts><part type=\"brain\" id=\"Brain\" "
                                "r=\"0\" phi=\"0\" random=\"0\" constant=\"1\" formula=\"\"/>");
    assert_contains(text.bytes, "phi=\"3.141592653589793\"");
    assert_contains(text.bytes, "\"LeftEye.2*-3+Brain.0*-1+ LeftMouth.0*100\"");
    CreatureFile *file = parse(text.bytes, &diagnostics);
    assert_no_diagnostics(&diagnostics);
    assert_int_equal(genome_hash(file->creatures.items[0].genome), genome_hash(adam));

    value_set_text(formula, "Brain + 2");
    assert_false(cam_write(adam, &text, &diagnostics));
    assert_diagnosed(&diagnostics, "the bare number 2 in the formula of \"LeftEngine\"");
    creature_file_free(file);
    text_free(&text);
    genome_free(adam);
}

// Takes the genome.
static Body after_a_swim(Genome *genome) {
    static const char SCENE[] = "<experiment world='cambrium'><set name='founders' value='0'/>"
                                "<set name='plants' value='0'/><set name='mutation' value='0'/>"
                                "<add kind='plant' x='300' y='100'/></experiment>";
    Diagnostics diagnostics = {0};
    Experiment *experiment = experiment_from_xml("scene", SCENE, strlen(SCENE), &diagnostics);
    assert_no_diagnostics(&diagnostics);
    Intervention add = intervention_new(INTERVENTION_ADD, 0);
    add.genome = genome;
    add.placement = (Placement){.x = 0, .y = 0, .heading = 0, .energy = 1600};
    experiment_add(experiment, add);
    assert_true(experiment_finish(experiment, &diagnostics));
    Run *run = run_start(experiment, (RunOptions){.threads = 1}, &diagnostics);
    for (int tick = 0; tick < 300; tick++) {
        run_step(run, NULL, NULL);
    }
    const Body body = run->world->type->body(run->world, world_best_body(run->world));
    run_free(run);
    experiment_free(experiment);
    return body;
}

// The file holds single-precision angles, which are up to 1.2e-7 from the built-in ones.
TEST(the_original_adam_swims_as_the_built_in_one) {
    char *path = corpus_path("cambrium/ADAM.cam");
    Diagnostics diagnostics = {0};
    CreatureFile *file = creature_file_open(path, &diagnostics);
    assert_no_diagnostics(&diagnostics);
    const Genome *read = file->creatures.items[0].genome;
    assert_same_real(read->records.items[0].genes[GENE_COLOR].number, 0x505000);
    const Body theirs = after_a_swim(genome_copy(read));
    const Body ours = after_a_swim(cambrium_adam());
    assert_true(hypot(ours.x, ours.y) > 50);
    assert_near(theirs.x, ours.x, 1e-3);
    assert_near(theirs.y, ours.y, 1e-3);
    assert_near(theirs.energy, ours.energy, 1e-3);

    Text bytes = {0};
    assert_true(file_read(path, &bytes, &diagnostics));
    expect_saved(file, read, bytes.bytes);
    Text fresh = {0};
    assert_true(cam_write(read, &fresh, &diagnostics));
    assert_string_equal(fresh.bytes, bytes.bytes);
    text_free(&fresh);
    text_free(&bytes);
    creature_file_free(file);
    free(path);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(commas_exponents_and_the_colour_are_read_as_the_original_wrote_them),
        cmocka_unit_test(mistakes_have_their_columns),
        cmocka_unit_test(an_edit_keeps_the_text_and_renames_only_what_it_must),
        cmocka_unit_test(a_new_file_has_only_the_original_form),
        cmocka_unit_test(the_original_adam_swims_as_the_built_in_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
