// The schemas, as xmllint reads them, against all that we ship and write.
#include "tests/support/busy_runs.h"
#include "tests/support/program.h"
#include "tests/support/random_interventions.h"
#include "tests/support/scratch.h"

#include "core/worlds/registry.h"
#include "formats/creature_file.h"
#include "formats/disk/folder.h"
#include "formats/experiment_file.h"
#include "formats/schema/reference.h"
#include "formats/schema/xsd.h"

#include <stdio.h>
#include <sys/wait.h>

enum { VALID = 0, INVALID = 3 }; // xmllint's statuses

static void expect_xmllint(const char *schema, const char *path, int expected, const char *part) {
    char *command = string_printf("xmllint --nonet --noout --schema '%s' '%s' 2>&1", schema, path);
    FILE *pipe = popen(command, "r"); // NOLINT(cert-env33-c)
    REQUIRE(pipe != NULL);
    char said[4000] = {0};
    const size_t length = fread(said, 1, sizeof said - 1, pipe);
    const int status = pclose(pipe);
    if (length == 0 || WEXITSTATUS(status) != expected || strstr(said, part) == NULL) {
        check_fail(__FILE__, __LINE__, "%s gave %d:\n%s", command, WEXITSTATUS(status), said);
    }
    free(command);
}

// The path that a file's reference names. The caller frees.
static char *referred_schema(const char *path) {
    static const char KEY[] = "xsi:noNamespaceSchemaLocation=\"";
    Text xml = {0};
    Diagnostics diagnostics = {0};
    REQUIRE(file_read(path, &xml, &diagnostics));
    assert_contains(xml.bytes, KEY);
    const char *start = strstr(xml.bytes, KEY) + strlen(KEY);
    char *location = string_copy_bytes(start, strcspn(start, "\""));
    char *schema = path_beside(path, location);
    free(location);
    text_free(&xml);
    return schema;
}

static void expect_valid(const char *path) {
    char *schema = referred_schema(path);
    expect_xmllint(schema, path, VALID, " validates");
    free(schema);
}

static void expect_no_warning(const char *path) {
    Program check = RUN_IN(NULL, "biotope", "check", "--strict", path);
    assert_status(&check, 0);
    assert_null(strstr(check.err.bytes, "warning"));
    assert_null(strstr(check.out.bytes, "warning"));
    program_free(&check);
}

static Scratch new_home(void) {
    unsetenv("BIOTOPE_NO_SCHEMA");
    return scratch_new();
}

TEST(the_committed_schemas_are_the_generated_ones) {
    Diagnostics diagnostics = {0};
    for (size_t i = 0; i < world_type_count(); i++) {
        char *path = string_printf("schemas/%s.xsd", world_type_at(i)->name);
        Text committed = {0};
        Text generated = {0};
        xsd_write(world_type_at(i), &generated);
        if (!file_read(path, &committed, &diagnostics) ||
            !string_equal(committed.bytes, generated.bytes)) {
            check_fail(__FILE__, __LINE__, "%s is stale: run `biotope schema -o schemas --force`",
                       path);
        }
        text_free(&committed);
        text_free(&generated);
        free(path);
    }
}

TEST(a_schema_explains_each_gene_and_parameter) {
    Text schema = {0};
    xsd_write(world_type_find("cambrium"), &schema);
    assert_contains(schema.bytes, ">above this energy it splits in two (a number from 1 to "
                                  "1000000000; 2000 by default)<");
    assert_contains(schema.bytes, "for drawing only (radii; a number from 0 to 10; 1 by default)");
    assert_contains(schema.bytes, "300 by default; only at the start)");
    assert_contains(schema.bytes, ">bites what lies just before it, and reports the bite<");
    text_free(&schema);
}

TEST(every_sample_is_valid_and_gives_no_warning) {
    Diagnostics diagnostics = {0};
    for (size_t i = 0; i < world_type_count(); i++) {
        char *folder = path_join("samples", world_type_at(i)->name);
        FolderEntries entries = {0};
        REQUIRE(folder_list(folder, &entries, &diagnostics) && entries.count >= 3);
        for (size_t j = 0; j < entries.count; j++) {
            char *path = path_join(folder, entries.items[j].name);
            expect_valid(path);
            expect_no_warning(path);
            free(path);
        }
        folder_entries_free(&entries);
        free(folder);
    }
}

// Takes each tag out of its comment marks. The caller frees.
static char *uncommented(const char *xml) {
    Text text = {0};
    text_append(&text, xml);
    for (size_t at = 0; at < text.length; at++) {
        const char *line = text.bytes + at;
        const size_t length = strcspn(line, "\n");
        if (string_starts_with(line, "<!-- <") && string_starts_with(line + length - 6, "/> -->")) {
            text_splice(&text, at + length - strlen(" -->"), strlen(" -->"), "");
            text_splice(&text, at, strlen("<!-- "), "");
        }
    }
    return text_release(&text);
}

TEST(starters_are_valid_and_run_with_no_warning) {
    Scratch home = new_home();
    for (size_t i = 0; i < world_type_count(); i++) {
        const char *world = world_type_at(i)->name;
        succeed_in(&home, WORDS("biotope", "new", world, "-fo", "creature.xml"));
        succeed_in(&home, WORDS("biotope", "new", world, "--experiment", "-fo", "trial.xml"));
        char *all = uncommented(scratch_read(&home, "trial.xml"));
        assert_contains(all, "\n  <set name=\"founders\"");
        assert_contains(all, "\n  <add creature=\"creature.xml\"");
        const char *paths[] = {scratch_path(&home, "creature.xml"),
                               scratch_path(&home, "trial.xml"),
                               scratch_write(&home, "all.xml", all)};
        for (size_t j = 0; j < COUNT_OF(paths); j++) {
            expect_valid(paths[j]);
            expect_no_warning(paths[j]);
        }
        succeed_in(&home, WORDS("biotope", "run", "all.xml", "--ticks", "5", "--no-record"));
        free(all);
    }
    assert_int_equal(scratch_count(&home), 3 + world_type_count()); // with the schemas
    scratch_free(&home);
}

TEST(a_starter_takes_any_name_and_replaces_nothing) {
    Scratch home = new_home();
    const char *name = "a--b <&\"é>.xml";
    succeed_in(&home, WORDS("biotope", "new", "boids", "-o", name));
    expect_valid(scratch_path(&home, name));
    assert_contains(scratch_read(&home, name), "name=\"a--b &lt;&amp;&quot;é>\"");
    const char *const refused[][3] = {{"boids", name, "--force"},
                                      {"biods", "b.xml", "did you mean \"boids\""},
                                      {"cambrium", "b.cam", "end the name with .xml"}};
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        Program program = RUN_IN(home.folder, "biotope", "new", refused[i][0], "-o", refused[i][1]);
        assert_status(&program, 1);
        assert_contains(program.err.bytes, refused[i][2]);
        program_free(&program);
    }
    assert_int_equal(scratch_count(&home), 2);
    scratch_free(&home);
}

static Experiment *busy_experiment(const BusyRun *busy, Diagnostics *diagnostics) {
    Experiment *experiment = experiment_new(world_type_find(busy->world));
    for (const char *at = busy->settings; *(at += strspn(at, " \n")) != '\0';) {
        char *setting = string_copy_bytes(at, strcspn(at, " \n"));
        REQUIRE(experiment_apply_set(experiment, setting, diagnostics));
        at += strlen(setting);
        free(setting);
    }
    REQUIRE(experiment_finish(experiment, diagnostics));
    return experiment;
}

static const char *save_experiment(Scratch *home, const Experiment *experiment) {
    Text xml = {0};
    experiment_to_xml(experiment, &xml);
    schema_refer(&xml, experiment->world);
    const char *path = scratch_write(home, "saved.xml", xml.bytes);
    text_free(&xml);
    return path;
}

TEST(saved_experiments_and_extracted_creatures_are_valid) {
    Scratch home = new_home();
    succeed_in(&home, WORDS("biotope", "schema"));
    Diagnostics diagnostics = {0};
    for (BusyRun busy = {0}; busy_run_next(&busy);) {
        Experiment *experiment = busy_experiment(&busy, &diagnostics);
        experiment->ticks = busy.ticks / 4;
        save_experiment(&home, experiment);
        succeed_in(&home, WORDS("biotope", "run", "saved.xml", "-fo", "run.biotope"));
        succeed_in(&home, WORDS("biotope", "extract", "run.biotope", "--best", "-fo", "best.xml"));
        succeed_in(&home, WORDS("biotope", "extract", "run.biotope", "--all", "-fo", "all.xml"));
        expect_valid(scratch_path(&home, "best.xml"));
        expect_valid(scratch_path(&home, "all.xml"));

        Run *run = run_start(experiment, (RunOptions){.threads = 1}, &diagnostics);
        REQUIRE(run != NULL);
        Random random = random_stream(1, 0, 0, 0);
        Experiment *steered = experiment_copy(experiment);
        for (int64_t tick = 0; tick < 40; tick++) {
            Intervention made = random_intervention(run, &random);
            made.tick = tick;
            if (made.kind == INTERVENTION_SET) {
                value_free(&made.value);
                made.value = value_copy(&run->parameters[made.parameter]);
            }
            experiment_add(steered, made);
        }
        expect_valid(save_experiment(&home, steered));
        experiment_free(steered);
        run_free(run);
        experiment_free(experiment);
    }
    diagnostics_free(&diagnostics);
    scratch_free(&home);
}

#define CREATURE(rest) "<creature world='cambrium'" rest "</creature>"
#define EXPERIMENT(inside) "<experiment world='cambrium'>" inside "</experiment>"

TEST(mistakes_are_not_valid) {
    static const char *const CASES[][3] = {
        {"cambrium", "<craeture world='cambrium'/>", "craeture"},
        {"cambrium", "<creature world='cambruim'/>", "cambruim"},
        {"cambrium", "<creature world='boids'/>", "boids"},
        {"cambrium", CREATURE(" version='2'>"), "version"},
        {"cambrium", CREATURE(" raduis='40'>"), "raduis"},
        {"cambrium", CREATURE(" radius='ten'>"), "ten"},
        {"cambrium", CREATURE(" radius='NaN'>"), "NaN"},
        {"cambrium", CREATURE(" radius='0.5'>"), "minimum"},
        {"cambrium", CREATURE(" vegetable='ture'>"), "ture"},
        {"cambrium", CREATURE(" color='ornage'>"), "ornage"},
        {"cambrium", CREATURE(" color='#12345'>"), "#12345"},
        {"cambrium", CREATURE("><eey id='A'/>"), "eey"},
        {"cambrium", CREATURE("><eye at='0'/>"), "'id' is required"},
        {"cambrium", CREATURE("><eye id='A' at='30dge'/>"), "30dge"},
        {"cambrium", CREATURE("><eye id='A' formula='1'/>"), "formula"},
        {"cambrium", CREATURE("><eye id='A'>at=0</eye>"), "Character content"},
        {"cambrium", CREATURE("><state enrgy='1'/>"), "enrgy"},
        {"cambrium", "<population><creature raduis='1'/></population>", "raduis"},
        {"cambrium", "<experiment world='cambrium' rules='99'/>", "rules"},
        {"cambrium", "<experiment/>", "'world' is required"},
        {"cambrium", "<experiment world='cambrium' seed='-1'/>", "seed"},
        {"cambrium", EXPERIMENT("<set name='sunlihgt' value='1'/>"), "sunlihgt"},
        {"cambrium", EXPERIMENT("<set name='sunlight' value='ten'/>"), "ten"},
        {"cambrium", EXPERIMENT("<set name='drag' value='1'/><set name='drag' value='0'/>"),
         "set-once"},
        {"cambrium", EXPERIMENT("<add kind='plnat'/>"), "plnat"},
        {"cambrium", EXPERIMENT("<add kind='plant' count='1.5'/>"), "1.5"},
        {"cambrium", EXPERIMENT("<add><creature><eey/></creature></add>"), "eey"},
        {"cambrium", EXPERIMENT("<remove id='1'/>"), "remove"},
        {"critters",
         "<experiment world='critters'><at tick='1'><do action='blihgt'/></at>"
         "</experiment>",
         "blihgt"},
        {"blocks", "<creature procedure='dp5'/>", "dp5"},
        {"blocks", "<creature><link from='dead' to='eat' weight='1'/></creature>", "link"},
        {"sticks", "<creature><genotype encoding='f4'>X</genotype></creature>", "f4"},
    };
    Scratch scratch = scratch_new();
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        char *schema = string_printf("schemas/%s.xsd", CASES[i][0]);
        expect_xmllint(schema, scratch_write(&scratch, "a.xml", CASES[i][1]), INVALID, CASES[i][2]);
        free(schema);
    }
    const char *usual = CREATURE(" vegetable='no' color='#f80' radius=' 4e1 '>"
                                 "<eye id='A' at='-30°'>\n</eye><eye id='B' at='.5'/>");
    expect_xmllint("schemas/cambrium.xsd", scratch_write(&scratch, "a.xml", usual), VALID, "");
    scratch_free(&scratch);
}

TEST(the_reference_survives_a_move_and_an_edit_and_is_never_read) {
    Scratch home = new_home();
    succeed_in(&home, WORDS("biotope", "new", "cambrium", "-o", "a.xml"));
    Scratch elsewhere = scratch_new();
    const char *moved = scratch_write(&elsewhere, "b.xml", scratch_read(&home, "a.xml"));
    succeed_in(&elsewhere, WORDS("biotope-inspect", "b.xml", "--weight", "Brain->RightEngine=6",
                                 "--save", "b.xml"));
    expect_no_warning(moved);
    for (int again = 0; again < 2; again++) {
        succeed_in(&elsewhere, WORDS("biotope", "schema"));
    }
    expect_valid(moved);

    scratch_write(&elsewhere, "cambrium.xsd", "<mine");
    expect_no_warning(moved);
    succeed_in(&elsewhere, WORDS("biotope", "new", "cambrium", "-fo", "c.xml"));
    assert_string_equal(scratch_read(&elsewhere, "cambrium.xsd"), "<mine");
    scratch_free(&home);
    scratch_free(&elsewhere);
}

TEST(the_reference_names_no_folder_or_is_left_out) {
    Scratch home = new_home();
    Program without = program_run((Launch){.folder = home.folder,
                                           .words = WORDS("biotope", "new", "boids", "-o", "a.xml"),
                                           .environment = WORDS("BIOTOPE_NO_SCHEMA=1")});
    assert_status(&without, 0);
    program_free(&without);
    assert_null(strstr(scratch_read(&home, "a.xml"), "xsi"));
    assert_int_equal(scratch_count(&home), 1);

    succeed_in(&home, WORDS("biotope", "new", "boids", "-o", scratch_path(&home, "b.xml")));
    assert_contains(scratch_read(&home, "b.xml"), "SchemaLocation=\"boids.xsd\">");
    expect_valid(scratch_path(&home, "b.xml"));
    scratch_free(&home);
}

TEST(a_recording_does_not_depend_on_the_reference) {
    Text recordings[2] = {0};
    Diagnostics diagnostics = {0};
    for (size_t i = 0; i < COUNT_OF(recordings); i++) {
        Scratch home = new_home();
        setenv("BIOTOPE_NO_SCHEMA", i == 0 ? "1" : "", 1);
        succeed_in(&home, WORDS("biotope", "new", "cambrium", "-o", "a.xml"));
        succeed_in(&home, WORDS("biotope", "new", "cambrium", "--experiment", "-o", "e.xml"));
        succeed_in(&home, WORDS("biotope", "run", "e.xml", "--add", "a.xml", "--ticks", "9", "-o",
                                "r.biotope"));
        REQUIRE(file_read(scratch_path(&home, "r.biotope"), &recordings[i], &diagnostics));
        scratch_free(&home);
    }
    assert_int_equal(recordings[0].length, recordings[1].length);
    assert_memory_equal(recordings[0].bytes, recordings[1].bytes, recordings[0].length);
    text_free(&recordings[0]);
    text_free(&recordings[1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_committed_schemas_are_the_generated_ones),
        cmocka_unit_test(a_schema_explains_each_gene_and_parameter),
        cmocka_unit_test(every_sample_is_valid_and_gives_no_warning),
        cmocka_unit_test(starters_are_valid_and_run_with_no_warning),
        cmocka_unit_test(a_starter_takes_any_name_and_replaces_nothing),
        cmocka_unit_test(saved_experiments_and_extracted_creatures_are_valid),
        cmocka_unit_test(mistakes_are_not_valid),
        cmocka_unit_test(the_reference_survives_a_move_and_an_edit_and_is_never_read),
        cmocka_unit_test(the_reference_names_no_folder_or_is_left_out),
        cmocka_unit_test(a_recording_does_not_depend_on_the_reference),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
