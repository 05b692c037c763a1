#include "tools/support/parallel.h"

#include <sched.h>

#include <atomic>
#include <utility>

namespace sharkfuzz {

int available_cores() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

Pool::Pool(int workers) {
  for (int worker = 1; worker < workers; ++worker)
    threads_.emplace_back([this, worker] { serve(worker); });
}

Pool::~Pool() {
  {
    const std::lock_guard lock(mutex_);
    closing_ = true;
  }
  changed_.notify_all();
  for (std::thread& thread : threads_) thread.join();
}

void Pool::serve(int worker) {
  for (std::size_t done = 0;; ++done) {
    {
      std::unique_lock lock(mutex_);
      changed_.wait(lock, [&] { return closing_ || round_ > done; });
      if (closing_) return;
    }
    attempt(worker);
  }
}

void Pool::attempt(int worker) {
  std::exception_ptr failure;
  try {
    (*job_)(worker);
  } catch (...) {
    failure = std::current_exception();
  }
  const std::lock_guard lock(mutex_);
  if (!failure_) failure_ = std::move(failure);
  if (--busy_ == 0) changed_.notify_all();
}

void Pool::on_each_worker(const std::function<void(int)>& job) {
  {
    const std::lock_guard lock(mutex_);
    job_ = &job;
    busy_ = size();
    ++round_;
  }
  changed_.notify_all();
  attempt(0);
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return busy_ == 0; });
  if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
}

void Pool::for_each(std::size_t count, const std::function<void(int, std::size_t)>& job) {
  if (count == 1) return job(0, 0);
  std::atomic<std::size_t> next = 0;
  on_each_worker([&](int worker) {
    try {
      for (std::size_t index = next++; index < count; index = next++) job(worker, index);
    } catch (...) {
      next = count;
      throw;
    }
  });
}

}  // namespace sharkfuzz
