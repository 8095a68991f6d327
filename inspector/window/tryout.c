#include "inspector/window/tryout.h"

#include "core/base/numbers.h"
#include "ui/peer.h"

static Peer *start_viewer(Ui *ui, Diagnostics *diagnostics) {
    const UiOptions look = ui_current_options(ui);
    const NumberText scale = number_exact(look.scale);
    const char *const arguments[] = {"--linked", "--theme",  look.dark ? "dark" : "light",
                                     "--scale",  scale.text, NULL};
    return peer_start(ui, "biotope-view", arguments, diagnostics);
}

static bool send_creature(Inspector *inspector, Diagnostics *diagnostics) {
    Text xml = {0};
    Text line = {0};
    genome_to_xml(document_genome(inspector->document), &xml);
    text_append(&line, "try");
    words_append_quoted(&line, text_string(&xml));
    if (!peer_is_open(inspector->tryout) || !peer_send(inspector->tryout, line.bytes)) {
        peer_close(inspector->tryout);
        inspector->tryout = start_viewer(inspector->ui, diagnostics);
        if (inspector->tryout != NULL) {
            peer_send(inspector->tryout, line.bytes);
        }
    }
    text_free(&line);
    text_free(&xml);
    return inspector->tryout != NULL;
}

void tryout_button_show(Inspector *inspector, Rect *row) {
    Diagnostics diagnostics = {0};
    if (ui_button_left(inspector->ui, row,
                       (UiControl){.name = "try",
                                   .label = "Try",
                                   .tip = "Try the creature, with its edits, in a small live world",
                                   .key = "F5",
                                   .icon = UI_ICON_PLAY}) &&
        !send_creature(inspector, &diagnostics)) {
        ui_toast_diagnostics(inspector->ui, &diagnostics);
    }
}

static bool try_creature(CommandCall *call) {
    return send_creature(inspector_of(call), call->diagnostics);
}

static const WindowCommand COMMANDS[] = {
    {"try", NULL, "try the creature, with its edits, in a small live world", 0, 0, try_creature},
};

const CommandTable TRYOUT_COMMANDS = {COMMANDS, COUNT_OF(COMMANDS)};
