#pragma once

#include <chariot/gcs.hpp>

#include "core/refusal.hpp"

#include <fmt/core.h>

#include <algorithm>

/// Small sheets in GCS's format.
namespace chariot::test {

/// JSON with single quotes, which are easier to write here.
inline std::string as_json(std::string text) {
    std::ranges::replace(text, '\'', '"');
    return text;
}

inline std::string gcs_score(std::string_view id, std::string_view value) {
    return fmt::format("{{'attr_id':'{}','adj':0,'calc':{{'value':{}}}}}", id, value);
}

/// Someone of DX 11, HT 9 and Basic Move 5, with the keys in `rest`.
inline std::string gcs_sheet(std::string_view rest, std::string_view st = "12", std::string_view iq = "10",
                             int version = 5) {
    return as_json(fmt::format("{{'version':{},'attributes':[{},{},{},{},{},{{'attr_id':'gap'}}]{}{}}}", version,
                               gcs_score("st", st), gcs_score("dx", "'11'"), gcs_score("iq", iq), gcs_score("ht", "9"),
                               gcs_score("basic_move", "5"), rest.empty() ? "" : ",", rest));
}

inline GcsImport imported(const std::string& bytes, Edition edition = Edition::third) {
    return require(read_gcs(bytes, "folder/Kikkuli.gcs", catalogue_of(edition)));
}

} // namespace chariot::test
