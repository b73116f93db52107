#include "window/campaign/campaign_model.hpp"

#include "core/refusal.hpp"
#include "core/text.hpp"
#include "model/access.hpp"
#include "model/herds.hpp"
#include "model/keywords.hpp"
#include "model/sides.hpp"
#include "paint/strings.hpp"
#include "rules/lookup.hpp"
#include "stats/condition.hpp"
#include "window/widgets/detail_delegate.hpp"
#include "window/widgets/look.hpp"

#include <QApplication>

namespace chariot::window {

CampaignModel::CampaignModel(Document& document, QObject* parent) : QAbstractListModel(parent), document_(document) {}

void CampaignModel::refresh(const QString& filter) {
    const Snapshot& snapshot = document_.snapshot();
    const auto has = [&](const std::string& text) { return to_qt(text).contains(filter, Qt::CaseInsensitive); };
    const auto matches = [&](Focus focus) {
        if (filter.isEmpty() || shown_name(focus).contains(filter, Qt::CaseInsensitive))
            return true;
        const Chariot* chariot =
            focus.kind == FocusKind::chariot ? &snapshot.chariots()[focus.index]->chariot : nullptr;
        return chariot != nullptr &&
               (has(chariot->description) ||
                std::ranges::any_of(chariot->crew, [&](const CrewMember& each) { return has(display_name(each)); }));
    };
    // Each side comes first, in the order in which they appear, and then whatever has none under its own heading.
    const Roster& roster = snapshot.frame().roster;
    std::vector<std::vector<Row>> groups;
    std::map<std::pair<std::string_view, FocusKind>, std::size_t> group_of;
    const auto add = [&](FocusKind kind, std::size_t index, const std::string& side) {
        if (!matches({kind, index}))
            return;
        const auto [group, is_new] =
            group_of.try_emplace({side, side.empty() ? kind : FocusKind::chariot}, groups.size());
        if (is_new)
            groups.push_back({{kind, {}, side}});
        groups[group->second].push_back({kind, index, side});
        for (std::size_t member = 0;
             kind == FocusKind::chariot && member < snapshot.chariots()[index]->chariot.crew.size(); ++member)
            if (character_at({kind, index, member, true}) != nullptr)
                groups[group->second].push_back({kind, index, side, member});
    };
    for (std::size_t index = 0; index < snapshot.chariots().size(); ++index)
        add(FocusKind::chariot, index, snapshot.chariots()[index]->chariot.side);
    for (std::size_t index = 0; index < roster.characters.size(); ++index)
        add(FocusKind::character, index, roster.characters[index].side);
    for (std::size_t index = 0; index < roster.animals.size(); ++index)
        add(FocusKind::animal, index, roster.animals[index].side);
    std::ranges::stable_partition(groups, [](const std::vector<Row>& group) { return !group.front().side.empty(); });
    std::vector<Row> rows{{FocusKind::campaign, 0}};
    for (std::vector<Row>& group : groups)
        std::ranges::move(group, std::back_inserter(rows));
    if (rows == rows_)
        return;
    beginResetModel();
    rows_ = std::move(rows);
    row_numbers_.clear();
    for (int number = 0; const Row& row : rows_)
        if (++number; row.position && !row.member)
            row_numbers_.emplace(std::pair(row.kind, *row.position), number - 1);
    endResetModel();
}

std::optional<Focus> CampaignModel::focus_at(const QModelIndex& index) const {
    if (!index.isValid())
        return std::nullopt;
    const Row& row = rows_.at(static_cast<std::size_t>(index.row()));
    return row.position.transform([&](std::size_t position) {
        return Focus{row.kind, position, row.member.value_or(0), row.member.has_value()};
    });
}

QModelIndex CampaignModel::index_of(const Focus& focus) const {
    const auto found = row_numbers_.find({focus.kind, focus.index});
    if (found == row_numbers_.end())
        return {};
    for (auto row = rows_.begin() + found->second + 1; focus.seated && row != rows_.end() && row->member; ++row)
        if (row->member == focus.member)
            return index(static_cast<int>(row - rows_.begin()));
    return index(found->second);
}

const Character* CampaignModel::character_at(Focus focus) const {
    const Snapshot& snapshot = document_.snapshot();
    return focus.seated ? std::get_if<Character>(&snapshot.chariots()[focus.index]->chariot.crew.at(focus.member))
           : focus.kind == FocusKind::character ? &snapshot.frame().roster.characters[focus.index]
                                                : nullptr;
}

Uid CampaignModel::uid_at(Focus focus) const {
    if (const Character* const character = character_at(focus))
        return character->uid;
    return focus.kind == FocusKind::chariot  ? document_.snapshot().chariots()[focus.index]->chariot.uid
           : focus.kind == FocusKind::animal ? document_.snapshot().frame().roster.animals[focus.index].uid
                                             : Uid();
}

Picks CampaignModel::side_at(const QModelIndex& index) const {
    Picks picks;
    if (!index.isValid() || focus_at(index) || rows_.at(static_cast<std::size_t>(index.row())).side.empty())
        return picks;
    for (auto row = rows_.begin() + index.row() + 1; row != rows_.end() && row->position; ++row)
        if (!row->member)
            (row->kind == FocusKind::chariot     ? picks.chariots
             : row->kind == FocusKind::character ? picks.characters
                                                 : picks.animals)
                .push_back(*row->position);
    return picks;
}

QVariant CampaignModel::heading_data(const QModelIndex& index, int role) const {
    const Row& row = rows_.at(static_cast<std::size_t>(index.row()));
    if (role == Qt::ForegroundRole)
        return inks_of(QApplication::palette()).quiet;
    if (role == Qt::ToolTipRole && !row.side.empty())
        return tr("Click to select the whole side, for its totals or to print it");
    if (role != Qt::DisplayRole)
        return {};
    const Side mark = Sides(document_.snapshot().frame()).mark_of(row.side);
    const bool is_secret = !mark.players && !mark.revealed && document_.audience() == Audience::gm;
    return !row.side.empty()                  ? (is_secret ? tr("%1 (secret)").arg(to_qt(row.side)) : to_qt(row.side))
           : row.kind == FocusKind::chariot   ? tr("Chariots")
           : row.kind == FocusKind::character ? tr("Roster")
                                              : tr("Spare animals");
}

int CampaignModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

std::string CampaignModel::stored_name(Focus focus) const {
    const Campaign& frame = document_.snapshot().frame();
    if (const Character* const character = character_at(focus))
        return character->name;
    return focus.kind == FocusKind::chariot  ? document_.snapshot().chariots()[focus.index]->chariot.name
           : focus.kind == FocusKind::animal ? frame.roster.animals[focus.index].name
                                             : frame.name;
}

QString CampaignModel::shown_name(Focus focus) const {
    const Snapshot& snapshot = document_.snapshot();
    const Roster& roster = snapshot.frame().roster;
    if (const Character* const character = character_at(focus))
        return to_qt(display_name(*character));
    if (focus.kind == FocusKind::animal && stored_name(focus).empty())
        return to_qt(entry(snapshot.rules().animals, roster.animals[focus.index].id).name);
    return to_qt(focus.kind == FocusKind::chariot ? display_name(snapshot.chariots()[focus.index]->chariot)

                 : focus.kind == FocusKind::animal ? stored_name(focus)
                                                   : display_name(snapshot.frame()));
}

QString CampaignModel::detail(Focus focus) const {
    const Snapshot& snapshot = document_.snapshot();
    const Roster& roster = snapshot.frame().roster;
    // It is short, to leave room for the name.
    const auto word_for = [](Fate fate) { return fate == Fate::mortally_wounded ? tr("dying") : to_qt(keyword(fate)); };
    if (const Character* const character = character_at(focus);
        character != nullptr && (focus.seated || character->mount || character->fate != Fate::up))
        return character->fate != Fate::up ? word_for(character->fate)
               : focus.seated              ? to_qt(keyword(character->role))
                                           : tr("mounted");
    if (focus.kind == FocusKind::character)
        return to_qt(show(require(evaluate(roster.characters[focus.index], snapshot.rules(), Detail::figures)).points));
    if (focus.kind == FocusKind::animal && roster.animals[focus.index].fate != Fate::up)
        return word_for(roster.animals[focus.index].fate);
    if (focus.kind == FocusKind::animal && wounds_of(roster.animals[focus.index]) > 0)
        return is_down(roster.animals[focus.index], snapshot.rules()) ? tr("down") : tr("wounded");
    const int count = focus.kind == FocusKind::chariot ? snapshot.chariots()[focus.index]->chariot.quantity : 1;
    return count > 1 ? "× " + to_qt(grouped(Number(count), 0)) : QString();
}

QVariant CampaignModel::data(const QModelIndex& index, int role) const {
    const std::optional<Focus> focus = focus_at(index);
    if (role == Qt::FontRole && (!focus || focus->kind == FocusKind::campaign)) {
        QFont bold = QApplication::font();
        bold.setBold(true);
        return bold;
    }
    if (!focus)
        return heading_data(index, role);
    const auto* findings = focus->kind == FocusKind::chariot && !focus->seated
                               ? &document_.snapshot().chariots()[focus->index]->stats.findings
                               : nullptr;
    const bool faulty = findings != nullptr && !findings->empty() && findings->front().severity != Severity::note;
    // A clear one keeps the names in line.
    if (role == Qt::DecorationRole && focus->kind != FocusKind::campaign)
        return faulty ? QVariant(icon_of(findings->front().severity)) : QVariant(QColor(Qt::transparent));
    switch (role) {
    case Qt::DisplayRole:
        return shown_name(*focus);
    case DetailDelegate::indent_role:
        return focus->seated;
    case Qt::EditRole:
        return to_qt(stored_name(*focus));
    case Qt::AccessibleDescriptionRole:
        return !faulty                                         ? QString()
               : findings->front().severity == Severity::error ? tr("Has errors")
                                                               : tr("Has warnings");
    case Qt::ToolTipRole:
        return plain_tooltip(shown_name(*focus));
    case DetailDelegate::detail_role:
        return detail(*focus);
    default:
        return {};
    }
}

Qt::ItemFlags CampaignModel::flags(const QModelIndex& index) const {
    const std::optional<Focus> focus = focus_at(index);
    if (!focus)
        return !index.isValid() ? Qt::ItemIsDropEnabled
               : rows_.at(static_cast<std::size_t>(index.row())).side.empty()
                   ? Qt::ItemIsDropEnabled
                   : Qt::ItemIsEnabled | Qt::ItemIsDropEnabled;
    return Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable |
           (focus->kind != FocusKind::campaign ? Qt::ItemIsDragEnabled | Qt::ItemIsDropEnabled : Qt::NoItemFlags);
}

bool CampaignModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/) {
    const Focus focus = focus_at(index).value();
    return document_
        .edit_campaign({tr("Rename"), qobject_cast<QWidget*>(QObject::parent())},
                       [&](Campaign& campaign) {
                           (focus.seated ? std::get<Character>(campaign.chariots[focus.index].crew[focus.member]).name
                            : focus.kind == FocusKind::chariot   ? campaign.chariots[focus.index].name
                            : focus.kind == FocusKind::character ? campaign.roster.characters[focus.index].name
                            : focus.kind == FocusKind::animal    ? campaign.roster.animals[focus.index].name
                                                                 : campaign.name) =
                               storable(value.toString().toStdString());
                       })
        .has_value();
}

// Between rows, or on a heading, is the roster.
void CampaignModel::move_individuals(const QModelIndex& onto) {
    std::vector<Uid> movers;
    if (document_.focus().seated)
        movers.push_back(uid_at(document_.focus()));
    for (const std::size_t index : document_.picks().characters)
        movers.push_back(uid_at({FocusKind::character, index}));
    for (const std::size_t index : document_.picks().animals)
        movers.push_back(uid_at({FocusKind::animal, index}));
    const Uid goal = uid_at(focus_at(onto).value_or(Focus()));
    const auto move_all = [&](Campaign& campaign) {
        for (const Uid& mover : movers)
            move_to(campaign, mover, goal);
    };
    if (!movers.empty() && document_.edit_campaign({tr("Move")}, move_all))
        document_.select_individual(movers.front());
}

bool CampaignModel::dropMimeData(const QMimeData* /*data*/, Qt::DropAction /*action*/, int row, int /*column*/,
                                 const QModelIndex& parent) {
    if (document_.focus().seated || document_.focus().kind != FocusKind::chariot) {
        move_individuals(parent);
        return false;
    }
    row = parent.isValid() ? parent.row() : row;
    const Row below =
        row < 0 || row >= std::ssize(rows_) ? Row{FocusKind::animal} : rows_[static_cast<std::size_t>(row)];
    const std::size_t position = below.kind > FocusKind::chariot ? document_.snapshot().chariots().size()
                                                                 : below.position.value_or(0) + (below.member ? 1 : 0);
    // They join the side of whatever they land under.
    const std::string side = rows_[static_cast<std::size_t>(std::max(row < 0 ? rowCount({}) : row, 1) - 1)].side;
    document_.rearrange({tr("Reorder")}, [&](Campaign& campaign) {
        const Picks moved = move_chariots(campaign, document_.picks(), position);
        return row > 1 ? set_side(campaign, moved, side) : moved;
    });
    // The move is whole already, and the view must not go on to remove the rows.
    return false;
}

} // namespace chariot::window
