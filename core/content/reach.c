/* Decides which files content may read. Every path that content gives comes through here. */
#include "content/reach.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "content/checker.h"
#include "platform/files.h"

/* The rest of a resolved path below a folder, from its slash on; NULL if it lies elsewhere. */
static const char *part_below(const char *folder, const char *whole) {
    char root[PATH_ROOM];
    /* Content that comes through /dev/stdin has no folder. */
    if (!file_real_path(folder, root) || strcmp(root, "/dev") == 0) return NULL;
    size_t length = root[1] ? strlen(root) : 0;
    return strncmp(whole, root, length) == 0 && (whole[length] == '/' || !whole[length])
               ? whole + length
               : NULL;
}

static void folder_of(const char *source, char folder[PATH_ROOM]) {
    const char *slash = strrchr(source, '/');
    if (path_is_folder(source)) snprintf(folder, PATH_ROOM, "%s", source);
    else snprintf(folder, PATH_ROOM, "%.*s.", slash ? (int)(slash - source) + 1 : 0, source);
}

const char *reach_refusal(const SiltWorldDesc *desc, const char *source, const char *path) {
    char whole[PATH_ROOM], own[PATH_ROOM];
    FileKind kind = file_facts(path).kind;
    if (kind == FILE_ABSENT) return NULL;
    const char *refusal = "it lies outside this content's folder";
    if (!file_real_path(path, whole)) return refusal;
    if (source) folder_of(source, own);
    for (size_t i = source ? 0 : 1; i <= desc->allow_read_count; i++) {
        const char *rest = part_below(i ? desc->allow_read[i - 1] : own, whole);
        if (!rest) continue;
        if (strstr(rest, "/.")) refusal = "it is hidden";
        else if (kind == FILE_REGULAR || kind == FILE_FOLDER) return NULL;
        else return "it is not a regular file";
    }
    return refusal;
}

static bool is_bundled(const Content *content, const char *path) {
    size_t length = strlen(content->data_folder);
    return strncmp(path, content->data_folder, length) == 0 &&
           (path[length] == '/' || !path[length]);
}

bool content_pack_is_bundled(const Content *content, const Pack *pack) {
    return pack && pack->path && is_bundled(content, pack->path);
}

/* Bundled content is the program's own, and a package manager may have made each file a link. */
bool reach_permits(Content *content, const char *source, const char *path, SiltPlace place) {
    const char *refusal =
        is_bundled(content, source) ? NULL : reach_refusal(content->desc, source, path);
    return !refusal ||
           fault(content, place, REACH_HINT, "content may not read \"%s\": %s", path, refusal);
}

/* A save or a tool has no folder, so a plugin gets from one only what the user has allowed. */
static bool check_strangers_path(Checker *checker, const Node *node, SiltValue *value) {
    if (checker->carriable || (file_facts(node->text).kind == FILE_REGULAR &&
                               !reach_refusal(checker->content->desc, NULL, node->text)))
        return true;
    /* A carried pack cannot be edited, and its world must still open. */
    if (checker->pack && checker->content->loading) {
        diagnose(checker->content->diagnostics, SILT_WARNING, node->place,
                 "to use it, pass the pack with --pack",
                 "a save may not read \"%s\", so the plugin gets an empty path", node->text);
        value->text = "";
        return true;
    }
    checker->content->refused_path = true;
    return refuse(checker, node, NULL, "\"%s\" may not be read: a save or a tool has no folder",
                  node->text);
}

bool check_path(Checker *checker, const Node *node, SiltValue *value) {
    const Pack *pack = checker->pack;
    if (!expect_scalar(checker, node, "a file's path")) return false;
    if (pack ? pack->carried != NULL : checker->content->from_stranger)
        return check_strangers_path(checker, node, value);
    value->text = path_beside(checker->arena, node->place.file, node->text);
    value->number = 1;
    if (!value->text || !pack) return value->text != NULL;
    if (!reach_permits(checker->content, pack->path, value->text, node->place)) return false;
    /* A plugin opens its files itself and later, so they must be there to be judged now. */
    if (checker->carriable) return true;
    FileKind kind = file_facts(value->text).kind;
    if (kind == FILE_ABSENT)
        return refuse(checker, node, NULL, "cannot read \"%s\": %s", value->text, strerror(errno));
    return kind == FILE_REGULAR ||
           refuse(checker, node, NULL, "\"%s\" is not a regular file", value->text);
}

void content_distrust(Content *content, bool from_stranger) {
    content->from_stranger = from_stranger;
    content->refused_path = false;
}

bool content_refused_path(const Content *content) {
    return content->refused_path;
}
