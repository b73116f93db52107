#pragma once

#include "core/format.hpp"

#include <QPageSize>
#include <QStringList>

/// What the window remembers from one run to the next. None of it changes a file.
namespace chariot::window::preferences {

/// The locale's, until the user chooses.
[[nodiscard]] QPageSize paper();
void set_paper(QPageSize::PageSizeId paper);

[[nodiscard]] Units units();
void set_units(Units units);

/// The newest first.
[[nodiscard]] QStringList recent_files();
void note_recent(const QString& path);
void forget_recent();

/// Where a file dialog should start: wherever a file was last opened or saved.
[[nodiscard]] QString folder();

} // namespace chariot::window::preferences
