contests.title: Contests
contest.pages: Contest pages
contest.starts: Starts
contest.ends: Ends
contest.phase.upcoming: Not started
contest.phase.running: Running
contest.phase.frozen: Running, board frozen
contest.phase.ended: Ended
contest.phase.final: Final
contest.tab.scoreboard: Leaderboard
contest.tab.questions: Questions
contest.tab.manage: Manage
contest.tab.overview: Overview
contest.tab.settings: Settings
contest.tab.entrants: Entrants
contest.tab.rejudge: Rejudge
contest.tab.results: Results
contest.tab.all: All pages
contest.tab.public: Public page

audit.title: Audit log
audit.help: Every change that an organizer made, newest first.
audit.empty: Nothing is logged yet. Organizers' changes appear here.
audit.when: When
audit.who: Who
audit.what: What
audit.contest.create: Created the contest
audit.contest.settings: Saved the settings
audit.contest.start: Started the contest
audit.contest.extend: Extended the contest
audit.contest.delete: Deleted the contest
audit.contest.thaw: Thawed the leaderboard
audit.contest.finalize: Finalized the result
audit.contest.add_problem: Added a problem
audit.contest.remove_problem: Removed a problem
audit.contest.arrange: Arranged the problems
audit.contest.enter: Entered accounts
audit.entrant.unofficial: Made an entrant unofficial
audit.entrant.official: Made an entrant official
audit.entrant.disqualify: Disqualified an entrant
audit.entrant.reinstate: Reinstated an entrant
audit.entrant.remove: Removed an entrant
audit.submission.ignore: Ignored a submission
audit.submission.restore: Stopped ignoring a submission

contests.contest: Contest
contests.new: New contest
contests.open: Open
contests.invited: Invited
contests.freezes: Leaderboard freezes
contests.rule.icpc: ICPC, {{.Minutes}} min per wrong try
contests.empty: No contest is planned. Practice is always open.
contests.empty.organizer: There is no contest yet. Choose New contest to plan one.
contests.waiting: The problems appear here at the start.
contests.waiting.reload: Reload this page then.
contests.early: Only organizers see these problems before the start.
contests.upsolve: The contest is over. You can still submit, which does not change the result.
contests.archived: This contest was held elsewhere. Only its results are here.
contests.withheld: Not available for now

entry.join: Join the contest
entry.open: Anyone with an account can take part.
entry.as: You take part as
entry.organizer: Staff do not take part. You can submit at any time, off the board.
entry.error.ended: The contest is over, so it takes no more entrants. You can still solve its problems.

receipt.yes: Counts
receipt.no: Does not count
receipt.counts: That is minute {{.Minute}} of the contest, however long judging takes.
receipt.late: That is after the end, so it is judged but does not change the result.
receipt.end: The contest ended
receipt.organizer: A submission by staff is off the board.
receipt.outsider: The account was not an entrant then, and an extension does not change that. While the contest runs, submit again.
receipt.ignored: An organizer has set it to be ignored.
receipt.disqualified: The entrant is disqualified.
receipt.removed: The problem was taken out of the contest.
receipt.ignore: Ignore this submission
receipt.restore: Stop ignoring it
submissions.team: Only you, your team and the organizers can open these.

dashboard.queued: In the queue
dashboard.oldest: Oldest wait
dashboard.questions: Open questions

entrants.enter: Enter accounts
entrants.enter.help: Accounts with the same team and organization enter as one.
entrants.accounts: Import or edit accounts
entrants.usernames: Usernames, one a line
entrants.team: Team
entrants.organization: Organization
entrants.enter.these: Enter these
entrants.enter.team: Enter the team
entrants.enter.organization: Enter its accounts
entrants.enter.all:
  one: Enter the only account
  other: Enter all {{.Count}} accounts
entrants.count:
  one: "{{.Count}} entrant"
  other: "{{.Count}} entrants"
entrants.search: Search
entrants.no_match: No entrant matches. Try a part of the name.
entrants.empty.open: Nobody has entered yet. Contestants can join on the contest's page, or you can enter them here.
entrants.unofficial: Unofficial
entrants.disqualified: Disqualified
entrants.make_official: Make official
entrants.make_unofficial: Make unofficial
entrants.disqualify: Disqualify
entrants.reinstate: Reinstate
entrants.help: An unofficial entrant is listed without a rank. A disqualified one leaves the board and cannot submit. Both can be undone.

manage.name: Name
manage.id: Id (optional)
manage.id.help: Part of the address, for good. Left empty, it follows from the name.
manage.start: Start
manage.start_now: Start now
manage.start_now.tick: Start now instead
manage.start_now.help: Shows the problems at once. The length stays the same.
manage.zone: Time zone of the start
manage.zone.help: Such as Asia/Shanghai or Europe/Berlin. Everyone sees the times in their own zone.
manage.length: Length
manage.hours: hours
manage.minutes: minutes
manage.rule: Rules
manage.rule.icpc: "ICPC: problems solved, then time"
manage.rule.ioi: "IOI: best score per subtask"
contests.rule.ioi: "IOI: best score per subtask"
manage.penalty: Penalty in minutes
manage.penalty.help: For each wrong try on a solved problem. ICPC only.
manage.freeze: Freeze, in minutes before the end
manage.freeze.help: The public board hides verdicts from then on. 0 is no freeze.
manage.entry: Entry
manage.entry.open: "Open: anyone with an account"
manage.entry.invited: "Invited: only the accounts that you enter"
manage.create: Create, and choose problems
manage.save: Save the settings
manage.no_problems: The contest has no problems yet. Add the first one.
manage.no_entrants: Nobody can take part yet. Enter the invited accounts.
manage.extend: Extend
manage.extend.by: Add minutes
manage.extend.help: The freeze moves with the end, unless it has begun.
manage.extend.late: Count the submissions received since the end
manage.to_results: Reveal, thaw and finalize
manage.delete: Delete the contest
manage.delete.help: Delete this contest with its entrants and questions, for good. The problems and accounts stay.
manage.order: Order
manage.label: Label
manage.arrange: Save order and labels
manage.reletter: Save, and label A, B, C…
manage.remove: Remove
manage.remove.help: Removing a problem takes its results off the board, until it is added again.
manage.add: Add
manage.add_problem: Add a problem
manage.add_problem.help: A problem is hidden everywhere else, practice included, until this contest ends.
manage.add_problem.borrowing: But one that a teacher borrows from practice stays there until the start, and may then be closed only to the entrants.
manage.more_problems: Upload or write a problem
manage.use.practice: It was public in practice, so entrants may know it.
manage.use.ended: It was used in {{.Name}}, so entrants may know it.
manage.use.open: It is also in {{.Name}}, which has not ended. Whichever starts first gives it away.
manage.use.private: It is also in someone else's contest, which has not ended. Whichever starts first gives it away.
manage.use.homework: It is in the homework {{.Name}}, which has not ended. This contest can keep it from those students until it is over.
manage.use.private_homework: It is in someone else's homework, which has not ended. This contest can keep it from those students until it is over.
manage.reveal: Reveal
manage.reveal.help: Step through the frozen results on a big screen, from the last place to the first.
manage.reveal.open: Open the reveal
manage.reveal.category: "Or reveal one category:"
manage.thaw: Thaw the leaderboard
manage.thaw.help: Shows every verdict to everyone, and cannot be undone. Hold the reveal first.
manage.thawed: Thawed
manage.finalize: Finalize the result
manage.finalize.help: After this, nothing can change the result. Settings, entrants, ignoring and rejudging are locked for good.
manage.export: Export
manage.export.csv: CSV for Excel
manage.export.html: Standalone HTML
manage.pending.running: The contest has not ended.
manage.pending.queue:
  one: "{{.Count}} submission is still in the queue."
  other: "{{.Count}} submissions are still in the queue."
manage.pending.judge_errors:
  one: "{{.Count}} submission has a judge error. Rejudge or ignore it."
  other: "{{.Count}} submissions have a judge error. Rejudge or ignore them."
manage.pending.feed:
  one: "{{.Count}} submission had no verdict in the feed. Delete the contest, and import a complete feed."
  other: "{{.Count}} submissions had no verdict in the feed. Delete the contest, and import a complete feed."
manage.pending.questions:
  one: "{{.Count}} question is open. Answer or close it."
  other: "{{.Count}} questions are open. Answer or close them."
manage.pending.rejudge: A rejudge is open. Apply or discard it.
manage.error.pending: "The result cannot be finalized yet.\n{{.Causes}}"
manage.error.final: The result is final, so nothing that could change it is allowed.
manage.error.name: Give the contest a name of 1 to {{.Most}} characters.
manage.error.id: The id takes up to {{.Most}} letters (A to Z), digits, - and _, and starts with a letter or digit.
manage.error.id_taken: This id is taken. Type another one.
manage.error.rule: Choose ICPC or IOI rules.
manage.error.penalty: The penalty must be a whole number of minutes from 0 to {{.Most}}.
manage.error.zone: That time zone is unknown. Type a name such as Asia/Shanghai, America/New_York or UTC.
manage.error.start: Give the start as a date and a time, such as 2030-05-17 14:00.
manage.error.skipped: That time does not exist in this zone, because the clocks go forward then. Choose another start.
manage.error.length: The length must be from 1 minute to 366 days, in whole hours and minutes.
manage.error.freeze: The freeze must be a whole number of minutes, and no longer than the contest.
manage.error.over: With these times the contest would already be over. Check the date, the time zone and the length.
manage.error.start_fixed: Entrants have submitted, so the start cannot move. You can change the length.
manage.error.freeze_fixed: The freeze has begun, so it cannot move. Thaw the leaderboard after the end.
manage.error.freeze_past: The freeze would begin in the past, over verdicts that were public. Make it shorter.
manage.error.thawed: The leaderboard is thawed, so the times cannot change.
manage.error.late_work: Entrants have submitted since the end, and those submissions would count. To allow that, extend under Overview and tick the box.
manage.error.started: The contest has started already.
manage.error.extension: Give the extension as a whole number of minutes, 1 or more.
manage.error.has_submissions: The contest has submissions, so it cannot be deleted.
manage.error.thaw_early: The leaderboard can be thawed only after the end.
manage.error.problem: Choose a problem that has been published.{{with .Problem}} “{{.}}” is not one.{{end}}
manage.error.problem_count: A contest takes {{.Most}} problems at most.
manage.error.position: Give the order as whole numbers up to {{.Most}}.
manage.error.label: The label of {{.Problem}} must be 1 to 4 letters or digits, and differ from the others.
manage.error.nobody: No account matches, so nobody was entered.
manage.error.usernames: "Nobody was entered. These accounts do not exist, are disabled, are staff or are not your students: {{.Names}}"
manage.error.entrant_submitted: This entrant has submitted, and so cannot be removed. Disqualify the entrant instead.
