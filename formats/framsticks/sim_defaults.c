#include "formats/framsticks/sim_defaults.h"

// Lists of names with blanks between, where a last "*" stands for any ending.
static const char IRRELEVANT[] =
    // The program's own housekeeping
    "name notes overwrite filecomm createrr groupchk gen_hilite gen_hist gen_extmutinfo stop_on "
    "last_* total* version_* vm_* fitness_* update_nsga_ranks_needed import* sym* geom_* "
    // Other encodings
    "genoper_* genoconv_* genkonw* conv_f8_* f0s_* f2_* f3_* f4_* f7_* f8_* fB_* fF_* fH_* fL_* "
    "fS_* fn_* "
    // What acts only through a setting that is itself reported
    "ode* wrldmap simil_greedy_* simil_density simil_bin_num simil_samples_num";

typedef struct Default {
    double value;
    const char *names;
} Default;

// A name stands twice where releases differ.
static const Default DEFAULTS[] = {
    {0, "autosaveperiod creatwarnfail savebest log makesound structured_output cr_nsga wrldtyp "
        "simtype bnoise_* minjoint neuadd_* simil_fixedZaxis simil_weightedMDS nn_paused selfcol "
        "initial_self_collisions conv_f1_f0_branch_muscle_range f0_p_asm f0_p_den f0_p_vsiz "
        "f0_p_color f0_j_stm f0_j_color f0_j_vred f0_j_vgrn f0_j_vblu f9_mut"},
    {0.1, "f9_mut"},
    {1, "ncl_* neuadd_M touchrange rndcollisions simil_type bodysim initial_physics_active "
        "conv_f1_f0_modcompat conv_f1_f0_cq_influence f0_nodel_tag f0_nomod_tag"},
    {2, "maxjoint"},
    {5, "f0_p_new f0_p_del f0_j_new f0_j_del f0_n_new f0_n_del f0_c_new f0_c_del"},
    {10, "f0_p_swp f0_p_pos f0_p_frc f0_p_ing f0_p_asm f0_j_stm f0_j_stf f0_j_rsf f0_n_prp "
         "f0_c_wei"},
    {13, "colmask"},
    {65537, "selfmask"},
    {131073, "othermask"},
};

static bool is_among(const char *key, const char *names) {
    while (*names != '\0') {
        const size_t length = strcspn(names, " *");
        if (strncmp(key, names, length) == 0 && (names[length] == '*' || key[length] == '\0')) {
            return true;
        }
        names += length + strspn(names + length, " *");
    }
    return false;
}

bool sim_setting_is_idle(const ContainerEntry *entry) {
    double number = 0;
    const bool is_number = container_number(entry->value, &number);
    for (size_t i = 0; is_number && i < COUNT_OF(DEFAULTS); i++) {
        if (number == DEFAULTS[i].value && is_among(entry->key, DEFAULTS[i].names)) {
            return true;
        }
    }
    const bool is_blank = entry->value[strspn(entry->value, " \t\n")] == '\0';
    return is_blank || is_among(entry->key, IRRELEVANT);
}

bool sim_setting_is_known(const char *key) {
    bool is_known = is_among(key, "expdef fitness f1_mut_exmod") || is_among(key, IRRELEVANT);
    for (size_t i = 0; i < COUNT_OF(DEFAULTS); i++) {
        is_known = is_known || is_among(key, DEFAULTS[i].names);
    }
    return is_known;
}
