#pragma once

#include <QMessageBox>

#include <filesystem>
#include <functional>
#include <span>

namespace chariot::window {

/// Shows what an import or a conversion did, a sentence a line. With `accept` it is a question, which Cancel declines.
bool show_report(QWidget* parent, const QString& title, const QString& lead, std::span<const std::string> lines,
                 const QString& accept = {});

[[nodiscard]] std::filesystem::path path_of(const QString& path);

// These give an empty path if cancelled.
[[nodiscard]] QString ask_open_path(QWidget* parent, const QString& title, const QString& filter);
/// `name` is the user's own text, from which a file name is made. The extension is added unless the name ends in it.
[[nodiscard]] QString ask_save_path(QWidget* parent, const QString& title, const QString& name, const QString& kind,
                                    const QString& extension);

/// Puts a question in plain text. Returns the position of the answer; Escape gives the last, and Enter `usual`.
[[nodiscard]] int ask(QWidget* parent, const QString& question, const QString& detail, const QStringList& answers,
                      int usual = 0);

/// Says in plain text what did not happen, and why.
void report(QWidget* parent, const QString& outcome, const QString& reason);

/// Runs `work`. If it refuses, shows `outcome` with the reason and returns false.
bool reporting(QWidget* parent, const QString& outcome, const std::function<void()>& work);

} // namespace chariot::window
