// What each subcommand gives, for every world.
#include "core/base/numbers.h"
#include "core/worlds/registry.h"
#include "formats/creature_file.h"
#include "formats/creature_writing.h"
#include "formats/recording/recording.h"
#include "tests/support/program.h"
#include "tests/support/recordings.h"
#include "tests/support/scratch.h"
#include "tests/support/shortcuts.h"

#include <inttypes.h>

typedef struct Fixture {
    Scratch scratch; // holds a.biotope, of 120 ticks
    const WorldType *world;
    Run *run; // at its tick 75
    Program last;
    Diagnostics diagnostics;
} Fixture;

// Runs `biotope`, which must succeed, and gives its standard output until the next call.
#define BIOTOPE(fixture, ...) succeed((fixture), WORDS("biotope", __VA_ARGS__))

static const char *succeed(Fixture *fixture, const char *const *words) {
    program_free(&fixture->last);
    fixture->last = program_run((Launch){.folder = fixture->scratch.folder, .words = words});
    assert_status(&fixture->last, 0);
    return fixture->last.out.bytes;
}

PRINTF_LIKE(2, 3) static void expect_printed(const Fixture *fixture, const char *format, ...) {
    Text part = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&part, format, arguments);
    va_end(arguments);
    assert_contains(fixture->last.out.bytes, part.bytes);
    text_free(&part);
}

static void for_each_world(void (*check)(Fixture *fixture)) {
    for (size_t i = 0; i < world_type_count(); i++) {
        Fixture fixture = {.scratch = scratch_new(), .world = world_type_at(i)};
        Experiment *experiment = small_experiment(fixture.world, 5);
        record_ticks(scratch_path(&fixture.scratch, "a.biotope"), experiment, 120);
        fixture.run = run_start(experiment, (RunOptions){.threads = 1}, &fixture.diagnostics);
        while (fixture.run->world->tick < 75) {
            run_step(fixture.run, NULL, NULL);
        }
        check(&fixture);
        assert_no_diagnostics(&fixture.diagnostics);
        program_free(&fixture.last);
        run_free(fixture.run);
        experiment_free(experiment);
        scratch_free(&fixture.scratch);
    }
}

static void check_worlds(Fixture *fixture) {
    const WorldType *world = fixture->world;
    assert_contains(BIOTOPE(fixture, "worlds"), world->summary);
    const char *shown = BIOTOPE(fixture, "worlds", world->name);
    for (size_t i = 0; i < world->parameters.count; i++) {
        assert_contains(shown, world->parameters.fields[i].help);
    }
    for (const Alias *alias = world->parameters.aliases; alias != NULL && alias->name != NULL;
         alias++) {
        assert_contains(shown, alias->name);
    }
    for (size_t i = 0; i < world->series.count; i++) {
        assert_contains(shown, world->series.fields[i].help);
    }
}

TEST(worlds_explains_every_parameter_and_series) {
    for_each_world(check_worlds);
}

static void check_one_hash(Fixture *fixture) {
    char *xml =
        sql_rows(scratch_path(&fixture->scratch, "a.biotope"), "SELECT experiment FROM run");
    scratch_write(&fixture->scratch, "plan.xml", xml);
    free(xml);
    const HashText hash = hash_text(run_hash(fixture->run));
    const char *const *const lines[] = {
        WORDS("biotope", "run", "plan.xml", "--ticks=75", "--no-record", "--threads=1", "--json"),
        WORDS("biotope", "run", "plan.xml", "--ticks=75", "--threads=3", "--json"),
        WORDS("biotope", "run", "plan.xml", "--ticks=75", "-o", "a.biotope", "--force", "--json"),
        WORDS("biotope", "resume", "plan-1.biotope", "--ticks=44", "--threads=16", "--json"),
        WORDS("biotope", "resume", "short.biotope", "--until=75", "--json"),
        WORDS("biotope", "resume", "short.biotope", "--until=75", "--json"),
        WORDS("biotope", "resume", "short.biotope", "--until=60", "--json"),
        WORDS("biotope", "info", "plan-2.biotope", "--json"),
    };
    BIOTOPE(fixture, "run", "plan.xml", "--ticks", "12", "-o", "short.biotope");
    BIOTOPE(fixture, "run", "plan.xml", "--ticks", "31");
    expect_printed(fixture, "from tick 0 to 31");
    expect_printed(fixture, "plan-1.biotope\n");
    assert_contains(fixture->last.err.bytes, "before this is due at tick 70");
    assert_contains(fixture->last.err.bytes, "biotope-view plan-1.biotope");
    const Sample sample = sample_take(fixture->run->world);
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        succeed(fixture, lines[i]);
        expect_printed(fixture,
                       "\"world\": \"%s\",\n  \"seed\": 5,\n  \"ticks\": 75,\n  \"hash\": \"%s\",\n"
                       "  \"alive\": %" PRId64 ",\n  \"births\": %" PRId64
                       ",\n  \"deaths\": %" PRId64 ",\n  \"mutations\": %" PRId64
                       ",\n  \"series\": {",
                       fixture->world->name, hash.text, sample.alive, sample.births, sample.deaths,
                       sample.mutations);
        if (i < 3) {
            expect_printed(fixture,
                           "\"updates\": %" PRId64 ",\n  \"seconds\": ", fixture->run->updates);
        }
        assert_string_equal(fixture->last.err.bytes, "");
    }
    assert_contains(BIOTOPE(fixture, "verify", "plan-1.biotope"), hash.text);
    assert_contains(BIOTOPE(fixture, "info", "plan-1.biotope"), hash.text);
    expect_printed(fixture, "tick 70  add 1 x ");
    assert_null(strstr(BIOTOPE(fixture, "run", "plan.xml", "--ticks=75", "--seed=6", "--no-record"),
                       hash.text));
    assert_int_equal(scratch_count(&fixture->scratch), 5);
}

TEST(one_run_has_one_hash) {
    for_each_world(check_one_hash);
}

static void check_tables(Fixture *fixture) {
    const World *world = fixture->run->world;
    const char *state = BIOTOPE(fixture, "state", "a.biotope", "--tick", "75");
    assert_true(string_starts_with(state, "id,kind,x,y,heading,energy,parent,genotype,"));
    const size_t rows = world->type->body_count(world) + 1;
    assert_int_equal(occurrences(state, "\n"), rows);
    assert_int_equal(occurrences(state, ","), rows * (12 + world->type->body_values.count));
    const Body body = world->type->body(world, world_best_body(world));
    expect_printed(fixture, "\n%" PRId64 ",%s,%s,%s,", body.id, body.kind,
                   number_exact(body.x).text, number_exact(body.y).text);

    const char *stats = BIOTOPE(fixture, "stats", "a.biotope");
    assert_true(string_starts_with(stats, "tick,alive,births,deaths,mutations"));
    assert_int_equal(occurrences(stats, "\n"), 5);
    assert_int_equal(occurrences(stats, ","), 5 * (4 + world->type->series.count));
    assert_contains(stats, "\n100,");
    assert_contains(stats, "\n120,");
}

TEST(state_and_stats_are_whole_tables) {
    for_each_world(check_tables);
}

static void expect_genome(Fixture *fixture, const char *name, const Genome *expected) {
    Genome *genome = creature_file_read_genome(scratch_path(&fixture->scratch, name), NOT_FOUND,
                                               &fixture->diagnostics);
    REQUIRE(genome != NULL);
    assert_true(genome_equal(genome, expected));
    genome_free(genome);
}

static void check_extracting(Fixture *fixture) {
    const World *world = fixture->run->world;
    const Body best = world->type->body(world, world_best_body(world));
    BIOTOPE(fixture, "extract", "a.biotope", "--tick=75", "--best", "-o", "best.xml");
    BIOTOPE(fixture, "extract", "a.biotope", "--tick=75", "--id",
            number_exact((double)best.id).text, "-o", "id.xml");
    assert_string_equal(scratch_read(&fixture->scratch, "best.xml"),
                        scratch_read(&fixture->scratch, "id.xml"));
    BIOTOPE(fixture, "extract", "a.biotope", "--tick=75", "--genotype",
            number_exact((double)best.genotype->ancestry.id).text, "-fo", "id.xml");
    BIOTOPE(fixture, "convert", "best.xml", "-o", "copy.xml");
    expect_genome(fixture, "id.xml", best.genotype->genome);
    expect_genome(fixture, "copy.xml", best.genotype->genome);

    const size_t saved = world_gene_pool_size(world) > 0 ? world_gene_pool_size(world)
                                                         : world->type->alive_count(world);
    BIOTOPE(fixture, "extract", "a.biotope", "--tick=75", "--all", "-o", "all.xml");
    BIOTOPE(fixture, "convert", "all.xml", "-o", "all-again.xml");
    assert_int_equal(occurrences(scratch_read(&fixture->scratch, "all-again.xml"), "<creature "),
                     saved);
    BIOTOPE(fixture, "convert", "all.xml", "--index", number_exact((double)(saved - 1)).text, "-o",
            "one.xml");
    assert_int_equal(
        occurrences(BIOTOPE(fixture, "check", "one.xml", "all.xml", "a.biotope"), ": ok, "), 3);
    BIOTOPE(fixture, "run", world->type->name, "--set", "founders=0", "--add", "best.xml:5",
            "--ticks=0", "--json");
    expect_printed(fixture, "\"alive\": 5,");
    BIOTOPE(fixture, "run", world->type->name, "--set=founders=0", "--add=best.xml:2",
            "--add=best.xml:3", "--ticks=0");
    expect_printed(fixture, "by founder:\n  3  genotype 2");
    assert_contains(fixture->last.err.bytes, "--best -o best-2.xml");
}

TEST(creatures_go_out_of_one_run_and_into_another) {
    for_each_world(check_extracting);
}

static void check_empty_world(Fixture *fixture) {
    BIOTOPE(fixture, "run", fixture->world->name, "--set=founders=0", "--ticks=1", "-o",
            "empty.biotope", "--json");
    assert_null(strstr(fixture->last.out.bytes, ": nan"));
    assert_null(strstr(BIOTOPE(fixture, "stats", "empty.biotope"), ",nan"));
    Program refused = RUN_IN(fixture->scratch.folder, "biotope", "extract", "empty.biotope",
                             "--best", "-o", "x.xml");
    assert_status(&refused, 1);
    assert_contains(refused.err.bytes, "no creature is alive at tick");
    program_free(&refused);
}

TEST(a_world_without_creatures_has_no_best_and_prints_no_nan) {
    for_each_world(check_empty_world);
}

static void check_describing(Fixture *fixture) {
    Creature creature = creature_from_genome(fixture->world->genome.sample());
    free(creature.genome->name);
    creature.genome->name = string_copy("Odd\xC2\x9Bname");
    creature_write(&creature, scratch_path(&fixture->scratch, "c.xml"), WRITE_NEW,
                   &fixture->diagnostics);
    Networks networks = genome_networks(creature.genome);
    assert_contains(BIOTOPE(fixture, "describe", "c.xml"), "Odd?name");
    size_t links = 0;
    for (size_t i = 0; i < networks.count; i++) {
        const Network *network = &networks.items[i];
        for (size_t j = 0; j < network->links.count; j++, links++) {
            const Link *link = &network->links.items[j];
            expect_printed(fixture, "  %s --(%s)--> %s\n", network->nodes.items[link->from].name,
                           number_rounded(link->weight, 6).text,
                           network->nodes.items[link->to].name);
        }
    }
    assert_int_equal(occurrences(BIOTOPE(fixture, "describe", "c.xml", "--json"), "\"from\": "),
                     links);
    expect_printed(fixture, "\"world\": \"%s\",\n  \"name\": \"Odd\\u009bname\"",
                   fixture->world->name);
    expect_printed(fixture, "\"networks\": [");
    networks_free(&networks);
    creature_free(&creature);
}

TEST(describe_shows_every_link_and_no_control_character) {
    for_each_world(check_describing);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(worlds_explains_every_parameter_and_series),
        cmocka_unit_test(one_run_has_one_hash),
        cmocka_unit_test(state_and_stats_are_whole_tables),
        cmocka_unit_test(creatures_go_out_of_one_run_and_into_another),
        cmocka_unit_test(a_world_without_creatures_has_no_best_and_prints_no_nan),
        cmocka_unit_test(describe_shows_every_link_and_no_control_character),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
