#pragma once

#include <chariot/core/error.hpp>

#include <fmt/core.h>

#include <new>
#include <stdexcept>
#include <type_traits>
#include <utility>

namespace chariot {

/// Carries an Error from deep in a reader or a formula up to the function that returns it as a Result.
class Refusal : public std::runtime_error {
public:
    explicit Refusal(Error error) : std::runtime_error(error.text()), error_(std::move(error)) {}
    [[nodiscard]] const Error& error() const { return error_; }

private:
    Error error_;
};

template <class... Args>
[[noreturn]] void refuse(fmt::format_string<Args...> message, Args&&... args) {
    throw Refusal({fmt::format(message, std::forward<Args>(args)...)});
}

/// Runs `work`, turning a Refusal, or a lack of memory, into an error value.
template <class Work>
[[nodiscard]] auto attempt(Work work) -> Result<std::invoke_result_t<Work>> {
    try {
        if constexpr (std::is_void_v<std::invoke_result_t<Work>>) {
            work();
            return {};
        } else {
            return work();
        }
    } catch (const Refusal& refusal) {
        return std::unexpected(refusal.error());
    } catch (const std::bad_alloc&) {
        return std::unexpected(Error{"there is not enough memory for it; split the file, or close other programs"});
    }
}

/// The value, or its error thrown on to the nearest `attempt`.
template <class T>
T require(Result<T> result) {
    if (!result)
        throw Refusal(result.error());
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

} // namespace chariot
