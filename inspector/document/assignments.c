#include "inspector/document/assignments.h"

#include "core/base/field_text.h"

bool assign_input(Document *document, size_t network, const char *node, const char *value,
                  Diagnostics *diagnostics) {
    const size_t found =
        network_require_node(&document->networks.items[network], node, diagnostics);
    return found != NOT_FOUND && document_parse_input(document, network, found, value, diagnostics);
}

// Blanks may stand around the arrow.
static size_t find_end(const Network *network, const char *bytes, size_t length) {
    char *name = string_copy_bytes(bytes, length);
    while (length > 0 && name[length - 1] == ' ') {
        name[--length] = '\0';
    }
    const size_t node = network_find_node(network, name + strspn(name, " "));
    free(name);
    return node;
}

// Whether `name` is "FROM->TO" for two nodes that exist and have no link.
static bool names_missing_link(const Network *network, const char *name, size_t *from, size_t *to) {
    const char *arrow = strstr(name, "->");
    if (arrow == NULL) {
        return false;
    }
    *from = find_end(network, name, (size_t)(arrow - name));
    *to = find_end(network, arrow + 2, strlen(arrow + 2));
    return *from != NOT_FOUND && *to != NOT_FOUND &&
           network_find_link(network, *from, *to, 1) == NOT_FOUND;
}

bool assign_weight(Document *document, size_t network, const char *link, const char *value,
                   Diagnostics *diagnostics) {
    const Field field = {.name = "weight", .type = FIELD_REAL};
    double weight = 0;
    if (!field_parse_number(&field, value, &weight, diagnostics)) {
        return false;
    }
    size_t from = NOT_FOUND;
    size_t to = NOT_FOUND;
    if (names_missing_link(&document->networks.items[network], link, &from, &to)) {
        const bool added = document_add_link(document, network, from, to, weight, diagnostics);
        if (added) {
            diagnose_note(diagnostics, "added the link %s", link);
        }
        return added;
    }
    const size_t found =
        network_require_link(&document->networks.items[network], link, diagnostics);
    return found != NOT_FOUND &&
           document_set_weight(document, network, found, weight, EDIT_ALONE, diagnostics);
}
