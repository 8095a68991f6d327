#include "formats/recording/vetting.h"

#include "core/run/footprint.h"
#include "core/run/intervene.h"
#include "formats/experiment_file.h"
#include "formats/xml/survey.h"

static Experiment *copy_with(const Experiment *experiment, Batch batch, int64_t tick) {
    Experiment *copy = experiment_copy(experiment);
    for (size_t i = 0; i < batch.count; i++) {
        Intervention added = intervention_copy(&batch.items[i]);
        added.tick = tick;
        experiment_add(copy, added);
    }
    return copy;
}

bool experiment_can_be_stored(const Experiment *experiment, Diagnostics *diagnostics) {
    enum { ROOM_FOR_TICKS = 32 }; // the number is written anew when the run ends
    Text xml = {0};
    experiment_to_xml(experiment, &xml);
    Diagnostics found = {0};
    if (xml.length > LARGEST_FILE - ROOM_FOR_TICKS) {
        diagnose_error(&found, "it is larger than the limit of %d MB", LARGEST_FILE >> 20);
    }
    const bool fitted = found.count == 0 && survey_lines(&xml, &found) && survey_xml(&xml, &found);
    if (!fitted) {
        diagnostic_hint(
            diagnose_error(
                diagnostics,
                "with its creatures written out, the experiment could not be read again: %s",
                found.items[0].message),
            "add fewer or smaller creatures");
    }
    diagnostics_free(&found);
    text_free(&xml);
    return fitted;
}

static bool fits(Batch batch, const Experiment *experiment, int64_t tick, Diagnostics *found) {
    Experiment *whole = copy_with(experiment, batch, tick);
    const bool fitted = experiment_finish(whole, found) && run_fits_memory(whole, 1, found) &&
                        experiment_can_be_stored(whole, found);
    experiment_free(whole);
    return fitted;
}

// An experiment with these interventions alone, or NULL.
static Experiment *read_back(Batch batch, const Run *run, Diagnostics *found) {
    const Experiment bare = {.world = run->experiment->world,
                             .ticks = run->world->tick,
                             .parameters = run->experiment->parameters,
                             .parameter_places = run->experiment->parameter_places};
    Experiment *written = copy_with(&bare, batch, run->world->tick);
    Text xml = {0};
    experiment_to_xml(written, &xml);
    Experiment *read = experiment_from_xml("intervention", text_string(&xml), xml.length, found);
    text_free(&xml);
    experiment_free(written);
    return read;
}

static bool works(const Experiment *read, const Run *run, Diagnostics *found) {
    Snapshot snapshot = run_save(run);
    Run *copy = run_load(run->experiment, &snapshot, (RunOptions){.threads = 1}, found);
    for (size_t i = 0; copy != NULL && i < read->interventions.count; i++) {
        const size_t first = found->count;
        intervene_once(copy, &read->interventions.items[i], found);
        if (diagnostics_failed(found, first)) {
            break;
        }
    }
    run_free(copy);
    snapshot_free(&snapshot);
    return !diagnostics_failed(found, 0);
}

// Their places are in a text that nobody has seen.
static void pass_on_errors(Diagnostics *found, Diagnostics *diagnostics) {
    for (size_t i = 0; i < found->count; i++) {
        if (found->items[i].severity == SEVERITY_ERROR) {
            diagnose_error(diagnostics, "%s", found->items[i].message)->hint =
                string_copy(found->items[i].hint);
        }
    }
    diagnostics_free(found);
}

Experiment *batch_vet(Batch batch, const Run *run, const Experiment *experiment,
                      Diagnostics *diagnostics) {
    Diagnostics found = {0};
    Experiment *read =
        fits(batch, experiment, run->world->tick, &found) ? read_back(batch, run, &found) : NULL;
    if (read != NULL && !works(read, run, &found)) {
        experiment_free(read);
        read = NULL;
    }
    for (size_t i = 0; read != NULL && i < read->interventions.count; i++) {
        file_place_free(&read->interventions.items[i].place);
    }
    pass_on_errors(&found, diagnostics);
    return read;
}

bool intervention_vet(const Intervention *intervention, const Run *run,
                      const Experiment *experiment, Intervention *vetted,
                      Diagnostics *diagnostics) {
    Experiment *read = batch_vet((Batch){intervention, 1}, run, experiment, diagnostics);
    if (read == NULL) {
        return false;
    }
    *vetted = read->interventions.items[--read->interventions.count];
    experiment_free(read);
    return true;
}
