contest.practice: Practice
contest.practice_help: Always open. Pick a problem, send a program and watch it being judged.
contest.problems: Problems
contest.problem: Problem
contest.your_result: Your result
contest.untried: Not tried
contest.solved_late: Solved later
contest.tried_late: Tried later
contest.solved_by: Solved by
contest.empty: There are no problems here. Come back when an organizer has published one.

scoreboard.title: Leaderboard
board.rule.practice: Most problems solved, then whoever got there first.
scoreboard.rank: Rank
scoreboard.name: Name
scoreboard.solved: Solved
scoreboard.unsolved: Not solved
scoreboard.first: First to solve
board.total.last_solve: Last solve
scoreboard.empty: Nobody is here yet. Solve a problem to take first place.
scoreboard.tries:
  one: "{{.Count}} try"
  other: "{{.Count}} tries"

contest.error.not_invited: This contest is for invited entrants. Log in with the account that the organizers gave you.
