#include "formats/terminal/report.h"

#include "core/base/printable.h"

#include <errno.h>
#include <stdio.h>

// Also for a pipe or a file, as those are soon shown on a terminal too.
static void print(const Text *text, FILE *stream) {
    Text shown = {0};
    printable_append(&shown, text_string(text), text->length, "\n\t");
    fwrite(shown.bytes, 1, shown.length, stream);
    text_free(&shown);
}

void report_message(Text *text) {
    if (text->length > 0) {
        // So that the two streams keep their order where they share a file.
        fflush(stdout);
        print(text, stderr);
    }
    text_free(text);
}

ExitStatus report_diagnostics(const char *program, Diagnostics *diagnostics) {
    const bool failed = diagnostics_failed(diagnostics, 0);
    Text text = {0};
    diagnostics_format(diagnostics, program, &text);
    report_message(&text);
    diagnostics_free(diagnostics);
    return failed ? STATUS_FAILED : STATUS_DONE;
}

void report_result(Text *text) {
    print(text, stdout);
    text_free(text);
}

ExitStatus report_finish(const char *program, ExitStatus status) {
    const int cause = fflush(stdout) != 0 ? errno : 0;
    if (!ferror(stdout)) {
        return status;
    }
    clearerr(stdout);
    Diagnostics diagnostics = {0};
    diagnose_error(&diagnostics, "cannot write to standard output%s%s", cause != 0 ? ": " : "",
                   cause != 0 ? strerror(cause) : "");
    return report_diagnostics(program, &diagnostics);
}

void report_shell_word(Text *out, const char *word) {
    static const char PLAIN[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
                                "0123456789_-+.,/:=@%";
    if (word[0] != '\0' && word[strspn(word, PLAIN)] == '\0') {
        text_append(out, word);
        return;
    }
    Text quoted = {0};
    for (const char *at = word; *at != '\0'; at++) {
        if (*at == '\'') {
            text_append(&quoted, "'\\'");
        }
        text_append_char(&quoted, *at);
    }
    text_append_char(out, '\'');
    text_append_printable(out, text_string(&quoted));
    text_append_char(out, '\'');
    text_free(&quoted);
}
