#include "inspector/printing/network_text.h"

#include "formats/terminal/report.h"

NetworkSpan network_span(const Document *document, size_t network) {
    return network != NOT_FOUND
               ? (NetworkSpan){network, network + 1, false}
               : (NetworkSpan){0, document->networks.count, document->networks.count > 1};
}

void networks_print_text(const Document *document, size_t network,
                         void (*append)(const Document *document, size_t network, Text *out)) {
    const NetworkSpan span = network_span(document, network);
    Text text = {0};
    for (size_t i = span.first; i < span.end; i++) {
        const Network *shown = &document->networks.items[i];
        if (span.several) {
            text_printf(&text, "%s%s: %s\n", i > 0 ? "\n" : "", shown->name, shown->purpose);
        }
        append(document, i, &text);
    }
    report_result(&text);
}

void networks_print_json(const Document *document, size_t network,
                         void (*write)(Json *json, const Document *document, size_t network)) {
    const NetworkSpan span = network_span(document, network);
    Text text = {0};
    Json json = {.out = &text};
    if (span.several) {
        json_begin_object(&json, NULL);
        json_begin_list(&json, "networks");
    }
    for (size_t i = span.first; i < span.end; i++) {
        json_begin_object(&json, NULL);
        json_string(&json, "network", document->networks.items[i].name);
        write(&json, document, i);
        json_end_object(&json);
    }
    if (span.several) {
        json_end_list(&json);
        json_end_object(&json);
    }
    report_result(&text);
}
