awards.title: Awards
awards.gold: Gold
awards.silver: Silver
awards.bronze: Bronze
awards.category: "Winner of {{.Category}}"
awards.csv.medal: Medal
awards.csv.category: Winner of category
awards.help: Official entrants who have scored get awards, and those who tie all get the better one. With 0, a medal is not given.
awards.unit: The numbers are
awards.unit.count: Medals
awards.unit.percent: Percentages of those who have scored
awards.categories: Give each category a winner
awards.error.count: "Give each number of medals as a whole number from 0 to {{.Most}}."
awards.error.percent: The percentages add up to more than 100.
audit.contest.awards: Set the awards
factors.title: Time factors
factors.help: A language's factor multiplies every time limit, and each statement shows it. Leave a field empty for the usual limits.
factors.statement: These languages have more time. The factor multiplies every time limit.
factors.entry: "{{.Language}}: {{.Seconds}} s (× {{.Factor}})"
factors.error.range: "The factor of {{.Language}} must be a number from 1 to {{.Most}}, with at most two decimals, such as 1.5."
factors.error.homework: A homework has no time factors, since its verdicts count in practice too.
audit.contest.time_factors: Set time factors
kept.title: Other versions are published
kept.help: This contest keeps the versions that it had. Moving a problem changes its statement, limits and tests at once. Verdicts change only when you apply a rejudge.
kept.versions: "The contest uses version {{.Kept}}, and version {{.Published}} is published."
kept.move: "Move to version {{.Published}}"
kept.compare: See what differs
kept.notice: "Problem {{.Label}} has another published version, which this contest does not use yet."
kept.contests: These contests keep the version that they had. Open one to move it to the published version.
kept.error.changed: Another version has been published since this page was opened. Look at that one first.
audit.contest.move_version: Moved a problem to its published version
rejudge.offer.version: The contest now uses the published version. Earlier verdicts stand until you rejudge them, which you can start below.
rejudge.offer.factor: The time factors are saved. Earlier verdicts stand until you rejudge them, which you can start below.
