#include "formats/sweep/sweep_folder.h"

#include "core/base/hash.h"
#include "core/base/numbers.h"
#include "core/base/version.h"
#include "formats/disk/files.h"
#include "formats/disk/folder.h"
#include "formats/experiment_reading.h"
#include "formats/sweep/run_file.h"
#include "formats/sweep/sweep_file.h"
#include "formats/sweep/sweep_tables.h"
#include "formats/xml/sweep_xml.h"

#include <errno.h>
#include <sys/stat.h>

bool sweep_folder_recognise(const char *path) {
    char *file = path_join(path, SWEEP_FILE);
    const bool exists = path[0] != '\0' && file_exists(file);
    free(file);
    return exists;
}

bool sweep_require_plain_file(const char *path, Diagnostics *diagnostics) {
    struct stat status;
    const bool is_plain =
        stat(path, &status) != 0 || S_ISREG(status.st_mode) || S_ISDIR(status.st_mode);
    if (!is_plain) {
        diagnose_file(diagnostics, path, "cannot read: it is a pipe or a device");
    }
    return is_plain;
}

// Of what the file says, and not of its layout or of how this version would write it. The
// count of seeds is left out, as it changes no run.
static uint64_t fingerprint_of(const XmlDocument *document) {
    uint64_t hash = 0;
    for (size_t i = 0; i < document->elements.count; i++) {
        const XmlElement *element = xml_element(document, i);
        if (xml_is(document, i, MEASURE_ELEMENT.name)) {
            continue;
        }
        hash = hash_string(hash, element->name);
        for (size_t j = 0; j < element->attributes.count; j++) {
            const XmlAttribute *attribute = &element->attributes.items[j];
            if (!xml_is(document, i, SWEEP_ELEMENT.name) ||
                !string_equal(attribute->name, "seeds")) {
                hash = hash_string(hash_string(hash, attribute->name), attribute->value);
            }
        }
        char *content = typed_trimmed(text_string(&element->content));
        hash = hash_string(hash, content);
        free(content);
    }
    return hash;
}

// Its warnings were told when it was made.
static SweepFolder *open_plan(const char *path, Diagnostics *diagnostics) {
    const size_t first = diagnostics->count;
    char *file = path_join(path, SWEEP_FILE);
    if (!sweep_require_plain_file(file, diagnostics)) {
        free(file);
        return NULL;
    }
    const ParsedFile parsed = parsed_file_open(file, diagnostics);
    Experiment *base = experiment_from_parsed(parsed, NULL, diagnostics);
    Sweep *sweep = base != NULL ? sweep_from_document(parsed.document, base) : NULL;
    SweepFolder *folder = NULL;
    if (sweep != NULL && sweep_finish(sweep, diagnostics)) {
        diagnostics_truncate(diagnostics, first);
        folder = NEW(SweepFolder);
        *folder = (SweepFolder){string_copy(path), sweep, fingerprint_of(parsed.document),
                                NEW_ARRAY(SweepResult, sweep_run_count(sweep))};
    } else {
        diagnostics_name_file(diagnostics, first, file);
        sweep_free(sweep);
    }
    parsed_file_free(parsed);
    free(file);
    return folder;
}

bool sweep_folder_read(SweepFolder *folder, size_t run, Diagnostics *diagnostics) {
    RunFile file;
    const bool is_read = run_file_read(folder, run, &file, diagnostics);
    free(folder->results[run].cause);
    folder->results[run] = file.result;
    file.result.cause = NULL;
    run_file_free(&file);
    return is_read;
}

SweepFolder *sweep_folder_open(const char *path, Diagnostics *diagnostics) {
    if (!sweep_folder_recognise(path)) {
        diagnose_file(diagnostics, path, "%s",
                      folder_exists(path) ? "this folder holds no sweep: it has no " SWEEP_FILE
                                          : "no such folder");
        return NULL;
    }
    SweepFolder *folder = open_plan(path, diagnostics);
    for (size_t run = 0; folder != NULL && run < sweep_run_count(folder->sweep); run++) {
        if (!sweep_folder_read(folder, run, diagnostics)) {
            sweep_folder_free(folder);
            return NULL;
        }
    }
    return folder;
}

void sweep_folder_free(SweepFolder *folder) {
    if (folder == NULL) {
        return;
    }
    for (size_t run = 0; run < sweep_run_count(folder->sweep); run++) {
        free(folder->results[run].cause);
    }
    free(folder->results);
    sweep_free(folder->sweep);
    free(folder->path);
    free(folder);
}

// With its parents, and as open as the umask allows, since groups share results.
static bool make_folder(const char *path, Diagnostics *diagnostics) {
    bool is_made = true;
    for (size_t length = 1; is_made && length <= strlen(path); length++) {
        char *part = string_copy_bytes(path, length);
        if ((path[length] == '/' || path[length] == '\0') && mkdir(part, 0777) != 0) {
            const int cause = errno;
            is_made = folder_exists(part);
            if (!is_made) {
                diagnose_file(diagnostics, part, "cannot make this folder: %s",
                              cause == EEXIST ? "a file has its name" : strerror(cause));
            }
        }
        free(part);
    }
    return is_made;
}

static void append_xml(const Sweep *sweep, bool with_measures, Text *out) {
    Tags tags = {0};
    sweep_xml_tags(sweep, with_measures, &tags);
    tags_finish(&tags, out);
}

static char *line_around(const Text *text, size_t offset) {
    while (offset > 0 && text->bytes[offset - 1] != '\n') {
        offset--;
    }
    offset += strspn(text->bytes + offset, " ");
    return string_copy_bytes(text->bytes + offset, strcspn(text->bytes + offset, "\n"));
}

static bool require_same_but_for_seeds(const SweepFolder *folder, const Sweep *wanted,
                                       Diagnostics *diagnostics) {
    Sweep stored = *folder->sweep;
    stored.seeds = wanted->seeds;
    Text there = {0}, here = {0};
    append_xml(&stored, false, &there);
    append_xml(wanted, false, &here);
    size_t same = 0;
    while (same < there.length && there.bytes[same] == here.bytes[same]) {
        same++;
    }
    const bool is_same = same == there.length && same == here.length;
    if (!is_same) {
        char *old_line = line_around(&there, same), *new_line = line_around(&here, same);
        diagnostic_hint(diagnose_file(diagnostics, folder->path,
                                      "the folder holds a different sweep: it has %.200s where "
                                      "this one has %.200s",
                                      old_line, new_line),
                        "choose another folder, or add --force to discard that sweep");
        free(old_line);
        free(new_line);
    }
    text_free(&there);
    text_free(&here);
    return is_same;
}

static bool is_run_name(const char *name) {
    const size_t digits = strspn(name, "0123456789");
    if (digits == 0 || name[digits] != '-') {
        return false;
    }
    const char *seed = name + digits + 1;
    const size_t seed_digits = strspn(seed, "0123456789");
    return seed_digits > 0 && string_equal(seed + seed_digits, ".csv");
}

// The files in the folder that a sweep would write, with sweep.xml last. The caller frees.
static Paths own_files(const char *path) {
    Paths paths = {0};
    for (size_t i = 0; i < SWEEP_TABLE_COUNT; i++) {
        LIST_PUSH(&paths, path_join(path, SWEEP_TABLE_NAMES[i]));
    }
    char *runs = path_join(path, SWEEP_RUNS_FOLDER);
    FolderEntries entries = {0};
    Diagnostics absent = {0};
    folder_list(runs, &entries, &absent);
    for (size_t i = 0; i < entries.count; i++) {
        if (is_run_name(entries.items[i].name)) {
            LIST_PUSH(&paths, path_join(runs, entries.items[i].name));
        }
    }
    LIST_PUSH(&paths, path_join(path, SWEEP_FILE));
    diagnostics_free(&absent);
    folder_entries_free(&entries);
    free(runs);
    return paths;
}

// Removes them if `replaces`, and else requires that there are none.
static bool clear_the_way(const char *path, bool replaces, Diagnostics *diagnostics) {
    Paths paths = own_files(path);
    bool is_clear = true;
    for (size_t i = 0; i < paths.count; i++) {
        const char *file = paths.items[i];
        if (is_clear && replaces && remove(file) != 0 && errno != ENOENT) {
            diagnose_file(diagnostics, file, "cannot remove: %s", strerror(errno));
            is_clear = false;
        } else if (is_clear && !replaces && file_exists(file) && !sweep_folder_recognise(path)) {
            // Had another share just written it, sweep.xml would be there too.
            diagnostic_hint(diagnose_file(diagnostics, file, "the file exists already"),
                            "choose another folder, or add --force to replace it");
            is_clear = false;
        }
        free(paths.items[i]);
    }
    LIST_FREE(&paths);
    return is_clear;
}

// Of shares that start together, one writes the file and all read it.
static bool write_plan(const char *path, const Sweep *sweep, Diagnostics *diagnostics) {
    const size_t first = diagnostics->count;
    char *file = path_join(path, SWEEP_FILE);
    Text xml = {0};
    text_append(&xml, "<!-- Written by biotope " BIOTOPE_VERSION
                      ". To change the sweep, edit a copy. -->\n");
    append_xml(sweep, true, &xml);
    const bool is_there =
        file_write(file, xml.bytes, xml.length, WRITE_NEW, diagnostics) || file_exists(file);
    if (is_there) {
        diagnostics_truncate(diagnostics, first);
    }
    text_free(&xml);
    free(file);
    return is_there;
}

static SweepFolder *open_same(const char *path, const Sweep *sweep, Diagnostics *diagnostics) {
    SweepFolder *folder = open_plan(path, diagnostics);
    if (folder != NULL && !require_same_but_for_seeds(folder, sweep, diagnostics)) {
        sweep_folder_free(folder);
        return NULL;
    }
    return folder;
}

// Only the number changes, so the fingerprint holds whichever version wrote the file. Shares that
// start together write the same bytes, or find that it is done.
static bool write_seeds(const SweepFolder *folder, size_t seeds, Diagnostics *diagnostics) {
    char *file = path_join(folder->path, SWEEP_FILE);
    char *before = string_printf("<sweep seeds=\"%zu\"", folder->sweep->seeds);
    char *after = string_printf("<sweep seeds=\"%zu\"", seeds);
    Text xml = {0};
    bool is_written = file_read(file, &xml, diagnostics);
    const char *at = is_written ? strstr(text_string(&xml), before) : NULL;
    if (at != NULL) {
        text_splice(&xml, (size_t)(at - xml.bytes), strlen(before), after);
        is_written = file_write(file, xml.bytes, xml.length, WRITE_REPLACE, diagnostics);
    }
    text_free(&xml);
    free(after);
    free(before);
    free(file);
    return is_written;
}

static bool require_seeds(const SweepFolder *folder, size_t seeds, Diagnostics *diagnostics) {
    const size_t stored = folder->sweep->seeds;
    if (stored != seeds) {
        diagnostic_hint(diagnose_file(diagnostics, folder->path,
                                      "the folder holds this sweep with %s, not %zu",
                                      number_counted((int64_t)stored, "seed").text, seeds),
                        "%s",
                        stored > seeds ? "ask for as many or more, choose another folder, or add "
                                         "--force to discard its runs"
                                       : "change the number in its " SWEEP_FILE);
    }
    return stored == seeds;
}

SweepFolder *sweep_folder_claim(const char *path, Sweep *sweep, bool replaces,
                                Diagnostics *diagnostics) {
    const size_t first = diagnostics->count;
    const bool is_taken = sweep_folder_recognise(path);
    SweepFolder *folder = is_taken ? open_same(path, sweep, diagnostics) : NULL;
    if (folder != NULL && folder->sweep->seeds < sweep->seeds) {
        const bool is_written = write_seeds(folder, sweep->seeds, diagnostics);
        sweep_folder_free(folder);
        folder = is_written ? open_same(path, sweep, diagnostics) : NULL;
        replaces = false; // a failure to add seeds must not cost the runs
    }
    if (folder != NULL && replaces && folder->sweep->seeds > sweep->seeds) {
        sweep_folder_free(folder);
        folder = NULL;
    }
    if (folder == NULL && (!is_taken || replaces)) {
        diagnostics_truncate(diagnostics, first);
        if (make_folder(path, diagnostics) && clear_the_way(path, replaces, diagnostics) &&
            write_plan(path, sweep, diagnostics)) {
            folder = open_same(path, sweep, diagnostics);
        }
    }
    char *runs = path_join(path, SWEEP_RUNS_FOLDER);
    if (folder != NULL && require_seeds(folder, sweep->seeds, diagnostics) &&
        make_folder(runs, diagnostics)) {
        // The same sweep, but with the measures that are wanted now.
        Sweep *stored = folder->sweep;
        folder->sweep = sweep;
        sweep = stored;
    } else {
        sweep_folder_free(folder);
        folder = NULL;
    }
    free(runs);
    sweep_free(sweep);
    return folder;
}

bool sweep_folder_samples(const SweepFolder *folder, size_t run, Samples *samples,
                          Diagnostics *diagnostics) {
    RunFile file;
    const bool is_read = run_file_read_done(folder, run, &file, diagnostics);
    samples->count = 0;
    for (const char *row = file.rows; is_read && row < file.rows_end;
         row = run_file_next_row(row)) {
        LIST_PUSH(samples, run_file_sample(&file, row));
    }
    run_file_free(&file);
    return is_read;
}

size_t sweep_folder_count(const SweepFolder *folder, SweepRunState state) {
    size_t count = 0;
    for (size_t run = 0; run < sweep_run_count(folder->sweep); run++) {
        count += folder->results[run].state == state;
    }
    return count;
}

double sweep_measure_of(const Sample *sample, size_t measure) {
    const int64_t counts[SWEEP_FIRST_SERIES] = {sample->tick, sample->alive, sample->births,
                                                sample->deaths, sample->mutations};
    return measure < SWEEP_FIRST_SERIES ? (double)counts[measure]
                                        : sample->series[measure - SWEEP_FIRST_SERIES];
}

Estimate sweep_folder_estimate(const SweepFolder *folder, size_t combination, size_t measure) {
    const size_t seeds = folder->sweep->seeds;
    double *values = NEW_ARRAY(double, seeds);
    for (size_t i = 0; i < seeds; i++) {
        const SweepResult *result = &folder->results[combination * seeds + i];
        values[i] = result->state == SWEEP_RUN_DONE ? sweep_measure_of(&result->last, measure)
                                                    : (double)NAN;
    }
    const Estimate estimate = estimate_mean(values, seeds);
    free(values);
    return estimate;
}
