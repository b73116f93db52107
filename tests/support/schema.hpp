#pragma once

#include <span>
#include <string>

namespace chariot::test {

/// What xmllint finds wrong with these files under data/schema/chariot.xsd; empty when all are valid.
[[nodiscard]] std::string schema_faults(std::span<const std::string> files);

} // namespace chariot::test
