/* A libEGL.so.1 that passes every call on to the real one, but fails or lies when a test says so.
 */
#include "stand_in.h"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <GLES3/gl3.h>
#include <dlfcn.h>
#include <string.h>

enum { GUILTY_CONTEXT_RESET = 0x8253 };
typedef void (*Function)(void);

StandIn stand_in;

static Function find_real(const char *name) {
    static PFNEGLGETPROCADDRESSPROC find;
    if (!find) *(void **)&find = dlsym(dlopen(REAL_EGL, RTLD_NOW), "eglGetProcAddress");
    return find(name);
}

#define REAL(name) ((__typeof__(name) *)find_real(#name))

static EGLBoolean initialize(EGLDisplay display, EGLint *major, EGLint *minor) {
    return !stand_in.has_no_driver && REAL(eglInitialize)(display, major, minor);
}

static const GLubyte *get_string(GLenum name) {
    return name == GL_RENDERER && stand_in.renderer ? (const GLubyte *)stand_in.renderer
                                                    : REAL(glGetString)(name);
}

static void shader_source(GLuint shader, GLsizei count, const GLchar *const *texts,
                          const GLint *lengths) {
    static const GLchar *const nonsense[] = {"nonsense"};
    REAL(glShaderSource)(shader, count, stand_in.refuses_shaders ? nonsense : texts, lengths);
}

static GLenum get_error(void) {
    return stand_in.is_out_of_memory ? GL_OUT_OF_MEMORY : REAL(glGetError)();
}

static GLenum reset_status(void) {
    return stand_in.is_lost ? GUILTY_CONTEXT_RESET : GL_NO_ERROR;
}

static void read_pixels(GLint x, GLint y, GLsizei width, GLsizei height, GLenum format, GLenum type,
                        void *pixels) {
    size_t parts = (size_t)width * height * 4;
    if (type == GL_FLOAT) stand_in.floats_read += parts;
    stand_in.is_lost |= stand_in.lost_at_read && --stand_in.lost_at_read == 0;
    if (stand_in.is_lost) memset(pixels, 0x5A, parts * (type == GL_FLOAT ? sizeof(float) : 1));
    else REAL(glReadPixels)(x, y, width, height, format, type, pixels);
}

__attribute__((visibility("default"))) Function eglGetProcAddress(const char *procname) {
    static const struct {
        const char *name;
        Function function;
    } own[] = {{"eglInitialize", (Function)initialize},
               {"glGetString", (Function)get_string},
               {"glShaderSource", (Function)shader_source},
               {"glGetError", (Function)get_error},
               {"glGetGraphicsResetStatusEXT", (Function)reset_status},
               {"glReadPixels", (Function)read_pixels}};
    for (size_t i = 0; i < sizeof own / sizeof *own; i++)
        if (strcmp(own[i].name, procname) == 0) return own[i].function;
    return find_real(procname);
}
