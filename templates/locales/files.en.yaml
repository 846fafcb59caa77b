cause.no_file: The program did not create the file {{.File}}.
hint.use_streams: The source seems to open a file, as freopen does. This problem has no files, so read standard input and write to standard output.
hint.use_input_file: This problem's input is in the file {{.File}}, and standard input is empty. The source does not seem to open that file.
hint.use_output_file: This problem's output must go to the file {{.File}}, and standard output is ignored. The source does not seem to open that file.
hint.other_file: The source names the file "{{.Instead}}", but this problem's file is "{{.File}}". The name must match exactly, in upper and lower case too.

files.read_file: Read the input from the file
files.read_stdin: Read the input from standard input.
files.write_file: Write the output to the file
files.write_stdout: Write the output to standard output.
files.title: Input and output
files.help: Leave a name empty for standard input or output. With a name, solutions must use that file.
settings.input_file: Input file
settings.output_file: Output file
files.error.name: "“{{.Name}}” cannot be a file's name. Use up to 60 letters, digits, dots, hyphens and underscores, and start with a letter or a digit."
files.error.same: The input file and the output file need different names.
files.error.interactive: An interactive problem uses standard input and output, so leave the files' names empty.
compare.part.input_file: Input file
compare.part.output_file: Output file
compare.part.group_limits: Limits of the group

limits.own: These tests have limits of their own.
limits.own_help: Some subtasks or tests have limits of their own, which these do not change.
limits.subtask_help: Leave a limit empty to use the problem's.
limits.set: Set limits
limits.chart: CPU time of each test that ran, in order, as a share of that test's limit. The dashed line is the limit, and ✕ marks a test that ran out of time.
limits.plot_help: The tests have different limits, so each bar shows the test that came nearest to its own.

points.each: Each test that passes gives {{.Least}} points.
points.each_between: Each test that passes gives from {{.Least}} to {{.Most}} points.
points.set: Set points
points.split: Split 100 points over the tests
points.total: "Total: {{.N}} points"
points.per_test: Each test has points of its own, which you set under Tests.
points.replace: Replace them with the subtasks below, or with none so that every test must pass
points.help: Empty limits return a test to those of its subtask or the problem.
points.error.no_tests: Only secret tests give points. Add or choose some first.
points.error.subtask: "{{.Name}} is scored with its subtask as a whole, so it has no points of its own. Set the subtask's points under Settings, or split 100 points over the tests."
publish.point.test_points: Each secret test has points.

testlib.help: Umpire does not ship testlib. Upload your copy once. A package or a draft that includes testlib.h and has none then gets a copy, so replacing it here changes no stored problem.
testlib.keep: If the site has no testlib.h, keep this package's for other problems
testlib.error.missing: "The package was refused, because one of its programs includes testlib.h and Umpire does not ship that file. Upload your copy once, under testlib.h on the Manage page, and then upload the package again. A teacher can put a copy beside that program instead."
audit.form.site_testlib: Changed the site's testlib

confirm.split_points.title: Replace the subtasks by points for each test?
confirm.split_points.effect: The draft loses its subtasks, with their points and limits. The tests stay, and share 100 points.
confirm.split_points.button: Split the points
