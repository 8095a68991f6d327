// A genome is a list of records, each a row of genes. It has the shape of its XML: record 0 is the
// <creature> element, and the others are the elements inside it, in file order. So reading, saving,
// undo and comparing are written once, and a world only says what the records mean.
#pragma once

#include "core/base/field.h"
#include "core/base/space.h"
#include "core/network/network.h"
#include "core/worlds/scene.h"

typedef struct WorldType WorldType;

typedef struct RecordKind {
    const char *name; // the element's: "creature", "eye"
    const char *help;
    FieldTable genes; // its attributes
    // The kind that holds this one, as an index into GenomeType.kinds. A record belongs to the
    // nearest record of that kind before it.
    size_t parent;
    const char *content; // a text gene written between the tags and not as an attribute, or NULL
    bool is_part;        // a part of the body, which people can add, move and remove
} RecordKind;

typedef struct Record {
    size_t kind;
    Value *genes;  // one for each of the kind's fields; files state those that are `given`
    size_t source; // which element of its file this was read from, or NOT_FOUND: for the splicing
} Record;

typedef struct Genome {
    const WorldType *world;
    char *name; // never NULL
    LIST(Record) records;
} Genome;

// A genome in the form that its world runs. The world's own struct begins with this.
typedef struct Phenotype {
    uint64_t hash; // of all that affects a run: no names, and no ways of spelling
} Phenotype;

typedef struct PuppetType PuppetType;
typedef struct GeneChanges GeneChanges;
typedef struct NetworkMatch NetworkMatch;
typedef struct Condition Condition;

// Something that follows from a genome and is no gene: a count, which may be of points in space.
typedef struct GenomeFact {
    const char *name; // "joints"
    size_t count;
    Vector3 *points; // `count` of them, which the fact owns; or NULL
} GenomeFact;

typedef LIST(GenomeFact) GenomeFacts;

// What a world knows about its genomes. Only `check` may be given one that has not passed it.
typedef struct GenomeType {
    const RecordKind *kinds; // kinds[0] is "creature"
    size_t kind_count;

    // Optional. Reports what the field tables cannot: errors with a ValuePlace, and warnings.
    void (*check)(const Genome *genome, Diagnostics *diagnostics);
    Phenotype *(*express)(const Genome *genome);
    void (*free_phenotype)(Phenotype *phenotype);
    // The world's standard founder.
    Genome *(*sample)(void);

    // Appends the genome's networks. Their constant strings outlive the genome.
    void (*networks)(const Genome *genome, Networks *out);
    // Writes a legal weight into the gene of a link of one of this genome's own networks.
    void (*set_weight)(Genome *genome, const Network *network, size_t link, double weight);
    // Adds a link between two nodes, or says why there can be none.
    bool (*add_link)(Genome *genome, const Network *network, size_t from, size_t to, double weight,
                     Diagnostics *diagnostics);

    // Afterwards the link is gone, or weighs 0 where all links always exist. It may be NULL if no
    // weight can be 0.
    void (*remove_link)(Genome *genome, const Network *network, size_t link);

    // The rest, up to the portrait, is optional.
    // Writes a legal property whose gene is no plain field of a record that exists.
    void (*set_property)(Genome *genome, const Network *network, size_t node, NodePropertyKind kind,
                         double value);
    // Called before a gene takes a new value, to make the rest of the genome go with it. It may
    // remove records after this one.
    void (*follow_gene)(Genome *genome, size_t record, size_t field, const Value *value);
    // Whether a gene has any effect in this genome.
    bool (*gene_applies)(const Genome *genome, size_t record, size_t field);
    // Warns of what is legal and probably unmeant, beyond what genome_review() sees in networks.
    void (*review)(const Genome *genome, const Networks *networks, Diagnostics *diagnostics);
    // Gives a diagnostic the ValuePlace of a node that has no record of its own.
    void (*place_node)(const Genome *genome, const Node *node, Diagnostic *diagnostic);
    // Appends what `describe` should tell beside the genes.
    void (*facts)(const Genome *genome, GenomeFacts *out);
    // For comparing: what differs in a body that a text describes, and plain words for a situation.
    void (*compare_bodies)(const Genome *before, const Genome *after, const NetworkMatch *brains,
                           GeneChanges *changes);
    void (*word_situation)(const Network *network, const Condition *conditions, size_t count,
                           Text *out);
    // For kinds that are parts. `add_part` returns the new record, and `point` is the portrait's.
    size_t (*add_part)(Genome *genome, size_t kind);
    void (*remove_part)(Genome *genome, size_t record);
    void (*move_part)(Genome *genome, size_t record, Vector point);

    // Draws the creature alone at the origin, facing right. Shapes carry their record as their id.
    void (*portrait)(const Genome *genome, const Viewport *viewport, Scene *scene);
    const PuppetType *puppet; // for a body that its network can move; else NULL
} GenomeType;

// Has the root record, with every gene at its default.
Genome *genome_new(const WorldType *world, const char *name);
Genome *genome_copy(const Genome *genome);
void genome_free(Genome *genome);
// Whether name, records and values are the same, as written.
bool genome_equal(const Genome *a, const Genome *b);

// The new record has default genes. The pointer is valid until the next change of the list.
Record *genome_insert(Genome *genome, size_t index, size_t kind);
Record *genome_append(Genome *genome, size_t kind);
// Removes the record and those inside it.
void genome_remove(Genome *genome, size_t index);
// The index after the last record inside this one.
size_t genome_record_end(const Genome *genome, size_t index);
const RecordKind *genome_kind(const Genome *genome, size_t index);

// Checks required genes, ranges and the world's own rules. Returns false if it added an error.
bool genome_check(const Genome *genome, Diagnostics *diagnostics);
// Equal for genomes that behave alike in a run, however they are named and spelt.
uint64_t genome_hash(const Genome *genome);
// The caller frees the result with networks_free().
Networks genome_networks(const Genome *genome);
// False for a gene that has no effect in this genome, and need not be shown.
bool genome_gene_applies(const Genome *genome, size_t record, size_t field);
