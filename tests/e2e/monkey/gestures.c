// The monkey's events. Each is one thing that a person does, such as a drag or a typed command, and
// goes in as the SDL events that make it up.
#include "tests/e2e/monkey/monkey.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

PRINTF_LIKE(2, 3) static void tell(const Monkey *monkey, const char *format, ...) {
    printf("%s %" PRIu64 " ", monkey->is_guest ? "guest" : "event", monkey->made);
    va_list arguments;
    va_start(arguments, format);
    vprintf(format, arguments);
    va_end(arguments);
    putchar('\n');
}

static void send_move(SDL_Point to) {
    SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = to.x, .y = to.y}});
}

static void send_button(SDL_Point at, Uint8 button, Uint8 state, Uint8 clicks) {
    const Uint32 type = state == SDL_PRESSED ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP;
    SDL_PushEvent(&(SDL_Event){.button = {.type = type,
                                          .button = button,
                                          .state = state,
                                          .clicks = clicks,
                                          .x = at.x,
                                          .y = at.y}});
}

// The release of a key that is no modifier changes only what is held.
static void send_held(Uint16 held) {
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYUP, .keysym.mod = held}});
}

static void send_key(SDL_Keycode key, Uint16 held) {
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {.sym = key, .mod = held}}});
    send_held(KMOD_NONE);
}

// In whole characters, a few at a time. The window takes it as typed by the key before.
static void send_characters(const char *text) {
    while (*text != '\0') {
        SDL_Event event = {.type = SDL_TEXTINPUT};
        const size_t length = SDL_utf8strlcpy(event.text.text, text, sizeof event.text.text);
        SDL_PushEvent(&event);
        text += length > 0 ? length : 1;
    }
}

static void send_text(const char *text) {
    send_key(SDLK_UNKNOWN, KMOD_NONE);
    send_characters(text);
}

static void send_click(SDL_Point at, Uint8 button, Uint8 clicks) {
    send_button(at, button, SDL_PRESSED, clicks);
    send_button(at, button, SDL_RELEASED, clicks);
}

static Visits *visits_of(Monkey *monkey, const char *name) {
    // The rows of a list count as one control, or a long list would take all the clicks.
    char *stem = string_copy_bytes(name, strcspn(name, "0123456789"));
    const Id id = id_of(stem);
    free(stem);
    for (size_t i = 0; i < monkey->visits.count; i++) {
        if (monkey->visits.items[i].control == id) {
            return &monkey->visits.items[i];
        }
    }
    LIST_PUSH(&monkey->visits, (Visits){.control = id});
    return &monkey->visits.items[monkey->visits.count - 1];
}

// Mostly a control, and the least visited of a few.
static Thing choose_target(Monkey *monkey) {
    enum { RIVALS = 4 };
    const Thing anywhere = {"anywhere", "", draw_in_pixels(monkey->ui, monkey->ui->bounds)};
    if (monkey->dialog == NULL && monkey->marks.count > 0 && monkey_chance(monkey, 0.2)) {
        return monkey->marks.items[monkey_pick(monkey, monkey->marks.count)];
    }
    if (monkey->controls.count == 0 || monkey_chance(monkey, 0.15)) {
        return anywhere;
    }
    Thing chosen = anywhere;
    uint32_t fewest = UINT32_MAX;
    for (size_t i = 0; i < RIVALS; i++) {
        const Thing rival = monkey->controls.items[monkey_pick(monkey, monkey->controls.count)];
        const uint32_t visits = visits_of(monkey, rival.name)->count;
        if (visits < fewest) {
            fewest = visits;
            chosen = rival;
        }
    }
    visits_of(monkey, chosen.name)->count++;
    return chosen;
}

static SDL_Point point_in(Monkey *monkey, Rect rect) {
    const double across = random_unit(&monkey->random);
    const double down = random_unit(&monkey->random);
    return (SDL_Point){(int)(rect.x + rect.width * across), (int)(rect.y + rect.height * down)};
}

static Uint16 any_modifiers(Monkey *monkey, double chance) {
    static const Uint16 HELD[] = {KMOD_LSHIFT, KMOD_LSHIFT, KMOD_LCTRL,
                                  KMOD_LCTRL,  KMOD_LALT,   KMOD_LCTRL | KMOD_LSHIFT};
    return monkey_chance(monkey, chance) ? MONKEY_ONE_OF(monkey, HELD) : KMOD_NONE;
}

static Uint8 any_button(Monkey *monkey) {
    return monkey_chance(monkey, 0.9)   ? SDL_BUTTON_LEFT
           : monkey_chance(monkey, 0.5) ? SDL_BUTTON_RIGHT
                                        : SDL_BUTTON_MIDDLE;
}

static void click(Monkey *monkey) {
    const Thing target = choose_target(monkey);
    const SDL_Point at = point_in(monkey, target.rect);
    const Uint8 button = any_button(monkey);
    const Uint16 held = any_modifiers(monkey, 0.1);
    const bool twice = monkey_chance(monkey, 0.1);
    tell(monkey, "%s of button %d, modifiers %#x, at %d,%d: %s", twice ? "double click" : "click",
         button, held, at.x, at.y, target.name);
    send_held(held);
    send_click(at, button, 1);
    if (twice) {
        send_click(at, button, 2);
    }
    send_held(KMOD_NONE);
}

static void press_key(Monkey *monkey) {
    static const SDL_Keycode NAMED[] = {
        SDLK_RETURN, SDLK_ESCAPE,   SDLK_TAB, SDLK_TAB,  SDLK_BACKSPACE, SDLK_DELETE,
        SDLK_LEFT,   SDLK_RIGHT,    SDLK_UP,  SDLK_DOWN, SDLK_HOME,      SDLK_END,
        SDLK_PAGEUP, SDLK_PAGEDOWN, SDLK_F1,  SDLK_F2,   SDLK_F5};
    static const char TYPED[] = "abcdefghijklmnopqrstuvwxyz01234 ,.[]+-=/?<>";
    const bool types = monkey_chance(monkey, 0.6);
    const SDL_Keycode key =
        types ? TYPED[monkey_pick(monkey, sizeof TYPED - 1)] : MONKEY_ONE_OF(monkey, NAMED);
    const Uint16 held = any_modifiers(monkey, 0.45);
    tell(monkey, "key %s, modifiers %#x", SDL_GetKeyName(key), held);
    send_key(key, held);
    if (types && (held & (KMOD_CTRL | KMOD_ALT)) == 0) {
        send_characters((const char[]){(char)(held != 0 ? SDL_toupper(key) : key), '\0'});
    }
}

// It may end outside the window, and a key may come while the button is down.
static void drag(Monkey *monkey) {
    const Thing target = choose_target(monkey);
    const SDL_Point from = point_in(monkey, target.rect);
    const double reach = monkey_chance(monkey, 0.7) ? 40 : 900;
    const SDL_Point to = point_in(monkey, rect_inset(target.rect, -reach, -reach));
    const Uint8 button = any_button(monkey);
    const Uint16 held = any_modifiers(monkey, 0.2);
    tell(monkey, "drag of button %d, modifiers %#x, from %d,%d to %d,%d: %s", button, held, from.x,
         from.y, to.x, to.y, target.name);
    send_held(held);
    send_button(from, button, SDL_PRESSED, 1);
    send_move(to);
    if (monkey_chance(monkey, 0.2)) {
        press_key(monkey);
        send_move(point_in(monkey, target.rect));
    }
    send_button(to, button, SDL_RELEASED, 1);
    send_held(KMOD_NONE);
}

static void turn_wheel(Monkey *monkey) {
    static const float NOTCHES[] = {1, -1, 3, -3, -8, 0.1F, 60, -60};
    const Thing target = choose_target(monkey);
    const SDL_Point at = point_in(monkey, target.rect);
    const float notches = MONKEY_ONE_OF(monkey, NOTCHES);
    const Uint16 held = any_modifiers(monkey, 0.2);
    tell(monkey, "wheel by %g, modifiers %#x, at %d,%d: %s", (double)notches, held, at.x, at.y,
         target.name);
    send_held(held);
    send_move(at);
    SDL_PushEvent(&(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .preciseY = notches}});
    send_held(KMOD_NONE);
}

static void type_word(Monkey *monkey) {
    const bool names_file = monkey->dialog != NULL && monkey_chance(monkey, 0.4);
    char *word = names_file ? string_copy(monkey_file(monkey)) : monkey_word(monkey);
    const bool replaces = monkey_chance(monkey, 0.7);
    const bool enters = monkey_chance(monkey, 0.7);
    tell(monkey, "text \"%s\"%s%s", word, replaces ? " over all" : "", enters ? ", Enter" : "");
    if (replaces) {
        send_key(SDLK_a, KMOD_LCTRL);
    }
    send_text(word);
    if (enters) {
        send_key(SDLK_RETURN, KMOD_NONE);
    }
    free(word);
}

// A tiling window manager heeds no least size, and so neither does this.
static void resize(Monkey *monkey) {
    const bool is_tiny = monkey_chance(monkey, 0.15);
    const int width = random_integer(&monkey->random, is_tiny ? 1 : 880, is_tiny ? 600 : 1300);
    const int height = random_integer(&monkey->random, is_tiny ? 1 : 480, is_tiny ? 400 : 800);
    tell(monkey, "resize to %dx%d", width, height);
    SDL_SetWindowMinimumSize(monkey->ui->window, 1, 1);
    SDL_SetWindowSize(monkey->ui->window, width, height);
}

static void drop_file(Monkey *monkey) {
    const char *file = monkey_file(monkey);
    tell(monkey, "drop of %s", file);
    SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(file)}});
} // NOLINT(clang-analyzer-unix.Malloc): whoever takes the event frees the name

// hooks.c makes the line while the command line shows, and the next turn types it.
static void ask_for_command_line(Monkey *monkey) {
    monkey->wants_line = true;
    if (monkey->ui->editor.id != id_of("command")) {
        if (ui_is_typing(monkey->ui) || monkey->ui->top_level > 0) {
            send_key(SDLK_ESCAPE, KMOD_NONE);
        }
        send_text(":");
    }
}

static void enter_command(Monkey *monkey) {
    tell(monkey, "command %s", monkey->line);
    if (monkey->ui->editor.text.length > 0) {
        send_key(SDLK_a, KMOD_LCTRL);
    }
    send_text(monkey->line);
    send_key(SDLK_RETURN, KMOD_NONE);
    if (monkey_chance(monkey, 0.6)) {
        send_key(SDLK_ESCAPE, KMOD_NONE);
    }
}

typedef void Gesture(Monkey *monkey);

static Gesture *choose_gesture(Monkey *monkey) {
    const Ui *ui = monkey->ui;
    if (ui_is_typing(ui) && monkey_chance(monkey, ui->editor.id == id_of("command") ? 0.1 : 0.55)) {
        return type_word;
    }
    if (ui->bounds.width < ui->least_width / 2.0 && monkey_chance(monkey, 0.1)) {
        return resize;
    }
    const size_t share = monkey_pick(monkey, 200);
    const size_t commands = ui->top_level > 0 ? 8 : 50;
    return share < 1               ? drop_file
           : share < 4             ? resize
           : share < 18            ? turn_wheel
           : share < 36            ? drag
           : share < 76            ? press_key
           : share < 76 + commands ? ask_for_command_line
                                   : click;
}

void monkey_act(Monkey *monkey) {
    const bool has_line = monkey->line != NULL && monkey->ui->editor.id == id_of("command");
    Gesture *gesture = has_line ? enter_command : choose_gesture(monkey);
    monkey->wants_line = false;
    gesture(monkey);
    monkey->made += gesture != ask_for_command_line;
    free(monkey->line);
    monkey->line = NULL;
}

void monkey_part(Monkey *monkey) {
    const size_t turn = monkey->parting_tries++;
    if (turn == 0) {
        SDL_SetWindowSize(monkey->ui->window, 1200, 800);
    }
    if (monkey->dialog == NULL || monkey->controls.count == 0 || turn % 4 == 0) {
        tell(monkey, "close");
        SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    } else {
        const Thing answer = monkey->controls.items[monkey_pick(monkey, monkey->controls.count)];
        tell(monkey, "answer %s", answer.name);
        send_click(point_in(monkey, answer.rect), SDL_BUTTON_LEFT, 1);
    }
}
