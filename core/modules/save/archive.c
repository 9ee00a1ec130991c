/* The container of a save; docs/saves.md gives its layout. */
#include "modules/save/archive.h"

#include <stdlib.h>
#include <xxhash.h>

enum { HEADER_BYTES = 16, PART_HEADER_BYTES = 16, CHECKSUM_BYTES = 8 };
enum { MANIFEST_LIMIT_BYTES = 32 << 20 };
/* Generous guesses at what jansson and malloc take, besides the bytes of any text. */
enum { VALUE_OVERHEAD_BYTES = 96, CONTAINER_OVERHEAD_BYTES = 256, MEMBER_OVERHEAD_BYTES = 112 };

/* A high bit and both line endings show up a transfer that took the file for text. */
static const uint8_t magic[ARCHIVE_MAGIC_BYTES] = {0x89, 'S', 'I', 'L', 'T', '\r', '\n', 0x1A};

static Archive *with_manifest(json_t *manifest) {
    Archive *archive = manifest ? calloc(1, sizeof *archive) : NULL;
    if (archive) *archive = (Archive){.holders = 1, .manifest = manifest};
    else json_decref(manifest);
    return archive;
}

static bool append(Archive *archive, Blob *blob) {
    if (blob && archive->count == archive->room) {
        Blob **more = realloc(archive->blobs, (2 * archive->room + 8) * sizeof *more);
        if (!more) {
            blob_release(blob);
            return false;
        }
        archive->blobs = more;
        archive->room = 2 * archive->room + 8;
    }
    if (blob) archive->blobs[archive->count++] = blob;
    return blob != NULL;
}

Archive *archive_new(void) {
    return with_manifest(json_object());
}

Archive *archive_hold(Archive *archive) {
    if (archive) archive->holders++;
    return archive;
}

void archive_release(Archive *archive) {
    if (!archive || --archive->holders) return;
    for (size_t i = 0; i < archive->count; i++) blob_release(archive->blobs[i]);
    blob_release(archive->lease);
    json_decref(archive->manifest);
    free(archive->blobs);
    free(archive);
}

json_t *archive_add(Archive *archive, Blob *blob) {
    return append(archive, blob) ? json_integer((json_int_t)archive->count - 1) : NULL;
}

Blob *archive_blob(const Archive *archive, const json_t *number) {
    size_t index = (size_t)json_integer_value(number);
    return json_is_integer(number) && index < archive->count ? archive->blobs[index] : NULL;
}

/* Gives a copied entry's blobs their numbers in another archive. */
static bool renumber(json_t *entry, const Archive *from, Archive *to) {
    static const char *const numbers[] = {"tiles", "values"};
    static const char *const nested[] = {"files", "scripts"};
    bool good = true;
    for (size_t i = 0; i < 2; i++) {
        Blob *blob = archive_blob(from, json_object_get(entry, numbers[i]));
        if (blob) good &= !json_object_set_new(entry, numbers[i], archive_add(to, blob_hold(blob)));
        else json_object_del(entry, numbers[i]);
        const json_t *list = json_object_get(entry, nested[i]);
        for (size_t k = 0; k < json_array_size(list); k++)
            good &= renumber(json_array_get(list, k), from, to);
    }
    return good;
}

bool archive_carry(const json_t *entry, const Archive *from, json_t *list, Archive *to) {
    json_t *copy = json_deep_copy(entry);
    return json_array_append_new(list, copy) == 0 && renumber(copy, from, to);
}

bool archive_carry_all(const json_t *entries, const Archive *from, json_t *list, Archive *to) {
    bool good = true;
    for (size_t i = 0; i < json_array_size(entries); i++)
        good &= archive_carry(json_array_get(entries, i), from, list, to);
    return good;
}

bool archive_pack(Archive *archive, Pool *pool) {
    for (size_t i = 0; i < archive->count; i++) {
        if (archive->blobs[i]->packed) continue;
        Blob *packed = blob_pack(archive->blobs[i], pool);
        if (!packed) return false;
        blob_release(archive->blobs[i]);
        archive->blobs[i] = packed;
    }
    return true;
}

static size_t json_bytes(json_t *json) {
    if (!json_is_object(json) && !json_is_array(json))
        return VALUE_OVERHEAD_BYTES + json_string_length(json);
    size_t bytes = CONTAINER_OVERHEAD_BYTES;
    const char *key;
    json_t *value;
    json_object_foreach(json, key, value) {
        bytes += MEMBER_OVERHEAD_BYTES + strlen(key) + json_bytes(value);
    }
    for (size_t i = 0; i < json_array_size(json); i++) bytes += json_bytes(json_array_get(json, i));
    return bytes;
}

size_t archive_bytes(const Archive *archive) {
    size_t bytes = json_bytes(archive->manifest);
    for (size_t i = 0; i < archive->count; i++)
        bytes += VALUE_OVERHEAD_BYTES + archive->blobs[i]->stored;
    return bytes;
}

bool archive_has_magic(const void *bytes, size_t size) {
    size_t telling = sizeof "\x89SILT" - 1;
    return size >= telling && memcmp(bytes, magic, telling) == 0;
}

/* ---- Writing ---- */

typedef struct Output {
    const SiltWriter *writer;
    XXH3_state_t *checksum;
} Output;

static void put(const Output *output, const void *bytes, size_t size) {
    XXH3_64bits_update(output->checksum, bytes, size);
    output->writer->write(output->writer->user, bytes, size);
}

static void put_number(const Output *output, uint64_t number, size_t size) {
    uint8_t bytes[sizeof number];
    for (size_t i = 0; i < size; i++) bytes[i] = (uint8_t)(number >> 8 * i);
    put(output, bytes, size);
}

static void put_part(const Output *output, const Blob *blob) {
    put_number(output, blob->size, sizeof(uint64_t));
    put_number(output, blob->stored, sizeof(uint64_t));
    put(output, blob->bytes, blob->stored);
}

static int gather_json(const char *text, size_t size, void *gather) {
    byte_buffer_write(gather, text, size);
    return 0;
}

/* Not json_dumps(), which leaves out part of a key and goes on if its buffer cannot grow. */
static Blob *pack_manifest(const Archive *archive) {
    ByteBuffer gather = {0};
    if (json_dump_callback(archive->manifest, gather_json, &gather, JSON_COMPACT | JSON_SORT_KEYS))
        gather.failed = true;
    Blob *plain = byte_buffer_finish(&gather);
    Blob *packed = plain && plain->size <= MANIFEST_LIMIT_BYTES ? blob_pack(plain, NULL) : NULL;
    blob_release(plain);
    return packed;
}

bool archive_write(Archive *archive, Pool *pool, const SiltWriter *writer) {
    Output output = {writer, XXH3_createState()};
    Blob *manifest = pack_manifest(archive);
    bool ready = output.checksum && manifest && archive_pack(archive, pool);
    if (ready) {
        XXH3_64bits_reset(output.checksum);
        put(&output, magic, sizeof magic);
        put_number(&output, ARCHIVE_VERSION, sizeof(uint32_t));
        put_number(&output, archive->count, sizeof(uint32_t));
        put_part(&output, manifest);
        for (size_t i = 0; i < archive->count; i++) put_part(&output, archive->blobs[i]);
        put_number(&output, XXH3_64bits_digest(output.checksum), CHECKSUM_BYTES);
    }
    blob_release(manifest);
    XXH3_freeState(output.checksum);
    return ready;
}

/* ---- Reading ---- */

typedef struct Input {
    const uint8_t *at, *end;
} Input;

static uint64_t number_at(const uint8_t *bytes, size_t size) {
    uint64_t number = 0;
    for (size_t i = 0; i < size; i++) number |= (uint64_t)bytes[i] << 8 * i;
    return number;
}

static Blob *take_part(Input *input) {
    if (input->end - input->at < PART_HEADER_BYTES) return NULL;
    uint64_t size = number_at(input->at, sizeof size);
    uint64_t stored = number_at(input->at + sizeof size, sizeof stored);
    input->at += PART_HEADER_BYTES;
    if (stored > (uint64_t)(input->end - input->at) || size > SIZE_MAX / 2) return NULL;
    Blob *blob = blob_copy(input->at, (size_t)stored);
    if (!blob) return NULL;
    input->at += stored;
    blob->size = (size_t)size;
    blob->packed = true;
    return blob;
}

static Archive *take_parts(Input *input, uint64_t count) {
    Blob *packed = take_part(input);
    Blob *text = packed && packed->size <= MANIFEST_LIMIT_BYTES ? blob_open(packed, NULL) : NULL;
    Archive *archive =
        text ? with_manifest(json_loadb((const char *)text->bytes, text->size, 0, NULL)) : NULL;
    blob_release(packed);
    blob_release(text);
    bool whole = archive && json_is_object(archive->manifest);
    for (uint64_t i = 0; whole && i < count; i++) whole = append(archive, take_part(input));
    if (whole && input->at == input->end) return archive;
    archive_release(archive);
    return NULL;
}

Archive *archive_read(const uint8_t *bytes, size_t size, const char *name,
                      Diagnostics *diagnostics) {
    SiltPlace place = {.file = name};
    if (size >= sizeof magic && !archive_has_magic(bytes, size)) {
        diagnose(diagnostics, SILT_ERROR, place, NULL,
                 "this is not a saved world, or its first bytes are damaged");
        return NULL;
    }
    if (size < HEADER_BYTES + CHECKSUM_BYTES ||
        XXH3_64bits(bytes, size - CHECKSUM_BYTES) !=
            number_at(bytes + size - CHECKSUM_BYTES, CHECKSUM_BYTES)) {
        diagnose(diagnostics, SILT_ERROR, place, NULL,
                 "this save is damaged or cut short: its checksum does not match");
        return NULL;
    }
    uint64_t version = number_at(bytes + sizeof magic, sizeof(uint32_t));
    if (version > ARCHIVE_VERSION) {
        diagnose(diagnostics, SILT_ERROR, place, "open it with a newer Silt",
                 "this save is in format version %u, and this Silt reads up to version %d",
                 (unsigned)version, ARCHIVE_VERSION);
        return NULL;
    }
    Input input = {bytes + HEADER_BYTES, bytes + size - CHECKSUM_BYTES};
    uint64_t count = number_at(bytes + sizeof magic + sizeof(uint32_t), sizeof(uint32_t));
    Archive *archive = version ? take_parts(&input, count) : NULL;
    if (!archive)
        diagnose(diagnostics, SILT_ERROR, place, NULL,
                 "this save is damaged: its parts are not as its header says");
    return archive;
}
