#pragma once

#include "window/files/file_keeper.hpp"

#include <QDateTime>
#include <QFutureWatcher>
#include <QLockFile>
#include <QTimer>

namespace chariot::window {

/// Keeps a copy of unsaved work in the application's own folder, never more than a moment old.
/// A copy is locked while its window lives, so one that is found unlocked was left by a crash.
class Recovery : public QObject {
    Q_OBJECT

public:
    /// Work that a crash left.
    struct Copy {
        QString file;
        QString title;
        QDateTime time;
        Origin origin;
    };

    Recovery(Document& document, const FileKeeper& keeper, QObject* parent);
    ~Recovery() override;

    /// The newest first.
    [[nodiscard]] static std::vector<Copy> left_behind();
    static void erase(const QString& file);

    /// Writes the copy at once, and returns whether that worked.
    bool keep_now();
    /// Removes the copy, as the user has saved the work or given it up.
    void release();

Q_SIGNALS:
    void failed(const QString& reason);

private:
    void follow_document();
    void start_writing();

    Document& document_;
    const FileKeeper& keeper_;
    QString file_;
    QLockFile lock_;
    QTimer timer_;
    /// The last write, which gives the reason if it failed.
    QFutureWatcher<QString> writing_;
    std::optional<Snapshot> kept_;
};

} // namespace chariot::window
