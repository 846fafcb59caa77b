package scoring

import "github.com/umpire-judge/umpire/problems"

// usualRules are what the folders of a legacy package mean.
var usualRules = map[problems.Expectation]problems.Rule{
	problems.WrongAnswer:       {Required: []string{"WA"}, Permitted: []string{"AC", "WA"}},
	problems.TimeLimitExceeded: {Required: []string{"TLE"}, Permitted: []string{"AC", "WA", "TLE"}},
	problems.RunTimeError:      {Required: []string{"RTE"}},
	problems.Rejected:          {Required: []string{"WA", "TLE", "RTE"}},
	problems.BruteForce:        {Required: []string{"TLE", "RTE"}, Permitted: []string{"AC", "TLE", "RTE"}},
}

// UsualRule is what a solution without rules of its own must meet on its tests. It may be empty.
func UsualRule(expected problems.Expectation) problems.Rule { return usualRules[expected] }
