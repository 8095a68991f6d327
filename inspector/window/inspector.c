#include "inspector/window/inspector.h"

#include "core/base/hash.h"
#include "formats/figures/link_style.h"
#include "inspector/window/network_painter.h"

#include <math.h>

const Network *inspector_network(const Inspector *inspector) {
    if (inspector->document == NULL) {
        return NULL;
    }
    const Networks *networks = &inspector->document->networks;
    return inspector->network < networks->count ? &networks->items[inspector->network] : NULL;
}

const Trial *inspector_trial(const Inspector *inspector) {
    return &inspector->document->trials[inspector->network];
}

bool item_is(Item item, ItemKind kind, size_t index) {
    return item.kind == kind && item.index == index;
}

static void lay_out(Inspector *inspector) {
    Canvas *canvas = &inspector->canvas;
    const Network *network = inspector_network(inspector);
    network_layout_free(&canvas->layout);
    if (network != NULL) {
        canvas->layout = network_layout_new(network, PAINTER_METRICS);
    }
    canvas->wiring = inspector->document->wiring;
    canvas->drags_weight = false;
    inspector->selected = (Item){0};
}

void inspector_show_network(Inspector *inspector, size_t network) {
    inspector->network = network;
    inspector->view_number++;
    inspector->canvas.steered = false;
    lay_out(inspector);
}

void inspector_follow_wiring(Inspector *inspector) {
    if (inspector->canvas.wiring != inspector->document->wiring) {
        lay_out(inspector);
    }
}

uint64_t inspector_version(const Inspector *inspector) {
    const uint64_t shown = hash_integer(inspector->view_number, inspector->document->revision);
    return hash_integer(hash_integer(shown, inspector->selected.kind), inspector->selected.index);
}

void inspector_set_weight(Inspector *inspector, double weight, EditKind kind) {
    Diagnostics diagnostics = {0};
    if (!document_set_weight(inspector->document, inspector->network, inspector->selected.index,
                             weight, kind, &diagnostics)) {
        ui_toast_diagnostics(inspector->ui, &diagnostics);
    }
    diagnostics_free(&diagnostics);
}

double inspector_largest_opened_weight(const Inspector *inspector) {
    const Networks *opened = &inspector->document->opened;
    return inspector->network < opened->count
               ? link_largest_weight(&opened->items[inspector->network])
               : 0;
}

UiRange inspector_weight_range(const Inspector *inspector) {
    const Range legal = inspector_network(inspector)->links.items[inspector->selected.index].legal;
    const double largest = inspector_largest_opened_weight(inspector);
    const double reach = ceil(maths_max(2 * largest, 10 * maths_max(legal.step, 0.1)));
    return (UiRange){.low = maths_max(-reach, legal.low),
                     .high = maths_min(reach, legal.high),
                     .step = legal.step > 0 ? legal.step : pow(10, floor(log10(reach)) - 2)};
}

static void show_creature(Inspector *inspector, int64_t tick, Id id) {
    Diagnostics diagnostics = {0};
    Subject subject;
    if (subject_from_tick(inspector->document->subject.path, tick, id, &subject, &diagnostics)) {
        document_free(inspector->document);
        inspector->document = document_new(subject);
        const bool has_same_network = inspector_network(inspector) != NULL;
        inspector_show_network(inspector, has_same_network ? inspector->network : 0);
        ui_focus(inspector->ui, NULL);
    }
    if (diagnostics.count > 0) {
        ui_toast_diagnostics(inspector->ui, &diagnostics);
    }
}

void inspector_depart(Inspector *inspector) {
    const Departure departure = inspector->departure;
    inspector->departure = (Departure){0};
    if (departure.kind == DEPART_BY_CLOSING) {
        ui_quit(inspector->ui);
    } else if (departure.kind == DEPART_TO_CREATURE) {
        show_creature(inspector, departure.tick, departure.id);
    }
}

void inspector_ask_to_depart(Inspector *inspector, Departure departure) {
    inspector->departure = departure;
    if (document_has_unsaved_edits(inspector->document)) {
        dialog_open(inspector, DIALOG_UNSAVED);
    } else {
        dialog_open(inspector, DIALOG_NONE);
        inspector_depart(inspector);
    }
}

void inspector_open_file(Inspector *inspector, const char *path, size_t index) {
    inspector_ask_to_depart(
        inspector, (Departure){.kind = DEPART_TO_FILE, .path = string_copy(path), .index = index});
}
