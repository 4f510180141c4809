#pragma once

#include <string_view>

// Positions are relative to the camera's target. Lighting is done in linear colour.
namespace cityloom::shaders {

inline constexpr std::string_view lighting = R"(
uniform mat4 view_projection;
uniform mat4 to_shadow;
uniform mat4 to_world;
uniform vec3 sun;
uniform vec3 eye;
uniform float shadow_texel; // in metres; 0 without shadows
uniform float haze_distance;
uniform sampler2D surface;
uniform sampler2DShadow shadow_map;
uniform sampler2D tint;
uniform vec4 tint_area;     // the corner, and one over the size
uniform float tint_opacity;

const vec3 horizon = vec3(0.60, 0.68, 0.77);

float sunlight_at(vec3 position, vec3 normal) {
    if (shadow_texel == 0.0) return 1.0;
    vec3 at = (to_shadow * vec4(position + normal * shadow_texel * 1.8, 1.0)).xyz;
    float edge = smoothstep(0.85, 1.0, max(abs(at.x), abs(at.y)));
    at = at * 0.5 + 0.5;
    vec2 step = 0.6 / vec2(textureSize(shadow_map, 0));
    float lit = textureLod(shadow_map, at + vec3(step, 0), 0.0) + textureLod(shadow_map, at - vec3(step, 0), 0.0)
              + textureLod(shadow_map, at + vec3(step.x, -step.y, 0), 0.0)
              + textureLod(shadow_map, at + vec3(-step.x, step.y, 0), 0.0);
    return mix(lit / 4.0, 1.0, edge);
}

vec3 lit(vec3 colour, vec3 position, vec3 normal, float openness) {
    vec3 ambient = mix(vec3(0.27, 0.26, 0.26), vec3(0.40, 0.44, 0.52), normal.z * 0.5 + 0.5) * openness;
    float facing = max(dot(normal, sun), 0.0);
    vec3 shaded = colour * (ambient + vec3(0.76, 0.70, 0.59) * facing * sunlight_at(position, normal));
    float far = distance(position, eye) / haze_distance;
    return mix(horizon, shaded, exp(-far * far));
}

vec4 tint_at(vec2 local) {
    vec2 uv = (local - tint_area.xy) * tint_area.zw;
    vec4 colour = textureLod(tint, vec2(uv.x, 1.0 - uv.y), 0.0);
    return vec4(colour.rgb, uv == clamp(uv, 0.0, 1.0) ? colour.a * tint_opacity : 0.0);
}

vec3 encoded(vec3 colour) { return pow(colour, vec3(1.0 / 2.2)); }
)";

inline constexpr std::string_view model_vertex = R"(
layout(location = 0) in vec3 vertex_position;
layout(location = 1) in vec3 vertex_normal;
layout(location = 2) in vec2 vertex_uv;
layout(location = 3) in vec3 vertex_colour;
layout(location = 4) in vec3 instance_position;
layout(location = 5) in vec3 instance_pose; // cosine, sine, mirror
centroid out vec3 position;
centroid out vec3 local;
out vec3 normal;
out vec2 uv;
out vec3 colour;

vec3 posed(vec3 v) {
    v.x *= instance_pose.z;
    return vec3(v.x * instance_pose.x - v.y * instance_pose.y, v.x * instance_pose.y + v.y * instance_pose.x, v.z);
}

void main() {
    vec3 in_chunk = instance_position + posed(vertex_position);
    position = (to_world * vec4(in_chunk, 1.0)).xyz;
    // Pulled in a little, so that a wall on a cell's edge takes its own cell's tint.
    local = vec3(instance_position.xy + posed(vertex_position).xy * 0.99, vertex_position.z);
    normal = mat3(to_world) * posed(vertex_normal);
    uv = vec2(vertex_uv.x, 1.0 - vertex_uv.y);
    colour = pow(max(vertex_colour, 0.0), vec3(2.2));
    gl_Position = view_projection * vec4(position, 1.0);
}
)";

inline constexpr std::string_view model_fragment = R"(
uniform float detail_size;
uniform vec4 viewpoint; // the eye; or with w = 0, the way to it
centroid in vec3 position;
centroid in vec3 local;
in vec3 normal;
in vec2 uv;
in vec3 colour;
out vec4 pixel;

void main() {
    // Users' meshes may be wound or mirrored either way, so whichever side is seen is lit.
    vec3 face = cross(dFdx(position), dFdy(position));
    face *= sign(dot(face, viewpoint.xyz - position * viewpoint.w));
    vec3 n = normalize(dot(normal, face) < 0.0 ? -normal : normal);
    vec4 texel = texture(surface, uv);
    if (texel.a < 0.1) discard;
    vec4 tinted = tint_at(local.xy);
    float foot_of_wall = (1.0 - abs(n.z)) * (1.0 - smoothstep(0.0, 0.22 * detail_size, local.z));
    vec3 base = colour * texel.rgb;
    base = mix(base, tinted.rgb * (0.35 + 0.75 * base), min(tinted.a * 1.25, 1.0));
    pixel = vec4(encoded(lit(base, position, n, 1.0 - 0.4 * foot_of_wall)), 1.0);
}
)";

inline constexpr std::string_view depth_fragment = "void main() {}";

/// A flat rectangle: a chunk's far view, or a tint where nothing stands.
inline constexpr std::string_view sheet_vertex = R"(
uniform vec4 area; // the corner and the size
out vec3 position;
out vec2 local;
out vec2 uv;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    local = area.xy + corner * area.zw;
    uv = vec2(corner.x, 1.0 - corner.y);
    position = (to_world * vec4(local, 0.0, 1.0)).xyz;
    gl_Position = view_projection * vec4(position, 1.0);
}
)";

inline constexpr std::string_view sheet_fragment = R"(
uniform float opacity;
in vec3 position;
in vec2 local;
in vec2 uv;
out vec4 pixel;

void main() {
    vec4 texel = texture(surface, uv);
    if (texel.a < 0.02) discard;
    vec4 tinted = tint_at(local);
    vec3 base = mix(texel.rgb, tinted.rgb * (0.35 + 0.75 * texel.rgb), min(tinted.a * 1.25, 1.0));
    pixel = vec4(encoded(lit(base, position, vec3(0, 0, 1), 1.0)), texel.a * opacity);
}
)";

/// The sky and an endless ground, over the whole picture.
inline constexpr std::string_view backdrop_vertex = R"(
uniform mat4 from_clip;
out vec4 near;
out vec4 beyond;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    near = from_clip * vec4(corner, -1.0, 1.0);
    beyond = from_clip * vec4(corner, 0.5, 1.0);
    gl_Position = vec4(corner, 0.0, 1.0);
}
)";

inline constexpr std::string_view backdrop_fragment = R"(
uniform float ground_height;
uniform mat4 to_grid; // to a frame in which the grid's lines are at whole numbers
uniform float grid_opacity;
in vec4 near;
in vec4 beyond;
out vec4 pixel;

float lines(vec2 at) {
    vec2 width = fwidth(at);
    vec2 nearness = 1.0 - min(abs(fract(at - 0.5) - 0.5) / width, 1.0);
    return max(nearness.x, nearness.y) * (1.0 - smoothstep(0.04, 0.25, max(width.x, width.y)));
}

void main() {
    vec3 from = near.xyz / near.w;
    vec3 ray = normalize(beyond.xyz / beyond.w - from);
    vec3 position = from + ray * (ground_height - from.z) / min(ray.z, -1e-5);
    vec2 on_grid = (to_grid * vec4(position, 1.0)).xy;
    float grid = max(lines(on_grid) * 0.5, lines(on_grid / 10.0)) * grid_opacity;
    vec3 ground = lit(mix(vec3(0.135, 0.185, 0.150), vec3(0.24, 0.30, 0.26), grid), position, vec3(0, 0, 1), 1.0);
    vec3 sky = mix(horizon, vec3(0.17, 0.33, 0.62), sqrt(max(ray.z, 0.0)));
    pixel = vec4(encoded(ray.z < -1e-5 ? ground : sky), 1.0);
}
)";

} // namespace cityloom::shaders
