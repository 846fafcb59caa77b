task.add_tests: Checking new tests
task.recheck_tests: Checking the tests again
task.run_plan: Generating tests

tests.empty: There are no tests yet. Type one or upload some below, or
tests.to_plan: generate them by a plan.
tests.to_add: Add tests
tests.to_programs: Add one under Programs.
tests.no_validator: There is no validator, so no input has been checked.
tests.no_reference: There is no reference solution, so each test must come with its answer.
tests.bytes: "{{.N}} B"
tests.position: No.
tests.origin: Origin
tests.origin.typed: Typed
tests.origin.uploaded: Uploaded
tests.origin.planned: From the plan
tests.origin.found: Found by hardening
tests.origin.version: Came with the problem
tests.flag.invalid: Invalid
tests.flag.contradicted: Answers differ
tests.flag.unchecked: Unchecked
tests.flag.duplicate: Same as {{.Name}}
tests.found.unchecked:
  one: One test has not been checked by the present validator and reference.
  other: "{{.Count}} tests have not been checked by the present validator and reference."
tests.found.invalid:
  one: One test is invalid. Open it to see why.
  other: "{{.Count}} tests are invalid. Open one to see why."
tests.found.contradicted:
  one: The reference contradicts one supplied answer. Open the test to choose between them.
  other: The reference contradicts {{.Count}} supplied answers. Open a test to choose between them.
tests.found.duplicates:
  one: One test repeats an earlier input.
  other: "{{.Count}} tests repeat an earlier input."
tests.recheck: Recheck
tests.show_flagged: List only these
tests.show_all: List all tests

tests.select_all: Select all {{.Number}}, on every page
tests.move: Move to number
tests.make_sample: Make sample
tests.make_secret: Make secret
tests.set_group: Make secret, in group
tests.no_group: No group
tests.keep_reference: Keep the reference's answer
tests.keep_supplied: Keep the supplied answer
tests.delete: Delete
tests.actions_help: The buttons act on the ticked tests. Samples always come first, and a moved test stays in its group.

tests.type: Type a test
tests.edit: Edit the test
tests.input_help: Up to {{.KiB}} KiB with the answer. Upload anything larger.
tests.answer_required: Required, since there is no reference solution.
tests.answer_optional: Optional. Without one, the reference writes the answer. Yours stays if it is right, and you are told if it is not.
tests.description: Purpose (optional)
tests.is_sample: Show it in the statement as a sample
tests.are_samples: Show them in the statement as samples
tests.add: Add test
tests.save: Save test
tests.not_editable: This test is too large for a form, or is not plain text. To change it, download it, upload the new file, and delete this one.
tests.reference_answer: The reference's answer
tests.supplied_answer: The supplied answer
tests.contradiction: "The reference contradicts the supplied answer, and the draft uses its own until you choose. Publishing without a choice keeps the supplied one. {{.Difference}}"

tests.upload_title: Upload tests
tests.upload_help: Choose inputs alone (1.in or 1.txt) or with their answers (1.ans or 1.out), as files or in a zip. A test with "sample" or "example" in its name becomes a sample. Encodings and line ends are repaired.
tests.upload_group_help: Tests in a zip's folder that is named like a group go into that group. The others go into this one.
tests.files: Files or a zip
tests.files_help: Up to {{.MiB}} MiB a test's file, {{.GiB}} GiB an upload, and {{.Tests}} tests in all.
tests.upload: Upload tests

tests.added:
  one: One test was saved
  other: "{{.Count}} tests were saved"
tests.unchanged: The tests are as they were
tests.typed_one: Your test
tests.in_all: … ({{.Number}} in all)
tests.ignored: Left out, since they are neither an input nor an input's answer
tests.refused_count:
  one: One test was refused.
  other: "{{.Count}} tests were refused."
tests.refused.invalid: "The input is invalid: {{.Reason}}"
tests.refused.no_answer: It has no answer, and there is no reference solution to write one.
tests.refused.binary: It is not a text file. Save it as plain text.
tests.refused.size: It is larger than {{.MiB}} MiB.
tests.repair.bom: Removed a byte-order mark
tests.repair.encoding: Converted the encoding to UTF-8
tests.repair.line_ends: Converted Windows or old Mac line ends
tests.repair.last_newline: Ended the last line
tests.repair.odd_spaces: Replaced no-break, wide or invisible spaces
tests.repair.trailing_spaces: Removed spaces and tabs at the ends of lines
tests.repair.last_lines: Removed blank lines at the end
tests.repair.spacing: Removed indents, and made tabs and runs of spaces single spaces
tests.repair.empty_lines: Removed blank lines

tests.error.gone: That test is no longer in the draft.
tests.error.group: That group is no longer in the draft. Choose another.
tests.error.none_selected: Tick at least one test first.
tests.error.position: Give the number to move the tests to, from 1 up.
tests.error.empty: Type an input first.
tests.error.description: A purpose has at most {{.Max}} characters.
tests.error.no_inputs: No input was found. Name the files like 1.in or 1.txt, and their answers like 1.ans or 1.out.
tests.error.too_many: A draft holds at most {{.Max}} tests.
tests.error.upload: "The files cannot be used: {{.Cause}}"

plan.title:
  one: The plan makes one test
  other: The plan makes {{.Count}} tests
plan.empty: Each row of a plan asks a generator for tests. Add a row below, then run the plan.
plan.no_generator: A plan needs a generator, which is a program that prints an input.
plan.to_tests: See the tests
plan.row: Row
plan.generator: Generator
plan.count: Tests
plan.seed: Seed
plan.seed_help: Another number gives other tests.
plan.args: Arguments
plan.args_help: Parted by spaces. The generator gets these, and then a seed for each test as its last argument.
plan.range: ({{.Min}} to {{.Max}})
plan.edit: Edit
plan.remove: Remove
plan.add_title: Add a row
plan.edit_title: Edit the row for {{.Name}}
plan.add: Add row
plan.save: Save row
plan.save_and_run: Save and run the plan
plan.run: Run the plan
plan.default: Add the default rows
plan.replaces:
  one: Running it replaces the one test that it made before.
  other: Running it replaces the {{.Count}} tests that it made before.
plan.run_help: Other tests are kept. The same plan always gives the same tests.
plan.error.gone: That row has changed or is gone.
plan.error.size: A plan has at most {{.Rows}} rows and {{.Tests}} tests.
plan.error.no_default: Only a built-in problem has a default plan.
plan.error.generator: There is no generator named "{{.Name}}".
plan.error.count: The number of tests must be from 1 to {{.Max}}.
plan.error.seed: The seed must be a whole number of up to 19 digits.
plan.error.args: The arguments must be plain text of at most {{.Max}} bytes.
plan.error.number: "{{.Name}} must be a whole number from {{.Min}} to {{.Max}}."
plan.error.choice: "{{.Name}} must be one of: {{.Choices}}."
