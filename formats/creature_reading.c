#include "formats/creature_reading.h"

ParsedFile parsed_file_open(const char *path, Diagnostics *diagnostics) {
    Text bytes = {0};
    ParsedFile parsed = {0};
    if (file_read(path, &bytes, diagnostics)) {
        parsed = parsed_file_from_bytes(path, text_string(&bytes), bytes.length, diagnostics);
    }
    text_free(&bytes);
    return parsed;
}

ParsedFile parsed_file_from_bytes(const char *path, const char *bytes, size_t length,
                                  Diagnostics *diagnostics) {
    if (container_recognise(path, bytes, length)) {
        return (ParsedFile){.container = container_parse(path, bytes, length, diagnostics)};
    }
    const size_t first = diagnostics->count;
    XmlDocument *document = xml_parse_recovering(path, bytes, length, diagnostics);
    return (ParsedFile){.document = document, .told = diagnostics->count - first};
}

void parsed_file_free(ParsedFile parsed) {
    xml_free(parsed.document);
    container_free(parsed.container);
}
