audit.form.unknown: Sent a form
audit.form.setup: Set up the site
audit.form.register: Registered an account
audit.form.login: Logged in again
audit.form.logout: Logged out
audit.form.locale: Switched the language
audit.form.submit: Submitted a program
audit.form.run: Ran a program before submitting
audit.form.join: Joined a contest
audit.form.ask: Asked a question
audit.form.search: Searched for a failing input
audit.form.check_accounts: Checked a list of accounts
audit.form.choose_resets: Chose accounts for a password reset
audit.form.upload_problem: Uploaded a problem
audit.form.create_problem: Created a problem
audit.form.upload_version: Uploaded a version of a problem
audit.form.generate_version: Generated a version of a problem
audit.form.practice: Changed whether a problem is in practice
audit.form.publish_version: Published a version of a problem
audit.form.add_solution: Added a submission to a draft's solutions
audit.form.start_draft: Started a draft
audit.form.discard_draft: Discarded a draft
audit.form.cancel_task: Cancelled a draft's task
audit.form.draft_settings: Saved a draft's settings
audit.form.statement: Edited or previewed a statement or an editorial
audit.form.save_program: Saved a program in a draft
audit.form.delete_program: Deleted a program from a draft
audit.form.testlib: Changed a draft's testlib
audit.form.compile: Compiled a draft's programs
audit.form.type_test: Typed a test
audit.form.upload_tests: Uploaded tests
audit.form.change_tests: Changed or deleted tests
audit.form.recheck_tests: Checked a draft's tests again
audit.form.save_plan: Saved a row of a test plan
audit.form.remove_plan: Removed a row of a test plan
audit.form.default_plan: Loaded the default test plan
audit.form.run_plan: Ran a test plan
audit.form.strength: Ran a draft's solutions
audit.form.harden: Searched for harder tests
audit.form.add_findings: Added found inputs as tests
audit.form.clear_findings: Cleared the found inputs
audit.form.publish_draft: Started publishing a draft
audit.form.check_draft: Checked a draft
audit.practice_added: Put a problem into practice
audit.practice_removed: Took a problem out of practice
audit.detail.accounts: accounts
audit.detail.added: added
audit.detail.audience: audience
audit.detail.author: author
audit.detail.board: board
audit.detail.categories: categories
audit.detail.colours: colours
audit.detail.count: count
audit.detail.Count: Count
audit.detail.deadline: deadline
audit.detail.duty: duty
audit.detail.encoding: encoding
audit.detail.end: end
audit.detail.entrant: entrant
audit.detail.Existing: Existing
audit.detail.factors: factors
audit.detail.file: file
audit.detail.files: files
audit.detail.freeze: freeze
audit.detail.from: from
audit.detail.groups: groups
audit.detail.help: help
audit.detail.hours: hours
audit.detail.languages: languages
audit.detail.late_hours: late hours
audit.detail.late_percent: late percent
audit.detail.length: length
audit.detail.logo: logo
audit.detail.medals: medals
audit.detail.minutes: minutes
audit.detail.name: name
audit.detail.names: names
audit.detail.New: New
audit.detail.one_browser: one_browser
audit.detail.open: open
audit.detail.pages: pages
audit.detail.penalty: penalty
audit.detail.percent: percent
audit.detail.printed: printed
audit.detail.printouts: printouts
audit.detail.problem: problem
audit.detail.problems: problems
audit.detail.question: question
audit.detail.ranges: ranges
audit.detail.rejudge: rejudge
audit.detail.required: required
audit.detail.rule: rule
audit.detail.start: start
audit.detail.step: step
audit.detail.submission: submission
audit.detail.submissions: submissions
audit.detail.text: text
audit.detail.to_all: to all
audit.detail.unplaced: unplaced
audit.detail.Username: Username
audit.detail.usernames: usernames
audit.detail.version: version
