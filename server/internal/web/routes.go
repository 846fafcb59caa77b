package web

import "github.com/umpire-judge/umpire/server/internal/access"

// addRoutes lists every page and form, with the action that it needs. What a viewer finds there is up to package
// visibility.
func addRoutes(root router) {
	addAccountRoutes(root)
	addSolvingRoutes(root)
	addBoardRoutes(root)
	addQuestionRoutes(root)
	addSiteRoutes(root)
	addContestRoutes(root)
	addProblemRoutes(root)
	addDraftRoutes(root)
}

func addAccountRoutes(root router) {
	root.get("/setup", access.Browse, showSetup)
	root.post("/setup", access.Browse, setUp)
	root.get("/register", access.Browse, showRegistration)
	root.post("/register", access.Browse, register)
	root.get("/login", access.Browse, showLogin)
	root.post("/login", access.Browse, logIn)
	root.post("/logout", access.Browse, logOut)
	root.post("/locale", access.Browse, switchLanguage)
	root.get("/users/:username", access.Browse, showProfile)
	root.get("/password", access.UseAccount, showPassword)
	root.post("/password", access.UseAccount, changePassword)
	root.get("/tokens", access.UseAccount, showTokens)
	root.post("/tokens", access.UseAccount, createToken)
	root.post("/tokens/:id/revoke", access.UseAccount, revokeToken)
}

func addSolvingRoutes(root router) {
	root.get("/", access.Browse, showContest)
	root.get("/languages", access.Browse, showLanguages)
	root.get("/contests", access.Browse, listContests)
	root.get("/contests/:contest", access.Browse, showContest)
	root.get("/contests/:contest/clock", access.Browse, sendClock)
	root.post("/contests/:contest/join", access.UseAccount, joinContest)

	problem := root.below("/contests/:contest/problems/:problem")
	problem.get("", access.Browse, showProblem)
	problem.get("/files/*path", access.Browse, sendProblemFile)
	problem.get("/editorial", access.Browse, showEditorial)
	problem.get("/editorial/files/*path", access.Browse, sendEditorialFile)
	problem.get("/play", access.Browse, showPlay)
	// These two ask for the login themselves, so that a source is shown again and not lost when the login has expired.
	problem.post("/submit", access.Browse, submit)
	problem.post("/run", access.Browse, runBeforeSubmitting)
	problem.get("/submit", access.Browse, showProblem)
	problem.get("/run", access.Browse, showProblem)

	submissions := root.below("/submissions")
	submissions.get("", access.UseAccount, listSubmissions)
	submissions.get("/:id", access.UseAccount, showSubmission)
	submissions.get("/:id/events", access.UseAccount, streamSubmission)
	submissions.get("/:id/source", access.UseAccount, downloadSource)
	submissions.get("/:id/compare", access.UseAccount, compareSubmissions)
	submissions.post("/:id/counterexample", access.UseAccount, startSearch)
	submissions.get("/:id/counterexample/events", access.UseAccount, streamSearch)

	root.get("/team/submission/:id", access.Browse, followSubmitLink)
}

func addBoardRoutes(root router) {
	public := root.below("/contests/:contest")
	public.get("/scoreboard", access.Browse, showScoreboard)
	public.get("/scoreboard/events", access.Browse, streamScoreboard)
	public.get("/scoreboard/projector", access.Browse, showProjector)
	public.get("/scoreboard/projector/events", access.Browse, streamProjector)
	public.get("/scoreboard.csv", access.Browse, exportCSV)
	public.get("/scoreboard.html", access.Browse, exportHTML)

	root.get("/admin/contests/:contest/reveal", access.SeeFrozen, showReveal)
}

func addQuestionRoutes(root router) {
	root.get("/contests/:contest/questions", access.Browse, showQuestions)
	root.post("/contests/:contest/questions", access.UseAccount, askQuestion)
	root.get("/contests/:contest/notices", access.Browse, sendNotices)

	jury := root.below("/admin/contests/:contest/questions")
	jury.get("", access.AnswerQuestions, showJury)
	jury.post("", access.AnswerQuestions, postAnnouncement)
	jury.post("/:id/answer", access.AnswerQuestions, answerQuestion)
	jury.post("/:id/close", access.AnswerQuestions, closeQuestion)
}

func addSiteRoutes(root router) {
	// The handler takes ManageSite, or else the bearer token.
	root.get("/metrics", access.Browse, showMetrics)

	admin := root.below("/admin")
	admin.get("", access.ManageSite, showHome)
	admin.get("/audit", access.ManageSite, showAudit)
	admin.get("/workers/events", access.ManageSite, streamWorkers)
	admin.post("/encoding", access.ManageSite, declareEncoding)

	accounts := root.below("/admin/accounts")
	accounts.get("", access.ManageAccounts, showAccounts)
	accounts.post("/registration", access.ManageAccounts, setRegistration)
	accounts.post("/reset", access.ManageAccounts, resetPasswords)
	accounts.get("/import", access.ManageAccounts, showAccountImport)
	accounts.post("/import", access.ManageAccounts, takeAccountImport)
	accounts.get("/:account", access.ManageAccounts, showAccount)
	accounts.post("/:account", access.ManageAccounts, editAccount)
}

func addContestRoutes(root router) {
	root.get("/admin/contests", access.ManageContest, listContests)
	root.get("/admin/contests/new", access.ManageContest, showNewContest)
	root.post("/admin/contests/new", access.ManageContest, createContest)
	root.post("/admin/submissions/:id/ignore", access.ManageContest, ignoreSubmission)

	one := root.below("/admin/contests/:contest")
	one.get("", access.ManageContest, showOverview)
	one.get("/events", access.ManageContest, streamDashboard)
	one.post("/start", access.ManageContest, startContest)
	one.post("/extend", access.ManageContest, extendContest)
	one.post("/delete", access.ManageContest, deleteContest)
	one.get("/settings", access.ManageContest, showContestSettings)
	one.post("/settings", access.ManageContest, saveContestSettings)
	one.get("/problems", access.ManageContest, showContestProblems)
	one.post("/problems", access.ManageContest, addContestProblem)
	one.post("/problems/arrange", access.ManageContest, arrangeContestProblems)
	one.post("/problems/remove", access.ManageContest, removeContestProblem)
	one.get("/entrants", access.ManageContest, showEntrants)
	one.post("/entrants", access.ManageContest, enterAccounts)
	one.post("/entrants/:entrant", access.ManageContest, changeEntrant)
	one.get("/results", access.ManageContest, showResults)
	one.post("/thaw", access.ManageContest, thawContest)
	one.post("/finalize", access.ManageContest, finalizeContest)
	one.get("/rejudge", access.Rejudge, showRejudges)
	one.post("/rejudge", access.Rejudge, startRejudge)
	one.get("/rejudge/:id", access.Rejudge, showRejudge)
	one.get("/rejudge/:id/events", access.Rejudge, streamRejudge)
	one.post("/rejudge/:id/apply", access.Rejudge, applyRejudge)
	one.post("/rejudge/:id/discard", access.Rejudge, discardRejudge)
}

func addProblemRoutes(root router) {
	root.post("/admin/problems", access.EditProblems, uploadProblem)
	root.post("/admin/problems/new", access.EditProblems, createProblem)

	one := root.below("/admin/problems/:problem")
	one.get("", access.EditProblems, showAdminProblem)
	one.post("/upload", access.EditProblems, uploadVersion)
	one.post("/generate", access.EditProblems, generateVersion)
	one.post("/practice", access.EditProblems, setInPractice)
	one.get("/compare", access.EditProblems, compareVersions)
	one.get("/versions/:number", access.EditProblems, showVersion)
	one.get("/versions/:number/package", access.EditProblems, downloadPackage)
	one.get("/versions/:number/files/*path", access.EditProblems, downloadVersionFile)
	one.get("/versions/:number/statement/*path", access.EditProblems, sendVersionStatementFile)
	one.post("/versions/:number/publish", access.EditProblems, publishVersion)
}

func addDraftRoutes(root router) {
	root.post("/admin/submissions/:id/solution", access.EditProblems, addSubmissionToDraft)

	one := root.below("/admin/problems/:problem/draft")
	one.get("", access.EditProblems, showDraft)
	one.post("", access.EditProblems, startDraft)
	one.post("/discard", access.EditProblems, discardDraft)
	one.get("/task", access.EditProblems, streamTask)
	one.post("/task/cancel", access.EditProblems, cancelTask)
	one.get("/settings", access.EditProblems, showSettings)
	one.post("/settings", access.EditProblems, saveSettings)
	one.get("/statement", access.EditProblems, showDocument)
	one.post("/statement", access.EditProblems, saveDocument)
	one.get("/shown/*path", access.EditProblems, sendDraftImage)
	one.get("/programs", access.EditProblems, showPrograms)
	one.post("/programs", access.EditProblems, saveProgram)
	one.get("/programs/edit", access.EditProblems, showProgram)
	one.get("/programs/file", access.EditProblems, downloadProgramFile)
	one.post("/programs/delete", access.EditProblems, deleteProgram)
	one.post("/programs/testlib", access.EditProblems, saveTestlib)
	one.post("/programs/compile", access.EditProblems, compilePrograms)
	one.get("/tests", access.EditProblems, showTests)
	one.post("/tests", access.EditProblems, typeTest)
	one.post("/tests/upload", access.EditProblems, uploadTests)
	one.post("/tests/change", access.EditProblems, changeTests)
	one.post("/tests/recheck", access.EditProblems, recheckTests)
	one.get("/tests/view", access.EditProblems, showTest)
	one.get("/tests/file", access.EditProblems, downloadTestFile)
	one.get("/plan", access.EditProblems, showPlan)
	one.post("/plan", access.EditProblems, savePlanRow)
	one.post("/plan/remove", access.EditProblems, removePlanRow)
	one.post("/plan/default", access.EditProblems, loadDefaultPlan)
	one.post("/plan/run", access.EditProblems, runPlan)
	one.get("/strength", access.EditProblems, showStrength)
	one.post("/strength", access.EditProblems, runSolutions)
	one.get("/harden", access.EditProblems, showHarden)
	one.post("/harden", access.EditProblems, startHarden)
	one.get("/harden/findings/:hash", access.EditProblems, downloadFinding)
	one.post("/harden/add", access.EditProblems, addFindings)
	one.post("/harden/clear", access.EditProblems, clearFindings)
	one.get("/publish", access.EditProblems, showPublish)
	one.post("/publish", access.EditProblems, publishDraft)
	one.post("/publish/check", access.EditProblems, checkDraft)
}
