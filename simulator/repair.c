#include "core/base/numbers.h"
#include "formats/recording/audit.h"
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
        text_printf(&text, ": %s ticks recomputed; hash %s\n",
                    number_grouped(last_tick_of(source)).text,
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

static ExitStatus repair(const Arguments *arguments, Diagnostics *diagnostics) {
    const char *source = arguments->operands.items[0];
    const char *path = arguments_text(arguments, "output");
    if (file_is_same(source, path)) {
        diagnostic_hint(diagnose_file(diagnostics, path, "this is the original recording"),
                        "choose another name");
        return STATUS_FAILED;
    }
    interrupt_catch();
    Attempt attempt = repair_from(recording_open(source, diagnostics), arguments, diagnostics);
    if (attempt == ATTEMPT_MISLED) {
        Diagnostics second = {0};
        attempt = repair_from(recording_open_spare(source, &second), arguments, &second);
        if (attempt != ATTEMPT_MISLED) {
            diagnostics_free(diagnostics);
            *diagnostics = second;
            diagnose_note(diagnostics, "the spare copy of the experiment was used");
        } else {
            diagnostics_free(&second);
        }
    }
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
