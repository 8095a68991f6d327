#include "tests/support/check.h"
#include "ui/events.h"

static void push(SDL_Event event) {
    REQUIRE(SDL_PushEvent(&event) == 1);
}

static void push_key(Uint32 type, SDL_Keycode key, Uint16 modifiers) {
    const SDL_Keysym symbol = {
        .sym = key, .scancode = key == SDLK_LSHIFT ? SDL_SCANCODE_LSHIFT : 0, .mod = modifiers};
    push((SDL_Event){.key = {.type = type, .keysym = symbol}});
}

TEST(a_backlog_keeps_its_order_and_the_modifiers_of_each_moment) {
    REQUIRE(SDL_Init(SDL_INIT_EVENTS) == 0);
    push_key(SDL_KEYDOWN, SDLK_LSHIFT, KMOD_LSHIFT);
    push((SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = 1}});
    push((SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = 2}});
    push((SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN, .button = 3, .state = SDL_PRESSED}});
    push_key(SDL_KEYUP, SDLK_LSHIFT, 0);
    push((SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup("adam.xml")}});
    push_key(SDL_KEYDOWN, SDLK_e, 0);
    push((SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = "é"}});
    Events events = {0};
    events_gather(&events, 0);
    static const EventKind KINDS[] = {EVENT_MOVE, EVENT_PRESS, EVENT_MOVE, EVENT_DROP, EVENT_KEY};
    REQUIRE(events.queue.count == COUNT_OF(KINDS));
    const Event *queue = events.queue.items;
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        assert_int_equal(queue[i].kind, KINDS[i]);
        assert_int_equal(queue[i].modifiers.shift, i < 2);
    }
    assert_same_real(queue[0].position.x, 2);
    assert_int_equal(queue[1].button, UI_BUTTON_RIGHT);
    assert_string_equal(queue[3].file, "adam.xml");
    assert_string_equal(queue[4].text, "é");
    events_free(&events);
    SDL_Quit();
}

TEST(signs_match_on_any_keyboard_and_letters_heed_shift) {
    const Event german_slash = {
        .kind = EVENT_KEY, .key = SDLK_7, .modifiers.shift = true, .text = "/"};
    assert_true(event_matches(&german_slash, "F|/"));
    assert_false(event_matches(&german_slash, "7"));
    const Event redo = {.kind = EVENT_KEY, .key = SDLK_z, .modifiers = {true, true, false}};
    assert_true(event_matches(&redo, "Ctrl+Y|Ctrl+Shift+Z"));
    assert_false(event_matches(&redo, "Ctrl+Z|Shift+Z|Z|Ctrl+Shift+Nonsense"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_backlog_keeps_its_order_and_the_modifiers_of_each_moment),
        cmocka_unit_test(signs_match_on_any_keyboard_and_letters_heed_shift),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
