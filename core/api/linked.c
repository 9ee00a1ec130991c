/* The ordinary build links no plugin: it loads them from their folder. */
#include "api/linked.h"

const SiltPlugin *const linked_plugins[] = {NULL};
