// The console, the table, the text area, the colour field and the chooser, in one real window.
// With an argument, this program is that window.
#include "formats/disk/files.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"
#include "tests/support/screen.h"
#include "ui/ui.h"

#include <sys/stat.h>
#include <unistd.h>

#define assert_shows(name, value) assert_string_equal(screen_value(window, name), value)

typedef struct Workbench {
    UiConsole *console;
    UiTable table;
    UiChooser *chooser;
    Text text, result;
} Workbench;

static void offer(const UiCompleter *completer, char *const *before, size_t count, Words *words) {
    static const WindowCommand COMMANDS[] = {
        {.name = "weight"}, {.name = "weigh-all"}, {.name = "zoom"}};
    (void)completer;
    command_offer_names((CommandTable){COMMANDS, COUNT_OF(COMMANDS)}, before, count, words);
}

static void fill_cell(const UiTableSource *source, size_t row, size_t column, UiCell *cell) {
    const size_t number = column == 0 ? row : (row + 5) % source->row_count;
    cell->number = (double)number;
    text_printf(&cell->text, "%zu", number);
}

static void set_text(Text *text, const char *string) {
    text_splice(text, 0, text->length, string);
}

static void show_chooser(Ui *ui, Workbench *bench) {
    const bool saves = ui_shortcut(ui, "Ctrl+S", NULL);
    if (saves || ui_shortcut(ui, "Ctrl+O", NULL)) {
        bench->chooser = ui_chooser_new(
            &(UiChooserSetup){"Choose", "Go", saves, NULL, WORDS(".xml"), "A note."});
    }
    const UiChoice choice =
        bench->chooser != NULL ? ui_chooser(ui, bench->chooser) : UI_CHOICE_PENDING;
    if (choice == UI_CHOICE_MADE) {
        set_text(&bench->result, path_name(ui_chooser_path(bench->chooser)));
        text_append(&bench->result, ui_chooser_replaces(bench->chooser) ? " replaced" : "");
    }
    if (choice != UI_CHOICE_PENDING) {
        ui_chooser_free(bench->chooser);
        bench->chooser = NULL;
    }
}

static void show_frame(Ui *ui, Workbench *bench) {
    static const UiColumn COLUMNS[] = {{"row", .width = 80}, {"score", .align = UI_ALIGN_RIGHT}};
    Rect area = ui_panel(ui, ui_bounds(ui), UI_EDGE_NONE);
    const char *line = ui_console(ui, rect_cut_bottom(&area, 120), (UiControl){.name = "console"},
                                  bench->console, &(UiCompleter){offer});
    if (line != NULL) {
        ui_console_reply(bench->console, line);
    }
    const size_t row =
        ui_table(ui, rect_inset(rect_cut_left(&area, 300), 4, 4), (UiControl){.name = "table"},
                 &bench->table, &(UiTableSource){COLUMNS, 2, 10000, .cell = fill_cell});
    if (row != NOT_FOUND) {
        text_clear(&bench->result);
        text_printf(&bench->result, "row %zu", row);
    }
    const UiTyped typed = ui_text_area(ui, rect_cut_top(&area, 80), (UiControl){.name = "area"},
                                       text_string(&bench->text));
    if (typed.committed) {
        set_text(&bench->text, typed.text);
    }
    const UiTyped color = ui_color_field(ui, rect_cut_top(&area, UI_CONTROL_HEIGHT),
                                         (UiControl){.name = "color"}, 0xC87820);
    if (color.committed) {
        set_text(&bench->result, color.text);
    }
    show_chooser(ui, bench);
    ui_mark(ui, "result", (Rect){0}, text_string(&bench->result));
}

static int run_window(void) {
    Diagnostics diagnostics = {0};
    Ui *ui =
        ui_open(&(UiSetup){"test_workbench", "Workbench", .options = {.width = 760, .height = 560}},
                &diagnostics);
    Workbench bench = {.console = ui_console_new()};
    while (ui != NULL && ui_next_frame(ui) && !ui_close_requested(ui)) {
        show_frame(ui, &bench);
    }
    ui_close(ui);
    ui_console_free(bench.console);
    ui_table_free(&bench.table);
    text_free(&bench.text);
    text_free(&bench.result);
    diagnostics_free(&diagnostics);
    return 0;
}

static void use_console(ScreenWindow *window) {
    screen_click(window, "console");
    screen_keys(window, "w Tab");
    assert_shows("console", "weigh");
    assert_shows("console/last", "weigh-all  weight");
    screen_keys(window, "t Tab 1 Return z Tab Return x Up Up");
    assert_shows("console/last", "zoom ");
    assert_shows("console", "weight 1");
    screen_keys(window, "Down Down");
    assert_shows("console", "x");
}

static void use_table_and_fields(ScreenWindow *window) {
    assert_false(screen_has(window, "table/100"));
    screen_click(window, "table/score");
    screen_click(window, "table/9995");
    screen_keys(window, "Down Return");
    assert_shows("result", "row 9996");
    screen_keys(window, "End");
    screen_wait_value(window, "table/9994", "9994");
    screen_click(window, "area");
    screen_keys(window, "a b shift+Return c Up X End Y Return");
    assert_shows("area", "aXbY\nc");
    screen_click(window, "color/presets");
    screen_shoot(window, "workbench");
    screen_click(window, "color/presets/teal");
    screen_wait_value(window, "result", "teal");
}

static void use_chooser(ScreenWindow *window) {
    screen_keys(window, "ctrl+o");
    screen_wait_focus(window, "file-name");
    assert_true(screen_has(window, "file/best.xml"));
    assert_false(screen_has(window, "file/notes.txt"));
    screen_shoot(window, "chooser");
    screen_assert_legible(window);
    screen_keys(window, "q Return");
    assert_contains(screen_value(window, "chooser/problem"), "no such file");
    screen_keys(window, "ctrl+a r Tab d Tab");
    assert_shows("file-name", "deep.xml");
    screen_keys(window, "alt+Up Down Down Return");
    assert_shows("result", "best.xml");
    screen_keys(window, "ctrl+s");
    screen_wait_focus(window, "file-name");
    screen_keys(window, "b e s t Return");
    screen_click(window, "answer/Cancel");
    screen_wait_focus(window, "file-name");
    screen_double_click(window, "file/best.xml");
    screen_click(window, "answer/Replace");
    assert_shows("result", "best.xml replaced");
}

static void use_hard_folders(ScreenWindow *window, Scratch *scratch) {
    for (int i = 0; i < 3000; i++) {
        char *name = string_printf("runs/c%04d.xml", i);
        scratch_write(scratch, name, "");
        free(name);
    }
    REQUIRE(mkdir(scratch_path(scratch, "locked"), 0) == 0);
    screen_keys(window, "ctrl+o");
    screen_wait_focus(window, "file-name");
    if (geteuid() != 0) { // who can read anything
        screen_fill(window, "file-name", "locked");
        assert_contains(screen_value(window, "chooser/problem"), "cannot read the folder");
        assert_true(screen_has(window, "file/best.xml"));
    }
    REQUIRE(rmdir(scratch_path(scratch, "locked")) == 0);
    screen_fill(window, "file-name", "runs");
    assert_true(screen_has(window, "file/c0000.xml"));
    assert_false(screen_has(window, "file/c2999.xml"));
    screen_type(window, "c299");
    screen_double_click(window, "file/c2999.xml");
    assert_shows("result", "c2999.xml");
}

static void the_widgets_answer_to_clicks_and_keys(void **state) {
    Screen *screen = screen_open();
    Scratch scratch = scratch_new();
    REQUIRE(mkdir(scratch_path(&scratch, "runs"), 0700) == 0);
    scratch_write(&scratch, "runs/deep.xml", "");
    scratch_write(&scratch, "best.xml", "");
    scratch_write(&scratch, "notes.txt", "");
    char *program = realpath(*state, NULL);
    ScreenWindow *window = screen_start(screen, scratch.folder, WORDS(program, "window"));
    use_console(window);
    use_table_and_fields(window);
    use_chooser(window);
    use_hard_folders(window, &scratch);
    assert_int_equal(screen_quit(window), 0);
    free(program);
    screen_close(screen);
    scratch_free(&scratch);
}

int main(int argc, char **argv) {
    if (argc > 1) {
        return run_window();
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(the_widgets_answer_to_clicks_and_keys, argv[0])};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
