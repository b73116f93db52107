#pragma once

#include "model/secrets.hpp"
#include "window/document/snapshot.hpp"

class QWidget;

namespace chariot::window {

/// Asks who something is for, if that makes a difference. Empty if the user calls it off.
[[nodiscard]] std::optional<Audience> ask_audience(QWidget* window, const Campaign& campaign);

/// The file as that audience knows it, for any view whose results can be copied, printed or saved.
[[nodiscard]] std::optional<Snapshot> snapshot_to_share(QWidget* window, const Snapshot& snapshot);

} // namespace chariot::window
