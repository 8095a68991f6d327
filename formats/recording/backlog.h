// Samples and genotypes on their way into a recording. A second thread encodes and inserts them
// while the run steps on. What is stored, and in what order, does not depend on that thread.
#pragma once

#include "core/worlds/world.h"
#include "formats/recording/database.h"

typedef struct Backlog Backlog;

// Borrows the database, and must be freed before that is closed.
Backlog *backlog_new(Database *database);
// Drops what is not written yet.
void backlog_free(Backlog *backlog);

// The series, the census and its genotypes. Neither function touches the database.
void backlog_add_sample(Backlog *backlog, const World *world);
// With those of its ancestors that are not stored yet. Accepts NULL.
void backlog_add_genotype(Backlog *backlog, Genotype *genotype);

// Lends the database to the thread, if there is enough to write. From then on, leave it alone until
// backlog_begin_task(). Returns false if writing has failed; that function then says why.
bool backlog_hand_over(Backlog *backlog);
// Takes the database back, writes the rest, and begins a task. If any writing has failed, so has
// the task.
void backlog_begin_task(Backlog *backlog, Diagnostics *diagnostics);
// Writes all that was added, as a part of the task in hand.
void backlog_write(Backlog *backlog);
