#pragma once

#include <compare>
#include <cstdint>
#include <utility>

namespace chariot {

namespace detail {
[[noreturn]] void too_large();
[[nodiscard]] std::int64_t rescale_wide(std::int64_t value, std::int64_t numerator, std::int64_t denominator);

/// value x numerator / denominator, with halves rounded away from zero.
[[nodiscard]] inline std::int64_t rescale(std::int64_t value, std::int64_t numerator, std::int64_t denominator) {
    std::int64_t product = 0;
    if (denominator <= 0 || __builtin_mul_overflow(value, numerator, &product) ||
        __builtin_add_overflow(product, (product < 0 ? -denominator : denominator) / 2, &product))
        return rescale_wide(value, numerator, denominator);
    return product / denominator;
}
} // namespace detail

/// A quantity held exactly, to four decimal places. Quantities of different kinds do not mix.
/// Overflow, or division by zero, throws a std::runtime_error; the library's own functions report that as an Error.
/// C++23 has no checked arithmetic, so it uses that of g++ and clang.
template <class Kind>
class Exact {
public:
    /// Ticks in one whole unit.
    static constexpr std::int64_t scale = 10'000;

    constexpr Exact() = default;
    constexpr explicit Exact(int whole) : ticks_(whole * scale) {}

    [[nodiscard]] static constexpr Exact from_ticks(std::int64_t ticks) {
        Exact result;
        result.ticks_ = ticks;
        return result;
    }
    [[nodiscard]] constexpr std::int64_t ticks() const { return ticks_; }
    /// For drawing and display only.
    [[nodiscard]] constexpr double to_double() const { return static_cast<double>(ticks_) / scale; }
    /// The same amount as another kind of quantity.
    template <class Other>
    [[nodiscard]] constexpr Other as() const {
        return Other::from_ticks(ticks_);
    }

    constexpr auto operator<=>(const Exact&) const = default;

    friend Exact operator+(Exact left, Exact right) {
        if (__builtin_add_overflow(left.ticks_, right.ticks_, &left.ticks_))
            detail::too_large();
        return left;
    }
    friend Exact operator*(Exact left, int times) {
        if (__builtin_mul_overflow(left.ticks_, times, &left.ticks_))
            detail::too_large();
        return left;
    }
    friend Exact operator/(Exact left, int parts) { return from_ticks(detail::rescale(left.ticks_, 1, parts)); }
    friend Exact operator-(Exact value) { return value * -1; }
    friend Exact operator-(Exact left, Exact right) { return left + -right; }
    Exact& operator+=(Exact other) { return *this = *this + other; }
    Exact& operator-=(Exact other) { return *this = *this - other; }

private:
    std::int64_t ticks_ = 0;
};

/// A plain number: a factor, a speed, a time.
using Number = Exact<struct NumberKind>;
/// Pounds.
using Weight = Exact<struct WeightKind>;
/// GURPS dollars.
using Money = Exact<struct MoneyKind>;
/// Character points.
using Points = Exact<struct PointsKind>;

template <class Kind>
[[nodiscard]] Exact<Kind> operator*(Exact<Kind> value, Number factor) {
    return Exact<Kind>::from_ticks(detail::rescale(value.ticks(), factor.ticks(), Number::scale));
}

template <class Kind>
[[nodiscard]] Exact<Kind> operator/(Exact<Kind> value, Number divisor) {
    return Exact<Kind>::from_ticks(detail::rescale(value.ticks(), Number::scale, divisor.ticks()));
}

/// Rounds towards minus infinity.
[[nodiscard]] inline int round_down(Number value) {
    const std::int64_t whole = (value.ticks() / Number::scale) - (value.ticks() % Number::scale < 0 ? 1 : 0);
    if (!std::in_range<int>(whole))
        detail::too_large();
    return static_cast<int>(whole);
}

/// Rounds towards plus infinity.
[[nodiscard]] inline int round_up(Number value) {
    return round_down(value + Number::from_ticks(Number::scale - 1));
}

} // namespace chariot
