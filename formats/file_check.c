#include "formats/file_check.h"

#include "core/run/run.h"
#include "core/worlds/review.h"
#include "formats/cam/cam.h"
#include "formats/disk/nearest_file.h"
#include "formats/experiment_reading.h"
#include "formats/framsticks/gen.h"
#include "formats/sweep/sweep_file.h"
#include "formats/xml/creature_xml.h"

enum { MOST_WARNINGS = 50 };

// Nobody meant anything by the genes of a population that a run has bred. A creature saved by
// itself is there to be edited.
static bool is_bred_stock(const CreatureFile *file, const Creature *creature) {
    return file->format == FORMAT_POPULATION && creature->origin[ORIGIN_GENERATION].number > 0;
}

static void limit_warnings(Diagnostics *diagnostics, size_t first, const char *path) {
    if (diagnostics->count > first + MOST_WARNINGS) {
        diagnostics_truncate(diagnostics, first + MOST_WARNINGS);
        diagnose_note(diagnostics, "there are more warnings than these %d", MOST_WARNINGS)->file =
            string_copy(path);
    }
}

static void review_file(const CreatureFile *file, ParsedFile parsed, size_t wanted,
                        Diagnostics *diagnostics) {
    const size_t first = diagnostics->count;
    for (size_t place = 0;
         place < file->creatures.count && diagnostics->count <= first + MOST_WARNINGS; place++) {
        const Creature *creature = &file->creatures.items[place];
        const size_t index = creature_file_index(file, place);
        if ((wanted != NOT_FOUND && index != wanted) || is_bred_stock(file, creature)) {
            continue;
        }
        size_t next = diagnostics->count;
        genome_review(creature->genome, diagnostics);
        for (; next < diagnostics->count; next++) {
            Diagnostic *warning = &diagnostics->items[next];
            if (parsed.container != NULL) {
                gen_locate(parsed.container, index, creature->genome, warning);
            } else {
                (file->format == FORMAT_CAM ? cam_locate : creature_xml_locate)(
                    parsed.document, creature->genome, warning);
            }
        }
    }
    diagnostics_sort(diagnostics, first);
    limit_warnings(diagnostics, first, file->path);
}

// Takes `parsed`.
static CreatureFile *read_and_review(ParsedFile parsed, size_t wanted, Diagnostics *diagnostics) {
    CreatureFile *file = creature_file_from_parsed(parsed, wanted, diagnostics);
    if (file != NULL) {
        review_file(file, parsed, wanted, diagnostics);
    }
    return file;
}

static bool load_and_review(const char *path, size_t index, Creatures *out,
                            Diagnostics *diagnostics) {
    CreatureFile *file = read_and_review(parsed_file_open(path, diagnostics), index, diagnostics);
    const bool is_found = creature_file_take(file, index, out, diagnostics);
    creature_file_free(file);
    return is_found;
}

// For an experiment without errors.
static void review_inner_creatures(const XmlDocument *document, Diagnostics *diagnostics) {
    Diagnostics told = {0};
    XmlReader reader = xml_reader(document, &told);
    const WorldType *world = xml_read_world(&reader, 0, NULL);
    const size_t first = diagnostics->count;
    for (size_t i = 1; i < xml_element(document, 0)->end; i++) {
        Genome *genome =
            xml_is(document, i, "creature") ? genome_xml_read(&reader, i, world) : NULL;
        size_t next = diagnostics->count;
        if (genome != NULL && next <= first + MOST_WARNINGS) {
            genome_review(genome, diagnostics);
        }
        for (; next < diagnostics->count; next++) {
            creature_xml_locate(document, genome, &diagnostics->items[next]);
        }
        genome_free(genome);
    }
    limit_warnings(diagnostics, first, document->path);
    diagnostics_free(&told);
}

// Of a sweep it checks every combination, and leaves the first run in `*experiment`.
static bool finish_runs(const XmlDocument *document, Experiment **experiment, size_t *sweep_runs,
                        Diagnostics *diagnostics) {
    Sweep *sweep = sweep_from_document(document, experiment_copy(*experiment));
    const bool is_finished = sweep->seeds > 0 ? sweep_finish(sweep, diagnostics)
                                              : experiment_finish(*experiment, diagnostics);
    if (is_finished && sweep->seeds > 0) {
        experiment_free(*experiment);
        *experiment = sweep_experiment(sweep, 0);
        *sweep_runs = sweep_run_count(sweep);
    }
    sweep_free(sweep);
    return is_finished;
}

static void check_experiment(ParsedFile parsed, Text *summary, Diagnostics *diagnostics) {
    Experiment *experiment = experiment_from_parsed(parsed, load_and_review, diagnostics);
    size_t sweep_runs = 0;
    // Some mistakes, such as a body that does not fit, show only when the world is set up.
    Run *run =
        experiment != NULL && finish_runs(parsed.document, &experiment, &sweep_runs, diagnostics)
            ? run_start(experiment, (RunOptions){.threads = 1}, diagnostics)
            : NULL;
    if (run != NULL) {
        text_printf(summary, "a %s experiment", experiment->world->name);
    }
    if (run != NULL && sweep_runs > 0) {
        text_printf(summary, ", with a sweep of %zu run%s", sweep_runs, sweep_runs > 1 ? "s" : "");
    }
    run_free(run);
    if (experiment != NULL) {
        experiment_warn_of_unreached(experiment, diagnostics);
    }
    if (experiment != NULL && parsed.document != NULL) {
        review_inner_creatures(parsed.document, diagnostics);
    }
    experiment_free(experiment);
}

// Takes `parsed`.
static void check_creatures(ParsedFile parsed, Text *summary, Diagnostics *diagnostics) {
    CreatureFile *file = read_and_review(parsed, NOT_FOUND, diagnostics);
    if (file != NULL && file->creatures.count < creature_file_record_count(file)) {
        diagnose_error(diagnostics, "only %zu of the file's %zu records can be loaded",
                       file->creatures.count, creature_file_record_count(file));
    } else if (file != NULL && file->format == FORMAT_POPULATION) {
        text_printf(summary, "a population of %zu", file->creatures.count);
    } else if (file != NULL) {
        const Genome *genome = file->creatures.items[0].genome;
        text_printf(summary, "a %s creature, \"", genome->world->name);
        text_append_printable(summary, genome->name);
        text_append_char(summary, '"');
    }
    creature_file_free(file);
}

bool file_check(const char *path, Text *summary, Diagnostics *diagnostics) {
    const size_t first = diagnostics->count;
    const ParsedFile parsed = parsed_file_open(path, diagnostics);
    if (parsed_file_is_experiment(parsed)) {
        check_experiment(parsed, summary, diagnostics);
        parsed_file_free(parsed);
    } else {
        check_creatures(parsed, summary, diagnostics);
    }
    if (!file_exists(path) && diagnostics->count > first) {
        suggest_file(path, &diagnostics->items[first]);
    }
    diagnostics_name_file(diagnostics, first, path);
    diagnostics_sort(diagnostics, first);
    return !diagnostics_failed(diagnostics, first);
}
