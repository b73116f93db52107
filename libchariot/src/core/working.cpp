#include <chariot/core/working.hpp>

namespace chariot {

void Working::push_back(Term term) {
    if (terms_ == nullptr)
        terms_ = std::make_unique<std::vector<Term>>();
    terms_->push_back(std::move(term));
}

} // namespace chariot
