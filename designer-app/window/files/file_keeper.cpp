#include "window/files/file_keeper.hpp"

#include "core/refusal.hpp"
#include "io/excerpt.hpp"
#include "io/file.hpp"
#include "model/access.hpp"
#include "paint/strings.hpp"
#include "window/files/dialogs.hpp"
#include "window/files/preferences.hpp"

#include <QCryptographicHash>
#include <QFileInfo>

namespace chariot::window {
namespace {

QByteArray digest_of(std::string_view bytes) {
    return QCryptographicHash::hash(QByteArrayView(bytes), QCryptographicHash::Sha1);
}

} // namespace

FileKeeper::FileKeeper(Document& document, QWidget* window) : QObject(window), document_(document), window_(window) {}

QString FileKeeper::design_name() const {
    const Snapshot& snapshot = document_.snapshot();
    return to_qt(snapshot.is_lone() ? display_name(snapshot.chariots().front()->chariot)
                                    : display_name(snapshot.frame()));
}

QString FileKeeper::title() const {
    return origin_.path.isEmpty() ? design_name().simplified().left(80) : QFileInfo(origin_.path).fileName();
}

bool FileKeeper::may_close() {
    if (!document_.is_modified())
        return true;
    const int answer = ask(window_, tr("Save the changes to “%1”?").arg(title()),
                           tr("They will be lost if you do not."), {tr("&Save"), tr("&Discard"), tr("Cancel")});
    return answer == 0 ? save() : answer == 1;
}

bool FileKeeper::start(Snapshot snapshot, Origin origin) {
    if (!may_close())
        return false;
    origin_ = std::move(origin);
    document_.reset(std::move(snapshot));
    Q_EMIT origin_changed();
    return true;
}

bool FileKeeper::open(const QString& path) {
    Snapshot snapshot;
    Origin origin{QFileInfo(path).absoluteFilePath()};
    const auto read = [&] {
        const std::string bytes = require(read_file(path_of(path)));
        Loaded file = require(read_xml(bytes, path.toStdString()));
        origin.digest = digest_of(bytes);
        origin.has_comments = file.has_comments;
        snapshot = Snapshot(std::move(file));
    };
    // A bad file is reported before anything is asked. Saving may then have changed that very file.
    const QString failure = tr("The file was not opened.");
    const bool was_modified = document_.is_modified();
    if (!reporting(window_, failure, read) || !may_close() ||
        (was_modified && !document_.is_modified() && !reporting(window_, failure, read)))
        return false;
    document_.history().setClean();
    preferences::note_recent(origin.path);
    return start(std::move(snapshot), std::move(origin));
}

bool FileKeeper::changed_on_disk() const {
    if (origin_.path.isEmpty() || !QFileInfo::exists(origin_.path))
        return false;
    const Result<std::string> bytes = read_file(path_of(origin_.path));
    return !bytes || digest_of(*bytes) != origin_.digest;
}

bool FileKeeper::save() {
    return origin_.path.isEmpty() ? save_as() : write_over_own_file();
}

bool FileKeeper::save_as() {
    const QString name = origin_.path.isEmpty() ? design_name() : QFileInfo(origin_.path).completeBaseName();
    const QString path = ask_save_path(window_, tr("Save as"), name, tr("Chariots and campaigns"), "xml");
    if (path.isEmpty())
        return false;
    return !origin_.path.isEmpty() && QFileInfo(path) == QFileInfo(origin_.path) ? write_over_own_file() : write(path);
}

bool FileKeeper::write_over_own_file() {
    const bool changed = changed_on_disk();
    if (!changed && !origin_.has_comments)
        return write(origin_.path);
    const int answer =
        ask(window_,
            (changed ? tr("Something else has changed “%1” since it was opened.") : tr("“%1” has comments in it."))
                .arg(title()),
            changed ? tr("Saving over it will lose those changes.") : tr("Saving over it will lose the comments."),
            {tr("Save &as…"), tr("&Overwrite"), tr("Cancel")});
    return answer == 0 ? save_as() : answer == 1 && write(origin_.path);
}

bool FileKeeper::write(const QString& path) {
    const std::string bytes = file_xml(document_.snapshot().file());
    const bool written =
        reporting(window_, tr("It was not saved. Your work is still here, and any old file is as it was."),
                  [&] { require(write_file(path_of(path), bytes)); });
    if (written) {
        origin_ = {QFileInfo(path).absoluteFilePath(), digest_of(bytes)};
        document_.history().setClean();
        preferences::note_recent(origin_.path);
        Q_EMIT origin_changed();
        Q_EMIT saved();
    }
    return written;
}

} // namespace chariot::window
