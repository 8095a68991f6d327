// kill -9 at seeded random moments of `biotope run`, `resume` and `fork`, from start to exit.
#pragma once

#include "core/base/clock.h"
#include "core/base/hash.h"
#include "core/base/numbers.h"
#include "core/run/run.h"
#include "core/worlds/registry.h"
#include "formats/disk/files.h"
#include "formats/experiment_file.h"
#include "tests/simulator/recovering.h"

#include <signal.h>
#include <time.h>

typedef struct Kills {
    uint64_t draws;
    int before_the_file, at_its_first_tick, on_the_way, at_its_last_tick;
} Kills;

typedef struct Prey {
    Scratch *scratch;
    const char *const *words; // write "run.biotope"
    const Text *start;        // what that file holds at first, or NULL
    int64_t first_tick, last_tick;
} Prey;

static Program let_loose(const Prey *prey, const char *path) {
    remove_recording(path);
    if (prey->start != NULL) {
        put_recording(path, prey->start->bytes, prey->start->length);
    }
    return program_start((Launch){.folder = prey->scratch->folder, .words = prey->words});
}

// False if the program had ended by then.
static bool kill_after(const Prey *prey, const char *path, double seconds) {
    Program program = let_loose(prey, path);
    nanosleep(&(struct timespec){(time_t)seconds, (long)(fmod(seconds, 1) * 1e9)}, NULL);
    program_signal(&program, SIGKILL);
    program_wait(&program);
    const bool was_killed = program.status == 128 + SIGKILL;
    assert_status(&program, was_killed ? program.status : 0);
    program_free(&program);
    return was_killed;
}

static void recover(const Prey *prey, const char *path, const char *history, Kills *kills) {
    if (!file_exists(path)) {
        REQUIRE(prey->start == NULL);
        kills->before_the_file++;
        return;
    }
    require_success(RUN_IN(NULL, "biotope", "verify", path, "--threads", "1"));
    char *rows = sql_rows(path, "SELECT ticks FROM run");
    const int64_t ticks = strtoll(rows, NULL, 10);
    free(rows);
    REQUIRE(ticks >= prey->first_tick);
    ++*(ticks == prey->first_tick  ? &kills->at_its_first_tick
        : ticks == prey->last_tick ? &kills->at_its_last_tick
                                   : &kills->on_the_way);
    const NumberText rest = number_exact((double)(prey->last_tick - ticks));
    require_success(
        RUN_IN(NULL, "biotope", "resume", path, "--ticks", rest.text, "--threads", "1"));
    assert_rows(path, HISTORY_SQL, history);
}

static void hunt(Prey prey, int count, Kills *kills) {
    const char *path = scratch_path(prey.scratch, "run.biotope");
    const double started = clock_seconds();
    Program unbroken = let_loose(&prey, path);
    program_wait(&unbroken);
    double span = 1.1 * (clock_seconds() - started);
    require_success(unbroken);
    char *history = sql_rows(path, HISTORY_SQL);
    for (int done = 0; done < count;) {
        const double share = (double)(hash_scramble(++kills->draws) >> 11) * 0x1p-53;
        if (kill_after(&prey, path, share * span)) {
            recover(&prey, path, history, kills);
            done++;
        } else {
            span *= 0.85;
        }
    }
    free(history);
}

// So many that there are keyframes on the way, and that the world has not ended.
static int64_t ticks_for(const Experiment *experiment, int64_t work) {
    Diagnostics diagnostics = {0};
    Run *run = run_start(experiment, (RunOptions){.threads = 1}, &diagnostics);
    assert_no_diagnostics(&diagnostics);
    while (run->work < work && !run_has_ended(run)) {
        run_step(run, NULL, NULL);
    }
    const int64_t ticks = run->world->tick - 1;
    run_free(run);
    return ticks;
}

// `count` kills of each of the three commands.
static void kill_commands(const WorldType *world, int64_t work, int count, Kills *kills) {
    enum { EARLIER = 90, FORK_TICK = 77 };
    Scratch scratch = scratch_new();
    Experiment *experiment = small_experiment(world, 1);
    Text xml = {0};
    experiment_to_xml(experiment, &xml);
    scratch_write(&scratch, "e.xml", xml.bytes);
    text_free(&xml);
    const int64_t last = ticks_for(experiment, work);
    REQUIRE(last > EARLIER);
    record_ticks(scratch_path(&scratch, "start.biotope"), experiment, EARLIER);
    Text start = bytes_of_file(scratch_path(&scratch, "start.biotope"));
    const NumberText all = number_exact((double)last);
    const NumberText more = number_exact((double)(last - EARLIER));
    const NumberText after_fork = number_exact((double)(last - FORK_TICK));
    const Prey preys[] = {
        {&scratch, WORDS("biotope", "run", "e.xml", "--ticks", all.text, "-o", "run.biotope"), NULL,
         0, last},
        {&scratch, WORDS("biotope", "resume", "run.biotope", "--ticks", more.text), &start, EARLIER,
         last},
        {&scratch,
         WORDS("biotope", "fork", "start.biotope", "--tick", "77", "--reseed", "9", "--ticks",
               after_fork.text, "-o", "run.biotope"),
         NULL, FORK_TICK, last},
    };
    for (size_t i = 0; i < COUNT_OF(preys); i++) {
        hunt(preys[i], count, kills);
    }
    text_free(&start);
    experiment_free(experiment);
    scratch_free(&scratch);
}
