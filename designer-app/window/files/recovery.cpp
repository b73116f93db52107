#include "window/files/recovery.hpp"

#include <chariot/io/xml.hpp>

#include "core/refusal.hpp"
#include "paint/strings.hpp"
#include "window/files/dialogs.hpp"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>
#include <QUuid>
#include <QtConcurrent/QtConcurrentRun>

namespace chariot::window {
namespace {

constexpr int milliseconds_between_copies = 1000;

QDir folder_for(Recovery::Kind kind) {
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) +
            (kind == Recovery::Kind::design ? "/recovery" : "/games")};
}

QString extension_for(Recovery::Kind kind) {
    return kind == Recovery::Kind::design ? ".xml" : ".game";
}

} // namespace

Recovery::Recovery(Kind kind, std::function<Work()> take, const QString& file)
    : take_(std::move(take)),
      file_(file.isEmpty() ? folder_for(kind).filePath(QUuid::createUuid().toString(QUuid::Id128) + extension_for(kind))
                           : file),
      lock_(file_ + ".lock"), written_(!file.isEmpty()) {
    if (written_)
        lock_.tryLock();
    timer_.setSingleShot(true);
    timer_.setInterval(milliseconds_between_copies);
    connect(&timer_, &QTimer::timeout, this, &Recovery::start_writing);
    connect(&writing_, &QFutureWatcherBase::finished, this, [this] {
        if (const QString reason = writing_.future().resultCount() > 0 ? writing_.result() : QString();
            !reason.isEmpty())
            Q_EMIT failed(tr("No recovery copy could be kept, so save soon. %1").arg(reason));
    });
}

Recovery::~Recovery() {
    if (timer_.isActive())
        keep_now();
    writing_.waitForFinished();
}

std::vector<Recovery::Copy> Recovery::left_behind(Kind kind) {
    std::vector<Copy> copies;
    for (const QFileInfo& file : folder_for(kind).entryInfoList({"*" + extension_for(kind)}, QDir::Files, QDir::Time)) {
        QLockFile lock(file.filePath() + ".lock");
        lock.setStaleLockTime(0);
        if (!lock.tryLock())
            continue;
        const QSettings notes(file.filePath() + ".ini", QSettings::IniFormat);
        copies.push_back(
            {file.filePath(),
             notes.value("title").toString(),
             file.lastModified(),
             {notes.value("path").toString(), notes.value("digest").toByteArray(), notes.value("comments").toBool()}});
    }
    return copies;
}

bool Recovery::holds(const QString& path) {
    const QFileInfo file(path);
    const QDir folder = file.exists() ? QFileInfo(file.canonicalFilePath()).dir() : file.dir();
    return folder == folder_for(Kind::design) || folder == folder_for(Kind::game);
}

void Recovery::erase(const QString& file) {
    QFile::remove(file);
    QFile::remove(file + ".ini");
}

void Recovery::keep() {
    // Starting it again would put the copy off for as long as the changes went on.
    if (!timer_.isActive())
        timer_.start();
}

void Recovery::start_writing() {
    if (writing_.isRunning())
        return timer_.start();
    written_ = true;
    if (!lock_.isLocked() && QFileInfo(file_).dir().mkpath("."))
        lock_.tryLock();
    writing_.setFuture(QtConcurrent::run([work = take_(), file = file_] {
        QSettings notes(file + ".ini", QSettings::IniFormat);
        notes.setValue("title", work.title);
        notes.setValue("path", work.origin.path);
        notes.setValue("digest", work.origin.digest);
        notes.setValue("comments", work.origin.has_comments);
        notes.sync();
        const Result<void> written = attempt([&] { require(write_file(path_of(file), work.bytes())); });
        return written ? QString() : to_qt(written.error().text());
    }));
}

bool Recovery::keep_now() {
    timer_.stop();
    writing_.future().waitForFinished();
    start_writing();
    return writing_.future().result().isEmpty();
}

void Recovery::release() {
    timer_.stop();
    if (!std::exchange(written_, false))
        return;
    writing_.waitForFinished();
    erase(file_);
    lock_.unlock();
}

} // namespace chariot::window
