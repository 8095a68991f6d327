#include "formats/samples.h"

#include "formats/disk/folder.h"

// Takes the folder, and returns its real path or NULL.
static char *if_it_exists(char *folder) {
    char *real = folder_exists(folder) ? realpath(folder, NULL) : NULL;
    free(folder);
    return real;
}

static char *samples_of_source_tree(const char *folder) {
    char *landmark = string_printf("%s/core/worlds/registry.c", folder);
    const bool is_tree = file_exists(landmark);
    free(landmark);
    return is_tree ? if_it_exists(string_printf("%s/samples", folder)) : NULL;
}

char *samples_folder(const char *argv0) {
    char *folder = path_of_program_folder(argv0);
    if (folder == NULL) {
        return NULL;
    }
    char *found = NULL;
    for (char *end = strrchr(folder, '/'); found == NULL && end != NULL;
         end = strrchr(folder, '/')) {
        *end = '\0';
        found = if_it_exists(string_printf("%s/share/biotope/samples", folder));
        found = found != NULL ? found : samples_of_source_tree(folder);
    }
    free(folder);
    return found;
}

char *sample_summary(const char *text) {
    const char *start = strstr(text, "<!--");
    const char *end = start != NULL ? strstr(start + strlen("<!--"), "-->") : NULL;
    if (end == NULL) {
        return string_copy("");
    }
    start += strlen("<!--");
    start += strspn(start, " \t\r\n");
    Text sentence = {0};
    for (; start < end; start++) {
        const bool is_blank = strchr(" \t\r\n", *start) != NULL;
        if (is_blank && strchr(".?", start[-1]) != NULL) {
            break;
        }
        if (!is_blank) {
            text_append_char(&sentence, *start);
        } else if (start + strspn(start, " \t\r\n") < end && strchr(" \t\r\n", start[1]) == NULL) {
            text_append_char(&sentence, ' ');
        }
    }
    return text_release(&sentence);
}

static void read_sample(const char *path, SampleCreatures *samples) {
    Diagnostics ignored = {0};
    Text bytes = {0};
    CreatureFile *file =
        file_read(path, &bytes, &ignored)
            ? creature_file_parse(path, text_string(&bytes), bytes.length, &ignored)
            : NULL;
    if (file != NULL && file->format == FORMAT_CREATURE) {
        LIST_PUSH(samples, (SampleCreature){file, sample_summary(text_string(&bytes))});
    } else if (file != NULL) {
        creature_file_free(file);
    }
    text_free(&bytes);
    diagnostics_free(&ignored);
}

static FolderEntries list_quietly(const char *folder) {
    FolderEntries entries = {0};
    Diagnostics ignored = {0};
    if (folder != NULL) {
        folder_list(folder, &entries, &ignored);
    }
    diagnostics_free(&ignored);
    return entries;
}

SamplePaths samples_list(const char *folder) {
    SamplePaths paths = {0};
    FolderEntries worlds = list_quietly(folder);
    for (size_t world = 0; world < worlds.count; world++) {
        char *inner = path_join(folder, worlds.items[world].name);
        FolderEntries files = list_quietly(inner);
        for (size_t i = 0; i < files.count; i++) {
            if (string_ends_with(files.items[i].name, ".xml")) {
                LIST_PUSH(&paths, path_join(inner, files.items[i].name));
            }
        }
        folder_entries_free(&files);
        free(inner);
    }
    folder_entries_free(&worlds);
    return paths;
}

SampleCreatures samples_read(const char *folder) {
    SampleCreatures samples = {0};
    SamplePaths paths = samples_list(folder);
    for (size_t i = 0; i < paths.count; i++) {
        read_sample(paths.items[i], &samples);
        free(paths.items[i]);
    }
    LIST_FREE(&paths);
    return samples;
}

void samples_free(SampleCreatures *samples) {
    for (size_t i = 0; i < samples->count; i++) {
        creature_file_free(samples->items[i].file);
        free(samples->items[i].summary);
    }
    LIST_FREE(samples);
}

bool samples_hold(const char *folder, const char *path) {
    char *real_folder = folder != NULL ? realpath(folder, NULL) : NULL;
    char *real_path = path != NULL ? realpath(path, NULL) : NULL;
    const bool holds = real_folder != NULL && real_path != NULL &&
                       string_starts_with(real_path, real_folder) &&
                       real_path[strlen(real_folder)] == '/';
    free(real_folder);
    free(real_path);
    return holds;
}
