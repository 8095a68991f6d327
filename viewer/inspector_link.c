#include "viewer/inspector_link.h"

#include "core/base/numbers.h"
#include "ui/command.h"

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

static char *line_about(Moment moment) {
    Text line = {0};
    text_printf(&line, "at %" PRId64 " %" PRId64, moment.tick, moment.revision);
    words_append_quoted(&line, moment.path);
    return text_release(&line);
}

void inspector_link_keep_up(InspectorLink *link, Moment moment) {
    if (link->peer == NULL || moment.solo != link->solo) {
        return;
    }
    char *line = line_about(moment);
    if (!string_equal(line, link->told) && peer_send(link->peer, line)) {
        free(link->told);
        link->told = line;
    } else {
        free(line);
    }
}

bool inspector_link_show(InspectorLink *link, Ui *ui, Moment moment, Id id,
                         Diagnostics *diagnostics) {
    char *tick_text = string_printf("%" PRId64, moment.tick);
    char *id_text = string_printf("%" PRId64, id);
    char *line = string_printf("turn-to %s", id_text);
    link->solo = moment.solo;
    inspector_link_keep_up(link, moment);
    if (!peer_is_open(link->peer) || !peer_send(link->peer, line)) {
        inspector_link_close(link);
        *link = (InspectorLink){start_inspector(ui, moment.path, tick_text, id_text, diagnostics),
                                line_about(moment), moment.solo};
    }
    free(line);
    free(id_text);
    free(tick_text);
    return link->peer != NULL;
}

void inspector_link_ask(InspectorLink *link, const char *panel) {
    char *line = string_printf("panel %s", panel);
    peer_send(link->peer, line);
    free(line);
}

void inspector_link_poll(InspectorLink *link) {
    if (link->peer == NULL) {
        return;
    }
    if (!peer_is_open(link->peer)) {
        inspector_link_close(link);
    }
}

void inspector_link_close(InspectorLink *link) {
    peer_close(link->peer);
    free(link->told);
    *link = (InspectorLink){0};
}
