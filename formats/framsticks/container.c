#include "formats/framsticks/container.h"

#include "core/base/field_text.h"
#include "formats/xml/places.h"

bool container_recognise(const char *path, const char *bytes, size_t length) {
    static const char BEFORE_XML[] = " \t\r\n\xEF\xBB\xBF\xFE\xFF"; // and NUL, for UTF-16
    size_t at = 0;
    while (at < length && strchr(BEFORE_XML, bytes[at]) != NULL) {
        at++;
    }
    if (at < length && bytes[at] == '<') {
        return false;
    }
    char *text = string_copy_bytes(bytes + at, length - at);
    const bool has_object = string_starts_with(text, "org:") || strstr(text, "\norg:") != NULL ||
                            string_starts_with(text, "sim_params:") ||
                            strstr(text, "\nsim_params:") != NULL;
    free(text);
    return has_object || string_ends_with(path, ".gen") || string_ends_with(path, ".sim") ||
           string_ends_with(path, ".expt");
}

void container_free(Container *container) {
    if (container == NULL) {
        return;
    }
    for (size_t i = 0; i < container->objects.count; i++) {
        ContainerObject *object = &container->objects.items[i];
        for (size_t entry = 0; entry < object->entries.count; entry++) {
            free(object->entries.items[entry].key);
            free(object->entries.items[entry].value);
        }
        LIST_FREE(&object->entries);
        free(object->class_name);
    }
    for (size_t i = 0; i < container->sources.count; i++) {
        xml_free(container->sources.items[i]);
    }
    LIST_FREE(&container->objects);
    LIST_FREE(&container->sources);
    free(container);
}

const char *container_path(const Container *container, size_t source) {
    return container->sources.items[source]->path;
}

const char *container_text(const Container *container, size_t source) {
    return text_string(&container->sources.items[source]->text);
}

void container_encode(const Container *container, const char *text, Text *out) {
    encoding_encode(container->sources.items[0]->encoding, text, out);
}

const ContainerObject *container_object(const Container *container, const char *class_name) {
    for (size_t i = 0; i < container->objects.count; i++) {
        if (string_equal(container->objects.items[i].class_name, class_name)) {
            return &container->objects.items[i];
        }
    }
    return NULL;
}

const ContainerEntry *container_entry(const ContainerObject *object, const char *key) {
    for (size_t i = object->entries.count; i-- > 0;) {
        if (string_equal(object->entries.items[i].key, key)) {
            return &object->entries.items[i];
        }
    }
    return NULL;
}

size_t container_spelling_at(const char *text, const ContainerEntry *entry, size_t offset) {
    size_t at = entry->spelling.start;
    for (size_t i = 0; i < offset && at < entry->spelling.end; i++) {
        at += strspn(text + at, "\r");
        at += string_starts_with(text + at, "\\~") ? 2 : 1;
    }
    return at < entry->spelling.end ? at : entry->spelling.end;
}

bool container_number(const char *value, double *number) {
    Diagnostics unheard = {0};
    const bool is_number = field_parse_number(&(Field){.name = ""}, value, number, &unheard);
    diagnostics_free(&unheard);
    return is_number;
}

Diagnostic *container_place(const Container *container, const ContainerObject *object,
                            const ContainerEntry *entry, Diagnostic *diagnostic) {
    const char *text = container_text(container, object->source);
    const ValuePlace place = diagnostic->value;
    Stretch stretch = entry != NULL ? entry->spelling : object->heading;
    if (entry != NULL && (place.offset > 0 || place.length > 0)) {
        stretch = (Stretch){container_spelling_at(text, entry, place.offset),
                            container_spelling_at(text, entry, place.offset + place.length)};
    }
    return xml_place(container->sources.items[object->source], diagnostic,
                     (Span){stretch.start, stretch.end});
}
