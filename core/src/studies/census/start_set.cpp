#include <algorithm>

#include "hopfield/damage.hpp"
#include "hopfield/generators.hpp"
#include "hopfield/studies/attractors.hpp"
#include "hopfield/studies/census.hpp"

namespace hopfield {
namespace {

constexpr std::size_t noise_steps = 10;
constexpr std::size_t least_copies = 10;
/// Keeps the starts apart from random memories, which may well have the same seed.
constexpr std::uint64_t first_start_stream = std::uint64_t{0xCE75} << 40U;

std::size_t noise_levels(Shape shape) { return 1 + std::min(noise_steps, shape.cells() / 2); }

}  // namespace

Result<std::size_t> StartSet::count(Shape shape, std::size_t memories, const Options& options) {
  std::size_t count = options.count;
  if (options.kind == Kind::noisy) {
    if (memories == 0) return failure("There are no memories to make noisy copies of.");
    count = std::max(count, memories * noise_levels(shape) * least_copies);
  } else if (options.kind == Kind::cues) {
    if (options.cues.empty()) return failure("There are no cues to start from.");
    for (const SharedPattern& cue : options.cues) {
      if (cue->shape() != shape) return failure("A cue must have the shape of the network's grid.");
    }
    count = options.cues.size();
  } else if (options.kind == Kind::all) {
    if (shape.cells() > most_listed_neurons) {
      return failure("All states can be tried for up to ", most_listed_neurons, " neurons, not ",
                     format_count(shape.cells()), ".");
    }
    count = std::size_t{1} << shape.cells();
  }
  if (count == 0 || count > most_census_starts)
    return failure("From 1 to ", format_count(most_census_starts), " starts can be tried, not ", format_count(count),
                   ".");
  return count;
}

Result<StartSet> StartSet::make(const Network& network, Options options, std::uint32_t seed) {
  const Result<std::size_t> size = count(network.shape(), network.memories().size(), options);
  HOPFIELD_TRY(size);
  StartSet set;
  set.shape_ = network.shape();
  set.memories_.assign(network.memories().begin(), network.memories().end());
  set.options_ = std::move(options);
  set.options_.count = *size;
  set.seed_ = seed;
  return set;
}

Pattern StartSet::pattern(std::size_t start) const {
  if (kind() == Kind::cues) return *options_.cues[start];
  if (kind() == Kind::all) return Pattern::from_planes(shape_, {start});
  Random random(seed_, first_start_stream + start);
  if (kind() == Kind::random) return random_pattern(shape_, random);
  return flipped(*memories_[memory_of(start)], flips_at(level_of(start)), random);
}

std::uint32_t StartSet::seed(std::size_t start) const {
  return kind() == Kind::cues ? seed_ : seed_ + static_cast<std::uint32_t>(start);
}

std::size_t StartSet::levels() const { return noise_levels(shape_); }

std::size_t StartSet::flips_at(std::size_t level) const {
  return level == 0 ? 0 : level * (shape_.cells() / 2) / (levels() - 1);
}

}  // namespace hopfield
