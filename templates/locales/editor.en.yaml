editor.new: Create a problem
editor.new_help: Write its statement and build its tests here. Contestants see nothing until you publish it.
editor.title: Title
editor.id: Short name
editor.id_help: It stands in the problem's address, and cannot be changed. Leave it empty to have it made from the title.
editor.create: Create
editor.no_versions: There is no version yet. Publishing the draft makes the first.
editor.start: Edit in a draft
editor.start_help: Change the statement, limits, programs and tests. Nothing changes for contestants until you publish it.
editor.from: Start from
editor.keep_tests: Keep its tests
editor.no_tests: Start with none
editor.start_button: Start a draft
editor.continue: Continue the draft
editor.continue_help: This problem has a draft. Contestants do not see it.
editor.discard: Discard the draft
editor.discard_help: All work in the draft is lost. Versions stay, and a problem that has none is removed.
editor.discard_confirm: Discard for good
editor.save: Save
editor.saved: Saved in the draft.
editor.delete: Delete
editor.error.exists: A problem has this short name already. Choose another.
editor.error.draft_exists: This problem has a draft already. Continue it or discard it, on the problem's page under Manage.
editor.error.id: A short name has 1 to {{.Max}} of the characters a-z, A-Z, 0-9, "_", "." and "-". It does not start with "." or "-", and is not "new".
editor.error.title: A title has 1 to {{.Max}} characters, and the English one is needed.

compare.title: Compare versions
compare.old: From version
compare.new: To version
compare.button: Compare
compare.with_current: Compare with the one in use
compare.roll_back: Roll back to version {{.Number}}
compare.heading: From version {{.Old}} to version {{.New}}
compare.others: Settings, texts and programs
compare.same: These are the same in both.
compare.counts: "{{.Added}} added, {{.Removed}} removed, {{.Changed}} changed, {{.Same}} the same."
compare.tests_help: Tests are paired by their input. A changed one has another answer, group or comparison, or other points or limits.
compare.change.added: Added
compare.change.removed: Removed
compare.change.changed: Changed
compare.part.time: Time limit
compare.part.memory: Memory limit
compare.part.output: Output limit
compare.part.plan: Plan
compare.part.rest: Scoring, attachments, dialogues, languages or other limits
compare.part.flags: Comparison flags
compare.part.interactive: Interaction
compare.part.function: Submitting only a function
compare.part.title: Title
compare.part.group: Group, with its points
compare.part.generator: Generator
compare.part.validator: Validator
compare.part.reference: Reference
compare.part.checker: Checker
compare.part.solution: Solution
compare.part.statement: Statement
compare.part.editorial: Editorial

settings.limits: Limits for each test
settings.time: CPU time (s)
settings.memory: Memory (MiB)
settings.output: Output (MiB)
settings.range: "{{.Min}} to {{.Max}}"
settings.judging: When an output is right
settings.tokens: An output is compared with the answer word by word.
settings.case: Upper and lower case must match
settings.space: Spaces and line ends must match
settings.spacing: Otherwise, which white space counts
settings.spacing_ignored: None
settings.spacing_cms: "As in CMS: only line ends"
settings.spacing_hydro: "As in Hydro: all but trailing"
settings.spacing_hydro_strict: As in Hydro's strict mode
settings.spacing_hustoj: "As in HUSTOJ: their number"
settings.float_absolute_tolerance: Absolute tolerance
settings.float_relative_tolerance: Relative tolerance
settings.tolerance_help: For decimal answers, such as 1e-6. Being within either is enough. With both empty, numbers must be written alike.
settings.need_checker: Are several outputs right, or is the problem interactive?
settings.checked_by: "A checker decides:"
settings.arguments: Further arguments for the checker (optional)
settings.mixed_flags: The tests differ in their flags, and each keeps its own.
settings.replace_flags: Give all tests the flags below
settings.subtasks: Subtasks
settings.subtasks_help: With none, every test must pass. A subtask gives its points if all its tests pass. Tests join one under Tests or Plan.
settings.subtasks_rows: Save to get more rows. Empty a name to remove the subtask; its tests stay.
settings.points: Points
settings.kept_groups: The imported scoring has rules that subtasks cannot express, so it is kept as it is.
settings.replace_groups: Replace it with the subtasks below
settings.error.number: "{{.Field}} must be a number from {{.Min}} to {{.Max}}."
settings.error.whole: "{{.Field}} must be a whole number from {{.Min}} to {{.Max}}."
settings.error.subtask: 'The subtask "{{.Name}}" is refused. Each of at most {{.Max}} needs a name of its own, with 1 to 40 of a-z, A-Z, 0-9, "_" and "-".'

document.statement: Statement
document.editorial: Editorial
document.other_language: Another language
document.tag: Language code, such as de or pt-BR
document.write: Write
document.untypeset: Some maths is not typeset.
document.help: Markdown, with maths between dollar signs. Saving an empty text removes it.
document.help_statement: The title and the samples are added for you.
document.help_editorial: Contestants can read it, except while the problem is in an upcoming or running contest.
document.image: Add an image
document.image_help: PNG, JPEG, GIF, WebP or SVG, up to {{.MiB}} MiB. A line that shows it is added to the text.
document.save: Save and preview
document.preview: Preview
document.empty: Write the text and save it. It then shows here as readers will see it.
document.error.language: That is no language code. Use one such as de or pt-BR.
document.error.size: The text is longer than the limit of {{.KiB}} KiB.
document.error.limit: Nothing was saved, because {{.Cause}}.
document.error.image: Nothing was saved. An image must be a PNG, JPEG, GIF, WebP or SVG file of at most {{.MiB}} MiB, with a name of at most 200 bytes.

task.compile: Compiling the programs
programs.role.reference: Reference
programs.role.validator: Validators
programs.role.generator: Generators
programs.role.solution: Solutions
programs.role.checker: Checker
programs.add.reference: Add the reference
programs.add.validator: Add a validator
programs.add.generator: Add a generator
programs.add.solution: Add a solution
programs.add.checker: Add a checker
programs.help.reference: A right solution. It reads a test's input on standard input, and what it prints becomes the answer.
programs.help.validator: It reads a test's input on standard input, and tells by its exit status whether that is valid. If not, it prints the line and the reason.
programs.help.generator: It gets a plan row's arguments, then a seed, and prints one input. The same arguments must give the same input.
programs.help.solution: A right or a wrong program whose verdict you know. It runs like a submission, and shows how strong the tests are.
programs.help.checker: It gets a test's input, its answer and a contestant's output, and decides. In an interactive problem, it talks to the submission.
programs.without.reference: Until there is one, each test needs its answer from you.
programs.without.validator: Until there is one, any input is taken.
programs.without.generator: Add one to make tests by a plan.
programs.without.solution: Add the mistakes that you expect contestants to make.
programs.without.checker: Most problems need none.
programs.builtin: This problem has its own built in.
programs.expected_label: Expected verdict
programs.expected.accepted: Accepted
programs.expected.wrong_answer: Wrong answer
programs.expected.time_limit_exceeded: Too slow
programs.expected.run_time_error: Crashes
programs.expected.rejected: Fails in any way
programs.expected.partially_accepted: Gets some of the points
programs.expected.brute_force: Never wrong, but over a limit
programs.score: Expected score (optional)
programs.score_help: A number such as 30, or a range such as 20..40. Strength tells you if the solution gets another score.
programs.validator_testlib: It exits with 0 for a valid input (the usual way, and testlib's)
programs.validator_package: It exits with 42 for a valid input (as in ICPC and Kattis packages)
programs.exits_0: exits with 0 if valid
programs.exits_42: exits with 42 if valid
programs.interactive: "Interactive: its standard input and output are joined to the submission's"
programs.function: It is only the function, not a whole program
programs.name: Name
programs.name_optional: Name (optional)
programs.language: Language
programs.by_name: By the file's name
programs.paste: Paste the source
programs.file: Or choose a file, of up to {{.KiB}} KiB
programs.save: Save and compile
programs.replace: Replace {{.Name}}
programs.in_draft: In the draft
programs.delete: Delete this program
programs.compile: Compile the programs
programs.compiles: Compiles
programs.broken: Does not compile
programs.unavailable: Cannot run here
programs.untried: Not compiled yet
programs.partial: Compiled when run
programs.testlib_present: Present
programs.testlib_help: Umpire does not ship testlib. A draft that needs it gets the site's copy, which you upload once on the Manage page. To use another for this problem, upload it here.
programs.error.none: The draft has no such program. It may have been replaced or deleted.
programs.error.language: Choose the program's language.
programs.error.kind: Choose what the program is for and, for a solution, its expected verdict.
programs.error.score: Write the expected score as a number such as 30, or as a range such as 20..40, with the lower end first.
programs.error.count: A draft has at most {{.Max}} programs. Delete one first.
programs.error.planned: The plan uses this generator. Take its rows out of the plan first.
programs.error.testlib: Choose your copy of testlib.h, a text file of at most {{.KiB}} KiB.

task.readiness: Checking the draft
publish.list: Readiness
publish.standing.met: "Yes"
publish.standing.unmet: "No"
publish.standing.unchecked: Not checked
publish.point.statement: There is a statement.
publish.point.tests: There are tests.
publish.point.sample: There is a sample.
publish.point.secret: There is a secret test.
publish.point.plan: The draft has as many planned tests as the plan makes.
publish.point.programs: The programs compile.
publish.point.checker: The checker compiles.
publish.point.validator: There is a validator.
publish.point.solution: There is a right solution.
publish.point.inputs: All inputs are valid.
publish.point.answers: The answers are current, and the reference contradicts none.
publish.point.right: The right solutions pass.
publish.point.wrong: No solution that is known to be wrong passes.
publish.point.scores: The solutions get the scores that are expected of them.
publish.point.subtasks: Each subtask has tests, and each secret test is in a subtask.
publish.tests_at_fault:
  one: "{{.Count}} test is at fault."
  other: "{{.Count}} tests are at fault."
publish.mend: Mend under {{.Tab}}
publish.check: Run the checks
publish.check_help: This compiles, validates, answers and runs whatever has changed since the last time.
publish.help: The draft becomes a version that never changes, and submissions are judged on it from then on. Earlier verdicts stay, and you can roll back.
publish.other_base: Version {{.Number}} is in use, and the draft did not start from it. Publishing replaces it.
publish.practice: Put the problem in practice, where contestants see it
publish.override: Publish although not every point holds
publish.button: Publish the draft
publish.overridden.unmet: "Published although this did not hold: {{.Point}}"
publish.overridden.unchecked: "Published although this was not checked: {{.Point}}"
publish.error.changed: The draft changed after this list was shown, so nothing was published. Look at the list again.
publish.error.not_ready: Not every point holds, so nothing was published. Mend them, or tick the box to publish all the same.
publish.error.blocked: A draft cannot be published until it has tests, and its checker, if it has one, has compiled.
