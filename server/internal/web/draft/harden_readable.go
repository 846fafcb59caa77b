package draft

import (
	"slices"

	"github.com/umpire-judge/umpire/server/internal/access"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
	"github.com/umpire-judge/umpire/server/internal/workshop"
)

// hiddenSuspects tells the submissions that the viewer may not read. A teacher can own a problem without that right, and
// an organizer's search leaves its results on the teacher's page.
func hiddenSuspects(r *kit.Request, problemID string) (func(workshop.Suspect) bool, error) {
	if r.Viewer.Can(access.ReadSubmissions, access.Site()) {
		return func(workshop.Suspect) bool { return false }, nil
	}
	submissions, err := r.Viewer.StaffSubmissions(r.Ctx, problemID, "")
	readable := map[int64]bool{}
	for _, submission := range submissions {
		readable[submission.ID] = true
	}
	return func(suspect workshop.Suspect) bool { return suspect.Submission != 0 && !readable[suspect.Submission] }, err
}

// readableFindings leaves out the hidden suspects, and the inputs that catch no others.
func readableFindings(r *kit.Request, draft *workshop.Draft) ([]*workshop.Counterexample, error) {
	found, err := r.Workshop.Counterexamples(r.Ctx, draft)
	if err != nil {
		return nil, err
	}
	hidden, err := hiddenSuspects(r, draft.Problem.ID)
	return slices.DeleteFunc(found, func(example *workshop.Counterexample) bool {
		example.Catches = slices.DeleteFunc(example.Catches, func(catch workshop.Catch) bool { return hidden(catch.Suspect) })
		return len(example.Catches) == 0
	}), err
}

// readableHunts returns those of the last search.
func readableHunts(r *kit.Request, problemID string) (hunts []workshop.Hunt, err error) {
	search, err := r.Work.LastTask(r.Ctx, problemID, hardenTask)
	if err != nil || search == nil {
		return nil, err
	}
	if err := search.Decode(&hunts); err != nil {
		return nil, err
	}
	hidden, err := hiddenSuspects(r, problemID)
	return slices.DeleteFunc(hunts, func(hunt workshop.Hunt) bool { return hidden(hunt.Suspect) }), err
}
