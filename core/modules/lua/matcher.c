/* A backtracking matcher for the patterns of Lua's manual, section 6.4.1. */
#include "modules/lua/matcher.h"

#include <ctype.h>

enum { STEPS_AN_INSTRUCTION = 4, STEPS_A_BATCH = 1024, DEEPEST_CHOICE = 200 };

/* A part of a pattern that stands for one character: a letter, a class or a set. */
typedef struct Item {
    const char *start, *end;
} Item;

void matcher_pay(Matcher *matcher) {
    size_t instructions = 1 + matcher->unpaid / STEPS_AN_INSTRUCTION;
    matcher->unpaid = 0;
    sandbox_charge(matcher->lua, (double)instructions);
}

void matcher_spend(Matcher *matcher, size_t steps) {
    matcher->unpaid += steps;
    if (matcher->unpaid >= STEPS_A_BATCH) matcher_pay(matcher);
}

static const char *fail(Matcher *matcher, const char *message) {
    matcher_pay(matcher);
    luaL_error(matcher->lua, "%s", message);
    return NULL;
}

/* ---- One character ---- */

static Item item_at(Matcher *matcher, const char *start) {
    const char *at = start + 1, *end = matcher->pattern_end;
    if (*start == '%') {
        if (at == end) fail(matcher, "malformed pattern (ends with '%')");
        return (Item){start, at + 1};
    }
    if (*start != '[') return (Item){start, at};
    at += *at == '^';
    for (const char *first = at; at < end; at += *at == '%' && at + 1 < end ? 2 : 1)
        if (*at == ']' && at > first) return (Item){start, at + 1};
    matcher_spend(matcher, (size_t)(end - start));
    fail(matcher, "malformed pattern (missing ']')");
    return (Item){start, end};
}

static bool class_holds(unsigned char name, unsigned char letter) {
    static int (*const tests['z' - 'a' + 1])(int) = {
        ['a' - 'a'] = isalpha, ['c' - 'a'] = iscntrl, ['d' - 'a'] = isdigit, ['g' - 'a'] = isgraph,
        ['l' - 'a'] = islower, ['p' - 'a'] = ispunct, ['s' - 'a'] = isspace, ['u' - 'a'] = isupper,
        ['w' - 'a'] = isalnum, ['x' - 'a'] = isxdigit};
    bool negated = name >= 'A' && name <= 'Z';
    int index = name - (negated ? 'A' : 'a');
    if (index == 'z' - 'a') return (letter == 0) != negated;
    if (index < 0 || index > 'z' - 'a' || !tests[index]) return name == letter;
    return (tests[index](letter) != 0) != negated;
}

static bool set_holds(Item set, unsigned char letter) {
    const unsigned char *at = (const unsigned char *)set.start + 1;
    const unsigned char *close = (const unsigned char *)set.end - 1;
    bool negated = *at == '^', found = false;
    for (at += negated; at < close && !found;) {
        if (*at == '%') found = class_holds(at[1], letter), at += 2;
        else if (at + 2 < close && at[1] == '-')
            found = at[0] <= letter && letter <= at[2], at += 3;
        else found = *at++ == letter;
    }
    return found != negated;
}

static bool takes(Matcher *matcher, Item item, const char *at) {
    matcher_spend(matcher, (size_t)(item.end - item.start));
    if (at == matcher->text_end) return false;
    switch (*item.start) {
    case '.': return true;
    case '%': return class_holds((unsigned char)item.start[1], (unsigned char)*at);
    case '[': return set_holds(item, (unsigned char)*at);
    default: return *item.start == *at;
    }
}

/* ---- Parts that leave no choice. Each moves `*part` on, and gives the text's rest or NULL. ----
 */

static const char *take_balanced(Matcher *matcher, const char *at, const char **part) {
    if (matcher->pattern_end - *part < 4)
        return fail(matcher, "malformed pattern (missing arguments to '%b')");
    char open = (*part)[2], close = (*part)[3];
    *part += 4;
    if (at == matcher->text_end || *at != open) return NULL;
    for (size_t depth = 1; ++at < matcher->text_end; matcher_spend(matcher, 1)) {
        if (*at == close) depth--;
        else depth += *at == open;
        if (!depth) return at + 1;
    }
    return NULL;
}

static const char *take_frontier(Matcher *matcher, const char *at, const char **part) {
    if ((*part)[2] != '[') return fail(matcher, "missing '[' after '%f' in pattern");
    Item set = item_at(matcher, *part + 2);
    *part = set.end;
    matcher_spend(matcher, 2 * (size_t)(set.end - set.start));
    unsigned char before = at > matcher->text ? (unsigned char)at[-1] : 0;
    return !set_holds(set, before) && set_holds(set, (unsigned char)*at) ? at : NULL;
}

static const char *take_again(Matcher *matcher, const char *at, const char **part) {
    int index = (*part)[1] - '1';
    *part += 2;
    if (index < 0 || index >= matcher->count || matcher->captures[index].length == CAPTURE_OPEN)
        return fail(matcher,
                    lua_pushfstring(matcher->lua, "invalid capture index %%%d", index + 1));
    Capture capture = matcher->captures[index];
    if (capture.length < 0 || capture.length > matcher->text_end - at) return NULL;
    matcher_spend(matcher, (size_t)capture.length / BYTES_AN_INSTRUCTION);
    return memcmp(capture.start, at, (size_t)capture.length) == 0 ? at + capture.length : NULL;
}

/* ---- Parts that may have to be taken back. Each matches all the rest of the pattern too. ---- */

static const char *match_from(Matcher *matcher, const char *at, const char *part);

static const char *attempt(Matcher *matcher, const char *at, const char *part) {
    if (++matcher->depth > DEEPEST_CHOICE) return fail(matcher, "pattern too complex");
    matcher_spend(matcher, 1);
    const char *end = match_from(matcher, at, part);
    matcher->depth--;
    return end;
}

static const char *open_capture(Matcher *matcher, const char *at, const char *part) {
    if (matcher->count == MOST_CAPTURES) return fail(matcher, "too many captures");
    bool is_position = part[1] == ')';
    matcher->captures[matcher->count++] =
        (Capture){at, is_position ? CAPTURE_POSITION : CAPTURE_OPEN};
    const char *end = attempt(matcher, at, part + 1 + is_position);
    if (!end) matcher->count--;
    return end;
}

static const char *close_capture(Matcher *matcher, const char *at, const char *part) {
    for (int i = matcher->count; i-- > 0;) {
        Capture *capture = &matcher->captures[i];
        if (capture->length != CAPTURE_OPEN) continue;
        capture->length = at - capture->start;
        const char *end = attempt(matcher, at, part + 1);
        if (!end) capture->length = CAPTURE_OPEN;
        return end;
    }
    return fail(matcher, "invalid pattern capture");
}

/* The item has taken the character at `at`, and one of `*+-?` follows it. */
static const char *repeat(Matcher *matcher, Item item, const char *at) {
    const char *rest = item.end + 1, *end;
    if (*item.end == '-') {
        while (!(end = attempt(matcher, at, rest)) && takes(matcher, item, at)) at++;
        return end;
    }
    const char *least = at + (*item.end == '+'), *most = at + 1;
    while (*item.end != '?' && takes(matcher, item, most)) most++;
    while (!(end = attempt(matcher, most, rest)) && most > least) most--;
    return end;
}

static const char *match_from(Matcher *matcher, const char *at, const char *part) {
    while (at && part < matcher->pattern_end) {
        if (*part == '(') return open_capture(matcher, at, part);
        if (*part == ')') return close_capture(matcher, at, part);
        if (*part == '$' && part + 1 == matcher->pattern_end)
            return at == matcher->text_end ? at : NULL;
        matcher_spend(matcher, 1);
        int escaped = *part == '%' ? part[1] : 0;
        if (escaped == 'b') at = take_balanced(matcher, at, &part);
        else if (escaped == 'f') at = take_frontier(matcher, at, &part);
        else if (escaped >= '0' && escaped <= '9') at = take_again(matcher, at, &part);
        else {
            Item item = item_at(matcher, part);
            bool optional = *item.end == '*' || *item.end == '-' || *item.end == '?';
            bool taken = takes(matcher, item, at);
            if (taken && (optional || *item.end == '+')) return repeat(matcher, item, at);
            if (!taken && !optional) return NULL;
            part = item.end + optional;
            at += taken;
        }
    }
    return at;
}

const char *matcher_try(Matcher *matcher, const char *at) {
    matcher->count = matcher->depth = 0;
    return attempt(matcher, at, matcher->pattern);
}
