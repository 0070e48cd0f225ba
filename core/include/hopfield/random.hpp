#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <utility>

namespace hopfield {

/// Blackman and Vigna's xoshiro256++, with our own range reduction and shuffle: the standard
/// library's differ between platforms, and a seed must give the same run natively and in wasm.
class Random {
 public:
  /// Different streams of one seed are independent; give each trial its own.
  explicit Random(std::uint64_t seed, std::uint64_t stream = 0) {
    std::uint64_t counter = seed ^ scramble(stream);
    for (auto& word : state_) word = scramble(counter += 0x9E3779B97F4A7C15U);
  }

  std::uint64_t bits() {
    auto& [a, b, c, d] = state_;
    const std::uint64_t drawn = std::rotl(a + d, 23) + a;
    const std::uint64_t shifted = b << 17U;
    c ^= a;
    d ^= b;
    b ^= c;
    a ^= d;
    c ^= shifted;
    d = std::rotl(d, 45);
    return drawn;
  }

  /// Uniform in [0, 1).
  double uniform() { return static_cast<double>(static_cast<std::int64_t>(bits() >> 11U)) * 0x1p-53; }

  /// Uniform in [0, bound), for a bound up to 2^24. The bias is under one part in 65,000.
  std::uint32_t below(std::size_t bound) { return static_cast<std::uint32_t>(((bits() >> 24U) * bound) >> 40U); }

  template <class T>
  void shuffle(std::span<T> items) {
    for (std::size_t left = items.size(); left > 1; --left) std::swap(items[left - 1], items[below(left)]);
  }

 private:
  /// SplitMix64's output function.
  static std::uint64_t scramble(std::uint64_t x) {
    x = (x ^ (x >> 30U)) * 0xBF58476D1CE4E5B9U;
    x = (x ^ (x >> 27U)) * 0x94D049BB133111EBU;
    return x ^ (x >> 31U);
  }

  std::array<std::uint64_t, 4> state_{};
};

}  // namespace hopfield
