#include "render/camera.hpp"

#include "core/base/maths.hpp"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <glm/matrix.hpp>

namespace cityloom {
namespace {

constexpr double nearest = 0.01;
constexpr double farthest = 1e8;

/// The tangent of half the vertical field of view.
double spread_of(ViewKind kind) {
    return kind == ViewKind::Walk ? 0.62 : 0.3;
}

glm::dvec2 to_pixel(glm::dvec4 clip, glm::dvec2 size) {
    return (glm::dvec2{clip.x, -clip.y} / clip.w + 1.0) / 2.0 * size;
}

} // namespace

glm::dvec3 Camera::forward() const {
    if (kind == ViewKind::Top) return {0, 0, -1};
    const glm::dvec2 down = direction_of(pitch);
    return {direction_of(heading + 90) * down.x, -down.y};
}

glm::dvec3 Camera::eye() const {
    return kind == ViewKind::Walk ? target : target - forward() * distance;
}

glm::dmat4 Camera::view_projection() const {
    const glm::dvec3 from = eye() - target;
    const glm::dvec3 up = kind == ViewKind::Top ? glm::dvec3{0, 1, 0} : glm::dvec3{0, 0, 1};
    const glm::dmat4 view = glm::lookAt(from, from + forward(), up);
    const glm::dvec2 half = spread_of(kind) * glm::dvec2{size.x / size.y, 1};
    if (kind == ViewKind::Top) {
        const glm::dvec2 reach = half * distance;
        const double depth = std::max(distance, 500.0);
        return glm::ortho(-reach.x, reach.x, -reach.y, reach.y, distance - depth, distance + depth) * view;
    }
    const double near = kind == ViewKind::Walk ? distance / 1000 : distance / 40;
    return glm::frustum(-half.x * near, half.x * near, -half.y * near, half.y * near, near, distance * 200) * view;
}

std::optional<glm::dvec2> Camera::project(glm::dvec3 point) const {
    const glm::dvec4 clip = view_projection() * glm::dvec4(point - target, 1);
    if (clip.w <= 0) return std::nullopt;
    return to_pixel(clip, size);
}

std::optional<std::array<glm::dvec2, 2>> Camera::project(glm::dvec3 from, glm::dvec3 to) const {
    const glm::dmat4 matrix = view_projection();
    glm::dvec4 a = matrix * glm::dvec4(from - target, 1);
    glm::dvec4 b = matrix * glm::dvec4(to - target, 1);
    const double least = kind == ViewKind::Top ? 0 : distance / 100;
    if (a.w <= least && b.w <= least) return std::nullopt;
    if (a.w < least) a += (b - a) * ((least - a.w) / (b.w - a.w));
    if (b.w < least) b += (a - b) * ((least - b.w) / (a.w - b.w));
    return std::array{to_pixel(a, size), to_pixel(b, size)};
}

std::optional<Point> Camera::ground_at(glm::dvec2 pixel, double height) const {
    const glm::dmat4 back = glm::inverse(view_projection());
    const auto at_depth = [&](double depth) {
        const glm::dvec4 point = back * glm::dvec4{2 * pixel.x / size.x - 1, 1 - 2 * pixel.y / size.y, depth, 1};
        return target + glm::dvec3(point) / point.w;
    };
    const glm::dvec3 near = at_depth(-1);
    const glm::dvec3 ray = at_depth(1) - near;
    const double along = (height - near.z) / ray.z;
    if (kind != ViewKind::Top && (std::isnan(along) || along < 0 || along > 1)) return std::nullopt;
    return Point(near + ray * along);
}

double Camera::metres_per_pixel(glm::dvec3 point) const {
    return 2 * spread_of(kind) * (kind == ViewKind::Top ? distance : glm::distance(point, eye())) / size.y;
}

void Camera::turn(glm::dvec2 degrees) {
    if (kind == ViewKind::Top) {
        kind = ViewKind::Orbit;
        heading = 0;
        pitch = 89;
    }
    heading = std::fmod(heading + degrees.x, 360.0);
    pitch = std::clamp(pitch + degrees.y, kind == ViewKind::Walk ? -80.0 : 4.0, 89.0);
}

void Camera::pan(glm::dvec2 from, glm::dvec2 to) {
    const std::optional<Point> grabbed = ground_at(from, target.z);
    const std::optional<Point> under = ground_at(to, target.z);
    // Near the horizon a pixel is kilometres, and following it would throw the camera away.
    if (grabbed && under && glm::distance(*grabbed, *under) < 3 * distance) target += glm::dvec3(*grabbed - *under, 0);
}

void Camera::zoom(double factor, glm::dvec2 pixel) {
    factor = std::clamp(distance * factor, nearest, farthest) / distance;
    if (const std::optional<Point> under = ground_at(pixel, target.z);
        under && glm::distance(*under, Point(target)) < 5 * distance)
        target += glm::dvec3((*under - Point(target)) * (1 - factor), 0);
    distance *= factor;
}

void Camera::frame(const Box& box, double margin) {
    std::array<glm::dvec3, 8> corners{};
    for (int i = 0; i < 8; ++i) corners[i] = box.corner(i);
    if (!box.empty()) frame_points(corners, margin);
}

void Camera::frame_points(std::span<const glm::dvec3> points, double margin) {
    Box box;
    for (const glm::dvec3 point : points) box.include(point);
    if (box.empty()) return;
    target = {Point(box.centre()), box.min.z};
    distance = std::clamp(4 * glm::distance(box.min, box.max), nearest, farthest);
    // Perspective makes the fit nonlinear, so measure the picture and correct, a few times over.
    for (int round = 0; round < 12; ++round) {
        std::vector<Point> pixels;
        for (const glm::dvec3 point : points) pixels.push_back(project(point).value_or(-size));
        const Rectangle drawn = bounds_of(pixels);
        pan(drawn.centre(), size / 2.0);
        const glm::dvec2 share = drawn.size() / size / (1 - 2 * margin);
        distance = std::clamp(distance * std::pow(std::max(share.x, share.y), kind == ViewKind::Top ? 1 : 0.6), nearest,
                              farthest);
    }
}

} // namespace cityloom
