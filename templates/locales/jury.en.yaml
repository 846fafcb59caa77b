questions.empty: Nothing has been announced yet. Announcements and answers will appear here, and at the top of the contest's other pages.
questions.ask: Ask the organizers
questions.ask_help: Only the organizers and your team see your question. If the answer goes to all, it may repeat the question, without your name. If you have not entered the contest yet, asking does that.
questions.about: About
questions.general: The contest in general
questions.text: Message
questions.text_help: Plain text, up to {{.Limit}} characters.
questions.send: Send the question
questions.manage: Answer and announce
questions.new: New
questions.from: Question from
questions.announcement: Announcement
questions.answer_to_all: Answer to all
questions.answer_private: Private answer
questions.waiting: Waiting for an answer
questions.closed: Closed without an answer
questions.notice.unread:
  one: "{{.Count}} new message"
  other: "{{.Count}} new messages"
questions.notice.open:
  one: "{{.Count}} open question"
  other: "{{.Count}} open questions"

questions.open: Open questions
questions.none_open: No question is waiting. New ones will appear here.
questions.settled: Answered, closed and announced
questions.announce: Announce to all
questions.announce_help: Everyone can read it at once, and it cannot be taken back. One that is about a problem is held until the start.
questions.post: Post the announcement
questions.audience: Who gets the answer
questions.to_asker: To the asker only
questions.to_all: To all
questions.quote: The question, as all will read it
questions.quote_help: Take out whatever gives a solution away. The asker is not named.
questions.answer: Answer
questions.answer_help: Write an answer, or send a stock one below.
questions.answer_again: Add an answer
questions.close: Close without an answer
questions.stock.yes: "Yes."
questions.stock.no: "No."
questions.stock.statement: Read the statement.
questions.stock.no_comment: No comment.

questions.error.empty: The message is empty. Write it, and send it again.
questions.error.long: The message has {{.Length}} characters, and the limit is {{.Limit}}. Shorten it.
questions.error.problem: The contest shows no such problem. Choose one from the list.
questions.error.rate: An entrant can ask {{.Limit}} questions in {{.Minutes}} minutes. Send this one a little later.
questions.error.closed: The results are final, so the contest takes no more questions.
questions.error.log_in: Log in to ask a question, and to read the answers that are meant for you.
questions.error.outsider: Only the contest's entrants can ask.
questions.error.organizer: This page shows what the public sees. Staff answer and announce on a page of their own.

rejudge.title: "Rejudge #{{.ID}}"
rejudge.choose: Choose submissions
rejudge.choose_help: They are judged again on each problem's published version, behind contestants' submissions. Nothing changes until you have seen the result and applied it.
rejudge.any: Any
rejudge.entrant: Entrant
rejudge.keep: Keep unchanged results
rejudge.keep_help: A test is then run again only if it, the limits, the checker or the compiler has changed. Leave this off if you doubt the earlier timings.
rejudge.kept: "Test results kept from before: {{.Kept}} of {{.Total}}."
rejudge.kept_none: A result is kept only if its test, the limits, the checker, the compiler and Umpire's version are all unchanged.
rejudge.start: Preview a rejudge
rejudge.errors: Preview a rejudge of all judge errors
rejudge.errors_help: Once the cause of judge errors is mended, give those submissions their verdicts.
rejudge.one_help: Judge this submission again on the published version. Nothing changes until you apply the result.
rejudge.offer: Some verdicts are from another version than the one in use. See what judging them again would change.
rejudge.list: Rejudges
rejudge.none: There has been no rejudge. Choose submissions to start one.
rejudge.chosen: Chosen
rejudge.everything: All submissions
rejudge.judged: Judged
rejudge.ready: Ready
rejudge.applied: Applied
rejudge.discarded: Discarded
rejudge.listing: The submissions are still being listed, so the total will grow.
rejudge.progress: "{{.Done}} of {{.Total}} judged."
rejudge.differ:
  one: "{{.Count}} has a different verdict or score."
  other: "{{.Count}} have a different verdict or score."
rejudge.running: Contestants see nothing of this. You can apply it when all are judged, and leave the page meanwhile.
rejudge.busy:
  one: "{{.Count}} submission was left out, because it is in another open rejudge."
  other: "{{.Count}} submissions were left out, because they are in another open rejudge."
rejudge.failures:
  one: "{{.Count}} submission ended as a judge error, and keeps the verdict that it had. Its page shows the cause."
  other: "{{.Count}} submissions ended as judge errors, and keep the verdicts that they had. Their pages show the causes."
rejudge.outdated:
  one: "{{.Count}} submission was judged on a version that has been replaced since. To use the present one, discard this rejudge and start another."
  other: "{{.Count}} submissions were judged on a version that has been replaced since. To use the present one, discard this rejudge and start another."
rejudge.apply: Apply
rejudge.apply_help: The new verdicts count at once, for contestants and on the leaderboard. The old ones stay in the history.
rejudge.discard: Discard
rejudge.discard_help: Cancels what is left to judge. No verdict changes.
rejudge.moves: Ranks that would change
rejudge.more_moves:
  one: "Further down, {{.Count}} more entrant's rank or total would change."
  other: "Further down, {{.Count}} more entrants' ranks or totals would change."
rejudge.no_moves: No rank or total would change.
rejudge.no_moves_yet: No rank or total would change so far.
rejudge.changes: Verdicts that differ
rejudge.before: Before
rejudge.after: Rejudged
rejudge.history: Judgements
rejudge.current: Counts now
rejudge.replaced: Replaced by a rejudge
rejudge.not_applied: Not applied (organizers only)

rejudge.error.settled: This contest is finalized or was imported, so its verdicts cannot change.
rejudge.error.nothing: No judged submission matches this choice.
rejudge.error.busy: Every submission that matches is in an open rejudge. Apply or discard that one first.
rejudge.error.listing: Another rejudge is still listing its submissions. Try again when it has listed them all.
rejudge.error.closed: This rejudge has been applied or discarded already. Go back and reload the page.
rejudge.error.unfinished: Some submissions are still to be judged. Apply the rejudge when all are done.

audit.announce: Posted an announcement
audit.answer: Answered a question
audit.close_question: Closed a question
audit.rejudge.start: Started a rejudge
audit.rejudge.apply: Applied a rejudge
audit.rejudge.discard: Discarded a rejudge
