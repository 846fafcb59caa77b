submissions.title: Submissions
submissions.own: Only you and the organizers can open these.
submissions.everyone: Everyone's submissions, newest first.
submissions.any_verdict: Any verdict
submissions.filter: Filter
submissions.empty: There are no submissions here. Pick a problem and send a solution.
submissions.no_match: No submission matches this filter.

submission.title: "Submission #{{.ID}}"
submission.again: Submit again
submission.verdict: Verdict
submission.time: CPU time
submission.slowest: Slowest test
submission.memory: Memory
submission.received: Received
submission.score: Score
submission.passed: Tests passed
submission.queued: In the queue
submission.untold: Submitted
submission.told_later: This contest shows the verdict when its results are published.
submission.judging: Judging
submission.saved: Your submission is saved. The verdict will appear here.
submission.progress: "{{.Done}} of {{.Total}} tests done."
submission.failed_on: Failed on test {{.Name}}.
submission.fault: Cause (shown to organizers only)
submission.compiler: Compiler output
submission.tests: Results per test (test set {{.Number}})
submission.test: Test
test_name.sample: sample/{{.Rest}}
test_name.secret: secret/{{.Rest}}

verdict.pending: Pending
verdict.AC: Accepted
verdict.WA: Wrong answer
verdict.TLE: Time limit exceeded
verdict.MLE: Memory limit exceeded
verdict.OLE: Output limit exceeded
verdict.RTE: Run-time error
verdict.CE: Compile error
verdict.JE: Judge error
verdict.partial: Partial score
verdict.help.partial: The program earned less than the full score, so the problem is not solved yet.
verdict.help.AC: The program passed every test.
verdict.help.WA: The program ran, but its output is not the right answer.
verdict.help.TLE: The program did not finish in time.
verdict.help.MLE: The program needed more memory than is allowed.
verdict.help.OLE: The program printed more than is allowed.
verdict.help.RTE: The program crashed, or ended with a status other than 0.
verdict.help.CE: The program did not compile. This does not count as a try.
verdict.help.JE: The judge failed, not your program. This does not count as a try, and the organizers can see the cause.

cause.cpu_time: The program used more CPU time than allowed.
cause.wall_time: The program ran out of wall time while sleeping or waiting.
cause.memory: The program needed more memory than allowed.
cause.stdout: The program printed more than allowed.
cause.stderr: The program wrote more to stderr than allowed.
cause.thread: The program lost a thread to an uncaught exception.
cause.exit_status: The program exited with a status other than 0, as after an uncaught exception.
cause.exit_status.known: The program exited with status {{.Status}}.
cause.signal: The program was killed by signal {{.Signal}}.
cause.signal.SIGSEGV: That means a bad pointer or array index, or a stack overflow.
cause.signal.SIGABRT: That means a failed assertion or an uncaught exception.
cause.signal.SIGFPE: That means an arithmetic error, such as a division by zero.
cause.signal.SIGILL: That often comes from a function that returns no value.
