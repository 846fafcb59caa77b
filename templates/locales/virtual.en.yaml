travel.label: Minute
travel.show: Show
travel.past: This is the leaderboard as it stood when minute {{.Minute}} began.
travel.error.minute: The minute must be a whole number, from 0 on.
travel.error.not_ended: The leaderboard can be shown at an earlier minute once the contest has ended.
virtual.name: virtual
virtual.offer: You can enter this contest virtually. You get {{.Minutes}} minutes and the same rules, and the real entrants move on your leaderboard as they did then.
virtual.start: Start a virtual run
virtual.start_team: Start it for {{.Team}}
virtual.is_on: Your virtual run of this contest is on. Until it ends, open the problems and the leaderboard there.
virtual.was_run: You have entered this contest virtually.
virtual.open: Open your run
virtual.as: You are in a virtual run as
virtual.end: End the run now
virtual.over: Your run is over. You can still submit, which does not change its result.
virtual.staff: This holds the submissions of the contest's virtual entrants. They never reach its result.
virtual.reveal: Watch your reveal
virtual.reveal.own: Skip to your row
virtual.reveal.done: This is where you would have finished.
virtual.result: Rank and upsolving
virtual.original: The real contest
virtual.rank: You would have ranked {{.Rank}} of {{.Ranked}}
virtual.no_rank: There is no rank, since the contest's leaderboard is not open to you
virtual.provisional: The real leaderboard is still frozen, so your rank may fall when it thaws.
virtual.upsolve: Left to solve
virtual.profile: Results in practice are hidden until your virtual run ends.
virtual.all_solved: You solved every problem in time.
virtual.error.not_ended: A contest can be entered virtually once it has ended.
virtual.error.unreleased: This contest can be entered virtually once its results are released.
virtual.error.no_problems: This contest cannot be entered virtually, since none of its problems is on this site.
virtual.error.withheld: This contest cannot be entered virtually for now, since problem {{.Label}} is withheld for another contest.
virtual.error.took_part: You took part in this contest, so you cannot enter it virtually.
virtual.error.again: You have had your virtual run of this contest.
virtual.error.no_team: Your account has no team.
virtual.error.running: This opens when your run has ended.
virtual.error.board: This leaderboard is hidden until your virtual run of “{{.Name}}” ends, since it would give away who solved its problems. That contest's page leads to your run.
virtual.error.problem: This problem is in your virtual run of “{{.Name}}”. Until that ends, open it there, so that your submissions count. That contest's page leads to your run.
virtual.error.help: This is switched off until your virtual run has ended.
confirm.run.title: Start your virtual run?
confirm.run.effect: Your {{.Minutes}} minutes start at once, and cannot be paused. Each account has one run of a contest, and a team's run uses that of every member.
confirm.run.button: Start now
confirm.end_run.title: End your run now?
confirm.end_run.effect: Nothing that you or your team submit afterwards counts, and the run cannot be started again.
confirm.end_run.button: End the run
ghosts.title: Ghosts
ghosts.help: Match this contest's problems to the site's, and anyone who may see it can race its teams in a virtual run. A virtual entrant can read every matched problem, even one that is not in practice. A problem with no match keeps its column, but cannot be solved.
ghosts.imported: Imported problem
ghosts.match: The site's problem, by id or number
ghosts.match_of: The site's problem for {{.Label}}
ghosts.suggested: Suggested, not saved
ghosts.save: Save the matches
ghosts.error.twice: “{{.Problem}}” is matched to two problems.
audit.contest.ghosts: Matched an imported contest's problems
audit.form.start_run: Started a virtual run
audit.form.end_run: Ended a virtual run
virtual.submissions: Virtual runs' submissions
virtual.rejudge.apart: This rejudge leaves out the virtual runs, but their ranks follow its verdicts.
virtual.rejudge: Rejudge the runs too
virtual.error.delete: Virtual entrants have submitted to this contest, so it cannot be deleted.
virtual.undecided:
  one: "{{.Count}} try on the leaderboard has no verdict, and counts as unsolved. With it, your rank might be different."
  other: "{{.Count}} tries on the leaderboard have no verdict, and count as unsolved. With them, your rank might be different."
