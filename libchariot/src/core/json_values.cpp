#include "core/json_values.hpp"

#include "core/keywords.hpp"

#include <nlohmann/json.hpp>

namespace chariot {

Json text_or_null(const std::string& text) {
    return text.empty() ? Json() : Json(text);
}

Json json_number(Number value) {
    return value.ticks() % Number::scale == 0 ? Json(value.ticks() / Number::scale) : Json(value.to_double());
}

Json working_json(const Working& working) {
    Json terms = Json::array();
    for (const Term& term : working)
        terms.push_back({{"step", keyword(term.step)},
                         {"label", term.label},
                         {"value", term.step == Step::remark ? Json() : json_number(term.value)},
                         {"basis", keyword(term.basis)}});
    return terms;
}

std::string json_text(const Json& json) {
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

} // namespace chariot
