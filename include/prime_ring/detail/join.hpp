// Joins heads and tails into rows, a batch at a time. Heads ascend, and under each head so do the
// middles and the tails, so the rows come out in ascending order.
#pragma once

#include <cstddef>
#include <prime_ring/detail/chunk.hpp>
#include <prime_ring/detail/halves.hpp>
#include <utility>

namespace prime_ring::detail {

/// The middle is one of 2, 4, ... or one of 3, 5, ..., as its position demands.
template <int N>
inline constexpr int least_middle = holds_even(middle_position<N>) ? 2 : 3;

template <int N, class = std::make_integer_sequence<int, (N - least_middle<N>) / 2 + 1>>
struct TailsByMiddle;

template <int N, int... Half>
struct TailsByMiddle<N, std::integer_sequence<int, Half...>> {
  // By Member / 2.
  static constexpr const Tails<N>* of[sizeof...(Half)] = {&tails<N, least_middle<N> + 2 * Half>...};
};

/// Where the join stands between two batches. A run is one head with each tail of one group.
struct Cursor {
  std::size_t next_head;
  Row head;
  ValueSet unused;
  ValueSet middles;  // those still to try after this head
  TailGroup run;
  std::size_t run_done;
};

template <int N>
struct Batch {
  Rows<chunk_capacity(N)> rows;
  std::size_t count;  // below the capacity only in the last batch
  Cursor next;
};

// The batch is one pack expansion, where a loop would read better, because initialising an element
// costs the evaluator far less than assigning to it. Plain locals also cost less than members.
template <int N, std::size_t... Slot>
constexpr Batch<N> fill_slots(const Cursor& from, std::index_sequence<Slot...> /*slots*/) {
  constexpr std::size_t slots = sizeof...(Slot);
  std::size_t next_head = from.next_head;
  Row head = from.head;
  ValueSet unused = from.unused;
  ValueSet middles = from.middles;
  TailGroup run = from.run;
  std::size_t run_begin = -from.run_done;  // as a slot; it wraps, and Slot - run_begin wraps back
  std::size_t run_end = run_begin + run.count;
  std::size_t count = slots;

  const auto start_run = [&](std::size_t slot) {
    do {
      while (middles == 0) {
        if (next_head == heads<N>.count) {  // no rings are left: pad with a run of one
          if (slot < count) count = slot;
          run_begin = slot;
          run_end = slot + 1;
          return;
        }
        head = heads<N>.row[next_head];
        unused = heads<N>.unused[next_head];
        middles = heads<N>.middles[next_head++];
      }
      const ValueSet middle = middles & -middles;
      middles -= middle;
      run = TailsByMiddle<N>::of[__builtin_ctzll(middle) / 2]
                ->group[(unused - middle) % Tails<N>::groups];
    } while (run.count == 0);
    run_begin = slot;
    run_end = slot + run.count;
  };

  return {{{(Slot == run_end ? start_run(Slot) : void(), head | run.row[Slot - run_begin])...}},
          count,
          {next_head, head, unused, middles, run, slots - run_begin}};
}

template <int N>
constexpr Batch<N> join([[maybe_unused]] Cursor from) {
  if constexpr (N % 2 == 0) {
    return fill_slots<N>(from, std::make_index_sequence<chunk_capacity(N)>{});
  } else {
    // An odd ring has more odd values than even, so two odd ones meet. Their sum is even, and so
    // prime only as 1 + 1: the ring of size 1, whose row stores nothing.
    return {{}, N == 1 ? 1 : 0, {}};
  }
}

// Variables, not functions: GCC evaluates a call twice if it finds one with constant arguments in
// a function's body.
template <int N, std::size_t Index>
inline constexpr Batch<N> batch = join<N>(batch<N, Index - 1>.next);

template <int N>
inline constexpr Batch<N> batch<N, 0> = join<N>({});

/// The rings in batch `Index` and all later ones.
template <int N, std::size_t Index = 0, bool Last = (batch<N, Index>.count < chunk_capacity(N))>
inline constexpr std::size_t ring_count = batch<N, Index>.count;

template <int N, std::size_t Index>
inline constexpr std::size_t ring_count<N, Index, false> =
    chunk_capacity(N) + ring_count<N, Index + 1>;

}  // namespace prime_ring::detail
