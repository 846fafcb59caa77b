package web

import (
	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/web/account"
	"github.com/umpire-judge/umpire/server/internal/web/bank"
	"github.com/umpire-judge/umpire/server/internal/web/board"
	"github.com/umpire-judge/umpire/server/internal/web/draft"
	"github.com/umpire-judge/umpire/server/internal/web/hacks"
	"github.com/umpire-judge/umpire/server/internal/web/hall"
	"github.com/umpire-judge/umpire/server/internal/web/homework"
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
	addBankRoutes(root)
	addBoardRoutes(root)
	addRunRoutes(root)
	addQuestionRoutes(root)
	addHallRoutes(root)
	addSiteRoutes(root)
	addContestRoutes(root)
	addHomeworkRoutes(root)
	addSimilarityRoutes(root)
	addProblemRoutes(root)
	addDraftRoutes(root)
	addHackRoutes(root)
}

func addAccountRoutes(root router) {
	root.get("/setup", access.Arrive, account.ShowSetup)
	root.form("/setup", access.Arrive, account.SetUp)
	root.get("/register", access.Arrive, account.ShowRegistration)
	root.form("/register", access.Arrive, account.Register)
	root.get("/login", access.Arrive, account.ShowLogin)
	root.form("/login", access.Arrive, account.LogIn)
	root.post("/logout", access.Arrive, account.LogOut)
	root.form("/locale", access.Arrive, account.SwitchLanguage)
	root.get("/users/:username", access.Browse, account.ShowProfile)
	root.get("/password", access.UseAccount, account.ShowPassword)
	root.form("/password", access.UseAccount, account.ChangePassword)
	root.get("/tokens", access.UseAccount, account.ShowTokens)
	root.form("/tokens", access.UseAccount, account.CreateToken)
	root.post("/tokens/:id/revoke", access.UseAccount, account.RevokeToken)
}

func addSolvingRoutes(root router) {
	root.get("/", access.Browse, solve.ShowPractice)
	root.get("/languages", access.Browse, solve.ShowLanguages)
	root.get("/contests", access.Browse, solve.ListContests)
	root.get("/contests/:contest", access.Browse, solve.ShowContest)
	root.get("/contests/:contest/clock", access.Browse, solve.SendClock)
	with(root, (*kit.Request).PathContest).post("/contests/:contest/join", access.UseAccount, solve.JoinContest)
	with(root, (*kit.Request).PathContest).post("/contests/:contest/start", access.UseAccount, solve.PressStart)

	problem := root.below("/contests/:contest/problems/:problem")
	found, help := with(problem, solve.FindProblem), with(problem, solve.FindProblemWithHelp)
	found.get("", access.Browse, solve.ShowProblem)
	found.get("/files/*path", access.Browse, solve.SendProblemFile)
	help.get("/editorial", access.Browse, solve.ShowEditorial)
	help.get("/editorial/files/*path", access.Browse, solve.SendEditorialFile)
	help.get("/play", access.Browse, solve.ShowPlay)
	// These two ask for the login themselves, so that a source is shown again and not lost when the login has expired.
	problem.post("/submit", access.Arrive, solve.Submit)
	problem.repeatable("/run", access.Arrive, solve.RunBeforeSubmitting)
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

func addBankRoutes(root router) {
	practice, managed := with(root, (*kit.Request).PracticeBank), with(root.below("/admin"), bank.Managed)
	practice.get("/problems/:number", access.Browse, bank.FollowNumber)
	practice.get("/lists", access.Browse, bank.ShowLists)
	practice.get("/lists/:id", access.Browse, bank.ShowList)
	root.form("/tags", access.Browse, bank.HideTags)

	managed.get("/bank", access.CreateProblems, bank.ShowManaged)
	managed.form("/bank", access.CreateProblems, bank.ChangeInBulk)
	managed.get("/lists/new", access.EditProblems, bank.ShowListForm)
	managed.post("/lists/new", access.EditProblems, bank.SaveList)
	managed.get("/lists/:id", access.EditProblems, bank.ShowListForm)
	managed.post("/lists/:id", access.EditProblems, bank.SaveList)
	managed.form("/lists/:id/delete", access.EditProblems, bank.DeleteList)
	root.form("/admin/problems/:problem/description", access.EditProblems, bank.Describe)
	root.form("/admin/problems/:problem/amend", access.EditProblems, draft.AmendProblem)
}

func addHackRoutes(root router) {
	public := root.below("/contests/:contest/problems/:problem")
	problem, target, hack := with(public, hacks.FindProblem), with(public, hacks.FindTarget), with(root, hacks.FindHack)
	problem.get("/hacks", access.UseAccount, hacks.ShowTargets)
	problem.form("/hacks", access.UseAccount, hacks.SetConsent)
	target.get("/hack/:id", access.UseAccount, hacks.ShowTarget)
	target.post("/hack/:id", access.UseAccount, hacks.SendHack)
	hack.get("/hacks/:id", access.UseAccount, hacks.ShowHack)
	hack.get("/hacks/:id/events", access.UseAccount, hacks.StreamHack)
	hack.get("/hacks/:id/input", access.UseAccount, hacks.DownloadInput)

	with(root, hacks.FindContest).get("/admin/contests/:contest/hacks", access.ManageContest, hacks.ShowContestHacks)
	with(root, hacks.FindContest).form("/admin/contests/:contest/hacks", access.ManageContest, hacks.OpenContest)

	one := root.below("/admin/problems/:problem")
	review, mistakes := with(one, hacks.FindReview), with(one, hacks.FindMistakes)
	review.get("/hacks", access.EditProblems, hacks.ShowProblemHacks)
	review.form("/hacks", access.EditProblems, hacks.OpenInPractice)
	review.post("/hacks/:id/add", access.EditProblems, hacks.AddHackToTests)
	mistakes.get("/mistakes", access.EditProblems, hacks.ShowMistakes)
	mistakes.post("/mistakes", access.EditProblems, hacks.SearchMistakes)
	mistakes.post("/mistakes/cancel", access.EditProblems, hacks.CancelSearch)
	mistakes.get("/mistakes/inputs/:hash", access.EditProblems, hacks.DownloadCause)
	mistakes.post("/mistakes/inputs/:hash", access.EditProblems, hacks.AddCauseToTests)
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

func addRunRoutes(root router) {
	public := root.below("/contests/:contest")
	with(public, (*kit.Request).PathContest).form("/virtual", access.UseAccount, solve.StartRun)
	with(public, (*kit.Request).PathContest).form("/virtual/end", access.UseAccount, solve.EndRun)
	with(public, board.FindEndedRun).get("/reveal", access.UseAccount, board.ShowRunReveal)
	with(public, board.FindEndedRun).get("/result", access.UseAccount, board.ShowRunResult)

	root.get("/admin/contests/:contest/ghosts", access.ManageContest, manage.Ghosts.Show)
	root.post("/admin/contests/:contest/ghosts", access.ManageContest, manage.Ghosts.Act(manage.SaveGhosts))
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

func addHallRoutes(root router) {
	public, admin := root.below("/contests/:contest"), root.below("/admin/contests/:contest")
	with(public, hall.Open).get("/booklet", access.Browse, hall.ShowBooklet)
	with(public, hall.OpenPrint).get("/print", access.UseAccount, hall.ShowPrint)
	with(public, hall.OpenPrint).post("/print", access.UseAccount, hall.SendPrintout)

	staff := with(admin, hall.Open)
	staff.get("/hall", access.ManageContest, hall.ShowSettings)
	staff.post("/hall", access.ManageContest, hall.SaveSettings)
	staff.get("/printouts", access.ReadSubmissions, hall.ShowPrintouts)
	staff.form("/printouts", access.ReadSubmissions, hall.MovePrintouts)
	staff.get("/printouts/events", access.ReadSubmissions, hall.StreamPrintouts)
	staff.get("/printouts/pages", access.ReadSubmissions, hall.ShowSheets)

	root.get("/balloons", access.UseAccount, hall.FindBalloons)
	admin.get("/balloons", access.RunBalloons, hall.ShowBalloons)
	admin.get("/balloons/events", access.RunBalloons, hall.StreamBalloons)
	admin.form("/balloons/:entrant", access.RunBalloons, hall.MoveBalloon)
}

func addSiteRoutes(root router) {
	// The handler takes ManageSite, or else the bearer token.
	root.get("/metrics", access.Arrive, manage.ShowMetrics)
	root.get("/logo.png", access.Arrive, manage.SendLogo)

	admin := root.below("/admin")
	admin.get("", access.CreateProblems, manage.ShowHome)
	admin.get("/audit", access.ManageSite, manage.ShowAudit)
	admin.get("/workers/events", access.ManageSite, manage.StreamWorkers)
	admin.form("/encoding", access.ManageSite, manage.DeclareEncoding)
	admin.post("/testlib", access.ManageSite, manage.SaveSiteTestlib)
	admin.get("/site", access.ManageSite, manage.ShowIdentity)
	admin.post("/site", access.ManageSite, manage.SaveIdentity)

	accounts := root.below("/admin/accounts")
	accounts.get("", access.ManageGroups, manage.ShowAccounts)
	accounts.form("/registration", access.ManageAccounts, manage.SetRegistration)
	accounts.form("/login", access.ManageAccounts, manage.SetLoginRequired)
	accounts.post("/reset", access.ManageGroups, manage.ResetPasswords)
	accounts.get("/import", access.ManageGroups, manage.ShowAccountImport)
	accounts.post("/import", access.ManageGroups, manage.TakeAccountImport)
	with(accounts, manage.FindAccount).get("/:account", access.ManageGroups, manage.ShowAccount)
	with(accounts, manage.FindAccount).form("/:account", access.ManageGroups, manage.EditAccount)
	with(accounts, manage.FindAccount).form("/:account/erase", access.ManageAccounts, manage.EraseAccount)

	groups := root.below("/admin/groups")
	groups.get("", access.ManageGroups, manage.ShowGroups)
	groups.form("", access.ManageGroups, manage.CreateGroup)
	with(groups, manage.FindGroup).get("/:id", access.ManageGroups, manage.ShowGroup)
	with(groups, manage.FindGroup).post("/:id", access.ManageGroups, manage.ChangeGroup)
}

func addContestRoutes(root router) {
	root.get("/admin/contests", access.CreateContests, solve.ListContests)
	root.get("/admin/contests/new", access.CreateContests, manage.ShowNewContest)
	root.post("/admin/contests/new", access.CreateContests, manage.CreateContest)
	with(root, kit.SubmissionFor(access.ManageContest)).form("/admin/submissions/:id/ignore", access.CreateContests, manage.IgnoreSubmission)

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
	one.post("/problems/version", access.ManageContest, manage.Problems.Act(manage.MoveToPublished))
	one.post("/problems/factors", access.ManageContest, manage.Problems.Act(manage.SaveTimeFactors))
	one.post("/problems/remove", access.ManageContest, manage.Problems.Act(manage.RemoveContestProblem))
	one.get("/entrants", access.ManageContest, manage.Entrants.Show)
	one.post("/entrants", access.ManageContest, manage.Entrants.Act(manage.EnterAccounts))
	one.post("/entrants/:entrant", access.ManageContest, manage.Entrants.Act(manage.ChangeEntrant))
	one.post("/entrants/:entrant/extra", access.ManageContest, manage.Entrants.Act(manage.GiveExtraTime))
	one.get("/exam", access.ManageContest, manage.Exam.Show)
	one.post("/exam", access.ManageContest, manage.Exam.Act(manage.SaveConditions))
	one.get("/access", access.ManageContest, manage.Access.Show)
	one.post("/access", access.ManageContest, manage.Access.Act(manage.SavePrivacy))
	one.post("/places", access.ManageContest, manage.Access.Act(manage.SavePlaces))
	one.get("/logins", access.ReadSubmissions, manage.Logins.Show)
	one.post("/logins/reset", access.ReadSubmissions, manage.Logins.Act(manage.ResetBrowser))
	one.post("/staff", access.ManageContest, manage.Access.Act(manage.AppointStaff))
	one.post("/staff/:account/dismiss", access.ManageContest, manage.Access.Act(manage.DismissStaff))
	with(one, manage.FindExam).get("/collected", access.ManageContest, manage.ShowCollected)
	with(one, manage.FindExam).post("/collected", access.ManageContest, manage.TakeCollected)
	one.get("/results", access.ManageContest, manage.Results.Show)
	one.post("/awards", access.ManageContest, manage.Results.Act(manage.SavePrizes))
	one.post("/thaw", access.ManageContest, manage.Results.Act(manage.ThawContest))
	one.post("/finalize", access.ManageContest, manage.Results.Act(manage.FinalizeContest))
	one.get("/rejudge", access.Rejudge, manage.ShowRejudges)
	with(one, (*kit.Request).PathContest).form("/rejudge", access.Rejudge, manage.StartRejudge)
	with(one, manage.LoadRejudgePage).get("/rejudge/:id", access.Rejudge, manage.ShowRejudge)
	with(one, manage.FindRejudge).get("/rejudge/:id/events", access.Rejudge, manage.StreamRejudge)
	with(one, manage.FindRejudge).post("/rejudge/:id/apply", access.Rejudge, manage.ApplyRejudge)
	with(one, manage.FindRejudge).post("/rejudge/:id/discard", access.Rejudge, manage.DiscardRejudge)
}

func addHomeworkRoutes(root router) {
	root.get("/admin/homework/new", access.CreateContests, homework.ShowNew)
	root.form("/admin/homework/new", access.CreateContests, homework.Assign)

	book := with(root, homework.Select)
	book.get("/admin/gradebook", access.ManageGroups, homework.ShowGradebook)
	book.get("/admin/gradebook.csv", access.ManageGroups, homework.ExportCSV)
	book.get("/admin/gradebook.xlsx", access.ManageGroups, homework.ExportWorkbook)
	book.get("/admin/gradebook.zip", access.ManageGroups, homework.ExportSources)

	one := root.below("/admin/contests/:contest")
	found, marks := with(one, homework.Find), with(one, homework.Select)
	found.get("/homework", access.ManageContest, homework.ShowSettings)
	found.form("/homework", access.ManageContest, homework.SaveSettings)
	marks.post("/submissions/:id/comment", access.AnswerQuestions, homework.Comment)
	marks.get("/marks", access.ReadSubmissions, homework.ShowMarks)
	marks.get("/marks.csv", access.ReadSubmissions, homework.ExportCSV)
	marks.get("/marks.xlsx", access.ReadSubmissions, homework.ExportWorkbook)
	marks.get("/marks.zip", access.ReadSubmissions, homework.ExportSources)
	marks.form("/marks/extend", access.ManageContest, homework.Extend)
}

func addSimilarityRoutes(root router) {
	for path, action := range map[string]access.Action{
		"/admin/contests/:contest/similarity": access.ReadSubmissions,
		"/admin/problems/:problem/similarity": access.EditProblems,
	} {
		comparison := with(root.below(path), manage.FindComparison)
		comparison.get("", action, manage.ShowSimilarity)
		comparison.post("", action, manage.StartComparison)
		comparison.get("/events", action, manage.StreamComparison)
		comparison.get("/sources", action, manage.ShowSimilarGroup)
	}
}

func addProblemRoutes(root router) {
	root.post("/admin/problems", access.CreateProblems, manage.UploadProblem)
	root.get("/admin/problems.zip", access.CreateProblems, manage.DownloadBank)
	root.post("/admin/problems/new", access.CreateProblems, manage.CreateProblem)

	archive := root.below("/admin/import")
	archive.get("", access.EditProblems, manage.ShowArchive)
	archive.get("/events", access.EditProblems, manage.StreamArchive)
	archive.form("", access.EditProblems, manage.StartArchive)
	archive.form("/continue", access.EditProblems, manage.ContinueArchive)
	archive.post("/cancel", access.EditProblems, manage.CancelArchive)
	archive.form("/discard", access.EditProblems, manage.DiscardArchive)

	one := root.below("/admin/problems/:problem")
	problem, version := with(one, manage.FindProblem), with(one, manage.FindVersion)
	problem.get("", access.EditProblems, manage.ShowAdminProblem)
	problem.post("/upload", access.EditProblems, manage.UploadVersion)
	problem.form("/owner", access.ManageAccounts, manage.SetOwner)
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
	with(root, kit.SubmissionFor(access.EditProblems)).form("/admin/submissions/:id/solution", access.CreateProblems, draft.AddSubmissionToDraft)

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
	one.post("/mutants", access.EditProblems, draft.RunMutants)
	one.post("/mutants/add", access.EditProblems, draft.AddMutantFindings)
	one.get("/harden", access.EditProblems, draft.ShowHarden)
	one.post("/harden", access.EditProblems, draft.StartHarden)
	one.get("/harden/findings/:hash", access.EditProblems, draft.DownloadFinding)
	one.post("/harden/add", access.EditProblems, draft.AddFindings)
	one.post("/harden/clear", access.EditProblems, draft.ClearFindings)
	one.get("/publish", access.EditProblems, draft.ShowPublish)
	one.post("/publish", access.EditProblems, draft.PublishDraft)
	one.post("/publish/check", access.EditProblems, draft.CheckDraft)
}
