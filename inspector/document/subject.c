#include "inspector/document/subject.h"

#include "core/base/numbers.h"
#include "formats/recording/lifespan.h"

#include <inttypes.h>

static const char *creature_name(const Creature *creature) {
    return creature->genome->name[0] != '\0' ? creature->genome->name : "Unnamed";
}

// Descendants bear their founder's name, so the name alone would mislead.
static char *title_with_origin(const Creature *creature) {
    const Value *id = &creature->origin[ORIGIN_ID];
    const Value *tick = &creature->origin[ORIGIN_TICK];
    if (!id->given || !tick->given) {
        return string_copy(creature_name(creature));
    }
    return string_printf("%s, from creature %" PRId64 " at tick %" PRId64, creature_name(creature),
                         (int64_t)id->number, (int64_t)tick->number);
}

Subject subject_in_file(CreatureFile *file, size_t place) {
    const Creature *creature = &file->creatures.items[place];
    return (Subject){.creature = creature_copy(creature),
                     .title = title_with_origin(creature),
                     .path = string_copy(file->path),
                     .stem = path_stem(file->path),
                     .file = file,
                     .index = place};
}

bool subject_from_file(const char *path, size_t index, Subject *subject, Diagnostics *diagnostics) {
    CreatureFile *file = creature_file_open_for(path, index, diagnostics);
    if (file == NULL) {
        return false;
    }
    const size_t picked = creature_file_pick(file, index, diagnostics);
    if (picked == NOT_FOUND) {
        creature_file_free(file);
        return false;
    }
    *subject = subject_in_file(file, picked);
    return true;
}

static Subject from_recording(const char *path, Creature creature, const char *noun, Id id) {
    char *run_name = path_stem(path);
    const Subject subject = {
        .creature = creature,
        .title = string_printf("%s, %s %" PRId64, creature_name(&creature), noun, id),
        .path = string_copy(path),
        .stem = string_printf("%s-%s-%" PRId64, run_name, noun, id)};
    free(run_name);
    return subject;
}

// All but its decisions, which need a step.
static bool before_step(const Recording *recording, const Run *run, Id id, Subject *subject,
                        Diagnostics *diagnostics) {
    const int64_t tick = run->world->tick;
    Creature creature;
    if (!recording_creature(recording, run, id, &creature, diagnostics)) {
        return false;
    }
    *subject = from_recording(recording_summary(recording)->path, creature, "creature", id);
    char *title = string_printf("%s at tick %" PRId64, subject->title, tick);
    free(subject->title);
    subject->title = title;
    subject->id = id;
    subject->tick = tick;
    return true;
}

void subject_note_rest(const Subject *subject, Diagnostics *diagnostics) {
    if (subject->id != 0 && subject->decisions.count == 0) {
        diagnose_note(diagnostics,
                      "creature %" PRId64 " decided nothing in the step after tick %" PRId64
                      ", so its inputs are at rest",
                      subject->id, subject->tick);
    }
}

bool subject_from_run(const Recording *recording, Run *run, Id id, Subject *subject,
                      Diagnostics *diagnostics) {
    if (!before_step(recording, run, id, subject, diagnostics)) {
        return false;
    }
    subject->sensed = sensed_bodies(run->world, id);
    subject->decisions = decisions_watch_step(run, id);
    subject_note_rest(subject, diagnostics);
    return true;
}

static void add_living(const Recording *recording, Run *run, Subjects *subjects,
                       Diagnostics *diagnostics) {
    const World *world = run->world;
    const size_t most = world->type->body_count(world);
    Id *ids = NEW_ARRAY(Id, most);
    for (size_t i = 0; i < most; i++) {
        const Body body = world->type->body(world, i);
        Subject subject;
        if (body.alive && body.genotype != NULL &&
            before_step(recording, run, body.id, &subject, diagnostics)) {
            ids[subjects->count] = body.id;
            LIST_PUSH(subjects, subject);
        }
    }
    KeptDecisions *kept = NEW_ARRAY(KeptDecisions, subjects->count);
    decisions_watch_many(run, ids, subjects->count, kept);
    for (size_t i = 0; i < subjects->count; i++) {
        subjects->items[i].decisions = kept[i];
    }
    free(kept);
    free(ids);
}

Subjects subjects_from_tick(const char *recording_path, int64_t tick, Diagnostics *diagnostics) {
    Subjects subjects = {0};
    Recording *recording = recording_open(recording_path, diagnostics);
    Run *run = recording != NULL ? recording_run_at(recording, tick, diagnostics) : NULL;
    if (run != NULL) {
        add_living(recording, run, &subjects, diagnostics);
        if (subjects.count == 0) {
            diagnose_file(diagnostics, recording_path, "no creature is alive at tick %s",
                          number_grouped(tick).text);
        }
        run_free(run);
    }
    recording_close(recording);
    return subjects;
}

static bool from_tick(const char *path, int64_t tick, bool is_live, Id id, Subject *subject,
                      Diagnostics *diagnostics) {
    Recording *recording = recording_open(path, diagnostics);
    const bool reaches =
        recording != NULL && (!is_live || recording_extend(recording, tick, diagnostics));
    Run *run = reaches ? recording_run_at(recording, tick, diagnostics) : NULL;
    const bool found = run != NULL && subject_from_run(recording, run, id, subject, diagnostics);
    if (run != NULL && !found) {
        recording_hint_lifespan(recording, id, diagnostics);
    }
    if (run != NULL) {
        run_free(run);
    }
    recording_close(recording);
    return found;
}

bool subject_from_tick(const char *recording_path, int64_t tick, Id id, Subject *subject,
                       Diagnostics *diagnostics) {
    return from_tick(recording_path, tick, false, id, subject, diagnostics);
}

bool subject_from_last_tick(const char *recording_path, Id id, Subject *subject,
                            Diagnostics *diagnostics) {
    Recording *recording = recording_open(recording_path, diagnostics);
    Lifespan span = {0};
    int64_t tick = -1;
    if (recording != NULL &&
        recording_lifespan(recording, id, (SeekOptions){0}, &span, diagnostics)) {
        tick = span.death < 0 ? recording_summary(recording)->last_tick
                              : span.death - (span.death > span.birth);
    }
    recording_close(recording);
    return tick >= 0 && subject_from_tick(recording_path, tick, id, subject, diagnostics);
}

bool subject_from_live_tick(const char *recording_path, int64_t tick, Id id, Subject *subject,
                            Diagnostics *diagnostics) {
    return from_tick(recording_path, tick, true, id, subject, diagnostics);
}

bool subject_from_genotype(const char *recording_path, Id genotype, Subject *subject,
                           Diagnostics *diagnostics) {
    Recording *recording = recording_open(recording_path, diagnostics);
    Genotype *stored =
        recording != NULL ? recording_genotype(recording, genotype, diagnostics) : NULL;
    const bool found = stored != NULL;
    if (found) {
        const Creature creature =
            creature_from_genotype(stored, recording_experiment(recording)->seed);
        *subject = from_recording(recording_path, creature, "genotype", genotype);
        subject->genotype = genotype;
    }
    genotype_release(stored);
    recording_close(recording);
    return found;
}

Subject subject_of_ancestor(const Subject *heir, const Genotype *genotype) {
    uint64_t seed = 0;
    number_parse_unsigned(heir->creature.origin[ORIGIN_SEED].text, &seed);
    Subject subject = from_recording(heir->path, creature_from_genotype(genotype, seed), "genotype",
                                     genotype->ancestry.id);
    subject.genotype = genotype->ancestry.id;
    return subject;
}

void subject_free(Subject *subject) {
    creature_free(&subject->creature);
    if (subject->file != NULL) {
        creature_file_free(subject->file);
    }
    decisions_free(&subject->decisions);
    LIST_FREE(&subject->sensed);
    free(subject->title);
    free(subject->path);
    free(subject->stem);
    *subject = (Subject){0};
}

char *subject_unused_path(const Subject *subject, const char *extension) {
    const int folder_length = (int)(path_name(subject->path) - subject->path);
    char *stem = string_printf("%.*s%s", folder_length, subject->path, subject->stem);
    char *path = path_unused(stem, extension);
    free(stem);
    return path;
}
