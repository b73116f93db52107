#pragma once

#include "race/account.hpp"

#include <QListWidget>

namespace chariot::window {

/// A race's account, which gives away nothing that the replay has not yet reached.
class RaceAccountList : public QListWidget {
    Q_OBJECT

public:
    explicit RaceAccountList(QWidget* parent = nullptr);

    /// `preamble` is what it says before the start.
    void set_account(const QString& preamble, const std::vector<race::Chapter>& chapters);
    /// Tells the story up to this time, and fades whatever was already told of later times.
    void show_time(double seconds);

Q_SIGNALS:
    /// The user has picked a remark.
    void time_chosen(double seconds);

private:
    struct Line {
        double time = 0;
        /// Empty for a heading, whose words are in `heading`.
        std::optional<race::Remark> remark;
        QString heading{};
    };
    class Delegate;

    std::vector<Line> lines_;
    /// How many of the lines have happened by the time shown.
    int happened_ = 0;
    bool choosing_ = false;
};

} // namespace chariot::window
