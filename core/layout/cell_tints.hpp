#pragma once

#include "core/district/district.hpp"
#include "core/scene/scene.hpp"

namespace cityloom {

/// From Okabe and Ito's palette, whose colours stay apart in every common kind of colour blindness.
Rgba colour_of(Role role);

/// Dark blue through green to yellow as `amount` goes from 0 to 1. It grows lighter all the way, so it reads in grey.
Rgba heat_colour(double amount);

/// A tint with one pixel for each cell of a grid's ground floor. `colour` is given the cell's index.
template <class Colour>
Tint cell_tint(const CellGrid& grid, Colour colour) {
    const CellBox& box = grid.box;
    auto image = std::make_shared<Image>(Image::blank(box.width(), box.height()));
    for (int y = 0, cell = 0; y < box.height(); ++y)
        for (int x = 0; x < box.width(); ++x, ++cell)
            if (grid.inside(cell)) image->at(x, box.height() - 1 - y) = colour(cell);
    return {std::move(image),
            {Point{box.min.x, box.min.y} * grid.tile_size, Point{box.end.x, box.end.y} * grid.tile_size}};
}

/// Needs a district with a plan.
Tint role_tint(const District& district);

} // namespace cityloom
