bank.matches:
  one: "{{.Count}} problem"
  other: "{{.Count}} problems"
bank.title: Problem bank
bank.open: Search and change all {{.Number}}
bank.download_all: Download all
bank.search: Number, title or tag
bank.tag: Tag
bank.tags: Tags
bank.tags_help: Tag, another tag
bank.source: Source
bank.difficulty: Difficulty
bank.difficulty_of: Difficulty {{.Level}}
bank.unknown: Unknown
bank.rate: Acceptance
bank.rate_of: "{{.Percent}}% accepted"
bank.tried: Tried, not solved
bank.state.practice: In practice
bank.state.hidden: Not in practice
bank.state.draft: With a draft
bank.sort: Order
bank.sort_usual: Usual
bank.sort_by.number: Oldest
bank.sort_by.-number: Newest
bank.sort_by.difficulty: Easiest
bank.sort_by.-difficulty: Hardest
bank.sort_by.rate: Lowest acceptance
bank.sort_by.-rate: Highest acceptance
bank.sort_by.solvers: Least solved
bank.sort_by.-solvers: Most solved
bank.sort_by.source: Source, A to Z
bank.sort_by.-source: Source, Z to A
bank.sort_by.tag: First tag, A to Z
bank.sort_by.-tag: First tag, Z to A
bank.hide_tags: Hide tags until solved
bank.show_tags: Show all tags
bank.describe: Tags, source and difficulty
bank.describe_help: Practice shows these, and contests never do. Changing them makes no version.
bank.paste: Add several at once
bank.paste_help: "Ids or numbers, in order, one a line or with spaces or commas between. An id comes before a number; #12 is always the number."
bank.more: There are more. Search to narrow them down.

bank.bulk: Change the ticked problems
bank.tick_page: Tick all on this page
bank.all: Take all that match the filter instead ({{.Number}}), on every page
bank.do.tag: Add tags
bank.do.untag: Remove tags
bank.do.source: Set the source
bank.do.difficulty: Set the difficulty
bank.do.list: Add to the topic list
bank.do.delete: Delete
bank.done.tag: "Problems tagged: {{.Number}}."
bank.done.untag: "Problems now without these tags: {{.Number}}."
bank.done.source: "Problems given this source: {{.Number}}."
bank.done.difficulty: "Problems given this difficulty: {{.Number}}."
bank.done.list: "Problems put on the topic list: {{.Number}}."
bank.done.show: "Problems added to practice: {{.Number}}."
bank.done.hide: "Problems taken out of practice: {{.Number}}."
bank.done.delete: "Problems deleted: {{.Number}}."
bank.spared.show: "Left out for lack of a published version: {{.Number}}."
bank.spared.delete: "Only hidden: {{.Number}}. These have submissions, are in a contest, have a task running or are built in."

bank.error.none: No problem was chosen, so nothing was changed. Tick some first.
bank.error.filter: The address has a filter or an order that this list does not know.
bank.error.search: A search has {{.Max}} characters at most.
bank.error.tags: Give 1 to {{.Most}} tags, each of {{.Max}} characters at most.
bank.error.source: A source has {{.Max}} characters at most.
bank.error.difficulty: A difficulty is a whole number from 1 to {{.Max}}.
bank.error.unknown: "Nothing was changed, because no problem has these ids or numbers: {{.Names}}"

confirm.all_problems.title: Change all the problems that match?
confirm.all_problems.effect: "This changes every problem that matches the filter, on every page: {{.Number}} in all."
confirm.all_problems.button: Change them all
confirm.delete_problems.title: Delete these problems?
confirm.delete_problems.effect: You have chosen {{.Number}}. They are deleted with all their versions, tests and drafts, and this cannot be undone. One that has submissions, is in a contest or is built in is only hidden.
confirm.delete_problems.button: Delete the problems
confirm.delete_list.title: Delete the topic list “{{.Title}}”?
confirm.delete_list.effect: Its problems and everyone's results stay.
confirm.delete_list.button: Delete the list

lists.title: Topic lists
lists.help: Problems on one topic, in the order in which to solve them.
lists.none: There are no topic lists yet.
lists.empty: None of this list's problems is in practice now, so contestants do not see the list.
lists.new: New topic list
lists.edit: Edit the list
lists.summary: Introduction (optional)
lists.saved: As it is saved
lists.pick: Or save the list, and tick problems in the bank.
lists.progress: You have solved {{.Solved}} of {{.Total}}.
lists.error.text: A list needs a title of {{.Title}} characters at most. Its introduction may have {{.Summary}}.
lists.error.length: A topic list takes {{.Most}} problems at most, so nothing was changed.

amend.title: Title and limits
amend.help: This publishes a new version at once, with the same tests. Earlier verdicts stay.
amend.draft: The open draft gets the same change, except where it has a value of its own.
amend.button: Save as a new version
amend.error.unpublished: This problem has no version in use. Publish one first, or change its draft.

audit.form.hide_tags: Hid or showed tags
audit.form.bank: Changed problems in bulk
audit.form.save_list: Saved a topic list
audit.form.delete_list: Deleted a topic list
audit.form.describe: Changed a problem's tags, source or difficulty
audit.form.amend: Changed a problem's title or limits
audit.bank.tag: Added tags to problems
audit.bank.untag: Removed tags from problems
audit.bank.source: Set the source of problems
audit.bank.difficulty: Set the difficulty of problems
audit.bank.list: Added problems to a topic list
audit.bank.show: Put problems into practice
audit.bank.hide: Took problems out of practice
audit.bank.download: Asked for a download of problems
audit.bank.delete: Deleted problems
