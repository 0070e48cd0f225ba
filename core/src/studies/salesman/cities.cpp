#include <algorithm>
#include <cmath>
#include <limits>

#include "hopfield/random.hpp"
#include "hopfield/studies/salesman.hpp"

namespace hopfield {

namespace {

Result<> check_map(std::span<const double> cities, std::size_t fewest) {
  if (cities.size() % 2 != 0) return failure("Each city needs an x and a y.");
  const std::size_t count = cities.size() / 2;
  if (count < fewest || count > most_cities) {
    return failure("A tour takes ", fewest_cities, " to ", most_cities, " cities, not ", count, ".");
  }
  for (const double coordinate : cities) {
    if (!(coordinate >= 0 && coordinate <= 1))
      return failure("A city's x and y must be from 0 to 1, not ", coordinate, ".");
  }
  return {};
}

}  // namespace

Result<> check_cities(std::span<const double> cities) { return check_map(cities, fewest_cities); }
Result<> check_placed_cities(std::span<const double> cities) { return check_map(cities, 0); }

Cities standard_cities() {
  return {0.4000, 0.4439, 0.2439, 0.1463, 0.1707, 0.2293, 0.2293, 0.7610, 0.5171, 0.9414,
          0.8732, 0.6536, 0.6878, 0.5219, 0.8488, 0.3609, 0.6683, 0.2536, 0.6195, 0.2634};
}

Cities random_cities(std::size_t count, std::uint32_t seed) {
  Random random(seed);
  Cities cities(2 * count);
  // Three decimals keep links short.
  for (double& coordinate : cities) coordinate = (30 + random.below(941)) / 1000.0;
  return cities;
}

double city_distance(std::span<const double> cities, std::size_t a, std::size_t b) {
  const double across = cities[2 * a] - cities[2 * b];
  const double up = cities[2 * a + 1] - cities[2 * b + 1];
  return std::sqrt(across * across + up * up);
}

// Held and Karp's recursion over the sets of cities still to visit.
std::optional<Route> shortest_route(std::span<const double> cities) {
  const std::size_t n = cities.size() / 2;
  if (n > most_cities_solved) return std::nullopt;
  std::vector<double> distances(n * n);
  for (std::size_t i = 0; i < n * n; ++i) distances[i] = city_distance(cities, i / n, i % n);

  // Entry set * n + city is for the best way from that city through the set and home. Bit k is city k + 1.
  const std::size_t sets = std::size_t{1} << (n - 1);
  std::vector<double> length(sets * n, std::numeric_limits<double>::infinity());
  std::vector<std::uint8_t> next(sets * n);
  std::copy_n(distances.begin(), n, length.begin());
  for (std::size_t set = 1; set < sets; ++set) {
    for (std::size_t left = set; left != 0; left &= left - 1) {
      const std::size_t via = std::countr_zero(left) + 1;
      const double onwards = length[(set ^ (std::size_t{1} << (via - 1))) * n + via];
      for (std::size_t city = 0; city < n; ++city) {
        if (const double whole = distances[via * n + city] + onwards; whole < length[set * n + city]) {
          length[set * n + city] = whole;
          next[set * n + city] = static_cast<std::uint8_t>(via);
        }
      }
    }
  }

  Route route{.order = {0}, .length = length[(sets - 1) * n]};
  for (std::size_t set = sets - 1; set != 0; set ^= std::size_t{1} << (route.order.back() - 1)) {
    route.order.push_back(next[set * n + route.order.back()]);
  }
  return route;
}

}  // namespace hopfield
