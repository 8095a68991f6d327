// The command lines of version 1.0.0 still work: their options, exit statuses, JSON keys and
// tables.
#include "tests/frozen/offers.h"

// Each title of a list is a line of the shell, and this makes facts of what it prints.
typedef void OutputLister(const char *output, Text *out);

static void expect_commands_to_hold(const char *list, OutputLister *list_output) {
    Scratch scratch = frozen_copy();
    Lines frozen = offers_read(list);
    Text today = {0};
    for (size_t i = 0; i < frozen.count; i++) {
        if (is_title(frozen.items[i])) {
            Program program = frozen_shell(&scratch, frozen.items[i]);
            text_printf(&today, "%s\n exits with %d\n", frozen.items[i], program.status);
            list_output(text_string(&program.out), &today);
            program_free(&program);
        }
    }
    lines_free(&frozen);
    scratch_free(&scratch);
    expect_still_offered(list, &today);
}

// From a line such as "  -o, --output RUN   the recording".
static void list_option(const char *line, Text *out) {
    const char *name = line + strlen("  -o, ");
    const int length = (int)strcspn(name, " ");
    const bool takes_value = name[length] == ' ' && name[length + 1] != ' ';
    text_printf(out, " %.*s %s%s\n", length, name, takes_value ? "takes a value" : "is a flag",
                string_ends_with(line, "(repeatable)") ? ", and repeats" : "");
    if (line[2] == '-') {
        text_printf(out, " %.2s is %.*s\n", line + 2, length, name);
    }
}

static void list_options(const char *help, Text *out) {
    Lines lines = lines_of(help);
    for (size_t i = 0; i < lines.count; i++) {
        const char *line = lines.items[i];
        if (string_starts_with(line, "      --") ||
            (string_starts_with(line, "  -") && line[3] != '\0' &&
             string_starts_with(line + 4, ", --"))) {
            // The help of a long option stands on the next line.
            const char *next = i + 1 < lines.count ? lines.items[i + 1] : "";
            char *whole = string_printf("%s%s", line, strspn(next, " ") > 8 ? next : "");
            list_option(whole, out);
            free(whole);
        }
    }
    lines_free(&lines);
}

static const char *skip_blanks(const char *at) {
    return at + strspn(at, " \n");
}

static const char *skip_string(const char *at) {
    REQUIRE(*at == '"');
    for (at++; *at != '"'; at += *at == '\\' ? 2 : 1) {
        REQUIRE(*at != '\0');
    }
    return at + 1;
}

static void note_key(const Text *path, const char *type, Text *keys) {
    char *fact = string_printf("\n %s %s\n", text_string(path), type);
    if (strstr(text_string(keys), fact) == NULL) {
        text_append(keys, fact + 1);
    }
    free(fact);
}

// Lists the type at each path, such as ".steps[].tick number". Returns the end of the value.
// NOLINTNEXTLINE(misc-no-recursion): as deep as our own output
static const char *list_json(const char *at, Text *path, Text *keys) {
    if (*at == '"') {
        note_key(path, "string", keys);
        return skip_string(at);
    }
    if (*at != '{' && *at != '[') {
        REQUIRE(*at != '\0' && strchr("tfn-0123456789", *at) != NULL);
        note_key(path, *at == 'n' ? "null" : (*at == 't' || *at == 'f' ? "truth" : "number"), keys);
        return at + strcspn(at, ",]} \n");
    }
    const bool is_object = *at == '{';
    const size_t length = path->length;
    for (at = skip_blanks(at + 1); *at != (is_object ? '}' : ']');) {
        if (is_object) {
            const char *end = skip_string(at);
            text_printf(path, ".%.*s", (int)(end - at - 2), at + 1);
            REQUIRE(*end == ':');
            at = skip_blanks(end + 1);
        } else {
            text_append(path, "[]");
        }
        at = skip_blanks(list_json(at, path, keys));
        at = skip_blanks(at + (*at == ','));
        text_splice(path, length, path->length - length, "");
    }
    if (length > 0) {
        note_key(path, is_object ? "object" : "list", keys);
    }
    return at + 1;
}

// The keys of a JSON object, and else the lines themselves.
static void list_result(const char *output, Text *out) {
    if (output[0] == '{') {
        Text path = {0}, keys = {0};
        text_append(&keys, "\n");
        REQUIRE(*skip_blanks(list_json(output, &path, &keys)) == '\0');
        text_append(out, keys.bytes + 1);
        text_free(&path);
        text_free(&keys);
        return;
    }
    Lines lines = lines_of(output);
    for (size_t i = 0; i < lines.count; i++) {
        text_printf(out, " %s\n", lines.items[i]);
    }
    lines_free(&lines);
}

TEST(every_option_is_still_offered) {
    expect_commands_to_hold("options.txt", list_options);
}

TEST(every_result_keeps_its_status_keys_and_columns) {
    expect_commands_to_hold("results.txt", list_result);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_option_is_still_offered),
        cmocka_unit_test(every_result_keeps_its_status_keys_and_columns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
