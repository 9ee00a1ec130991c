/* A context of OpenGL ES 3.0 or WebGL2 that draws only into textures. A system may have none. */
#ifndef SILT_PLATFORM_GL_H
#define SILT_PLATFORM_GL_H

#include <string.h>

#include "silt/plugin/device.h"

#define GL_ONLY_SOFTWARE "there is only a software driver"

/* These are as in SiltGlCalls. */
SiltGl *gl_open(bool software_too, const char **fault);
bool gl_run(SiltGl *gl, void (*job)(void *), void *user);
SiltGlFunction gl_find(const SiltGl *gl, const char *name);
void gl_close(SiltGl *gl);

/* By the name of its renderer, which is the one sign that every driver gives. */
static inline bool gl_is_software(const char *renderer) {
    static const char *const signs[] = {"llvmpipe", "softpipe", "SwiftShader", "Software",
                                        "Basic Render"};
    for (size_t i = 0; renderer && i < sizeof signs / sizeof *signs; i++)
        if (strstr(renderer, signs[i])) return true;
    return !renderer;
}

#endif
