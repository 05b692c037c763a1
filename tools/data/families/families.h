#pragma once

// Recognises the families of hard inputs in an input's values, whoever made it. So `pack` chooses
// only the cases in which a family has survived the shape's conditions, and `audit` can look for
// the same families in a setter's own tests.

#include <bitset>

#include "core/wording.h"
#include "tools/problem/input_columns.h"

namespace sharkfuzz {

enum class HardFamily {
  // One value of these kinds may be enough to break a program.
  near_squares,
  near_cubes,
  near_powers,
  prime_products,
  false_primes,
  in_line,
  on_a_circle,
  // From here on, the harm grows with the size of the input.
  thue_morse,
  primes,
  highly_composite,
  fibonacci_numbers,
  rising,
  falling,
  constant,
  in_phases,
  // From here on, each is an attack on the time of some algorithm.
  one_bucket,
  one_bucket_sums,
  against_python_dict,
  against_python_set,
  against_java,
  against_middle_pivot,
  against_median_pivot,
  fibonacci_word,
  long_path,
  two_arms,
  star,
  broom,
  bushy_path,
  stretched_tree,
  two_parts,
  against_spfa,
  against_stale_entries,
  far_queries,
  corridor,
  slope,
  convex,
};
inline constexpr std::size_t kHardFamilyCount = static_cast<std::size_t>(HardFamily::convex) + 1;

class HardFamilies {
 public:
  HardFamilies() = default;
  explicit HardFamilies(const std::string& text) : bits_(text) {}

  bool has(HardFamily family) const { return bits_[static_cast<std::size_t>(family)]; }
  void add_if(bool is_there, HardFamily family) {
    if (is_there) bits_.set(static_cast<std::size_t>(family));
  }
  // Whether it is made to slow down a hash table, a sort or a walk through a graph.
  bool has_an_attack() const {
    return (bits_ >> static_cast<std::size_t>(HardFamily::one_bucket)).any();
  }
  std::string text() const { return bits_.to_string(); }

 private:
  std::bitset<kHardFamilyCount> bits_;
};

inline bool grows_with_size(HardFamily family) { return family >= HardFamily::thue_morse; }
// In English, the text completes "a test that has ...".
Wording wording_of(HardFamily family);

HardFamilies families_of(const InputColumns& columns);

}  // namespace sharkfuzz
