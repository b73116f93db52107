#pragma once

#include "window/document/document.hpp"

#include <QByteArray>

namespace chariot::window {

/// Where a document came from, and what was there.
struct Origin {
    /// Empty until it has been saved.
    QString path{};
    /// A digest of the bytes last read from there or written there.
    QByteArray digest{};
    bool has_comments = false;
};

/// Opens and saves a document, asking first wherever something could be lost.
class FileKeeper : public QObject {
    Q_OBJECT

public:
    FileKeeper(Document& document, QWidget* window);

    [[nodiscard]] const Origin& origin() const { return origin_; }
    /// The file's name, or the design's until there is a file.
    [[nodiscard]] QString title() const;

    // Each of these returns false if it failed or the user called it off, with the document as it was.
    /// Offers to save any changes.
    bool may_close();
    bool start(Snapshot snapshot, Origin origin = {});
    bool open(const QString& path);
    bool save();
    bool save_as();

    /// Whether the file now holds something other than what was last read or written.
    [[nodiscard]] bool changed_on_disk() const;

Q_SIGNALS:
    void origin_changed();
    void saved();

private:
    bool write(const QString& path);
    bool write_over_own_file();
    [[nodiscard]] QString design_name() const;

    Document& document_;
    QWidget* window_;
    Origin origin_;
};

} // namespace chariot::window
