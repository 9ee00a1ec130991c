/* string.find, match, gmatch and gsub, on a matcher that is charged for the work that it does. */
#include "modules/lua/matcher.h"

enum { TEXT = 1, PATTERN, RESULT_COST = 8 /* steps */ };

static void start_matcher(Matcher *matcher, lua_State *lua, int text, int pattern) {
    size_t size, length;
    matcher->lua = lua;
    matcher->text = luaL_checklstring(lua, text, &size);
    matcher->pattern = luaL_checklstring(lua, pattern, &length);
    matcher->text_end = matcher->text + size;
    matcher->pattern_end = matcher->pattern + length;
    matcher->unpaid = 0;
    matcher->count = 0;
}

static bool take_anchor(Matcher *matcher) {
    bool anchored = *matcher->pattern == '^';
    matcher->pattern += anchored;
    return anchored;
}

/* Where the third argument says to start, from 0. It may be past the end. */
static lua_Integer first_offset(const Matcher *matcher) {
    lua_Integer size = matcher->text_end - matcher->text;
    lua_Integer first = luaL_optinteger(matcher->lua, 3, 1);
    return first > 0 ? first - 1 : first == 0 || first < -size ? 0 : size + first;
}

typedef struct Span {
    const char *start, *end; /* `end` is NULL if nothing matched */
} Span;

/* The first match from an offset on, passing over an empty one at `last`. */
static Span search(Matcher *matcher, lua_Integer offset, bool anchored, const char *last) {
    Span found = {0};
    for (; !found.end && offset <= matcher->text_end - matcher->text; offset++) {
        found.start = matcher->text + offset;
        found.end = matcher_try(matcher, found.start);
        if (found.end == last) found.end = NULL;
        if (anchored) break;
    }
    matcher_spend(matcher, RESULT_COST * (size_t)(1 + matcher->count));
    matcher_pay(matcher);
    return found;
}

static Span search_plainly(Matcher *matcher, lua_Integer offset) {
    ptrdiff_t length = matcher->pattern_end - matcher->pattern;
    Span found = {0};
    for (; !found.end && offset <= matcher->text_end - matcher->text - length; offset++) {
        const char *at = matcher->text + offset;
        ptrdiff_t same = 0;
        while (same < length && at[same] == matcher->pattern[same]) same++;
        matcher_spend(matcher, 1 + (size_t)same / 2);
        if (same == length) found = (Span){at, at + length};
    }
    matcher_pay(matcher);
    return found;
}

/* Where the pattern has no captures, the whole match is the first. */
static void push_capture(const Matcher *matcher, int index, Span whole) {
    lua_State *lua = matcher->lua;
    Capture capture = {whole.start, whole.end - whole.start};
    if (index < matcher->count) capture = matcher->captures[index];
    else if (index > 0)
        luaL_error(lua, "invalid capture index %%%d in replacement string", index + 1);
    if (capture.length == CAPTURE_OPEN) luaL_error(lua, "unfinished capture");
    if (capture.length == CAPTURE_POSITION) lua_pushinteger(lua, capture.start - matcher->text + 1);
    else lua_pushlstring(lua, capture.start, (size_t)capture.length);
}

static int push_captures(const Matcher *matcher, Span whole) {
    int count = matcher->count ? matcher->count : 1;
    luaL_checkstack(matcher->lua, count, "too many captures");
    for (int i = 0; i < count; i++) push_capture(matcher, i, whole);
    return count;
}

static bool is_plain(Matcher *matcher) {
    const char *at = matcher->pattern;
    while (at < matcher->pattern_end && (!*at || !strchr("^$*+?.([%-", *at))) at++;
    matcher_spend(matcher, (size_t)(at - matcher->pattern));
    return at == matcher->pattern_end;
}

static int string_find(lua_State *lua) {
    Matcher matcher;
    unsign_nans(lua);
    start_matcher(&matcher, lua, TEXT, PATTERN);
    lua_Integer offset = first_offset(&matcher);
    Span found = lua_toboolean(lua, 4) || is_plain(&matcher)
                     ? search_plainly(&matcher, offset)
                     : search(&matcher, offset, take_anchor(&matcher), NULL);
    if (!found.end) return lua_pushnil(lua), 1;
    lua_pushinteger(lua, found.start - matcher.text + 1);
    lua_pushinteger(lua, found.end - matcher.text);
    return 2 + (matcher.count ? push_captures(&matcher, found) : 0);
}

static int string_match(lua_State *lua) {
    Matcher matcher;
    unsign_nans(lua);
    start_matcher(&matcher, lua, TEXT, PATTERN);
    lua_Integer offset = first_offset(&matcher);
    Span found = search(&matcher, offset, take_anchor(&matcher), NULL);
    return found.end ? push_captures(&matcher, found) : (lua_pushnil(lua), 1);
}

typedef struct Progress {
    lua_Integer offset;
    const char *last; /* the end of the match before */
} Progress;

/* Its upvalues are the text, the pattern and the Progress. */
static int next_match(lua_State *lua) {
    Matcher matcher;
    start_matcher(&matcher, lua, lua_upvalueindex(TEXT), lua_upvalueindex(PATTERN));
    Progress *progress = lua_touserdata(lua, lua_upvalueindex(3));
    Span found = search(&matcher, progress->offset, false, progress->last);
    if (!found.end) return 0;
    *progress = (Progress){found.end - matcher.text, found.end};
    return push_captures(&matcher, found);
}

static int string_gmatch(lua_State *lua) {
    Matcher matcher;
    unsign_nans(lua);
    start_matcher(&matcher, lua, TEXT, PATTERN);
    Progress progress = {first_offset(&matcher), NULL};
    lua_settop(lua, PATTERN);
    *(Progress *)lua_newuserdatauv(lua, sizeof progress, 0) = progress;
    lua_pushcclosure(lua, next_match, 3);
    return 1;
}

/* ---- gsub ---- */

enum { REPLACEMENT = 3 };

static void add_template(Matcher *matcher, luaL_Buffer *buffer, Span found) {
    lua_State *lua = matcher->lua;
    size_t length;
    const char *at = lua_tolstring(lua, REPLACEMENT, &length), *end = at + length;
    matcher_spend(matcher, length);
    for (; at < end; at++) {
        if (*at != '%' || *++at == '%') {
            luaL_addchar(buffer, *at);
            continue;
        }
        if (*at < '0' || *at > '9') luaL_error(lua, "invalid use of '%%' in replacement string");
        if (*at == '0') lua_pushlstring(lua, found.start, (size_t)(found.end - found.start));
        else push_capture(matcher, *at - '1', found);
        matcher_spend(matcher, RESULT_COST);
        add_to_buffer(lua, buffer);
    }
}

static void add_replacement(Matcher *matcher, luaL_Buffer *buffer, Span found) {
    lua_State *lua = matcher->lua;
    if (lua_isstring(lua, REPLACEMENT)) {
        add_template(matcher, buffer, found);
        return;
    }
    if (lua_istable(lua, REPLACEMENT)) {
        push_capture(matcher, 0, found);
        lua_gettable(lua, REPLACEMENT);
    } else {
        lua_pushvalue(lua, REPLACEMENT);
        lua_call(lua, push_captures(matcher, found), 1);
    }
    if (!lua_toboolean(lua, -1)) {
        lua_pop(lua, 1);
        lua_pushlstring(lua, found.start, (size_t)(found.end - found.start));
    }
    if (!lua_isstring(lua, -1))
        luaL_error(lua, "invalid replacement value (a %s)", luaL_typename(lua, -1));
    add_to_buffer(lua, buffer);
}

static int string_gsub(lua_State *lua) {
    Matcher matcher;
    unsign_nans(lua);
    start_matcher(&matcher, lua, TEXT, PATTERN);
    luaL_argexpected(lua,
                     lua_isstring(lua, REPLACEMENT) || lua_istable(lua, REPLACEMENT) ||
                         lua_isfunction(lua, REPLACEMENT),
                     REPLACEMENT, "string/function/table");
    lua_Integer most = luaL_optinteger(lua, 4, LUA_MAXINTEGER), count = 0;
    bool anchored = take_anchor(&matcher);
    if (anchored && most > 1) most = 1;
    luaL_Buffer buffer;
    luaL_buffinit(lua, &buffer);
    const char *copied = matcher.text;
    for (; count < most; count++) {
        Span found = search(&matcher, copied - matcher.text, anchored, count ? copied : NULL);
        if (!found.end) break;
        luaL_addlstring(&buffer, copied, (size_t)(found.start - copied));
        add_replacement(&matcher, &buffer, found);
        copied = found.end;
    }
    matcher_pay(&matcher);
    luaL_addlstring(&buffer, copied, (size_t)(matcher.text_end - copied));
    luaL_pushresult(&buffer);
    lua_pushinteger(lua, count);
    return 2;
}

void patterns_open(lua_State *lua) {
    static const luaL_Reg own[] = {{"find", string_find},
                                   {"match", string_match},
                                   {"gmatch", string_gmatch},
                                   {"gsub", string_gsub},
                                   {NULL, NULL}};
    luaL_setfuncs(lua, own, 0);
}
