audit.contest.check_collected: Checked a zip of collected folders
audit.contest.hand_in: Handed in collected folders
collected.title: Hand in
collected.help: Send a zip of the students' folders, as student/problem/problem.cpp or student/problem.cpp. A student's folder has their username or name. Each source becomes that student's last submission, even after the end.
collected.store: Store the submissions. Without this tick it is a dry run.
collected.zip: Zip of collected folders
collected.send: Send
collected.dry_run: This was a dry run, and nothing has been stored. To hand the zip in, tick the box below and send it again.
collected.stored: The zip has been handed in.
collected.tally: "New sources: {{.New}}. Handed in before: {{.Known}}. Left out: {{.Unplaced}}. Executables, backups and test files passed over: {{.Leftovers}}."
collected.unplaced: Files that are left out
collected.absent: Entrants without a source
collected.gaps: Entrants without a source for some problems
collected.placed: New sources
collected.file: File
collected.why: Why
collected.cut: Only the first {{.Limit}} are listed.
collected.mark: Handed in by staff
collected.error.early: The exam has not started.
collected.error.size: A zip may hold at most {{.Sources}} sources, of {{.MiB}} MiB together. Hand the folders in as several zips.
collected.error.zip: "The zip cannot be read: {{.Cause}}"
collected.reason.no_language: No language on this site has its extension.
collected.reason.archive: Archives inside the zip are not opened. Unpack this one, and zip the folders again.
collected.reason.empty: The file is empty.
collected.reason.no_student: Its folder does not have the username or the name of an entrant.
collected.reason.many_students: Several entrants have this name. Give the folder the username.
collected.reason.folder: No problem is called “{{.Name}}”.
collected.reason.no_problem: Its name is not the label, the id or the file name of a problem.
collected.reason.many_problems: Its name and its folder fit more than one problem.
collected.reason.many_sources: The student has different sources for this problem. Keep only one in the zip.
collected.reason.other_source: "The source for this problem is {{.Name}}."
collected.reason.student_or_problem: “{{.Name}}” is both an entrant and a problem. Put the file in student/problem/.
