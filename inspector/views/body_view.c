// The body in three dimensions, moving as its network runs.
#include "inspector/views/state.h"
#include "inspector/window/commands.h"

enum { SPEED_WIDTH = 84 };

// Of the way to the body, at each frame of a run: the camera follows without shaking.
static const double FOLLOWING = 0.2;

static UiChoices places_of(const Document *document) {
    const PuppetType *type = document_puppet_type(document);
    return (UiChoices){type->places, type->place_count};
}

// Of a link, the end that it drives.
static size_t marked_node(const Inspector *inspector) {
    if (inspector->selected.kind == ITEM_LINK) {
        return inspector_network(inspector)->links.items[inspector->selected.index].to;
    }
    return inspector->selected.kind == ITEM_NODE ? inspector->selected.index : NOT_FOUND;
}

static void follow_body(Inspector *inspector, BodyView *view, const Scene *scene) {
    Orbit goal = view->camera.orbit;
    if (view->framed == inspector->document->revision || !orbit_frame(&goal, scene, PUPPET_ID)) {
        return;
    }
    view->framed = inspector->document->revision;
    const double lag = vector3_length(vector3_subtract(goal.target, view->camera.orbit.target));
    const bool glides = views_of(inspector)->playback.runs && lag < goal.reach / 2;
    orbit_camera_approach(&view->camera, &goal, glides ? FOLLOWING : 1);
}

static void show_picture(Inspector *inspector, Rect rect) {
    Ui *ui = inspector->ui;
    const Document *document = inspector->document;
    BodyView *view = &views_of(inspector)->body;
    OrbitCamera *camera = &view->camera;
    camera->view = rect;
    camera->orbit = camera->orbit.reach > 0 ? camera->orbit : ORBIT_USUAL;
    const UiInteraction pointer =
        ui_interact(ui, rect, (UiControl){.name = "body", .no_focus = true});
    ui_describe_gesture(ui, "Drag the body", "Look at it from another side");
    orbit_camera_steer(camera, &pointer, false);
    if (pointer.hovered) {
        ui_set_cursor(ui, UI_CURSOR_MOVE);
    }
    const Viewport viewport = orbit_camera_viewport(camera, 1, ui_theme(ui)->dark);
    Scene scene = {0};
    document_puppet_type(document)->draw(document->puppet, marked_node(inspector), &viewport,
                                         &scene);
    follow_body(inspector, view, &scene);
    orbit_camera_paint(camera, ui, &scene);
    ui_outline(ui, rect, 0, 1, ui_theme(ui)->border);
    scene_free(&scene);
}

static void show_place(Inspector *inspector, Rect row) {
    Ui *ui = inspector->ui;
    Document *document = inspector->document;
    size_t place = document->place;
    if (ui_tabs(ui, rect_cut_left(&row, ui_tabs_width(ui, places_of(document))),
                (UiControl){.name = "place", .tip = "Where the body is put"}, places_of(document),
                &place)) {
        document_place_puppet(document, place);
    }
    char *travel = string_printf("%.2f", document_puppet_type(document)->travel(document->puppet));
    char *text = string_printf("%s from the start", travel);
    ui_label(ui, row, text, view_small_text(ui, UI_ALIGN_RIGHT));
    ui_mark(ui, "body/travel", (Rect){0}, travel);
    free(text);
    free(travel);
}

void body_view_show(Inspector *inspector, Rect rect) {
    if (inspector_network(inspector) != NULL) {
        Rect row = rect_cut_bottom(&rect, UI_CONTROL_HEIGHT);
        rect_cut_bottom(&rect, UI_GAP);
        playback_speed_show(inspector, rect_cut_right(&row, SPEED_WIDTH));
        playback_show(inspector, &row);
    }
    show_place(inspector, rect_cut_top(&rect, UI_CONTROL_HEIGHT));
    rect_cut_top(&rect, UI_GAP);
    show_picture(inspector, rect);
}

bool view_command_place(CommandCall *call) {
    Document *document = inspector_of(call)->document;
    if (document->puppet == NULL) {
        diagnose_error(call->diagnostics, "the creatures of this world have no body to move here");
        return false;
    }
    const size_t place = argument_choice(call, 0, "place", places_of(document));
    if (place != NOT_FOUND) {
        document_place_puppet(document, place);
    }
    return place != NOT_FOUND;
}
