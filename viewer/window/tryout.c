#include "viewer/window/tryout.h"

#include "formats/creature_file.h"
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

void tryout_take_lines(App *app) {
    for (char *line; app->inspector != NULL && (line = peer_receive(app->inspector)) != NULL;) {
        Words words = {0};
        Diagnostics ignored = {0};
        if (words_split(line, &words, &ignored) && words.count == 2 &&
            string_equal(words.items[0], "try") && app->destination != GOING_OUT) {
            try_creature(app, words.items[1]);
        }
        diagnostics_free(&ignored);
        words_free(&words);
        free(line);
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
