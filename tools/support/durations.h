#pragma once

// The budgets and time-outs of the harness, each with its reason. Many were found by experiment, so
// compare the tables of docs/measurements.md before and after changing one. The limits that a
// judge or a file format states are with the code for that format.

#include <array>

#include "tools/support/clock.h"

namespace sharkfuzz::durations {

// `check`

// How long `check` searches by default. Nearly every fault that it finds at all shows by then.
inline constexpr Seconds kCheck{10};
// A search that has checked too few inputs for a pass goes on, in steps, up to a time that a user
// will still wait.
inline constexpr Seconds kLongestCheck{60};
inline constexpr Seconds kCheckExtension{0.5};
// Small stored tests get this long before the search, whose failures are smaller. The search then
// leaves time for each test that has yet to run.
inline constexpr Seconds kFirstStoredTests{1};
inline constexpr Seconds kStoredTest{0.3};
// After a slow or a large failure, the small cases get this long to show one that is easier to
// read.
inline constexpr Seconds kSecondLook{1};
// The list of all a problem's inputs has the search to itself until its runs add up to this. Its
// hardest inputs are last and may not be reached, so from then on it gives only every other case.
inline constexpr Seconds kOpeningOfADomain{0.5};
// Until the smaller cases have had this long, the large ones get no more time than they do. Else a
// first case of each large profile could take all the time on a busy machine.
inline constexpr Seconds kLeastForSmallCases{3};
// A search goes on for this long before its sanitized and probed copies are built.
inline constexpr Seconds kBeforeInstruments{1};
// For running the extreme cases of a search that passed under the sanitizers.
inline constexpr Seconds kLastLook{1};
// For shrinking the first case that a brute force gets, since a large one could hold up the
// search.
inline constexpr Seconds kFirstOracleCase{0.2};
// For surveying the cases of a pass, which can cost more than it did to run them.
inline constexpr Seconds kCoverageSurvey{0.25};

// The engine

// A built-in solver's batch is long enough to hide the round trip to its worker, and short enough
// to stop on time.
inline constexpr Seconds kBatch{0.01};
// A wait for an answer that never comes mostly teaches the oracle its reach, so a profile is
// charged no more than this for it.
inline constexpr Seconds kMostChargedForAWait{0.3};
// What a case is taken to cost until it has run, by its profile's Cost.
inline constexpr std::array kUsualCase = {Seconds(0.002), Seconds(0.006), Seconds(0.05),
                                          Seconds(0.4)};
// What a parent case is charged when it is picked, so that the next worker picks another.
inline constexpr Seconds kTurnCharge{0.001};
// Progress is reported often enough to look alive, and seldom enough to cost nothing.
inline constexpr Seconds kProgressInterval{0.2};
inline constexpr Seconds kConsoleTick{0.1};

// Time-outs

// A run that goes this far past its limit is not there by chance, so it need not be repeated.
inline constexpr Seconds kGrace{0.4};
// Honest runs of small cases finish in this long, after the start-up. A search adds the margin
// before it suspects a hang.
inline constexpr Seconds kShortLimit{0.05};
inline constexpr Seconds kHangMargin{0.2};
// What a program that keeps running out of time gets on a test: enough to pass a small one.
inline constexpr Seconds kShortWait{0.25};
// How far past its limit a program may run, to show that it is slow and does not loop.
inline constexpr Seconds kOvertime{2};
// The same, for the one run that decides how an unnamed loop is explained.
inline constexpr Seconds kLongOvertime{5};
// A small case that takes this much longer than expected has met a loop.
inline constexpr Seconds kSmallRun{0.3};
// The same, for a known mistake on a large case.
inline constexpr Seconds kLargeRun{1};
// The least that a run gets when it only serves to learn something about the program.
inline constexpr Seconds kProbeRun{0.5};

// Shrinking

// The default of --shrink-for. Only large failures need more than a second or two of it.
inline constexpr Seconds kShrinking{20};
// Each step that still hangs costs a time-out, so a suspected loop is shrunk only briefly.
inline constexpr Seconds kShrinkingALoop{1.2};
// For a fault of the problem itself, which ends the command.
inline constexpr Seconds kShrinkingAFault{10};
// For drawing smaller cases afresh, where each takes a run of a generator or a validator. A longer
// budget for shrinking than the default lengthens this in proportion.
inline constexpr Seconds kRedrawing{1};
// A quick failure is run again for this long, since it may be down to chance.
inline constexpr Seconds kRerunning{0.3};

// Explaining

// For naming a known mistake in `check`. It is seldom used up, and the counterexample is already
// shown.
inline constexpr Seconds kExplaining{15};
// A folder's mistakes are programs, so more time would try few more cases.
inline constexpr Seconds kNamingAFoldersMistake{3};
// What explaining may add to the one run that confirms an endless loop.
inline constexpr Seconds kExplainingALoop{0.5};
// For running the cases round a counterexample, from which the hints come. It gives hundreds.
inline constexpr Seconds kExploring{1.5};
// For running those cases again under the probes.
inline constexpr Seconds kProbingNeighbours{1};
// For finding out whether the program solves a twin, or the other form, of the problem.
inline constexpr Seconds kTryingAnotherProblem{10};
// For a small case under the sanitizers or another probe, which slow a program down.
inline constexpr Seconds kInstrumentedRun{2};
// For a probed run on a large case. The probe stops it sooner, by its count of steps.
inline constexpr Seconds kProbedLargeRun{20};
// For timing a slow program at several sizes. One run is stopped at the second figure, and times
// below the third are too noisy to compare.
inline constexpr Seconds kMeasuringGrowth{4};
inline constexpr Seconds kLongestTimedRun{1.5};
inline constexpr Seconds kLeastTellingTime{0.15};
// For counting how often a line runs. A line that took less than the second figure is noise.
inline constexpr Seconds kWatchedRun{0.25};
inline constexpr Seconds kLeastLineTime{0.0005};
// The lines of a running program are sampled after a wait, so that loops which only prepare are
// over. These are the longest wait and sampling: for a slow program, for one that loops, and for
// one that soon breaks another limit.
inline constexpr Seconds kSlowWait{1};
inline constexpr Seconds kSlowSampling{0.4};
inline constexpr Seconds kLoopWait{1.5};
inline constexpr Seconds kBriefWait{0.2};
inline constexpr Seconds kBriefSampling{0.1};
// A sampled program ends by itself, and is stopped if it has not done so this much later.
inline constexpr Seconds kSamplingMargin{1};

// Looking for an edit

// The default of --fix-for. The likeliest edits come first, so more time finds few more.
inline constexpr Seconds kFixing{10};
// An edit that has passed known cases for this long goes on to be confirmed.
inline constexpr Seconds kSiftingAnEdit{0.7};
// An edited program that takes longer on a small case is taken to loop.
inline constexpr Seconds kConfirmingRun{1.5};
// Each class of costly profiles gives an edit extra cases for this long.
inline constexpr Seconds kConfirmingMore{0.4};
// The least that a variant gets for a case. Many variants loop, so this sets the pace of the
// search.
inline constexpr Seconds kLeastVariantRun{0.012};
// A variant stops itself at its limit. Its keeper allows this much more: warm, and for a new
// process.
inline constexpr Seconds kWarmVariantMargin{0.02};
inline constexpr Seconds kColdVariantMargin{0.3};

// Oracles

// A solver, or a copy of it with wider integers, may always have this long for an answer that a
// user will see.
inline constexpr Seconds kLeastOracleLimit{4};
// What a brute force gets until it first times out, so that one that is never slower answers every
// case.
inline constexpr Seconds kFirstOracleWait{1};
// After that, it gets this long and a little for each value, which suits any solver that is near
// linear.
inline constexpr Seconds kLeastOracleWait{0.04};
inline constexpr Seconds kOracleWaitPerValue{0.0002};
// A shorter run says nothing of how a solver's time grows.
inline constexpr Seconds kTellingOracleRun{0.05};
// A quick solver gives an answer several times within this, in case it varies.
inline constexpr Seconds kRepeatingAnAnswer{0.1};
// For a solver's run on a tiny case that is only a probe. It is less than any loop of 2^30 rounds
// takes.
inline constexpr Seconds kHastyAnswer{0.2};
// For each of the slower probes of a folder's programs, which a user waits for at the start.
inline constexpr Seconds kProbingASolver{1};
// `solve` waits for as long as it takes, but after this long it says that the solver may be too
// slow.
inline constexpr Seconds kLongSolve{5};
inline constexpr Seconds kWithoutLimit{24 * 3600};
// When a time limit is derived, an accepted solution that takes longer on a test is taken to hang.
inline constexpr Seconds kTimedSolution{30};

// Generators and validators

// For a run of a generator, a validator or a checker. Judges are about as generous.
inline constexpr Seconds kHelperRun{10};
// For trying a generator's seeds until the validator accepts an input.
inline constexpr Seconds kFindingAValidInput{4};
// For making one input by running a validator backwards, and for the first study of the validator.
// Both must fit in a default search.
inline constexpr Seconds kSmallValidatorJob{1};
inline constexpr Seconds kLargeValidatorJob{4};
inline constexpr Seconds kValidatorStudy{4};
// One backwards run gets this long, and a little for each value. After a broken condition it gets
// far less, since the validator may then loop.
inline constexpr Seconds kValidatorRun{0.5};
inline constexpr Seconds kValidatorRunPerValue{1e-6};
inline constexpr Seconds kValidatorAfterABreach{0.05};

// `fuzz` and `judge`

// A campaign saves after each half of a round. With the three budgets for its failures, that keeps
// the work that a kill can lose under 10 s.
inline constexpr Seconds kHalfRound{0.4};
inline constexpr Seconds kCampaignShrinking{3.5};
inline constexpr Seconds kCampaignExplaining{3.5};
inline constexpr Seconds kTriagePerRound{1.5};
// Failures get a fifth of a campaign's time, and this much more so that the first is looked into
// at once.
inline constexpr Seconds kTriageHeadStart{2};
// A saved failure that now passes is run again for this long, in case it comes and goes.
inline constexpr Seconds kRetryingAFailure{2};
// `judge` spends less on a failure than `check` does, since it may have a whole class to go
// through.
inline constexpr Seconds kJudgeShrinking{5};
inline constexpr Seconds kJudgeExplaining{8};

// `pack` and `audit`

// The searches spend counted time, which is an estimate for one core, so that a seed gives one
// pack.
inline constexpr Seconds kCountedClimb{8};
inline constexpr Seconds kCountedSearchOnLightCases{14};
inline constexpr Seconds kCountedSearchOnLargeCases{10};
inline constexpr Seconds kCountedMutantScoring{24};
// What it is taken to cost to make a case that a validator must see.
inline constexpr Seconds kCountedValidation{0.004};
// The real time after which a search stops even so, as it may where programs cannot be probed.
inline constexpr Seconds kLongestSearchForTests{150};
// The guided search gives up a light case after this long.
inline constexpr Seconds kLongestClimbingRun{1};
// How long a slow program that no candidate times out is tried on cases like its slowest.
inline constexpr Seconds kLongestClimb{10};
// The search for mutants' killers passes over a case that takes their original longer.
inline constexpr Seconds kCostlyForMutants{1.5};
// Added to a mutant's limit, so that a busy machine does not kill it.
inline constexpr Seconds kMutantSlack{0.1};
// A smaller rise in a program's time may be noise.
inline constexpr Seconds kTimingNoise{0.005};

// Processes

// These three only stop a compiler or a server that has gone wrong, so they are far more than
// either needs.
inline constexpr Seconds kBuild{120};
inline constexpr Seconds kServerStart{20};
inline constexpr Seconds kServerJob{20};
// A warm run that takes longer gains nothing from being warm, and is done again cold.
inline constexpr Seconds kLongestWarmRun{0.5};
// What a start is taken to cost: of a native program, of a sanitized one, and of an unknown
// command.
inline constexpr Seconds kNativeStartUp{0.001};
inline constexpr Seconds kSanitizedStartUp{0.02};
inline constexpr Seconds kUnknownStartUp{0.1};
// A program that starts in less is native code, and so is cheap to run often.
inline constexpr Seconds kQuickStartUp{0.005};
// Several times what the keeper needs to answer a trapped system call.
inline constexpr Seconds kTrappedCall{200e-6};
// Nothing says that a file being saved is finished, so it counts as whole once it has been left
// alone for this long. One that never settles is given up on.
inline constexpr Seconds kQuietFile{0.5};
inline constexpr Seconds kLongestChangingFile{30};

}  // namespace sharkfuzz::durations
