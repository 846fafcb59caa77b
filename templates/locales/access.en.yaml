groups.title: Groups
groups.group: Group
groups.members: Accounts
groups.help: A group is a class or a club. An account can be in several, and a teacher who is in one teaches it.
groups.empty: There are no groups yet. Import a class list, or create one here.
groups.import: Import a class list
groups.new: Name of a new group
groups.name: The group's name
groups.create: Create the group
groups.add: Add to the group
groups.add_help: A teacher can add the students of their other groups. An organizer can add any account, and teachers too.
groups.rename: Rename
groups.delete: Delete the group
groups.default: Group for the rows that name none
groups.enter: Enter the group
groups.error.taken: The site has a group of this name already. Choose another, or ask an organizer to add you to it.
groups.error.name: A group's name has 1 to {{.Max}} characters, and no semicolon.
groups.error.usernames: "Nobody was added. These accounts do not exist, or are in none of your groups: {{.Names}}"

confirm.delete_group.title: Delete the group “{{.Name}}”?
confirm.delete_group.effect: Its accounts stay, with their contests and results. Its teachers lose the students who are in no other group of theirs, and only an organizer can give them back.
confirm.delete_group.button: Delete the group
confirm.remove_member.title: Take {{.Username}} out of “{{.Name}}”?
confirm.remove_member.effect: The account stays, with its contests and results. A teacher who has it in no other group cannot add it again, but an organizer can.
confirm.remove_member.button: Take it out

accounts.roles.teacher: Teacher
accounts.roles.assistant: Assistant
accounts.make_teacher: Make a teacher
accounts.make_assistant: Make an assistant
accounts.example: username,name,team,organization
accounts.example_class: username,name,class
accounts.jury: Give the judges and balloon runners of an accounts.tsv their duties in this contest, and make no judge an organizer

accountlist.jury_contest: Choose the contest whose staff the judges are to be.
accountlist.group_count: A row can name at most {{.Max}} groups.
accountlist.foreign_account: "\"{{.Value}}\" exists, and is not among the accounts that you manage. Choose another username, or ask an organizer to add it to your group."
accountlist.foreign_role: "\"{{.Value}}\" would be staff. Only an organizer can import such an account."
accountlist.foreign_team: "\"{{.Value}}\" would join a team. Only an organizer can set teams, so remove that column."
accountlist.foreign_group: The group "{{.Value}}" is not yours. Choose another name, or ask an organizer to add you to it.
accountlist.no_group: "\"{{.Value}}\" is in no group. Add a column headed \"class\", or name a group below."

contest.tab.access: Access

privacy.title: Privacy
privacy.audience: Who knows of the contest
privacy.audience.help: For anyone else it does not exist, so they cannot enter by themselves.
privacy.board: Who of them sees the leaderboard
privacy.board.help: This covers the entrants' names and results everywhere. Entrants always see their own.
privacy.require_login: Require a login
privacy.allow_visitors: Let visitors in
privacy.login_required: Everything requires a login.
privacy.error.login: This site is open only to those who are logged in.
privacy.error.board: This contest's leaderboard is not open to you.

audience.everyone: Everyone
audience.entrants: Its entrants and staff
audience.staff: Its staff

staff.title: Staff
staff.help: The jury reads this contest's problems and submissions, answers questions and rejudges. A manager is a teacher who can also change the contest. A balloon runner gets only the queue of balloons. Organizers can do all this in every contest.
staff.duty: Duty
staff.appoint: Add to the staff
staff.error.unknown: There is no such account, or it is disabled.
staff.error.not_yours: You can add only your own students, teachers and assistants. Check the username, or ask an organizer.
staff.error.role: Only a teacher can be a manager.
staff.error.own: You cannot change your own duty.
staff.error.entered: An entrant cannot be on the contest's staff. Remove the entry first.

duty.jury: Jury
duty.manager: Manager

audit.account_make_teacher: Made a teacher
audit.account_make_assistant: Made an assistant
audit.login_required: Set whether a login is required
audit.contest.privacy: Set who sees a contest
audit.contest.appoint: Added to a contest's staff
audit.contest.dismiss: Removed from a contest's staff
audit.group.create: Created a group
audit.group.add: Added to a group
audit.group.remove: Removed from a group
audit.group.rename: Renamed a group
audit.group.delete: Deleted a group
owner.none: You have no problems of your own yet. Your homework and contests can also use those of practice.
owner.title: Owner
owner.label: A teacher's username
owner.help: The owner can change this problem, and read its secret tests. Leave the field empty to keep it for organizers.
owner.error.teacher: Only a teacher can own a problem.
owner.error.taken: Someone else's problem has the id “{{.ID}}”. Give the package another name, or upload it on that problem's own page.
owner.error.archive: This file holds several problems. Upload them one at a time, or ask an organizer to import it.
audit.problem.owner: Set a problem's owner
