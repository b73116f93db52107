#include "window/files/recovery.hpp"

#include "io/excerpt.hpp"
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

QDir recovery_folder() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"};
}

} // namespace

Recovery::Recovery(Document& document, const FileKeeper& keeper, QObject* parent)
    : QObject(parent), document_(document), keeper_(keeper),
      file_(recovery_folder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".xml")), lock_(file_ + ".lock") {
    timer_.setSingleShot(true);
    timer_.setInterval(milliseconds_between_copies);
    connect(&timer_, &QTimer::timeout, this, &Recovery::start_writing);
    connect(&document, &Document::changed, this, &Recovery::follow_document, Qt::QueuedConnection);
    connect(&document.history(), &QUndoStack::cleanChanged, this, &Recovery::follow_document, Qt::QueuedConnection);
    connect(&writing_, &QFutureWatcherBase::finished, this, [this] {
        if (const QString reason = writing_.future().resultCount() > 0 ? writing_.result() : QString();
            !reason.isEmpty())
            Q_EMIT failed(tr("No recovery copy could be kept, so save soon. %1").arg(reason));
    });
}

Recovery::~Recovery() {
    writing_.waitForFinished();
}

std::vector<Recovery::Copy> Recovery::left_behind() {
    std::vector<Copy> copies;
    for (const QFileInfo& file : recovery_folder().entryInfoList({"*.xml"}, QDir::Files, QDir::Time)) {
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

void Recovery::erase(const QString& file) {
    QFile::remove(file);
    QFile::remove(file + ".ini");
}

void Recovery::follow_document() {
    if (!document_.is_modified())
        release();
    // Starting it again would put the copy off for as long as the typing went on.
    else if (!timer_.isActive())
        timer_.start();
}

void Recovery::start_writing() {
    if (writing_.isRunning())
        timer_.start();
    if (writing_.isRunning() || kept_ == document_.snapshot())
        return;
    kept_ = document_.snapshot();
    if (!lock_.isLocked() && recovery_folder().mkpath("."))
        lock_.tryLock();
    writing_.setFuture(
        QtConcurrent::run([snapshot = *kept_, file = file_, title = keeper_.title(), origin = keeper_.origin()] {
            QSettings notes(file + ".ini", QSettings::IniFormat);
            notes.setValue("title", title);
            notes.setValue("path", origin.path);
            notes.setValue("digest", origin.digest);
            notes.setValue("comments", origin.has_comments);
            notes.sync();
            const Result<void> written = write_file(path_of(file), file_xml(snapshot.file()));
            return written ? QString() : to_qt(written.error().text());
        }));
}

bool Recovery::keep_now() {
    writing_.future().waitForFinished();
    kept_.reset();
    start_writing();
    return writing_.future().result().isEmpty();
}

void Recovery::release() {
    timer_.stop();
    if (!std::exchange(kept_, std::nullopt))
        return;
    writing_.waitForFinished();
    erase(file_);
    lock_.unlock();
}

} // namespace chariot::window
