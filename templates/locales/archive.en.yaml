task.import: Working through the archive
archive.title: Import an archive
archive.help: Upload a zip of many problems, or an FPS file. A dry run shows what each becomes, before anything is stored.
archive.each_folder: Each folder in the zip is a problem of its own
archive.count:
  one: "{{.Count}} problem"
  other: "{{.Count}} problems"
archive.task.cancelled: The work was cancelled. The table shows how far it came.
archive.task.interrupted: The server stopped several times at the same problem, so the work did not go on by itself.
archive.task.failed: "The work has stopped:"
archive.continue: Go on
archive.nothing_yet: Nothing has been stored yet. The import publishes every problem that is not refused. Contestants see a new one only in practice or in a contest.
archive.practice: Add the new problems to practice
archive.import: Import
archive.discard: Discard the archive
archive.done: The import has finished.
archive.another: Upload another archive
archive.table.dry_run: Dry run
archive.table.import: What was imported
archive.tally: "{{.New}} new, {{.Updated}} updated, {{.Unchanged}} unchanged, {{.Refused}} refused."
archive.unproved: "Problems that do not judge as they should: {{.Number}}."
archive.attention: Only those to check
archive.no_rows: No problem to show.
archive.format: Format
archive.format.package: ICPC package
archive.format.plain: Plain pairs
archive.format.polygon: Polygon package
archive.format.hydro: Hydro problem
archive.format.fps: FPS item
archive.format.cms: CMS task
archive.outcome: Result
archive.outcome.new: New
archive.outcome.updated: New version
archive.outcome.unchanged: Unchanged
archive.outcome.refused: Refused
archive.renamed: Another problem has the id “{{.ID}}”, so this one has its own.
archive.unpublished: This version stays unpublished, since a contest that has not ended has the problem.
archive.losses: "Losses and warnings: {{.Number}}"
archive.solutions: Its solutions
archive.proof.passed: As expected
archive.proof.failed: Differs
archive.proof.counts: "{{.Met}} as expected, {{.Unmet}} not, {{.Skipped}} skipped"
archive.proof.none: It has no solutions
archive.check_again: Repeat the dry run
archive.error.busy: An archive is being checked or imported. Wait for it, or cancel it under “Import an archive”.
archive.error.replaced: That archive is no longer here. Open the page again, or upload it again.
audit.upload_archive: Uploaded an archive of problems
audit.form.start_archive: Started the import or the dry run of an archive
audit.form.continue_archive: Went on with an archive
audit.form.cancel_archive: Cancelled the work on an archive
audit.form.discard_archive: Discarded an archive
archive.also: An archive of many problems gets a dry run first.
archive.keep_testlib: Keep the testlib.h of {{.Path}} as the site's, for problems that bring none
archive.keep_first_testlib: If the site has no testlib.h, keep the first one of the archive, for problems that bring none
