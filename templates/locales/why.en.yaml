why.place: "Place in the queue: {{.Place}}."
why.chart: CPU time of each test that ran, in order. The dashed line is the limit of {{.Limit}} ms, and ✕ marks a test that ran out of time.
why.title: Why it is wrong
why.sample: Your program already fails on {{.Name}}, so start there. A run on the samples shows your output beside the expected one.
why.sample_link: Open it in the editor
why.offer: Umpire can try your program on fresh small inputs, and show one that it gets wrong. This takes a few seconds, and does not count as a try.
why.find: Find a small failing input
why.again: Search again
why.waiting: Waiting for other searches
why.running: Searching
why.tried:
  one: "{{.Count}} input tried."
  other: "{{.Count}} inputs tried."
why.found: Your program fails on this input.
why.yours: Your answer
why.right: Right answer
why.a_right: One right answer
why.no_output: Nothing was printed.
why.nothing: No small failing input was found.
why.nothing_help: That suggests a fault that needs a large or rare input. Look for overflow, arrays that are too short, and the extremes of the limits. Another search tries other inputs.
why.no_inputs: No small random input could be tried. This problem may have none, or the judge was busy.
why.failed: The search could not finish, through no fault of your program. Try again in a minute.
why.one_at_a_time: You already have a search under way. Wait for it to end, then try again.
why.full: "{{.Limit}} searches are under way, which is the limit. Try again in a minute."
why.not_offered: There is no search for this submission. It needs a wrong answer, on a problem that is not interactive, and has generators or a validator.
why.off: This is switched off while the problem is in an upcoming or running contest, or in an exam whose results are not released. Come back when the contest has ended.
why.proof: The proof
why.proof.wins: "The first player wins, with this move:"
why.proof.loses: "The first player loses, because every move has a winning reply:"
why.proof.first: First player
why.proof.second: Reply
why.proof.at_once: That wins at once.
why.proof.later: From there, every move loses.
why.play: Try to beat the solver here
why.play_losing: You get the side that cannot win, so you can see how each of your moves is answered.
why.play_winning: Make the winning move yourself
why.editorial: Editorial

play.title: Play it
play.new: New game
play.perfect: The solver never makes a mistake.
play.start: Start from
play.first: Who goes first
play.you: You
play.solver: The solver
play.begin: Start
play.random: Random start
play.restart: Restart
play.your_turn: Your turn
play.won: You win
play.lost: The solver wins
play.no_turn: The solver went first, and from this start one move wins, so you had no turn.
play.go_first: Go first yourself
play.keys: Click one to remove it. Or choose it with Tab, the arrow keys or by typing it, and press Enter.
play.take: Remove {{.Piece}}
play.move: removes {{.Piece}}, which leaves {{.After}}.
play.moves: Moves
play.illegal_move: This address holds a move that cannot be made. Go back, or start a new game.
play.too_long: The start and the list of moves may have {{.Limit}} bytes each. Go back, and start from something shorter.

changes.title: "Changes from #{{.Old}} to #{{.New}}"
changes.with: Compare with
changes.compare: Compare
changes.same: The two sources are the same.
changes.cut: Only the first {{.Limit}} lines are shown. Download both sources to see the rest.
