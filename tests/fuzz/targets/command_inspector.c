#include "core/worlds/registry.h"
#include "formats/xml/creature_xml.h"
#include "inspector/compare/compare.h"
#include "inspector/descent/walk.h"
#include "inspector/genome/genome_panel.h"
#include "inspector/knockout/knockout.h"
#include "inspector/start/start.h"
#include "inspector/views/views.h"
#include "inspector/why_panel/why_panel.h"
#include "inspector/window/commands.h"
#include "inspector/window/reload.h"
#include "inspector/window/window.h"
#include "tests/fuzz/targets/command_windows.h"

bool run_in_inspector(Inspector *inspector, size_t world, const Words *lines, bool draws) {
    Diagnostics diagnostics = {0};
    Genome *genome = world_type_at(world)->genome.sample();
    Text xml = {0};
    genome_to_xml(genome, &xml);
    fuzz_put_file("creature.xml", xml.bytes, xml.length);
    Subject subject;
    PROPERTY_OF(subject_from_file("creature.xml", NOT_FOUND, &subject, &diagnostics), NULL,
                &diagnostics);
    inspector_take_document(inspector, document_new(subject));
    bool all_done = true;
    for (size_t i = 0; i < lines->count; i++) {
        all_done = inspector_run_command(inspector, lines->items[i]) && all_done;
        PROPERTY_OF(inspector->document == NULL ||
                        genome_check(document_genome(inspector->document), &diagnostics),
                    lines->items[i], &diagnostics);
    }
    if (draws) {
        begin_frame(inspector->ui);
        window_show_frame(inspector);
    }
    dialog_open(inspector, DIALOG_NONE);
    inspector_stay(inspector);
    inspector_take_document(inspector, NULL);
    diagnostics_free(&diagnostics);
    text_free(&xml);
    genome_free(genome);
    return all_done;
}

CommandTable list_inspector_commands(CommandList *list) {
    const CommandTable tables[] = {NETWORK_COMMANDS,  SIGHT_COMMANDS,    VIEW_COMMANDS,
                                   genome_commands(), DOCUMENT_COMMANDS, RELOAD_COMMANDS,
                                   COMPARE_COMMANDS,  WHY_COMMANDS,      WALK_COMMANDS,
                                   KNOCKOUT_COMMANDS, start_commands()};
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        command_list_add(list, tables[i]);
    }
    return command_list_add(list, WINDOW_COMMANDS);
}
