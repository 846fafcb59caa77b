damage.title: Damaged files
damage.help: "A submission that needs one of these files gets a judge error. Mend the file, and then rejudge. The command umpire check searches all stored files."
damage.import: Upload or import the same package again, or put the file back from a backup.
damage.regenerate: Run umpire check --repair on the server.
damage.add: Add the file to the draft again.
damage.file: This file is damaged on the server, and cannot be shown.
