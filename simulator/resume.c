#include "formats/terminal/interrupt.h"
#include "simulator/commands.h"
#include "simulator/shared/drive.h"
#include "simulator/shared/inputs.h"

static const Option OPTIONS[] = {
    {.name = "ticks",
     .type = OPTION_INTEGER,
     .value = "N",
     .high = LAST_POSSIBLE_TICK,
     .help = "how many more ticks to run"},
    {.name = "until",
     .type = OPTION_INTEGER,
     .value = "T",
     .high = LAST_POSSIBLE_TICK,
     .help = "run up to this tick instead; a run that has reached it gets no more"},
    THREADS_OPTION,
    JSON_OPTION,
};

static ExitStatus resume(const Arguments *arguments, Diagnostics *diagnostics) {
    if (arguments_has(arguments, "ticks") == arguments_has(arguments, "until")) {
        return command_misused(arguments->command, "give either --ticks N or --until T");
    }
    interrupt_catch();
    Drive drive = {.path = arguments->operands.items[0],
                   .progress = progress_start(0, 0),
                   .json = arguments_has(arguments, "json")};
    drive.recorder = recorder_resume(drive.path, input_threads(arguments), diagnostics);
    if (drive.recorder == NULL) {
        return STATUS_FAILED;
    }
    const int64_t first = recorder_run(drive.recorder)->world->tick;
    const int64_t until = arguments_integer(arguments, "until", 0);
    const int64_t last = until > first ? until : first + arguments_integer(arguments, "ticks", 0);
    drive.progress.first_tick = drive.progress.drawn_tick = first;
    drive.progress.last_tick = last < LAST_POSSIBLE_TICK ? last : LAST_POSSIBLE_TICK;
    return drive_to_end(drive, diagnostics);
}

const Subcommand RESUME_COMMAND = {
    {
        .name = "biotope resume",
        .usage = "RUN (--ticks N | --until T) [OPTION]...",
        .summary = "Go on with a recorded run",
        .details = "The result is the same as if the run had never stopped.",
        .examples = "biotope resume pond.biotope --ticks 5000\n"
                    "biotope resume pond.biotope --until 12000",
        COMMAND_OPTIONS(OPTIONS),
        ONE_OPERAND("a recording"),
    },
    resume,
};
