draft.draft: Draft
draft.back: Versions
draft.base: from version {{.Number}}
draft.pages: The draft's pages
draft.tab.settings: Settings
draft.tab.statement: Statement
draft.tab.programs: Programs
draft.tab.tests: Tests
draft.tab.plan: Plan
draft.tab.strength: Strength
draft.tab.harden: Harden
draft.tab.publish: Publish

draft.task.cancel: Cancel
draft.task.refresh: Refresh
draft.task.failed: "{{.Task}}: this failed, and the draft is as it was."
draft.task.cancelled: "{{.Task}}: this was cancelled, and the draft is as it was."
draft.task.interrupted: "{{.Task}}: this was interrupted when the server stopped, and the draft is as it was. Start it again."

draft.error.none: This problem has no draft. Start one from its page under Manage.
draft.error.edited: Nothing was saved, since this was changed after you opened it. Open the page in another tab to see how. Saving again replaces that with what is below.
draft.error.busy: Other work on this draft is still running. Wait for it, or cancel it.
