// Each sample creature's comment names a command to watch it with, and an edit to try. These tests
// run that command as it is and after that edit, and measure what the comment says of both.

#include "core/worlds/genome_edit.h"
#include "core/worlds/registry.h"
#include "formats/experiment_file.h"
#include "formats/samples.h"
#include "formats/xml/creature_xml.h"
#include "tests/support/check.h"
#include "tests/support/trial.h"

#define ANY ((double)INFINITY)

// "Own" bodies are the living ones that bear the sample's name.
typedef enum Measure {
    SERIES,
    LAST_TICK,
    OWN_ALIVE,
    OWN_ENERGY,      // in all
    OWN_VALUE,       // their mean
    OWN_ON_SHOULDER, // their share
    OWN_NEIGHBOURS,  // the mean number of bodies within 10
    FIRST_ENERGY,
    FIRST_X,        // how far the first has come to the right
    FIRST_DISTANCE, // how far it is from its start
} Measure;

typedef struct Bounds {
    double least, most;
} Bounds;

typedef struct Edit {
    const char *from, *to;
} Edit;

typedef struct Claim {
    const char *sample;
    Edit edits[3];
    int64_t ticks;
    Measure measure;
    const char *field; // the name of the series or value
    Bounds as_written, edited;
    bool is_mean;        // over all ticks, and not only the last
    uint64_t more_seeds; // after the file's own
    const char *settings;
    bool is_feud; // two bands of blocks with its genes meet, so that every fight is its doing
} Claim;

// clang-format off
static const Claim CLAIMS[] = {
    {"cambrium/adam", {{"green*8", "green*0"}},
     2000, OWN_ENERGY, .as_written = {4500, ANY}, .edited = {0, 4000},
     .more_seeds = 3, .settings = "plants=30 max-bodies=60 start-width=1500 start-height=1500"},
    {"cambrium/scout", {{"green*16", "green*0"}},
     2000, OWN_ENERGY, .as_written = {4500, ANY}, .edited = {0, 4000},
     .more_seeds = 3, .settings = "plants=30 max-bodies=60 start-width=1500 start-height=1500"},
    {"cambrium/pike", {{"red*400", "red*0"}},
     2000, OWN_ENERGY, .as_written = {3000, ANY}, .edited = {0, 2000}, .more_seeds = 1},
    {"cambrium/minnow", {{"Fear*0.99", "Fear*0"}},
     800, FIRST_ENERGY, .as_written = {1300, ANY}, .edited = {0, 1000}, .more_seeds = 4},
    {"cambrium/dancer", {{"0.01", "0.02"}},
     1256, FIRST_DISTANCE, .as_written = {0, 100}, .edited = {800, ANY}},
    {"blocks/flocker", {{"\"soon\"", "\"never\""}},
     1000, OWN_ALIVE, .as_written = {20, ANY}, .edited = {0, 1}},
    {"blocks/raider", {{"how-eats=\"other\"", "how-eats=\"none\""}},
     300, SERIES, "deaths-by-fight", .as_written = {10, ANY}, .edited = {0, 0}, .is_feud = true},
    {"blocks/hunter", {{"weight=\"7\"", "weight=\"-7\""}},
     300, SERIES, "deaths-by-fight", .as_written = {10, ANY}, .edited = {0, 0}, .is_feud = true},
    {"blocks/vulture", {{"to=\"move\"", "to=\"fight\""}},
     300, SERIES, "deaths-by-fight", .as_written = {0, 0}, .edited = {10, ANY}, .is_feud = true},
    {"boids/starling", {{"alignment=\"12\"", "alignment=\"0\""}},
     600, SERIES, "order", .as_written = {0.9, 1}, .edited = {0, 0.6}, .more_seeds = 2},
    {"boids/midge", {{"alignment=\"0\"", "alignment=\"20\""}},
     400, SERIES, "local-order", .as_written = {-1, 0.2}, .edited = {0.8, 1}},
    {"boids/loner", {{"\"-15\"", "\"15\""}},
     400, OWN_NEIGHBOURS, .as_written = {0, 3}, .edited = {6, ANY}},
    {"boids/sprat", {{"match=\"0.05\"", "match=\"0\""}},
     400, SERIES, "local-order", .as_written = {0.8, 1}, .edited = {-1, 0.3}},
    {"critters/cruiser", {{"++++++++", "--------"}},
     20, FIRST_X, .as_written = {5, ANY}, .edited = {-ANY, -5}},
    {"critters/zigzag", {{"++++++++", "+++++++-"}},
     150, OWN_VALUE, "speed", .as_written = {0.7, 0.72}, .edited = {0.3, 0.69}},
    {"critters/looper", {{"++++--+-", "++++----"}},
     150, FIRST_X, .as_written = {12, 25}, .edited = {-6, 6}, .more_seeds = 9},
    {"critters/twirlie", {{"+-+-+-+-", "++++++++"}},
     100, FIRST_DISTANCE, .as_written = {0, 15}, .edited = {40, ANY}, .more_seeds = 4},
    {"floys/hare", {{"top-speed=\"10\"", "top-speed=\"5\""}},
     2000, LAST_TICK, .as_written = {300, ANY}, .edited = {0, 150},
     .more_seeds = 4, .settings = "generations=1"},
    {"floys/loner", {{"\"-0.5\"", "\"1\""}},
     499, SERIES, "spread", .as_written = {120, ANY}, .edited = {0, 70}, .is_mean = true},
    {"floys/terrier", {{"top-speed=\"9\"", "top-speed=\"3\""}},
     300, OWN_VALUE, "bites", .as_written = {15, ANY}, .edited = {0, 5},
     .is_mean = true, .more_seeds = 4, .settings = "generations=1"},
    {"floys/veteran", {{"\"false\"", "\"true\""}},
     300, SERIES, "survivors", .as_written = {5, 15}, .edited = {0, 1}, .more_seeds = 2},
    {"sticks/walker", {{"t:4.712", "t:1.571"}},
     600, FIRST_X, .as_written = {3, ANY}, .edited = {-ANY, -3}, .settings = "boundary=none"},
    {"sticks/eel", {{"t:4.5", "t:0"}, {"t:3", "t:0"}, {"t:1.5", "t:0"}},
     800, OWN_VALUE, "velocity", .as_written = {0.025, ANY}, .edited = {0, 0.01}},
    {"sticks/sculler", {{"f0:0.059", "f0:0.03"}},
     800, OWN_VALUE, "velocity", .as_written = {0.065, ANY}, .edited = {0, 0.055}},
    {"sticks/vaulter", {{"1.655", "0"}},
     800, OWN_VALUE, "vertical-velocity", .as_written = {0.01, ANY}, .edited = {0, 0.002}},
    {"sticks/arch", {{"C", ""}},
     800, OWN_VALUE, "z", .as_written = {2, ANY}, .edited = {0, 0.2}},
    {"traffic/courteous", {{"right-bias=\"0.3\"", "right-bias=\"-0.2\""}, {"left-bias=\"-0.2\"", "left-bias=\"0.3\""}},
     1500, OWN_VALUE, "lane", .as_written = {1, 1.4}, .edited = {1.6, 3},
     .is_mean = true, .settings = "founders=10"},
    {"traffic/racer", {{"\"0.9\"", "\"0\""}},
     1500, OWN_VALUE, "lane-changes", .as_written = {4, ANY}, .edited = {0, 2}},
    {"traffic/sneak", {{"jam-to-urge=\"2\"", "jam-to-urge=\"0\""}},
     1500, OWN_ON_SHOULDER, .as_written = {0.02, 1}, .edited = {0, 0}, .is_mean = true},
    {"traffic/weaver", {{"\"0.65\"", "\"3\""}},
     3000, OWN_VALUE, "lane-changes", .as_written = {4, ANY}, .edited = {0, 2}},
};
// clang-format on

enum { CLAIM_COUNT = sizeof CLAIMS / sizeof *CLAIMS };

static Text sample_text(const Claim *claim) {
    char *path = string_printf("samples/%s.xml", claim->sample);
    Text text = {0};
    Diagnostics diagnostics = {0};
    file_read(path, &text, &diagnostics);
    assert_no_diagnostics(&diagnostics);
    free(path);
    return text;
}

static void apply_edit(Text *text, Edit edit) {
    size_t offset = (size_t)(strstr(text_string(text), "<creature") - text_string(text));
    const char *found = strstr(text_string(text) + offset, edit.from);
    REQUIRE(found != NULL);
    for (; found != NULL; found = strstr(text_string(text) + offset, edit.from)) {
        offset = (size_t)(found - text_string(text));
        text_splice(text, offset, strlen(edit.from), edit.to);
        offset += strlen(edit.to);
    }
}

static Genome *sample_genome(const Claim *claim, bool is_edited) {
    Text text = sample_text(claim);
    for (size_t i = 0; is_edited && i < 3 && claim->edits[i].from != NULL; i++) {
        apply_edit(&text, claim->edits[i]);
    }
    Diagnostics diagnostics = {0};
    Genome *genome = genome_from_xml(claim->sample, text_string(&text), text.length, &diagnostics);
    assert_no_diagnostics(&diagnostics);
    REQUIRE(genome != NULL);
    text_free(&text);
    return genome;
}

// The file in the comment's command.
static char *path_to_watch(const Claim *claim, const WorldType *world) {
    static const char COMMAND[] = "`biotope-view ";
    Text text = sample_text(claim);
    const char *name = strstr(text_string(&text), COMMAND);
    REQUIRE(name != NULL);
    name += strlen(COMMAND);
    char *path = string_printf("samples/%s/%.*s", world->name, (int)strcspn(name, "`"), name);
    text_free(&text);
    return path;
}

// What that command runs, with `genome` in place of the sample.
static Trial trial_of(const Claim *claim, const Genome *genome) {
    char *path = path_to_watch(claim, genome->world);
    Diagnostics diagnostics = {0};
    const bool is_experiment = experiment_file_recognise(path);
    Trial trial = {.experiment = experiment_from_source(is_experiment ? path : genome->world->name,
                                                        &diagnostics)};
    REQUIRE(trial.experiment != NULL);
    if (!is_experiment) {
        experiment_apply_add(trial.experiment, path, NOT_FOUND, 0, &diagnostics);
    }
    assert_no_diagnostics(&diagnostics);
    size_t replaced = 0;
    for (size_t i = 0; i < trial.experiment->interventions.count; i++) {
        Intervention *add = &trial.experiment->interventions.items[i];
        if (add->genome != NULL && strcmp(add->genome->name, genome->name) == 0) {
            genome_free(add->genome);
            add->genome = genome_copy(genome);
            replaced++;
        }
    }
    assert_true(replaced > 0);
    trial_set(&trial, claim->settings != NULL ? claim->settings : "");
    free(path);
    return trial;
}

static Trial feud_of(const Genome *genome) {
    Trial trial = trial_new("blocks", 1, "founders=0 newcomers=0 mutation=0");
    const size_t color = fields_find(&genome_kind(genome, 0)->genes, "color");
    Diagnostics diagnostics = {0};
    for (int i = 0; i < 16; i++) {
        Genome *member = genome_copy(genome);
        genome_set_gene(member, 0, color, i % 2 == 0 ? "red" : "blue", &diagnostics);
        trial_add(&trial, member, PLACE_ANYWHERE);
    }
    assert_no_diagnostics(&diagnostics);
    return trial;
}

typedef LIST(Body) Bodies;

static Bodies own_bodies(const Trial *trial, const char *name) {
    const WorldType *type = trial->experiment->world;
    Bodies own = {0};
    for (size_t i = 0; i < type->body_count(trial->run->world); i++) {
        const Body body = type->body(trial->run->world, i);
        if (body.alive && strcmp(body.genotype->genome->name, name) == 0) {
            LIST_PUSH(&own, body);
        }
    }
    return own;
}

static double neighbours_of(const Trial *trial, const Body *body) {
    const WorldType *type = trial->experiment->world;
    double count = 0;
    for (size_t i = 0; i < type->body_count(trial->run->world); i++) {
        const Body other = type->body(trial->run->world, i);
        count +=
            other.alive && other.id != body->id && hypot(other.x - body->x, other.y - body->y) < 10;
    }
    return count;
}

static double value_of(const Trial *trial, const Body *body, const char *name) {
    const size_t index = fields_find(&trial->experiment->world->body_values, name);
    REQUIRE(index != NOT_FOUND);
    return body->values[index];
}

static double measure_now(const Claim *claim, const Trial *trial, const char *name,
                          const Body *start) {
    Bodies own = own_bodies(trial, name);
    double sum = 0;
    for (size_t i = 0; i < own.count; i++) {
        const Body *body = &own.items[i];
        const double share = 1 / (double)own.count;
        switch (claim->measure) {
        case OWN_ALIVE:
            sum += 1;
            break;
        case OWN_ENERGY:
            sum += body->energy;
            break;
        case OWN_VALUE:
            sum += share * value_of(trial, body, claim->field);
            break;
        case OWN_ON_SHOULDER:
            sum += value_of(trial, body, "lane") == 0 ? share : 0;
            break;
        case OWN_NEIGHBOURS:
            sum += share * neighbours_of(trial, body);
            break;
        case FIRST_ENERGY:
            sum += body->id == start->id ? body->energy : 0;
            break;
        case FIRST_X:
            sum += body->id == start->id ? body->x - start->x : 0;
            break;
        case FIRST_DISTANCE:
            sum += body->id == start->id ? hypot(body->x - start->x, body->y - start->y) : 0;
            break;
        case SERIES:
        case LAST_TICK:
            break;
        }
    }
    LIST_FREE(&own);
    return claim->measure == SERIES      ? trial_series(trial, claim->field)
           : claim->measure == LAST_TICK ? (double)trial->run->world->tick
                                         : sum;
}

static double measure_run(const Claim *claim, const Genome *genome, uint64_t seed_offset) {
    Trial trial = claim->is_feud ? feud_of(genome) : trial_of(claim, genome);
    trial.experiment->seed += seed_offset;
    trial_start(&trial, 1);
    Bodies at_start = own_bodies(&trial, genome->name);
    REQUIRE(at_start.count > 0);
    double sum = 0;
    int64_t tick = 0;
    while (tick < claim->ticks && !run_has_ended(trial.run)) {
        trial_run_to(&trial, ++tick);
        sum += claim->is_mean ? measure_now(claim, &trial, genome->name, at_start.items) : 0;
    }
    const double result = claim->is_mean ? sum / (double)tick
                                         : measure_now(claim, &trial, genome->name, at_start.items);
    LIST_FREE(&at_start);
    trial_free(&trial);
    return result;
}

static double measure(const Claim *claim, bool is_edited) {
    Genome *genome = sample_genome(claim, is_edited);
    double sum = 0;
    for (uint64_t offset = 0; offset <= claim->more_seeds; offset++) {
        sum += measure_run(claim, genome, offset);
    }
    genome_free(genome);
    return sum / (double)(claim->more_seeds + 1);
}

static bool is_within(double value, Bounds bounds) {
    return value >= bounds.least && value <= bounds.most;
}

TEST(each_sample_and_its_suggested_edit_behave_as_the_comment_says) {
    size_t failures = 0;
    for (const Claim *claim = CLAIMS; claim < CLAIMS + CLAIM_COUNT; claim++) {
        const double as_written = measure(claim, false);
        const double edited = measure(claim, true);
        // The edit is the control, so neither result may pass for the other.
        const bool holds =
            is_within(as_written, claim->as_written) && is_within(edited, claim->edited) &&
            !is_within(as_written, claim->edited) && !is_within(edited, claim->as_written);
        print_message("%s: %s: %.4g as written, %.4g edited\n", holds ? "measured" : "WRONG",
                      claim->sample, as_written, edited);
        failures += !holds;
    }
    assert_int_equal(failures, 0);
}

static bool has_claim(const char *path) {
    bool found = false;
    for (size_t i = 0; i < CLAIM_COUNT && !found; i++) {
        char *claimed = string_printf("samples/%s.xml", CLAIMS[i].sample);
        found = strcmp(path, claimed) == 0;
        free(claimed);
    }
    return found;
}

TEST(every_world_has_three_creatures_and_each_has_a_claim) {
    SampleCreatures samples = samples_read("samples");
    for (size_t world = 0; world < world_type_count(); world++) {
        size_t count = 0;
        for (size_t i = 0; i < samples.count; i++) {
            const CreatureFile *file = samples.items[i].file;
            count += file->creatures.items[0].genome->world == world_type_at(world) &&
                     has_claim(file->path);
        }
        assert_true(count >= 3);
    }
    for (size_t i = 0; i < samples.count; i++) {
        if (!has_claim(samples.items[i].file->path)) {
            fail_msg("%s has no row in CLAIMS", samples.items[i].file->path);
        }
    }
    samples_free(&samples);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_sample_and_its_suggested_edit_behave_as_the_comment_says),
        cmocka_unit_test(every_world_has_three_creatures_and_each_has_a_claim),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
