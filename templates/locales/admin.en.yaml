admin.title: Manage
admin.queued:
  one: "{{.Count}} submission is waiting or being judged."
  other: "{{.Count}} submissions are waiting or being judged."
admin.obstacle: "Submissions are put off until this is mended: {{.Cause}}"
admin.judge_errors: Judge errors
admin.sandbox: Sandbox
admin.strongest: Full strength
admin.weaker: Weaker
admin.languages: Languages
admin.ready: Ready
admin.missing: Missing
admin.checking: Checking
admin.cause: Cause
admin.no_workers: This server judges nothing. Start it with --workers 1 or more to judge the queue.

admin.versions: Versions
admin.test_set: Version
admin.version: Version {{.Number}}
admin.state: State
admin.current: In use
admin.replaced: Replaced
admin.unpublished: Unpublished
admin.created: Created
admin.tests: Tests
admin.test_count:
  one: "{{.Count}} test"
  other: "{{.Count}} tests"
admin.answer: Answer
admin.purpose: Purpose

admin.generate_title: Generate a test set
admin.generate_help: You can look through the new set first. Nothing changes for contestants until you publish it.
admin.generate: Generate
admin.seed: Seed
admin.seed_help: Leave it empty for a random one. Whoever knows or guesses the seed can make the same tests.
admin.publish: Publish this version
admin.publish_help: This version is not in use. Once it is published, submissions are judged on it, except in contests that keep the version that they started with. Earlier verdicts stay.
admin.current_help: Submissions are judged on this version.
admin.error.seed: A seed is a whole number from 0 to 18446744073709551615.

admin.upload_title: Upload a package
admin.upload_help: You can look through it first. Nothing changes for contestants until you publish it.
admin.package: Zip file
admin.package_help: An ICPC or Kattis package, or plain pairs such as 1.in and 1.out. Up to {{.GiB}} GiB. Checking it can take some minutes.
admin.upload: Upload
admin.download_package: Download as a zip
admin.warnings: Warnings
admin.error.upload_size: The file is larger than the limit of {{.GiB}} GiB.
admin.error.no_package: No file arrived. Choose a zip, and send it again.
admin.error.package: "The package was refused, and nothing was changed: {{.Cause}}"
admin.error.export: "This version cannot be written as a package: {{.Cause}}"

admin.in_practice: In practice
admin.hidden: Hidden
admin.hidden_help: Contestants cannot see the problem until it is in practice.
admin.in_contest: Only in contests
admin.in_contest_help: The problem is not in practice. Contestants see it in the contests that have it, once those have started.
admin.add_to_practice: Add to practice
admin.take_out: Take out of practice
admin.open: Open the problem
admin.error.unpublished: Publish a version first. Then the problem can be added to practice.

admin.judging: Judging
admin.checker: Checker
admin.tokens: None. Outputs are compared token by token.
admin.flags: Flags
admin.validators: Validators
admin.groups: Groups
admin.group: Group
admin.all_tests: All tests
admin.rule: Rule
admin.ignored: Not counted
admin.requires: Requires {{.Name}}
admin.solutions: Solutions
