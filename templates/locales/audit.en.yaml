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
