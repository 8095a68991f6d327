// The input is a file of creatures or an experiment, ours or another program's.
#include "core/worlds/registry.h"
#include "formats/cam/cam.h"
#include "formats/experiment_file.h"
#include "formats/experiment_reading.h"
#include "formats/framsticks/gen.h"
#include "formats/recording/schema.h"
#include "tests/fuzz/genome_properties.h"
#include "tests/fuzz/run_properties.h"

#include <strings.h>

// Beside the seeds, so that they are what an #include finds.
#define GEN_PATH "tests/fuzz/seeds/gen/input.gen"
#define SIM_PATH "tests/fuzz/seeds/sim/input.sim"

// An #include with a folder in it would make the outcome depend on the machine's other files.
static bool includes_from_afar(FuzzInput input) {
    static const char WORD[] = "#include";
    size_t matched = 0;
    for (size_t i = 0; i < input.length; i++) {
        const char *byte = &input.bytes[i];
        if (*byte == '\0') {
            continue; // as in UTF-16
        }
        if (WORD[matched] != '\0') {
            matched = strncasecmp(byte, &WORD[matched], 1) == 0 ? matched + 1 : *byte == '#';
        } else if (*byte == '/' || *byte == '\\') {
            return true;
        } else if (*byte == '\n') {
            matched = 0;
        }
    }
    return false;
}

static void add_converted_samples(Seeds *seeds, const char *part, bool is_cam) {
    Seeds samples = {0};
    seeds_add_samples(&samples, part);
    for (size_t i = 0; i < samples.count; i++) {
        Diagnostics ignored = {0};
        Text seed = {0};
        CreatureFile *file = creature_file_parse("sample.xml", samples.items[i].bytes,
                                                 samples.items[i].length, &ignored);
        if (file != NULL && (is_cam ? cam_write(file->creatures.items[0].genome, &seed, &ignored)
                                    : gen_write(&file->creatures.items[0], &seed, &ignored))) {
            LIST_PUSH(seeds, seed);
        } else {
            text_free(&seed);
        }
        creature_file_free(file);
        diagnostics_free(&ignored);
    }
    seeds_free(&samples);
}

static void make_creature_seeds(const FuzzFixture *fixture, Seeds *seeds) {
    (void)fixture;
    Seeds samples = {0};
    seeds_add_samples(&samples, "<creature");
    for (size_t i = 0; i < samples.count; i++) {
        if (strstr(samples.items[i].bytes, "<experiment") == NULL) {
            seeds_add(seeds, samples.items[i].bytes);
        }
    }
    seeds_free(&samples);
}

static void make_cam_seeds(const FuzzFixture *fixture, Seeds *seeds) {
    (void)fixture;
    add_converted_samples(seeds, "world=\"cambrium\"", true);
}

static void make_gen_seeds(const FuzzFixture *fixture, Seeds *seeds) {
    (void)fixture;
    add_converted_samples(seeds, "world=\"sticks\"", false);
}

static void make_experiment_seeds(const FuzzFixture *fixture, Seeds *seeds) {
    (void)fixture;
    seeds_add_samples(seeds, "<experiment");
    for (size_t i = 0; i < world_type_count(); i++) {
        Diagnostics diagnostics = {0};
        Experiment *experiment = experiment_new(world_type_at(i));
        PROPERTY_OF(experiment_finish(experiment, &diagnostics), NULL, &diagnostics);
        Text seed = {0};
        experiment_to_xml(experiment, &seed);
        LIST_PUSH(seeds, seed);
        experiment_free(experiment);
    }
}

static void make_xml_words(Seeds *words) {
    seeds_add_words(words,
                    "<!-- --> <![CDATA[ ]]> <?xml ?> <!DOCTYPE &amp; &lt; &quot; &#10; &#13; "
                    "&#x9; &#x1F600; /> </ =\"\" ='' encoding=\"ISO-8859-1\" xmlns: deg "
                    "\xC2\xB0 \xFF\xFE \xFE\xFF version=\"1\" true false #ff8000");
}

static void make_creature_words(Seeds *words) {
    make_xml_words(words);
    seeds_add_words(words, "<population> </population> <origin/> <state/> name=\"a\"");
    seeds_add_table(words, &ORIGIN_FIELDS, " ", "=\"1\"");
    seeds_add_table(words, &STATE_FIELDS, " ", "=\"1\"");
    for (size_t i = 0; i < world_type_count(); i++) {
        const GenomeType *genome = &world_type_at(i)->genome;
        for (size_t kind = 0; kind < genome->kind_count; kind++) {
            seeds_add(words, genome->kinds[kind].name);
            seeds_add_table(words, &genome->kinds[kind].genes, " ", "=\"1\"");
        }
    }
}

static void make_cam_words(Seeds *words) {
    make_xml_words(words);
    seeds_add_words(words, "<parts> </parts> <part type= brain eye mouth engine maxenergy= phi= r= "
                           "formula= constant= random= vegetable= .0 .1 .2");
}

static void make_experiment_words(Seeds *words) {
    make_xml_words(words);
    seeds_add_words(words, "<at </at> tick= <add <set <replace <remove <reseed <do action= id= "
                           "plant food obstacle ticks= seed=");
    seeds_add_table(words, &(FieldTable)FIELD_TABLE(ADD_FIELDS), " ", "=\"1\"");
    for (size_t i = 0; i < world_type_count(); i++) {
        const WorldType *world = world_type_at(i);
        seeds_add_table(words, &world->parameters, "<set name=\"", "\" value=\"1\"/>");
        for (size_t j = 0; world->actions != NULL && world->actions[j].name != NULL; j++) {
            seeds_add(words, world->actions[j].name);
        }
    }
}

static void make_gen_words(Seeds *words) {
    seeds_add_words(words, "\norg:\n \nname: \ngenotype: \ninfo: ~\n \\~ \\\\ \n\n \n#include\t\" "
                           "//0\n /*9*/ /*4*/ \nnum: \ngnum: \npopsiz: \ninstances: \nfitness: "
                           "\nvelocity: \nlifespan: \xFF\xFE \xE9");
}

static void make_sim_words(Seeds *words) {
    make_gen_words(words);
    seeds_add_words(words, "\nsim_params:\n \nGenePool:\n \nPopulation:\n \nexpdef: standard "
                           "\nf1_mut_exmod: return +this.velocity* +this.lifespan*");
    seeds_add_table(words, &world_type_find("sticks")->parameters, "\n", ":1");
}

static bool run_creature(FuzzFixture *fixture, FuzzInput input) {
    (void)fixture;
    return !includes_from_afar(input) && check_creature_file("tests/fuzz/input.xml", input);
}

static bool run_cam(FuzzFixture *fixture, FuzzInput input) {
    (void)fixture;
    return !includes_from_afar(input) && check_creature_file("tests/fuzz/input.cam", input);
}

static bool run_gen(FuzzFixture *fixture, FuzzInput input) {
    (void)fixture;
    return !includes_from_afar(input) && check_creature_file(GEN_PATH, input);
}

// Takes the sample of that name from whichever world has one, and opens nothing else.
static bool load_sample(const char *path, size_t index, Creatures *out, Diagnostics *diagnostics) {
    for (size_t i = 0; i < world_type_count(); i++) {
        char *sample = string_printf("samples/%s/%s", world_type_at(i)->name, path_name(path));
        const bool is_found =
            string_ends_with(sample, ".xml") && strchr(sample, '\\') == NULL && file_exists(sample);
        const bool is_loaded =
            is_found && experiment_load_creatures(sample, index, out, diagnostics);
        free(sample);
        if (is_found) {
            return is_loaded;
        }
    }
    diagnose_file(diagnostics, path, "no such sample");
    return false;
}

static bool tables_agree(const Experiment *stored, const Experiment *read) {
    Diagnostics diagnostics = {0};
    Database database = {0};
    database_open_in_memory(&database, "tables", &diagnostics);
    schema_create(&database, stored);
    const bool agree = schema_odd_parameter(&database, read, false) == NOT_FOUND &&
                       schema_odd_intervention(&database, read) == NOT_FOUND;
    database_close(&database);
    diagnostics_free(&diagnostics);
    return agree;
}

// As a recording stores it.
static void check_experiment_reads_back(const Experiment *experiment) {
    Text xml = {0};
    Text xml_again = {0};
    Diagnostics diagnostics = {0};
    experiment_to_xml(experiment, &xml);
    Experiment *again = experiment_from_xml("written", xml.bytes, xml.length, &diagnostics);
    PROPERTY_OF(again != NULL && experiment_finish(again, &diagnostics), xml.bytes, &diagnostics);
    experiment_to_xml(again, &xml_again);
    PROPERTY_OF(string_equal(xml.bytes, xml_again.bytes), xml.bytes, NULL);
    PROPERTY_OF(tables_agree(experiment, again), xml.bytes, NULL);
    experiment_free(again);
    diagnostics_free(&diagnostics);
    text_free(&xml_again);
    text_free(&xml);
}

static bool check_experiment_file(const char *path, FuzzInput input) {
    if (includes_from_afar(input)) {
        return false;
    }
    Diagnostics diagnostics = {0};
    const ParsedFile parsed = parsed_file_from_bytes(path, input.bytes, input.length, &diagnostics);
    Experiment *experiment = experiment_from_parsed(parsed, load_sample, &diagnostics);
    const bool is_accepted = experiment != NULL && experiment_finish(experiment, &diagnostics);
    check_verdict(is_accepted, &diagnostics);
    Random random = fuzz_random(input);
    if (is_accepted) {
        check_experiment_reads_back(experiment);
    }
    if (is_accepted && random_chance(&random, 0.05)) {
        check_experiment_runs(experiment);
    }
    experiment_free(experiment);
    parsed_file_free(parsed);
    return is_accepted;
}

static bool run_experiment(FuzzFixture *fixture, FuzzInput input) {
    (void)fixture;
    return check_experiment_file("tests/fuzz/input.xml", input);
}

static bool run_sim(FuzzFixture *fixture, FuzzInput input) {
    (void)fixture;
    return check_experiment_file(SIM_PATH, input);
}

const FuzzTarget FUZZ_CREATURE = {.name = "creature",
                                  .make_seeds = make_creature_seeds,
                                  .make_words = make_creature_words,
                                  .run = run_creature};
const FuzzTarget FUZZ_CAM = {
    .name = "cam", .make_seeds = make_cam_seeds, .make_words = make_cam_words, .run = run_cam};
const FuzzTarget FUZZ_GEN = {
    .name = "gen", .make_seeds = make_gen_seeds, .make_words = make_gen_words, .run = run_gen};
const FuzzTarget FUZZ_EXPERIMENT = {.name = "experiment",
                                    .make_seeds = make_experiment_seeds,
                                    .make_words = make_experiment_words,
                                    .run = run_experiment};
const FuzzTarget FUZZ_SIM = {.name = "sim", .make_words = make_sim_words, .run = run_sim};
