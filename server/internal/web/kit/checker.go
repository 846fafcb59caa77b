package kit

import (
	"cmp"
	"net/url"
	"strconv"

	"github.com/umpire-judge/umpire/internal/convention"
	"github.com/umpire-judge/umpire/problems"
)

// CheckerChoice reads the fields of the "checker-convention" template. The convention is usual if the form has none.
func CheckerChoice(values url.Values, usual string) convention.Choice {
	return convention.Choice{ID: cmp.Or(values.Get("convention"), usual), Trust: values.Get("trust_checker") == "true"}
}

func FillCheckerChoice(values url.Values, checker *problems.Checker, program problems.Program) {
	choice := convention.ChoiceOf(checker, program)
	values.Set("convention", choice.ID)
	values.Set("trust_checker", strconv.FormatBool(choice.Trust))
}
