homework.homework: Homework
homework.assign: Assign homework
homework.save: Save
homework.problems_help: Type their numbers or ids, such as 1 4 7. They stay in practice.
homework.list: Topic list
homework.no_list: None
homework.start_help: Leave it empty to start now.
homework.deadline: Deadline
homework.zone: Time zone
homework.days: days
homework.late_window: Late window
homework.late_percent: Deduction for late work, in percent
homework.late_terms: "{{.Hours}} h after the deadline, for {{.Percent}}% fewer points"
homework.offers_help: Offer counterexamples, reference answers and editorials
homework.offers_help.help: Without this, the students get none for these problems until the homework ends, not even in practice.
homework.done: Done
homework.overdue: Overdue
homework.extension: Extension
homework.extension_help: This moves one student's deadline and late window, and replaces any earlier extension. What the student has sent in that time counts.
homework.extend: Set the extension
homework.extended: Extended to
homework.on_time: That is before the deadline.
homework.late: That is after the deadline, so it earns {{.Percent}}% fewer points.
homework.counts_in_practice: What you submit here counts for this homework, and in practice too if the problem is there.
homework.error.deadline: Give the deadline as a date and a time that exist in this zone, such as 2030-05-17 20:00.
homework.error.order: The deadline must be after the start.
homework.error.late: Give the late window in whole days and hours, and its deduction as a whole number from 0 to 100.
homework.error.groups: Choose at least one group, and only your own.
homework.error.problems: Choose a topic list, or name at least one problem.
homework.error.extension: Give the extension in whole days and hours, up to {{.Most}} days.
homework.error.settings: This is a homework. Change it on its own Settings tab.
homework.error.help: This is switched off while the problem is in a homework of yours. Come back when the homework has ended.
contest.tab.marks: Marks
contests.rule.homework: 100 points a problem, for the best submission
board.rule.homework: Each problem is worth 100 points, and the best submission counts. Late work loses the homework's deduction.
board.sum.homework: "In all: score {{.Score}}."
gradebook.title: Gradebook
gradebook.student: Student
gradebook.students: Students
gradebook.total: Total
gradebook.out_of: Out of
gradebook.of: out of {{.Points}}
gradebook.not_done: Not done
gradebook.late: late
gradebook.partly: Partly solved
gradebook.pending: Awaits judging
gradebook.has_pending: Some marks await judging, and can still rise. If one stays so, its submission has a judge error. Rejudge that on the assignment's Rejudge tab.
gradebook.nobody: There is no student to list.
gradebook.no_homework: This group has no homework or exam of yours yet.
gradebook.all_groups: "All groups in one file:"
gradebook.csv: CSV
gradebook.workbook: Excel workbook
gradebook.sources: Sources as a zip
comment.title: Teacher's comment
comment.new: New comments from your teacher
comment.label: Comment, which the student sees
comment.label_untold: Comment, which the student sees once the results are released
comment.save: Save the comment
comment.saved: Saved
comment.badge: Comment
comment.error.length: A comment can have at most {{.Most}} characters.
audit.homework.assign: Assigned homework
audit.homework.settings: Changed a homework
audit.homework.extend: Set an extension
audit.homework.comment: Commented on a submission
