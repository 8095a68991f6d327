#include "simulator/diff/diff_runs_report.h"
#include "simulator/shared/outcome.h"

static void write_tick(Json *json, const char *key, int64_t tick) {
    json_integer_or_null(json, key, tick >= 0, tick);
}

static void write_run(Json *json, const char *key, const Recording *recording) {
    const RecordingSummary *summary = recording_summary(recording);
    json_begin_object(json, key);
    json_string(json, "file", summary->path);
    json_unsigned(json, "seed", recording_experiment(recording)->seed);
    json_integer(json, "ticks", summary->last_tick);
    json_string(json, "hash", hash_text(summary->hash).text);
    origin_to_json(recording_origin(recording), json);
    json_end_object(json);
}

static void write_pair(Json *json, const char *key, double a, double b) {
    json_begin_object(json, key);
    json_real(json, "a", a);
    json_real(json, "b", b);
    json_real(json, "difference", b - a);
    json_end_object(json);
}

static void write_bodies(Json *json, const char *key, const BodyDifferences *bodies) {
    static const char *const PRESENCES[] = {
        [PRESENT_IN_BOTH] = "both", [PRESENT_IN_A] = "a", [PRESENT_IN_B] = "b"};
    json_begin_list(json, key);
    for (size_t i = 0; i < bodies->count; i++) {
        const BodyDifference *body = &bodies->items[i];
        json_begin_object(json, NULL);
        json_integer(json, "id", body->id);
        json_string(json, "kind", body->kind);
        json_string(json, "in", PRESENCES[body->presence]);
        json_bool(json, "genes_differ", body->genes_differ);
        json_begin_object(json, "values");
        for (size_t j = 0; j < body->values.count; j++) {
            const Discrepancy *value = &body->values.items[j];
            write_pair(json, value->name, value->a, value->b);
        }
        json_end_object(json);
        if (body->decisions[0] != NULL) {
            json_begin_object(json, "decision");
            json_string(json, "a", body->decisions[0]);
            json_string(json, "b", body->decisions[1]);
            json_end_object(json);
        }
        json_end_object(json);
    }
    json_end_list(json);
}

void run_difference_to_json(const RunDifference *difference, Text *out) {
    const Parting *parting = &difference->parting;
    Json json = {.out = out};
    json_begin_object(&json, NULL);
    json_string(&json, "compared", "runs");
    json_string(&json, "world", recording_experiment(difference->recordings[0])->world->name);
    write_run(&json, "a", difference->recordings[0]);
    write_run(&json, "b", difference->recordings[1]);
    json_begin_list(&json, "setup");
    for (size_t i = 0; i < parting->setup.count; i++) {
        json_begin_object(&json, NULL);
        json_integer(&json, "tick", parting->setup.items[i].tick);
        json_string(&json, "a", parting->setup.items[i].a);
        json_string(&json, "b", parting->setup.items[i].b);
        json_end_object(&json);
    }
    json_end_list(&json);
    write_tick(&json, "parting_tick", parting->tick);
    write_bodies(&json, "bodies", &parting->bodies);
    write_tick(&json, "acting_tick", parting->acting_tick);
    write_bodies(&json, "actors", &parting->actors);
    json_integer(&json, "outcome_tick", parting->last_shared_tick);
    json_bool(&json, "outcomes_differ", difference->hashes[0] != difference->hashes[1]);
    json_begin_object(&json, "outcomes");
    OutcomePair pair;
    for (size_t i = 0; (pair = run_difference_outcome(difference, i)).name != NULL; i++) {
        write_pair(&json, pair.name, pair.a, pair.b);
    }
    json_end_object(&json);
    json_end_object(&json);
}
