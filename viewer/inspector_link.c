#include "viewer/inspector_link.h"

#include "core/base/numbers.h"

#include <inttypes.h>

static Peer *start_inspector(Ui *ui, const char *path, const char *tick, const char *id,
                             Diagnostics *diagnostics) {
    const UiOptions look = ui_current_options(ui);
    const char *theme = look.dark ? "dark" : "light";
    const NumberText scale = number_exact(look.scale);
    const char *const arguments[] = {"--tick", tick,      "--id",     id,   "--linked", "--theme",
                                     theme,    "--scale", scale.text, "--", path,       NULL};
    return peer_start(ui, "biotope-inspect", arguments, diagnostics);
}

bool inspector_link_show(InspectorLink *link, Ui *ui, const char *recording_path, int64_t tick,
                         Id id, Diagnostics *diagnostics) {
    char *tick_text = string_printf("%" PRId64, tick);
    char *id_text = string_printf("%" PRId64, id);
    char *line = string_printf("show %s %s", tick_text, id_text);
    if (!peer_is_open(link->peer) || !string_equal(link->path, recording_path) ||
        !peer_send(link->peer, line)) {
        inspector_link_close(link);
        link->peer = start_inspector(ui, recording_path, tick_text, id_text, diagnostics);
        link->path = string_copy(recording_path);
    }
    free(line);
    free(id_text);
    free(tick_text);
    return link->peer != NULL;
}

void inspector_link_poll(InspectorLink *link) {
    if (link->peer == NULL) {
        return;
    }
    // The viewer takes no commands, but a link stays open until all its lines are read.
    for (char *line = peer_receive(link->peer); line != NULL; line = peer_receive(link->peer)) {
        free(line);
    }
    if (!peer_is_open(link->peer)) {
        inspector_link_close(link);
    }
}

void inspector_link_close(InspectorLink *link) {
    peer_close(link->peer);
    free(link->path);
    *link = (InspectorLink){0};
}
