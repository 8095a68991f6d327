#include "inspector/document/settings.h"

#include "core/base/typed.h"
#include "inspector/document/assignments.h"

// Where no network knows a name, the errors are those of the one that comes nearest.
static size_t nearest_network(const Networks *networks, const char *name) {
    NearestName nearest = {.wanted = name};
    size_t found = 0;
    for (size_t i = 0; i < networks->count; i++) {
        const size_t distance = nearest.best != NULL ? nearest.distance : SIZE_MAX;
        for (size_t node = 0; node < networks->items[i].nodes.count; node++) {
            nearest_name_offer(&nearest, networks->items[i].nodes.items[node].name);
        }
        found = nearest.best != NULL && nearest.distance < distance ? i : found;
    }
    return found;
}

static bool assign_input_everywhere(Document *document, const char *name, const char *value,
                                    Diagnostics *diagnostics) {
    bool known = false;
    for (size_t i = 0; i < document->networks.count; i++) {
        if (network_find_node(&document->networks.items[i], name) != NOT_FOUND) {
            known = true;
            if (!assign_input(document, i, name, value, diagnostics)) {
                return false;
            }
        }
    }
    return known || assign_input(document, nearest_network(&document->networks, name), name, value,
                                 diagnostics);
}

static bool assign_weight_somewhere(Document *document, const char *name, const char *value,
                                    Diagnostics *diagnostics) {
    const Networks *networks = &document->networks;
    const char *arrow = strstr(name, "->");
    size_t found = nearest_network(networks, arrow != NULL ? arrow + 2 : name);
    size_t count = 0;
    Text names = {0};
    for (size_t i = 0; i < networks->count; i++) {
        Diagnostics ignored = {0};
        if (network_require_link(&networks->items[i], name, &ignored) != NOT_FOUND) {
            text_printf(&names, "%s%s", count++ > 0 ? ", " : "", networks->items[i].name);
            found = i;
        }
        diagnostics_free(&ignored);
    }
    if (count > 1) {
        diagnostic_hint(
            diagnose_error(diagnostics, "several networks have this link: %s", text_string(&names)),
            "choose one, as in --net %s or '%s:%s=%s'", networks->items[found].name,
            networks->items[found].name, name, value);
    }
    text_free(&names);
    return count <= 1 && assign_weight(document, found, name, value, diagnostics);
}

// `name` is scratch.
static bool apply(bool is_weight, Document *document, size_t network, char *name, const char *value,
                  Diagnostics *diagnostics) {
    if (!document_require_network(document, diagnostics)) {
        return false;
    }
    char *colon = strchr(name, ':');
    if (colon != NULL && document->networks.count > 1) {
        *colon = '\0';
        network = networks_require(&document->networks, name, diagnostics);
        name = colon + 1;
        if (network == NOT_FOUND) {
            return false;
        }
    }
    if (network == NOT_FOUND) {
        return (is_weight ? assign_weight_somewhere : assign_input_everywhere)(document, name,
                                                                               value, diagnostics);
    }
    return (is_weight ? assign_weight : assign_input)(document, network, name, value, diagnostics);
}

static bool apply_all(const Arguments *arguments, const char *option, Document *document,
                      size_t network, Diagnostics *diagnostics) {
    bool applied = true;
    const char *text;
    for (size_t at = 0; (text = arguments_next(arguments, option, &at)) != NULL;) {
        const char *equals = strrchr(text, '=');
        char *typed = string_copy_bytes(text, (size_t)(equals - text));
        char *spaced = typed_in_form(typed, TEXT_CODE);
        char *name = typed_trimmed(spaced);
        free(spaced);
        free(typed);
        char *place = string_printf("--%s %s", option, text);
        const size_t first = diagnostics->count;
        if (!apply(string_equal(option, "weight"), document, network, name, equals + 1,
                   diagnostics)) {
            diagnostics_name_file(diagnostics, first, place);
            applied = false;
        }
        free(name);
        free(place);
    }
    return applied;
}

bool settings_apply(const Arguments *arguments, Document *document, size_t network,
                    Diagnostics *diagnostics) {
    return apply_all(arguments, "weight", document, network, diagnostics) &&
           apply_all(arguments, "input", document, network, diagnostics);
}
