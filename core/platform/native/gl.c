/* A context of OpenGL ES from EGL, with no display. The library is loaded only when one is wanted.
 *
 * Each context has a thread of its own. A thread can have one context current, and cannot even swap
 * one of GLX for one of EGL, so the program's threads are left to its window. */
#include "platform/gl.h"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GLES3/gl3.h>
#include <dlfcn.h>
#include <fenv.h>
#include <stdlib.h>

#include "platform/threads.h"

enum { MOST_DEVICES = 16 };

struct SiltGl {
    PFNEGLGETPROCADDRESSPROC find;
    EGLDisplay display;
    EGLContext context;
    GLenum (*reset_status)(void); /* NULL if the driver cannot tell */
    bool software_too, saw_software, lost;

    Thread thread;
    Lock lock;
    Condition changed;
    void (*job)(void *); /* NULL once it is done */
    void *user;
    bool closing;
};

#define CALL(gl, name) ((__typeof__(name) *)(gl)->find(#name))

SiltGlFunction gl_find(const SiltGl *gl, const char *name) {
    return gl->find(name);
}

/* ---- On the context's thread ---- */

static bool lists(const char *extensions, const char *name) {
    return extensions && strstr(extensions, name);
}

/* The display is left open: EGL gives the same one to every caller, and does not count them. */
static void drop_context(void *user) {
    SiltGl *gl = user;
    gl->reset_status = NULL;
    if (!gl->context) return;
    CALL(gl, eglMakeCurrent)(gl->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    CALL(gl, eglDestroyContext)(gl->display, gl->context);
    gl->context = EGL_NO_CONTEXT;
}

static void try_display(SiltGl *gl, EGLenum platform, void *device) {
    static const EGLint plain[] = {EGL_CONTEXT_CLIENT_VERSION, 3, EGL_NONE};
    static const EGLint robust[] = {EGL_CONTEXT_CLIENT_VERSION, 3,
                                    EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY_EXT,
                                    EGL_LOSE_CONTEXT_ON_RESET_EXT, EGL_NONE};
    PFNEGLGETPLATFORMDISPLAYEXTPROC get_display =
        (PFNEGLGETPLATFORMDISPLAYEXTPROC)gl->find("eglGetPlatformDisplayEXT");
    gl->display = get_display(platform, device, NULL);
    if (!gl->display || !CALL(gl, eglInitialize)(gl->display, NULL, NULL)) return;
    PFNEGLCREATECONTEXTPROC create = CALL(gl, eglCreateContext);
    gl->context = create(gl->display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, robust);
    if (gl->context) gl->reset_status = (GLenum(*)(void))gl->find("glGetGraphicsResetStatusEXT");
    else gl->context = create(gl->display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, plain);
    bool good = gl->context &&
                CALL(gl, eglMakeCurrent)(gl->display, EGL_NO_SURFACE, EGL_NO_SURFACE, gl->context);
    if (good && gl_is_software((const char *)CALL(gl, glGetString)(GL_RENDERER))) {
        gl->saw_software = true;
        good = gl->software_too;
    }
    if (!good) drop_context(gl);
}

static void try_devices(SiltGl *gl) {
    EGLDeviceEXT devices[MOST_DEVICES];
    EGLint count = 0;
    ((PFNEGLQUERYDEVICESEXTPROC)gl->find("eglQueryDevicesEXT"))(MOST_DEVICES, devices, &count);
    for (EGLint i = 0; i < count && !gl->context; i++) {
        const char *extensions =
            ((PFNEGLQUERYDEVICESTRINGEXTPROC)gl->find("eglQueryDeviceStringEXT"))(devices[i],
                                                                                  EGL_EXTENSIONS);
        if (!lists(extensions, "EGL_MESA_device_software"))
            try_display(gl, EGL_PLATFORM_DEVICE_EXT, devices[i]);
    }
}

/* The surfaceless platform follows the user's choice of GPU, but not every driver has it. */
static void make_context(void *user) {
    SiltGl *gl = user;
    const char *extensions = CALL(gl, eglQueryString)(EGL_NO_DISPLAY, EGL_EXTENSIONS);
    bool software_too = gl->software_too;
    bool by_device =
        lists(extensions, "EGL_EXT_platform_device") && !getenv("LIBGL_ALWAYS_SOFTWARE");
    gl->software_too &= !by_device;
    if (lists(extensions, "EGL_MESA_platform_surfaceless"))
        try_display(gl, EGL_PLATFORM_SURFACELESS_MESA, NULL);
    if (!gl->context && by_device) try_devices(gl);
    gl->software_too = software_too;
    if (!gl->context && gl->saw_software && software_too)
        try_display(gl, EGL_PLATFORM_SURFACELESS_MESA, NULL);
}

static void *serve(void *user) {
    SiltGl *gl = user;
    lock_acquire(&gl->lock);
    for (;;) {
        while (!gl->job && !gl->closing) condition_wait(&gl->changed, &gl->lock);
        if (!gl->job) break;
        gl->job(gl->user);
        gl->lost |= gl->reset_status && gl->reset_status() != GL_NO_ERROR;
        gl->job = NULL;
        condition_wake_all(&gl->changed);
    }
    lock_release(&gl->lock);
    drop_context(gl);
    CALL(gl, eglReleaseThread)();
    return NULL;
}

/* ---- On the caller's ---- */

bool gl_run(SiltGl *gl, void (*job)(void *), void *user) {
    if (gl->lost) return false;
    lock_acquire(&gl->lock);
    gl->job = job;
    gl->user = user;
    condition_wake_all(&gl->changed);
    while (gl->job) condition_wait(&gl->changed, &gl->lock);
    lock_release(&gl->lock);
    return !gl->lost;
}

/* It stays loaded, since drivers do not expect to be unloaded. */
static PFNEGLGETPROCADDRESSPROC load_egl(void) {
    fenv_t mode;
    fegetenv(&mode);
    void *library = dlopen("libEGL.so.1", RTLD_NOW | RTLD_LOCAL);
    fesetenv(&mode);
    void *symbol = library ? dlsym(library, "eglGetProcAddress") : NULL;
    PFNEGLGETPROCADDRESSPROC find;
    memcpy(&find, &symbol, sizeof find);
    return find && find("eglQueryString") ? find : NULL;
}

static void free_gl(SiltGl *gl) {
    condition_destroy(&gl->changed);
    lock_destroy(&gl->lock);
    free(gl);
}

SiltGl *gl_open(bool software_too, const char **fault) {
    PFNEGLGETPROCADDRESSPROC find = load_egl();
    SiltGl *gl = find ? malloc(sizeof *gl) : NULL;
    *fault = find ? "there is not enough memory" : "libEGL.so.1 cannot be loaded";
    if (!gl) return NULL;
    *gl = (SiltGl){.find = find, .software_too = software_too};
    lock_init(&gl->lock);
    condition_init(&gl->changed);
    if (!thread_start(&gl->thread, serve, gl)) {
        free_gl(gl);
        return NULL;
    }
    if (gl_run(gl, make_context, gl) && gl->context) return gl;
    *fault = gl->saw_software ? GL_ONLY_SOFTWARE : "EGL has no driver for OpenGL ES 3";
    gl_close(gl);
    return NULL;
}

void gl_close(SiltGl *gl) {
    lock_acquire(&gl->lock);
    gl->closing = true;
    condition_wake_all(&gl->changed);
    lock_release(&gl->lock);
    thread_join(&gl->thread);
    free_gl(gl);
}
