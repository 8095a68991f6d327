#include "inspector/compare/compare.h"

#include "core/base/maths.h"
#include "inspector/window/commands.h"

struct Compare {
    Genome *other; // NULL while nothing is compared
    char *label;
    char *path; // of the other, or NULL
    size_t index;
    bool follows_saves;
    bool is_of_reload; // nobody asked for it
    Genome *shown;     // that `comparison` was made for, or NULL
    Comparison comparison;
    uint64_t version;
    UiChooser *chooser;
};

Compare *compare_new(void) {
    return NEW(Compare);
}

static void forget_comparison(Compare *compare) {
    comparison_free(&compare->comparison);
    genome_free(compare->shown);
    compare->shown = NULL;
    compare->version++;
}

// Takes the genome.
static void set_other(Compare *compare, Genome *other, const char *label) {
    char *copy = string_copy(label);
    forget_comparison(compare);
    genome_free(compare->other);
    free(compare->label);
    free(compare->path);
    compare->path = NULL;
    compare->other = other;
    compare->label = copy;
    compare->follows_saves = compare->is_of_reload = false;
}

static void set_source(Compare *compare, const char *path, size_t index) {
    compare->path = string_copy(path);
    compare->index = index;
}

static void close_chooser(Compare *compare) {
    if (compare->chooser != NULL) {
        ui_chooser_free(compare->chooser);
    }
    compare->chooser = NULL;
}

void compare_free(Compare *compare) {
    close_chooser(compare);
    set_other(compare, NULL, NULL);
    free(compare);
}

void inspector_compare_with(Inspector *inspector, Compared other, const char *label) {
    set_other(inspector->compare, genome_copy(other.genome), label);
    set_source(inspector->compare, other.path, other.index);
}

void inspector_stop_comparing(Inspector *inspector) {
    set_other(inspector->compare, NULL, NULL);
}

void compare_note_reload(Inspector *inspector, const Genome *before) {
    Compare *compare = inspector->compare;
    if (compare->other == NULL || compare->is_of_reload) {
        set_other(compare, genome_copy(before), "the version before the reload");
        compare->is_of_reload = true;
    }
}

void compare_forget_reload(Inspector *inspector) {
    if (inspector->compare->is_of_reload) {
        inspector_stop_comparing(inspector);
    }
}

// Also turns to the list. `index` may be NOT_FOUND.
static bool compare_with_file(Inspector *inspector, const char *path, size_t index,
                              Diagnostics *diagnostics) {
    char *label = NULL;
    Genome *other = compare_read(inspector->document, path, index, &label, diagnostics);
    if (other != NULL) {
        set_other(inspector->compare, other, label);
        set_source(inspector->compare, path, index);
        inspector->side = SIDE_COMPARE;
    }
    free(label);
    return other != NULL;
}

Genome *compare_read(const Document *document, const char *path, size_t index, char **label,
                     Diagnostics *diagnostics) {
    CreatureFile *file = creature_file_open_for(path, index, diagnostics);
    if (file == NULL) {
        return NULL;
    }
    const size_t count = creature_file_record_count(file);
    size_t place = NOT_FOUND;
    if (index == NOT_FOUND && count > 1) {
        diagnostic_hint(diagnose_file(diagnostics, path, "the file holds %zu creatures", count),
                        "choose one from 0 to %zu, with --compare-index N or the command "
                        "\"compare FILE N\"",
                        count - 1);
    } else {
        place = creature_file_pick(file, index, diagnostics);
    }
    Genome *other = NULL;
    if (place != NOT_FOUND &&
        comparison_require(document_genome(document), document->subject.title,
                           file->creatures.items[place].genome, path_name(path), diagnostics)) {
        other = genome_copy(file->creatures.items[place].genome);
        *label = count > 1 ? string_printf("creature %zu of %s", index, path_name(path))
                           : string_copy(path_name(path));
    }
    creature_file_free(file);
    return other;
}

static void follow_saves(Compare *compare, const Document *document) {
    set_other(compare, genome_copy(document->saved),
              document->save_path != NULL ? "the file as saved" : "the creature as opened");
    const Subject *subject = &document->subject;
    const bool is_one_of_several = subject->file != NULL && document->save_path != NULL &&
                                   creature_file_record_count(subject->file) > 1 &&
                                   file_is_same(document->save_path, subject->path);
    set_source(compare, document->save_path, is_one_of_several ? subject->index : NOT_FOUND);
    compare->follows_saves = true;
}

void inspector_compare_with_saved(Inspector *inspector) {
    follow_saves(inspector->compare, inspector->document);
    inspector->side = SIDE_COMPARE;
}

Comparison *compare_present(const Inspector *inspector) {
    Compare *compare = inspector->compare;
    const Document *document = inspector->document;
    if (compare->other == NULL || document == NULL) {
        return NULL;
    }
    const Genome *genome = document_genome(document);
    if (genome->world != compare->other->world) {
        set_other(compare, NULL, NULL);
        return NULL;
    }
    if (compare->follows_saves && !genome_equal(compare->other, document->saved)) {
        follow_saves(compare, document);
    }
    if (compare->shown == NULL || !genome_equal(compare->shown, genome)) {
        forget_comparison(compare);
        compare->shown = genome_copy(genome);
        compare->comparison = comparison_new(compare->other, genome);
    }
    return &compare->comparison;
}

Compared compare_other(const Inspector *inspector) {
    const Compare *compare = inspector->compare;
    return compare_present(inspector) != NULL
               ? (Compared){compare->other, compare->path, compare->index}
               : (Compared){0};
}

const char *compare_label(const Inspector *inspector) {
    return inspector->compare->label;
}

uint64_t compare_version(const Inspector *inspector) {
    compare_present(inspector);
    return inspector->compare->version;
}

void compare_try(Inspector *inspector, size_t network, size_t shift) {
    Document *document = inspector->document;
    const Contrast *contrast = &compare_present(inspector)->contrasts[network];
    const Shift *tried = &contrast->shifts.items[shift];
    if (network != inspector->network) {
        inspector_show_network(inspector, network);
    }
    document_rewind(document, network);
    if (inspector_network(inspector)->subject != NULL) {
        document_set_has_subject(document, network, true);
    }
    for (size_t i = 0; i < contrast->inputs.count; i++) {
        const SharedInput *input = &contrast->inputs.items[i];
        if (input->after != NOT_FOUND) {
            document_set_input(document, network, input->after,
                               maths_clamp(tried->example[i], input->node->low, input->node->high));
        }
    }
    document_set_steps(document, tried->step);
}

void compare_choose_file(Inspector *inspector) {
    static const char *const CREATURES[] = {".xml", ".cam", ".gen", NULL};
    const char *path = inspector->document->subject.path;
    const size_t length = (size_t)(path_name(path) - path);
    char *folder = length > 0 ? string_copy_bytes(path, length) : NULL;
    close_chooser(inspector->compare);
    inspector->compare->chooser = ui_chooser_new(&(UiChooserSetup){
        "Compare with another creature", "Compare", false, folder, CREATURES, NULL});
    free(folder);
}

void compare_follow_keys(Inspector *inspector) {
    if (ui_shortcut(inspector->ui, "Ctrl+D", "Compare with another creature")) {
        compare_choose_file(inspector);
    }
    if (ui_shortcut(inspector->ui, "Ctrl+Shift+D", "Compare with the file as saved")) {
        inspector_compare_with_saved(inspector);
    }
}

void compare_chooser_show(Inspector *inspector) {
    Compare *compare = inspector->compare;
    if (inspector->document == NULL || inspector->dialog.kind != DIALOG_NONE) {
        close_chooser(compare);
    }
    if (compare->chooser == NULL) {
        return;
    }
    Diagnostics diagnostics = {0};
    const UiChoice choice = ui_chooser(inspector->ui, compare->chooser);
    if (choice == UI_CHOICE_MADE &&
        !compare_with_file(inspector, ui_chooser_path(compare->chooser), NOT_FOUND, &diagnostics)) {
        ui_chooser_refuse(compare->chooser, &diagnostics);
    } else if (choice != UI_CHOICE_PENDING) {
        close_chooser(compare);
        ui_request_frame(inspector->ui);
    }
    diagnostics_free(&diagnostics);
}

static bool compare_command(CommandCall *call) {
    Inspector *inspector = inspector_of(call);
    double index = -1;
    if (call->count == 0) {
        compare_choose_file(inspector);
    } else if (call->count == 1 && string_equal_loosely(call->arguments[0], "off")) {
        inspector_stop_comparing(inspector);
    } else if (call->count == 1 && string_equal_loosely(call->arguments[0], "saved")) {
        inspector_compare_with_saved(inspector);
    } else {
        return (call->count == 1 ||
                argument_number(call, 1, "an index", (Range){0, 1e15, 1}, &index)) &&
               compare_with_file(inspector, call->arguments[0],
                                 index < 0 ? NOT_FOUND : (size_t)index, call->diagnostics);
    }
    return true;
}

static const WindowCommand COMMANDS[] = {
    {"compare", "[FILE|saved|off] [INDEX]", "mark what differs from another creature", 0, 2,
     compare_command},
};

const CommandTable COMPARE_COMMANDS = {COMMANDS, COUNT_OF(COMMANDS)};
