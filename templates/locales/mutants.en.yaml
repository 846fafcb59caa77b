task.mutants: Running the mutants
audit.form.mutants: Ran a solution's mutants
publish.point.mutants: The tests reject every mutant that is proved wrong.
publish.advice: This is advice, and does not stop you from publishing.
publish.gaps:
  one: "{{.Count}} wrong mutant passes."
  other: "{{.Count}} wrong mutants pass."

mutants.title: Mutants
mutants.help: Umpire makes the slips that people make in a right solution, such as a comparison that is off by one, and runs each on the tests. For each that passes, it searches for an input that proves it wrong.
mutants.outdated: The last report no longer holds, since the programs or limits have changed.
mutants.stale: The tests have changed since this report. Run the mutants again to bring it up to date.
mutants.share: "The tests reject {{.Rejected}} of {{.Wrong}} provably wrong mutants ({{.Percent}}%)"
mutants.no_share: "The tests reject {{.Rejected}} of {{.All}} mutants"
mutants.counts: "Proved wrong but passing: {{.Proved}} · Surviving, and perhaps right: {{.Survived}} · Not compiled: {{.Broken}} · Inputs tried: {{.Inputs}}"
mutants.obstacle: "No survivor could be proved wrong: {{.Reason}}"
mutants.add:
  one: Add {{.Count}} test that rejects them
  other: Add {{.Count}} tests that reject them all
mutants.see: See the inputs
mutants.cleared: The findings are gone. Run the mutants again to get tests that reject them.
mutants.source: The source, with the mutants that pass the tests
mutants.seconds: Seconds of search
mutants.run: Run the mutants
mutants.everywhere: throughout the source
mutants.suspect:
  one: "{{.Count}} mutant"
  other: "{{.Count}} mutants"
mutants.status.proved_wrong: Proved wrong
mutants.status.survived: May be right
mutants.kind.comparison: off by one
mutants.kind.operator: another operator
mutants.kind.opposite: the opposite
mutants.kind.constant: another constant or bound
mutants.kind.narrower: a narrower type
mutants.kind.array: a smaller array
mutants.kind.statement: a dropped statement
mutants.kind.modulus: a dropped modulus
mutants.kind.memo: a dropped memo
mutants.error.solution: Mutants need tests, and one of the draft's right solutions.
