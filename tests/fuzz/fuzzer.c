/* libFuzzer's way in to the target that FUZZ_TARGET names. */
#include <dlfcn.h>

#include "fuzz/targets.h"

#ifndef FUZZ_TARGET
#define FUZZ_TARGET fuzz_content
#endif

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);
void *__interceptor_dlopen(const char *file, int mode);

/* libFuzzer counts edges in each library once and for all, so plugins are loaded only once. */
__attribute__((visibility("default"))) void *dlopen(const char *file, int mode) {
    return mode & RTLD_NOLOAD ? NULL : __interceptor_dlopen(file, mode | RTLD_NODELETE);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    FUZZ_TARGET(bytes, size);
    return 0;
}
