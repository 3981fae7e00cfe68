#version 300 es
precision highp float;
in vec2 v_point;
in vec4 v_first; // place from the centre, half size
flat in vec4 v_second; // radius, saturation
in vec4 v_color;
uniform sampler2D picture;
out vec4 pixel;

void main() {
    vec2 corner = abs(v_first.xy) - v_first.zw + v_second.x;
    float outside = length(max(corner, 0.0)) + min(max(corner.x, corner.y), 0.0) - v_second.x;
    vec4 texel = texture(picture, v_point, -0.3);
    texel.rgb = mix(vec3(dot(texel.rgb, vec3(0.3, 0.59, 0.11))), texel.rgb, v_second.y);
    pixel = texel * v_color * clamp(0.5 - outside, 0.0, 1.0);
}
