package sitetest

// Addresses that tests of several areas visit.
const (
	CupAPI       = "/api/contests/cup"
	CupAdmin     = "/admin" + CupHome
	CupBoard     = "/contests/cup/scoreboard"
	CupHome      = "/contests/cup"
	CupQuestions = "/contests/cup/questions"

	AdminEcho    = "/admin/problems/echo"
	EchoPage     = "/contests/practice/problems/echo"
	EchoStrength = AdminEcho + "/draft/strength"
	EchoTests    = AdminEcho + "/draft/tests"

	AdminWordGame  = "/admin/problems/word-game"
	PracticeBoard  = "/contests/practice/scoreboard"
	StoneRow       = "/contests/practice/problems/stone-row"
	SubmitWordGame = WordGame + "/submit"
)
