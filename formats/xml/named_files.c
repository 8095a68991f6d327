#include "formats/xml/named_files.h"

#include "core/base/numbers.h"
#include "formats/disk/typed_path.h"
#include "formats/limits.h"

#include <sys/stat.h>

static off_t size_of(const XmlDocument *document, const XmlAttribute *name) {
    char *path = typed_path(document->path, name->value);
    struct stat status;
    const bool is_file = stat(path, &status) == 0 && S_ISREG(status.st_mode);
    free(path);
    return is_file ? status.st_size : 0;
}

bool named_files_fit(XmlReader *reader) {
    const XmlDocument *document = reader->document;
    size_t count = 0;
    off_t room = LARGEST_NAMED_FILES;
    for (size_t i = 0; i < document->elements.count; i++) {
        const XmlAttribute *name = xml_attribute(xml_element(document, i), NULL, "creature");
        if (name == NULL) {
            continue;
        }
        room -= size_of(document, name);
        if (++count > MOST_NAMED_FILES || room < 0) {
            Diagnostic *error = diagnose_error(
                reader->diagnostics,
                "an experiment may name at most %s files of %d MB in all, repeats included",
                number_grouped(MOST_NAMED_FILES).text, LARGEST_NAMED_FILES >> 20);
            diagnostic_hint(error, "name a population once, and give copies with count=\"N\"");
            xml_place_last(reader, name->value_span);
            return false;
        }
    }
    return true;
}

bool named_file_may_be_opened(const char *path, Diagnostics *diagnostics) {
    struct stat status;
    if (stat(path, &status) != 0 || S_ISDIR(status.st_mode) ||
        (S_ISREG(status.st_mode) && status.st_size > 0)) {
        return true;
    }
    diagnose_file(diagnostics, path, "%s",
                  S_ISREG(status.st_mode) ? "the file is empty"
                                          : "cannot read: it is a device or a pipe, not a file");
    return false;
}
