#include <arpa/inet.h>
#include <fmt/core.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/stat.h>

#include "tests/support.h"
#include "tools/process/keeper.h"

namespace sharkfuzz {
namespace {

using RefusalKind = Refusal::Kind;

// A folder of the user's, with a marker file in it, and programs that are given its path.
class ConfinementTest : public testing::Test {
 protected:
  void SetUp() override {
    if (confinement_obstacle()) GTEST_SKIP() << *confinement_obstacle();
    write_file(marker_, "precious");
  }

  Launch launch_of(Words command) const {
    return {.command = std::move(command),
            .environment = {"PATH=/usr/bin:/bin", "HOME=" + home_.string()},
            .memory_kilobytes = 256L << 10U,
            .stack_kilobytes = 8L << 10U};
  }
  Launch shell(const std::string& script) const { return launch_of({"/bin/bash", "-c", script}); }
  Launch python(const std::string& script) const {
    return launch_of({"/usr/bin/python3", "-IS", "-c", "import os\n" + script});
  }
  static Outcome run(const Keeper& keeper, const std::string& input = "") {
    return keeper.run({input, Seconds(60)}, Keeper::Start::cold).value();
  }
  static Outcome run(const Launch& launch) { return run(Keeper(launch)); }

  const Staging folder_{temporary_folder()};
  const Path home_ = std::filesystem::canonical(folder_.path());
  const Path marker_ = home_ / "marker";
};

TEST_F(ConfinementTest, NoWayOfChangingAFileReachesIt) {
  const std::string before = stamp_of(marker_);
  const auto mode = std::filesystem::status(marker_).permissions();
  for (const auto& [code, kind] : std::vector<std::pair<std::string, RefusalKind>>{
           {"open(m, 'w').write('x')", RefusalKind::write},
           {"open(m, 'a').write('x')", RefusalKind::write},
           {"open(m, 'r+').write('x')", RefusalKind::write},
           {"os.chdir(os.path.dirname(m)); open('marker', 'w')", RefusalKind::write},
           {"open('own', 'w'); os.rename('own', m)", RefusalKind::write},
           {"os.remove(m)", RefusalKind::remove},
           {"os.rename(m, 'own')", RefusalKind::remove},
           {"os.link(m, 'own'); open('own', 'w')", RefusalKind::remove},
           {"os.truncate(m, 0)", RefusalKind::change},
           {"os.open(m, os.O_RDONLY | os.O_TRUNC)", RefusalKind::change},
           {"os.chmod(m, 0)", RefusalKind::change},
           {"os.fchmod(os.open(m, os.O_RDONLY), 0)", RefusalKind::change},
           {"os.utime(m, (0, 0))", RefusalKind::change}}) {
    const Outcome outcome = run(python(fmt::format("m = '{}'\n{}", marker_.string(), code)));
    EXPECT_EQ(outcome.refusals, (Refusals{{kind, marker_}})) << code << outcome.errors;
    ASSERT_EQ(read_file(marker_), "precious") << code;
    ASSERT_EQ(stamp_of(marker_), before) << code;
    ASSERT_EQ(std::filesystem::status(marker_).permissions(), mode) << code;
  }
}

// The broker leaves /proc to the kernel, so here Landlock alone stands in the way.
TEST_F(ConfinementTest, APathThatTheBrokerDoesNotFollowIsStillRefused) {
  EXPECT_NE(run(shell("echo x > /proc/self/root$HOME/marker")).exit_status, 0);
  EXPECT_NE(run(shell("rm /proc/self/root$HOME/marker")).exit_status, 0);
  EXPECT_NE(run(shell("ln -s $HOME/marker link")).exit_status, 0);
  EXPECT_EQ(read_file(marker_), "precious");
}

TEST_F(ConfinementTest, AProgramSeesItsOwnChangesForOneRun) {
  const Keeper keeper(shell(R"(set -e
      cat $HOME/marker; rm $HOME/marker; test ! -e $HOME/marker
      mkdir -p $HOME/logs/today; echo -n ' a' >> $HOME/logs/today/log; echo -n b >> $HOME/logs/today/log
      mv $HOME/logs/today/log $HOME/logs/old; test -s $HOME/logs/old; cat $HOME/logs/old)"));
  for (int round = 0; round < 2; ++round) {
    const Outcome outcome = run(keeper);
    EXPECT_EQ(outcome.output, "precious ab") << outcome.errors;
  }
  EXPECT_EQ(files_under(home_), std::vector{marker_});
  EXPECT_FALSE(std::filesystem::exists(home_ / "logs"));
}

TEST_F(ConfinementTest, AStandInBehavesAsTheFileWould) {
  const Outcome outcome =
      run(shell(R"(touch $HOME/marker; echo -n ' too' >> $HOME/marker; cat $HOME/marker
      rmdir $HOME || echo -n ', not empty'; unlink $HOME || echo -n ', a folder')"));
  EXPECT_EQ(outcome.output, "precious too, not empty, a folder") << outcome.errors;
}

TEST_F(ConfinementTest, ARefusalThatFailedIsReportedBeforeThoseThatWereServed) {
  const Outcome outcome =
      run(shell("for i in {1..9}; do echo > $HOME/$i; done; chmod 0 $HOME/marker"));
  EXPECT_EQ(outcome.refusals.back(), (Refusal{RefusalKind::change, marker_}));
}

TEST_F(ConfinementTest, WhatProgramsCommonlyDoStillWorks) {
  for (const Launch& launch :
       {shell("echo 'echo 3' > a; chmod +x a; mkdir b; mv a b; touch b/a; b/a 2> /dev/null"),
        shell("sleep 100 & kill $!; wait; echo 3 > /dev/stdout"),
        shell("trap 'echo 3' USR1; kill -USR1 0"),
        python("import multiprocessing\nprint(multiprocessing.Pool(2).map(abs, [-3])[0])"),
        python("import tempfile\nf = tempfile.TemporaryFile(dir='/tmp')\nf.write(b'abc')\n"
               "print(f.tell())"),
        python("import resource\nresource.setrlimit(resource.RLIMIT_CORE, (0, 0))\nprint(3)")}) {
    const Outcome outcome = run(launch);
    EXPECT_EQ(outcome.output, "3\n") << launch.command.back() << outcome.errors;
    EXPECT_EQ(outcome.refusals, Refusals{}) << launch.command.back();
  }
}

TEST_F(ConfinementTest, NothingReachesAListener) {
  for (const auto& [type, protocol] : {std::pair(SOCK_STREAM, "tcp"), {SOCK_DGRAM, "udp"}}) {
    const Descriptor listener(socket(AF_INET, type, 0));
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    ASSERT_EQ(bind(listener.get(), reinterpret_cast<sockaddr*>(&address), size), 0);
    getsockname(listener.get(), reinterpret_cast<sockaddr*>(&address), &size);
    listen(listener.get(), 1);
    const int port = ntohs(address.sin_port);
    pollfd arrival{listener.get(), POLLIN, 0};

    Launch launch = shell(fmt::format("echo x > /dev/{}/127.0.0.1/{}", protocol, port));
    EXPECT_EQ(run(launch).refusals,
              (Refusals{{RefusalKind::network, fmt::format("127.0.0.1:{}", port)}}));
    EXPECT_EQ(poll(&arrival, 1, 0), 0);
    launch.confinement = Confinement::none;
    run(launch);
    EXPECT_EQ(poll(&arrival, 1, 60'000), 1);
  }
}

// Signal 0 is checked as any other is, and does no harm if it gets through.
TEST_F(ConfinementTest, OnlyItsOwnProcessesCanBeSignalled) {
  const std::string ours = std::to_string(getpid());
  const std::string signals_the_spawner =
      "p = os.getppid(); os.kill(int(open(f'/proc/{p}/task/{p}/children').read().split()[0]), 0)";
  for (const std::string& code :
       Words{"os.kill(" + ours + ", 0)", "os.kill(os.getppid(), 0)", "os.killpg(os.getppid(), 0)",
             "os.kill(-1, 0)", "os.setpgid(0, os.getppid())",
             "import resource; resource.prlimit(" + ours + ", resource.RLIMIT_CORE)",
             signals_the_spawner}) {
    const Outcome outcome = run(python(code));
    EXPECT_TRUE(contains(outcome.errors, "PermissionError")) << code << outcome.errors;
    ASSERT_EQ(outcome.refusals.size(), 1U) << code;
    EXPECT_EQ(outcome.refusals[0].kind, RefusalKind::other_process);
  }
}

TEST_F(ConfinementTest, WhatIsNotReadableCannotBeReadOrCopied) {
  for (const char* script : {"cat $HOME/marker", "cat <> $HOME/marker", "ln $HOME/marker a; cat a",
                             "mv $HOME/marker a; cat a", "cat /proc/self/root$HOME/marker"}) {
    Launch launch = shell(script);
    launch.readable = {"/usr", "/etc", "/proc"};
    EXPECT_EQ(run(launch).output, "") << script;
  }
  Launch launch = shell("cat $HOME/marker");
  launch.readable = {"/usr", "/etc", "/proc"};
  EXPECT_EQ(run(launch).refusals, (Refusals{{RefusalKind::read, marker_}}));
  launch.readable.push_back(marker_);
  EXPECT_EQ(run(launch).output, "precious");
}

TEST_F(ConfinementTest, AScratchFolderThatIsCleanedAwayIsReplaced) {
  const Keeper keeper(shell("echo x > a && rm a && echo -n $PWD"));
  const Path first = run(keeper).output;
  ASSERT_TRUE(std::filesystem::remove(first));
  EXPECT_EQ(run(keeper).verdict, Verdict::passed);
}

}  // namespace
}  // namespace sharkfuzz
