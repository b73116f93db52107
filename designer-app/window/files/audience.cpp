#include "window/files/audience.hpp"

#include "window/files/dialogs.hpp"

#include <QCoreApplication>

namespace chariot::window {

std::optional<Audience> ask_audience(QWidget* window, const Campaign& campaign) {
    if (!holds_secrets(campaign))
        return Audience::players;
    const int answer =
        ask(window, QCoreApplication::translate("Audience", "Who is it for?"),
            QCoreApplication::translate(
                "Audience", "The players’ copy leaves out hidden faults and the GM’s side of any market, and "
                            "has the figures as they know them."),
            {QCoreApplication::translate("Audience", "The &players"),
             QCoreApplication::translate("Audience", "The &GM"), QCoreApplication::translate("Audience", "Cancel")});
    if (answer == 2)
        return std::nullopt;
    return answer == 1 ? Audience::gm : Audience::players;
}

std::optional<Snapshot> snapshot_to_share(QWidget* window, const Snapshot& snapshot) {
    Campaign campaign = snapshot.file().campaign;
    const std::optional<Audience> audience = ask_audience(window, campaign);
    if (!audience)
        return std::nullopt;
    withhold_secrets(campaign, *audience);
    std::optional<Snapshot> shared;
    reporting(window, QCoreApplication::translate("Audience", "It cannot be worked out without its secrets."),
              [&] { shared = snapshot.with(std::move(campaign)); });
    return shared;
}

} // namespace chariot::window
