// The small parsers together. The input's first byte picks one, and the rest is its text.
#include "core/base/field_text.h"
#include "core/base/hash.h"
#include "core/worlds/registry.h"
#include "formats/creature_file.h"
#include "formats/experiment_file.h"
#include "formats/figures/diagram/names.h"
#include "formats/figures/diagram/positions.h"
#include "formats/recording/delta.h"
#include "formats/results/knockout_file.h"
#include "formats/sweep/run_file.h"
#include "formats/sweep/shard.h"
#include "formats/sweep/sweep_file.h"
#include "tests/fuzz/target.h"
#include "tests/support/scratch.h"
#include "tests/support/shortcuts.h"
#include "viewer/live/bookmarks.h"

enum { LONGEST_DELTA_RESULT = 100000, MOST_RUNS_TO_CHECK = 200 };

struct FuzzFixture {
    Scratch scratch;
    const char *path;
    Genome *genome;
    Networks networks;
    Experiment *experiment;
    SweepFolder *sweep;
    char *run_path, *run_title, *bookmarks_path;
    Text sound_run; // a run's file, between its title and its checksum
};

static bool try_names(FuzzFixture *fixture, FuzzInput input, Diagnostics *diagnostics) {
    fuzz_put_file(fixture->path, input.bytes, input.length);
    NodeLines names = {0};
    if (!names_read(fixture->path, &names, diagnostics)) {
        return false;
    }
    Networks networks = genome_networks(fixture->genome);
    const bool is_accepted = names_check(&names, fixture->path, &networks, diagnostics);
    names_apply(&names, &networks.items[0]);
    networks_free(&networks);
    node_lines_free(&names);
    return is_accepted;
}

static bool try_positions(FuzzFixture *fixture, FuzzInput input, Diagnostics *diagnostics) {
    fuzz_put_file(fixture->path, input.bytes, input.length);
    NodePositions positions = {0};
    if (!positions_read(fixture->path, &positions, diagnostics)) {
        return false;
    }
    const bool is_accepted =
        positions_check(&positions, fixture->path, &fixture->networks, diagnostics);
    if (is_accepted && positions.count > 0) {
        Text text = {0};
        NodePositions again = {0};
        positions_to_text(&positions, &text);
        fuzz_put_file(fixture->path, text_string(&text), text.length);
        PROPERTY_OF(positions_read(fixture->path, &again, diagnostics), text.bytes, diagnostics);
        PROPERTY_OF(again.count == positions.count, text.bytes, NULL);
        positions_free(&again);
        text_free(&text);
    }
    positions_free(&positions);
    return is_accepted;
}

static bool try_knockouts(FuzzFixture *fixture, FuzzInput input, Diagnostics *diagnostics) {
    fuzz_put_file(fixture->path, input.bytes, input.length);
    Knockouts knockouts;
    if (!knockouts_read(fixture->path, &knockouts, diagnostics)) {
        return false;
    }
    genome_free(knockouts_prune(&knockouts, fixture->genome));
    Text text = {0};
    Knockouts again;
    knockouts_to_csv(&knockouts, &text);
    fuzz_put_file(fixture->path, text.bytes, text.length);
    PROPERTY_OF(knockouts_read(fixture->path, &again, diagnostics), text.bytes, diagnostics);
    PROPERTY_OF(again.rows.count == knockouts.rows.count, text.bytes, NULL);
    knockouts_free(&again);
    knockouts_free(&knockouts);
    text_free(&text);
    return true;
}

// With the right title and checksum, or hardly an input would be read.
static bool try_sweep_run(FuzzFixture *fixture, FuzzInput input, Diagnostics *diagnostics) {
    Text text = {0};
    text_append(&text, fixture->run_title);
    text_append_bytes(&text, input.bytes, input.length);
    uint64_t checksum = 0;
    for (size_t i = 0; i < text.length; i++) {
        checksum = hash_integer(checksum, (unsigned char)text.bytes[i]);
    }
    text_printf(&text, "%s\n", hash_text(checksum).text);
    fuzz_put_file(fixture->run_path, text.bytes, text.length);
    Samples samples = {0};
    const bool is_accepted = sweep_folder_read(fixture->sweep, 0, diagnostics) &&
                             sweep_folder_samples(fixture->sweep, 0, &samples, diagnostics);
    sweep_folder_estimate(fixture->sweep, 0, SWEEP_ALIVE);
    LIST_FREE(&samples);
    text_free(&text);
    return is_accepted;
}

static bool try_bookmarks(FuzzFixture *fixture, FuzzInput input, Diagnostics *diagnostics) {
    fuzz_put_file(fixture->bookmarks_path, input.bytes, input.length);
    Bookmarks bookmarks;
    const bool is_accepted =
        bookmarks_open(&bookmarks, fixture->scratch.folder, fixture->experiment, diagnostics);
    bookmarks_free(&bookmarks);
    return is_accepted;
}

// The first line is the base. The rest is applied as a delta, and must itself come back from one.
static bool try_delta(FuzzFixture *fixture, FuzzInput input, Diagnostics *diagnostics) {
    (void)fixture;
    char *string = fuzz_string(input);
    Text base = {0}, text = {0}, delta = {0}, result = {0};
    text_append_bytes(&base, string, strcspn(string, "\n"));
    text_append(&text, string + base.length);
    delta_make(&base, &text, &delta);
    PROPERTY_OF(delta_apply(&base, text_string(&delta), text.length, &result), delta.bytes, NULL);
    PROPERTY_OF(string_equal(text_string(&result), text_string(&text)), delta.bytes, NULL);
    const bool is_accepted = delta_apply(&base, text_string(&text), LONGEST_DELTA_RESULT, &result);
    PROPERTY(!is_accepted || result.length <= LONGEST_DELTA_RESULT);
    if (!is_accepted) {
        diagnose_error(diagnostics, "a malformed delta");
    }
    Text *const texts[] = {&base, &text, &delta, &result};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        text_free(texts[i]);
    }
    free(string);
    return is_accepted;
}

// The first byte picks the world. Then each line is the argument of a --set, or a --vary if it
// begins with '*'.
static bool try_settings(FuzzFixture *fixture, FuzzInput input, Diagnostics *diagnostics) {
    (void)fixture;
    char *string = fuzz_string(input);
    Sweep *sweep =
        sweep_new(experiment_new(world_type_at((unsigned char)string[0] % world_type_count())));
    bool is_accepted = true;
    char *rest = NULL;
    for (char *line = strtok_r(string + (string[0] != '\0'), "\n", &rest);
         line != NULL && is_accepted; line = strtok_r(NULL, "\n", &rest)) {
        is_accepted = line[0] == '*' ? sweep_apply_vary(sweep, line + 1, diagnostics)
                                     : sweep_apply_set(sweep, line, diagnostics);
    }
    double runs = 1;
    for (size_t i = 0; i < sweep->axes.count; i++) {
        runs *= (double)sweep->axes.items[i].values.count;
    }
    sweep->seeds = 1;
    is_accepted = is_accepted && (runs > MOST_RUNS_TO_CHECK || sweep_finish(sweep, diagnostics));
    sweep_free(sweep);
    free(string);
    return is_accepted;
}

// As a value of each type, which must then be written so that it reads back bit for bit.
static bool try_value(FuzzFixture *fixture, FuzzInput input, Diagnostics *diagnostics) {
    (void)fixture;
    static const FieldType TYPES[] = {FIELD_ANGLE, FIELD_INTEGER, FIELD_BOOL, FIELD_COLOR,
                                      FIELD_REAL};
    char *string = fuzz_string(input);
    Shard shard;
    PROPERTY(!shard_parse(string, &shard) || shard.index < shard.count);
    bool is_accepted = false;
    for (size_t i = 0; i < COUNT_OF(TYPES); i++) {
        const Field field = {.name = "value", .type = TYPES[i]};
        Value value = {0}, again = {0};
        Text text = {0};
        diagnostics_free(diagnostics);
        is_accepted = field_parse(&field, string, &value, diagnostics);
        if (is_accepted) {
            field_format(&field, &value, &text);
            PROPERTY_OF(field_parse(&field, text.bytes, &again, diagnostics) &&
                            value_equal(&value, &again),
                        text.bytes, diagnostics);
        }
        text_free(&text);
    }
    free(string);
    return is_accepted;
}

typedef struct SmallParser {
    bool (*attempt)(FuzzFixture *fixture, FuzzInput input, Diagnostics *diagnostics);
    const char *seed; // or NULL for the fixture's sound run
} SmallParser;

// New ones go last, as kept findings name theirs by its place.
static const SmallParser PARSERS[] = {
    {try_names, "# names\nbrain:Tail = fin\n.green\tplant\nbrain = mind\n"},
    {try_positions, "brain:Tail = 10 -2.5\nBrain = 0 1e2\n"},
    {try_knockouts,
     "kind,network,name,also,weight,change,original,branch,difference,low,high,p,p_holm,finding,"
     "pairs,measure,replicates,count,ticks,seed,creature,futures_differ\n"
     "link,brain,Brain->Tail,,5,silenced,2,1,-1,-2,0,0.1,NA,unclear,4,\"alive\",4,1,9,1,"
     "0123456789abcdef,true\n"},
    {try_sweep_run, NULL},
    {try_bookmarks, "40 0 'a name'\n\n7 12 other\n"},
    {try_delta, "a base, and a long one too\n{0,7}{}, and a long one too"},
    {try_settings, "0founders=3\n*sample-every=10:30:10"},
    {try_settings, "3*founders=1,2,5\nsample-every=1"},
    {try_value, "-12.5e-3"},
};

static void make_sweep(FuzzFixture *fixture) {
    Diagnostics diagnostics = {0};
    Sweep *sweep = sweep_new(experiment_copy(fixture->experiment));
    sweep->seeds = 1;
    PROPERTY_OF(sweep_finish(sweep, &diagnostics), NULL, &diagnostics);
    fixture->sweep =
        sweep_folder_claim(scratch_path(&fixture->scratch, "sweep"), sweep, false, &diagnostics);
    PROPERTY_OF(fixture->sweep != NULL, NULL, &diagnostics);
    fixture->run_path = run_file_path(fixture->sweep, 0);
    RunFileWriter writer = run_file_begin(fixture->sweep, 0);
    run_file_add(&writer, &(Sample){.alive = 3});
    run_file_add(&writer, &(Sample){.tick = 10, .series = {0.5, (double)NAN}});
    Text file = {0};
    PROPERTY_OF(run_file_end(&writer, 1, &diagnostics) &&
                    file_read(fixture->run_path, &file, &diagnostics),
                NULL, &diagnostics);
    const size_t title = (size_t)(run_file_next_row(file.bytes) - file.bytes);
    fixture->run_title = string_copy_bytes(file.bytes, title);
    text_append_bytes(&fixture->sound_run, file.bytes + title,
                      file.length - title - sizeof(HashText));
    text_free(&file);
    diagnostics_free(&diagnostics);
}

static FuzzFixture *prepare(void) {
    FuzzFixture *fixture = NEW(FuzzFixture);
    Diagnostics diagnostics = {0};
    fixture->scratch = scratch_new();
    fixture->path = scratch_path(&fixture->scratch, "input");
    fixture->experiment = experiment_new(world_type_find("cambrium"));
    fixture->genome = creature_file_read_genome("samples/cambrium/scout.xml", 0, &diagnostics);
    PROPERTY_OF(fixture->genome != NULL, NULL, &diagnostics);
    fixture->networks = genome_networks(fixture->genome);
    make_sweep(fixture);
    Bookmarks bookmarks;
    PROPERTY(
        bookmarks_open(&bookmarks, fixture->scratch.folder, fixture->experiment, &diagnostics));
    fixture->bookmarks_path = string_copy(bookmarks.path);
    bookmarks_free(&bookmarks);
    diagnostics_free(&diagnostics);
    return fixture;
}

static void release(FuzzFixture *fixture) {
    text_free(&fixture->sound_run);
    free(fixture->run_path);
    free(fixture->run_title);
    free(fixture->bookmarks_path);
    sweep_folder_free(fixture->sweep);
    experiment_free(fixture->experiment);
    networks_free(&fixture->networks);
    genome_free(fixture->genome);
    scratch_free(&fixture->scratch);
    free(fixture);
}

static void make_seeds(const FuzzFixture *fixture, Seeds *seeds) {
    for (size_t i = 0; i < COUNT_OF(PARSERS); i++) {
        Text seed = {0};
        text_printf(&seed, "%c%s", (char)('a' + i),
                    PARSERS[i].seed != NULL ? PARSERS[i].seed : fixture->sound_run.bytes);
        LIST_PUSH(seeds, seed);
    }
}

static void make_words(Seeds *words) {
    seeds_add_words(words, "brain: LeftEye .red \t = \"\" node gene pruned reversed matters {} "
                           "{0,1} deg 50% #ff8000 red true :1e-9 1/2");
    seeds_add(words, "\n# failed, a cause, check ");
    for (size_t i = 0; i < world_type_count(); i++) {
        seeds_add_table(words, &world_type_at(i)->parameters, "\n*", "=");
    }
}

static bool run(FuzzFixture *fixture, FuzzInput input) {
    const size_t parser = input.length > 0 ? (size_t)(input.bytes[0] - 'a') : NOT_FOUND;
    if (parser >= COUNT_OF(PARSERS)) {
        return false;
    }
    Diagnostics diagnostics = {0};
    const FuzzInput rest = {input.bytes + 1, input.length - 1};
    const bool is_accepted = PARSERS[parser].attempt(fixture, rest, &diagnostics);
    check_verdict(is_accepted, &diagnostics);
    return is_accepted;
}

const FuzzTarget FUZZ_SMALL = {.name = "small",
                               .prepare = prepare,
                               .release = release,
                               .make_seeds = make_seeds,
                               .make_words = make_words,
                               .run = run};
