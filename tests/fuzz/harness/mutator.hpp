#pragma once

#include "core/random.hpp"

#include <nlohmann/json.hpp>
#include <pugixml.hpp>

#include <list>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace chariot::fuzz {

/// Changes an input while keeping it well-formed, which random bytes seldom do. It borrows from the seeds.
class Mutator {
public:
    explicit Mutator(const std::vector<std::string>& seeds);

    /// Each is empty if the input is not well-formed.
    [[nodiscard]] std::string changed_xml(std::string_view input, Random& random) const;
    [[nodiscard]] std::string changed_json(std::string_view input, Random& random) const;

    /// Every short name and value in the seeds, as a libFuzzer dictionary.
    [[nodiscard]] std::string dictionary() const;

private:
    void learn_xml(const std::string& seed);
    void learn_json(const nlohmann::json& value);

    std::list<pugi::xml_document> documents_;
    std::map<std::string, std::vector<pugi::xml_node>> elements_;
    /// Each object that has a key, by that key.
    std::map<std::string, std::vector<nlohmann::json>> objects_;
    std::set<std::string> words_;
};

} // namespace chariot::fuzz
