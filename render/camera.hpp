#pragma once

#include "core/scene/scene.hpp"

#include <optional>

namespace cityloom {

enum class ViewKind : std::uint8_t { Orbit, Top, Walk };

/// Where the scene is seen from. Pixels count from the picture's top left.
struct Camera {
    ViewKind kind = ViewKind::Orbit;
    glm::dvec3 target{}; ///< The point in the middle of the picture; when walking, the eye.
    double heading = 25; ///< Degrees counter-clockwise from looking north. The top view always has north up.
    double pitch = 48;   ///< Degrees below the horizon.
    double distance = 1000;
    glm::dvec2 size{1, 1};

    /// The unit vector that it looks along.
    glm::dvec3 forward() const;
    glm::dvec3 eye() const;
    /// From the world less `target`, which keeps the numbers small enough for floats, to clip space.
    glm::dmat4 view_projection() const;

    /// Where a point is drawn; nothing if it is behind the camera.
    std::optional<glm::dvec2> project(glm::dvec3 point) const;
    /// The part of a segment that is in front of the camera, as drawn.
    std::optional<std::array<glm::dvec2, 2>> project(glm::dvec3 from, glm::dvec3 to) const;
    /// The point at this height that is drawn at a pixel; nothing if there is only sky there.
    std::optional<Point> ground_at(glm::dvec2 pixel, double height) const;
    double metres_per_pixel(glm::dvec3 point) const;

    void turn(glm::dvec2 degrees);
    /// Moves so that the ground under one pixel comes to lie under another.
    void pan(glm::dvec2 from, glm::dvec2 to);
    /// Scales the distance, keeping the ground under a pixel where it is.
    void zoom(double factor, glm::dvec2 pixel);
    /// Fits a box into the picture, with `margin` as a share of it left free on each side.
    void frame(const Box& box, double margin = 0.04);
    void frame_points(std::span<const glm::dvec3> points, double margin);

    friend bool operator==(const Camera&, const Camera&) = default;
};

} // namespace cityloom
