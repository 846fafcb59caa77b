profile.yours: Your profile
profile.summary: "{{.Solved}} of {{.Total}} solved in practice"
profile.rank: Rank {{.Rank}}
profile.solved: Solved problems
profile.tried: Tried, not yet solved
profile.none: No problem is solved yet. Each one solved in practice is listed here.
profile.place: Rank
profile.frozen: Frozen
profile.back: Back to your profile

password.title: Change password
password.old: Current password
password.new: New password
password.again: New password again
password.help: This logs you out in every other browser. If you have forgotten your password, an organizer can reset it.
password.changed: Password changed
password.changed_help: You stay logged in here. Everywhere else, log in with the new password.
password.error.old: The current password is wrong. Type it again, or ask an organizer to reset it.
password.error.differ: The two new passwords differ. Type the same one twice.
audit.password_changed: Changed their own password

filter.contest: Contest
filter.problem_id: Problem id
filter.all: All
filter.clear: Clear the filter
filter.search: Search
filter.search_problems: Title or id
filter.unsolved: Not solved
filter.no_problem: No problem matches this filter. Try fewer words, or clear it.
filter.past_end: The list ends before this page.
filter.first_page: Go to the first page

error.heading.missing: Page not found
error.heading.forbidden: No access
error.heading.busy: Wait a moment
error.heading.fault: Something went wrong
error.heading.refused: That did not work
