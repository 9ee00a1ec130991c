/* Folds names to one spelling, and finds the nearest to a misspelt one. */
#include "base/names.h"

#include <stdio.h>
#include <string.h>

#include "base/unicode.h"
#include "silt/authoring.h"

enum {
    MAX_LETTERS = NAME_ROOM / 4 - 1,
    MAX_GUESSED_BYTES = 64,
    NO_BREAK_SPACE = 0xA0,
    SHARP_S = 0xDF,
    DOTLESS_I = 0x131,
    DOT_ABOVE = 0x307,
    FIRST_DASH = 0x2010,
    LAST_DASH = 0x2015,
    WIDE_SPACE = 0x3000,
    FIRST_WIDE = 0xFF01, /* the full-width forms of "!" to "~" */
    LAST_WIDE = 0xFF5E,
};

typedef struct Letters {
    uint32_t at[MAX_LETTERS];
    size_t count;
} Letters;

static char fold_ascii(char letter) {
    if (letter == ' ' || letter == '-') return '_';
    return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

static uint32_t read_letter(const char **text) {
    const unsigned char *at = (const unsigned char *)*text;
    uint32_t letter = *at++;
    int following = (letter >= 0xC0) + (letter >= 0xE0) + (letter >= 0xF0);
    if (following) letter &= 0x3FU >> following;
    for (; following && (*at & 0xC0) == 0x80; following--) letter = letter << 6 | (*at++ & 0x3FU);
    *text = (const char *)at;
    return letter;
}

static size_t write_letter(uint32_t letter, char *out) {
    static const unsigned char LEADS[] = {0, 0xC0, 0xE0, 0xF0};
    int following = (letter >= 0x80) + (letter >= 0x800) + (letter >= 0x10000);
    *out++ = (char)(LEADS[following] | letter >> 6 * following);
    for (int i = following - 1; i >= 0; i--) *out++ = (char)(0x80 | (letter >> 6 * i & 0x3F));
    return (size_t)following + 1;
}

static void append_in_order(Letters *letters, uint32_t letter) {
    if (letters->count == MAX_LETTERS) return;
    unsigned order = unicode_mark_order(letter);
    size_t at = letters->count++;
    for (; order && at && unicode_mark_order(letters->at[at - 1]) > order; at--)
        letters->at[at] = letters->at[at - 1];
    letters->at[at] = letter;
}

static uint32_t fold_letter(uint32_t letter) {
    if (letter == NO_BREAK_SPACE || letter == WIDE_SPACE) return '_';
    if (letter >= FIRST_DASH && letter <= LAST_DASH) return '_';
    if (letter == DOTLESS_I) return 'i';
    if (letter >= FIRST_WIDE && letter <= LAST_WIDE) letter -= FIRST_WIDE - '!';
    return letter < 0x80 ? (uint32_t)fold_ascii((char)letter) : unicode_fold(letter);
}

static void append_folded(Letters *letters, uint32_t letter) {
    uint32_t base = 0;
    uint32_t mark = 0;
    letter = fold_letter(letter);
    if (letter == SHARP_S) {
        append_in_order(letters, 's');
        append_in_order(letters, 's');
    } else if (unicode_split(letter, &base, &mark)) {
        append_folded(letters, base);
        append_folded(letters, mark);
    } else if (letter != DOT_ABOVE || !letters->count || letters->at[letters->count - 1] != 'i') {
        /* Turkish pairs its four i's otherwise than English does, so they are all one here. */
        append_in_order(letters, letter);
    }
}

size_t name_fold(const char *name, char folded[NAME_ROOM]) {
    size_t size = 0;
    for (; name[size] && !(name[size] & 0x80) && size < MAX_LETTERS; size++)
        folded[size] = fold_ascii(name[size]);
    if (name[size]) {
        Letters letters = {.count = 0};
        while (*name && letters.count < MAX_LETTERS) append_folded(&letters, read_letter(&name));
        size = 0;
        for (size_t i = 0; i < letters.count; i++)
            size += write_letter(letters.at[i], folded + size);
    }
    folded[size] = '\0';
    return size;
}

bool names_match(const char *first, const char *second) {
    for (size_t i = 0; !((first[i] | second[i]) & 0x80); i++) {
        if (fold_ascii(first[i]) != fold_ascii(second[i])) return false;
        if (!first[i]) return true;
    }
    char folded[2][NAME_ROOM];
    name_fold(first, folded[0]);
    name_fold(second, folded[1]);
    return strcmp(folded[0], folded[1]) == 0;
}

static void respell(char *key, const char *british, const char *american) {
    char *at = strstr(key, british);
    if (!at) return;
    const char *rest = at + strlen(british);
    while (*american) *at++ = *american++;
    memmove(at, rest, strlen(rest) + 1);
}

bool key_matches(const char *written, const char *declared) {
    if (names_match(written, declared)) return true;
    if (!strstr(declared, "color") && !strstr(declared, "center")) return false;
    char folded[NAME_ROOM];
    name_fold(written, folded);
    respell(folded, "colour", "color");
    respell(folded, "centre", "center");
    return names_match(folded, declared);
}

static size_t least(size_t first, size_t second) {
    return first < second ? first : second;
}

/* Insertions, deletions, changes and swaps of neighbours (Damerau and Levenshtein). */
static size_t edit_distance(const char *from, size_t rows, const char *to, size_t columns) {
    size_t costs[3][MAX_GUESSED_BYTES + 1] = {{0}};
    for (size_t column = 0; column <= columns; column++) costs[0][column] = column;
    for (size_t row = 1; row <= rows; row++) {
        size_t *now = costs[row % 3];
        const size_t *last = costs[(row + 2) % 3];
        const size_t *before = costs[(row + 1) % 3];
        now[0] = row;
        for (size_t column = 1; column <= columns; column++) {
            now[column] = least(least(last[column], now[column - 1]) + 1,
                                last[column - 1] + (from[row - 1] != to[column - 1]));
            if (row > 1 && column > 1 && from[row - 1] == to[column - 2] &&
                from[row - 2] == to[column - 1])
                now[column] = least(now[column], before[column - 2] + 1);
        }
    }
    return costs[rows % 3][columns];
}

static void add_rival(Guess *guess, const char *name) {
    bool known = names_match(name, guess->best);
    for (size_t i = 0; i < guess->rival_count; i++) known |= names_match(name, guess->rivals[i]);
    if (!known && guess->rival_count < MOST_RIVALS) guess->rivals[guess->rival_count++] = name;
}

void guess_offer(Guess *guess, const char *name) {
    char written[NAME_ROOM];
    char offered[NAME_ROOM];
    size_t written_size = name_fold(guess->written, written);
    size_t offered_size = name_fold(name, offered);
    size_t shorter = least(written_size, offered_size);
    if (written_size > MAX_GUESSED_BYTES || offered_size > MAX_GUESSED_BYTES) return;
    size_t allowed = least((written_size + 1) / 3, 3);
    size_t distance = edit_distance(written, written_size, offered, offered_size);
    /* A name cut short or drawn out ("temp", "ignites_at") is a weaker clue than any slip. */
    bool part = shorter >= 4 && (strstr(offered, written) || strstr(written, offered));
    if (distance > allowed && !part) return;
    if (guess->best && distance >= guess->distance) {
        if (distance == guess->distance) add_rival(guess, name);
        return;
    }
    guess->best = name;
    guess->rival_count = 0;
    guess->distance = distance;
}

const char *guess_hint(Guess *guess) {
    if (!guess->best) return NULL;
    snprintf(guess->hint, sizeof guess->hint, "did you mean \"%s\"?", guess->best);
    for (size_t i = 0; i < guess->rival_count; i++) {
        size_t used = strlen(guess->hint);
        snprintf(guess->hint + used, sizeof guess->hint - used, " Or \"%s\"?", guess->rivals[i]);
    }
    return guess->hint;
}

const char *silt_nearest(const char *word, const char *const *names) {
    Guess guess = {.written = word};
    while (*names) guess_offer(&guess, *names++);
    return guess.best;
}
