#include "formats/schema/reference.h"

#include "formats/disk/files.h"
#include "formats/schema/xsd.h"

#include <sys/stat.h>

static bool is_wanted(void) {
    const char *refusal = getenv("BIOTOPE_NO_SCHEMA");
    return refusal == NULL || refusal[0] == '\0';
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
    if (world == NULL || !is_wanted()) {
        return;
    }
    char *reference = string_printf("\n    xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\""
                                    "\n    xsi:noNamespaceSchemaLocation=\"%s.xsd\"",
                                    world->name);
    text_splice(xml, end_of_root_tag(xml->bytes), 0, reference);
    free(reference);
}

char *schema_write_beside(const char *file, const WorldType *world) {
    struct stat status;
    if (!is_wanted() || lstat(file, &status) != 0 || !S_ISREG(status.st_mode)) {
        return NULL;
    }
    char *name = string_printf("%s.xsd", world->name);
    char *path = path_beside(file, name);
    Text schema = {0};
    xsd_write(world, &schema);
    Diagnostics ignored = {0};
    if (!file_write(path, schema.bytes, schema.length, WRITE_NEW, &ignored)) {
        free(path);
        path = NULL;
    }
    diagnostics_free(&ignored);
    text_free(&schema);
    free(name);
    return path;
}
