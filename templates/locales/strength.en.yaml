task.strength: Running the solutions
task.harden: Searching for harder tests (seconds)
task.add_findings: Adding the findings

strength.summary.no_tests: There are no tests yet
strength.advice.no_tests: Add some tests. This page then shows how well they tell right solutions from wrong ones.
strength.summary.no_solutions: There are no solutions yet
strength.advice.no_solutions: Add a right solution, and some that you know to be wrong or too slow. Good tests reject all of those.
strength.summary.running: The solutions are running
strength.advice.running: You can leave this page. The results of each solution are kept as it ends.
strength.summary.never: The solutions have not run on this draft
strength.advice.never: Run every solution on every test, to see whether the right ones pass and the wrong ones fail.
strength.summary.failing:
  one: A right solution fails
  other: "{{.Count}} right solutions fail"
strength.advice.failing: Either the solution is not right, or a test or a limit is wrong. Settle this before you publish.
strength.summary.weak:
  one: A wrong solution survives
  other: "{{.Count}} wrong solutions survive"
strength.advice.weak: A contestant who made the same mistake would be accepted. Harden the set to find tests that catch it.
strength.summary.misscored: Not every solution gets its expected score
strength.advice.misscored: If a solution gets too much, the tests of some subtask are weak. If it gets too little, check its tests, the limits and what you expect.
strength.summary.stale: The report is not complete
strength.advice.stale: Some results are missing, since the draft has changed or a run did not finish. Only those need to run.
strength.summary.no_wrong: No wrong solution has been tried
strength.advice.no_wrong: Tests are only shown to be strong by what they reject. Run the mutants below, or add solutions that you know to be wrong or too slow.
strength.summary.no_right: No right solution has been tried
strength.advice.no_right: The wrong solutions fail. Add a right one, to show that the tests can be passed.
strength.summary.partly: Not every solution could be run
strength.advice.partly: Of those that ran, the right ones pass and the wrong ones are rejected.
strength.summary.strong: The tests reject every wrong solution
strength.advice.strong: And every right solution passes. To look for mistakes that nobody thought of, harden the set against accepted submissions.

strength.list.fails: Right, but failing
strength.list.survives: Wrong, but surviving
strength.list.misscored: Another score than expected
strength.list.mislabelled: Rejected, but not as expected
strength.list.broken: Could not be compiled or judged
strength.list.skipped: Skipped for a missing language
strength.list.not_run: Still to run
strength.list.expected: As expected
strength.solutions:
  one: "{{.Count}} solution"
  other: "{{.Count}} solutions"
strength.passing:
  one: "{{.Count}} right solution passes."
  other: "{{.Count}} right solutions pass."
strength.rejected:
  one: "{{.Count}} wrong solution is rejected."
  other: "{{.Count}} wrong solutions are rejected."
strength.on_test: "{{.Verdict}} on {{.Test}}"

strength.first_rejection: First rejected on {{.Test}}
strength.run: Run the solutions
strength.run_rest: Run what is missing
strength.run_afresh: Run all again
strength.harden: Harden the set
strength.add_tests: Add tests
strength.upload: Upload a solution
strength.from_submission: Pick a submission

strength.kind.accepted: Right
strength.kind.wrong_answer: Wrong
strength.kind.time_limit_exceeded: Too slow
strength.kind.run_time_error: Crashing
strength.kind.partially_accepted: Partly right
strength.kind.rejected: Faulty
strength.kind.brute_force: Brute force
strength.standing.passes: passes
strength.standing.fails: fails
strength.standing.caught: rejected
strength.standing.mislabelled: rejected otherwise
strength.standing.misscored: other score
strength.standing.survives: survives
strength.standing.skipped: skipped
strength.standing.broken: not judged
strength.standing.not_run: still to run

strength.grid: Solutions by tests
strength.grid_help: Verdict, and CPU time in ms
strength.solution: Solution
strength.score: "Score: {{.Points}}"
strength.expected_score: "(expected {{.Points}})"
strength.legend: "AC accepted · WA wrong answer · TLE too slow · MLE too much memory · OLE too much output · RTE crash · – not run. ×3 counts the tests that reject a solution, and leads to the first. After three timeouts, a solution's other tests are left out."

strength.plot: Each solution's slowest test
strength.plot_help: "✓ right · ▲ too slow · ○ wrong in another way. The slowest right and the fastest too-slow solution are in bold. A run is stopped at twice the limit."
strength.slowest_right: Slowest right
strength.fastest_slow: Fastest too-slow
strength.limit: Time limit
strength.over: over {{.N}} ms
strength.tight: The margin is thin, so another machine could change a verdict. Right solutions should need at most half the limit, and too-slow ones at least one and a half times the limit.

strength.sole: Tests that alone reject something
strength.sole_help: Without one of these tests, the solutions beside it would survive.
strength.sole_none: No solution is rejected by one test only.
strength.answers: How the answers are spread
strength.distinct:
  one: Every test has the same answer.
  other: The tests have {{.Count}} different answers.
strength.lopsided: Three quarters of the tests or more have one answer, so a guess passes most of them. Add tests with other answers.
strength.others: All others
strength.empty: (nothing)

strength.adopt.title: Use as a solution
strength.adopt.help: Adds this program to the problem's draft, so that the strength report runs it on every test. A draft is started if there is none.
strength.adopt.expected: It is known to be
strength.adopt.button: Add to the draft
strength.error.expected: Choose the verdict that the submission should get.
strength.error.joined: This submission is among the draft's solutions already.

harden.title: Search for harder tests
harden.help: Umpire runs each program on fresh inputs, small and large, until it is wrong, crashes or is too slow. The inputs are generated, or derived from the tests. The draft changes only when you add a finding.
harden.no_validator: This problem has no validator, so a derived input may break the statement's rules. Check each finding before you add it.
harden.unvalidated: Not validated
harden.valid_in: Valid in {{.Name}}
harden.doubt: Some inputs were passed over, because one of the problem's own programs is at fault. Correct that program, or make the validator refuse such inputs.
harden.doubt_reason: What went wrong
harden.whom: Try to catch
harden.run_first: Run the solutions first, to see which wrong ones survive.
harden.no_survivors: No wrong solution survives.
harden.accepted: All accepted submissions
harden.accepted_help: Only those that you may read. Identical sources are tried once.
harden.other_solutions: Other solutions
harden.seconds: Total seconds
harden.outdated: Found before the programs or limits changed
harden.seconds_help: It is shared equally. To catch a slow program, give it several times the time limit.
harden.seed_help: Leave it empty to try new inputs each time.
harden.start: Start the search
harden.no_generator: Hardening needs fresh inputs, and this problem has no generator. Umpire can derive inputs from the tests if there is a validator and a right solution, or else two right solutions.
harden.no_reference: Hardening needs the right answer to each fresh input. Add a reference solution.
harden.to_programs: Add programs

harden.caught:
  one: The last search caught {{.Caught}} of {{.Count}} program
  other: The last search caught {{.Caught}} of {{.Count}} programs
harden.escaped:
  one: "{{.Count}} was not caught. It may be right, or need more time or another generator."
  other: "{{.Count}} were not caught. They may be right, or need more time or another generator."
harden.runs:
  one: passed {{.Count}} input.
  other: passed {{.Count}} inputs.
harden.exhausted: The search made no others.
harden.untried: finished no input.
harden.obstacle: "could not be run:"
harden.copies:
  one: and {{.Count}} identical submission
  other: and {{.Count}} identical submissions

harden.findings: Findings
harden.input: Input
harden.download:
  one: Download ({{.Count}} byte)
  other: Download ({{.Count}} bytes)
harden.expected: Expected
harden.got: Got
harden.add: Add to the tests
harden.add_all:
  one: Add {{.Count}} finding to the tests
  other: Add all {{.Count}} to the tests
harden.is_test: Test {{.Name}}
harden.clear: Clear the list
harden.join: Add to the solutions
harden.joined: Among the solutions
harden.added:
  one: "{{.Count}} test was added to the draft."
  other: "{{.Count}} tests were added to the draft."
harden.refused: "A finding was not added ({{.Name}}): {{.Reason}}"
harden.run: Run the solutions on them

harden.error.unable: Hardening needs a right solution, and also a generator, a validator or a second right solution.
harden.error.seconds: The time is a whole number of seconds from 1 to {{.Max}}.
harden.error.short: That is too little time for {{.Programs}} programs. Allow at least {{.Seconds}} seconds.
harden.error.nobody: Choose at least one solution, or the accepted submissions.
harden.error.no_accepted: The problem has no accepted submissions yet that you may read. Choose some solutions instead.
harden.error.nothing_to_add: There is nothing to add. The finding is a test already, or the list was cleared.
