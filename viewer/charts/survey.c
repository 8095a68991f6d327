#include "viewer/charts/survey.h"

#include "core/base/clock.h"
#include "viewer/charts/trend.h"

static const double PUBLISHING_SECONDS = 0.25;

typedef struct Stop {
    int64_t tick;
    bool has_creatures;
} Stop;

struct Survey {
    const Topic *topic;
    char *path;
    int64_t revision;
    int64_t reached; // the last tick given to a job, or -1
    bool failed, is_first;
    double started, next_start;
    BackgroundJob *job;

    // These are the job's while it runs.
    Trend *trend;
    LIST(Stop) stops;
    ChartList fresh; // under the job's lock
};

static Survey blank_survey(const Topic *topic) {
    return (Survey){.topic = topic, .reached = -1, .trend = trend_new(topic), .is_first = true};
}

Survey *survey_new(const Topic *topic) {
    Survey *survey = NEW(Survey);
    *survey = blank_survey(topic);
    return survey;
}

static void release(Survey *survey) {
    job_free(survey->job);
    trend_free(survey->trend);
    charts_free(&survey->fresh);
    LIST_FREE(&survey->stops);
    free(survey->path);
}

void survey_free(Survey *survey) {
    if (survey != NULL) {
        release(survey);
        free(survey);
    }
}

static void publish(BackgroundJob *job, Survey *survey) {
    ChartList charts = {0};
    trend_chart(survey->trend, TREND_PICTURE_ROWS, &charts);
    job_lock(job);
    charts_free(&survey->fresh);
    survey->fresh = charts;
    job_unlock(job);
}

// A census that is not in the file, or not yet, is taken from the recomputed state.
static bool take_census(BackgroundJob *job, Recording *recording, Stop stop, Run **run,
                        Census *census, Diagnostics *diagnostics) {
    const int64_t stored = recording_summary(recording)->last_tick;
    if (stop.tick <= stored) {
        if (!recording_census(recording, stop.tick, census, diagnostics)) {
            return false;
        }
        if (census->count > 0 || !stop.has_creatures) {
            return true;
        }
    }
    if ((*run == NULL || (*run)->world->tick < stored) &&
        recording_seek(recording, stop.tick < stored ? stop.tick : stored, run,
                       job_seek_options(job), diagnostics) != SEEK_DONE) {
        return false;
    }
    while ((*run)->world->tick < stop.tick) {
        if (job_is_cancelled(job)) {
            return false;
        }
        run_step(*run, NULL, diagnostics);
    }
    census_take((*run)->world, census);
    return true;
}

static void read_stops(BackgroundJob *job, Recording *recording, void *context,
                       Diagnostics *diagnostics) {
    Survey *survey = context;
    Run *run = NULL;
    Census census = {0};
    double published = clock_seconds();
    for (size_t i = 0; i < survey->stops.count && !job_is_cancelled(job); i++) {
        const Stop stop = survey->stops.items[i];
        if (!take_census(job, recording, stop, &run, &census, diagnostics)) {
            break;
        }
        trend_take(survey->trend, stop.tick, &census);
        if (trend_count(survey->trend) > TREND_PICTURE_CENSUSES * 3 / 2) {
            trend_thin(survey->trend, stop.tick / TREND_PICTURE_CENSUSES + 1);
        }
        job_set_progress(job, (double)(i + 1) / (double)survey->stops.count);
        if (clock_seconds() > published + PUBLISHING_SECONDS) {
            publish(job, survey);
            published = clock_seconds();
        }
    }
    if (!job_is_cancelled(job)) {
        publish(job, survey);
    }
    LIST_FREE(&census);
    if (run != NULL) {
        run_free(run);
    }
}

static void start(Survey *survey, const Player *player) {
    const int64_t gap = player->last_tick / TREND_PICTURE_CENSUSES + 1;
    // An intervention may have changed the tick that was reached.
    const int64_t from = survey->reached + (survey->revision == player->revision);
    int64_t next = from;
    survey->stops.count = 0;
    for (size_t i = 0; i < player->samples.count; i++) {
        const Sample *sample = &player->samples.items[i];
        if (sample->tick >= next || i + 1 == player->samples.count) {
            LIST_PUSH(&survey->stops, (Stop){sample->tick, sample->alive > 0});
            next = sample->tick + gap;
        }
    }
    survey->reached = player->last_tick;
    survey->revision = player->revision;
    survey->started = clock_seconds();
    // The job steps on from the end of the file itself, and takes censuses on the way.
    survey->job = job_start((JobSource){.path = survey->path}, read_stops, survey);
}

static bool take_fresh(Survey *survey, ChartList *charts) {
    if (survey->fresh.count == 0) {
        return false;
    }
    charts_free(charts);
    *charts = survey->fresh;
    survey->fresh = (ChartList){0};
    return true;
}

bool survey_update(Survey *survey, const Player *player, ChartList *charts,
                   Diagnostics *diagnostics) {
    const char *path = player_source(player).path;
    if (!string_equal(path, survey->path) || player->last_tick < survey->reached) {
        release(survey);
        *survey = blank_survey(survey->topic);
        survey->path = string_copy(path);
        return false;
    }
    if (survey->job == NULL) {
        if (survey_is_behind(survey, player) && clock_seconds() >= survey->next_start) {
            start(survey, player);
        }
        return false;
    }
    if (!job_is_done(survey->job)) {
        job_lock(survey->job);
        const bool changed = take_fresh(survey, charts);
        job_unlock(survey->job);
        return changed;
    }
    survey->failed = !job_finish(survey->job, diagnostics);
    survey->job = NULL;
    // Keeping up with a live run takes at most a quarter of a processor.
    const double now = clock_seconds();
    survey->next_start =
        now + (survey->is_first ? 0 : maths_max(PUBLISHING_SECONDS, 3 * (now - survey->started)));
    survey->is_first = false;
    return take_fresh(survey, charts);
}

bool survey_is_behind(const Survey *survey, const Player *player) {
    return survey->job != NULL || (!survey->failed && (survey->reached != player->last_tick ||
                                                       survey->revision != player->revision));
}

double survey_progress(const Survey *survey) {
    return !survey->is_first ? 1 : survey->job != NULL ? job_progress(survey->job) : 0;
}
