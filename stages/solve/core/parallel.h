// Work on all cores whose outcome does not depend on how many there are.
#pragma once

#include <tbb/enumerable_thread_specific.h>
#include <tbb/global_control.h>
#include <tbb/parallel_for.h>
#include <tbb/parallel_for_each.h>
#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include <optional>
#include <type_traits>
#include <utility>

#include "solve/core/stop.h"

namespace cubes {

/// Runs `body`, whose parallel work then uses this many threads, or else one for each core that the
/// process may use.
template <class Body>
auto on_threads(std::optional<int> asked, const Body& body) {
  const int threads = asked.value_or(tbb::info::default_concurrency());
  const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, threads);
  return tbb::task_arena(threads).execute(body);
}

/// For Question::threads. Their arena is their own, so a caller that waits for them takes up no
/// other work meanwhile.
inline Threads threads_of_a_roll(int count) {
  return {count, [](int count, const std::function<void(int)>& work) {
            tbb::task_arena(count).execute([&] { tbb::parallel_for(0, count, work); });
          }};
}

/// One `Worker` for each thread, made on first use.
template <class Worker>
using Workers = tbb::enumerable_thread_specific<Worker>;

/// One item may take a hundred times as long as most, and the other threads must have work
/// meanwhile.
inline constexpr int kItemsPerThread = 1024;

/// Takes items from `next` until it gives none, does `work` on them in parallel, and hands the
/// results to `merge` one at a time, in the items' order. For each thread, at most
/// `items_per_thread` are taken and not yet merged.
template <class Next, class Work, class Merge>
void in_order(Next next, Work work, Merge merge, int items_per_thread = kItemsPerThread) {
  using Item = std::remove_reference_t<decltype(*next())>;
  using Outcome = std::invoke_result_t<Work, Item>;
  const auto take = [&](tbb::flow_control& flow) {
    std::optional<Item> item = next();
    if (!item) flow.stop();
    return std::move(item).value_or(Item());
  };
  tbb::parallel_pipeline(
      items_per_thread * tbb::this_task_arena::max_concurrency(),
      tbb::make_filter<void, Item>(tbb::filter_mode::serial_in_order, take) &
          tbb::make_filter<Item, Outcome>(tbb::filter_mode::parallel, work) &
          tbb::make_filter<Outcome, void>(tbb::filter_mode::serial_in_order, merge));
}

}  // namespace cubes
