// Which samples a recording should have, and lacks.
#include "core/base/numbers.h"
#include "formats/recording/recording.h"

enum { MOST_NAMED = 5 };

void recording_report_gaps(const Recording *recording, const Samples *samples,
                           Diagnostics *diagnostics) {
    const Experiment *experiment = recording_experiment(recording);
    const char *path = recording_summary(recording)->path;
    const size_t parameter = fields_find(&experiment->world->parameters, "sample-every");
    const int64_t every = (int64_t)experiment->parameters[parameter].number;
    int64_t gaps = 0;
    int64_t covered = -1;
    for (size_t i = 0; i < samples->count; i++) {
        const int64_t tick = samples->items[i].tick;
        const int64_t due = (covered + every) / every * every;
        if (due < tick && ++gaps <= MOST_NAMED) {
            diagnose_file(diagnostics, path, "the samples from tick %s until %s are lost",
                          number_grouped(due).text, number_grouped(tick).text);
        }
        covered = tick;
    }
    if (gaps > MOST_NAMED) {
        diagnose_file(diagnostics, path, "samples are lost in %s places in all",
                      number_grouped(gaps).text);
    }
}
