/* Reads the sections that plugins declare: top-level keys that hold named records. */
#include "content/checker.h"

enum { MOST_RECORDS = 256 };

typedef struct Reading {
    const RecordSection *section;
    size_t count;
    const char **names;        /* ends with NULL */
    const SiltValue **records; /* NULL for one that was refused */
} Reading;

/* The count, if there is none. */
static size_t index_of(const Reading *reading, const char *name) {
    size_t index = 0;
    while (index < reading->count && !names_match(reading->names[index], name)) index++;
    return index;
}

static const SiltValue *find_parent(Checker *checker, const Reading *reading, const Node *name) {
    checker->key = "extends";
    if (!expect_scalar(checker, name, "a name")) return NULL;
    size_t index = index_of(reading, name->text);
    if (index < reading->count) return reading->records[index];
    Guess guess = {.written = name->text};
    for (size_t i = 0; i < reading->count; i++) guess_offer(&guess, reading->names[i]);
    refuse(checker, name, guess_hint(&guess), "\"%s\" is not among the %s before this one",
           name->text, reading->section->record.name);
    return NULL;
}

static void read_record(Checker *checker, Reading *reading, const Node *name, const Node *body) {
    const SiltKeyDesc *desc = &reading->section->record;
    if (!name_is_valid(checker->content, name, "entry")) return;
    size_t index = index_of(reading, name->text);
    if (index == MOST_RECORDS) {
        refuse(checker, name, NULL, "this is past the limit of %d %s", MOST_RECORDS, desc->name);
        return;
    }
    const Node *extends = node_find_given(body, "extends");
    const SiltValue *parent =
        extends ? find_parent(checker, reading, extends) : reading->records[index];
    if (index == reading->count) reading->names[reading->count++] = name->text;
    if (extends && !parent) return;
    SiltValue *record = check_record(checker, desc, body, parent ? parent->items : NULL);
    if (record) record->name = reading->names[index];
    reading->records[index] = record;
}

static void read_section(Content *content, RecordSection *section, size_t key) {
    Reading reading = {section, 0, arena_array(&content->arena, MOST_RECORDS + 1, sizeof(char *)),
                       arena_array(&content->arena, MOST_RECORDS, sizeof(SiltValue *))};
    if (!reading.names || !reading.records) return;
    for (size_t p = 0; p < content->packs.count; p++) {
        const Pack *pack = content->packs.items[p];
        Checker checker = checker_for(content, pack);
        for (size_t document = 0; document < pack->parts.count; document++) {
            const Node *map = part_of(pack, document, key);
            if (!map || !expect_map(&checker, map, section->record.name)) continue;
            for (size_t i = 0; i < node_count(map) && !faults_exhausted(content); i++)
                read_record(&checker, &reading, node_key(map, i), node_item(map, i));
        }
    }
    section->shown = (SiltSection){reading.count, reading.records};
    if (!section->chooser || !reading.count) return;
    SiltParam *chooser = (SiltParam *)section->chooser;
    SiltKeyDesc *desc = (SiltKeyDesc *)chooser->desc;
    desc->choices = reading.names;
    chooser->value = desc->fallback = 0;
}

void sections_compile(Content *content) {
    const List *sections = &content->registry->sections;
    for (size_t i = 0; i < sections->count; i++)
        read_section(content, sections->items[i], TOP_KEYS + i);
}
