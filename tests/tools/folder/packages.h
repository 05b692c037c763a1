#pragma once

// Small packages of each judge, for the tests that read and judge them.

#include "tests/tools/folder/own_folder.h"
#include "tools/judge/judge.h"

namespace sharkfuzz {

inline Words names_of(const std::vector<OwnFile>& files) {
  Words names;
  for (const OwnFile& file : files) names.push_back(file.path.filename());
  return names;
}

inline std::string polygon_xml(const std::string& more_assets = "") {
  return R"(<?xml version="1.0" encoding="utf-8"?>
<problem><names><name language="english" value="Sums &amp; more"/></names>
<judging><testset name="tests"><time-limit>1500</time-limit><memory-limit>268435456</memory-limit>
<input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
<tests><test method="manual" sample="true"/><test method="manual"/>
<test cmd="gen 5 big" method="generated"/><test cmd="lost 1" method="generated"/></tests>
</testset></judging>
<files><executables><executable><source path="files/gen.py" type="python.3"/></executable></executables></files>
<assets><checker><source path="files/check.cpp" type="cpp.g++17"/></checker>
<validators><validator><source path="files/val.cpp" type="cpp.g++17"/></validator></validators>
<solutions><solution tag="accepted"><source path="solutions/other.py" type="python.3"/></solution>
<solution tag="main"><source path="solutions/main.cpp" type="cpp.g++17"/></solution>
<solution tag="wrong-answer"><source path="solutions/wa.cpp" type="cpp.g++17"/></solution>
<solution tag="time-limit-exceeded"><source path="solutions/tl.cpp" type="cpp.g++17"/></solution>
<solution tag="time-limit-exceeded-or-accepted"><source path="solutions/maybe.cpp"/></solution>
</solutions>)" +
         more_assets + "</assets></problem>\n";
}

inline FolderFiles kattis_files(FolderFiles more) {
  more.insert(
      {{"problem.yaml", "name: Sums\n"},
       {"data/sample/1.in", "1\n5\n"},
       {"data/sample/1.ans", "5\n"},
       {"submissions/accepted/a.py", "print(sum(map(int, open(0).read().split()[1:])))\n"}});
  return more;
}

// A shell script that runs these commands.
inline std::string shell(const std::string& commands) { return "#!/bin/sh\n" + commands + "\n"; }

// Judges a shell script on the package's own tests.
inline JudgedTarget judged_on_own_tests(OwnFolder& package, const std::string& commands) {
  const TargetSpec script = package.target_beside("target.sh", shell(commands));
  return judge(package.problem(), {.targets = {{script}}, .data = package.path()}, nobody())
      .targets.at(0);
}

// The points of each part, and then the total.
inline std::vector<double> points_in(const Score& score) {
  std::vector<double> points(score.parts.size());
  std::ranges::transform(score.parts, points.begin(), &Score::Part::points);
  points.push_back(score.points);
  return points;
}

}  // namespace sharkfuzz
