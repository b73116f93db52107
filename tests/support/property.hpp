#pragma once

#include <chariot/io/xml.hpp>

#include <rapidcheck.h>

#include <iostream>
#include <string>

namespace chariot::test {

/// How many of `usual` random cases to try. Under the sanitizers each takes many times as long, so they try fewer.
[[nodiscard]] constexpr int trials(int usual) {
#ifdef CHARIOT_SANITIZE
    return (usual / 10) + 1;
#else
    return usual;
#endif
}

/// Checks a RapidCheck property on `runs` cases from a fixed seed, and prints the case that breaks it.
/// A slow one should not shrink that case, which takes hundreds of runs.
template <class Property>
[[nodiscard]] bool holds(Property property, int runs = 200, bool shrinks = true) {
    rc::detail::TestParams parameters;
    parameters.seed = 1274;
    parameters.disableShrinking = !shrinks;
    parameters.maxSuccess = trials(runs);
    const auto result = rc::detail::checkTestable(std::move(property), rc::detail::TestMetadata(), parameters);
    if (result.template is<rc::detail::SuccessResult>())
        return true;
    rc::detail::printResultMessage(result, std::cerr);
    return false;
}

// These draw random values, and so work only inside a property.

/// From `least` to `most`, ends included.
[[nodiscard]] int any_number(int least, int most);
/// A name that may hold markup, quotes, formulae or other scripts.
[[nodiscard]] std::string any_text();
[[nodiscard]] Character any_character();
/// A valid design, legal or not, that may use any part of the format.
[[nodiscard]] Chariot any_chariot();
[[nodiscard]] Condition any_condition(bool of_animal);
[[nodiscard]] MarketSecrets any_market_secrets();
[[nodiscard]] ListingSecrets any_listing_secrets();
[[nodiscard]] Campaign any_campaign();

} // namespace chariot::test
