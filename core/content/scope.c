/* Defines names, looks them up as each pack sees them, and reports each error once. */
#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"
#include "content/model.h"
#include "content/reader.h"

enum { MAX_GUESSED = 200, MAX_SLIP = 2 /* edits */ };

bool faults_exhausted(const Content *content) {
    return content->loading && content->reported_count > MAX_REPORTED;
}

static bool is_news(Content *content, SiltPlace place, const char *message) {
    char key[NAME_ROOM];
    snprintf(key, sizeof key, "%p:%d:%d:%s", (const void *)place.file, place.line, place.column,
             message);
    if (table_get(&content->reported, key, strlen(key))) return false;
    table_put(&content->arena, &content->reported, key, strlen(key), content);
    if (++content->reported_count <= MAX_REPORTED) return true;
    return diagnose(content->diagnostics, SILT_ERROR, (SiltPlace){place.file, 0, 0}, NULL,
                    TOO_MANY_ERRORS, MAX_REPORTED);
}

bool fault_list(Content *content, SiltPlace place, const char *hint, const char *format,
                va_list arguments) {
    if (faults_exhausted(content)) return false;
    char buffer[USUAL_TEXT_BYTES];
    char *message = text_format(buffer, sizeof buffer, format, arguments);
    if (!content->loading || is_news(content, place, message))
        diagnose(content->diagnostics, SILT_ERROR, place, hint, "%s", message);
    if (message != buffer) free(message);
    return false;
}

bool fault(Content *content, SiltPlace place, const char *hint, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fault_list(content, place, hint, format, arguments);
    va_end(arguments);
    return false;
}

bool name_is_plain(const char *text) {
    char folded[NAME_ROOM];
    name_fold(text, folded);
    for (const char *at = folded; *at; at++)
        if (*at == ':' || *at == '$' || (unsigned char)*at < ' ') return false;
    return text[0] && strlen(text) <= NAME_MAX_BYTES;
}

bool name_is_valid(Content *content, const Node *name, const char *noun) {
    if (name_is_plain(name->text)) return true;
    if (!name->text[0]) return fault(content, name->place, NULL, "this %s needs a name", noun);
    if (strlen(name->text) > NAME_MAX_BYTES)
        return fault(content, name->place, NULL, "this name is over the limit of %d bytes",
                     NAME_MAX_BYTES);
    const char *hint = "a key needs a space after its colon; another pack's keys change by `patch`";
    return fault(content, name->place, strchr(name->text, ':') ? hint : NULL,
                 "the name of this %s cannot hold \":\", \"$\" or a control character", noun);
}

/* Lone files all go by one id, so that no file's name gets into a hash or save. Only where two of
 * them define one name does the later get a number. */
static const char *qualifier_for(Content *content, const Pack *pack, const Named *older) {
    int lone = 1;
    for (; older && !pack->header; older = older->older) lone += !older->pack->header;
    return lone > 1 ? arena_format(&content->arena, "%s_%d", pack->id, lone) : pack->id;
}

void *scope_define(Content *content, Scope *scope, const Pack *pack, const Node *name,
                   size_t size) {
    if (!name_is_valid(content, name, scope->noun)) return NULL;
    char folded[NAME_ROOM];
    size_t length = name_fold(name->text, folded);
    Named *older = table_get(&scope->newest, folded, length);
    for (const Named *other = older; other; other = other->older) {
        if (other->pack != pack) continue;
        fault(content, name->place, "rename one of the two",
              "duplicate %s \"%s\", first defined at %s:%d", scope->noun, name->text,
              other->place.file, other->place.line);
        return NULL;
    }
    Named *named = arena_take(&content->arena, size);
    if (!named) return NULL;
    *named = (Named){.name = name->text,
                     .qualifier = qualifier_for(content, pack, older),
                     .pack = pack,
                     .place = name->place,
                     .older = older};
    bool kept = named->qualifier && list_add(&content->arena, &scope->all, named) &&
                table_put(&content->arena, &scope->newest, folded, length, named);
    return kept ? named : NULL;
}

bool content_pack_sees(const Pack *pack, const Pack *other) {
    return !pack || !pack->sees || pack->sees[other->order];
}

bool content_pack_chose(const Pack *pack, const Pack *other) {
    bool is_base = other->order == 1;
    return pack == other || (!is_base && (!pack || (pack->sees && pack->sees[other->order])));
}

KeyPacks content_key_packs(const Content *content, const SiltKey *key, SiltMaterial material,
                           const char *entry) {
    const Material *holder = content->by_id[material];
    const Slot *slot = holder->slots[member_index(&content->keys.material, key->desc->name)];
    if (!slot) return (KeyPacks){0};
    const Node *node = node_find(slot->node, entry);
    const Pack *writer = node && node->pack ? node->pack : slot->pack;
    return (KeyPacks){writer, writer == slot->owner->named.pack ? holder->named.pack : NULL};
}

const Pack *content_rule_pack(const Content *content, const SiltRule *rule, const char *key) {
    return ((const Reaction *)rule)->slots[member_index(&content->keys.reaction, key)].pack;
}

/* A pack's own comes first; then the newest that it sees, with a living one before any other. */
static Named *choose(Named *newest, const Pack *pack) {
    Named *living = NULL;
    Named *former = NULL;
    for (Named *named = newest; named; named = named->older) {
        if (named->pack == pack) return named;
        if (!content_pack_sees(pack, named->pack)) continue;
        Named **best = named->old_name || named->removal ? &former : &living;
        if (!*best) *best = named;
    }
    return living ? living : former;
}

void *scope_find(const Scope *scope, const Pack *pack, const char *name) {
    char folded[NAME_ROOM];
    name_fold(name, folded);
    char *colon = strchr(folded, ':');
    const char *short_name = colon ? colon + 1 : folded;
    Named *named = table_get(&scope->newest, short_name, strlen(short_name));
    if (colon) {
        *colon = '\0';
        while (named && !names_match(named->qualifier, folded)) named = named->older;
    } else {
        /* Every pack sees `empty`, whatever it requires. */
        bool empty = named && named == scope->all.items[0] && strcmp(folded, "empty") == 0;
        if (!empty) named = choose(named, pack);
    }
    return named && named->old_name ? named->target : named;
}

void *scope_find_outside(const Named *own) {
    Named *named = choose(own->older, own->pack);
    return named && named->old_name ? named->target : named;
}

void scope_offer(const Scope *scope, const Pack *pack, Guess *guess) {
    for (size_t i = 0; i < scope->all.count; i++) {
        const Named *named = scope->all.items[i];
        if (!named->removal && content_pack_sees(pack, named->pack))
            guess_offer(guess, named->name);
    }
}

static bool lists_alias(const Node *body, const char *name) {
    const Node *aliases = body ? node_find_given(body, "aliases") : NULL;
    for (size_t i = 0; aliases && i < node_each_count(aliases); i++)
        if (names_match(node_each(aliases, i)->text, name)) return true;
    return false;
}

/* The latest that the pack sees, among those that have the name under `aliases`. */
static const Named *find_by_alias(const Scope *scope, const Pack *pack, const char *name) {
    for (size_t i = scope->all.count; i--;) {
        const Named *named = scope->all.items[i];
        if (named->removal || !content_pack_sees(pack, named->pack)) continue;
        if (lists_alias(named->body, name)) return named;
        for (size_t k = 0; k < named->patches.count; k++)
            if (lists_alias(((const Patch *)named->patches.items[k])->body, name)) return named;
    }
    return NULL;
}

const char *scope_hint(const Scope *scope, const Pack *pack, Guess *guess) {
    const char *colon = strchr(guess->written, ':');
    const Named *elsewhere = scope_find(scope, NULL, colon ? colon + 1 : guess->written);
    if (elsewhere && colon) {
        snprintf(guess->hint, sizeof guess->hint, "did you mean \"%s:%s\"?", elsewhere->qualifier,
                 elsewhere->name);
        return guess->hint;
    }
    if (elsewhere) {
        if (!elsewhere->pack->header) return "a file with no `pack` key has one; give it that key";
        snprintf(guess->hint, sizeof guess->hint, "pack \"%s\" has one; add it to `requires`",
                 elsewhere->pack->id);
        return guess->hint;
    }
    if (colon) guess->written = colon + 1;
    const Named *meant = find_by_alias(scope, pack, guess->written);
    if (meant) *guess = (Guess){.written = guess->written, .best = meant->name};
    else scope_offer(scope, pack, guess);
    return guess_hint(guess);
}

/* A slip in a hook's name comes first. Short of one, the likelier cause is a script that the pack
 * does not list, or that returns nothing. */
static const char *hook_hint(const Scope *hooks, const Pack *pack, Guess *guess) {
    const char *hint = scope_hint(hooks, pack, guess);
    if (!pack || (hint && guess->distance <= MAX_SLIP)) return hint;
    if (!pack->text.scripts.count)
        return "no script is listed; add `scripts: [FILE.lua]` for the file that returns this hook";
    if (!pack->hookless) return hint;
    snprintf(guess->hint, sizeof guess->hint,
             "no hooks were returned by %s; end a script with `return` and its table of functions",
             pack->hookless);
    return guess->hint;
}

void *scope_require(Content *content, const Scope *scope, const Pack *pack, const Node *name) {
    Named *named = scope_find(scope, pack, name->text);
    if (named || content->incomplete) return named;
    Guess guess = {.written = name->text};
    const char *hint = NULL;
    if (content->reported_count < MAX_GUESSED)
        hint = (scope == &content->hooks ? hook_hint : scope_hint)(scope, pack, &guess);
    fault(content, name->place, hint, "unknown %s \"%s\"", scope->noun, name->text);
    return NULL;
}

const char *scope_report_name(Content *content, const Scope *scope, const Named *named) {
    if (scope_find(scope, NULL, named->name) == named) return named->name;
    const char *name = arena_format(&content->arena, "%s:%s", named->qualifier, named->name);
    return name ? name : named->name;
}
