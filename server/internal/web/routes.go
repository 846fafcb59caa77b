package web

import (
	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/web/account"
	"github.com/umpire-judge/umpire/server/internal/web/board"
	"github.com/umpire-judge/umpire/server/internal/web/draft"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
	"github.com/umpire-judge/umpire/server/internal/web/manage"
	"github.com/umpire-judge/umpire/server/internal/web/questions"
	"github.com/umpire-judge/umpire/server/internal/web/solve"
)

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
	root.get("/setup", access.Browse, account.ShowSetup)
	root.form("/setup", access.Browse, account.SetUp)
	root.get("/register", access.Browse, account.ShowRegistration)
	root.form("/register", access.Browse, account.Register)
	root.get("/login", access.Browse, account.ShowLogin)
	root.form("/login", access.Browse, account.LogIn)
	root.post("/logout", access.Browse, account.LogOut)
	root.form("/locale", access.Browse, account.SwitchLanguage)
	root.get("/users/:username", access.Browse, account.ShowProfile)
	root.get("/password", access.UseAccount, account.ShowPassword)
	root.form("/password", access.UseAccount, account.ChangePassword)
	root.get("/tokens", access.UseAccount, account.ShowTokens)
	root.form("/tokens", access.UseAccount, account.CreateToken)
	root.post("/tokens/:id/revoke", access.UseAccount, account.RevokeToken)
}

func addSolvingRoutes(root router) {
	root.get("/", access.Browse, solve.ShowContest)
	root.get("/languages", access.Browse, solve.ShowLanguages)
	root.get("/contests", access.Browse, solve.ListContests)
	root.get("/contests/:contest", access.Browse, solve.ShowContest)
	root.get("/contests/:contest/clock", access.Browse, solve.SendClock)
	with(root, (*kit.Request).PathContest).post("/contests/:contest/join", access.UseAccount, solve.JoinContest)

	problem := root.below("/contests/:contest/problems/:problem")
	found, help := with(problem, solve.FindProblem), with(problem, solve.FindProblemWithHelp)
	found.get("", access.Browse, solve.ShowProblem)
	found.get("/files/*path", access.Browse, solve.SendProblemFile)
	help.get("/editorial", access.Browse, solve.ShowEditorial)
	help.get("/editorial/files/*path", access.Browse, solve.SendEditorialFile)
	help.get("/play", access.Browse, solve.ShowPlay)
	// These two ask for the login themselves, so that a source is shown again and not lost when the login has expired.
	problem.post("/submit", access.Browse, solve.Submit)
	problem.repeatable("/run", access.Browse, solve.RunBeforeSubmitting)
	found.get("/submit", access.Browse, solve.ShowProblem)
	found.get("/run", access.Browse, solve.ShowProblem)

	submissions := root.below("/submissions")
	one, search := with(submissions, (*kit.Request).PathSubmission), with(submissions, solve.FindSearchable)
	submissions.get("", access.UseAccount, solve.ListSubmissions)
	one.get("/:id", access.UseAccount, solve.ShowSubmission)
	submissions.get("/:id/events", access.UseAccount, solve.StreamSubmission)
	one.get("/:id/source", access.UseAccount, solve.DownloadSource)
	submissions.get("/:id/compare", access.UseAccount, solve.CompareSubmissions)
	search.post("/:id/counterexample", access.UseAccount, solve.StartSearch)
	search.get("/:id/counterexample/events", access.UseAccount, solve.StreamSearch)

	root.get("/team/submission/:id", access.Browse, solve.FollowSubmitLink)
}

func addBoardRoutes(root router) {
	public := root.below("/contests/:contest")
	public.get("/scoreboard", access.Browse, board.ShowScoreboard)
	public.get("/scoreboard/events", access.Browse, board.StreamScoreboard)
	public.get("/scoreboard/projector", access.Browse, board.ShowProjector)
	public.get("/scoreboard/projector/events", access.Browse, board.StreamProjector)
	with(public, board.LoadView).get("/scoreboard.csv", access.Browse, board.ExportCSV)
	with(public, board.LoadView).get("/scoreboard.html", access.Browse, board.ExportHTML)

	with(root, board.LoadView).get("/admin/contests/:contest/reveal", access.SeeFrozen, board.ShowReveal)
}

func addQuestionRoutes(root router) {
	public := with(root.below("/contests/:contest"), questions.OpenContest)
	public.get("/questions", access.Browse, questions.ShowQuestions)
	public.post("/questions", access.UseAccount, questions.AskQuestion)
	public.get("/notices", access.Browse, questions.SendNotices)

	jury := with(root.below("/admin/contests/:contest/questions"), questions.OpenContest)
	jury.get("", access.AnswerQuestions, questions.ShowJury)
	jury.post("", access.AnswerQuestions, questions.PostAnnouncement)
	jury.post("/:id/answer", access.AnswerQuestions, questions.AnswerQuestion)
	jury.post("/:id/close", access.AnswerQuestions, questions.CloseQuestion)
}

func addSiteRoutes(root router) {
	// The handler takes ManageSite, or else the bearer token.
	root.get("/metrics", access.Browse, manage.ShowMetrics)
	root.get("/logo.png", access.Browse, manage.SendLogo)

	admin := root.below("/admin")
	admin.get("", access.ManageSite, manage.ShowHome)
	admin.get("/audit", access.ManageSite, manage.ShowAudit)
	admin.get("/workers/events", access.ManageSite, manage.StreamWorkers)
	admin.form("/encoding", access.ManageSite, manage.DeclareEncoding)
	admin.get("/site", access.ManageSite, manage.ShowIdentity)
	admin.post("/site", access.ManageSite, manage.SaveIdentity)

	accounts := root.below("/admin/accounts")
	accounts.get("", access.ManageAccounts, manage.ShowAccounts)
	accounts.form("/registration", access.ManageAccounts, manage.SetRegistration)
	accounts.post("/reset", access.ManageAccounts, manage.ResetPasswords)
	accounts.get("/import", access.ManageAccounts, manage.ShowAccountImport)
	accounts.post("/import", access.ManageAccounts, manage.TakeAccountImport)
	with(accounts, manage.FindAccount).get("/:account", access.ManageAccounts, manage.ShowAccount)
	with(accounts, manage.FindAccount).form("/:account", access.ManageAccounts, manage.EditAccount)
	with(accounts, manage.FindAccount).form("/:account/erase", access.ManageAccounts, manage.EraseAccount)
}

func addContestRoutes(root router) {
	root.get("/admin/contests", access.ManageContest, solve.ListContests)
	root.get("/admin/contests/new", access.ManageContest, manage.ShowNewContest)
	root.post("/admin/contests/new", access.ManageContest, manage.CreateContest)
	with(root, (*kit.Request).PathSubmission).form("/admin/submissions/:id/ignore", access.ManageContest, manage.IgnoreSubmission)

	one := root.below("/admin/contests/:contest")
	one.get("", access.ManageContest, manage.Overview.Show)
	one.get("/events", access.ManageContest, manage.StreamDashboard)
	one.post("/start", access.ManageContest, manage.Overview.Act(manage.StartContest))
	one.post("/extend", access.ManageContest, manage.Overview.Act(manage.ExtendContest))
	one.post("/delete", access.ManageContest, manage.Overview.Act(manage.DeleteContest))
	one.get("/settings", access.ManageContest, manage.Settings.Show)
	one.post("/settings", access.ManageContest, manage.Settings.Act(manage.SaveContestSettings))
	one.get("/problems", access.ManageContest, manage.Problems.Show)
	one.post("/problems", access.ManageContest, manage.Problems.Act(manage.AddContestProblem))
	one.post("/problems/arrange", access.ManageContest, manage.Problems.Act(manage.ArrangeContestProblems))
	one.post("/problems/remove", access.ManageContest, manage.Problems.Act(manage.RemoveContestProblem))
	one.get("/entrants", access.ManageContest, manage.Entrants.Show)
	one.post("/entrants", access.ManageContest, manage.Entrants.Act(manage.EnterAccounts))
	one.post("/entrants/:entrant", access.ManageContest, manage.Entrants.Act(manage.ChangeEntrant))
	one.get("/results", access.ManageContest, manage.Results.Show)
	one.post("/thaw", access.ManageContest, manage.Results.Act(manage.ThawContest))
	one.post("/finalize", access.ManageContest, manage.Results.Act(manage.FinalizeContest))
	one.get("/rejudge", access.Rejudge, manage.ShowRejudges)
	with(one, (*kit.Request).PathContest).form("/rejudge", access.Rejudge, manage.StartRejudge)
	with(one, manage.LoadRejudgePage).get("/rejudge/:id", access.Rejudge, manage.ShowRejudge)
	with(one, manage.FindRejudge).get("/rejudge/:id/events", access.Rejudge, manage.StreamRejudge)
	with(one, manage.FindRejudge).post("/rejudge/:id/apply", access.Rejudge, manage.ApplyRejudge)
	with(one, manage.FindRejudge).post("/rejudge/:id/discard", access.Rejudge, manage.DiscardRejudge)
}

func addProblemRoutes(root router) {
	root.post("/admin/problems", access.EditProblems, manage.UploadProblem)
	root.post("/admin/problems/new", access.EditProblems, manage.CreateProblem)

	one := root.below("/admin/problems/:problem")
	problem, version := with(one, manage.FindProblem), with(one, manage.FindVersion)
	problem.get("", access.EditProblems, manage.ShowAdminProblem)
	problem.post("/upload", access.EditProblems, manage.UploadVersion)
	problem.form("/generate", access.EditProblems, manage.GenerateVersion)
	one.form("/practice", access.EditProblems, manage.SetInPractice)
	one.get("/compare", access.EditProblems, manage.CompareVersions)
	version.get("/versions/:number", access.EditProblems, manage.ShowVersion)
	version.get("/versions/:number/package", access.EditProblems, manage.DownloadPackage)
	version.get("/versions/:number/files/*path", access.EditProblems, manage.DownloadVersionFile)
	version.get("/versions/:number/statement/*path", access.EditProblems, manage.SendVersionStatementFile)
	version.post("/versions/:number/publish", access.EditProblems, manage.PublishVersion)
}

func addDraftRoutes(root router) {
	root.post("/admin/submissions/:id/solution", access.EditProblems, draft.AddSubmissionToDraft)

	one := root.below("/admin/problems/:problem/draft")
	one.get("", access.EditProblems, draft.ShowDraft)
	one.post("", access.EditProblems, draft.StartDraft)
	one.post("/discard", access.EditProblems, draft.DiscardDraft)
	one.get("/task", access.EditProblems, draft.StreamTask)
	one.post("/task/cancel", access.EditProblems, draft.CancelTask)
	one.get("/settings", access.EditProblems, draft.ShowSettings)
	one.post("/settings", access.EditProblems, draft.SaveSettings)
	one.get("/statement", access.EditProblems, draft.ShowDocument)
	one.post("/statement", access.EditProblems, draft.SaveDocument)
	one.get("/shown/*path", access.EditProblems, draft.SendDraftImage)
	one.get("/programs", access.EditProblems, draft.ShowPrograms)
	one.post("/programs", access.EditProblems, draft.SaveProgram)
	one.get("/programs/edit", access.EditProblems, draft.ShowProgram)
	one.get("/programs/file", access.EditProblems, draft.DownloadProgramFile)
	one.post("/programs/delete", access.EditProblems, draft.DeleteProgram)
	one.post("/programs/testlib", access.EditProblems, draft.SaveTestlib)
	one.post("/programs/compile", access.EditProblems, draft.CompilePrograms)
	one.get("/tests", access.EditProblems, draft.ShowTests)
	one.post("/tests", access.EditProblems, draft.TypeTest)
	one.post("/tests/upload", access.EditProblems, draft.UploadTests)
	one.post("/tests/change", access.EditProblems, draft.ChangeTests)
	one.post("/tests/recheck", access.EditProblems, draft.RecheckTests)
	one.get("/tests/view", access.EditProblems, draft.ShowTest)
	one.get("/tests/file", access.EditProblems, draft.DownloadTestFile)
	one.get("/plan", access.EditProblems, draft.ShowPlan)
	one.post("/plan", access.EditProblems, draft.SavePlanRow)
	one.post("/plan/remove", access.EditProblems, draft.RemovePlanRow)
	one.post("/plan/default", access.EditProblems, draft.LoadDefaultPlan)
	one.post("/plan/run", access.EditProblems, draft.RunPlan)
	one.get("/strength", access.EditProblems, draft.ShowStrength)
	one.post("/strength", access.EditProblems, draft.RunSolutions)
	one.get("/harden", access.EditProblems, draft.ShowHarden)
	one.post("/harden", access.EditProblems, draft.StartHarden)
	one.get("/harden/findings/:hash", access.EditProblems, draft.DownloadFinding)
	one.post("/harden/add", access.EditProblems, draft.AddFindings)
	one.post("/harden/clear", access.EditProblems, draft.ClearFindings)
	one.get("/publish", access.EditProblems, draft.ShowPublish)
	one.post("/publish", access.EditProblems, draft.PublishDraft)
	one.post("/publish/check", access.EditProblems, draft.CheckDraft)
}
