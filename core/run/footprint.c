#include "core/run/footprint.h"

#include "core/base/machine.h"
#include "core/base/numbers.h"

// A world, its snapshot, and that packed for a recording. bench_memory compares it with the truth.
#define WORLDS_IN_A_RUN 2.5
// Asking the system takes longer than starting a world this small.
#define NEGLIGIBLE_BYTES 16e6

static double footprint_of_world(const Experiment *experiment) {
    const WorldType *type = experiment->world;
    if (type->estimate_memory == NULL) {
        return 0;
    }
    Value *parameters = values_copy(experiment->parameters, type->parameters.count);
    Value *founders = &parameters[fields_find(&type->parameters, "founders")];
    double most = type->estimate_memory(parameters);
    for (size_t i = 0; i < experiment->interventions.count; i++) {
        const Intervention *intervention = &experiment->interventions.items[i];
        if (intervention->kind == INTERVENTION_SET) {
            parameters[intervention->parameter].number = intervention->value.number;
        } else if (intervention->kind == INTERVENTION_ADD && !intervention->joins_pool) {
            founders->number += (double)intervention->count;
        }
        most = maths_max(most, type->estimate_memory(parameters));
    }
    values_free(parameters, type->parameters.count);
    return most;
}

double footprint_of_run(const Experiment *experiment) {
    return WORLDS_IN_A_RUN * footprint_of_world(experiment);
}

static char *bytes_text(double bytes) {
    const bool is_large = bytes >= 1e9;
    return string_printf("%s %s", number_rounded(bytes / (is_large ? 1e9 : 1e6), 3).text,
                         is_large ? "GB" : "MB");
}

bool footprint_fits(double bytes, size_t copies, Diagnostics *diagnostics) {
    const double needed = bytes * (double)copies;
    const double spare = needed > NEGLIGIBLE_BYTES ? machine_spare_memory() : HUGE_VAL;
    if (needed <= spare) {
        return true;
    }
    char *has = bytes_text(spare);
    char *needs = bytes_text(bytes > spare ? bytes : needed);
    if (bytes > spare) {
        diagnostic_hint(
            diagnose_error(diagnostics,
                           "this world needs about %s of memory, and only %s is available", needs,
                           has),
            "use fewer bodies or a smaller world, or give the program more memory");
    } else {
        diagnostic_hint(
            diagnose_error(diagnostics,
                           "%zu runs at once need about %s of memory, and only %s is available",
                           copies, needs, has),
            "there is room for %zu at once: use fewer threads", (size_t)(spare / bytes));
    }
    free(needs);
    free(has);
    return false;
}

bool run_fits_memory(const Experiment *experiment, size_t copies, Diagnostics *diagnostics) {
    return footprint_fits(footprint_of_run(experiment), copies, diagnostics);
}

uint32_t footprint_limit_threads(const Experiment *experiment, uint32_t threads) {
    const double room = machine_spare_memory() / maths_max(footprint_of_run(experiment), 1);
    return (uint32_t)maths_clamp(room, 1, threads > 0 ? threads : machine_processors());
}
