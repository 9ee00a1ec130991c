/* Passes of OpenGL ES 3.0: a program, its uniforms, and the textures that it draws into.
 *
 * All of it is for jobs on the context. The first failure is kept in `fault`. */
#ifndef VOLUME_PASSES_H
#define VOLUME_PASSES_H

#include <GLES3/gl3.h>

#include "gpu.h"

/* clang-format off */
#define EACH_GL_FUNCTION(X) \
    X(ActiveTexture) X(AttachShader) X(BindBuffer) X(BindFramebuffer) X(BindTexture) X(BlendFunc) \
    X(BufferData) X(CheckFramebufferStatus) X(Clear) X(CompileShader) X(CreateProgram) \
    X(CreateShader) X(DeleteFramebuffers) X(DeleteShader) X(DeleteTextures) X(Disable) \
    X(DrawArrays) X(DrawBuffers) X(DrawElementsInstanced) X(Enable) X(Flush) \
    X(FramebufferTexture2D) X(GenBuffers) X(GenFramebuffers) X(GenTextures) X(GetActiveUniform) \
    X(GetError) X(GetProgramInfoLog) X(GetProgramiv) X(GetShaderInfoLog) X(GetUniformLocation) \
    X(LinkProgram) X(PixelStorei) X(ReadBuffer) X(ReadPixels) X(ShaderSource) X(TexParameteri) \
    X(TexStorage2D) \
    X(TexSubImage2D) X(Uniform1fv) X(Uniform1iv) X(Uniform2fv) X(Uniform2iv) X(Uniform2uiv) \
    X(Uniform3fv) X(Uniform3iv) X(Uniform4fv) X(UseProgram) X(Viewport)
/* clang-format on */

typedef struct GlFunctions {
/* NOLINTNEXTLINE(bugprone-macro-parentheses) */
#define GL_MEMBER(name) __typeof__(gl##name) *name;
    EACH_GL_FUNCTION(GL_MEMBER)
#undef GL_MEMBER
} GlFunctions;

enum { MOST_UNIFORMS = 32, UNIFORM_NAME_BYTES = 32, MOST_PLANES = 4, TEXEL_FLOATS = 4 };

typedef struct Uniform {
    char name[UNIFORM_NAME_BYTES];
    GLenum type;
    GLint length, location;
    GLint unit; /* of a sampler */
} Uniform;

typedef struct Program {
    GLuint id;
    GLint count;
    Uniform uniforms[MOST_UNIFORMS];
} Program;

/* Textures of one size and format, which a pass writes together. They start at zero. */
typedef struct Target {
    GLuint framebuffer, planes[MOST_PLANES];
    int count, width, height;
    GLenum format;
} Target;

typedef struct Passes {
    GlFunctions gl;
    const Program *program;
    char fault[GPU_FAULT_BYTES];
} Passes;

/* Outside a job. */
bool passes_find_functions(Passes *passes, SiltService service, SiltGl *context);
void passes_fail(Passes *passes, const char *fault);
/* Asks the driver, which in a browser waits for all that was drawn. False after any failure. */
bool passes_check(Passes *passes);

void program_link(Passes *passes, Program *program, const char *vertex, const char *fragment);

/* Keeps a target that is already as asked. */
void target_shape(Passes *passes, Target *target, GLenum format, int count, int width, int height);
void target_clear(Passes *passes, const Target *target);
/* A float for each texel if the format is GL_R32F, and otherwise four. */
void target_write(Passes *passes, const Target *target, int plane, const float *values);
/* Four floats for each texel, or four bytes if the format is GL_RGBA8. */
void target_read(Passes *passes, const Target *target, int plane, void *values, ptrdiff_t stride);

static inline void targets_trade(Target *first, Target *second) {
    Target held = *first;
    *first = *second;
    *second = held;
}

static inline size_t target_texels(const Target *target) {
    return (size_t)target->width * (size_t)target->height;
}

void pass_begin(Passes *passes, const Program *program, const Target *target);
/* The values are of the uniform's own type: int for a bool, and GLuint for a sampler's texture. A
 * name that the program does not use is passed over. */
void pass_set(Passes *passes, const char *name, const void *values);
/* Runs the fragment shader for every texel of the target. */
void pass_cover(Passes *passes);

static inline void pass_float(Passes *passes, const char *name, float value) {
    pass_set(passes, name, &value);
}

static inline void pass_int(Passes *passes, const char *name, int value) {
    pass_set(passes, name, &value);
}

#endif
