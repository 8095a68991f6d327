// Taking paths apart, putting them together, and finding programs.
#pragma once

// These two point into `path`.
const char *path_name(const char *path);      // "a/b.xml" gives "b.xml"
const char *path_extension(const char *path); // ".xml", or ""

// The caller frees these.
char *path_folder(const char *path);                   // "a", or "." if it names none
char *path_stem(const char *path);                     // "b"
char *path_join(const char *folder, const char *name); // an absolute `name` stays as it is
char *path_beside(const char *file, const char *name); // `name`, taken from the folder of `file`
// Where PATH finds a program, or NULL.
char *path_of_program(const char *program);
// The folder of the running program, or NULL. `argv0` serves where the system cannot tell.
char *path_of_program_folder(const char *argv0);
