package standings

import "github.com/umpire-judge/umpire/judge"

// OfferForTests adds a rule that ranks like another, but tells entrants only some verdicts before the thaw, as no
// shipped rule does. It takes no lock, so call it while the test's package is initialized.
func OfferForTests(rule, like Rule, told ...judge.Verdict) Rule {
	added := *like.definition()
	added.rule, added.told = rule, told
	definitions = append(definitions, added)
	return rule
}
