/* A sanitizer build compiles each kernel for ONLY_SET alone, and uses it whatever was asked for. */
#include "silt/dispatch.h"

#define JOINED(name, set) name##_##set
#define IN_SET(name, set) JOINED(name, set)
#undef WIDE_PICK
#define WIDE_PICK(simd, name) ((void)(simd), IN_SET(name, ONLY_SET))
