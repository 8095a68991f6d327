#include "core/base/numbers.h"
#include "inspector/genome/drawing.h"
#include "inspector/start/state.h"

enum { MARGIN = 24, CARD_WIDTH = 290, CARD_HEIGHT = 108, PORTRAIT_SIZE = 76, TITLE_SIZE = 20 };

Start *start_page_new(void) {
    Start *start = NEW(Start);
    start->samples_folder = samples_folder(NULL);
    return start;
}

void start_page_free(Start *start) {
    if (start != NULL) {
        free(start->samples_folder);
        samples_free(&start->samples);
        population_free(&start->population);
        free(start);
    }
}

bool start_is_sample(const Start *start, const char *path) {
    return samples_hold(start->samples_folder, path);
}

const SampleCreatures *start_samples(Start *start) {
    if (!start->samples_read) {
        start->samples_read = true;
        start->samples = samples_read(start->samples_folder);
    }
    return &start->samples;
}

static const Genome *genome_of(const SampleCreature *sample) {
    return sample->file->creatures.items[0].genome;
}

static UiStyle summary_style(const Ui *ui) {
    return (UiStyle){.size = UI_TEXT_SMALL, .color = ui_theme(ui)->muted};
}

static bool show_card(Ui *ui, Rect rect, const SampleCreature *sample) {
    ui_fill(ui, rect, UI_RADIUS, ui_theme(ui)->panel);
    ui_outline(ui, rect, UI_RADIUS, 1, ui_theme(ui)->border);
    char *name = string_printf("sample %s", genome_of(sample)->name);
    const bool chosen = ui_row(ui, rect, (UiControl){.name = name});
    free(name);
    Rect inside = rect_inset(rect, UI_PADDING, UI_GAP);
    portrait_paint(ui, genome_of(sample), rect_cut_left(&inside, PORTRAIT_SIZE));
    rect_cut_left(&inside, UI_PADDING);
    ui_heading(ui, rect_cut_top(&inside, UI_ROW_HEIGHT), genome_of(sample)->name);
    ui_paragraph(ui, &inside, sample->summary, summary_style(ui));
    return chosen;
}

// Shows the samples from `first` up to `end`. Returns the one chosen, or NULL.
static const SampleCreature *show_world(Ui *ui, Rect *content, const SampleCreature *first,
                                        const SampleCreature *end) {
    const WorldType *world = genome_of(first)->world;
    ui_label(ui, rect_cut_top(content, UI_CONTROL_HEIGHT), world->name,
             (UiStyle){.font = UI_FONT_BOLD, .size = UI_TEXT_LARGE});
    ui_paragraph(ui, content, world->summary, (UiStyle){.color = ui_theme(ui)->muted});
    const double across = maths_max(floor((content->width + UI_PADDING) / CARD_WIDTH), 1);
    const double width = floor((content->width + UI_PADDING) / across) - UI_PADDING;
    double height = CARD_HEIGHT;
    for (const SampleCreature *sample = first; sample < end; sample++) {
        const double room = width - PORTRAIT_SIZE - 3 * UI_PADDING;
        height = maths_max(height,
                           UI_ROW_HEIGHT + 2 * UI_GAP +
                               ui_paragraph_height(ui, room, sample->summary, summary_style(ui)));
    }
    const SampleCreature *chosen = NULL;
    Rect row = {0};
    for (const SampleCreature *sample = first; sample < end; sample++) {
        if ((sample - first) % (ptrdiff_t)across == 0) {
            rect_cut_top(content, UI_PADDING);
            row = rect_cut_top(content, height);
        }
        chosen = show_card(ui, rect_cut_left(&row, width), sample) ? sample : chosen;
        rect_cut_left(&row, UI_PADDING);
    }
    rect_cut_top(content, MARGIN);
    return chosen;
}

static void show_samples(Inspector *inspector, Rect rect) {
    Ui *ui = inspector->ui;
    const SampleCreatures *samples = start_samples(inspector->start);
    Rect content = ui_scroll_begin(ui, rect, "samples");
    const SampleCreature *chosen = NULL;
    for (size_t first = 0, end = 0; first < samples->count; first = end) {
        while (end < samples->count &&
               genome_of(&samples->items[end])->world == genome_of(&samples->items[first])->world) {
            end++;
        }
        const SampleCreature *clicked =
            show_world(ui, &content, samples->items + first, samples->items + end);
        chosen = clicked != NULL ? clicked : chosen;
    }
    if (samples->count == 0) {
        ui_paragraph(ui, &content, "The samples were not found beside this program.", (UiStyle){0});
    }
    ui_scroll_end(ui, content);
    if (chosen != NULL) {
        inspector_open_file(inspector, chosen->file->path, NOT_FOUND);
    }
}

static void show_header(Inspector *inspector, Rect *area) {
    Ui *ui = inspector->ui;
    const CreatureFile *file = inspector->start->population.file;
    Rect row = rect_cut_top(area, UI_CONTROL_HEIGHT);
    const bool leaves =
        file != NULL &&
        ui_button_right(ui, &row, (UiControl){.name = "start/samples", .label = "Samples"});
    ui_label(ui, row, file != NULL ? path_name(file->path) : "Choose a creature",
             (UiStyle){.font = UI_FONT_BOLD, .size = TITLE_SIZE});
    char *note =
        file == NULL ? string_copy("Take a sample, or open a creature or population file, "
                                   "or drop one on this window.")
        : file->creatures.count == 0
            ? string_copy("This population is empty.")
            : string_printf("%s. Click one to open it, or a heading to sort.",
                            number_counted((int64_t)file->creatures.count, "creature").text);
    rect_cut_top(area, UI_GAP / 2.0);
    ui_paragraph(ui, area, note, (UiStyle){.color = ui_theme(ui)->muted});
    free(note);
    rect_cut_top(area, UI_PADDING);
    if (leaves) {
        population_free(&inspector->start->population);
    }
}

void start_page_show(Inspector *inspector, Rect rect) {
    Rect area = rect_inset(rect, MARGIN, UI_PADDING);
    rect_cut_top(&area, UI_GAP);
    show_header(inspector, &area);
    if (inspector->start->population.file != NULL) {
        population_show(inspector, area);
    } else {
        show_samples(inspector, area);
    }
}
