#version 300 es
// The light falls smoothly from a capsule's line to nothing at its radius.
precision highp float;

in vec4 line;
in vec4 light;

out vec4 added;

void main() {
    vec2 offset = (gl_FragCoord.xy - line.xy) * mat2(line.zw, -line.w, line.z);
    offset.x -= clamp(offset.x, 0.0, light.a);
    float cover = max(1.0 - dot(offset, offset), 0.0);
    added = vec4(light.rgb * (cover * cover), 1.0);
}
