#include "core/base/numbers.h"
#include "formats/recording/audit.h"
#include "formats/recording/description.h"
#include "formats/recording/draft.h"
#include "formats/recording/recorder.h"
#include "formats/terminal/interrupt.h"
#include "simulator/commands.h"
#include "simulator/shared/inputs.h"
#include "simulator/shared/progress.h"

static const Option OPTIONS[] = {
    {.name = "output",
     .letter = 'o',
     .type = OPTION_TEXT,
     .value = "NEW",
     .required = true,
     .help = "the whole recording to write"},
    THREADS_OPTION,
    FORCE_OPTION,
};

typedef enum Attempt {
    ATTEMPT_DONE,
    ATTEMPT_FAILED,
    ATTEMPT_MISLED, // the source cannot be read, or its experiment gives another run
} Attempt;

// A finished run's experiment tells how far it went, even if its end is lost.
static int64_t last_tick_of(const Recording *source) {
    const RecordingSummary *summary = recording_summary(source);
    const int64_t stated = summary->finished ? recording_experiment(source)->ticks : 0;
    return stated > summary->last_tick ? stated : summary->last_tick;
}

static void tell_what_is_unchecked(Recording *source, Diagnostics *diagnostics) {
    const int64_t first = audit_last_sound_tick(source) + 1;
    if (first <= last_tick_of(source)) {
        diagnose_note(diagnostics, "from tick %s on, no keyframe is left to check the copy against",
                      number_grouped(first).text)
            ->file = string_copy(recording_summary(source)->path);
    }
}

static Attempt record_again(Recording *source, Recorder *recorder, Diagnostics *diagnostics) {
    const Run *run = recorder_run(recorder);
    Progress progress = progress_start(0, last_tick_of(source));
    Attempt attempt = ATTEMPT_MISLED;
    while (audit_course(source, run, diagnostics)) {
        if (run->world->tick == progress.last_tick) {
            tell_what_is_unchecked(source, diagnostics);
            attempt = ATTEMPT_DONE;
            break;
        }
        if (interrupt_is_asked()) {
            diagnose_error(diagnostics, "interrupted; nothing was written");
        }
        if (interrupt_is_asked() || !recorder_step(recorder, diagnostics)) {
            attempt = ATTEMPT_FAILED;
            break;
        }
        progress_update(&progress, run->world);
    }
    progress_hide(&progress);
    return attempt;
}

// Takes the source, which may be NULL.
static Attempt repair_from(Recording *source, const Arguments *arguments,
                           Diagnostics *diagnostics) {
    if (source == NULL) {
        return ATTEMPT_MISLED;
    }
    const char *path = arguments_text(arguments, "output");
    const WriteMode mode = input_write_mode(arguments);
    char *draft = recording_draft_new(path, mode, diagnostics);
    Recorder *recorder = draft == NULL
                             ? NULL
                             : recorder_create(draft, recording_experiment(source),
                                               input_threads(arguments), true, diagnostics);
    Attempt attempt = ATTEMPT_FAILED;
    Text text = {0};
    if (recorder != NULL) {
        recorder_copy_origins(recorder, source, diagnostics);
        attempt = record_again(source, recorder, diagnostics);
        text_append_printable(&text, path);
        text_printf(&text, ": %s recomputed; hash %s\n",
                    number_counted(last_tick_of(source), "tick").text,
                    hash_text(run_hash(recorder_run(recorder))).text);
        attempt = recorder_close(recorder, diagnostics) ? attempt : ATTEMPT_FAILED;
    }
    recording_close(source);
    if (draft != NULL &&
        recording_draft_end(draft, attempt == ATTEMPT_DONE, path, mode, diagnostics)) {
        report_result(&text);
        return ATTEMPT_DONE;
    }
    text_free(&text);
    return attempt == ATTEMPT_MISLED ? ATTEMPT_MISLED : ATTEMPT_FAILED;
}

// Hashes alone cannot tell: some parameters change only a series, or only what comes later.
static Preference weigh_copies(Recording *first, const char *source) {
    if (first == NULL || !(description_has_rival(first) || recording_is_damaged(first))) {
        return PREFER_EITHER;
    }
    Diagnostics unheard = {0};
    Recording *spare = recording_open_spare(source, &unheard);
    const Preference preference = spare != NULL ? description_prefer(first, spare) : PREFER_FIRST;
    recording_close(spare);
    diagnostics_free(&unheard);
    return preference;
}

// Unless the spare misleads too, its messages take the place of all others.
static Attempt repair_from_spare(const char *source, const Arguments *arguments,
                                 Diagnostics *diagnostics) {
    Diagnostics found = {0};
    const Attempt attempt = repair_from(recording_open_spare(source, &found), arguments, &found);
    if (attempt == ATTEMPT_MISLED) {
        diagnostics_free(&found);
    } else {
        diagnostics_free(diagnostics);
        *diagnostics = found;
        diagnose_note(diagnostics, "the spare copy of the experiment was used");
    }
    return attempt;
}

static Attempt repair_from_best(const char *source, const Arguments *arguments,
                                Diagnostics *diagnostics) {
    Recording *first = recording_open(source, diagnostics);
    const Preference preference = weigh_copies(first, source);
    Attempt attempt = preference == PREFER_SECOND
                          ? repair_from_spare(source, arguments, diagnostics)
                          : ATTEMPT_MISLED;
    if (attempt != ATTEMPT_MISLED) {
        recording_close(first);
        return attempt;
    }
    attempt = repair_from(first, arguments, diagnostics);
    if (attempt == ATTEMPT_DONE && (preference == PREFER_NEITHER || preference == PREFER_SECOND)) {
        Diagnostic *doubt = diagnose_warning(
            diagnostics,
            "the two copies of the experiment differ; the first was used, as it "
            "gives every sound keyframe, but it may be wrong in what they do not show");
        doubt->file = string_copy(source);
        diagnostic_hint(doubt, "compare the tables stored_experiment and stored_spare_experiment");
    }
    return attempt == ATTEMPT_MISLED && preference != PREFER_SECOND
               ? repair_from_spare(source, arguments, diagnostics)
               : attempt;
}

static ExitStatus repair(const Arguments *arguments, Diagnostics *diagnostics) {
    const char *source = arguments->operands.items[0];
    const char *path = arguments_text(arguments, "output");
    if (file_is_same(source, path)) {
        diagnostic_hint(diagnose_file(diagnostics, path, "this is the original recording"),
                        "choose another name");
        return STATUS_FAILED;
    }
    interrupt_catch();
    const Attempt attempt = repair_from_best(source, arguments, diagnostics);
    // They would send people back to this command.
    for (size_t i = 0; i < diagnostics->count; i++) {
        char **hint = &diagnostics->items[i].hint;
        if (*hint != NULL && strstr(*hint, arguments->command->name) != NULL) {
            free(*hint);
            *hint = NULL;
        }
    }
    return attempt == ATTEMPT_DONE ? STATUS_DONE : STATUS_FAILED;
}

const Subcommand REPAIR_COMMAND = {
    {
        .name = "biotope repair",
        .usage = "RUN -o NEW [OPTION]...",
        .summary = "Recompute a whole copy of a damaged recording",
        .details =
            "It runs RUN's experiment again, which takes as long as it did then, and checks\n"
            "the result against each keyframe that is sound. RUN stays as it is.",
        .examples = "biotope repair pond.biotope -o mended.biotope",
        COMMAND_OPTIONS(OPTIONS),
        ONE_OPERAND("a recording"),
    },
    repair,
};
