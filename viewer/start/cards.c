#include "viewer/start/cards.h"

#include "core/worlds/registry.h"
#include "formats/experiment_file.h"
#include "formats/recording/recording.h"
#include "formats/samples.h"
#include "formats/sweep/sweep_folder.h"
#include "viewer/start/recent.h"

static void add_recent_files(Cards *cards) {
    Words paths = recent_files();
    for (size_t i = 0; i < paths.count; i++) {
        LIST_PUSH(cards, (Card){.shelf = SHELF_RECENT,
                                .name = string_printf("recent/%zu", i),
                                .title = string_copy(path_name(paths.items[i])),
                                .source = string_copy(paths.items[i]),
                                .has_form = !recording_recognise(paths.items[i]) &&
                                            !sweep_folder_recognise(paths.items[i])});
    }
    words_free(&paths);
}

static void add_world(Cards *cards, const WorldType *world) {
    LIST_PUSH(cards, (Card){.shelf = SHELF_WORLDS,
                            .name = string_printf("world/%s", world->name),
                            .title = string_copy(world->name),
                            .summary = string_copy(world->summary),
                            .source = string_copy(world->name),
                            .has_form = true});
    for (const Preset *preset = world->presets; preset != NULL && preset->name != NULL; preset++) {
        LIST_PUSH(cards, (Card){.shelf = SHELF_PRESETS,
                                .name = string_printf("preset/%s", preset->name),
                                .title = string_copy(preset->name),
                                .aside = string_copy(world->name),
                                .summary = string_copy(preset->summary),
                                .source = string_copy(world->name),
                                .setting = preset->setting,
                                .has_form = true});
    }
}

// A sample lies in a folder that is named for its world.
static void add_sample(Cards *cards, const char *path) {
    char *folder = path_folder(path);
    char *stem = path_stem(path);
    Text bytes = {0};
    Diagnostics ignored = {0};
    file_read(path, &bytes, &ignored);
    LIST_PUSH(cards,
              (Card){.shelf = experiment_file_recognise(path) ? SHELF_EXPERIMENTS : SHELF_CREATURES,
                     .name = string_printf("sample/%s/%s", path_name(folder), stem),
                     .title = stem,
                     .aside = string_copy(path_name(folder)),
                     .summary = sample_summary(text_string(&bytes)),
                     .source = string_copy(path),
                     .has_form = true});
    diagnostics_free(&ignored);
    text_free(&bytes);
    free(folder);
}

Cards cards_gather(const char *samples_folder) {
    Cards cards = {0};
    add_recent_files(&cards);
    for (size_t i = 0; i < world_type_count(); i++) {
        add_world(&cards, world_type_at(i));
    }
    SamplePaths paths = samples_list(samples_folder);
    for (size_t i = 0; i < paths.count; i++) {
        add_sample(&cards, paths.items[i]);
        free(paths.items[i]);
    }
    LIST_FREE(&paths);
    return cards;
}

void cards_free(Cards *cards) {
    for (size_t i = 0; i < cards->count; i++) {
        Card *card = &cards->items[i];
        free(card->name);
        free(card->title);
        free(card->aside);
        free(card->summary);
        free(card->source);
        thumbnail_free(&card->thumbnail);
    }
    LIST_FREE(cards);
}
