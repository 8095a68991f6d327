#include "core/run/watching/journal.h"

#include "core/base/numbers.h"
#include "core/run/intervention_text.h"
#include "core/run/watching/decision_text.h"

#include <inttypes.h>

enum { BRIEF_ENTRIES = 1000, BRIEF_VALUES = 12 };

const char *const ENTRY_KIND_NAMES[ENTRY_KIND_COUNT] = {"birth", "mutation",     "death",
                                                        "bite",  "intervention", "decision"};

typedef struct Reporter {
    Observer observer;
    const World *world;
    JournalTopic topic;
    Networks networks; // of the topic's creature
    Journal decisions, events;
    size_t passing_network, passing_entry; // the list of those passed over; the entry counts from 1
    int64_t left_out;
    EntryKind left_out_kind;
} Reporter;

int64_t entry_tick(const Entry *entry) {
    return entry->step - (entry->kind == ENTRY_DECISION ? 1 : 0);
}

bool journal_topic_is_over(JournalTopic topic, const World *world) {
    return topic.creature != 0 && topic.creature <= world->last_id &&
           world_find_body(world, topic.creature) == NOT_FOUND;
}

static bool wants(JournalTopic topic, EntryKind kind) {
    const uint32_t also = kind == ENTRY_MUTATION ? 1U << ENTRY_BIRTH : 0;
    return (topic.kinds & (1U << kind | also)) != 0;
}

static Entry entry_new(const Reporter *reporter, EntryKind kind, Id creature, Id other) {
    return (Entry){kind, reporter->world->tick, creature, other, .amount = (double)NAN};
}

static void describe_event(const Entry *entry, Text *out) {
    text_printf(out, "%" PRId64, entry->creature);
    if (entry->kind == ENTRY_BITE) {
        text_printf(out, " bit %" PRId64 " for %s energy", entry->other,
                    number_rounded(entry->amount, 4).text);
    } else if (entry->kind == ENTRY_DEATH) {
        text_printf(out, " died (%s)", entry->cause);
        if (entry->other != 0) {
            text_printf(out, ", killed by %" PRId64, entry->other);
        }
    } else {
        if (entry->other != 0) {
            text_printf(out, " was born to %" PRId64, entry->other);
        } else {
            text_append(out, entry->step == 0 ? " is a founder" : " came into the world");
        }
        text_append(out, entry->kind == ENTRY_MUTATION ? ", with a mutation" : "");
    }
}

static void note_event(Observer *observer, const Event *event) {
    Reporter *reporter = (Reporter *)observer;
    const JournalTopic topic = reporter->topic;
    const EntryKind kind = event->kind == EVENT_DEATH  ? ENTRY_DEATH
                           : event->kind == EVENT_BITE ? ENTRY_BITE
                           : event->mutant             ? ENTRY_MUTATION
                                                       : ENTRY_BIRTH;
    if (!wants(topic, kind) || (topic.creature != 0 && topic.creature != event->creature &&
                                topic.creature != event->other)) {
        return;
    }
    if (topic.brief && reporter->events.count >= BRIEF_ENTRIES) {
        reporter->left_out++;
        reporter->left_out_kind = kind;
        return;
    }
    Entry entry = entry_new(reporter, kind, event->creature, event->other);
    if (kind == ENTRY_DEATH) {
        entry.cause = reporter->world->type->death_causes[event->cause];
    } else if (kind == ENTRY_BITE) {
        entry.amount = event->amount;
    }
    Text text = {0};
    describe_event(&entry, &text);
    entry.text = text_release(&text);
    LIST_PUSH(&reporter->events, entry);
}

static Entry decision_entry(const Reporter *reporter, const Decision *decision, Id other) {
    Entry entry = entry_new(reporter, ENTRY_DECISION, decision->creature, other);
    entry.question = reporter->networks.items[decision->network].purpose;
    return entry;
}

// One line for all that a network passed over, as there is one such decision for each neighbour.
static void note_passing_over(Reporter *reporter, const Decision *decision) {
    if (reporter->passing_entry == 0 || reporter->passing_network != decision->network) {
        Entry entry = decision_entry(reporter, decision, 0);
        entry.text =
            string_printf("%s: Passed over %" PRId64,
                          reporter->networks.items[decision->network].name, decision->subject);
        LIST_PUSH(&reporter->decisions, entry);
        reporter->passing_network = decision->network;
        reporter->passing_entry = reporter->decisions.count;
        return;
    }
    Entry *entry = &reporter->decisions.items[reporter->passing_entry - 1];
    char *longer = string_printf("%s, %" PRId64, entry->text, decision->subject);
    free(entry->text);
    entry->text = longer;
}

static void note_decision(Observer *observer, const Decision *decision) {
    Reporter *reporter = (Reporter *)observer;
    if (decision->creature != reporter->topic.creature ||
        decision->network >= reporter->networks.count) {
        return;
    }
    if (reporter->topic.brief && decision_passes_over(&reporter->networks, decision)) {
        note_passing_over(reporter, decision);
        return;
    }
    Entry entry = decision_entry(reporter, decision, decision->subject);
    Text text = {0};
    decision_describe(&reporter->networks, decision,
                      reporter->topic.brief ? BRIEF_VALUES : SIZE_MAX, &text);
    entry.text = text_release(&text);
    LIST_PUSH(&reporter->decisions, entry);
}

static void note_interventions(Reporter *reporter, const Experiment *experiment) {
    const int64_t tick = reporter->world->tick;
    const size_t end = experiment_first_intervention(experiment, tick + 1);
    for (size_t i = experiment_first_intervention(experiment, tick); i < end; i++) {
        const Intervention *done = &experiment->interventions.items[i];
        if (reporter->topic.creature == 0 || reporter->topic.creature == done->id) {
            Entry entry = entry_new(reporter, ENTRY_INTERVENTION, done->id, 0);
            Text text = {0};
            intervention_describe(experiment->world, done, &text);
            entry.text = text_release(&text);
            LIST_PUSH(&reporter->events, entry);
        }
    }
}

static void finish(Reporter *reporter, const Run *run, Journal *journal) {
    if (reporter->left_out > 0) {
        Entry entry = entry_new(reporter, reporter->left_out_kind, 0, 0);
        entry.text = string_printf("and %s more at this tick, which a saved log lists",
                                   number_grouped(reporter->left_out).text);
        LIST_PUSH(&reporter->events, entry);
    }
    if (wants(reporter->topic, ENTRY_INTERVENTION)) {
        note_interventions(reporter, run->experiment);
    }
    journal_take(journal, &reporter->decisions);
    journal_take(journal, &reporter->events);
    networks_free(&reporter->networks);
}

void journal_begin(Journal *journal, const Run *run, JournalTopic topic) {
    const World *world = run->world;
    Reporter reporter = {.world = world, .topic = topic};
    for (size_t i = 0; i < world->type->body_count(world); i++) {
        const Body body = world->type->body(world, i);
        if (body.alive) {
            note_event(&reporter.observer, &(Event){.kind = EVENT_BIRTH, .creature = body.id});
        }
    }
    finish(&reporter, run, journal);
}

void journal_step(Journal *journal, Run *run, JournalTopic topic) {
    const World *world = run->world;
    Reporter reporter = {.observer = {.on_event = note_event}, .world = world, .topic = topic};
    const size_t index = topic.creature != 0 && wants(topic, ENTRY_DECISION)
                             ? world_find_body(world, topic.creature)
                             : NOT_FOUND;
    const Body body = index != NOT_FOUND ? world->type->body(world, index) : (Body){0};
    if (body.alive && body.genotype != NULL) {
        reporter.networks = genome_networks(body.genotype->genome);
        reporter.observer.on_decision = note_decision;
    }
    run_step(run, &reporter.observer, NULL);
    finish(&reporter, run, journal);
}

void journal_remove(Journal *journal, size_t first, size_t end) {
    if (first >= end) {
        return;
    }
    for (size_t i = first; i < end; i++) {
        free(journal->items[i].text);
    }
    memmove(&journal->items[first], &journal->items[end], (journal->count - end) * sizeof(Entry));
    journal->count -= end - first;
}

void journal_take(Journal *journal, Journal *more) {
    for (size_t i = 0; i < more->count; i++) {
        LIST_PUSH(journal, more->items[i]);
    }
    LIST_FREE(more);
}

void journal_free(Journal *journal) {
    journal_remove(journal, 0, journal->count);
    LIST_FREE(journal);
}
