#pragma once

// How a package adds up the results of its tests. One tree of groups serves both versions of the
// Kattis format, and Polygon.

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/files.h"
#include "core/text.h"
#include "tools/problem/score.h"

namespace sharkfuzz {

struct TestGroup {
  enum class Aggregation { sum, average, least, greatest };
  // Which verdict the group gets if a member fails.
  enum class Failing { worst, first, never };

  struct Member {
    enum class Kind { test, group };

    Kind kind = Kind::test;
    // The test's number, or the group's index.
    std::size_t index = 0;
    // What a test scores if it is passed and the checker gives no marks.
    double points = 0;
    // Whether the checker can give no more than that.
    bool is_the_most = false;
  };

  std::string name;
  std::vector<Member> members;
  Aggregation aggregation = Aggregation::sum;
  Failing failing = Failing::worst;
  bool passes_if_any_does = false;
  bool stops_at_a_failure = false;
  // Set if only the last member counts, which leaves out the samples.
  bool counts_only_the_last = false;
  bool ignores_marks = false;
  double points_of_a_failure = 0;
  // The best score, if the package states one.
  std::optional<double> best;
  // Set if the package's grader, given these arguments, takes the place of the settings above.
  std::optional<Words> grader_arguments;
  // The indexes of groups that this one needs. It scores no greater a share than the worst test of
  // those, and of the groups that they need in turn.
  std::vector<std::size_t> needs;
  // Whether it is shown as a part of the score.
  bool is_a_subtask = false;
};

struct Grading {
  // The first is the root, and each comes before its subgroups.
  std::vector<TestGroup> groups;
  std::optional<Path> grader;
  bool is_lower_better = false;
};

// The verdict and the score of a test or a group.
struct Grade {
  Verdict verdict = Verdict::passed;
  double points = 0;
};

// Works out scores by a Grading. Every call is safe from any thread.
class Grades {
 public:
  using Results = std::map<std::size_t, TestResult>;
  // Runs the package's grader with these arguments.
  using Grader = std::function<Grade(const Words& arguments, const std::vector<Grade>& members)>;

  // The grading must outlive this object.
  Grades(const Grading& grading, Grader grader);

  Score score_of(const Results& results) const;
  // See Scoring::stakes_of.
  SubtaskSet stakes_of(std::size_t test) const;
  bool holds(std::size_t test) const { return seats_.contains(test); }

  // Whether these points are full marks on a test. Nothing if the package does not say what those
  // are.
  std::optional<bool> are_full(std::size_t test, double points) const;
  // Whether a program with these marks on a test does as well as one with the `other` marks.
  bool are_as_good(std::size_t test, double points, const std::optional<Marks>& other) const;

 private:
  using ResultOf = std::function<TestResult(std::size_t test)>;
  // A test's place in a group.
  struct Seat {
    std::size_t group;
    TestGroup::Member member;
  };

  Grade grade_of(std::size_t group, const ResultOf& result_of) const;
  double least_share_in(std::size_t group, const ResultOf& result_of) const;
  double least_share_needed(std::size_t group, const ResultOf& result_of) const;
  std::optional<double> most_of(std::size_t group, const Results& results) const;
  std::size_t subtask_above(std::size_t group) const;
  double points_if_all_get(std::size_t group, const std::optional<Marks>& marks) const;
  bool reaches(double points, double goal) const;

  const Grading& grading_;
  Grader grader_;
  std::multimap<std::size_t, Seat> seats_;
  std::vector<std::size_t> parents_;
};

}  // namespace sharkfuzz
