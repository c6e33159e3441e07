#include "gen/sieve_position.h"

enum {
    SIDE = GP_SIDE,
    BANDS = GP_BANDS,
    BAND_CELLS = GP_BAND_CELLS,
    WORDS = 4,
    MOST_CANDIDATES = 64 * WORDS
};

/* Exactly one candidate is true in each cell, and for each digit in each row, column and box. */
enum { GROUP_KINDS = 4, GROUPS_OF_KIND = SIDE * SIDE };

typedef struct {
    uint64_t words[WORDS];
} candidate_set;

typedef struct {
    uint8_t cell, digit;
    uint8_t groups[GROUP_KINDS];
    candidate_set rivals;   /* false if it is true */
    candidate_set partners; /* true if it is false */
    candidate_set implied;  /* the partners of its rivals: true if it is true */
} candidate;

typedef struct {
    int count;
    candidate candidates[MOST_CANDIDATES];
} network;

static inline void add_all(candidate_set *set, const candidate_set *more)
{
    for (int word = 0; word < WORDS; word++)
        set->words[word] |= more->words[word];
}

static bool list_candidates(network *n, const gp_sieve_position *p)
{
    n->count = 0;
    for (int band = 0; band < BANDS; band++) {
        for (int digit = 0; digit < SIDE; digit++) {
            GP_FOR_BITS (place, gp_sieve_places(p, digit)[band]) {
                if (n->count == MOST_CANDIDATES)
                    return false;
                int cell = band * BAND_CELLS + place;
                int column = cell % SIDE;
                int first = digit * SIDE;
                n->candidates[n->count++] = (candidate){
                    .cell = cell,
                    .digit = digit,
                    .groups = {cell, first + cell / SIDE, first + column,
                               first + band * 3 + column / 3},
                };
            }
        }
    }
    return true;
}

static void link_groups(network *n, int kind)
{
    candidate_set members[GROUPS_OF_KIND] = {0};
    uint8_t sizes[GROUPS_OF_KIND] = {0};
    for (int i = 0; i < n->count; i++) {
        int group = n->candidates[i].groups[kind];
        members[group].words[i / 64] |= UINT64_C(1) << i % 64;
        sizes[group]++;
    }
    for (candidate *c = n->candidates; c < n->candidates + n->count; c++) {
        add_all(&c->rivals, &members[c->groups[kind]]);
        if (sizes[c->groups[kind]] == 2)
            add_all(&c->partners, &members[c->groups[kind]]);
    }
}

static void link_candidates(network *n)
{
    for (int kind = 0; kind < GROUP_KINDS; kind++)
        link_groups(n, kind);
    for (int i = 0; i < n->count; i++) {
        n->candidates[i].rivals.words[i / 64] &= ~(UINT64_C(1) << i % 64);
        n->candidates[i].partners.words[i / 64] &= ~(UINT64_C(1) << i % 64);
    }
    for (candidate *c = n->candidates; c < n->candidates + n->count; c++)
        for (int word = 0; word < WORDS; word++)
            GP_FOR_BITS (bit, c->rivals.words[word])
                add_all(&c->implied, &n->candidates[word * 64 + bit].partners);
}

static bool implies_a_rival(const network *n, const candidate *start)
{
    candidate_set reached = start->implied;
    candidate_set followed = {0};
    for (bool grew = true; grew;) {
        grew = false;
        for (int word = 0; word < WORDS; word++) {
            if (reached.words[word] & start->rivals.words[word])
                return true;
            uint64_t fresh = reached.words[word] & ~followed.words[word];
            followed.words[word] |= fresh;
            grew |= fresh != 0;
            GP_FOR_BITS (bit, fresh)
                add_all(&reached, &n->candidates[word * 64 + bit].implied);
        }
    }
    return false;
}

bool gp_sieve_remove_by_chains(gp_sieve_position *p)
{
    network n;
    if (!list_candidates(&n, p))
        return false;
    link_candidates(&n);
    bool removed = false;
    for (const candidate *c = n.candidates; c < n.candidates + n.count; c++) {
        if (p->solution[c->cell] != c->digit + 1 && implies_a_rival(&n, c)) {
            p->wrong[c->digit][c->cell / BAND_CELLS] &= ~(1U << c->cell % BAND_CELLS);
            removed = true;
        }
    }
    return removed;
}
