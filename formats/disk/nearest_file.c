#include "formats/disk/nearest_file.h"

#include "formats/disk/files.h"

#include <dirent.h>

// Names share their extensions, so the usual tolerance would match too much.
enum { MOST_SLIPS = 2 };

void suggest_file(const char *path, Diagnostic *error) {
    char *folder = path_beside(path, ".");
    DIR *listing = file_exists(path) ? NULL : opendir(folder);
    free(folder);
    if (listing == NULL) {
        return;
    }
    char *best = NULL;
    size_t least = MOST_SLIPS;
    for (const struct dirent *entry = NULL; (entry = readdir(listing)) != NULL;) {
        char *stem = path_stem(entry->d_name);
        NearestName nearest = {.wanted = path_name(path)};
        nearest_name_offer(&nearest, string_equal(stem, nearest.wanted) ? stem : entry->d_name);
        if (nearest.best != NULL && nearest.distance <= least &&
            (best == NULL || nearest.distance < least || strcmp(entry->d_name, best) < 0)) {
            free(best);
            best = string_copy(entry->d_name);
            least = nearest.distance;
        }
        free(stem);
    }
    closedir(listing);
    diagnostic_suggest(error, &(NearestName){.best = best});
    free(best);
}
