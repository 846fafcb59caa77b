hacks.title: Hacks
hacks.one: Hack {{.ID}}
hacks.by: sent by
hacks.count:
  one: "{{.Count}} successful hack"
  other: "{{.Count}} successful hacks"
hacks.notice: This problem is open to hacks. If your program is accepted, others who have solved the problem can read it.
hacks.notice_contest: This contest is open to hacks once it is over. Others who have solved a problem can then read the accepted programs that you send from now on.
hacks.targets: Accepted programs
hacks.no_targets: Nobody has shared an accepted program yet.
hacks.hacked: Hacked
hacks.hacked_help: Someone has found a valid input on which this program fails. The verdict changes only if the organizers add it to the tests and rejudge.
hacks.consent: Your programs
hacks.consent.none: Your accepted programs are not shown.
hacks.consent.told: You share the accepted programs that you have sent since you were told of hacks. Earlier ones are not shown.
hacks.consent.agreed: You share all your accepted programs here.
hacks.consent_help: This holds for this problem in practice. Only those who have solved it can read them.
hacks.consent_help_contest: This holds for every problem of this contest. A team's program is shown only if every member shares it.
hacks.agree: Share them all
hacks.withdraw: Stop sharing
hacks.sent: Your latest hacks
hacks.target: Hack submission {{.ID}}
hacks.send_title: Break it
hacks.send_help: Give a valid input on which this program is wrong, crashes or is too slow. If you succeed, its author and the organizers see the input.
hacks.file_help: Up to {{.MiB}} MiB. A file is sent instead of the text above.
hacks.send: Send the hack
hacks.reason: Reason
hacks.state.waiting: Waiting
hacks.state.successful: Successful
hacks.state.unsuccessful: Unsuccessful
hacks.state.invalid: Invalid input
hacks.state.failed: Not decided
hacks.help.waiting: The hack is saved. It runs when submissions leave a core free.
hacks.help.successful: The input is valid, and the program fails on it.
hacks.help.unsuccessful: The program passes this input. A timeout counts only if it happens three times in a row.
hacks.help.invalid: The problem's validator refuses this input.
hacks.help.failed: The judge or one of the problem's own programs failed on this input. It counts for nothing, and the organizers can see it.
hacks.error.paused: Hacks are paused while the problem is in a contest that is upcoming, running or still frozen.
hacks.error.unsolved: Solve the problem first. Then you can read others' programs and hack them.
hacks.error.rate: You can send {{.Limit}} hacks in {{.Minutes}} minutes. Try again later.
hacks.error.full: "{{.Limit}} hacks are waiting, which is the limit. Try again later."
hacks.error.again: You have hacked this submission already.
hacks.error.size: A hack's input can have up to {{.MiB}} MiB.
hacks.error.text: The input is not text in UTF-8 or in the site's encoding.
hacks.error.empty: Type an input, or choose a file.
hacks.obstacle.validator: This problem cannot be hacked, because it has no input validator. An input that breaks the statement's rules would pass for a hack.
hacks.obstacle.solution: This problem cannot be hacked, because it has no right solution to answer new inputs.
hacks.obstacle.arguments: This problem cannot be hacked, because its tests have arguments or files beside the input.
hacks.obstacle.contest: None of this contest's problems can be hacked.
hacks.can: It can be hacked.
hacks.in_practice: Hacks in practice
hacks.open_help: Those who have solved a problem can read accepted programs, and send inputs to break them. A program is shown only if its author was told before submitting, or has agreed since. A hack changes no verdict by itself.
hacks.open_help_contest: Hacking begins only when the contest has ended and is thawed. Open it before the start, and the entrants are told as they submit.
hacks.is_open: Open
hacks.is_closed: Closed
hacks.open: Open to hacks
hacks.close: Close
hacks.none: No hack of this problem has been successful yet.
hacks.extended: Version {{.Number}} has the new test, and is in use.
hacks.needs_points: The test is in the draft. Give it points there, and publish the draft.
hacks.task_stopped: "{{.Task}}: this did not finish."
mistakes.title: Mistakes by cause
mistakes.help: Umpire tries the submissions that you may read on small inputs, and groups them by the input that breaks them. Identical sources are tried once, and the newest {{.Max}} different ones at most.
mistakes.start: Find the causes
mistakes.unable: The search needs a right solution, and a generator, a validator or a second right solution.
mistakes.nobody: This problem has no judged submissions that you may read.
mistakes.exposed:
  one: "{{.Count}} accepted submission is in fact wrong."
  other: "{{.Count}} accepted submissions are in fact wrong."
mistakes.standing: "{{.Count}} passed every input."
mistakes.version: The search used version {{.Number}}.
mistakes.untried:
  one: "{{.Count}} submission was no part of it."
  other: "{{.Count}} submissions were no part of it."
mistakes.fail_on:
  one: "{{.Count}} fails on"
  other: "{{.Count}} fail on"
mistakes.fail_on_this:
  one: "{{.Count}} fails on this input"
  other: "{{.Count}} fail on this input"
mistakes.accepted: "Accepted, but wrong: {{.Count}}"
mistakes.rejected: "Not accepted: {{.Count}}"
mistakes.example: "For example, submission {{.ID}}:"
mistakes.unexplained:
  one: "{{.Count}} wrong submission passes every small input"
  other: "{{.Count}} wrong submissions pass every small input"
mistakes.unexplained_help: The fault may need a large or rare input, as with overflow or a slow algorithm.
mistakes.not_run:
  one: "{{.Count}} submission could not be run on this server"
  other: "{{.Count}} submissions could not be run on this server"
task.mistakes: Searching for the causes of mistakes (programs)
task.extend: Adding a test to the version in use
audit.form.hack: Sent a hack
audit.form.hack_consent: Chose whether hackers may read their programs
audit.form.open_hacks: Opened or closed hacking
audit.form.extend: Added a test to the version in use
audit.form.mistakes: Searched for the causes of mistakes
