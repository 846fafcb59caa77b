problem.limits: "{{.Seconds}} s of CPU time and {{.MiB}} MiB of memory per test"
problem.samples: Samples
problem.input: Input
problem.output: Output
problem.cut: Only the start is shown.
problem.translations: Language of the statement
problem.pdf: Open the statement (PDF)
problem.unformatted: This is shown as plain text, because {{.Cause}}.
problem.no_statement: This problem came without a statement.
problem.attachments: Attachments
problem.interactive: This problem is interactive. Your program talks with the judge, so flush the output after each message.
problem.passes: This problem has several passes. Your program is started afresh up to {{.Passes}} times on each test.
problem.dialogues: Sample dialogues
problem.reads: Your program reads
problem.writes: Your program writes
problem.pass: Pass {{.Number}}
problem.points: Points
problem.subtask: Subtask
problem.max_score: The full score is {{.N}}. In practice, only a full score counts as solved.
problem.unbounded: The score has no upper bound.
problem.no_bound: No bound
problem.recent: Your submissions
problem.fastest: Fastest solutions
problem.unsolved_frozen: Nobody solved this before the freeze. Later results are hidden.
problem.unsolved: Nobody has solved this yet. Be the first.

submit.title: Submit a solution
submit.submit: Submit
submit.language: Language
submit.detect: Tell from the file name
submit.languages_help: Versions and commands
submit.style: Style
submit.style.program: A whole program
submit.style.function: "Function style: only {{.Name}}"
submit.style.short: function style
submit.signatures: How to write {{.Name}} in each language
submit.source: Source code
submit.file: Or upload a file
submit.file_help: Up to {{.KiB}} KiB. A file is sent instead of the text above.
submit.log_in: Log in to submit a solution.
submit.log_in_again: Log in, in a new tab

submit.error.empty: The source is empty. Paste your program, or choose a file that holds it.
submit.error.binary: That is a binary file, not text. Send the source code, not the compiled program or an archive.
submit.error.size: The source is too large. The limit is {{.KiB}} KiB.
submit.error.language: Unknown language. Choose one from the list.
submit.error.barred_language: This problem does not take that language. Choose one from the list.
submit.error.no_language: Choose a language from the list. No file name tells one that is offered here.
submit.error.no_driver: This problem takes no function-style submissions in that language. Submit a whole program.
submit.error.not_started: The contest has not started, so this was not submitted.
submit.error.disqualified: You are disqualified from this contest, so this was not submitted.
submit.error.queue: The queue is full, so this was not submitted. Try again in half a minute.
submit.error.login: You are not logged in, so this was not submitted. Log in, then submit again.
