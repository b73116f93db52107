#pragma once

#include "core/parse.hpp"
#include "window/widgets/amount_box.hpp"

#include <optional>

class QSpinBox;

/// Fields whose values are not in the document.
namespace chariot::window {

/// With `blank`, it shows that in place of $0.
[[nodiscard]] AmountBox* dollar_box(const QString& name, const QString& blank = {});
/// Empty at $0.
[[nodiscard]] std::optional<Money> dollars_in(const AmountBox& box);

/// With `blank`, it starts one step below the range, and shows that there.
[[nodiscard]] QSpinBox* whole_box(const QString& name, Range range, const QString& blank = {});
/// Empty while it is blank.
[[nodiscard]] std::optional<int> whole_in(const QSpinBox& box);

} // namespace chariot::window
