#include "files/file.hpp"
#include "support/samples.hpp"
#include "support/suite.hpp"

#include <QScopeGuard>
#include <QTemporaryDir>

#ifndef _WIN32
// Full disks, owners and permissions are set up through POSIX.
#include <csignal>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace chariot::test {

class SafeWriteTest : public QObject {
    Q_OBJECT

    using Path = std::filesystem::path;
    using Permissions = std::filesystem::perms;

#ifdef _WIN32
    static Result<void> write_unprivileged(const Path& path, std::string_view bytes) {
        return write_file(path, bytes);
    }
#else
    static constexpr uid_t nobody = 65534;

    // Root may write anywhere, so it steps down for the attempt.
    static Result<void> write_unprivileged(const Path& path, std::string_view bytes) {
        const bool stepped_down = geteuid() == 0 && seteuid(nobody) == 0;
        const auto restore = qScopeGuard([&] { QVERIFY(!stepped_down || seteuid(0) == 0); });
        return write_file(path, bytes);
    }

#endif

    void check_untouched(const Result<void>& outcome, std::errc cause) const {
        QVERIFY(!outcome);
        CHECK_CONTAINS(outcome.error().message, std::make_error_code(cause).message());
        QCOMPARE(read_file(file_).value(), "old");
        QCOMPARE(std::ranges::distance(std::filesystem::directory_iterator(folder_)), 1);
    }

    std::optional<QTemporaryDir> scratch_;
    Path folder_;
    Path file_;

private Q_SLOTS:
    void init() {
        folder_ = scratch_.emplace().path().toStdString();
        file_ = folder_ / "戰車.xml";
        QVERIFY(write_file(file_, "old"));
    }

    void cleanup() {
        std::filesystem::permissions(folder_, Permissions::owner_all);
    }

    void a_full_disk_leaves_the_old_file_whole() {
        SKIP_ON_WINDOWS();
#ifndef _WIN32
        rlimit usual{};
        QCOMPARE(getrlimit(RLIMIT_FSIZE, &usual), 0);
        // One write that fails in the buffer's flush, and one that fails before it.
        for (const std::size_t size : {200U, 1000000U}) {
            const rlimit small{100, usual.rlim_max};
            const auto handler = std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &small);
            const Result<void> outcome = write_file(file_, std::string(size, 'x'));
            setrlimit(RLIMIT_FSIZE, &usual);
            std::signal(SIGXFSZ, handler);
            check_untouched(outcome, std::errc::file_too_large);
            QCOMPARE(outcome.error().file, file_.string());
        }
#endif
    }

    void so_does_a_design_that_could_not_be_opened_again() {
        Chariot wordy;
        wordy.description.assign(std::size_t{64} << 20U, 'x');
        Campaign horde;
        horde.chariots.resize(50'001);
        for (const auto& [bytes, cause] : {std::pair{to_xml(wordy), "64 MiB"}, {to_xml(horde), "50,000 chariots"}}) {
            CHECK_CONTAINS(write_file(file_, bytes).error().message, cause);
            QCOMPARE(read_file(file_).value(), "old");
        }
        QVERIFY(write_file(file_, "%PDF" + wordy.description));
    }

    void so_does_a_read_only_folder() {
        SKIP_ON_WINDOWS();
        std::filesystem::permissions(file_, Permissions{0666});
        std::filesystem::permissions(folder_, Permissions{0555});
        check_untouched(write_unprivileged(file_, "new"), std::errc::permission_denied);
    }

    void a_read_only_file_is_not_replaced() {
        std::filesystem::permissions(file_, Permissions{0444});
        std::filesystem::permissions(folder_, Permissions::all);
        check_untouched(write_unprivileged(file_, "new"), std::errc::permission_denied);
    }

    void a_folder_or_a_missing_one_is_no_place_to_save() {
        check_untouched(write_file(folder_, "new"), std::errc::is_a_directory);
        check_untouched(write_file(folder_ / "lost" / "a.xml", "new"), std::errc::no_such_file_or_directory);
    }

    void permissions_and_owner_are_kept() {
        SKIP_ON_WINDOWS();
#ifndef _WIN32
        const uid_t owner = geteuid() == 0 ? nobody : geteuid();
        QCOMPARE(chown(file_.c_str(), owner, static_cast<gid_t>(-1)), 0);
        std::filesystem::permissions(file_, Permissions{0640});
        QVERIFY(write_file(file_, "new"));
        struct stat status {};
        QCOMPARE(stat(file_.c_str(), &status), 0);
        QCOMPARE(status.st_mode & 0777U, 0640U);
        QCOMPARE(status.st_uid, owner);
        QCOMPARE(read_file(file_).value(), "new");
#endif
    }

    static void a_name_is_never_that_of_a_device() {
        QCOMPARE(safe_file_name("Con") + safe_file_name("lpt1.x") + safe_file_name("Comet"), "Con_lpt1_.xComet");
    }

    void links_are_written_through() {
        SKIP_ON_WINDOWS();
        std::filesystem::create_directory(folder_ / "links");
        std::filesystem::create_symlink(".." / file_.filename(), folder_ / "links" / "near");
        std::filesystem::create_symlink(folder_ / "links" / "near", folder_ / "far");
        QVERIFY(write_file(folder_ / "far", "new"));
        QVERIFY(std::filesystem::is_symlink(folder_ / "far") &&
                std::filesystem::is_symlink(folder_ / "links" / "near"));
        QCOMPARE(read_file(file_).value(), "new");

        std::filesystem::create_symlink("unborn", folder_ / "dangling");
        QVERIFY(write_file(folder_ / "dangling", "born"));
        QCOMPARE(read_file(folder_ / "unborn").value(), "born");

        std::filesystem::create_symlink("loop", folder_ / "loop");
        QVERIFY(!write_file(folder_ / "loop", "never"));
    }
};
CHARIOT_SUITE(SafeWriteTest)

} // namespace chariot::test

#include "safe_write_test.moc"
