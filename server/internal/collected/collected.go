// Package collected turns a zip of the folders that were collected after an exam into submissions.
package collected

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/umpire-judge/umpire/internal/fileio"
	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/problems"
	"github.com/umpire-judge/umpire/problems/pack"
	"github.com/umpire-judge/umpire/server/internal/catalog"
	"github.com/umpire-judge/umpire/server/internal/intake"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/store"
)

// maxSources is half of what the queue holds, so that others can still submit.
const maxSources, maxMiB = 5000, 64

// leftovers are the extensions of what editing, compiling and testing leave in a student's folder.
var leftovers = strings.Fields(".bak .swp .exe .in .out .ans .o .obj .class .pyc .pdb .ilk .ppu")

var archives = strings.Fields(".zip .rar .7z .tar .gz .tgz")

var errTooMuch = refusal.New(http.StatusRequestEntityTooLarge, "collected.error.size", "Sources", maxSources, "MiB", maxMiB)

// reason says why a file is not handed in.
func reason(id string, arguments ...any) *refusal.Error {
	return refusal.New(http.StatusBadRequest, "collected.reason."+id, arguments...)
}

type problem struct {
	store.ContestProblem
	content *problems.Problem
}

// File is one of the zip's, and what becomes of it.
type File struct {
	Path string
	// Student and Problem are nil if the path does not tell both.
	Student *store.Participant
	Problem *problem
	// Reason is set if the file is left out.
	Reason *refusal.Error

	// isSpare is set if another file is the source for the same problem.
	isNamedRight, isSpare bool
	record                store.Collected
	window                store.Window
}

// Plan is what handing a zip in does.
type Plan struct {
	// New, Known and Unplaced together are all the files but the Leftovers.
	New, Known, Unplaced []*File
	Leftovers            int
	// Absent are the entrants' accounts for which neither this zip nor an earlier one has a source.
	Absent []store.Participant
	// Gaps are those of the others. Only they show a source that was taken for a leftover.
	Gaps []Gap
}

// Gap names the problems for which an account has no source.
type Gap struct {
	store.Participant
	Labels []string
}

// findMissing fills in Absent and Gaps.
func (p *Plan) findMissing(accounts []store.Participant, problems []*problem, earlier []store.SubmissionSummary) {
	placed := map[int64][]string{}
	for _, file := range p.New {
		placed[file.Student.EntrantID] = append(placed[file.Student.EntrantID], file.Problem.ID)
	}
	for _, submission := range earlier {
		if submission.IsCollected() && submission.EntrantID != nil {
			placed[*submission.EntrantID] = append(placed[*submission.EntrantID], submission.ProblemID)
		}
	}
	for _, account := range accounts {
		gap := Gap{Participant: account}
		for _, problem := range problems {
			if !slices.Contains(placed[account.EntrantID], problem.ID) {
				gap.Labels = append(gap.Labels, problem.Label)
			}
		}
		if len(placed[account.EntrantID]) == 0 {
			p.Absent = append(p.Absent, account)
		} else if len(gap.Labels) > 0 {
			p.Gaps = append(p.Gaps, gap)
		}
	}
}

// Records are the submissions to store.
func (p *Plan) Records() (records []*store.Collected) {
	for _, file := range p.New {
		records = append(records, &file.record)
	}
	return records
}

// Reader makes plans for one contest. It stores nothing.
type Reader struct {
	Store   *store.Store
	Catalog *catalog.Catalog
	Intake  *intake.Service
	Contest *store.Contest
}

func (r Reader) Read(ctx context.Context, zip io.ReaderAt, size int64) (*Plan, error) {
	switch {
	case r.Contest.FinalizedAt != nil || r.Contest.Archived:
		return nil, store.ErrResultFinal
	case !r.Contest.Window(nil).HasStarted(r.Store.Now()):
		return nil, refusal.New(http.StatusConflict, "collected.error.early")
	}
	accounts, err := r.Store.EnteredUsers(ctx, r.Contest.ID)
	if err != nil {
		return nil, err
	}
	problems, err := r.problems(ctx)
	if err != nil {
		return nil, err
	}
	tree, err := pack.FilesInZip(zip, size)
	if err != nil {
		return nil, unreadable(err)
	}
	plan := &Plan{}
	files, err := r.readFiles(ctx, tree, newDirectory(accounts, problems), plan)
	if err != nil {
		return nil, err
	}
	choose(files)
	var spare []*File
	for _, file := range files {
		if file.isSpare {
			spare = append(spare, file)
			continue
		} else if file.Reason != nil {
			plan.Unplaced = append(plan.Unplaced, file)
			continue
		}
		switch known, err := r.isKnown(ctx, file); {
		case err != nil:
			return nil, err
		case known:
			plan.Known = append(plan.Known, file)
		default:
			plan.New = append(plan.New, file)
		}
	}
	plan.Unplaced = append(plan.Unplaced, spare...) // What may cost a student points comes first.
	earlier, err := r.Store.Submissions(ctx, store.SubmissionFilter{ContestID: r.Contest.ID}, store.Page{Limit: -1})
	plan.findMissing(accounts, problems, earlier)
	return plan, err
}

// isKnown reports whether a source is the one that was handed in last for its entrant and problem. If another has replaced
// it, as from a wrong zip, or if the entrant's time has since been cut, it gets a token that is still free, so that it
// is stored and counts again.
func (r Reader) isKnown(ctx context.Context, file *File) (bool, error) {
	filter := store.SubmissionFilter{EntrantID: file.Student.EntrantID, ProblemID: file.Problem.ID}
	earlier, err := r.Store.Submissions(ctx, filter, store.Page{Limit: -1})
	last := slices.IndexFunc(earlier, func(s store.SubmissionSummary) bool { return s.IsCollected() && file.window.Counts(s.CreatedAt) })
	if last >= 0 && strings.HasPrefix(earlier[last].Token, file.record.Token) {
		return true, err
	}
	file.record.Token += fmt.Sprint(" ", len(earlier))
	return false, err
}

func unreadable(cause error) error {
	return refusal.New(http.StatusBadRequest, "collected.error.zip", "Cause", cause.Error())
}

func (r Reader) problems(ctx context.Context) (all []*problem, err error) {
	listed, err := r.Store.ContestProblems(ctx, r.Contest, r.Store.Now())
	for _, one := range listed {
		content, err := r.Catalog.Load(ctx, one.VersionID)
		if err != nil {
			return nil, err
		}
		all = append(all, &problem{one, content})
	}
	return all, err
}

func (r Reader) readFiles(ctx context.Context, tree fs.FS, names directory, plan *Plan) (files []*File, err error) {
	sources, size, languages := 0, 0, r.Intake.Languages()
	err = fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		file := &File{Path: name}
		if _, isSource := judge.LanguageOfFile(languages, name); isSource {
			file.Reason = names.place(file)
		} else if extension := strings.ToLower(path.Ext(name)); extension == "" || slices.Contains(leftovers, extension) || strings.Contains(name, "/.vscode/") {
			plan.Leftovers++
			return nil
		} else if slices.Contains(archives, extension) {
			file.Reason = reason("archive")
		} else {
			file.Reason = reason("no_language")
		}
		if files = append(files, file); file.Reason != nil {
			return nil
		}
		if file.record.Source, err = fileio.Head(func() (io.ReadCloser, error) { return tree.Open(name) }, judge.MaxSourceSize+1); err != nil {
			return unreadable(err)
		}
		if sources, size = sources+1, size+len(file.record.Source); sources > maxSources || size > maxMiB<<20 {
			return errTooMuch
		}
		return r.examine(ctx, file)
	})
	return files, err
}

// examine checks a source as if its student had submitted it, and fills in its record.
func (r Reader) examine(ctx context.Context, file *File) (err error) {
	entry := intake.Entry{Contest: r.Contest, Problem: file.Problem.content, FileName: file.Path, Source: file.record.Source, Encoding: r.Catalog.Encoding()}
	language, err := r.Intake.Check(entry)
	if errors.Is(err, intake.ErrTooLarge) {
		err = refusal.New(http.StatusRequestEntityTooLarge, "submit.error.size", "KiB", intake.MaxSourceKiB(entry.Problem))
	} else if errors.Is(err, judge.ErrEmptySource) {
		err = reason("empty")
	}
	if file.Reason = refusal.Of(err); file.Reason != nil {
		return nil
	} else if err != nil {
		return err
	}
	entrant, err := r.Store.ContestEntrant(ctx, r.Contest.ID, file.Student.EntrantID)
	if err != nil {
		return err
	}
	// After the end it is dated at the entrant's last moment, so that it counts, and is the last.
	received := r.Store.Now()
	if file.window = r.Contest.Window(entrant); file.window.HasEnded(received) {
		received = file.window.End.Add(-time.Microsecond)
	}
	file.record.Submission = store.Submission{
		ContestID: r.Contest.ID, ProblemID: file.Problem.ID, UserID: file.Student.ID, EntrantID: &entrant.ID,
		Language: language.ID, FileName: intake.FileName(entry, language), CreatedAt: received,
		Token: store.CollectedToken(r.Contest.ID, file.Problem.ID, file.record.Source),
	}
	return nil
}
