#include "formats/schema/reference.h"

#include "formats/files.h"
#include "formats/schema/xsd.h"
#include "formats/user_folders.h"

static bool file_holds(const char *path, const Text *wanted) {
    Diagnostics ignored = {0};
    Text found = {0};
    const bool is_same = file_read(path, &found, &ignored) && found.length == wanted->length &&
                         memcmp(found.bytes, wanted->bytes, found.length) == 0;
    text_free(&found);
    diagnostics_free(&ignored);
    return is_same;
}

char *schema_install(const WorldType *world, Diagnostics *diagnostics) {
    char *folder = user_data_path("schemas");
    if (folder == NULL) {
        diagnostic_hint(diagnose_error(diagnostics, "there is no home folder to keep schemas in"),
                        "set HOME or XDG_DATA_HOME, or name a folder with -o");
        return NULL;
    }
    char *path = string_printf("%s/%s.xsd", folder, world->name);
    Text schema = {0};
    xsd_write(world, &schema);
    if (!file_holds(path, &schema) &&
        !(folder_make(folder, diagnostics) &&
          file_write(path, schema.bytes, schema.length, WRITE_REPLACE, diagnostics))) {
        free(path);
        path = NULL;
    }
    text_free(&schema);
    free(folder);
    return path;
}

static void append_file_uri(const char *path, Text *out) {
    static const char PLAIN[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789/-._~";
    text_append(out, "file://");
    for (; *path != '\0'; path++) {
        if (strchr(PLAIN, *path) != NULL) {
            text_append_char(out, *path);
        } else {
            text_printf(out, "%%%02X", (unsigned char)*path);
        }
    }
}

// The offset of the ">" or "/>" that ends the first start tag.
static size_t end_of_root_tag(const char *xml) {
    const char *at = strchr(xml, '<');
    while (string_starts_with(at, "<!--")) {
        at = strchr(strstr(at, "-->"), '<');
    }
    for (bool is_quoted = false; is_quoted || (*at != '>' && *at != '/'); at++) {
        is_quoted = is_quoted != (*at == '"');
    }
    return (size_t)(at - xml);
}

void schema_refer(Text *xml, const WorldType *world) {
    const char *refusal = getenv("BIOTOPE_NO_SCHEMA");
    if (world == NULL || (refusal != NULL && refusal[0] != '\0')) {
        return;
    }
    Diagnostics ignored = {0};
    char *path = schema_install(world, &ignored);
    diagnostics_free(&ignored);
    if (path != NULL && path[0] == '/') {
        Text reference = {0};
        text_append(&reference, "\n    xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\""
                                "\n    xsi:noNamespaceSchemaLocation=\"");
        append_file_uri(path, &reference);
        text_append_char(&reference, '"');
        text_splice(xml, end_of_root_tag(xml->bytes), 0, reference.bytes);
        text_free(&reference);
    }
    free(path);
}
