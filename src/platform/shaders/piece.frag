#version 300 es
precision highp float;
in vec2 v_picture;
in vec4 v_field; // here, and a step towards the light
in vec2 v_weave;
flat in float v_finish;
flat in vec4 v_channel;
flat in vec4 v_measures; // the field's zero, 1 / bevel, the bevel's strength, the shadow's blur
flat in vec4 v_look; // shadow, rim width, rim sharpness (negative for a hollow rim), face (2 fills the quad)
flat in vec4 v_rim;
flat in vec4 v_wash;
uniform sampler2D picture;
uniform sampler2D field;
out vec4 pixel;

void main() {
    // How far inside the outline the two points are, in pixels.
    vec2 depth = vec2(
        dot(textureLod(field, v_field.xy, 0.0), v_channel),
        dot(textureLod(field, v_field.zw, 0.0), v_channel)
    ) - v_measures.x;

    float shade = clamp(1.0 + depth.y / v_measures.w, 0.0, 1.0);
    float rim = clamp((depth.x + v_look.y) * abs(v_look.z), 0.0, 1.0);
    rim *= v_look.z < 0.0 ? clamp(0.5 - depth.x, 0.0, 1.0) : 1.0;
    vec4 under = v_rim * rim;
    under.a += (1.0 - under.a) * shade * shade * v_look.x;
    // The cut edge of the cardboard, which shows on the sides away from the light.
    float side = clamp(depth.y + 0.5, 0.0, 1.0) * min(v_look.x * 2.0, 1.0);
    vec3 card = vec3(0.56, 0.49, 0.40) * (0.8 + 0.45 * min(depth.y * v_measures.y, 0.5));
    under = mix(under, vec4(card, 1.0), side);

    vec2 drop = 1.0 - clamp(depth * v_measures.y, 0.0, 1.0);
    vec2 sunk = drop * drop;
    float slope = (sunk.y - sunk.x) * v_measures.z;
    // Never under a pixel wide, or a seam would break up into dots.
    float groove = clamp(1.0 - depth.x * min(4.5 * v_measures.y, 1.0), 0.0, 1.0) * v_measures.z;
    vec3 face = texture(picture, v_picture, -0.4).rgb;
    face += max(slope, 0.0) * (0.085 + 0.13 * face) * (1.0 - 0.6 * face);
    // A linen finish: two crossed waves, which fade out where they would be too fine to see.
    vec2 weave = abs(fract(v_weave) - 0.5) - 0.25;
    face += (weave.x + weave.y) * v_finish * (0.4 + 0.6 * face);
    face *= (1.0 + 0.36 * min(slope, 0.0)) * (1.0 - 0.36 * groove);
    face = face * (1.0 - v_wash.a) + v_wash.rgb;

    // Opaque right up to the outline, so that nothing shows between joined pieces.
    float cover = clamp(depth.x * 1.25 + 1.0, 0.0, 1.0) * v_look.w;
    cover = v_look.w > 1.0 ? 1.0 : cover;
    pixel = mix(under, vec4(face, 1.0), cover);
}
