#pragma once

#include <QDateTime>
#include <QFutureWatcher>
#include <QLockFile>
#include <QTimer>

#include <functional>
#include <vector>

namespace chariot::window {

/// Where a document came from, and what was there.
struct Origin {
    /// Empty until it has been saved.
    QString path{};
    /// A digest of the bytes last read from there or written there.
    QByteArray digest{};
    bool has_comments = false;
};

/// Keeps a copy of unsaved work in the application's own folder, never more than a moment old.
/// A copy is locked while its owner lives, so one that is found unlocked was left by a crash or a shutdown.
class Recovery : public QObject {
    Q_OBJECT

public:
    enum class Kind : std::uint8_t { design, game };

    /// The work at one moment.
    struct Work {
        QString title;
        Origin origin;
        /// Called on another thread.
        std::function<std::string()> bytes;
    };

    /// Work that was left behind.
    struct Copy {
        QString file;
        QString title;
        QDateTime time;
        Origin origin;
    };

    /// `take` gives the work when a copy is due. It takes over a copy that was left behind, if `file` names one.
    Recovery(Kind kind, std::function<Work()> take, const QString& file = {});
    ~Recovery() override;
    Q_DISABLE_COPY_MOVE(Recovery)

    /// The newest first.
    [[nodiscard]] static std::vector<Copy> left_behind(Kind kind);
    /// Whether a path is in a folder of copies, where nothing is safe from being discarded.
    [[nodiscard]] static bool holds(const QString& path);
    static void erase(const QString& file);

    /// Brings the copy up to date soon.
    void keep();
    /// Writes it at once, and returns whether that worked.
    bool keep_now();
    /// Removes it, as the work is saved or given up.
    void release();

Q_SIGNALS:
    void failed(const QString& reason);

private:
    void start_writing();

    std::function<Work()> take_;
    QString file_;
    QLockFile lock_;
    QTimer timer_;
    /// The last write, which gives the reason if it failed.
    QFutureWatcher<QString> writing_;
    bool written_;
};

} // namespace chariot::window
