#include "window/games/force_page.hpp"

#include "core/refusal.hpp"
#include "core/text.hpp"
#include "files/file.hpp"
#include "games/conversion.hpp"
#include "games/scenario_file.hpp"
#include "model/rules_used.hpp"
#include "paint/strings.hpp"
#include "window/files/dialogs.hpp"
#include "window/files/file_keeper.hpp"
#include "window/games/player_box.hpp"
#include "window/games/profile_dialog.hpp"
#include "window/table/dialog_parts.hpp"
#include "window/table/entrant_picker.hpp"
#include "window/widgets/detail_delegate.hpp"
#include "window/widgets/look.hpp"
#include "window/widgets/page.hpp"

#include <QLineEdit>
#include <QListWidget>
#include <QMenu>

namespace chariot::window {
namespace {

constexpr int most_designs_at_once = 12;

QPushButton* menu_button(const QString& words, QMenu* menu) {
    QPushButton* const button = named_button(words);
    button->setMenu(menu);
    return button;
}

} // namespace

games::Profile profile_of(const games::Book& book, const Snapshot& file,
                          const std::shared_ptr<const Evaluated>& design) {
    // The campaign's house rules go with its own chariots, and leave presets alone.
    if (std::ranges::find(file.chariots(), design) == file.chariots().end())
        return games::convert(book, design);
    return games::convert(
        book, std::make_shared<const Evaluated>(evaluated(CampaignRules(file.frame()).standalone(design->chariot),
                                                          builtin_rules(), Detail::figures)));
}

ForcePage::ForcePage(const games::Scenario& scenario, int side, Snapshot file, games::Force force, games::Player player)
    : scenario_(scenario), side_(side), file_(std::move(file)), name_(new QLineEdit), player_(new PlayerBox(player)),
      list_(new QListWidget) {
    name_->setAccessibleName(tr("Name"));
    name_->setMaxLength(80);
    list_->setAccessibleName(tr("Profiles"));
    list_->setItemDelegate(new DetailDelegate(list_));
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QPushButton* const edit = named_button(tr("&Edit…"));
    QPushButton* const copy = named_button(tr("&Duplicate"));
    QPushButton* const remove = named_button(tr("Re&move"));
    needing_a_row_ = {edit, copy, remove};
    setLayout(down({labelled_rows({name_, player_}), menu_button(tr("Choose a &Force"), make_force_menu()),
                    label_for(list_), list_, across({menu_button(tr("&Add"), make_add_menu()), edit, copy, remove})}));

    connect(name_, &QLineEdit::textEdited, this, [this](const QString& text) {
        const std::string typed = storable(text.toStdString());
        force_.name = typed.empty() ? tr("Side %1").arg(side_ + 1).toStdString() : typed;
        Q_EMIT changed();
    });
    connect(list_, &QListWidget::itemDoubleClicked, edit, &QPushButton::click, Qt::QueuedConnection);
    const auto current = [this] { return force_.profiles.begin() + list_->currentRow(); };
    connect(edit, &QPushButton::clicked, this, [this, current] { type_profile(*current(), list_->currentRow()); });
    connect(copy, &QPushButton::clicked, this, [this, current] {
        force_.profiles.insert(current(), games::Profile(*current()));
        list_profiles(list_->currentRow() + 1);
    });
    connect(remove, &QPushButton::clicked, this, [this, current] {
        force_.profiles.erase(current());
        list_profiles(list_->currentRow());
    });
    set_force(std::move(force));
}

games::Player ForcePage::player() const {
    return player_->player();
}

QMenu* ForcePage::make_force_menu() {
    auto* const menu = new QMenu(this);
    menu->addAction(tr("Built Round a &Design…"), this, [this] {
        reporting(this, tr("The force was not changed."), [&] {
            if (std::vector<games::Profile> chariots = ask_designs(); !chariots.empty() && may_give_up())
                set_force(scenario_.muster(std::move(chariots), side_));
        });
    });
    menu->addSeparator();
    for (const games::ReadyForce& ready : scenario_.book.forces)
        if (ready.side.value_or(side_) == side_)
            menu->addAction(menu_text(to_qt(ready.force.name)), this, [this, &ready] {
                if (may_give_up())
                    set_force(ready.force);
            });
    menu->addSeparator();
    menu->addAction(tr("&Open a Force…"), this, &ForcePage::open_force);
    menu->addAction(tr("&Save This Force…"), this, &ForcePage::save_force);
    return menu;
}

QMenu* ForcePage::make_add_menu() {
    auto* const menu = new QMenu(this);
    menu->addAction(tr("A &Design…"), this, [this] {
        reporting(this, tr("It was not added."), [&] {
            std::ranges::move(ask_designs(), std::back_inserter(force_.profiles));
            list_profiles(list_->count());
        });
    });
    for (const games::Kind& kind : scenario_.book.kinds)
        menu->addAction(tr("Typed Profile: %1…").arg(menu_text(to_qt(kind.name))), this,
                        [this, &kind] { type_profile(scenario_.book.usual_profile(kind.id), list_->count()); });
    return menu;
}

void ForcePage::set_force(games::Force force) {
    force_ = std::move(force);
    typed_ = false;
    name_->setText(to_qt(force_.name));
    list_profiles(0);
}

void ForcePage::list_profiles(int current) {
    list_->clear();
    for (const games::Profile& profile : force_.profiles) {
        const bool priced = profile.figures.contains("points");
        (new QListWidgetItem(to_qt(profile.name), list_))
            ->setData(DetailDelegate::detail_role,
                      priced ? tr("%1 points").arg(profile["points"]) : to_qt(scenario_.book.kind(profile.kind).name));
    }
    list_->setCurrentRow(std::min(current, list_->count() - 1));
    for (QPushButton* const button : needing_a_row_)
        button->setEnabled(list_->count() > 0);
    Q_EMIT changed();
}

std::vector<games::Profile> ForcePage::ask_designs() {
    EntrantPicker picker(file_.chariots(), file_.frame().edition, most_designs_at_once, this);
    std::vector<games::Profile> profiles;
    if (picker.exec() == QDialog::Accepted)
        for (const auto& design : picker.chosen())
            profiles.push_back(profile_of(scenario_.book, file_, design));
    return profiles;
}

void ForcePage::type_profile(const games::Profile& start, int row) {
    ProfileDialog dialog(scenario_.book.kind(start.kind), start, this);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const auto index = static_cast<std::size_t>(row);
    force_.profiles.resize(std::max(force_.profiles.size(), index + 1));
    force_.profiles[index] = dialog.profile();
    typed_ = true;
    list_profiles(row);
}

void ForcePage::open_force() {
    const QString path = ask_open_path(this, tr("Open a Force"), tr("Forces (*.force *.xml)"));
    if (!path.isEmpty())
        reporting(this, tr("The force was not opened."), [&] {
            games::Force force =
                require(read_force(scenario_.book, require(read_file(path_of(path))), path.toStdString()));
            if (may_give_up())
                set_force(std::move(force));
        });
}

bool ForcePage::may_give_up() {
    if (!typed_ || force_.profiles.empty())
        return true;
    const int answer = ask(this, tr("Save the force “%1”?").arg(to_qt(force_.name)),
                           tr("It has profiles that you typed."), {tr("&Save…"), tr("&Discard"), tr("Cancel")});
    return answer == 1 || (answer == 0 && save_force());
}

bool ForcePage::save_force() {
    const QString path = ask_save_path(this, tr("Save the Force"), to_qt(force_.name), tr("Force"), "force");
    return !path.isEmpty() && reporting(this, tr("The force was not saved."), [&] {
        write_output(path, force_xml(scenario_.book, force_));
        typed_ = false;
    });
}

} // namespace chariot::window
