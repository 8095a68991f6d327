#include "ui/events.h"

#include <math.h>

static const Vector NOWHERE = {-1e4, -1e4};

static Event *last_event(Events *events, EventKind kind) {
    Event *last = events->queue.count > 0 ? &events->queue.items[events->queue.count - 1] : NULL;
    return last != NULL && last->kind == kind ? last : NULL;
}

static Event *add_event(Events *events, EventKind kind) {
    const bool merges = kind == EVENT_MOVE || kind == EVENT_WHEEL || kind == EVENT_REFRESH;
    if (!merges || last_event(events, kind) == NULL) {
        LIST_PUSH(&events->queue, (Event){.kind = kind});
    }
    Event *event = &events->queue.items[events->queue.count - 1];
    event->position = events->position;
    event->modifiers = events->modifiers;
    return event;
}

static void add_key(Events *events, const SDL_KeyboardEvent *key) {
    const unsigned held = key->keysym.mod;
    events->modifiers = (UiModifiers){.shift = (held & KMOD_SHIFT) != 0,
                                      .ctrl = (held & (KMOD_CTRL | KMOD_GUI)) != 0,
                                      .alt = (held & KMOD_LALT) != 0};
    if (key->keysym.scancode >= SDL_SCANCODE_LCTRL && key->keysym.scancode <= SDL_SCANCODE_RGUI) {
        add_event(events, EVENT_MOVE);
        return;
    }
    // A held key must not pile up behind slow frames, and go on acting after its release.
    const Event *last = last_event(events, EVENT_KEY);
    const bool piles_up = key->repeat != 0 && last != NULL && last->key == key->keysym.sym &&
                          last->text[0] == '\0' && events->queue.count > 16;
    if (key->type == SDL_KEYDOWN && !piles_up) {
        add_event(events, EVENT_KEY)->key =
            key->keysym.sym == SDLK_KP_ENTER ? SDLK_RETURN : key->keysym.sym;
    }
}

// Text follows the key that typed it, except from an input method.
static void add_text(Events *events, const SDL_TextInputEvent *input) {
    Event *event = last_event(events, EVENT_KEY);
    if (event == NULL || event->text[0] != '\0') {
        event = add_event(events, EVENT_KEY);
    }
    memcpy(event->text, input->text, sizeof event->text);
}

static void add_button(Events *events, const SDL_MouseButtonEvent *button) {
    if (button->button > SDL_BUTTON_RIGHT) {
        return;
    }
    events->position = (Vector){button->x, button->y};
    Event *event = add_event(events, button->state == SDL_PRESSED ? EVENT_PRESS : EVENT_RELEASE);
    event->button = (UiButton)(button->button - SDL_BUTTON_LEFT);
    event->clicks = button->clicks;
}

static void translate(Events *events, const SDL_Event *event) {
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        add_key(events, &event->key);
        break;
    case SDL_TEXTINPUT:
        add_text(events, &event->text);
        break;
    case SDL_MOUSEMOTION:
        events->position = (Vector){event->motion.x, event->motion.y};
        add_event(events, EVENT_MOVE);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        add_button(events, &event->button);
        break;
    case SDL_MOUSEWHEEL:
        add_event(events, EVENT_WHEEL)->wheel += (double)event->wheel.preciseY;
        break;
    case SDL_DROPFILE:
    case SDL_DROPTEXT:
        if (event->type == SDL_DROPFILE) {
            add_event(events, EVENT_DROP)->file = string_copy(event->drop.file);
        }
        SDL_free(event->drop.file);
        break;
    case SDL_QUIT:
        add_event(events, EVENT_CLOSE);
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_LEAVE && SDL_GetMouseState(NULL, NULL) == 0) {
            events->position = NOWHERE;
        }
        add_event(events, EVENT_REFRESH);
        break;
    case SDL_USEREVENT:
        if (events->queue.count == 0) { // whatever is queued brings a frame anyway
            add_event(events, EVENT_REFRESH);
        }
        break;
    default:
        break;
    }
}

void events_gather(Events *events, double seconds) {
    // SDL sleeps through a SIGTERM that comes just before it begins to wait.
    const double longest = 0.5;
    const int timeout = (int)ceil(maths_clamp(seconds, 0, longest) * 1000);
    SDL_Event event;
    for (int more = SDL_WaitEventTimeout(&event, timeout); more; more = SDL_PollEvent(&event)) {
        translate(events, &event);
    }
}

Event events_take(Events *events) {
    const Event event = events->queue.items[0];
    LIST_REMOVE(&events->queue, 0);
    return event;
}

void events_free(Events *events) {
    for (size_t i = 0; i < events->queue.count; i++) {
        free(events->queue.items[i].file);
    }
    LIST_FREE(&events->queue);
}

static SDL_Keycode key_named(const char *name) {
    static const struct {
        const char *name;
        SDL_Keycode key;
    } OURS[] = {{"Enter", SDLK_RETURN}, {"Esc", SDLK_ESCAPE}};
    for (size_t i = 0; i < COUNT_OF(OURS); i++) {
        if (string_equal(name, OURS[i].name)) {
            return OURS[i].key;
        }
    }
    return SDL_GetKeyFromName(name);
}

static bool matches_one(const Event *event, const char *name) {
    const bool ctrl = string_skip(&name, "Ctrl+");
    const bool alt = string_skip(&name, "Alt+");
    const bool shift = string_skip(&name, "Shift+");
    if (ctrl != event->modifiers.ctrl || alt != event->modifiers.alt) {
        return false;
    }
    // Which signs and digits need Shift depends on the keyboard, so they go by what is typed.
    const bool is_sign = strlen(name) == 1 && !SDL_isalpha(name[0]) && !shift;
    if (is_sign && event->text[0] != '\0') {
        return string_equal(event->text, name);
    }
    const SDL_Keycode key = key_named(name);
    return key != SDLK_UNKNOWN && key == event->key && shift == event->modifiers.shift;
}

bool event_matches(const Event *event, const char *keys) {
    while (event->kind == EVENT_KEY && keys != NULL && *keys != '\0') {
        const size_t length = strcspn(keys, "|");
        char name[40] = {0};
        memcpy(name, keys, length < sizeof name ? length : sizeof name - 1);
        if (matches_one(event, name)) {
            return true;
        }
        keys += length + (keys[length] == '|');
    }
    return false;
}

void keys_describe(const char *keys, Text *out) {
    for (; *keys != '\0'; keys++) {
#ifdef __APPLE__
        if (string_skip(&keys, "Ctrl")) {
            text_append(out, "Cmd");
        }
#endif
        if (*keys == '|') {
            text_append(out, " or ");
        } else {
            text_append_char(out, *keys);
        }
    }
}
