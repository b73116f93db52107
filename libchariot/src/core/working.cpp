#include <chariot/core/working.hpp>

namespace chariot {

void Working::push_back(Term term) {
    held().push_back(std::move(term));
}

void Working::insert(const Term* before, const Term* first, const Term* last) {
    const std::ptrdiff_t position = before - begin();
    held().insert(held().begin() + position, first, last);
}

// Never inlined, so that letting go of a figure with no working is one test.
[[gnu::noinline]] void Working::release(std::vector<Term>* terms) noexcept {
    delete terms;
}

std::vector<Term>& Working::held() {
    if (terms_ == nullptr)
        terms_ = new std::vector<Term>();
    return *terms_;
}

} // namespace chariot
