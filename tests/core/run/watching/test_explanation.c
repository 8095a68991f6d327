// In every world an explanation names what was done, and its smallest changes do change it.
#include "core/run/watching/explanation.h"
#include "core/worlds/genome_edit.h"
#include "core/worlds/registry.h"
#include "tests/support/recordings.h"

enum { TICKS = 240, SEEDS = 2 };

typedef struct Seen {
    size_t accounts, input_changes, weight_changes;
} Seen;

typedef struct Case {
    const Genome *genome;
    const Networks *networks;
    const KeptDecisions *decisions;
    const Account *account;
} Case;

static NetworkState stepped(const Network *network, const NetworkState *before, size_t input,
                            double value) {
    NetworkState state = network_state_copy(before);
    if (input != NOT_FOUND) {
        network_set_input(network, &state, input, value);
    }
    network_step(network, &state);
    return state;
}

// Whether the decision could still be the same, with this network and input.
static bool stands(const Case *tried, const Network *network, size_t input, double value) {
    const Account *account = tried->account;
    const size_t focus = account->reasons.focus;
    NetworkState state = stepped(network, &account->before, input, value);
    const Contest contest = network_contest(network, &state);
    const double old = account->reasons.after.values[focus];
    const double score = state.values[focus];
    bool same = network->nodes.items[focus].role == NODE_OUTPUT
                    ? (old > 0) == (score > 0) && (old < 0) == (score < 0)
                : account->reasons.chosen == NOT_FOUND
                    ? contest.winner == NOT_FOUND
                    : contest_is_won_by(network, &state, contest, focus);
    network_state_free(&state);
    const bool is_own = input != NOT_FOUND && network->nodes.items[input].topic == TOPIC_SELF;
    for (size_t i = 0; account->candidates.count > 1 && i < tried->decisions->count; i++) {
        const KeptDecision *rival = &tried->decisions->items[i];
        if (rival->network == account->network && rival->subject != account->subject) {
            state = stepped(network, &rival->before, is_own ? input : NOT_FOUND, value);
            same &= network_contest(network, &state).winner == NOT_FOUND ||
                    (account->reasons.chosen != NOT_FOUND && state.values[focus] <= score);
            network_state_free(&state);
        }
    }
    return same;
}

// Through the genome, as a person's edit goes.
static bool stands_with_weight(const Case *tried, size_t link, double weight) {
    Diagnostics diagnostics = {0};
    Genome *edited = genome_copy(tried->genome);
    REQUIRE(genome_set_weight(edited, &tried->networks->items[tried->account->network], link,
                              weight, &diagnostics));
    Networks networks = genome_networks(edited);
    const bool same = stands(tried, &networks.items[tried->account->network], NOT_FOUND, 0);
    networks_free(&networks);
    genome_free(edited);
    diagnostics_free(&diagnostics);
    return same;
}

static void check_changes(const Case *tried, Seen *seen) {
    const Account *account = tried->account;
    const Network *network = &tried->networks->items[account->network];
    assert_true(stands(tried, network, NOT_FOUND, 0));
    if (account->by_input.exists) {
        const Node *input = &network->nodes.items[account->by_input.index];
        assert_true(account->by_input.to >= input->low && account->by_input.to <= input->high);
        assert_false(stands(tried, network, account->by_input.index, account->by_input.to));
        seen->input_changes++;
    }
    const Flip *flip = &account->by_weight;
    if (!flip->exists) {
        return;
    }
    assert_false(stands_with_weight(tried, flip->index, flip->to));
    seen->weight_changes++;
    const double size = fabs(flip->to - flip->from);
    for (size_t i = 0; size > 1e-3 && i < 2 * network->links.count; i++) {
        const Link *link = &network->links.items[i / 2];
        const double less = link->legal.step > 0 ? size - link->legal.step : 0.97 * size;
        const double weight = link->weight + (i % 2 == 0 ? less : -less);
        if (link->gene.editable && less > 0 && range_allows(link->legal, weight)) {
            assert_true(stands_with_weight(tried, i / 2, weight));
        }
    }
}

// What the world itself reported.
typedef struct Witness {
    Observer observer;
    Id creature;
    const Explanation *explanation;
    size_t matched;
} Witness;

static void witness_decision(Observer *observer, const Decision *decision) {
    Witness *witness = (Witness *)observer;
    if (decision->creature != witness->creature) {
        return;
    }
    bool is_told = false;
    for (size_t i = 0; i < witness->explanation->accounts.count; i++) {
        const Account *account = &witness->explanation->accounts.items[i];
        if (account->network != decision->network || account->subject != decision->subject) {
            continue;
        }
        assert_int_equal(account->reasons.chosen, decision->chosen);
        assert_int_equal(account->tie, decision->tie);
        for (size_t node = 0; node < decision->node_count; node++) {
            assert_same_real(account->reasons.after.values[node], decision->after[node]);
        }
        is_told = true;
        witness->matched++;
    }
    assert_true(is_told || (decision->chosen == NOT_FOUND && decision->subject != 0));
}

// The twin is the same run, at the same tick.
static void check_step(Run *run, Run *twin, Random *random, Seen *seen) {
    const World *world = run->world;
    const size_t count = world->type->body_count(world);
    const size_t start = random_below(random, (uint32_t)count);
    Body body = {0};
    for (size_t i = 0; i < count && !body.alive; i++) {
        body = world->type->body(world, (start + i) % count);
    }
    REQUIRE(body.alive && body.genotype != NULL);
    Genome *genome = genome_copy(body.genotype->genome);
    Networks networks = genome_networks(genome);
    KeptDecisions decisions = decisions_watch_step(run, body.id);
    Explanation explanation = explanation_new(&networks, &decisions);
    Witness witness = {{.on_decision = witness_decision}, body.id, &explanation, 0};
    run_step(twin, &witness.observer, NULL);
    assert_int_equal(witness.matched, explanation.accounts.count);
    for (size_t i = 0; i < explanation.accounts.count; i++) {
        const Case tried = {genome, &networks, &decisions, &explanation.accounts.items[i]};
        if (tried.account->reasons.focus != NOT_FOUND) {
            check_changes(&tried, seen);
            seen->accounts++;
        }
    }
    explanation_free(&explanation);
    decisions_free(&decisions);
    networks_free(&networks);
    genome_free(genome);
}

TEST(it_names_the_action_and_the_smallest_changes_change_it) {
    for (size_t world = 0; world < world_type_count(); world++) {
        Seen seen = {0};
        for (uint64_t seed = 1; seed <= SEEDS; seed++) {
            Diagnostics diagnostics = {0};
            Experiment *experiment = small_experiment(world_type_at(world), seed);
            Run *run = run_start(experiment, (RunOptions){.threads = 1}, &diagnostics);
            Run *twin = run_start(experiment, (RunOptions){.threads = 1}, &diagnostics);
            REQUIRE(run != NULL && twin != NULL);
            Random random = random_stream(seed, 0, 0, 0);
            while (run->world->tick < TICKS && !run_has_ended(run)) {
                check_step(run, twin, &random, &seen);
            }
            run_free(run);
            run_free(twin);
            experiment_free(experiment);
            diagnostics_free(&diagnostics);
        }
        print_message("%s: %zu decisions, %zu changed by an input, %zu by a weight\n",
                      world_type_at(world)->name, seen.accounts, seen.input_changes,
                      seen.weight_changes);
        assert_true(seen.accounts > 20 && seen.weight_changes > 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_names_the_action_and_the_smallest_changes_change_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
