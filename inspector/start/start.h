// What fills the window while there is no document: the samples, or a population's list.
// A choice goes to inspector_open_file().
#pragma once

#include "inspector/window/inspector.h"

Start *start_page_new(void);
void start_page_free(Start *start);

// Reads a population file for the list. The list keeps its order and its selection if that is the
// file that it had. NULL goes back to the samples. After an error nothing has changed.
bool start_list_population(Start *start, const char *path, Diagnostics *diagnostics);
// A plain save must not replace a sample: if this holds for `save_path`, ask for a new name, and
// propose the working folder.
bool start_is_sample(const Start *start, const char *path);

void start_page_show(Inspector *inspector, Rect rect);

// samples, sample, list, sort and pick. They need no document.
CommandTable start_commands(void);
// Appends what may follow these words, if they begin one of those commands.
void start_offer_words(const Inspector *inspector, char *const *before, size_t count,
                       Words *candidates);
