#pragma once

#include "play/game/match.hpp"

#include <QFileInfo>
#include <QLockFile>
#include <QTimer>

namespace chariot::window {

/// The recovery copy of an unsaved game: a saved game in the application's own folder, never more than a moment old.
/// It is locked while its dialog lives, so one that is found unlocked was left by a crash or a shutdown.
class GameCopy : public QObject {
    Q_OBJECT

public:
    /// Takes over a copy that was left behind, if `file` names one.
    GameCopy(const play::Match& match, const QString& file);
    ~GameCopy() override;

    /// The newest first.
    [[nodiscard]] static QFileInfoList left_behind();

    /// Brings the copy up to date soon.
    void keep();
    /// Removes it, as the game is saved, over or given up.
    void release();

Q_SIGNALS:
    void failed(const QString& reason);

private:
    void write();

    const play::Match& match_;
    QString file_;
    QLockFile lock_;
    QTimer timer_;
};

} // namespace chariot::window
