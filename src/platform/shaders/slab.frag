#version 300 es
precision highp float;
in vec4 v_first; // place from the centre, half size
flat in vec4 v_second; // radius, stroke, blur
in vec4 v_color;
out vec4 pixel;

void main() {
    vec2 corner = abs(v_first.xy) - v_first.zw + v_second.x;
    float outside = length(max(corner, 0.0)) + min(max(corner.x, corner.y), 0.0) - v_second.x;
    float cover = 1.0 - smoothstep(-v_second.z, v_second.z, outside);
    pixel = v_color * cover * clamp(outside + v_second.y + 0.5, 0.0, 1.0);
}
