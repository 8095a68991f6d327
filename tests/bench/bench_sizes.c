// What `biotope` takes for a file of the usual size and for one ten times as large, and to refuse
// one beyond a limit. bench_sizes [CASE...]
#include "formats/disk/files.h"
#include "tests/support/program.h"
#include "tests/support/recordings.h"
#include "tests/support/scratch.h"
#include "tests/support/timing.h"

#include <stdio.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

// Ten times, and some room for caches and noise.
#define MOST_GROWTH 15.0
#define SLACK_SECONDS 0.05
#define MOST_REFUSAL_SECONDS 1.0
#define MOST_REFUSAL_MEGABYTES 200.0
#ifdef __APPLE__
#define BYTES_OF_MAXRSS 1
#else
#define BYTES_OF_MAXRSS 1024
#endif

typedef struct Cost {
    double seconds, megabytes; // CPU time, and the peak
    int status;
    char error[300]; // the start of it
} Cost;

static double seconds_of(struct timeval time) {
    return (double)time.tv_sec + 1e-6 * (double)time.tv_usec;
}

// From a process of its own, since the system tells only of all children together.
static Cost cost_of(Scratch *scratch, const char *command, size_t number) {
    char *line = string_printf("biotope %s", command);
    char *written = string_printf("%zu", number);
    LIST(const char *) words = {0};
    char *rest = NULL;
    for (char *word = strtok_r(line, " ", &rest); word != NULL; word = strtok_r(NULL, " ", &rest)) {
        const bool is_setting = string_ends_with(word, "=N");
        if (is_setting) {
            free(written);
            written = string_printf("%.*s%zu", (int)strlen(word) - 1, word, number);
        }
        LIST_PUSH(&words, is_setting || string_equal(word, "N") ? written : word);
    }
    LIST_PUSH(&words, NULL);
    int ends[2];
    REQUIRE(pipe(ends) == 0);
    Cost cost = {0};
    const pid_t child = fork();
    if (child == 0) {
        const Program done = program_run(
            (Launch){.folder = scratch->folder, .words = words.items, .output_file = "/dev/null"});
        struct rusage usage;
        getrusage(RUSAGE_CHILDREN, &usage);
        cost = (Cost){seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime),
                      (double)usage.ru_maxrss * BYTES_OF_MAXRSS / 1e6, .status = done.status};
        snprintf(cost.error, sizeof cost.error, "%s", done.err.bytes);
        _exit(write(ends[1], &cost, sizeof cost) != sizeof cost);
    }
    close(ends[1]);
    REQUIRE(read(ends[0], &cost, sizeof cost) == sizeof cost && waitpid(child, NULL, 0) == child);
    close(ends[0]);
    LIST_FREE(&words);
    free(written);
    free(line);
    return cost;
}

// In `piece`, "#" stands for a number that falls from `count` to 1.
typedef struct Pattern {
    const char *before, *piece, *after;
} Pattern;

// Piece by piece, as a child's peak of memory starts from its parent's size.
static void write_pattern(Scratch *scratch, const char *name, Pattern pattern, size_t count) {
    FILE *file = fopen(scratch_path(scratch, name), "w");
    REQUIRE(file != NULL);
    fputs(pattern.before, file);
    const size_t head = strcspn(pattern.piece, "#");
    for (size_t i = count; i > 0; i--) {
        fwrite(pattern.piece, 1, head, file);
        if (pattern.piece[head] != '\0') {
            fprintf(file, "%zu%s", i, pattern.piece + head + 1);
        }
    }
    fputs(pattern.after, file);
    REQUIRE(fclose(file) == 0);
}

static double megabytes_in(Scratch *scratch, const char *name) {
    struct stat status;
    REQUIRE(stat(scratch_path(scratch, name), &status) == 0);
    return (double)status.st_size / 1e6;
}

typedef struct Growth {
    const char *name, *file;
    size_t usual; // N in the commands, or the count of pieces
    const char *making[3];
    Pattern pattern;
    const char *commands[8];
} Growth;

#define CRITTERS                                                                                   \
    "run critters --set width=300 --set height=300 --set founders=10 --ticks 0 -f -o r.biotope"
#define OF_A_RECORDING                                                                             \
    {                                                                                              \
        "info r.biotope", "stats r.biotope", "lineage r.biotope --format newick",                  \
            "extract r.biotope --all -f -o p.xml", "verify r.biotope"                              \
    }

static const Growth GROWTHS[] = {
    {"population-blocks",
     "p.xml",
     500,
     {"run blocks --set procedure=dp4 --set width=40000 --set height=40000 --set founders=N "
      "--ticks "
      "0 -f -o r.biotope",
      "extract r.biotope --all -f -o p.xml"},
     .commands =
         {"check p.xml", "convert p.xml -f -o q.xml",
          "run blocks --set width=40000 --set height=40000 --add p.xml --ticks 1 -f -o s.biotope"}},
    {"population-gen", "p.gen", 2000,
     .pattern =
         {"", "org:\nname:Walker #\ngenotype:X[G][N,-1:2]X(X[|,-1:1.5]X,X[@,-2:3]X)\nfitness:1\n\n",
          ""},
     .commands = {"check p.gen", "convert p.gen -f -o q.xml"}},
    {"population-fork",
     "p.xml",
     200,
     {CRITTERS},
     {"<population world='critters'>", "<creature name='#' x-genes='++++----' y-genes='++--++--'/>",
      "</population>"},
     {"fork r.biotope --tick 0 --add p.xml --ticks 1 -f -o s.biotope"}},
    {"experiment-one-line", "e.xml", 5000,
     .pattern = {"<experiment world='cambrium'>", "<at tick='#'><add kind='plant'/></at>",
                 "</experiment>"},
     .commands = {"check e.xml"}},
    {"recording-long",
     "r.biotope",
     20000,
     {"run blocks --ticks N --threads 1 -f -o r.biotope"},
     .commands = OF_A_RECORDING},
    {"recording-wide",
     "r.biotope",
     2000,
     {"run floys --set width=50000 --set height=20000 --set founders=N --ticks 20 --threads 1 -f "
      "-o r.biotope"},
     .commands = OF_A_RECORDING},
};

static bool measure_growth(const Growth *each) {
    Scratch scratch = scratch_new();
    Cost costs[2][COUNT_OF(each->commands)];
    double sizes[2];
    for (size_t large = 0; large < 2; large++) {
        const size_t number = each->usual * (large ? 10 : 1);
        for (size_t i = 0; each->making[i] != NULL; i++) {
            REQUIRE(cost_of(&scratch, each->making[i], number).status == 0);
        }
        if (each->pattern.piece != NULL) {
            write_pattern(&scratch, each->file, each->pattern, number);
        }
        sizes[large] = megabytes_in(&scratch, each->file);
        for (size_t i = 0; each->commands[i] != NULL; i++) {
            costs[large][i] = cost_of(&scratch, each->commands[i], number);
            REQUIRE(costs[large][i].status == 0);
        }
    }
    printf("%7.2f %7.2f", sizes[0], sizes[1]);
    bool is_met = true;
    for (size_t i = 0; each->commands[i] != NULL; i++) {
        const Cost small = costs[0][i];
        const Cost large = costs[1][i];
        printf("\n  %-35.*s %7.3f %7.3f %7.1f %7.1f", (int)strcspn(each->commands[i], " "),
               each->commands[i], small.seconds, large.seconds, small.megabytes, large.megabytes);
        is_met = is_met && large.seconds <= MOST_GROWTH * small.seconds + SLACK_SECONDS &&
                 large.megabytes <= MOST_GROWTH * small.megabytes;
    }
    scratch_free(&scratch);
    return is_met;
}

typedef struct Refusal {
    const char *name, *message;
    Pattern pattern;
    size_t count;
    const char *sql; // else: what is done to a recording
} Refusal;

#define CRITTER                                                                                    \
    "<creature world='critters' x-genes='++++----' y-genes='++--++--' name='one of very many, "    \
    "which are all legal, and which take time to read'/>\n"
#define EIGHT "<a><a><a><a><a><a><a><a>"
#define STICKS_ROOT "<creature world='sticks'><genotype encoding='f1'>"

static const Refusal REFUSALS[] = {
    {"refusal-size", "limit of 64 MB", {"<population>", CRITTER, "</population>"}, .count = 600000},
    {"refusal-encoding",
     "in UTF-8",
     {"<a>", "\x80\x80\x80\x80\x80\x80\x80\x80\x80\x80", "</a>"},
     .count = 6000000},
    {"refusal-lines", "000 lines", {"<a>", "\n\n\n\n\n\n\n\n\n\n", "</a>"}, .count = 6000000},
    {"refusal-elements", "000 elements", {"<a>", "<b/><b/><b/>", "</a>"}, .count = 5000000},
    {"refusal-attributes",
     "000 attributes",
     {"<a>", "<b c='' d='' e='' f='' g='' h=''/>", "</a>"},
     .count = 1900000},
    {"refusal-creatures",
     "000 creatures",
     {"<population>", "<creature/>", "</population>"},
     .count = 6000000},
    {"refusal-late-nesting",
     "32 deep",
     {"<population>", CRITTER, EIGHT EIGHT EIGHT EIGHT},
     .count = 450000},
    {"refusal-parts",
     "1000 parts",
     {"<creature world='cambrium'>", "<eye id='E#' at='0'/>", "</creature>"},
     .count = 9999},
    {"refusal-terms",
     "10000",
     {"<creature world='cambrium'><brain id='B' formula='", "B+", "B'/></creature>"},
     .count = 2000000},
    {"refusal-genotype",
     "200000",
     {STICKS_ROOT, "X(X(", "</genotype></creature>"},
     .count = 1000000},
    {"refusal-branching", "200", {STICKS_ROOT, "X(", "</genotype></creature>"}, .count = 99000},
    {"refusal-gen-value",
     "at most 4 MB",
     {"org:\ngenotype:", "XXXXXXXXXX", "\n"},
     .count = 6000000},
    {"refusal-gen-keys", "5000 keys", {"org:\n", "key#:value\n", "\n"}, .count = 3000000},
    {"refusal-bodies",
     "000 bodies",
     {"<experiment world='boids'>", "<add kind='obstacle' count='1000000'/>", "</experiment>"},
     .count = 1000},
    {"refusal-named-files",
     "000 named files",
     {"<experiment world='boids'>", "<add creature='f'/>", "</experiment>"},
     .count = 1900000},
    // A zstd frame's header that states 899 MB.
    {"refusal-keyframe", "times its stored size",
     .sql = "UPDATE stored_keyframes SET state = x'28B52FFDA0C0A69535010000'"},
    {"refusal-delta", "cannot be rebuilt",
     .sql = "UPDATE stored_genotypes SET is_delta = 1, parent = id - 1,"
            " genome = replace(hex(zeroblob(4000)), '0', '{0,90}') WHERE id > 1"},
    {"refusal-stored-text", "longer than the limit",
     .sql = "UPDATE stored_experiment SET xml = zeroblob(300000000)"},
};

static void damage_apart(const char *path, const char *sql) {
    const pid_t child = fork();
    if (child == 0) {
        sql_run(path, sql);
        _exit(0);
    }
    int status = 0;
    REQUIRE(waitpid(child, &status, 0) == child && status == 0);
}

static bool measure_refusal(const Refusal *each) {
    Scratch scratch = scratch_new();
    if (each->sql != NULL) {
        REQUIRE(cost_of(&scratch, "run blocks --set founders=5 --ticks 0 -o f", 0).status == 0);
        damage_apart(scratch_path(&scratch, "f"), each->sql);
    } else {
        write_pattern(&scratch, "f", each->pattern, each->count);
    }
    const Cost cost = cost_of(&scratch, each->sql != NULL ? "state f --tick 0" : "check f", 0);
    REQUIRE(cost.status == 1);
    assert_contains(cost.error, each->message);
    printf("%15.2f %15.3f %15.1f", megabytes_in(&scratch, "f"), cost.seconds, cost.megabytes);
    scratch_free(&scratch);
    return cost.seconds <= MOST_REFUSAL_SECONDS && cost.megabytes <= MOST_REFUSAL_MEGABYTES;
}

static bool measure(size_t index) {
    return index < COUNT_OF(GROWTHS) ? measure_growth(&GROWTHS[index])
                                     : measure_refusal(&REFUSALS[index - COUNT_OF(GROWTHS)]);
}

static const char *name(size_t index) {
    return index < COUNT_OF(GROWTHS) ? GROWTHS[index].name
                                     : REFUSALS[index - COUNT_OF(GROWTHS)].name;
}

int main(int argc, char **argv) {
    const Bench bench = {COUNT_OF(GROWTHS) + COUNT_OF(REFUSALS), name, measure,
                         "Reading files: the usual size, and then ten times that\n"
                         "case                       file in MB     CPU seconds      peak in MB"};
    return bench_main(&bench, argc, argv);
}
