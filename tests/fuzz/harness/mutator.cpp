#include "fuzz/harness/mutator.hpp"

#include "core/embedded.hpp"

#include <fmt/core.h>

#include <sstream>

namespace chariot::fuzz {
namespace {

// The ends of the usual ranges, and just past them.
constexpr std::array edge_numbers{"0",          "1",          "-1",     "2",     "3",      "4",      "10",
                                  "-10",        "20",         "-20",    "30",    "64",     "65",     "100",
                                  "-100",       "1000",       "-1000",  "10000", "-10000", "100000", "1000000",
                                  "1000000000", "2147483647", "0.0001", "0.5",   "0.9999", "99.99"};

std::string edge_text(Random& random) {
    constexpr std::array texts{"", " ", "<b>&\"'", "=1+1", "||x||", "{name}", "a\tb\nc", "戰車", "\u202Eé\u0301", "🐎"};
    std::string text;
    for (int times = random.pick(std::array{1, 1, 1, 3, 200}); times > 0; --times)
        text += random.pick(texts);
    return text;
}

bool is_numeric(std::string_view text) {
    return !text.empty() && text.find_first_not_of("-.0123456789") == std::string_view::npos;
}

std::vector<pugi::xml_node> elements_of(const pugi::xml_document& document) {
    std::vector<pugi::xml_node> elements;
    for (const pugi::xpath_node& found : document.select_nodes("//*"))
        elements.push_back(found.node());
    return elements;
}

template <class Range>
auto any_of_range(const Range& range, Random& random) {
    std::vector all(range.begin(), range.end());
    return all.empty() ? typename decltype(all)::value_type() : random.pick(all);
}

void collect_values(nlohmann::json& value, std::vector<nlohmann::json*>& values) {
    values.push_back(&value);
    if (value.is_structured())
        for (nlohmann::json& child : value)
            collect_values(child, values);
}

} // namespace

Mutator::Mutator(const std::vector<std::string>& seeds) {
    for (const std::string& seed : seeds) {
        if (seed.starts_with('{'))
            learn_json(nlohmann::json::parse(seed));
        else
            learn_xml(seed);
    }
    // The catalogue has the ids that no seed uses.
    for (const EmbeddedFile& file : embedded_files())
        if (file.path.starts_with("rules/"))
            learn_xml(std::string(file.bytes));
}

void Mutator::learn_xml(const std::string& seed) {
    documents_.emplace_back().load_string(seed.c_str());
    for (const pugi::xml_node element : elements_of(documents_.back())) {
        elements_[element.name()].push_back(element);
        words_.insert(fmt::format("<{}/>", element.name()));
        for (const pugi::xml_attribute attribute : element.attributes())
            words_.insert({fmt::format(" {}=\"1\"", attribute.name()), attribute.value()});
    }
}

void Mutator::learn_json(const nlohmann::json& value) {
    if (value.is_string())
        words_.insert(value.get<std::string>());
    if (!value.is_structured())
        return;
    for (const auto& child : value.items()) {
        if (value.is_object()) {
            objects_[child.key()].push_back(value);
            words_.insert(child.key());
        }
        learn_json(child.value());
    }
}

std::string Mutator::changed_xml(std::string_view input, Random& random) const {
    pugi::xml_document document;
    if (!document.load_buffer(input.data(), input.size()))
        return "";
    const std::vector<pugi::xml_node> elements = elements_of(document);
    pugi::xml_node element = random.pick(elements);
    const auto namesakes = elements_.find(element.name());
    const pugi::xml_node other = namesakes == elements_.end() ? element : random.pick(namesakes->second);
    const int change = random.between(0, 11);
    if (change == 0) {
        element.parent().remove_child(element);
    } else if (change == 1) {
        element.parent().insert_copy_after(element, element);
    } else if (change == 2) {
        element.remove_attribute(any_of_range(element.attributes(), random));
    } else if (change == 3 && element.first_child().type() == pugi::node_pcdata) {
        element.text() = edge_text(random).c_str();
    } else if (change <= 4) {
        element.append_copy(any_of_range(other.children(), random));
    } else {
        const pugi::xml_attribute model = any_of_range((change <= 7 ? other : element).attributes(), random);
        const std::string value = change <= 6                 ? model.value()
                                  : is_numeric(model.value()) ? random.pick(edge_numbers)
                                                              : edge_text(random);
        pugi::xml_attribute attribute = element.attribute(model.name());
        (attribute.empty() ? element.append_attribute(model.name()) : attribute).set_value(value.c_str());
    }
    std::ostringstream text;
    document.save(text, "", pugi::format_raw | pugi::format_no_declaration);
    return text.str();
}

std::string Mutator::changed_json(std::string_view input, Random& random) const {
    nlohmann::json root = nlohmann::json::parse(input, nullptr, false);
    if (root.is_discarded() || std::ranges::count(input, '[') > 500)
        return "";
    std::vector<nlohmann::json*> values;
    collect_values(root, values);
    nlohmann::json& value = *random.pick(values);
    if (value.is_array() && !value.empty()) {
        value.push_back(nlohmann::json(random.pick(value)));
    } else if (value.is_object() && !value.empty()) {
        const std::string key = std::next(value.begin(), random.between(1, static_cast<int>(value.size())) - 1).key();
        if (const auto others = objects_.find(key); others == objects_.end() || random.between(0, 2) == 0)
            value.erase(key);
        else
            value.update(random.pick(others->second));
    } else if (value.is_number() || random.between(0, 3) == 0) {
        value = nlohmann::json::parse(random.pick(edge_numbers));
    } else {
        value = random.between(0, 1) == 0 ? edge_text(random) : random.pick(words_);
    }
    return root.dump();
}

std::string Mutator::dictionary() const {
    std::string text;
    for (const std::string& word : words_) {
        if (word.empty() || word.size() > 32)
            continue;
        text += '"';
        for (const char letter : word)
            text += fmt::format("\\x{:02x}", static_cast<unsigned char>(letter));
        text += "\"\n";
    }
    return text;
}

} // namespace chariot::fuzz
