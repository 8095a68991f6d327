// A sweep's folder, with what the viewer needs at hand to chart it.
#pragma once

#include "formats/sweep/sweep_folder.h"
#include "ui/command.h"

typedef struct StudyAxis {
    const Field *field;
    Words values;    // as they are typed
    double *numbers; // the same, where the parameter is a quantity; else NULL
} StudyAxis;

// One measure in one run, by tick.
typedef struct CoursePoint {
    int64_t tick;
    double value;
} CoursePoint;
typedef LIST(CoursePoint) Course;

typedef struct Study {
    SweepFolder *folder;
    const Sweep *sweep; // the folder's
    const WorldType *world;
    LIST(StudyAxis) axes;
    LIST(Field) measures; // as sweep_measure_field() gives them
    Course **courses;     // by measure, and then by run; NULL until study_read_courses()
} Study;

// Whether a SOURCE is a folder, which can only be a sweep's. A world's name is one only if the
// folder does hold a sweep.
bool study_recognise(const char *source);
// NULL with an error. The sweep need not be complete.
Study *study_open(const char *path, Diagnostics *diagnostics);
void study_free(Study *study); // accepts NULL

// Of an axis, in a combination.
const char *study_value(const Study *study, size_t combination, size_t axis);
double study_final_value(const Study *study, size_t run, size_t measure); // NaN if it has none
// Keeps those of these measures, and frees the rest. A run that is not done has an empty course.
bool study_read_courses(Study *study, const size_t *measures, size_t count,
                        Diagnostics *diagnostics);
// Appends "140 runs", or how many of them are done and how many failed.
void study_describe_progress(const Study *study, Text *out);
bool study_is_complete(const Study *study);
