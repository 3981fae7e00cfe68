#version 300 es
in vec2 position;
in vec2 point; // in picture pixels
in vec4 shift; // from there to where the picture and the field hold this piece
in vec4 first; // scale, direction of the light in the picture, channel
in vec4 second; // shadow, rim width, rim blur (negative for a hollow rim), face
in vec4 color;
in vec4 wash;
uniform vec4 projection;
uniform vec4 picture_map;
uniform vec4 field_map;
uniform vec4 edge; // band, bevel
out vec2 v_picture;
out vec4 v_field;
out vec2 v_weave;
flat out float v_finish;
flat out vec4 v_channel;
flat out vec4 v_measures;
flat out vec4 v_look;
flat out vec4 v_rim;
flat out vec4 v_wash;

void main() {
    gl_Position = vec4(position * projection.xy + projection.zw, 0.0, 1.0);
    float scale = first.x;
    // Far out, the band is under a pixel wide; stretching it keeps the edge's fade inside it.
    float range = max(edge.x * scale, 1.6);
    float bevel = max(edge.y * scale, 1.0);
    float step = min(0.62 * bevel / scale, 0.5 * edge.x);
    v_picture = (point + shift.xy) * picture_map.xy + picture_map.zw;
    v_field = (vec4(point, point + first.yz * step) + shift.zwzw) * field_map.xyxy + field_map.zwzw;
    v_channel = vec4(equal(vec4(first.w), vec4(0.0, 1.0, 2.0, 3.0))) * range * 255.0 / 127.0;
    float strength = clamp(edge.y * scale, 0.45, 1.0);
    v_measures = vec4(range * 128.0 / 127.0, 1.0 / bevel, strength, min(1.3 * bevel, range * 0.95));
    float rim_width = min(second.y, range * 0.95);
    v_look = vec4(second.x, rim_width, sign(second.z) / max(abs(second.z), 1.0), second.w);
    float thread = 0.6 * edge.y;
    v_weave = point / thread;
    v_finish = 0.05 * smoothstep(2.8, 5.0, thread * scale);
    v_rim = color / 255.0;
    v_wash = wash / 255.0;
}
