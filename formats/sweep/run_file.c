#include "formats/sweep/run_file.h"

#include "core/base/hash.h"
#include "core/base/numbers.h"
#include "core/base/version.h"
#include "formats/later_version.h"
#include "formats/recording/sample_csv.h"

#include <errno.h>
#include <inttypes.h>

#define TITLE_MARK "# biotope sweep, format "
#define DONE_MARK "# done, hash "
#define FAILED_MARK "# failed, "
#define CHECK_MARK ", check "
enum { RUN_FILE_FORMAT = 1 };
enum { CHECK_LENGTH = sizeof(HashText) }; // its digits and the line's end

// Not by the run's number, which changes when seeds are added.
char *run_file_path(const SweepFolder *folder, size_t run) {
    return string_printf("%s/" SWEEP_RUNS_FOLDER "/%zu-%" PRIu64 ".csv", folder->path,
                         run / folder->sweep->seeds + 1, sweep_seed(folder->sweep, run));
}

// Up to the program's version, which alone may differ among the runs of a sweep.
static void append_title(const SweepFolder *folder, size_t run, Text *out) {
    text_printf(
        out,
        TITLE_MARK "%d, plan %s, combination %zu, seed %" PRIu64 ", rules %" PRIu32 ", version ",
        RUN_FILE_FORMAT, hash_text(folder->fingerprint).text, run / folder->sweep->seeds + 1,
        sweep_seed(folder->sweep, run), folder->sweep->base->world->rules);
}

static uint64_t checksum_add(uint64_t checksum, const char *bytes, size_t length) {
    for (size_t i = 0; i < length; i++) {
        checksum = hash_integer(checksum, (unsigned char)bytes[i]);
    }
    return checksum;
}

// Frees the text.
static void put(RunFileWriter *writer, Text *text) {
    writer->checksum = checksum_add(writer->checksum, text->bytes, text->length);
    if (writer->error == 0 && fputs(text_string(text), writer->stream) == EOF) {
        writer->error = errno;
    }
    text_free(text);
}

RunFileWriter run_file_begin(const SweepFolder *folder, size_t run) {
    RunFileWriter writer = {.path = run_file_path(folder, run),
                            .series = &folder->sweep->base->world->series};
    writer.stream = fopen(writer.path, "w");
    writer.error = writer.stream == NULL ? errno : 0;
    Text head = {0};
    append_title(folder, run, &head);
    text_append(&head, BIOTOPE_VERSION "\n");
    sample_csv_heading(writer.series, &head);
    put(&writer, &head);
    return writer;
}

void run_file_add(RunFileWriter *writer, const Sample *sample) {
    Text row = {0};
    sample_csv_row(sample, writer->series, &row);
    put(writer, &row);
}

void run_file_abandon(RunFileWriter *writer) {
    if (writer->stream != NULL) {
        fclose(writer->stream);
    }
    free(writer->path);
}

static bool end_with(RunFileWriter *writer, const char *mark, const char *detail,
                     Diagnostics *diagnostics) {
    Text line = {0};
    text_append(&line, mark);
    text_append_printable(&line, detail);
    text_append(&line, CHECK_MARK);
    put(writer, &line);
    text_printf(&line, "%s\n", hash_text(writer->checksum).text);
    put(writer, &line);
    if (writer->stream != NULL && fclose(writer->stream) != 0 && writer->error == 0) {
        writer->error = errno;
    }
    if (writer->error != 0) {
        diagnose_file(diagnostics, writer->path, "cannot write: %s", strerror(writer->error));
    }
    free(writer->path);
    return writer->error == 0;
}

bool run_file_end(RunFileWriter *writer, uint64_t hash, Diagnostics *diagnostics) {
    return end_with(writer, DONE_MARK, hash_text(hash).text, diagnostics);
}

bool run_file_write_failure(const SweepFolder *folder, size_t run, const char *cause,
                            Diagnostics *diagnostics) {
    RunFileWriter writer = run_file_begin(folder, run);
    return end_with(&writer, FAILED_MARK, cause, diagnostics);
}

// Of any size, and without the carriage returns that version control may add. No file is no text.
static bool read_text(const char *path, Text *text, Diagnostics *diagnostics) {
    if (!sweep_require_plain_file(path, diagnostics)) {
        return false;
    }
    FILE *stream = fopen(path, "r");
    int error = stream == NULL && errno != ENOENT ? errno : 0;
    if (stream != NULL) {
        char block[1 << 14];
        for (size_t count = sizeof block; count == sizeof block;) {
            count = fread(block, 1, sizeof block, stream);
            error = ferror(stream) ? errno : 0;
            size_t kept = 0;
            for (size_t i = 0; i < count; i++) {
                block[kept] = block[i];
                kept += block[i] != '\r';
            }
            text_append_bytes(text, block, kept);
        }
        fclose(stream);
    }
    if (error != 0) {
        diagnose_file(diagnostics, path, "cannot read: %s", strerror(error));
    }
    return error == 0;
}

static bool is_whole(const Text *text) {
    if (text->length <= CHECK_LENGTH || strlen(text->bytes) != text->length) {
        return false;
    }
    const size_t checked = text->length - CHECK_LENGTH;
    return text->bytes[text->length - 1] == '\n' &&
           string_starts_with(text->bytes + checked,
                              hash_text(checksum_add(0, text->bytes, checked)).text);
}

const char *run_file_next_row(const char *row) {
    row += strcspn(row, "\n");
    return row + (*row == '\n');
}

// `end` is just after a line, which is not before `start`.
static const char *line_before(const char *start, const char *end) {
    for (end -= end > start; end > start && end[-1] != '\n';) {
        end--;
    }
    return end;
}

// By name, as a later version may have more series.
static void read_heading(const WorldType *world, const char *at, RunFile *file) {
    const size_t count = sweep_measure_count(world);
    bool is_in_order = true;
    while (*at != '\n' && *at != '\0') {
        const size_t length = strcspn(at, ",\n");
        size_t measure = NOT_FOUND;
        for (size_t i = 0; i < count && measure == NOT_FOUND; i++) {
            const char *name = sweep_measure_field(world, i)->name;
            measure = strncmp(name, at, length) == 0 && name[length] == '\0' ? i : NOT_FOUND;
        }
        is_in_order = is_in_order && measure == file->measures.count;
        LIST_PUSH(&file->measures, measure);
        at += length + (at[length] == ',');
    }
    file->has_todays_columns = is_in_order && file->measures.count == count;
}

static double read_cell(const char *cell) {
    double number = (double)NAN;
    if (number_scan(cell, &number) > 0) {
        return number;
    }
    if (string_starts_with(cell + (cell[0] == '-'), number_exact((double)INFINITY).text)) {
        return cell[0] == '-' ? -(double)INFINITY : (double)INFINITY;
    }
    return (double)NAN;
}

Sample run_file_sample(const RunFile *file, const char *row) {
    Sample sample = {0};
    int64_t *const counts[SWEEP_FIRST_SERIES] = {&sample.tick, &sample.alive, &sample.births,
                                                 &sample.deaths, &sample.mutations};
    for (size_t i = 0; i < MOST_SERIES; i++) {
        sample.series[i] = (double)NAN;
    }
    for (size_t i = 0; i < file->measures.count; i++) {
        const size_t measure = file->measures.items[i];
        const double number = read_cell(row);
        if (measure < SWEEP_FIRST_SERIES) {
            *counts[measure] = fabs(number) <= 0x1p62 ? (int64_t)number : 0;
        } else if (measure != NOT_FOUND) {
            sample.series[measure - SWEEP_FIRST_SERIES] = number;
        }
        row += strcspn(row, ",\n");
        row += *row == ',';
    }
    return sample;
}

static void read_whole(const WorldType *world, RunFile *file) {
    const char *heading = run_file_next_row(file->text.bytes);
    const char *end = file->text.bytes + file->text.length;
    file->rows = run_file_next_row(heading);
    file->rows_end = line_before(file->rows, end);
    const size_t last_length = (size_t)(end - file->rows_end);
    const size_t around_cause = strlen(FAILED_MARK CHECK_MARK) + CHECK_LENGTH;
    if (string_starts_with(file->rows_end, FAILED_MARK) && last_length >= around_cause) {
        file->result.state = SWEEP_RUN_FAILED;
        file->result.cause =
            string_copy_bytes(file->rows_end + strlen(FAILED_MARK), last_length - around_cause);
    } else if (string_starts_with(file->rows_end, DONE_MARK) && file->rows < file->rows_end) {
        read_heading(world, heading, file);
        file->result.state = SWEEP_RUN_DONE;
        file->result.hash = strtoull(file->rows_end + strlen(DONE_MARK), NULL, 16);
        file->result.last = run_file_sample(file, line_before(file->rows, file->rows_end));
    }
}

// Before the checksum, as a later format may have another: its runs would be taken for missing,
// and be overwritten.
static bool check_format(const Text *text, const char *path, Diagnostics *diagnostics) {
    const unsigned long format = string_starts_with(text_string(text), TITLE_MARK)
                                     ? strtoul(text->bytes + strlen(TITLE_MARK), NULL, 10)
                                     : 0;
    if (format > RUN_FILE_FORMAT) {
        diagnostic_hint(diagnose_file(diagnostics, path,
                                      "this run's file has format %lu, and Biotope " BIOTOPE_VERSION
                                      " reads only up to format %d",
                                      format, RUN_FILE_FORMAT),
                        LATER_VERSION_HINT);
    }
    return format <= RUN_FILE_FORMAT;
}

static bool read_title(const SweepFolder *folder, size_t run, RunFile *file) {
    Text title = {0};
    append_title(folder, run, &title);
    const bool is_ours = string_starts_with(file->text.bytes, title.bytes);
    if (is_ours) {
        const char *version = file->text.bytes + title.length;
        snprintf(file->result.program_version, sizeof file->result.program_version, "%.*s",
                 (int)strspn(version, "0123456789."), version);
    }
    text_free(&title);
    return is_ours;
}

bool run_file_read(const SweepFolder *folder, size_t run, RunFile *file, Diagnostics *diagnostics) {
    *file = (RunFile){0};
    char *path = run_file_path(folder, run);
    bool is_read =
        read_text(path, &file->text, diagnostics) && check_format(&file->text, path, diagnostics);
    if (is_read && is_whole(&file->text)) {
        is_read = read_title(folder, run, file);
        if (is_read) {
            read_whole(folder->sweep->base->world, file);
        } else {
            diagnostic_hint(
                diagnose_file(diagnostics, path,
                              "this run is of a different sweep, or of other rules of the world"),
                "if " SWEEP_FILE " was edited, undo that; else move the file away");
        }
    }
    free(path);
    return is_read;
}

bool run_file_read_done(const SweepFolder *folder, size_t run, RunFile *file,
                        Diagnostics *diagnostics) {
    if (!run_file_read(folder, run, file, diagnostics)) {
        return false;
    }
    if (file->result.state != SWEEP_RUN_DONE) {
        diagnose_file(diagnostics, folder->path, "run %zu is not done", run + 1);
    }
    return file->result.state == SWEEP_RUN_DONE;
}

void run_file_free(RunFile *file) {
    free(file->result.cause);
    text_free(&file->text);
    LIST_FREE(&file->measures);
}
