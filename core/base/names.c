/* Folds names to one spelling, and finds the nearest to a misspelt one. */
#include "base/names.h"

#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

#include "silt/authoring.h"

enum {
    MAX_LETTERS = NAME_ROOM / 4 - 1,
    MAX_GUESSED_BYTES = 64,
    NO_BREAK_SPACE = 0xA0,
    DOTLESS_I = 0x131,
    DOT_ABOVE = 0x307,
    FIRST_DASH = 0x2010,
    LAST_DASH = 0x2015,
    WIDE_SPACE = 0x3000,
    FIRST_WIDE = 0xFF01, /* the full-width forms of "!" to "~" */
    LAST_WIDE = 0xFF5E,
};

static char fold_ascii(char letter) {
    if (letter == ' ' || letter == '-') return '_';
    return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

/* What is one letter in a name, though Unicode tells them apart. */
static int32_t fold_letter(int32_t letter, void *unused) {
    (void)unused;
    if (letter == NO_BREAK_SPACE || letter == WIDE_SPACE) return '_';
    if (letter >= FIRST_DASH && letter <= LAST_DASH) return '_';
    if (letter == DOTLESS_I) return 'i';
    if (letter >= FIRST_WIDE && letter <= LAST_WIDE) letter -= FIRST_WIDE - '!';
    return letter < 0x80 ? fold_ascii((char)letter) : letter;
}

/* Gives 0, and writes nothing, if the name is not UTF-8. */
static size_t fold_unicode(const char *name, char folded[NAME_ROOM]) {
    int32_t letters[MAX_LETTERS];
    ptrdiff_t count = utf8proc_decompose_custom(
        (const uint8_t *)name, 0, letters, MAX_LETTERS,
        UTF8PROC_NULLTERM | UTF8PROC_CASEFOLD | UTF8PROC_DECOMPOSE, fold_letter, NULL);
    size_t size = 0;
    for (ptrdiff_t i = 0; i < count && i < MAX_LETTERS; i++)
        /* Turkish pairs its four i's otherwise than English does, so they are all one here. */
        if (letters[i] != DOT_ABOVE || !i || letters[i - 1] != 'i')
            size += (size_t)utf8proc_encode_char(letters[i], (uint8_t *)folded + size);
    return size;
}

size_t name_fold(const char *name, char folded[NAME_ROOM]) {
    size_t size = 0;
    bool ascii = true;
    for (; name[size] && size < MAX_LETTERS; size++) {
        ascii &= !(name[size] & 0x80);
        folded[size] = fold_ascii(name[size]);
    }
    size_t wide_size = ascii ? 0 : fold_unicode(name, folded);
    if (wide_size) size = wide_size;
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
