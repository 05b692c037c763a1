#pragma once

#include <condition_variable>
#include <cstddef>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace sharkfuzz {

// The cores that this process may use.
int available_cores();

// A thread pool. Its threads live as long as it does, because a worker process dies with the thread
// that started it. Worker 0 is the calling thread.
class Pool {
 public:
  explicit Pool(int workers);
  Pool(const Pool&) = delete;
  Pool& operator=(const Pool&) = delete;
  ~Pool();

  int size() const { return static_cast<int>(threads_.size()) + 1; }

  // Runs `job` once on every worker, waits for all, and rethrows the first exception.
  void on_each_worker(const std::function<void(int worker)>& job);

  // Runs `job` for each index below `count`, handing the indexes out in order.
  void for_each(std::size_t count, const std::function<void(int worker, std::size_t index)>& job);

 private:
  void serve(int worker);
  void attempt(int worker);

  std::mutex mutex_;
  std::condition_variable changed_;
  const std::function<void(int)>* job_ = nullptr;
  std::size_t round_ = 0;
  int busy_ = 0;
  bool closing_ = false;
  std::exception_ptr failure_;
  std::vector<std::thread> threads_;
};

}  // namespace sharkfuzz
