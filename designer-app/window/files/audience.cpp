#include "window/files/audience.hpp"

#include "model/access.hpp"
#include "model/sides.hpp"
#include "paint/strings.hpp"
#include "window/files/dialogs.hpp"

#include <QCoreApplication>
#include <QInputDialog>

namespace chariot::window {
namespace {

struct Asking {
    Q_DECLARE_TR_FUNCTIONS(Audience)
};

std::optional<Audience> audience_asked(QWidget* window, const Campaign& campaign, bool sides_may_go) {
    if (!holds_secrets(campaign, Audience::all_sides))
        return Audience::all_sides;
    const bool has_secret_side = things_known(campaign, false).size() > 0;
    QString question = Asking::tr("Who is it for?");
    QString detail =
        Asking::tr("The players’ copy leaves out hidden faults, your notes and the GM’s side of any market, "
                   "and has the figures as they know them.");
    std::vector<std::pair<QString, Audience>> answers{{Asking::tr("The &players"), Audience::all_sides},
                                                      {Asking::tr("The &GM"), Audience::gm}};
    if (has_secret_side && sides_may_go && !lacks_party(campaign)) {
        detail += " " + Asking::tr("It has only their side, and what you have revealed.");
        answers.front().second = Audience::players;
    } else if (has_secret_side) {
        question = Asking::tr("Put in hidden faults and your notes?");
        detail = Asking::tr("Either way it shows every side, so it is for your eyes only. To show the players, first "
                            "turn on Players are looking.");
        answers = {{Asking::tr("&Leave them out"), Audience::all_sides}, {Asking::tr("&Put them in"), Audience::gm}};
    }
    const auto answer = static_cast<std::size_t>(
        ask(window, question, detail, {answers[0].first, answers[1].first, Asking::tr("Cancel")}));
    return answer < answers.size() ? std::optional(answers[answer].second) : std::nullopt;
}

} // namespace

bool settle_party(QWidget* window, Document& document) {
    const Campaign campaign = document.truth().file().campaign;
    if (!lacks_party(campaign))
        return true;
    QStringList names;
    for (const std::string& side : sides_of(campaign))
        names << to_qt(side);
    bool chosen = false;
    const QString side = QInputDialog::getItem(
        window, Asking::tr("The players’ side"),
        Asking::tr("Which side is the players’? The others stay secret until you reveal them, on the Campaign tab."),
        names, 0, false, &chosen);
    return chosen && document.edit_campaign({Asking::tr("Mark the players’ side")}, [&](Campaign& edited) {
        mark_side(edited, {side.toStdString(), true});
    });
}

std::optional<Audience> ask_audience(QWidget* window, const Campaign& campaign) {
    return audience_asked(window, campaign, true);
}

std::optional<Snapshot> snapshot_to_share(QWidget* window, const Snapshot& snapshot) {
    Campaign campaign = snapshot.file().campaign;
    const std::optional<Audience> audience = audience_asked(window, campaign, false);
    if (!audience)
        return std::nullopt;
    withhold_secrets(campaign, *audience);
    std::optional<Snapshot> shared;
    reporting(window, Asking::tr("It cannot be worked out without its secrets."),
              [&] { shared = snapshot.with(std::move(campaign)); });
    return shared;
}

} // namespace chariot::window
