#pragma once

// Vector instructions are chosen at run time, so one binary runs on any x86-64. A kernel is written
// once with the compiler's vector types, and compiled for each width.

#include <cstdint>

namespace sharkfuzz {

// Each includes those before it. `portable` uses 16-byte vectors, on any processor.
enum class Isa { portable, avx2, avx512 };

#if defined(__x86_64__)
#define SHARKFUZZ_AVX2 __attribute__((target("avx2,bmi,bmi2")))
#define SHARKFUZZ_AVX512 __attribute__((target("avx512f,avx512bw,avx512vl,bmi,bmi2")))

inline Isa best_isa() {
  if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi2")) return Isa::portable;
  const bool wide = __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl");
  return wide ? Isa::avx512 : Isa::avx2;
}
#else
#define SHARKFUZZ_AVX2
#define SHARKFUZZ_AVX512

inline Isa best_isa() { return Isa::portable; }
#endif

// A kernel takes its instructions from the function that it is inlined into.
#define SHARKFUZZ_KERNEL __attribute__((always_inline)) inline

template <class Lane, int kBytes>
struct VectorOf {
  // NOLINTNEXTLINE(modernize-use-using): GCC drops a dependent attribute from an alias.
  typedef Lane Type __attribute__((vector_size(kBytes)));
};

template <class Lane, int kBytes>
using Vector = typename VectorOf<Lane, kBytes>::Type;

}  // namespace sharkfuzz
