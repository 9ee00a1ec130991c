/* Reads Lua text token by token, just closely enough to tell where each chain of `..` lies. */
#include "modules/lua/chains.h"

#include <stdbool.h>
#include <string.h>

enum { DEEPEST_NESTING = 256 /* Lua itself refuses more than 200 */ };

/* ---- Tokens ---- */

typedef enum Token {
    TOKEN_BLANK,
    TOKEN_NAME,
    TOKEN_LITERAL,
    TOKEN_STRING,
    TOKEN_JOIN,
    TOKEN_TIGHTER, /* an operator that binds tighter than `..` */
    TOKEN_BRACKET,
    TOKEN_TABLE,
    TOKEN_FUNCTION,
    TOKEN_BLOCK,
    TOKEN_CLOSE,
    TOKEN_OTHER, /* no operand of `..` reaches across it */
} Token;

/* Each of these gives what follows the token that starts at `at`. */

static const char *skip_quoted(const char *at, const char *end) {
    char quote = *at++;
    while (at < end && *at != quote) at += *at == '\\' && at + 1 < end ? 2 : 1;
    return at < end ? at + 1 : end;
}

static const char *skip_equals(const char *at, const char *end) {
    while (at < end && *at == '=') at++;
    return at;
}

/* NULL if no long bracket opens here. */
static const char *skip_bracketed(const char *at, const char *end) {
    if (at == end || *at != '[') return NULL;
    const char *inside = skip_equals(at + 1, end);
    if (inside == end || *inside != '[') return NULL;
    for (const char *close = inside + 1; close < end; close++) {
        if (*close != ']') continue;
        const char *last = skip_equals(close + 1, end);
        if (last < end && *last == ']' && last - close == inside - at) return last + 1;
    }
    return end;
}

static bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

static bool is_in_word(char letter) {
    return is_digit(letter) || letter == '_' || ((letter | ' ') >= 'a' && (letter | ' ') <= 'z');
}

static Token word_token(const char *word, size_t length) {
    static const struct {
        const char *word;
        Token token;
    } keywords[] = {{"and", TOKEN_OTHER},     {"break", TOKEN_OTHER},  {"do", TOKEN_BLOCK},
                    {"else", TOKEN_OTHER},    {"elseif", TOKEN_OTHER}, {"end", TOKEN_CLOSE},
                    {"false", TOKEN_LITERAL}, {"for", TOKEN_OTHER},    {"function", TOKEN_FUNCTION},
                    {"goto", TOKEN_OTHER},    {"if", TOKEN_BLOCK},     {"in", TOKEN_OTHER},
                    {"local", TOKEN_OTHER},   {"nil", TOKEN_LITERAL},  {"not", TOKEN_TIGHTER},
                    {"or", TOKEN_OTHER},      {"repeat", TOKEN_OTHER}, {"return", TOKEN_OTHER},
                    {"then", TOKEN_OTHER},    {"true", TOKEN_LITERAL}, {"until", TOKEN_OTHER},
                    {"while", TOKEN_OTHER}};
    for (size_t i = 0; i < sizeof keywords / sizeof *keywords; i++)
        if (strlen(keywords[i].word) == length && memcmp(keywords[i].word, word, length) == 0)
            return keywords[i].token;
    return TOKEN_NAME;
}

/* The sign in an exponent passes for an operator, which comes to the same. */
static Token read_word(const char **at, const char *end) {
    const char *start = *at;
    bool is_number = is_digit(*start);
    while (*at < end && (is_in_word(**at) || (is_number && **at == '.'))) ++*at;
    return is_number ? TOKEN_LITERAL : word_token(start, (size_t)(*at - start));
}

static bool take(const char **at, const char *end, const char *word) {
    size_t length = strlen(word);
    bool found = (size_t)(end - *at) >= length && memcmp(*at, word, length) == 0;
    if (found) *at += length;
    return found;
}

static Token read_sign(const char **at, const char *end, bool after_operand) {
    if (take(at, end, "...")) return TOKEN_LITERAL;
    if (take(at, end, "..")) return TOKEN_JOIN;
    if (take(at, end, "::") || take(at, end, "~=")) return TOKEN_OTHER;
    char sign = *(*at)++;
    if (strchr(" \t\n\r\f\v", sign)) return TOKEN_BLANK;
    if (strchr("+-*/%^#.:", sign) || (sign == '~' && !after_operand)) return TOKEN_TIGHTER;
    if (strchr("([", sign)) return TOKEN_BRACKET;
    if (strchr(")]}", sign)) return TOKEN_CLOSE;
    return sign == '{' ? TOKEN_TABLE : TOKEN_OTHER;
}

static Token read_token(const char **at, const char *end, bool after_operand) {
    bool is_comment = take(at, end, "--");
    const char *after = skip_bracketed(*at, end);
    if (!after && !is_comment && (**at == '"' || **at == '\'')) after = skip_quoted(*at, end);
    if (after) {
        *at = after;
        return is_comment ? TOKEN_BLANK : TOKEN_STRING;
    }
    if (!is_comment)
        return is_in_word(**at) ? read_word(at, end) : read_sign(at, end, after_operand);
    while (*at < end && **at != '\n' && **at != '\r') ++*at;
    return TOKEN_BLANK;
}

/* ---- Chains ---- */

/* What the last token ended: a prefix is an operand that can be called or indexed. */
typedef enum Ending { ENDS_NOTHING, ENDS_OPERAND, ENDS_PREFIX } Ending;

/* The inside of a bracket or block. */
typedef struct Level {
    uint8_t *start; /* the mark of the first token of what could be a chain, or NULL */
    bool joined;
    Ending ending; /* what its close will end */
} Level;

typedef struct Reader {
    Level levels[DEEPEST_NESTING], *level;
    Ending ending;
    uint8_t *last_end; /* the mark just past the last token */
} Reader;

static void end_chain(Reader *reader) {
    if (reader->level->joined) *reader->last_end |= MARK_CHAIN_END;
    reader->level->joined = false;
    reader->level->start = NULL;
}

static void enter(Reader *reader, Ending ending) {
    if (reader->level < reader->levels + DEEPEST_NESTING - 1) reader->level++;
    *reader->level = (Level){.ending = ending};
}

/* An operand straight after another starts a new statement, unless it is an argument or index. */
static bool ends_chain(Token token, Ending before) {
    switch (token) {
    case TOKEN_NAME:
    case TOKEN_LITERAL:
    case TOKEN_FUNCTION: return before != ENDS_NOTHING;
    case TOKEN_BRACKET: return before == ENDS_OPERAND;
    default: return token >= TOKEN_BLOCK;
    }
}

static void follow(Reader *reader, Token token, uint8_t *mark) {
    Ending before = reader->ending, called = before == ENDS_PREFIX ? ENDS_PREFIX : ENDS_OPERAND;
    if (token == TOKEN_BRACKET && before == ENDS_OPERAND && reader->level->joined)
        *mark |= MARK_STATEMENT;
    if (ends_chain(token, before)) end_chain(reader);
    if (token < TOKEN_BLOCK && !reader->level->start) reader->level->start = mark;
    reader->ending = ENDS_NOTHING;
    switch (token) {
    case TOKEN_NAME: reader->ending = ENDS_PREFIX; break;
    case TOKEN_LITERAL: reader->ending = ENDS_OPERAND; break;
    case TOKEN_STRING: reader->ending = called; break;
    case TOKEN_BRACKET: enter(reader, ENDS_PREFIX); break;
    case TOKEN_TABLE: enter(reader, called); break;
    case TOKEN_FUNCTION: enter(reader, ENDS_OPERAND); break;
    case TOKEN_BLOCK: enter(reader, ENDS_NOTHING); break;
    case TOKEN_CLOSE:
        reader->ending = reader->level->ending;
        if (reader->level > reader->levels) reader->level--;
        break;
    case TOKEN_JOIN:
        *reader->level->start |= MARK_CHAIN_START;
        *mark |= MARK_JOIN;
        reader->level->joined = true;
        break;
    default: break;
    }
}

void chains_mark(const char *text, size_t size, uint8_t *marks) {
    Reader reader = {.last_end = marks};
    reader.level = reader.levels;
    for (const char *at = text, *end = text + size; at < end;) {
        uint8_t *mark = marks + (at - text);
        if (*at == '^') *mark |= MARK_POWER;
        Token token = read_token(&at, end, reader.ending != ENDS_NOTHING);
        if (token == TOKEN_BLANK) continue;
        follow(&reader, token, mark);
        reader.last_end = marks + (at - text);
    }
    end_chain(&reader);
}
