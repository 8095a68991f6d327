// packaging/completion.bash, called as bash calls it, against the tables that it must reflect.
#include "core/worlds/registry.h"
#include "formats/disk/files.h"
#include "inspector/usage.h"
#include "simulator/commands.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"

static const char SCRIPT[] = "PATH=${BIOTOPE_BIN:-$PWD/build/bin}:$PATH\n"
                             ". packaging/completion.bash && cd \"$1\" || exit\n"
                             "COMP_LINE=$2 COMP_POINT=${#2}\n"
                             "_biotope \"${2%% *}\" \"${2##*\\\"}\"\n"
                             "printf '%s\\n' \"${COMPREPLY[@]}\" | LC_ALL=C sort -u | tr '\\n' '|'";

// What Tab offers at the end of the line, as "|a|b|". The caller frees it.
static char *offers(const char *folder, const char *line) {
    char *bash = path_of_program("bash");
    if (bash == NULL) {
        skip_because("bash is not installed");
    }
    Program done = RUN_IN(NULL, bash, "-c", SCRIPT, "bash", folder, line);
    assert_status(&done, 0);
    assert_string_equal(text_string(&done.err), "");
    char *offered = string_printf("|%s", text_string(&done.out));
    program_free(&done);
    free(bash);
    return offered;
}

static void assert_offers(const char *folder, const char *line, const char *expected) {
    char *offered = offers(folder, line);
    assert_string_equal(offered, expected);
    free(offered);
}

static void assert_among(const char *offered, const char *before, const char *name,
                         const char *after) {
    char *word = string_printf("|%s%s%s|", before, name, after);
    assert_contains(offered, word);
    free(word);
}

TEST(every_option_is_offered) {
    const Command *const commands[] = {&RUN_COMMAND.command, &FORK_COMMAND.command,
                                       &INSPECT_COMMAND};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        char *line = string_printf("%s -", commands[i]->name);
        char *offered = offers(".", line);
        for (size_t option = 0; option < commands[i]->option_count; option++) {
            assert_among(offered, "--", commands[i]->options[option].name, "");
        }
        free(offered);
        free(line);
    }
}

TEST(every_world_and_parameter_is_offered) {
    char *worlds = offers(".", "biotope new ");
    for (size_t i = 0; i < world_type_count(); i++) {
        const WorldType *world = world_type_at(i);
        assert_among(worlds, "", world->name, "");
        char *line = string_printf("biotope run %s --set ", world->name);
        char *offered = offers(".", line);
        for (size_t field = 0; field < world->parameters.count; field++) {
            assert_among(offered, "", world->parameters.fields[field].name, "=");
        }
        free(offered);
        free(line);
    }
    free(worlds);
}

TEST(commands_and_values_are_offered) {
    assert_offers(".", "biotope st", "|state|stats|");
    assert_offers(".", "biotope help ve", "|verify|");
    assert_offers(".", "biotope run blocks --set procedure=", "|dp1|dp2|dp3|dp4|");
    assert_offers(".", "biotope sweep blocks --vary=retry=t", "|true|");
    assert_offers(".", "biotope lineage x --format ", "|csv|json|newick|text|");
    assert_offers(".", "biotope-view --theme=d", "|dark|");
    assert_offers(".", "biotope-view --lineage ", "|muller|tree|");
    assert_offers(".", "biotope-inspect --preset nat", "|nature-1col|nature-2col|");
    assert_offers(".", "biotope run --ticks ", "||");
    assert_offers(".", "biotope nonsense -", "||");
}

TEST(files_are_offered_by_kind_and_tell_their_world) {
    Scratch scratch = scratch_new();
    const char *in = scratch.folder;
    scratch_write(&scratch, "my trial.xml", "<experiment world='cambrium'/>\n");
    scratch_write(&scratch, "my notes.txt", "");
    Program run = RUN_IN(in, "biotope", "run", "blocks", "--ticks", "1", "-o", "my run.biotope");
    assert_status(&run, 0);
    program_free(&run);
    assert_offers(in, "biotope info ", "|my run.biotope|");
    assert_offers(in, "biotope run --no-record my\\ ", "|my trial.xml|");
    assert_offers(in, "biotope info \"my r", "|my run.biotope|");
    assert_offers(in, "biotope-view my", "|my run.biotope|my trial.xml|");
    assert_offers(in, "biotope-inspect my", "|my run.biotope|my trial.xml|");
    assert_offers(in, "biotope fork x --replace 12=m", "|my trial.xml|");
    assert_offers(in, "biotope run my\\ trial.xml --set sunl", "|sunlight=|");
    assert_offers(in, "biotope fork my\\ run.biotope --set vis", "|vision=|");
    assert_offers(in, "biotope fork critters --do bli", "|blight|");
    assert_offers(in, "biotope-view cambrium --chart bi", "|biomass|births|");
    scratch_free(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_option_is_offered),
        cmocka_unit_test(every_world_and_parameter_is_offered),
        cmocka_unit_test(commands_and_values_are_offered),
        cmocka_unit_test(files_are_offered_by_kind_and_tell_their_world),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
