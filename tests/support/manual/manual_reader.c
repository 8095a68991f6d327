#include "tests/support/manual/manual_reader.h"

#include "formats/disk/files.h"

#include <stdio.h>

enum { LONGEST_QUOTE = 3000 }; // bytes

PRINTF_LIKE(3, 4)
static void note_fault(ManualReader *reader, size_t line, const char *format, ...) {
    text_printf(&reader->faults, "%s:%zu: ", reader->page->name, line);
    va_list values;
    va_start(values, format);
    text_vprintf(&reader->faults, format, values);
    va_end(values);
    text_append_char(&reader->faults, '\n');
}

// A test installs and fetches nothing, and writes only in its own folder.
static bool reaches_outside(const char *command) {
    static const char *const STARTS[] = {"sudo ", "apt ",  "apt-get ", "brew ", "dpkg ",   "git ",
                                         "make ", "curl ", "wget ",    "pip ",  "sbatch ", "ssh "};
    const char *start = command + strspn(command, " ");
    for (size_t i = 0; i < COUNT_OF(STARTS); i++) {
        if (string_starts_with(start, STARTS[i])) {
            return true;
        }
    }
    return strstr(command, " /tmp") != NULL;
}

// What the project builds and passes without.
static const char *missing_tool(const char *printed) {
    static const char *const SIGNS[] = {"ModuleNotFoundError",        "there is no package called",
                                        "python3: command not found", "Rscript: command not found",
                                        "sqlite3: command not found", "parallel: command not found",
                                        "mpirun: command not found",  "zstd: command not found",
                                        "jq: command not found",      "needs ffmpeg"};
    for (size_t i = 0; i < COUNT_OF(SIGNS); i++) {
        if (strstr(printed, SIGNS[i]) != NULL) {
            return strstr(printed, SIGNS[i]);
        }
    }
    return NULL;
}

static void check_export(ManualReader *reader, size_t line, const char *command) {
    const char *option = strstr(command, " --export ");
    if (option == NULL) {
        return;
    }
    const char *start = option + strlen(" --export ");
    char *name = string_copy_bytes(start, strcspn(start, " ;\n"));
    const bool is_plain = strpbrk(name, "{$%'\"") == NULL && !string_equal(name, "-");
    const char *extension = path_extension(name);
    char *first_frame =
        string_printf("%.*s-0000%s", (int)(strlen(name) - strlen(extension)), name, extension);
    if (is_plain && !file_exists(manual_shell_path(&reader->shell, name)) &&
        !file_exists(manual_shell_path(&reader->shell, first_frame))) {
        note_fault(reader, line, "%s was not written", name);
    }
    free(first_frame);
    free(name);
}

static void supply(ManualReader *reader, const char *text) {
    if (reader->stock != NULL) {
        manual_stock_supply(reader->stock, text, &reader->shell);
    }
}

// Appends to `printed`. Returns false if a tool is missing.
static bool run(ManualReader *reader, const ManualStep *step, size_t line, const char *command,
                Text *printed) {
    const int length = (int)strlen(command) - string_ends_with(command, "\n");
    if (reaches_outside(command)) {
        note_fault(reader, line, "%.*s\nreaches outside its folder: mark it as not run", length,
                   command);
        return true;
    }
    supply(reader, command);
    const size_t before = printed->length;
    const int status = manual_shell_run(&reader->shell, command, printed);
    const char *said = text_string(printed) + before;
    const char *missing = status != 0 ? missing_tool(said) : NULL;
    reader->tally->windows += reader->shell.saw_window;
    if (missing != NULL) {
        printf("skipped: %s:%zu: %.*s\n", reader->page->name, line, (int)strcspn(missing, "\n"),
               missing);
        reader->tally->skipped++;
    } else if (status != 0 && !(step->may_fail && strstr(said, "error:") != NULL)) {
        note_fault(reader, line, "%.*s\nends with status %d:\n%.*s", length, command, status,
                   LONGEST_QUOTE, said);
    } else if (!step->may_warn && strstr(said, "warning:") != NULL) {
        note_fault(reader, line, "%.*s\ngives a warning that the page does not show:\n%.*s", length,
                   command, LONGEST_QUOTE, strstr(said, "warning:"));
    } else if (status == 0) {
        check_export(reader, line, command);
    }
    return missing == NULL;
}

static void run_block(ManualReader *reader, const ManualStep *step) {
    text_clear(&reader->printed);
    reader->lacks_tool = false;
    Words lines = manual_lines(step->text);
    Text command = {0};
    size_t first = 0;
    for (size_t i = 0; i < lines.count; i++) {
        const char start = lines.items[i][strspn(lines.items[i], " ")];
        if (command.length == 0 && (start == '\0' || start == '#')) {
            continue;
        }
        first = command.length == 0 ? i : first;
        text_printf(&command, "%s\n", lines.items[i]);
        if (i + 1 == lines.count || manual_shell_is_complete(command.bytes)) {
            reader->lacks_tool |=
                !run(reader, step, step->line + first, command.bytes, &reader->printed);
            reader->tally->commands++;
            text_clear(&command);
        }
    }
    text_free(&command);
    words_free(&lines);
}

static void run_aside(ManualReader *reader, const ManualStep *step, const char *command) {
    Text printed = {0};
    run(reader, step, step->line, command, &printed);
    text_free(&printed);
}

static void save(ManualReader *reader, const char *name, const char *text) {
    scratch_write(&reader->shell.scratch, manual_shell_path(&reader->shell, name), text);
}

static void run_script(ManualReader *reader, const ManualStep *step) {
    supply(reader, step->text);
    save(reader, "example-script", step->text);
    char *command = string_printf("%s example-script", step->name);
    text_clear(&reader->printed);
    reader->lacks_tool = !run(reader, step, step->line, command, &reader->printed);
    reader->tally->scripts++;
    free(command);
}

static void check_xml(ManualReader *reader, const ManualStep *step) {
    supply(reader, step->text);
    save(reader, "example-file.xml", step->text);
    run_aside(reader, step, "biotope check example-file.xml");
    reader->tally->xml++;
}

// Whole lines, next to each other unless a line of "..." parts them.
static bool shows(const char *printed, const char *quote) {
    char *all = string_printf("\n%s\n", printed);
    Words lines = manual_lines(quote);
    Text piece = {0};
    const char *at = all;
    for (size_t i = 0; i <= lines.count && at != NULL; i++) {
        if (i < lines.count && !string_equal(lines.items[i] + strspn(lines.items[i], " "), "...")) {
            text_printf(&piece, "\n%s", lines.items[i]);
        } else if (piece.length > 0) {
            text_append_char(&piece, '\n');
            at = strstr(at, piece.bytes);
            at = at != NULL ? at + piece.length - 1 : NULL;
            text_clear(&piece);
        }
    }
    const bool is_found = at != NULL;
    text_free(&piece);
    words_free(&lines);
    free(all);
    return is_found;
}

static void compare_output(ManualReader *reader, const ManualStep *step) {
    if (reader->lacks_tool) {
        return;
    }
    reader->tally->outputs++;
    if (!shows(text_string(&reader->printed), step->text)) {
        note_fault(reader, step->line, "the page shows\n%sbut the commands printed\n%.*s",
                   step->text, LONGEST_QUOTE, text_string(&reader->printed));
    }
}

static void apply_edit(ManualReader *reader, const ManualStep *step) {
    Words lines = manual_lines(step->text);
    const char *name = lines.items[0] + strlen("--- ");
    supply(reader, name);
    Text file = {0};
    text_printf(&file, "\n%s",
                scratch_read(&reader->shell.scratch, manual_shell_path(&reader->shell, name)));
    size_t at = 0; // the line end before the next line
    for (size_t i = 1; i < lines.count; i++) {
        const char sign = lines.items[i][0];
        char *whole = string_printf("\n%s\n", lines.items[i] + (sign != '\0'));
        const size_t length = strlen(whole) - 1;
        const char *found = strstr(file.bytes + at, whole);
        if (sign == '+') {
            text_splice(&file, at, 1, whole);
            at += length;
        } else if (found == NULL) {
            note_fault(reader, step->line + i, "%s has no such line", name);
        } else if (sign == '-') {
            at = (size_t)(found - file.bytes);
            text_splice(&file, at, length, "");
        } else {
            at = (size_t)(found - file.bytes) + length;
        }
        free(whole);
    }
    save(reader, name, file.bytes + 1);
    text_free(&file);
    words_free(&lines);
}

void manual_reader_take(ManualReader *reader, const ManualStep *step) {
    switch (step->kind) {
    case STEP_COMMANDS:
        run_block(reader, step);
        break;
    case STEP_ASIDE:
        run_aside(reader, step, step->text);
        reader->tally->commands++;
        break;
    case STEP_OUTPUT:
        compare_output(reader, step);
        break;
    case STEP_FILE:
        supply(reader, step->text);
        save(reader, step->name, step->text);
        break;
    case STEP_EDIT:
        apply_edit(reader, step);
        break;
    case STEP_SCRIPT:
        run_script(reader, step);
        break;
    case STEP_XML:
        check_xml(reader, step);
        break;
    case STEP_NOT_RUN:
        printf("not run: %s:%zu: %s\n", reader->page->name, step->line, step->name);
        reader->tally->not_run++;
        break;
    case STEP_LISTING:
    case STEP_MENTION:
        break;
    }
}

ManualReader manual_reader_open(const ManualPage *page, Screen *screen, ManualStock *stock,
                                ManualTally *tally) {
    return (ManualReader){
        .page = page, .shell = manual_shell_open(screen), .stock = stock, .tally = tally};
}

char *manual_reader_close(ManualReader *reader) {
    manual_shell_close(&reader->shell);
    text_free(&reader->printed);
    char *faults = string_copy(text_string(&reader->faults));
    text_free(&reader->faults);
    return faults;
}

char *manual_follow(const ManualPage *page, Screen *screen, ManualStock *stock,
                    ManualTally *tally) {
    ManualReader reader = manual_reader_open(page, screen, stock, tally);
    for (size_t i = 0; i < page->steps.count; i++) {
        manual_reader_take(&reader, &page->steps.items[i]);
    }
    return manual_reader_close(&reader);
}
