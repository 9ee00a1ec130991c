/* Programs, targets and passes of OpenGL ES 3.0. */
#include "passes.h"

#include <stdio.h>

bool passes_find_functions(Passes *passes, SiltService service, SiltGl *context) {
    const SiltGlCalls *calls = service.calls;
    bool found = true;
#define FIND(name)                                                                                 \
    passes->gl.name = (__typeof__(passes->gl.name))calls->find(service.host, service.state,        \
                                                               context, "gl" #name);               \
    found &= passes->gl.name != NULL;
    EACH_GL_FUNCTION(FIND)
#undef FIND
    if (!found) passes_fail(passes, "the driver lacks a part of OpenGL ES 3");
    return found;
}

void passes_fail(Passes *passes, const char *fault) {
    if (!*passes->fault) snprintf(passes->fault, sizeof passes->fault, "%s", fault);
}

bool passes_check(Passes *passes) {
    GLenum error = passes->gl.GetError();
    if (error == GL_OUT_OF_MEMORY) passes_fail(passes, "it ran out of memory");
    else if (error != GL_NO_ERROR && !*passes->fault)
        snprintf(passes->fault, sizeof passes->fault, "its driver gave the error 0x%04X", error);
    return !*passes->fault;
}

/* ---- Programs ---- */

static void list_uniforms(Passes *passes, Program *program) {
    const GlFunctions *gl = &passes->gl;
    gl->UseProgram(program->id);
    gl->GetProgramiv(program->id, GL_ACTIVE_UNIFORMS, &program->count);
    if (program->count > MOST_UNIFORMS) passes_fail(passes, "a shader has too many uniforms");
    for (GLint i = 0, units = 0; i < program->count && !*passes->fault; i++) {
        Uniform *uniform = &program->uniforms[i];
        gl->GetActiveUniform(program->id, (GLuint)i, sizeof uniform->name, NULL, &uniform->length,
                             &uniform->type, uniform->name);
        uniform->name[strcspn(uniform->name, "[")] = '\0';
        uniform->location = gl->GetUniformLocation(program->id, uniform->name);
        if (uniform->type != GL_SAMPLER_2D) continue;
        uniform->unit = units++;
        gl->Uniform1iv(uniform->location, 1, &uniform->unit);
    }
}

void program_link(Passes *passes, Program *program, const char *vertex, const char *fragment) {
    const GlFunctions *gl = &passes->gl;
    if (*passes->fault) return;
    const char *texts[] = {vertex, fragment};
    GLuint shaders[] = {gl->CreateShader(GL_VERTEX_SHADER), gl->CreateShader(GL_FRAGMENT_SHADER)};
    program->id = gl->CreateProgram();
    for (int i = 0; i < 2; i++) {
        gl->ShaderSource(shaders[i], 1, &texts[i], NULL);
        gl->CompileShader(shaders[i]);
        gl->AttachShader(program->id, shaders[i]);
    }
    gl->LinkProgram(program->id);
    GLint linked = 0;
    gl->GetProgramiv(program->id, GL_LINK_STATUS, &linked);
    if (linked) list_uniforms(passes, program);
    else {
        char log[GPU_FAULT_BYTES / 2] = "";
        for (int i = 0; i < 2 && !*log; i++)
            gl->GetShaderInfoLog(shaders[i], sizeof log, NULL, log);
        if (!*log) gl->GetProgramInfoLog(program->id, sizeof log, NULL, log);
        snprintf(passes->fault, sizeof passes->fault, "its driver refused a shader (%.*s)",
                 (int)strcspn(log, "\n"), log);
    }
    for (int i = 0; i < 2; i++) gl->DeleteShader(shaders[i]);
}

/* ---- Targets ---- */

void target_shape(Passes *passes, Target *target, GLenum format, int count, int width, int height) {
    static const GLenum attachments[MOST_PLANES] = {GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1,
                                                    GL_COLOR_ATTACHMENT2, GL_COLOR_ATTACHMENT3};
    const GlFunctions *gl = &passes->gl;
    if (target->count == count && target->width == width && target->height == height) return;
    if (target->count) {
        gl->DeleteFramebuffers(1, &target->framebuffer);
        gl->DeleteTextures(target->count, target->planes);
    }
    *target = (Target){.count = count, .width = width, .height = height, .format = format};
    gl->GenFramebuffers(1, &target->framebuffer);
    gl->GenTextures(count, target->planes);
    gl->BindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    for (int i = 0; i < count; i++) {
        gl->BindTexture(GL_TEXTURE_2D, target->planes[i]);
        gl->TexStorage2D(GL_TEXTURE_2D, 1, format, width, height);
        gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
        gl->FramebufferTexture2D(GL_FRAMEBUFFER, attachments[i], GL_TEXTURE_2D, target->planes[i],
                                 0);
    }
    gl->DrawBuffers(count, attachments);
    if (gl->CheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE)
        target_clear(passes, target);
    else passes_fail(passes, "it cannot draw into so large a texture of floats");
}

void target_clear(Passes *passes, const Target *target) {
    passes->gl.BindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    passes->gl.Clear(GL_COLOR_BUFFER_BIT);
}

void target_write(Passes *passes, const Target *target, int plane, const float *values) {
    passes->gl.BindTexture(GL_TEXTURE_2D, target->planes[plane]);
    passes->gl.TexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, target->width, target->height,
                             target->format == GL_R32F ? GL_RED : GL_RGBA, GL_FLOAT, values);
}

void target_read(Passes *passes, const Target *target, int plane, void *values, ptrdiff_t stride) {
    const GlFunctions *gl = &passes->gl;
    gl->BindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    gl->ReadBuffer(GL_COLOR_ATTACHMENT0 + (GLenum)plane);
    gl->PixelStorei(GL_PACK_ROW_LENGTH, (GLint)stride);
    gl->ReadPixels(0, 0, target->width, target->height, GL_RGBA,
                   target->format == GL_RGBA8 ? GL_UNSIGNED_BYTE : GL_FLOAT, values);
    passes_check(passes);
}

/* ---- Passes ---- */

void pass_begin(Passes *passes, const Program *program, const Target *target) {
    passes->program = program;
    passes->gl.UseProgram(program->id);
    passes->gl.BindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    passes->gl.Viewport(0, 0, target->width, target->height);
}

static void set_uniform(const GlFunctions *gl, const Uniform *uniform, const void *values) {
    GLint at = uniform->location, length = uniform->length;
    switch (uniform->type) {
    case GL_FLOAT: gl->Uniform1fv(at, length, values); break;
    case GL_FLOAT_VEC2: gl->Uniform2fv(at, length, values); break;
    case GL_FLOAT_VEC3: gl->Uniform3fv(at, length, values); break;
    case GL_FLOAT_VEC4: gl->Uniform4fv(at, length, values); break;
    case GL_INT_VEC2: gl->Uniform2iv(at, length, values); break;
    case GL_INT_VEC3: gl->Uniform3iv(at, length, values); break;
    case GL_UNSIGNED_INT_VEC2: gl->Uniform2uiv(at, length, values); break;
    case GL_SAMPLER_2D:
        gl->ActiveTexture(GL_TEXTURE0 + (GLenum)uniform->unit);
        gl->BindTexture(GL_TEXTURE_2D, *(const GLuint *)values);
        break;
    default: gl->Uniform1iv(at, length, values); break;
    }
}

void pass_set(Passes *passes, const char *name, const void *values) {
    const Program *program = passes->program;
    for (const Uniform *each = program->uniforms; each < program->uniforms + program->count; each++)
        if (strcmp(each->name, name) == 0) set_uniform(&passes->gl, each, values);
}

void pass_cover(Passes *passes) {
    passes->gl.DrawArrays(GL_TRIANGLES, 0, 3);
}
