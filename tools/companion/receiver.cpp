#include "tools/companion/receiver.h"

#include <fmt/format.h>
#include <httplib.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <future>
#include <map>

#include "core/error.h"
#include "core/text.h"
#include "tools/support/durations.h"

namespace sharkfuzz {
namespace {

// The extension sends each problem to all of these.
constexpr std::array kPorts = {10043, 27121, 10045, 10042, 6174, 4244, 1327};
constexpr const char* kLoopback = "127.0.0.1";
constexpr std::uint64_t kLargestBody = std::uint64_t{8} << 20U;

struct Rejection {
  int status;
  Wording why;
};

// A browser names the page or the extension that makes a request, and a page cannot change that. A
// page can point its own host name at loopback, but the request then bears that name.
std::optional<Rejection> rejection_of(const httplib::Request& request) {
  const std::string origin = request.get_header_value("Origin");
  const std::string host = request.get_header_value("Host");
  const std::string name = host.substr(0, host.rfind(':'));
  if ((request.has_header("Origin") &&
       !origin.substr(0, origin.find(':')).ends_with("-extension")) ||
      (name != "localhost" && name != kLoopback))
    return {{403, {"it came from a web page", "웹 페이지에서 보낸 요청입니다"}}};
  if (request.method != "POST" ||
      !request.get_header_value("Content-Type").starts_with("application/json"))
    return {{415, {"it is not a POST of JSON", "JSON 형식의 POST 요청이 아닙니다"}}};
  // The library would not hold a chunked or compressed body to a limit.
  if (!request.has_header("Content-Length") || request.has_header("Transfer-Encoding") ||
      request.has_header("Content-Encoding"))
    return {{411, {"it does not state its size", "크기를 밝히지 않은 요청입니다"}}};
  if (request.get_header_value<std::uint64_t>("Content-Length") > kLargestBody)
    return {{413, {"it is larger than 8 MiB", "크기가 8 MiB보다 큽니다"}}};
  return std::nullopt;
}

class Receiver {
 public:
  Receiver(const std::function<void(const SentProblem&)>& take, Listener& listener)
      : take_(take), listener_(listener) {
    // By default the library shares a port with whoever has it, and each gets some of the problems.
    server_.set_socket_options([](int socket) {
      const int yes = 1;
      setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    });
    // The unread body of a refused request must not be taken for a second request.
    server_.set_keep_alive_max_count(1);
    // With one thread, problems are taken one at a time.
    server_.new_task_queue = [] { return new httplib::ThreadPool(1); };
    server_.set_pre_routing_handler([this](const auto& request, auto& response) {
      const std::optional<Rejection> rejection = rejection_of(request);
      if (rejection) refuse(rejection->status, rejection->why, response);
      using enum httplib::Server::HandlerResponse;
      return rejection ? Handled : Unhandled;
    });
    server_.Post("/", [this](const httplib::Request& request, httplib::Response& response) {
      receive(request.body, response);
    });
  }

  void run(std::optional<int> port) {
    listener_.note(
        phrase({"waiting on port {0}. Open a problem or a contest in your browser, and click the "
                "green plus of Competitive Companion (Ctrl-C stops)",
                "{0}번 포트에서 기다립니다. 브라우저에서 문제나 대회를 열고 Competitive Companion "
                "확장의 초록색 더하기 버튼을 누르세요(멈추려면 Ctrl-C)"},
               bind(port)));
    const std::future<void> serving =
        std::async(std::launch::async, [this] { server_.listen_after_bind(); });
    for (bool is_stopped = false;
         serving.wait_for(durations::kProgressInterval) == std::future_status::timeout;) {
      if (is_stopped || !server_.is_running()) continue;
      is_stopped = is_done_ || listener_.cancellation.requested();
      if (is_stopped) server_.stop();
    }
    if (failure_) std::rethrow_exception(failure_);
    listener_.cancellation.throw_if_requested();
  }

 private:
  int bind(std::optional<int> port) {
    const std::vector<int> wanted =
        port ? std::vector{*port} : std::vector(kPorts.begin(), kPorts.end());
    for (const int each : wanted) {
      const int bound = each == 0 ? server_.bind_to_any_port(kLoopback)
                        : server_.bind_to_port(kLoopback, each) ? each
                                                                : -1;
      if (bound > 0) return bound;
    }
    throw UserError(fmt::format(
        "cannot listen on port {}. Another tool may be waiting for the extension: close it, or add "
        "a port in the extension's options and give that with --port",
        fmt::join(wanted, ", ")));
  }

  void refuse(int status, Wording why, httplib::Response& response) {
    response.status = status;
    listener_.note(phrase({"refused a request: {0}", "요청을 거부했습니다: {0}"}, why));
  }

  void receive(const std::string& body, httplib::Response& response) {
    std::optional<SentProblem> problem;
    try {
      problem = SentProblem::parse(body);
      take_(*problem);
      if (++received_[problem->batch] >= problem->batch_size) is_done_ = true;
    } catch (const std::exception& error) {
      if (!problem) return refuse(400, Wording::as_written(error.what()), response);
      response.status = 500;
      failure_ = std::current_exception();
      is_done_ = true;
    }
  }

  const std::function<void(const SentProblem&)>& take_;
  Listener& listener_;
  httplib::Server server_;
  // How many problems of each batch have come.
  std::map<std::string, std::size_t> received_;
  std::exception_ptr failure_;
  std::atomic<bool> is_done_ = false;
};

}  // namespace

void receive_problems(std::optional<int> port, const std::function<void(const SentProblem&)>& take,
                      Listener& listener) {
  // The extension hangs up if the answer takes half a second.
  std::signal(SIGPIPE, SIG_IGN);
  Receiver(take, listener).run(port);
}

}  // namespace sharkfuzz
