window.error.extra: "Give the extra time in whole minutes, from 0 to {{.Most}}."
window.error.length: A personal window must be whole hours and minutes, and no longer than the contest.
window.error.fixed: Entrants have started, so a personal window can no longer be added, removed or shortened.
window.error.not_begun: Press Start on the contest's page first.
window.title: Personal window
window.help: Each entrant gets this long from pressing Start, within the contest's dates, and reads no problem before that. With 0, all start together.
window.to_extra: Give an entrant extra time
window.rule: "Each entrant has {{.Hours}} h {{.Minutes}} min from pressing Start, which shows the problems. The clock cannot be stopped."
window.your_extra: "You have {{.Minutes}} min of extra time."
window.cut_short: You will have less than that, because your time ends with the contest, at
window.missed: Your time to start has passed. The problems are shown once nobody has time left.
window.start: Start
window.started: Started
window.extra: Extra minutes
window.extra.save: Set
window.extra.help: Extra minutes move one entrant's end, also past the contest's. Whatever the entrant has already sent in that time then counts.
window.length: Time for each entrant
window.duration: "{{.Hours}} h {{.Minutes}} min"
contest.tab.exam: Exam
exam.languages: Languages
exam.languages.help: Tick the only languages that this contest takes. With none ticked, it takes all.
exam.files: File input and output
exam.files.tick: Programs must read NAME.in and write NAME.out
exam.files.help: Give each problem's NAME below, and its statement will show the two files. What was judged before a change keeps its result until you rejudge it.
exam.files.own: "This problem keeps its own files:"
exam.files.streams: This problem keeps standard input and output, since its own code does the reading and writing.
exam.error.base_name: "The name of problem {{.Label}} must differ from the others, and have up to 40 Latin letters, digits, - and _, without an extension."
exam.rule: Your last submission to each problem counts, even if it does not compile. Until the results are released you learn only whether it compiled, so run the samples first.
exam.awaits_release: Your time is over, and the results have not been released yet. What you submit now does not count.
exam.compiled: Compiled
exam.help.CE: The program did not compile, so it earns no points.
exam.help.JE: The judge failed, not your program. It earns no points until staff rejudge it.
exam.not_compiled: If this is the last one that you submit to this problem in your time, it scores 0, even if an earlier one compiled.
exam.mended: "A wrong file name cost points. With the right input and output, this program would have scored {{.Score}}. That does not count."
exam.release: Release the results
exam.release.help: Shows everyone their scores and tests, opens the leaderboard to its audience, and returns the problems to practice. It cannot be undone.
exam.released: Released
exam.release.early: The results can be released once nobody has time left.
receipt.replaced: A later submission to this problem counts in its place.
manage.rule.oi: "OI: the last submission counts, results come later"
contests.rule.oi: "OI: the last submission counts"
board.rule.oi: Highest score. Only the last submission to each problem counts, and equal scores share a rank.
board.sum.oi: "In all: score {{.Score}}."
audit.form.begin: Pressed Start
audit.contest.exam: Set the personal window, languages and files
audit.entrant.extra_time: Set an entrant's extra time
