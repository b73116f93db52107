#pragma once

#include <chariot/io/inputs.hpp>

#include "window/document/document.hpp"
#include "window/files/recovery.hpp"

#include <QFileSystemWatcher>

namespace chariot::window {

/// What has become of a file since it was last read or written.
enum class OnDisk : std::uint8_t { same, changed, gone };

/// Opens and saves a document, asking first wherever something could be lost, and keeps its recovery copy.
class FileKeeper : public QObject {
    Q_OBJECT

public:
    FileKeeper(Document& document, QWidget* window);

    [[nodiscard]] const Origin& origin() const { return origin_; }
    /// The file's name, or the design's until there is a file.
    [[nodiscard]] QString title() const;
    /// The files that the document has drawn on, besides its own.
    [[nodiscard]] Inputs& inputs() { return inputs_; }
    [[nodiscard]] Recovery& recovery() { return recovery_; }

    // Each of these returns false if it failed or the user called it off, with the document as it was.

    /// Offers to save any changes.
    [[nodiscard]] bool may_close();
    bool start(Snapshot snapshot, Origin origin = {});
    bool open(const QString& path);
    bool recover(const Recovery::Copy& copy);
    bool save();
    bool save_as();

    /// Work whose file has gone counts as unsaved from then on.
    OnDisk look_at_disk();

Q_SIGNALS:
    void origin_changed();
    void saved();
    void disk_seen(chariot::window::OnDisk state);

private:
    void begin(Snapshot snapshot, Origin origin);
    void set_origin(Origin origin);
    void follow_document();
    bool write(const QString& path);
    bool write_over_own_file();
    [[nodiscard]] QString design_name() const;

    Document& document_;
    QWidget* window_;
    Origin origin_;
    Inputs inputs_;
    QFileSystemWatcher watcher_;
    /// What the recovery copy holds, or soon will.
    std::optional<Snapshot> kept_;
    Recovery recovery_;
};

/// Reads a file into the work of the window that holds `widget`, which will then write no output over it.
[[nodiscard]] std::string read_input(const QWidget* widget, const QString& path);

/// Refuses a path that any window has read, or that lies among the recovery copies.
void check_output(const QString& path);

/// How a window writes anything but its own file.
void write_output(const QString& path, std::string_view bytes);

} // namespace chariot::window
