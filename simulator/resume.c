#include "formats/terminal/interrupt.h"
#include "simulator/commands.h"
#include "simulator/shared/drive.h"
#include "simulator/shared/inputs.h"

static const Option OPTIONS[] = {
    {.name = "ticks",
     .type = OPTION_INTEGER,
     .value = "N",
     .high = LAST_POSSIBLE_TICK,
     .required = true,
     .help = "how many more ticks to run"},
    THREADS_OPTION,
    JSON_OPTION,
};

static ExitStatus resume(const Arguments *arguments, Diagnostics *diagnostics) {
    interrupt_catch();
    Drive drive = {.path = arguments->operands.items[0],
                   .progress = progress_start(0, 0),
                   .json = arguments_has(arguments, "json")};
    drive.recorder = recorder_resume(drive.path, input_threads(arguments), diagnostics);
    if (drive.recorder == NULL) {
        return STATUS_FAILED;
    }
    const int64_t first = recorder_run(drive.recorder)->world->tick;
    const int64_t last = first + arguments_integer(arguments, "ticks", 0);
    drive.progress.first_tick = drive.progress.drawn_tick = first;
    drive.progress.last_tick = last < LAST_POSSIBLE_TICK ? last : LAST_POSSIBLE_TICK;
    return drive_to_end(drive, diagnostics);
}

const Subcommand RESUME_COMMAND = {
    {
        .name = "biotope resume",
        .usage = "RUN --ticks N [OPTION]...",
        .summary = "Go on with a recorded run",
        .details = "The result is the same as if the run had never stopped.",
        .examples = "biotope resume pond.biotope --ticks 5000",
        COMMAND_OPTIONS(OPTIONS),
        ONE_OPERAND("a recording"),
    },
    resume,
};
