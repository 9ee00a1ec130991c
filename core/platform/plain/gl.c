/* A context of WebGL2 in a browser, on a canvas that is never shown. Elsewhere there is none. */
#include "platform/gl.h"

#ifdef __EMSCRIPTEN__

#include <GLES3/gl3.h>
#include <emscripten.h>
#include <emscripten/html5_webgl.h>
#include <stdlib.h>

enum { UNMASKED_RENDERER_WEBGL = 0x9246 };

struct SiltGl {
    EMSCRIPTEN_WEBGL_CONTEXT_HANDLE handle;
};

/* Emscripten's own call finds its canvas in a document, and a worker has none. */
/* clang-format off */
EM_JS(int, gl_web_create, (void), {
    const context = typeof OffscreenCanvas === 'function' && new OffscreenCanvas(1, 1).getContext(
        'webgl2', {antialias: false, depth: false, powerPreference: 'high-performance'});
    return context ? GL.registerContext(context, {majorVersion: 2}) : 0;
})

/* That frees its memory at once, and not whenever it is collected. */
EM_JS(void, gl_web_lose, (int handle), {
    const losing = GL.getContext(handle).GLctx.getExtension('WEBGL_lose_context');
    if (losing) losing.loseContext();
})
/* clang-format on */

static bool is_software(const SiltGl *gl) {
    bool named = emscripten_webgl_enable_extension(gl->handle, "WEBGL_debug_renderer_info");
    return gl_is_software((const char *)glGetString(named ? UNMASKED_RENDERER_WEBGL : GL_RENDERER));
}

SiltGl *gl_open(bool software_too, const char **fault) {
    SiltGl *gl = malloc(sizeof *gl);
    *fault = gl ? "there is no WebGL2" : "there is not enough memory";
    if (!gl || !(gl->handle = gl_web_create())) {
        free(gl);
        return NULL;
    }
    emscripten_webgl_make_context_current(gl->handle);
    emscripten_webgl_enable_extension(gl->handle, "EXT_color_buffer_float");
    if (software_too || !is_software(gl)) return gl;
    *fault = GL_ONLY_SOFTWARE;
    gl_close(gl);
    return NULL;
}

bool gl_run(SiltGl *gl, void (*job)(void *), void *user) {
    if (emscripten_is_webgl_context_lost(gl->handle)) return false;
    emscripten_webgl_make_context_current(gl->handle);
    job(user);
    return !emscripten_is_webgl_context_lost(gl->handle);
}

SiltGlFunction gl_find(const SiltGl *gl, const char *name) {
    (void)gl;
    void *address = emscripten_webgl_get_proc_address(name);
    SiltGlFunction function;
    memcpy(&function, &address, sizeof function);
    return function;
}

void gl_close(SiltGl *gl) {
    gl_web_lose(gl->handle);
    emscripten_webgl_destroy_context(gl->handle);
    free(gl);
}

#else

SiltGl *gl_open(bool software_too, const char **fault) {
    (void)software_too;
    *fault = "this build of Silt loads no driver";
    return NULL;
}

bool gl_run(SiltGl *gl, void (*job)(void *), void *user) {
    (void)gl, (void)job, (void)user;
    return false;
}

SiltGlFunction gl_find(const SiltGl *gl, const char *name) {
    (void)gl, (void)name;
    return NULL;
}

void gl_close(SiltGl *gl) {
    (void)gl;
}

#endif
