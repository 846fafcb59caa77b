package audit

import (
	"path"

	"github.com/umpire-judge/umpire/server/internal/store"
)

const (
	problem = "/admin/problems/*"
	draft   = problem + "/draft"
)

// formActions names, by the pattern of its path, each form whose handler does not always name its action.
var formActions = map[string]string{
	"/setup":                        "setup",
	"/register":                     "register",
	"/login":                        "login",
	"/logout":                       "logout",
	"/locale":                       "locale",
	"/contests/*/problems/*/submit": "submit",
	"/contests/*/problems/*/run":    "run",
	"/contests/*/join":              "join",
	"/contests/*/start":             "begin",
	"/contests/*/virtual":           "start_run",
	"/contests/*/virtual/end":       "end_run",
	"/contests/*/print":             "print",
	"/contests/*/questions":         "ask",
	"/submissions/*/counterexample": "search",
	"/admin/accounts/import":        "check_accounts",
	"/admin/accounts/reset":         "choose_resets",
	"/admin/testlib":                "site_testlib",
	"/admin/problems":               "upload_problem",
	"/admin/problems/new":           "create_problem",
	"/admin/import":                 "start_archive",
	"/admin/import/continue":        "continue_archive",
	"/admin/import/cancel":          "cancel_archive",
	"/admin/import/discard":         "discard_archive",
	"/tags":                         "hide_tags",
	"/admin/bank":                   "bank",
	"/admin/lists/*":                "save_list",
	"/admin/lists/*/delete":         "delete_list",
	"/contests/*/problems/*/hacks":  "hack_consent",
	"/contests/*/problems/*/hack/*": "hack",
	"/admin/contests/*/hacks":       "open_hacks",
	problem + "/hacks":              "open_hacks",
	problem + "/hacks/*/add":        "extend",
	problem + "/mistakes":           "mistakes",
	problem + "/mistakes/cancel":    "cancel_task",
	problem + "/mistakes/inputs/*":  "extend",
	problem + "/description":        "describe",
	problem + "/similarity":         "similarity",
	problem + "/amend":              "amend",
	problem + "/upload":             "upload_version",
	problem + "/generate":           "generate_version",
	problem + "/practice":           "practice",
	problem + "/versions/*/publish": "publish_version",
	"/admin/submissions/*/solution": "add_solution",
	draft:                           "start_draft",
	draft + "/discard":              "discard_draft",
	draft + "/task/cancel":          "cancel_task",
	draft + "/settings":             "draft_settings",
	draft + "/statement":            "statement",
	draft + "/programs":             "save_program",
	draft + "/programs/delete":      "delete_program",
	draft + "/programs/testlib":     "testlib",
	draft + "/programs/compile":     "compile",
	draft + "/tests":                "type_test",
	draft + "/tests/upload":         "upload_tests",
	draft + "/tests/change":         "change_tests",
	draft + "/tests/recheck":        "recheck_tests",
	draft + "/plan":                 "save_plan",
	draft + "/plan/remove":          "remove_plan",
	draft + "/plan/default":         "default_plan",
	draft + "/plan/run":             "run_plan",
	draft + "/strength":             "strength",
	draft + "/mutants":              "mutants",
	draft + "/mutants/add":          "add_findings",
	draft + "/harden":               "harden",
	draft + "/harden/add":           "add_findings",
	draft + "/harden/clear":         "clear_findings",
	draft + "/publish":              "publish_draft",
	draft + "/publish/check":        "check_draft",
}

// UnknownForm is the action of a form that has no description.
const UnknownForm = "form.unknown"

// ActionOf returns an entry's action, or else the one that its path stands for. The message "audit.ACTION" describes it.
func ActionOf(entry store.AuditEntry) string {
	if entry.Action != "" {
		return entry.Action
	}
	for pattern, action := range formActions {
		if matches, _ := path.Match(pattern, entry.Path); matches { // The patterns are well formed.
			return "form." + action
		}
	}
	return UnknownForm
}
