#version 300 es
precision highp float;
in vec2 v_point;
uniform sampler2D picture;
out vec4 pixel;

void main() {
    pixel = textureLod(picture, v_point, 0.0);
}
