board.organization: Organization
board.all_organizations: All organizations
board.search: Search
board.filter: Filter
board.show_all: Show everyone
board.matches:
  one: "{{.Count}} entrant matches."
  other: "{{.Count}} entrants match."
board.projector: Projector
board.export_csv: Save as CSV
board.export_html: Save as HTML
board.page: Page {{.Number}} of {{.Pages}}
board.close: Close
board.unofficial: Unofficial
board.private: Your own results, frozen rank
board.total.solved: Solved
board.total.penalty: Penalty
board.total.score: Score
board.totals: Solved by, of all tries
board.of_tries: of {{.Count}}
board.best: top {{.Score}}
board.part: Some points
board.pending: Judged + pending tries

board.upcoming: The contest has not started. The problems appear here when it does.
board.read_on: Read the rest under Questions.
board.frozen: The leaderboard is frozen.
board.frozen_help: Tries from minute {{.Minute}} on show as pending.
board.unfrozen: Unfrozen, for organizers only.
board.unfrozen_help: The public sees no verdicts from minute {{.Minute}} on.
board.to_public: Show the public board
board.to_unfrozen: Show the unfrozen board

board.rule.icpc: >-
  Most problems solved, then least penalty, then the earlier last solve. A solved problem's penalty is the minute of the
  solve, which its cell shows, plus {{.Each}} for each rejected try before it. Compile errors and unsolved problems cost nothing.
board.rule.ioi: Highest score. Each subtask counts with its best score over all tries, and equal scores share a rank.
board.omitted:
  one: The profile lists {{.Count}} more problem.
  other: The profile lists {{.Count}} more problems.
board.detail_help: Choose a name to see how its result adds up.

board.cell.first: First to solve.
board.cell.at_once: "Solved on the first try, at minute {{.Minute}}: penalty {{.Minute}}."
board.cell.penalty:
  one: "Solved at minute {{.Minute}}, after {{.Count}} rejected try: penalty {{.Minute}} + {{.Each}} = {{.Penalty}}."
  other: "Solved at minute {{.Minute}}, after {{.Count}} rejected tries: penalty {{.Minute}} + {{.Count}} × {{.Each}} = {{.Penalty}}."
board.cell.solved: Solved on try {{.Count}}.
board.cell.unsolved:
  one: Not solved in {{.Count}} try.
  other: Not solved in {{.Count}} tries.
board.cell.score:
  one: Score {{.Score}} from {{.Count}} try.
  other: Score {{.Score}}, the best of each subtask over {{.Count}} tries.
board.cell.pending:
  one: "{{.Count}} try is pending."
  other: "{{.Count}} tries are pending."
board.sum.icpc: "In all: {{.Solved}} solved, penalty {{.Penalty}}."
board.sum.ioi: "In all: score {{.Score}}."
board.sum.practice: "In all: {{.Solved}} solved."

board.chart.solved: The leaders' solved problems over time
board.chart.score: The leaders' scores over time
board.chart.freeze: Frozen

board.csv.solved: "{{.Label}} solved"
board.csv.minute: "{{.Label}} minute"
board.csv.score: "{{.Label}} score"
board.csv.tries: "{{.Label}} tries"
board.csv.pending: "{{.Label}} pending"

reveal.title: Reveal
reveal.keys: → or Space goes forward, ← back. F fills the screen.
reveal.step: Step {{.Number}} of {{.Steps}}
reveal.back: Back
reveal.forward: Forward
reveal.leave: Leave
reveal.done: This is the final board. The public one is still frozen.
reveal.thaw: Thaw it for everyone
reveal.public: This is the final board, and it is public.
reveal.undecided:
  one: "{{.Count}} try has no verdict yet"
  other: "{{.Count}} tries have no verdict yet"
reveal.lost: That step did not load. Try again, or reload the page, which keeps your place.
reveal.error.not_ended: The reveal opens when the contest has ended.
