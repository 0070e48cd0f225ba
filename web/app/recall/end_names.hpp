#pragma once

#include <span>
#include <string>
#include <string_view>

#include "hopfield/studies/census.hpp"

// What the states that runs end in are called.
namespace hopfield::app {

/// Its own name, or its number where that is missing or not its alone.
std::string memory_name(std::span<const Memory> memories, std::size_t index);
/// "sign(H + T − X)".
std::string mixture_formula(std::span<const Memory> memories, const Match& match, std::string_view minus = "−");

/// The first four are as in Match::Kind. With nothing stored, a settled state is a minimum or only a fixed point.
enum class EndKind : std::uint8_t { memory, inverse, mixture, spurious, minimum, fixed_point, cycle, unsettled };

struct EndKindWords {
  std::string_view one;
  std::string_view many;
};
inline constexpr auto end_kinds = std::to_array<EndKindWords>({{"Memory", "memories"},
                                                               {"Inverse", "inverses"},
                                                               {"Mixture", "mixtures"},
                                                               {"Spurious", "spurious states"},
                                                               {"Minimum", "minima"},
                                                               {"Fixed point", "fixed points"},
                                                               {"Cycle", "cycles"},
                                                               {"Unsettled", "unsettled"}});

EndKind kind_of(const Census::End& end);
inline const EndKindWords& words_for(EndKind kind) { return end_kinds[static_cast<std::size_t>(kind)]; }
/// "H", "Inverse of H", "Mixture", "2-cycle".
std::string end_name(const Census::End& end, std::span<const Memory> memories);
/// What the name leaves unsaid: a mixture's parts, or "3 cells from H". In ASCII but for the names, and often empty.
std::string end_detail(const Census::End& end, std::span<const Memory> memories);

}  // namespace hopfield::app
