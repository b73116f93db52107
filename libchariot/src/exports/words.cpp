#include <chariot/core/words.hpp>

#include "actions/situation.hpp"
#include "core/parse.hpp"
#include "core/refusal.hpp"
#include "exports/exports.hpp"
#include "model/keywords.hpp"
#include "model/secrets.hpp"
#include "race/racer.hpp"
#include "rules/keywords.hpp"
#include "stats/crew.hpp"
#include "suggest/suggest.hpp"

#include <limits>

namespace chariot {
namespace {

constexpr Range any_number{-std::numeric_limits<int>::max(), std::numeric_limits<int>::max()};

} // namespace

Result<Number> read_number(std::string_view text, std::string_view what) {
    return attempt([&] { return parse_number(text, any_number, what); });
}

Result<int> read_whole(std::string_view text, std::string_view what) {
    return attempt([&] { return parse_whole(text, any_number, what); });
}

Result<std::size_t> read_choice(std::string_view text, std::span<const std::string_view> choices,
                                std::string_view what) {
    return attempt([&] { return parse_choice(text, choices, what); });
}

template <class Enum>
std::span<const std::string_view> words_of() {
    return Keywords<Enum>::words;
}

using Spelling = std::span<const std::string_view>;
template Spelling words_of<Action>();
template Spelling words_of<Attribute>();
template Spelling words_of<Audience>();
template Spelling words_of<Basis>();
template Spelling words_of<DamageType>();
template Spelling words_of<Dealing>();
template Spelling words_of<DealStep>();
template Spelling words_of<Difficulty>();
template Spelling words_of<Edition>();
template Spelling words_of<Encumbrance>();
template Spelling words_of<Fate>();
template Spelling words_of<Health>();
template Spelling words_of<Quality>();
template Spelling words_of<Facing>();
template Spelling words_of<FindingCode>();
template Spelling words_of<Format>();
template Spelling words_of<Honesty>();
template Spelling words_of<PartKind>();
template Spelling words_of<Pick>();
template Spelling words_of<Role>();
template Spelling words_of<RuleKind>();
template Spelling words_of<Severity>();
template Spelling words_of<Step>();
template Spelling words_of<Stock>();
template Spelling words_of<Style>();
template Spelling words_of<Temper>();
template Spelling words_of<Terrain>();
template Spelling words_of<TrickRule>();
template Spelling words_of<Wear>();

} // namespace chariot
