#include "core/base/file_place.h"

FilePlace file_place_take(const Diagnostic *placed) {
    return (FilePlace){placed->file, placed->line, placed->column, placed->width, placed->excerpt};
}

FilePlace file_place_copy(const FilePlace *place) {
    FilePlace copy = *place;
    copy.file = string_copy(place->file);
    copy.excerpt = string_copy(place->excerpt);
    return copy;
}

void file_place_free(FilePlace *place) {
    free(place->file);
    free(place->excerpt);
    *place = (FilePlace){0};
}

void file_place_blame(const FilePlace *place, Diagnostic *diagnostic) {
    if (diagnostic->file == NULL) {
        diagnostic->file = string_copy(place->file);
        diagnostic->line = place->line;
        diagnostic->column = place->column;
        diagnostic->width = place->width;
        diagnostic->excerpt = string_copy(place->excerpt);
    }
}
