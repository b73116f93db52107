#include "window/play/game_copy.hpp"

#include "io/file.hpp"
#include "io/scenario_file.hpp"
#include "paint/strings.hpp"
#include "window/files/dialogs.hpp"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace chariot::window {
namespace {

// Long enough for a piece to glide to its place before the disk is waited for.
constexpr int milliseconds_before_copy = 400;

QDir game_copies() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/games"};
}

} // namespace

GameCopy::GameCopy(const play::Match& match, const QString& file)
    : match_(match),
      file_(file.isEmpty() ? game_copies().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".game") : file),
      lock_(file_ + ".lock") {
    if (!file.isEmpty())
        lock_.tryLock();
    timer_.setSingleShot(true);
    timer_.setInterval(milliseconds_before_copy);
    connect(&timer_, &QTimer::timeout, this, &GameCopy::write);
}

GameCopy::~GameCopy() {
    blockSignals(true);
    if (timer_.isActive())
        write();
}

QFileInfoList GameCopy::left_behind() {
    QFileInfoList copies = game_copies().entryInfoList({"*.game"}, QDir::Files, QDir::Time);
    copies.removeIf([](const QFileInfo& copy) {
        QLockFile lock(copy.filePath() + ".lock");
        lock.setStaleLockTime(0);
        return !lock.tryLock();
    });
    return copies;
}

void GameCopy::keep() {
    // Starting it again would put the copy off for as long as the moves came quickly.
    if (!timer_.isActive())
        timer_.start();
}

void GameCopy::release() {
    timer_.stop();
    QFile::remove(file_);
    lock_.unlock();
}

void GameCopy::write() {
    if (!lock_.isLocked() && game_copies().mkpath("."))
        lock_.tryLock();
    if (const Result<void> written = write_file(path_of(file_), match_xml(match_)); !written)
        Q_EMIT failed(tr("No recovery copy could be kept, so save soon. %1").arg(to_qt(written.error().text())));
}

} // namespace chariot::window
