#include "viewer/window/tryout.h"

#include "core/base/numbers.h"
#include "formats/xml/creature_xml.h"
#include "viewer/twin/twin.h"
#include "viewer/window/app.h"

static void try_creature(App *app, const char *xml) {
    Diagnostics diagnostics = {0};
    Genome *genome = genome_from_xml("the inspector's creature", xml, strlen(xml), &diagnostics);
    Opening opening;
    if (genome != NULL && opening_try(genome, &opening, &diagnostics)) {
        opening.sight.palette = app->viewer != NULL ? app->viewer->sight.palette : PALETTE_ORIGINAL;
        app_leave(app, GOING_TO_RUN, opening);
    }
    if (genome != NULL) {
        genome_free(genome);
    }
    app_explain(app, &diagnostics);
    ui_raise(app->ui);
}

// A run that is not open yet is opened first, and then comes to tryout_begin().
static void open_and_try(App *app, const char *path, int64_t tick, Id id, const Genome *genome,
                         Diagnostics *diagnostics) {
    Opening opening;
    if (!opening_read(path, &opening, diagnostics)) {
        return;
    }
    if (opening.recording == NULL) {
        diagnose_file(diagnostics, path, "this is no longer a recording");
        opening_free(&opening);
        return;
    }
    opening.tick = tick;
    opening.sight.id = id;
    opening.edit = genome_copy(genome);
    app_leave(app, GOING_TO_RUN, opening);
}

// The words are: try-in RUN TICK ID XML.
static void try_in_run(App *app, char *const *words, Peer *sender) {
    Diagnostics diagnostics = {0};
    uint64_t tick = 0;
    uint64_t id = 0;
    if (!number_parse_unsigned(words[2], &tick) || !number_parse_unsigned(words[3], &id) ||
        tick > INT64_MAX || id > INT64_MAX) {
        return;
    }
    const size_t line = app->viewer != NULL ? twin_find_line(app->viewer, words[1]) : NOT_FOUND;
    if (line == NOT_FOUND && sender != app->inspector) { // a genotype alone has no past
        peer_send(sender, "try alone");
        return;
    }
    Genome *genome =
        genome_from_xml("the inspector's creature", words[4], strlen(words[4]), &diagnostics);
    if (genome != NULL) {
        if (line != NOT_FOUND) {
            twin_try(app->viewer, line, (int64_t)tick, (Id)id, genome, &diagnostics);
        } else {
            open_and_try(app, words[1], (int64_t)tick, (Id)id, genome, &diagnostics);
        }
        genome_free(genome);
    }
    app_explain(app, &diagnostics);
    ui_raise(app->ui);
}

static void take_lines(App *app, Peer *inspector) {
    for (char *line; inspector != NULL && (line = peer_receive(inspector)) != NULL;) {
        Words words = {0};
        Diagnostics ignored = {0};
        if (words_split(line, &words, &ignored) && app->destination != GOING_OUT) {
            if (words.count == 2 && string_equal(words.items[0], "try")) {
                try_creature(app, words.items[1]);
            } else if (words.count == 5 && string_equal(words.items[0], "try-in")) {
                try_in_run(app, words.items, inspector);
            }
        }
        diagnostics_free(&ignored);
        words_free(&words);
        free(line);
    }
}

void tryout_take_lines(App *app) {
    take_lines(app, app->inspector);
    if (app->viewer != NULL) {
        take_lines(app, app->viewer->inspector.peer);
    }
}

void tryout_begin(App *app, Diagnostics *diagnostics) {
    const Opening *shown = &app->shown;
    if (shown->edit != NULL) {
        twin_try(app->viewer, 0, shown->tick, shown->sight.id, shown->edit, diagnostics);
    }
}

// It was added last, so no body is newer.
static Id newest_creature(const World *world) {
    Id newest = 0;
    for (size_t i = 0; i < world->type->body_count(world); i++) {
        const Body body = world->type->body(world, i);
        newest = body.alive && body.id > newest ? body.id : newest;
    }
    return newest;
}

void tryout_follow(Viewer *viewer, const Opening *opening, const Viewer *before) {
    if (opening->tried == NULL) {
        return;
    }
    const Frame *frame = viewer->player.frame;
    selection_set(&viewer->selection, frame, newest_creature(frame->world));
    viewer->selection.followed = viewer->selection.traced = true;
    if (before != NULL && before->experiment->world == viewer->experiment->world) {
        viewer->stage.camera = before->stage.camera;
    }
}

bool tryout_is_untouched(const App *app) {
    const Player *player = solo_run_player(app->viewer);
    return app->shown.tried != NULL && player->lines.count <= 1 &&
           player->experiment->interventions.count == app->shown.experiment->interventions.count;
}
