#include "tests/support/shortcuts.h"

#include "core/base/numbers.h"
#include "formats/experiment_reading.h"
#include "formats/recording/audit.h"

Genome *creature_file_read_genome(const char *path, size_t index, Diagnostics *diagnostics) {
    CreatureFile *file = creature_file_open_for(path, index, diagnostics);
    const size_t picked = file != NULL ? creature_file_pick(file, index, diagnostics) : NOT_FOUND;
    Genome *genome = picked != NOT_FOUND ? genome_copy(file->creatures.items[picked].genome) : NULL;
    creature_file_free(file);
    return genome;
}

bool recording_creature_at(Recording *recording, int64_t tick, Id id, Creature *creature,
                           Diagnostics *diagnostics) {
    Run *run = recording_run_at(recording, tick, diagnostics);
    if (run == NULL) {
        return false;
    }
    const bool found = recording_creature(recording, run, id, creature, diagnostics);
    run_free(run);
    return found;
}

Experiment *experiment_file_parse(const char *path, const char *bytes, size_t length,
                                  Diagnostics *diagnostics) {
    const ParsedFile parsed = parsed_file_from_bytes(path, bytes, length, diagnostics);
    Experiment *experiment = experiment_from_parsed(parsed, experiment_load_creatures, diagnostics);
    parsed_file_free(parsed);
    return experiment;
}

bool audit_tick(Recording *recording, const Run *run, Diagnostics *diagnostics) {
    const Differences found = audit_compare(recording, run, diagnostics);
    if (found.in[AUDIT_HASH] && !audit_course(recording, run, diagnostics)) {
        return false;
    }
    for (AuditPart part = 0; part < AUDIT_PART_COUNT; part++) {
        if (found.in[part]) {
            diagnose_file(diagnostics, recording_summary(recording)->path, "at tick %s %s",
                          number_grouped(run->world->tick).text,
                          part == AUDIT_HASH ? "the hash differs" : audit_part_message(part));
            return false;
        }
    }
    return true;
}
