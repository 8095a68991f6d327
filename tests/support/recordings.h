// Making, querying and damaging recordings in tests.
#pragma once

#include "core/run/experiment.h"
#include "tests/support/check.h"

// The world's defaults and this seed, with a sample every 50 ticks. One sample creature is added at
// the start, and another at tick 70.
Experiment *small_experiment(const WorldType *world, uint64_t seed);
void record_ticks(const char *path, const Experiment *experiment, int64_t ticks);
// Each resumption ends with a keyframe.
void resume_ticks(const char *path, int64_t ticks);
// Runs statements as any SQLite client would. Returns their rows as lines of "a|b"; the caller
// frees.
char *sql_rows(const char *path, const char *sql);

#define assert_rows(path, sql, expected) check_rows((path), (sql), (expected), __FILE__, __LINE__)
#define sql_run(path, sql) assert_rows(path, sql, "")
void check_rows(const char *path, const char *sql, const char *expected, const char *file,
                int line);
