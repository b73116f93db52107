#pragma once

#include <chariot/core/error.hpp>
#include <chariot/model/character.hpp>

#include "rules/tables.hpp"

#include <variant>

/// The lists of a user's own GCS library. We ship none of it: what is picked is copied into the user's file.
namespace chariot::gcs {

/// One row of a list, as a fourth-edition line that needs no list.
using BookLine = std::variant<Trait, Skill, Technique, Spell, Item>;

struct BookEntry {
    std::string name;
    /// Its cost, type or weight, in a few words.
    std::string detail;
    BookLine line;
};

/// Whether a file with this extension, without its dot, is such a list.
[[nodiscard]] bool is_list_extension(std::string_view extension);

[[nodiscard]] Result<std::vector<BookEntry>> read_list(std::string_view bytes, std::string_view extension);

/// Adds an entry to a character under `rules`, converting it if they are not of the fourth edition.
void add_from_book(Character& character, const BookLine& line, const Rules& rules);

} // namespace chariot::gcs
