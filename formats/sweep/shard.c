#include "formats/sweep/shard.h"

#include "core/base/numbers.h"

#include <unistd.h>

enum { MOST_SHARES = 1000000000 };

typedef struct Launcher {
    const char *rank, *size;
    const char *local_size; // the ranks on this machine, or NULL
} Launcher;

// MPI comes first, as its ranks inherit the variables of the Slurm job that they are part of.
static const Launcher LAUNCHERS[] = {
    {"OMPI_COMM_WORLD_RANK", "OMPI_COMM_WORLD_SIZE", "OMPI_COMM_WORLD_LOCAL_SIZE"},
    {"PMI_RANK", "PMI_SIZE", "MPI_LOCALNRANKS"},
    {"SLURM_PROCID", "SLURM_STEP_NUM_TASKS", NULL},
};
// A batch script has these too, although it is one process however many tasks its job may have.
static const Launcher SLURM_JOB = {"SLURM_PROCID", "SLURM_NTASKS", NULL};

bool shard_parse(const char *text, Shard *shard) {
    const char *slash = strchr(text, '/');
    if (slash == NULL) {
        return false;
    }
    char *before = string_copy_bytes(text, (size_t)(slash - text));
    uint64_t number = 0, count = 0;
    const bool is_legal = number_parse_unsigned(before, &number) &&
                          number_parse_unsigned(slash + 1, &count) && number >= 1 &&
                          number <= count && count <= MOST_SHARES;
    free(before);
    if (is_legal) {
        *shard = (Shard){.index = (size_t)number - 1, .count = (size_t)count};
    }
    return is_legal;
}

static bool is_set(const char *name) {
    const char *text = name != NULL ? getenv(name) : NULL;
    return text != NULL && text[0] != '\0';
}

static bool read_variable(const char *name, size_t least, size_t *value, Diagnostics *diagnostics) {
    const char *text = getenv(name);
    uint64_t number = 0;
    if (text == NULL) {
        diagnose_error(diagnostics, "%s is not set", name);
        return false;
    }
    if (!number_parse_unsigned(text, &number) || number < least || number > MOST_SHARES) {
        diagnose_error(diagnostics, "%s must be a whole number from %zu up, not \"%.60s\"", name,
                       least, text);
        return false;
    }
    *value = (size_t)number;
    return true;
}

static bool read_optional(const char *name, size_t least, size_t *value, Diagnostics *diagnostics) {
    return !is_set(name) || read_variable(name, least, value, diagnostics);
}

static bool read_array(Shard *shard, Diagnostics *diagnostics) {
    size_t id = 0, least = 0, step = 1;
    if (!read_variable("SLURM_ARRAY_TASK_ID", 0, &id, diagnostics) ||
        !read_variable("SLURM_ARRAY_TASK_COUNT", 1, &shard->count, diagnostics) ||
        !read_variable("SLURM_ARRAY_TASK_MIN", 0, &least, diagnostics) ||
        !read_optional("SLURM_ARRAY_TASK_STEP", 1, &step, diagnostics)) {
        return false;
    }
    const size_t last = least + (shard->count - 1) * step;
    size_t most = last;
    if (!read_optional("SLURM_ARRAY_TASK_MAX", 0, &most, diagnostics)) {
        return false;
    }
    if (most != last || id < least || id > last || (id - least) % step != 0) {
        diagnostic_hint(diagnose_error(diagnostics, "the job array's numbers have gaps"),
                        "submit a whole array, such as --array=1-%zu: what is done is skipped",
                        shard->count);
        return false;
    }
    shard->index = (id - least) / step;
    return true;
}

static bool read_rank(const Launcher *launcher, Shard *shard, Diagnostics *diagnostics) {
    size_t neighbours = 0;
    if (!read_variable(launcher->rank, 0, &shard->index, diagnostics) ||
        !read_variable(launcher->size, 1, &shard->count, diagnostics) ||
        !read_optional(launcher->local_size, 1, &neighbours, diagnostics)) {
        return false;
    }
    if (shard->index >= shard->count) {
        diagnose_error(diagnostics, "%s is %zu, and must be less than %s, which is %zu",
                       launcher->rank, shard->index, launcher->size, shard->count);
        return false;
    }
    const long processors = sysconf(_SC_NPROCESSORS_ONLN);
    if (neighbours > 0) {
        shard->most_threads =
            processors > (long)neighbours ? (uint32_t)(processors / (long)neighbours) : 1;
    }
    return true;
}

static const Launcher *find_launcher(bool is_in_array) {
    for (size_t i = 0; i < COUNT_OF(LAUNCHERS); i++) {
        if (is_set(LAUNCHERS[i].rank) && is_set(LAUNCHERS[i].size)) {
            return &LAUNCHERS[i];
        }
    }
    return !is_in_array && is_set(SLURM_JOB.rank) && is_set(SLURM_JOB.size) ? &SLURM_JOB : NULL;
}

bool shard_from_environment(Shard *shard, Diagnostics *diagnostics) {
    const size_t first = diagnostics->count;
    const bool is_in_array = is_set("SLURM_ARRAY_TASK_ID");
    const Launcher *launcher = find_launcher(is_in_array);
    Shard task = WHOLE_SWEEP, rank = WHOLE_SWEEP;
    size_t allotted = 0;
    if (!is_in_array && launcher == NULL) {
        diagnostic_hint(
            diagnose_error(diagnostics, "no Slurm job array, srun or mpiexec started this process"),
            "name the share yourself, as in --shard 2/8");
    } else if ((!is_in_array || read_array(&task, diagnostics)) &&
               (launcher == NULL || read_rank(launcher, &rank, diagnostics)) &&
               read_optional("SLURM_CPUS_PER_TASK", 1, &allotted, diagnostics)) {
        const bool is_fewer =
            allotted > 0 && (rank.most_threads == 0 || allotted < rank.most_threads);
        *shard = (Shard){task.index * rank.count + rank.index, task.count * rank.count,
                         is_fewer ? (uint32_t)allotted : rank.most_threads};
    }
    if (launcher == &SLURM_JOB && rank.index == 0 && rank.count > 1) {
        diagnostic_hint(diagnose_warning(diagnostics,
                                         "this does 1 share of %zu, and srun does not "
                                         "seem to have started the others",
                                         rank.count),
                        "put srun before the command");
    }
    diagnostics_name_file(diagnostics, first, "--shard auto");
    return !diagnostics_failed(diagnostics, first);
}
