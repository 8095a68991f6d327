#include "inspector/why/biography.h"

#include "formats/results/json.h"
#include "formats/terminal/report.h"

static bool replay(Recording *recording, SeekOptions options, Biography *biography,
                   Diagnostics *diagnostics) {
    Run *run = NULL;
    bool goes_on =
        recording_seek(recording, biography->span.birth, &run, options, diagnostics) == SEEK_DONE;
    while (goes_on && run->world->tick < biography->last_tick &&
           life_watch_step(&biography->chapters, run, biography->id)) {
        goes_on = options.cancel == NULL || !atomic_load(options.cancel);
    }
    if (run != NULL) {
        run_free(run);
    }
    life_finish(&biography->chapters);
    return goes_on;
}

bool biography_read(const char *path, Id id, SeekOptions options, Biography *biography,
                    Diagnostics *diagnostics) {
    *biography = (Biography){.id = id};
    Recording *recording = recording_open(path, diagnostics);
    if (recording == NULL) {
        return false;
    }
    biography->last_tick = recording_summary(recording)->last_tick;
    const bool is_read =
        recording_lifespan(recording, id, options, &biography->span, diagnostics) &&
        replay(recording, options, biography, diagnostics);
    recording_close(recording);
    if (!is_read) {
        biography_free(biography);
    }
    return is_read;
}

void biography_free(Biography *biography) {
    life_chapters_free(&biography->chapters);
}

static void write_situation(Json *json, const Network *network, const LifeSituation *situation) {
    json_begin_object(json, NULL);
    json_begin_list(json, "inputs");
    for (size_t i = 0; i < network->nodes.count; i++) {
        if (situation->is_on[i]) {
            json_string(json, NULL, network->nodes.items[i].name);
        }
    }
    json_end_list(json);
    json_integer(json, "count", situation->count);
    json_integer(json, "first_tick", situation->first_tick);
    json_begin_object(json, "chosen");
    for (size_t i = 0; i < network->nodes.count; i++) {
        if (network->nodes.items[i].role == NODE_CHOICE) {
            json_integer(json, network->nodes.items[i].name, (int64_t)situation->sums[i]);
        }
    }
    json_end_object(json);
    json_begin_object(json, "means");
    for (size_t i = 0; i < network->nodes.count; i++) {
        if (network->nodes.items[i].role == NODE_OUTPUT) {
            json_real(json, network->nodes.items[i].name,
                      situation->sums[i] / (double)situation->count);
        }
    }
    json_end_object(json);
    json_end_object(json);
}

static void write_network(Json *json, const LifeChapter *chapter, size_t index) {
    static const char *const USES[] = {[LINK_COUNTED] = "counted",
                                       [LINK_WEIGHTLESS] = "weightless",
                                       [LINK_DEAD_END] = "dead-end",
                                       [LINK_UNASKED] = "unasked",
                                       [LINK_SILENT] = "silent"};
    const Network *network = &chapter->networks.items[index];
    const NetworkLife *tally = &chapter->tallies[index];
    json_begin_object(json, NULL);
    json_string(json, "network", network->name);
    json_integer(json, "asked", tally->asked);
    json_integer(json, "ties", tally->ties);
    json_begin_list(json, "situations");
    for (size_t i = 0; i < tally->situations.count; i++) {
        write_situation(json, network, &tally->situations.items[i]);
    }
    json_end_list(json);
    json_begin_list(json, "links");
    for (size_t i = 0; i < network->links.count; i++) {
        if (link_is_left_out(&network->links.items[i])) {
            continue;
        }
        Text name = {0};
        network_link_name(network, i, &name);
        json_begin_object(json, NULL);
        json_string(json, "link", name.bytes);
        json_real(json, "weight", network->links.items[i].weight);
        json_integer(json, "count", tally->carried[i]);
        json_string(json, "use", USES[life_link_use(chapter, index, i)]);
        json_end_object(json);
        text_free(&name);
    }
    json_end_list(json);
    json_end_object(json);
}

static void biography_to_json(const Biography *biography, const char *network, Text *out) {
    Json json = {.out = out};
    json_begin_object(&json, NULL);
    json_integer(&json, "id", biography->id);
    json_integer(&json, "birth", biography->span.birth);
    json_integer_or_null(&json, "death", biography->span.death >= 0, biography->span.death);
    json_string(&json, "cause", biography->span.cause);
    json_integer_or_null(&json, "killer", biography->span.killer != 0, biography->span.killer);
    json_begin_list(&json, "genomes");
    for (size_t i = 0; i < biography->chapters.count; i++) {
        const LifeChapter *chapter = &biography->chapters.items[i];
        json_begin_object(&json, NULL);
        json_integer(&json, "genotype", chapter->genotype->ancestry.id);
        json_integer(&json, "first_tick", chapter->first_tick);
        json_integer(&json, "steps", chapter->end_tick - chapter->first_tick);
        json_begin_list(&json, "networks");
        for (size_t j = 0; j < chapter->networks.count; j++) {
            if (network == NULL || string_equal_loosely(network, chapter->networks.items[j].name)) {
                write_network(&json, chapter, j);
            }
        }
        json_end_list(&json);
        json_end_object(&json);
    }
    json_end_list(&json);
    json_end_object(&json);
}

// Any of its genomes may have it.
static bool require_network(const LifeChapters *chapters, const char *name,
                            Diagnostics *diagnostics) {
    const size_t first = diagnostics->count;
    for (size_t i = 0; name != NULL && i < chapters->count; i++) {
        diagnostics_truncate(diagnostics, first);
        if (networks_require(&chapters->items[i].networks, name, diagnostics) != NOT_FOUND) {
            return true;
        }
    }
    return diagnostics->count == first;
}

bool biography_print(const char *path, Id id, const char *network, bool as_json,
                     Diagnostics *diagnostics) {
    Biography biography;
    if (!biography_read(path, id, (SeekOptions){0}, &biography, diagnostics)) {
        return false;
    }
    const bool has_network = require_network(&biography.chapters, network, diagnostics);
    Text out = {0};
    if (has_network && as_json) {
        biography_to_json(&biography, network, &out);
    } else if (has_network) {
        WhyLines lines = biography_lines(&biography, network);
        why_lines_append(&lines, &out);
        why_lines_free(&lines);
    }
    report_result(&out);
    biography_free(&biography);
    return has_network;
}
