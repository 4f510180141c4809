#pragma once

#include "core/base/error.hpp"
#include "tests/support/promises.hpp"
#include "tests/support/samples.hpp"

#include <gmock/gmock.h>

namespace cityloom::test {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

/// "unmet: MESSAGE", "bad input: MESSAGE", or "done".
template <class T>
std::string verdict(const Result<T>& result) {
    if (result) return "done";
    return std::array{"unmet: ", "bad input: ", "cancelled: "}[static_cast<int>(result.error().kind)] +
           result.error().message();
}

inline auto is_unmet(const std::string& words) {
    return AllOf(testing::StartsWith("unmet: "), HasSubstr(words));
}

inline auto is_bad_input(const std::string& words) {
    return AllOf(testing::StartsWith("bad input: "), HasSubstr(words));
}

/// Generates a district that must keep every promise.
inline District sound(const DistrictSettings& settings, const KitPtr& kit = blocks_kit(), Seed seed = 1) {
    Result<District> district = generate_district(settings, kit, seed);
    if (!district) throw std::runtime_error(verdict(district));
    EXPECT_THAT(broken_promises(settings, *district), IsEmpty());
    return std::move(*district);
}

inline std::string attempt(const DistrictSettings& settings, const KitPtr& kit = blocks_kit(), Seed seed = 1) {
    return verdict(generate_district(settings, kit, seed));
}

/// The number that follows `words` in a message.
inline double number_after(const std::string& message, const std::string& words) {
    return std::stod(message.substr(message.find(words) + words.size()));
}

} // namespace cityloom::test
