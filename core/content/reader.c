/* Builds nodes from libyaml's events, within the limits on size and depth. */
#include "content/reader.h"

#include <yaml.h>

#include "base/table.h"
#include "base/text.h"

/* libyaml takes quadratic time over %TAG lines, before it gives any event. */
enum { MAX_DIRECTIVES = 32, MAX_KEYS_SEARCHED = 16 };
/* No map has a use for so many, and a file far past the limit on materials is not read to its end.
 */
enum { MAX_KEYS = 16 * SILT_MAX_MATERIALS };

typedef struct Anchor {
    const Node *node; /* NULL until its end has been read */
    size_t bytes;     /* that it would take if written out */
    int levels;
} Anchor;

typedef struct Reader {
    Arena *arena;
    Arena scratch;
    Diagnostics *diagnostics;
    const char *file;
    const char *cursor; /* the text at `reached` */
    yaml_mark_t reached;
    yaml_parser_t parser;
    yaml_event_t event;
    Table anchors;
    size_t size, aliased_bytes, earlier_errors;
    int deepest; /* level reached within the node being read */
} Reader;

/* Finds a map's keys by search while they are few, and then by hashing. */
typedef struct MapBuilder {
    Node *map;
    Table keys;
    size_t hashed;
} MapBuilder;

static const Node *read_node(Reader *reader, int level);

static SiltPlace place_at(const Reader *reader, yaml_mark_t mark) {
    return (SiltPlace){reader->file, (int)mark.line + 1, (int)mark.column + 1};
}

static SiltPlace here(const Reader *reader) {
    return place_at(reader, reader->event.start_mark);
}

/* The text from a mark onward. Marks must be given in order. */
static const char *text_at(Reader *reader, yaml_mark_t mark) {
    const char *at = reader->cursor;
    yaml_mark_t *reached = &reader->reached;
    for (; reached->line < mark.line && *at; reached->line++, reached->column = 0) {
        at += strcspn(at, "\r\n");
        at += at[0] == '\r' && at[1] == '\n' ? 2 : *at != '\0';
    }
    for (; reached->column < mark.column && !strchr("\r\n", *at); reached->column++)
        for (at++; (*at & 0xC0) == 0x80;) at++;
    return reader->cursor = at;
}

static bool next_event(Reader *reader) {
    yaml_parser_t *parser = &reader->parser;
    yaml_event_delete(&reader->event);
    if (reader->diagnostics->errors - reader->earlier_errors >= MAX_REPORTED)
        return diagnose(reader->diagnostics, SILT_ERROR, (SiltPlace){reader->file, 0, 0}, NULL,
                        TOO_MANY_ERRORS, MAX_REPORTED);
    if (yaml_parser_parse(parser, &reader->event)) return true;
    if (parser->error == YAML_MEMORY_ERROR) reader->scratch.failed = true;
    else if (parser->error == YAML_READER_ERROR)
        diagnose(reader->diagnostics, SILT_ERROR, (SiltPlace){reader->file, 0, 0},
                 "save the file as UTF-8", "bad text at byte %zu: %s", parser->problem_offset,
                 parser->problem);
    else
        reader_report_syntax(reader->diagnostics, place_at(reader, parser->context_mark),
                             place_at(reader, parser->problem_mark), parser->context,
                             parser->problem);
    return false;
}

static bool reach_level(Reader *reader, int level) {
    if (level > reader->deepest) reader->deepest = level;
    return level <= FILE_MAX_LEVELS ||
           diagnose(reader->diagnostics, SILT_ERROR, here(reader), NULL,
                    "this nests deeper than the limit of %d levels", FILE_MAX_LEVELS);
}

static const Node *read_alias(Reader *reader, int level) {
    const char *name = (const char *)reader->event.data.alias.anchor;
    const Anchor *anchor = table_get(&reader->anchors, name, strlen(name));
    if (!anchor || !anchor->node) {
        diagnose(
            reader->diagnostics, SILT_ERROR, here(reader),
            anchor ? NULL : "put quotes round text that starts with *", "the alias *%s %s", name,
            anchor ? "makes a cycle: it lies within its own anchor" : "has no anchor before it");
        return NULL;
    }
    reader->aliased_bytes += anchor->bytes;
    if (reader->size + reader->aliased_bytes > FILE_MAX_BYTES) {
        diagnose(reader->diagnostics, SILT_ERROR, here(reader), NULL,
                 "with its aliases written out, this file is over the limit of %d MiB",
                 FILE_MAX_MIB);
        return NULL;
    }
    return reach_level(reader, level + anchor->levels) ? anchor->node : NULL;
}

/* Text that lacks its closing quote ends at the next opening one, which may well be good YAML. */
static bool ran_on(Reader *reader) {
    const yaml_event_t *event = &reader->event;
    bool quoted = event->data.scalar.style == YAML_SINGLE_QUOTED_SCALAR_STYLE ||
                  event->data.scalar.style == YAML_DOUBLE_QUOTED_SCALAR_STYLE;
    return quoted && event->end_mark.line > event->start_mark.line &&
           !strchr(" \t\r\n,:]}", *text_at(reader, event->end_mark));
}

/* A remark has a space after its #, and a value has none. */
static bool is_commented_out(Reader *reader) {
    const char *rest = text_at(reader, reader->event.end_mark);
    rest += strspn(rest, " \t");
    return rest[0] == '#' && !strchr("# \t\r\n", rest[1]);
}

static const Node *read_scalar(Reader *reader) {
    if (ran_on(reader)) {
        diagnose(reader->diagnostics, SILT_ERROR, here(reader), "a closing quote is missing",
                 "this text runs on to a quote on line %zu", reader->event.end_mark.line + 1);
        return NULL;
    }
    const char *text = (const char *)reader->event.data.scalar.value;
    if (strlen(text) != reader->event.data.scalar.length)
        diagnose(reader->diagnostics, SILT_ERROR, here(reader), NULL,
                 "text cannot hold a zero character");
    const char *tag = (const char *)reader->event.data.scalar.tag;
    if (tag && tag[0] == '!')
        diagnose(reader->diagnostics, SILT_ERROR, here(reader),
                 "put quotes round text that starts with !", "unknown YAML tag %s", tag);
    Node *node = node_scalar(reader->arena, text, here(reader));
    if (node) node->plain = reader->event.data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
    if (node && node_is_blank(node)) node->commented_out = is_commented_out(reader);
    return node;
}

static const Node *read_list(Reader *reader, int level) {
    Node *list = node_new(reader->arena, NODE_LIST, here(reader));
    while (list && next_event(reader)) {
        if (reader->event.type == YAML_SEQUENCE_END_EVENT) return list;
        if (!node_append(reader->arena, list, read_node(reader, level))) break;
    }
    return NULL;
}

static const Node *find_key(Reader *reader, MapBuilder *builder, const char *text) {
    size_t count = node_count(builder->map);
    if (count <= MAX_KEYS_SEARCHED) {
        for (size_t i = 0; i < count; i++)
            if (strcmp(node_key(builder->map, i)->text, text) == 0)
                return node_key(builder->map, i);
        return NULL;
    }
    for (; builder->hashed < count; builder->hashed++) {
        const Node *key = node_key(builder->map, builder->hashed);
        if (!table_lend(&reader->scratch, &builder->keys, key->text, strlen(key->text),
                        (void *)key))
            return NULL;
    }
    return table_get(&builder->keys, text, strlen(text));
}

/* `<<` gives a map the keys of others, where it has none of its own; the first of them wins. */
static bool merge(Reader *reader, MapBuilder *builder, const Node *sources) {
    for (size_t i = 0; i < node_each_count(sources); i++) {
        const Node *source = node_each(sources, i);
        if (source->kind != NODE_MAP) {
            diagnose(reader->diagnostics, SILT_ERROR, source->place, "write `<<: *anchor`",
                     "<< merges only a map, or a list of maps");
            continue;
        }
        for (size_t k = 0; k < node_count(source); k++)
            if (!find_key(reader, builder, node_key(source, k)->text) &&
                !node_put(reader->arena, builder->map, node_key(source, k), node_item(source, k)))
                return false;
    }
    return true;
}

/* Within braces "0,5" reads as 0 and then a key 5. Rejoined, it gets the message that it needs. */
static bool rejoin_decimal_comma(Reader *reader, Node *map, const Node *key, const Node *value) {
    if (!map->items.count || !node_is_blank(value) || key->text[0] < '0' || key->text[0] > '9')
        return false;
    Node *last = map->items.items[map->items.count - 1];
    double number = 0;
    if (!last->plain || !text_number(last->text, &number) || last->place.line != key->place.line ||
        last->place.column + (int)strlen(last->text) + 1 != key->place.column)
        return false;
    const char *joined = arena_format(reader->arena, "%s,%s", last->text, key->text);
    if (joined) last->text = joined;
    return true;
}

static bool add_entry(Reader *reader, MapBuilder *builder, const Node *key, const Node *value) {
    if (key->kind != NODE_SCALAR) {
        diagnose(reader->diagnostics, SILT_ERROR, key->place, NULL,
                 "a key must be text, not a list or map");
        return true;
    }
    if (node_count(builder->map) == MAX_KEYS)
        return diagnose(reader->diagnostics, SILT_ERROR, key->place,
                        "the limit on materials, in all packs together, is 4,096",
                        "this map is over the limit of %d keys", MAX_KEYS);
    if (rejoin_decimal_comma(reader, builder->map, key, value)) return true;
    const Node *earlier = find_key(reader, builder, key->text);
    if (!earlier) return node_put(reader->arena, builder->map, key, value);
    diagnose(reader->diagnostics, SILT_ERROR, key->place, "keep one of the two",
             "duplicate key \"%s\", first given on line %d", key->text, earlier->place.line);
    return true;
}

static const Node *read_map(Reader *reader, int level) {
    MapBuilder builder = {.map = node_new(reader->arena, NODE_MAP, here(reader))};
    List merged = {0};
    for (;;) {
        if (!builder.map || !next_event(reader)) return NULL;
        if (reader->event.type == YAML_MAPPING_END_EVENT) break;
        const Node *key = read_node(reader, level);
        const Node *value = key && next_event(reader) ? read_node(reader, level) : NULL;
        if (!value) return NULL;
        bool merges = key->plain && strcmp(key->text, "<<") == 0;
        if (merges ? !list_add(&reader->scratch, &merged, (void *)value)
                   : !add_entry(reader, &builder, key, value))
            return NULL;
    }
    for (size_t i = 0; i < merged.count; i++)
        if (!merge(reader, &builder, merged.items[i])) return NULL;
    return builder.map;
}

static const Node *read_unanchored(Reader *reader, int level) {
    if (reader->event.type == YAML_SCALAR_EVENT) return read_scalar(reader);
    if (!reach_level(reader, level + 1)) return NULL;
    return reader->event.type == YAML_SEQUENCE_START_EVENT ? read_list(reader, level + 1)
                                                           : read_map(reader, level + 1);
}

static const char *anchor_name(const yaml_event_t *event) {
    if (event->type == YAML_SCALAR_EVENT) return (const char *)event->data.scalar.anchor;
    return (const char *)(event->type == YAML_SEQUENCE_START_EVENT
                              ? event->data.sequence_start.anchor
                              : event->data.mapping_start.anchor);
}

/* Reads the node that starts at the present event, within `level` lists and maps. */
static const Node *read_node(Reader *reader, int level) {
    if (reader->event.type == YAML_ALIAS_EVENT) return read_alias(reader, level);
    const char *name = anchor_name(&reader->event);
    if (!name) return read_unanchored(reader, level);

    Anchor *anchor = arena_take(&reader->scratch, sizeof *anchor);
    if (!anchor || !table_put(&reader->scratch, &reader->anchors, name, strlen(name), anchor))
        return NULL;
    size_t start = reader->event.start_mark.index + reader->aliased_bytes;
    int deepest = reader->deepest;
    reader->deepest = level;
    anchor->node = read_unanchored(reader, level);
    anchor->bytes = reader->event.end_mark.index + reader->aliased_bytes - start;
    anchor->levels = reader->deepest - level;
    if (deepest > reader->deepest) reader->deepest = deepest;
    return anchor->node;
}

static bool read_documents(Reader *reader, List *documents) {
    while (next_event(reader)) {
        if (reader->event.type == YAML_STREAM_END_EVENT) return true;
        if (reader->event.type != YAML_DOCUMENT_START_EVENT) continue;
        const Node *root = next_event(reader) ? read_node(reader, 0) : NULL;
        if (!root || !list_add(reader->arena, documents, (void *)root)) break;
    }
    return false;
}

static size_t count_directives(const char *text) {
    size_t count = 0;
    for (const char *at = strstr(text, "%TAG"); at && count <= MAX_DIRECTIVES;
         at = strstr(at + 1, "%TAG"))
        count += at[strlen("%TAG")] == ' ' || at[strlen("%TAG")] == '\t';
    return count;
}

/* YAML allows tabs on a blank line and before a comment, and libyaml does not. */
static void drop_idle_tabs(char *text) {
    if (!strchr(text, '\t')) return;
    char *to = text;
    for (const char *line = text; *line;) {
        size_t indent = strspn(line, " \t");
        bool idle = strchr("\r\n", line[indent]) || (line[0] == '\t' && line[indent] == '#');
        if (idle && memchr(line, '\t', indent)) line += indent;
        size_t length = strcspn(line, "\r\n");
        length += line[length] != '\0';
        memmove(to, line, length);
        to += length;
        line += length;
    }
    *to = '\0';
}

bool reader_parse(Arena *arena, Diagnostics *diagnostics, const SiltSource *source,
                  List *documents) {
    SiltPlace place = {source->path, 0, 0};
    if (source->size > FILE_MAX_BYTES)
        return diagnose(diagnostics, SILT_ERROR, place, "split it into a folder of smaller files",
                        "this file is over the limit of %d MiB", FILE_MAX_MIB);
    char *text = (char *)reader_decode(arena, diagnostics, source);
    if (!text) return false;
    drop_idle_tabs(text);
    diagnostics->bookmark.text = NULL;
    if (count_directives(text) > MAX_DIRECTIVES)
        return diagnose(diagnostics, SILT_ERROR, place, NULL,
                        "this file is over the limit of %d %%TAG lines", MAX_DIRECTIVES);

    Reader reader = {.arena = arena,
                     .diagnostics = diagnostics,
                     .file = source->path,
                     .cursor = text,
                     .size = strlen(text),
                     .earlier_errors = diagnostics->errors};
    bool read = false;
    if (yaml_parser_initialize(&reader.parser)) {
        yaml_parser_set_input_string(&reader.parser, (const unsigned char *)text, reader.size);
        read = read_documents(&reader, documents);
        yaml_event_delete(&reader.event);
        yaml_parser_delete(&reader.parser);
    } else {
        arena->failed = true;
    }
    if (reader.scratch.failed) arena->failed = true;
    arena_free(&reader.scratch);
    return read;
}
