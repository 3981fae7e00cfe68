#version 300 es
in vec2 position;
in vec2 point;
in vec4 first;
in vec4 second;
in vec4 color;
uniform vec4 projection;
out vec2 v_point;
out vec4 v_first;
flat out vec4 v_second;
out vec4 v_color;

void main() {
    gl_Position = vec4(position * projection.xy + projection.zw, 0.0, 1.0);
    v_point = point;
    v_first = first;
    v_second = second;
    v_color = color / 255.0;
}
