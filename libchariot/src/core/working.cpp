#include <chariot/core/working.hpp>

namespace chariot {

void Working::push_back(Term term) {
    if (terms_ == nullptr)
        terms_ = new std::vector<Term>();
    terms_->push_back(std::move(term));
}

// Never inlined, so that letting go of a figure with no working is one test.
[[gnu::noinline]] void Working::release(std::vector<Term>* terms) noexcept {
    delete terms;
}

} // namespace chariot
