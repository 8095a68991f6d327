#include "inspector/window/tryout.h"

#include "core/base/numbers.h"
#include "formats/xml/creature_xml.h"
#include "ui/peer.h"

#include <inttypes.h>

static Peer *start_viewer(Ui *ui, Diagnostics *diagnostics) {
    const UiOptions look = ui_current_options(ui);
    const NumberText scale = number_exact(look.scale);
    const char *const arguments[] = {"--linked", "--theme",  look.dark ? "dark" : "light",
                                     "--scale",  scale.text, NULL};
    return peer_start(ui, "biotope-view", arguments, diagnostics);
}

static bool is_from_tick(const Inspector *inspector) {
    return inspector->document != NULL && inspector->document->subject.id != 0;
}

static bool send_creature(Inspector *inspector, bool in_run, Diagnostics *diagnostics) {
    Text xml = {0};
    Text line = {0};
    genome_to_xml(document_genome(inspector->document), &xml);
    const Subject *subject = &inspector->document->subject;
    text_append(&line, in_run ? "try-in" : "try");
    if (in_run) {
        words_append_quoted(&line, subject->path);
        text_printf(&line, " %" PRId64 " %" PRId64, subject->tick, subject->id);
    }
    words_append_quoted(&line, text_string(&xml));
    const bool is_sent =
        (in_run && peer_is_open(inspector->leader) && peer_send(inspector->leader, line.bytes)) ||
        (peer_is_open(inspector->tryout) && peer_send(inspector->tryout, line.bytes));
    if (!is_sent) {
        peer_close(inspector->tryout);
        inspector->tryout = start_viewer(inspector->ui, diagnostics);
        if (inspector->tryout != NULL) {
            peer_send(inspector->tryout, line.bytes);
        }
    }
    text_free(&line);
    text_free(&xml);
    return is_sent || inspector->tryout != NULL;
}

void tryout_button_show(Inspector *inspector, Rect *row) {
    Diagnostics diagnostics = {0};
    if (ui_button_left(
            inspector->ui, row,
            (UiControl){.name = "try",
                        .label = "Try",
                        .tip = is_from_tick(inspector)
                                   ? "Try it: branch the run here with these edits, and play both"
                                   : "Try the creature, with its edits, in a small live world",
                        .key = "F5",
                        .icon = UI_ICON_PLAY}) &&
        !send_creature(inspector, is_from_tick(inspector), &diagnostics)) {
        ui_toast_diagnostics(inspector->ui, &diagnostics);
    }
}

static bool try_creature(CommandCall *call) {
    Inspector *inspector = inspector_of(call);
    if (call->count > 0 && !string_equal(call->arguments[0], "alone")) {
        diagnose_error(call->diagnostics, "try takes \"alone\" or nothing, not \"%s\"",
                       call->arguments[0]);
        return false;
    }
    return send_creature(inspector, call->count == 0 && is_from_tick(inspector), call->diagnostics);
}

static const WindowCommand COMMANDS[] = {
    {"try", "[alone]", "try the edits in a branch of the creature's run, or in a small live world",
     0, 1, try_creature},
};

const CommandTable TRYOUT_COMMANDS = {COMMANDS, COUNT_OF(COMMANDS)};
